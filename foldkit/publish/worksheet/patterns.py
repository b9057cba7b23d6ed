"""Many routes in a few lines.

Most routes differ only in the order of folds that do not affect each other, or in one fold. So a line is a row of
stages: folds that may come in any order, or a choice of folds. It stands for exactly the routes that it spells.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain, permutations, product
from math import factorial, prod
from typing import NamedTuple

from foldkit.shape.geometry.mat import Fold

_LARGEST_GROUP = 6  # folds in any order; seven have more orders than that

Folds = tuple[Fold, ...]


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
