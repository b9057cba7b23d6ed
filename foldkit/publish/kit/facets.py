"""Which of the facets between a card's lines get a colour, so that its picture looks like stained glass."""

import math
from collections.abc import Sequence
from functools import lru_cache

from foldkit.reveal import geometry
from foldkit.reveal.geometry import SQUARE, Polygon
from foldkit.reveal.marks import Line


@lru_cache(maxsize=256)
def coloured_facets(lines: tuple[Line, ...]) -> tuple[list[Polygon], list[Polygon]]:
    """Return the facets that get the first colour, and those that get the second. The rest are the background.

    The facets are sorted into two sets, like the squares of a chessboard. The set that has less of the square's edge
    gets the first colour. Those of the other set that have none of the edge get the second.
    """
    dividing = [line for line in lines if not _is_mirror(line, lines)]  # A symmetric picture stays symmetric.
    figure, ground = sorted(_chessboard(dividing or lines), key=_edge_length)
    enclosed = [facet for facet in ground if not _edge_length([facet])]
    return figure, enclosed


def _is_mirror(line: Line, lines: Sequence[Line]) -> bool:
    """Whether the lines are their own mirror image in this one."""
    mirror = line.segment.straight
    ends = {frozenset(each.segment.ends) for each in lines}
    mirrored = set()
    for start, end in ends:
        mirrored.add(frozenset((geometry.mirror_point(start, mirror), geometry.mirror_point(end, mirror))))
    return mirrored == ends


def _chessboard(lines: Sequence[Line]) -> tuple[list[Polygon], list[Polygon]]:
    """Cut the square along the lines, and return two sets of facets. No two facets of one set share a side."""
    even: list[Polygon] = [SQUARE]
    odd: list[Polygon] = []
    for line in lines:
        even_before, even_beyond = _either_side(even, line)
        odd_before, odd_beyond = _either_side(odd, line)
        even = even_before + odd_beyond
        odd = odd_before + even_beyond
    return even, odd


def _either_side(facets: Sequence[Polygon], line: Line) -> tuple[list[Polygon], list[Polygon]]:
    """Return the pieces of the facets on one side of the line, and those on its other side."""
    straight = line.segment.straight
    before = []
    beyond = []
    for facet in facets:
        pieces = geometry.split(facet, straight) if geometry.cuts(straight, facet) else [facet]
        for piece in pieces:
            if any(geometry.side_of(straight, corner) > 0 for corner in piece):
                beyond.append(piece)
            else:
                before.append(piece)
    return before, beyond


def _edge_length(facets: Sequence[Polygon]) -> float:
    """Return how much of the square's edge the facets have."""
    length = 0.0
    for facet in facets:
        for start, end in geometry.sides(facet):
            if geometry.edges_of(start) & geometry.edges_of(end):
                length += math.dist(geometry.coordinates(start), geometry.coordinates(end))
    return length
