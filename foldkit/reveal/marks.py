"""The square's marks, its lines and ruler readings, and how they are typed and named."""

import re
from fractions import Fraction
from functools import cache
from itertools import combinations, pairwise
from typing import NamedTuple

from foldkit.errors import NotationError
from foldkit.reveal.geometry import SIDE, Point, Segment, coordinates, edges_of, point_at
from foldkit.words import DASHES, length_name, parse_length, quoted, suggestion

_DASHES = re.escape(DASHES)
_SEPARATORS = re.compile(rf"\s+TO\s+|[\s,;>\u2192{_DASHES}]+")
_JOINS = re.compile(rf"\s+TO\s+|\s*[>\u2192{_DASHES}]+\s*")  # These separators make a line of two marks.
_PROSE = re.compile(r"\bAND\b|&|\.(?=\s|$)")  # A list has these when it is written as a sentence.
_segment_between = cache(Segment.between)  # Without the cache, this is an eighth of the work of making a deck.


def on_edge(edge: str, along: Fraction | int) -> Point:
    """Return the point that is so far from an edge's left or top end."""
    across = 0 if edge in "TL" else SIDE
    if edge in "TB":
        return point_at(along, across)
    return point_at(across, along)


def _marks() -> dict[str, Point]:
    """Return the corners and then the ticks. Seeded decks depend on this order."""
    marks = {}
    for edge in "TB":
        marks[f"{edge}L"] = on_edge(edge, 0)
        marks[f"{edge}R"] = on_edge(edge, SIDE)
    for edge in "TLBR":
        for tick in range(1, SIDE):
            marks[f"{edge}{tick}"] = on_edge(edge, tick)
    return marks


MARKS = _marks()
MARK_AT = {point: name for name, point in MARKS.items()}


class Line(NamedTuple):
    """A line is two marks, in the order in which they were written."""

    first: str
    second: str

    def __str__(self) -> str:
        return f"{self.first}-{self.second}"

    def __repr__(self) -> str:
        return repr(str(self))

    @property
    def segment(self) -> Segment:
        return _segment_between(MARKS[self.first], MARKS[self.second])

    @property
    def reverse(self) -> "Line":
        return Line(self.second, self.first)


def _share_an_edge(one: Point, other: Point) -> bool:
    return bool(edges_of(one) & edges_of(other))


# These are the 80 lines that cross the sheet. A line has the same number whichever way round it is written.
LINES = tuple(Line(a, b) for a, b in combinations(MARKS, 2) if not _share_an_edge(MARKS[a], MARKS[b]))
LINE_NUMBER = {line: number for number, line in enumerate(LINES)}
LINE_NUMBER |= {line.reverse: number for number, line in enumerate(LINES)}


def split_marks(text: str) -> list[str]:
    """Return the marks in 'T1-B1', 't1 to b1', '[T1, B1]' and so on. They are not yet checked."""
    without_brackets = re.sub(r"[\[\]()]", " ", text.upper())
    with_readings_joined = "@".join(part.strip() for part in without_brackets.split("@"))
    return [word for word in _SEPARATORS.split(with_readings_joined) if word]


def parse_mark(word: str) -> str:
    """Return the word if it names a mark, and otherwise raise an error that suggests one."""
    if word in MARKS:
        return word
    raise NotationError(
        f"there is no mark {quoted(word)}.{suggestion(_likely_mark(word), MARKS)} "
        "The marks are TL, TR, BL, BR, T1-T3, B1-B3, L1-L3 and R1-R3.",
        code="mark",
    )


def _likely_mark(word: str) -> str:
    """Return the mark that a common slip stands for, such as T1 for 1T or TI, or else the word itself."""
    guesses = [word[::-1], word.replace("I", "1")]
    if word.endswith("0"):
        guesses.append(word[0] + "L")
    if re.fullmatch("[TBLR][4-9]", word):
        guesses.append(word[0] + "3")
    return next((guess for guess in guesses if guess in MARKS), word)


def _two_ends(text: str) -> list[str]:
    ends = split_marks(text)
    if len(ends) != 2:
        raise NotationError(f"{quoted(text)} is not a line. Give its two ends, as in T1-B1.", code="line")
    return ends


def _check_crosses_the_sheet(text: str, start: Point, end: Point) -> None:
    if _share_an_edge(start, end):
        fault = "starts where it ends" if start == end else "runs along an edge"
        raise NotationError(f"{quoted(text)} {fault}, so it cannot be creased. Join two different edges.", code="edge")


def parse_line(text: str) -> Line:
    """Read one line between two marks, such as T1-B1."""
    first, second = _two_ends(text)
    line = Line(parse_mark(first), parse_mark(second))
    _check_crosses_the_sheet(text, MARKS[line.first], MARKS[line.second])
    return line


def split_lines(text: str, chains: bool = True) -> list[str]:
    """Split text that holds several lines into one text for each.

    Marks pair off in order. With `chains`, marks that are joined in a row share their ends, so TL-B1-T2 is two lines.
    A mark that is left over is returned on its own.
    """
    without_prose = _PROSE.sub(" ", text.upper())
    with_hyphens = _JOINS.sub("-", without_prose)
    lines: list[str] = []
    unpaired: list[str] = []
    for group in re.findall(r"[^\s,;]+", with_hyphens):
        marks = split_marks(group)
        if chains and len(marks) > 2 and not unpaired:
            lines += [f"{first}-{second}" for first, second in pairwise(marks)]
            continue
        unpaired += marks
        while len(unpaired) >= 2:
            lines.append("-".join(unpaired[:2]))
            del unpaired[:2]
    return lines + unpaired


def parse_crease(text: str, side_mm: Fraction) -> Segment:
    """Read a crease whose ends are marks or ruler readings, as in T@52-B1."""
    # A minus sign or a decimal comma would be taken for the gap between the two ends.
    if re.search(rf"@\s*[{_DASHES}]|@[0-9]+,[0-9]", text):
        raise _bad_reading(text)
    first, second = _two_ends(text)
    start = _parse_end(first, side_mm)
    end = _parse_end(second, side_mm)
    _check_crosses_the_sheet(text, start, end)
    return Segment.between(start, end)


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
    """Name a point as a mark, as a ruler reading, or else by its millimetres from the left and from the top."""
    if point in MARK_AT:
        return MARK_AT[point]
    x, y = (_millimetres(value, side_mm) for value in coordinates(point))
    edges = edges_of(point)
    if not edges:
        return f"({x}, {y})"
    edge = edges.pop()  # Only a corner is on two edges, and the corners are marks.
    reading = x if edge in "TB" else y
    return f"{edge}@{reading}"


def _millimetres(distance: Fraction, side_mm: Fraction) -> str:
    millimetres = float(distance * side_mm / SIDE)
    return f"{round(millimetres, 2):g}"


def segment_name(segment: Segment, side_mm: Fraction) -> str:
    """Name a segment by its ends, in the order top, left, bottom, right and inside."""
    names = [point_name(end, side_mm) for end in segment.ends]
    names.sort(key=lambda name: "TLBR(".index(name[0]))
    return "-".join(names)
