"""Creases that need not end at marks: as people type them from ruler readings, and as we name them."""

import re
from collections.abc import Iterable, Sequence
from fractions import Fraction

from foldkit.errors import NotationError, option
from foldkit.lengths import length_name, parse_length
from foldkit.reveal.geometry import SIDE, SQUARE, Point, Segment, chord, coordinates, edges_of
from foldkit.reveal.marks import MARK_AT, MARKS, check_crossing, on_edge, parse_mark, two_ends
from foldkit.words import DASHES, listing, quoted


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
        raise NotationError(f"{quoted(word)} is past the end of a {edge_length} edge. Check it, or {option('size')}.")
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
    names = sorted((point_name(end, side_mm) for end in segment[1:]), key=lambda name: "TLBR(".index(name[0]))
    return "-".join(names)


def chain_in_words(chain: Sequence[Segment], creases: Iterable[Segment], side_mm: Fraction) -> str:
    """Joined creases, told by what can be seen on the sheet: its marks, its edge and its other `creases`."""

    def whole(segment: Segment) -> str:
        return segment_name(chord(SQUARE, segment.straight), side_mm)

    def landmark(end: Point, segment: Segment) -> str:
        met = [other for other in creases if other != segment and not other.squared_distance(end)]
        if edges_of(end) or not met:
            return point_name(end, side_mm)
        return f"the {whole(met[0])} crease"

    if len(chain) > 1:
        along = listing(dict.fromkeys(map(whole, chain)))
        touches = dict.fromkeys(point_name(end, side_mm) for part in chain for end in part.ends if edges_of(end))
        return f"bent, along {along}; " + (f"meets the edge at {listing(touches)}" if touches else "meets no edge")
    (segment,) = chain
    if all(map(edges_of, segment.ends)):
        return whole(segment)
    start, end = sorted(segment.ends, key=lambda end: not edges_of(end))
    return f"{whole(segment)}, only from {landmark(start, segment)} to {landmark(end, segment)}"
