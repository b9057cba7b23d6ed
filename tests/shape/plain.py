"""A plain search that tries every fold. It has its own geometry, and imports nothing from foldkit."""

from collections import Counter
from functools import cache

OFFSETS = {1: (0, -1), 2: (1, 0), 4: (0, 1), 8: (-1, 0)}
MIRRORS = {  # each part that can move: whether a point is in it, and the point's mirror image
    "left": (lambda x, y, c: x < c, lambda x, y, c: (2 * c - x, y)),
    "right": (lambda x, y, c: x > c, lambda x, y, c: (2 * c - x, y)),
    "top": (lambda x, y, c: y < c, lambda x, y, c: (x, 2 * c - y)),
    "bottom": (lambda x, y, c: y > c, lambda x, y, c: (x, 2 * c - y)),
    "lower-left": (lambda x, y, c: x - y < c, lambda x, y, c: (y + c, x - c)),
    "upper-right": (lambda x, y, c: x - y > c, lambda x, y, c: (y + c, x - c)),
    "upper-left": (lambda x, y, c: x + y < c, lambda x, y, c: (c - y, c - x)),
    "lower-right": (lambda x, y, c: x + y > c, lambda x, y, c: (c - y, c - x)),
}


@cache
def square(low, high):
    """Triangles are points inside them, in quarter squares."""
    cells = range(low, high)
    return frozenset((4 * x + 2 + dx, 4 * y + 2 + dy) for x in cells for y in cells for dx, dy in OFFSETS.values())


@cache
def all_folds(mat):
    return [
        (frozenset(flap), flap)
        for moves, mirror in MIRRORS.values()
        for c in range(-4 * mat, 8 * mat + 1, 4)
        if 0 < len(flap := {p: mirror(*p, c) for p in square(0, mat) if moves(*p, c)}) < 4 * mat * mat
    ]


def outcomes(paper, mat):
    whole = square(0, mat)
    for side, lands in all_folds(mat):
        flap = paper & side
        if 0 < len(flap) < len(paper) and (landed := set(map(lands.get, flap))) <= whole:
            yield paper - flap | landed


@cache
def point_numbers(mat):
    bits, last = {offset: bit for bit, offset in OFFSETS.items()}, mat * mat - 1
    return {(x, y): bits[x % 4 - 2, y % 4 - 2] << 4 * (last - y // 4 * mat - x // 4) for x, y in square(0, mat)}


def as_number(paper, mat):
    return sum(map(point_numbers(mat).get, paper))


@cache
def layers(sheet, mat, depth):
    """For each number of folds, each outline with its count of shortest routes."""
    margin = (mat - sheet) // 2
    found = [Counter([square(margin, margin + sheet)])]
    for _ in range(depth):
        seen, following = set().union(*found), Counter()
        for paper, routes in found[-1].items():
            for after in outcomes(paper, mat):
                if after not in seen:
                    following[after] += routes
        found.append(following)
    return [{as_number(paper, mat): routes for paper, routes in layer.items()} for layer in found]
