"""The square's marks, its lines and ruler readings: how they are typed and named, and their symmetries."""

import re
from collections.abc import Iterable
from fractions import Fraction
from functools import cache
from itertools import combinations, pairwise
from typing import NamedTuple

from foldkit.errors import NotationError
from foldkit.reveal.geometry import SIDE, Point, Segment, coordinates, edges_of, point_at
from foldkit.words import DASHES, length_name, parse_length, quoted, suggestion


def on_edge(edge: str, along: Fraction | int) -> Point:
    """The point so far from an edge's left or top end."""
    across = 0 if edge in "TL" else SIDE
    return point_at(along, across) if edge in "TB" else point_at(across, along)


MARKS: dict[str, Point] = {
    **{edge + side: on_edge(edge, 0 if side == "L" else SIDE) for edge in "TB" for side in "LR"},
    **{f"{edge}{tick}": on_edge(edge, tick) for edge in "TLBR" for tick in range(1, SIDE)},
}
MARK_AT = {point: name for name, point in MARKS.items()}
_SEPARATORS = re.compile(rf"\s+TO\s+|[\s,;>\u2192{re.escape(DASHES)}]+")
_JOINS = re.compile(rf"\s+TO\s+|\s*[>\u2192{re.escape(DASHES)}]+\s*")  # the separators that make a line of two marks
_PROSE = re.compile(r"\bAND\b|&|\.(?=\s|$)")  # what a list has when it is written as a sentence
_between = cache(Segment.between)  # it was an eighth of the work of making a deck


class Line(NamedTuple):
    """Two marks, in the order in which they were written."""

    first: str
    second: str

    def __str__(self) -> str:
        return f"{self.first}-{self.second}"

    def __repr__(self) -> str:
        return repr(str(self))

    @property
    def segment(self) -> Segment:
        return _between(MARKS[self.first], MARKS[self.second])

    @property
    def reverse(self) -> "Line":
        return Line(self.second, self.first)


LINES = tuple(Line(a, b) for a, b in combinations(MARKS, 2) if not edges_of(MARKS[a]) & edges_of(MARKS[b]))
LINE_NUMBER = {way: number for number, line in enumerate(LINES) for way in (line, line.reverse)}


def split_marks(text: str) -> list[str]:
    """The marks in 'T1-B1', 't1 to b1', '[T1, B1]' and so on, not yet checked."""
    bare = re.sub(r"[\[\]()]", " ", text.upper())
    return [word for word in _SEPARATORS.split("@".join(part.strip() for part in bare.split("@"))) if word]


def parse_mark(word: str) -> str:
    if word in MARKS:
        return word
    likely = [word[::-1], word.replace("I", "1"), word[:1] + "L" if word.endswith("0") else ""]
    if re.fullmatch("[TBLR][4-9]", word):
        likely.append(word[0] + "3")
    guess = next((name for name in likely if name in MARKS), word)
    raise NotationError(
        f"there is no mark {quoted(word)}.{suggestion(guess, MARKS)} "
        "The marks are TL, TR, BL, BR, T1-T3, B1-B3, L1-L3 and R1-R3.",
        code="mark",
    )


def two_ends(text: str) -> list[str]:
    ends = split_marks(text)
    if len(ends) != 2:
        raise NotationError(f"{quoted(text)} is not a line. Give its two ends, as in T1-B1.", code="line")
    return ends


def check_crossing(text: str, p: Point, q: Point) -> None:
    if edges_of(p) & edges_of(q):
        fault = "starts where it ends" if p == q else "runs along an edge"
        raise NotationError(f"{quoted(text)} {fault}, so it cannot be creased. Join two different edges.", code="edge")


def parse_line(text: str) -> Line:
    line = Line(*map(parse_mark, two_ends(text)))
    check_crossing(text, MARKS[line.first], MARKS[line.second])
    return line


def split_lines(text: str, chains: bool = True) -> list[str]:
    """Several lines typed in one go, each on its own. Marks pair off, but in a chain: TL-B1-T2 is two lines."""
    lines: list[str] = []
    loose: list[str] = []
    for group in re.findall(r"[^\s,;]+", _JOINS.sub("-", _PROSE.sub(" ", text.upper()))):
        marks = split_marks(group)
        if chains and len(marks) > 2 and not loose:
            lines += map("-".join, pairwise(marks))
            continue
        loose += marks
        while len(loose) >= 2:
            lines.append("-".join(loose[:2]))
            del loose[:2]
    return lines + loose


def parse_crease(text: str, side_mm: Fraction) -> Segment:
    """A crease between marks or ruler readings, as in T@52-B1."""
    if re.search(rf"@\s*[{re.escape(DASHES)}]|@[0-9]+,[0-9]", text):
        raise _bad_reading(text)
    p, q = (_parse_end(word, side_mm) for word in two_ends(text))
    check_crossing(text, p, q)
    return Segment.between(p, q)


def _bad_reading(text: str) -> NotationError:
    return NotationError(f"{quoted(text)} has a bad reading. Give millimetres from 0 up, as in T@52.5.")


def _parse_end(word: str, side_mm: Fraction) -> Point:
    edge, at, reading = word.partition("@")
    if not at:
        return MARKS[parse_mark(word)]
    if edge not in ("T", "B", "L", "R"):
        raise NotationError(f"{quoted(word)} names no edge. Use T, B, L or R, as in T@52.")
    try:
        millimetres = parse_length(reading, bare_unit="mm")
    except NotationError:
        raise _bad_reading(word) from None
    if millimetres > side_mm:
        edge_length = length_name(side_mm)
        raise NotationError(f"{quoted(word)} is past the end of a {edge_length} edge. Check it, and the square's size.")
    return on_edge(edge, millimetres * SIDE / side_mm)


def point_name(point: Point, side_mm: Fraction) -> str:
    """A mark, a ruler reading, or millimetres from the left and from the top."""
    if point in MARK_AT:
        return MARK_AT[point]
    x, y = (f"{round(float(value * side_mm / SIDE), 2):g}" for value in coordinates(point))
    for edge in edges_of(point):
        return f"{edge}@{x if edge in 'TB' else y}"
    return f"({x}, {y})"


def segment_name(segment: Segment, side_mm: Fraction) -> str:
    names = sorted((point_name(end, side_mm) for end in segment.ends), key=lambda name: "TLBR(".index(name[0]))
    return "-".join(names)


_MATRICES = {  # (x, y) -> (p*x + q*y, r*x + s*y) about the middle
    "same": (1, 0, 0, 1),
    "quarter turn": (0, -1, 1, 0),
    "half turn": (-1, 0, 0, -1),
    "three-quarter turn": (0, 1, -1, 0),
    "left to right": (-1, 0, 0, 1),
    "top to bottom": (1, 0, 0, -1),
    "falling diagonal": (0, 1, 1, 0),
    "rising diagonal": (0, -1, -1, 0),
}


def image(point: Point, symmetry: str) -> Point:
    (x, y, w), (p, q, r, s) = point, _MATRICES[symmetry]
    middle = w * SIDE // 2
    x, y = x - middle, y - middle
    return p * x + q * y + middle, r * x + s * y + middle, w


@cache
def symmetries() -> dict[str, tuple[int, ...]]:
    """What each way of turning or mirroring the square does to the numbers of the lines."""
    table = {}
    for name in _MATRICES:
        to = {mark: MARK_AT[image(point, name)] for mark, point in MARKS.items()}
        table[name] = tuple(LINE_NUMBER[Line(to[line.first], to[line.second])] for line in LINES)
    return table


Pattern = tuple[int, ...]  # the numbers of a card's lines, in order


def pattern_of(lines: Iterable[Line]) -> Pattern:
    return tuple(sorted(LINE_NUMBER[line] for line in lines))


def twins(pattern: Pattern) -> dict[str, Pattern]:
    return {name: tuple(sorted([to[line] for line in pattern])) for name, to in symmetries().items()}


def least_twin(pattern: Pattern) -> Pattern:
    """The same for cards that are twins."""
    return min(twins(pattern).values())


def symmetries_of(pattern: Pattern) -> list[str]:
    """The names of the turns and mirrors that leave the pattern as it is, starting with 'same'."""
    return [name for name, twin in twins(pattern).items() if twin == pattern]
