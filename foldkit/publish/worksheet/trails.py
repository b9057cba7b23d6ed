"""A puzzle's shortest routes as the rows of a key: a short list of lines, or else a table to follow fold by fold.

A list grows with the routes, and a table only with the shapes on the way. In a table, a row holds the folds that are
right at one point, each with the row to go on in. Shapes with the same ways to the end share a row.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import count, product
from string import ascii_uppercase
from typing import NamedTuple

from foldkit.publish.worksheet.patterns import Folds, route_lines
from foldkit.shape.geometry.mat import Fold, Shape
from foldkit.shape.geometry.notation import move_name
from foldkit.shape.sets.puzzle import Puzzle

MOST_LINES = 12  # in a list; a longer one is slower to search than a table is to follow
_MOST_LISTED = 1_000  # routes, beyond which a list is not tried


class Row(NamedTuple):
    label: str  # none in a list
    choices: list[str]


@dataclass(eq=False)
class _Point:
    """What is left to do: each right fold, and the point after it. The end has none."""

    onward: dict[Fold, "_Point"]
    names: Mapping[Fold, str]

    def routes(self) -> Iterator[Folds]:
        if not self.onward:
            yield ()
        for fold, point in self.onward.items():
            yield from ((fold, *rest) for rest in point.routes())

    @cached_property
    def choices(self) -> dict["_Point", str]:
        """The points that can come next, with the folds that lead there."""
        moves = defaultdict(list)
        for fold, point in self.onward.items():
            moves[point].append(self.names[fold])
        return {point: " or ".join(names) for point, names in moves.items()}

    @cached_property
    def ending(self) -> str | None:
        """The one line that spells every way to the end, if there is such a line."""
        if not self.onward:
            return ""
        if any(point.ending is None for point in self.choices):
            return None
        first, *others = route_lines(list(self.routes()), self.names)
        return None if others else first


def key_rows(puzzle: Puzzle) -> list[Row]:
    start = _start(puzzle)
    if puzzle.routes <= _MOST_LISTED or start.ending is not None:
        lines = route_lines(list(start.routes()), start.names)
        if len(lines) <= MOST_LINES:
            return [Row("", [line]) for line in lines]
    return _table(start)


def _start(puzzle: Puzzle) -> _Point:
    """The proof leads back from the outline, so the points are made from the last to the first."""
    names: dict[Fold, str] = {}  # a diagonal keeps one name, whichever crossing each route would call it by
    layer = {puzzle.proof: _Point({}, names)}
    for _ in range(puzzle.min_folds):
        earlier: dict[Shape, dict[Fold, _Point]] = defaultdict(dict)
        proofs = {}
        for proof, point in layer.items():
            for fold, paper, before in proof.arrivals:
                names[fold] = move_name(puzzle.mat, paper, fold)
                earlier[paper][fold], proofs[paper] = point, before
        alike: dict[frozenset[tuple[Fold, _Point]], _Point] = {}
        layer = {}
        for paper, onward in earlier.items():
            point = _Point(dict(sorted(onward.items())), names)
            layer[proofs[paper]] = alike.setdefault(frozenset(onward.items()), point)
    (start,) = layer.values()
    return start


def _table(start: _Point) -> list[Row]:
    points = [start]  # in order of folds made, so that every arrow leads down the table
    arrivals = Counter[_Point]()
    for point in points:
        if point.ending is None:
            points += [after for after in point.choices if not arrivals[after]]
            arrivals.update(list(point.choices))

    def needs_row(point: _Point) -> bool:
        if point.ending is not None:
            return arrivals[point] > 1 and point.ending.count(",") > 1  # too long to repeat
        return arrivals[point] != 1 or len(point.choices) > 1

    labels = dict(zip(filter(needs_row, points), _labels(), strict=False))

    def choices(point: _Point) -> list[str]:
        if point.ending is not None:
            return [point.ending]
        texts = []
        for after, moves in point.choices.items():
            if after in labels:
                texts.append(f"{moves} → {labels[after]}")
            else:
                texts.append(f"{moves}, {choices(after)[0]}")
        return texts

    return [Row(label, choices(point)) for point, label in labels.items()]


def _labels() -> Iterator[str]:
    """A to Z, then AA, AB and so on."""
    for length in count(1):
        yield from map("".join, product(ascii_uppercase, repeat=length))
