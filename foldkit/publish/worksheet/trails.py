"""A puzzle's shortest routes as the rows of a key: a short list of lines, or else a table to follow fold by fold.

A list grows with the routes, and a table only with the shapes on the way. In a table, a row holds the folds that are
right at one point, each with the row to go on in. Shapes with the same ways to the end share a row.

Most routes differ only in the order of folds that do not affect each other, or in one fold. So a line is a row of
stages: folds that may come in any order, or a choice of folds. It stands for exactly the routes that it spells.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, count, permutations, product
from math import factorial, prod
from string import ascii_uppercase
from typing import NamedTuple

from foldkit.shape.geometry.mat import Fold, Shape
from foldkit.shape.geometry.notation import move_name
from foldkit.shape.sets.puzzle import Puzzle

MOST_LINES = 12  # in a list; a longer one is slower to search than a table is to follow
_MOST_LISTED = 1_000  # routes, beyond which a list is not tried
_LARGEST_GROUP = 6  # folds in any order; seven have more orders than that

Folds = tuple[Fold, ...]


class KeyLine(NamedTuple):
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


def key_rows(puzzle: Puzzle) -> list[KeyLine]:
    start = _start(puzzle)
    if puzzle.routes <= _MOST_LISTED or start.ending is not None:
        lines = route_lines(list(start.routes()), start.names)
        if len(lines) <= MOST_LINES:
            return [KeyLine("", [line]) for line in lines]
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


def _table(start: _Point) -> list[KeyLine]:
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

    return [KeyLine(label, choices(point)) for point, label in labels.items()]


def _labels() -> Iterator[str]:
    """A to Z, then AA, AB and so on."""
    for length in count(1):
        yield from map("".join, product(ascii_uppercase, repeat=length))


class Stage(NamedTuple):
    folds: Folds
    any_one: bool = False  # or else all of them, in any order


def route_lines(routes: Sequence[Folds], names: Mapping[Fold, str]) -> list[str]:
    """Lines such as '[left d, top 4], right f or bottom 6'. Together they hold every route."""
    return [", ".join(_stage_text(stage, names) for stage in line) for line in _merge_choices(_group_orders(routes))]


def _stage_text(stage: Stage, names: Mapping[Fold, str]) -> str:
    moves = [names[fold] for fold in stage.folds]
    if stage.any_one:
        return " or ".join(moves)
    return moves[0] if len(moves) == 1 else f"[{', '.join(moves)}]"


def _group_orders(routes: Sequence[Folds]) -> list[tuple[Stage, ...]]:
    """Lines that cover the routes, chosen greedily: those that hold the most routes first."""
    known, covered, lines = set(routes), set[Folds](), []
    widest = [max(_groupings(route, known), key=_size) for route in routes]
    for route, groups in sorted(zip(routes, widest, strict=True), key=lambda pair: -_size(pair[1])):
        if route not in covered:
            covered.update(_orders(groups))
            lines.append(tuple(Stage(tuple(sorted(group))) for group in groups))
    return lines


def _groupings(route: Folds, known: set[Folds], done: tuple[Folds, ...] = ()) -> Iterator[tuple[Folds, ...]]:
    """The ways to cut a route into groups, so that every order within them is a route too."""
    start = sum(map(len, done))
    if start == len(route):
        yield done
    for end in range(start + 1, min(len(route), start + _LARGEST_GROUP) + 1):
        groups = (*done, route[start:end])
        if not all(order + route[end:] in known for order in _orders(groups)):
            break
        yield from _groupings(route, known, groups)


def _orders(groups: Sequence[Folds]) -> Iterator[Folds]:
    return (tuple(chain(*order)) for order in product(*map(permutations, groups)))


def _size(groups: Sequence[Folds]) -> int:
    return prod(factorial(len(group)) for group in groups)


def _merge_choices(lines: list[tuple[Stage, ...]]) -> list[tuple[Stage, ...]]:
    """Join lines that differ only in one single fold."""
    for place in range(max(map(len, lines))):
        kept = []
        choices: dict[tuple[tuple[Stage, ...], ...], list[Fold]] = defaultdict(list)
        for line in lines:
            if place < len(line) and len(line[place].folds) == 1:
                choices[line[:place], line[place + 1 :]] += line[place].folds
            else:
                kept.append(line)
        joined = [(*before, Stage(tuple(sorted(folds)), True), *after) for (before, after), folds in choices.items()]
        lines = kept + joined
    return sorted(lines)
