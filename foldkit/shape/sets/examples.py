"""This module chooses two-fold outlines to teach with, on any mat, without giving away a book's own puzzles."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from foldkit.shape.geometry.mat import PARTS, Fold, Mat, Shape, area, get_mat
from foldkit.shape.geometry.notation import make_fold
from foldkit.shape.geometry.polygons import Silhouette, silhouette
from foldkit.shape.search.grades import TECHNIQUES, fold_techniques
from foldkit.shape.search.routes import Route


class Example(NamedTuple):
    """An outline, and a shortest route to it of two folds."""

    mat: Mat
    outline: Shape
    steps: Route


class Lesson(NamedTuple):
    worked: Example  # Its outline is under half of the sheet, so counting squares shows that one fold will not do.
    techniques: dict[str, Example]  # Each outline needs its technique, and the first fold shows it.


def route_technique(mat: Mat, route: Route, outline: Shape) -> str:
    """Return the hardest technique among the folds of a route."""
    return max(fold_techniques(mat, route, outline), key=TECHNIQUES.index)


def plainest_example(mat: Mat) -> Example:
    """Return the example that folds the left side in, and then a corner of what is left."""
    sheet = mat.box(mat.flat)
    side = Fold(PARTS.index("left"), sheet.left + mat.sheet // 2)
    corner = Fold(PARTS.index("lower-left"), sheet.right - sheet.bottom)
    half = make_fold(mat, mat.flat, side)
    outline = make_fold(mat, half, corner)
    steps = ((side, mat.flat), (corner, half))
    return Example(mat, outline, steps)


def choose_lesson(mat: Mat, taken: Iterable[Shape]) -> Lesson:
    """Choose the clearest examples. As far as possible, none is a twin of an outline that is `taken`."""
    two_fold_routes = _two_fold_routes(mat)
    taken_twins: set[Shape] = set()
    taken_silhouettes: set[Silhouette] = set()
    for outline in taken:
        if outline in two_fold_routes:
            taken_twins.update(mat.twins(outline))
            taken_silhouettes.add(silhouette(mat, outline))

    worked = _worked_example(mat, taken_twins, taken_silhouettes)
    taken_twins.update(mat.twins(worked.outline))

    untaken_first = sorted(_plainest_first(mat), key=lambda example: example.outline in taken_twins)
    techniques = {technique: _example_of(technique, untaken_first) for technique in TECHNIQUES}
    return Lesson(worked, techniques)


def _worked_example(mat: Mat, taken_twins: set[Shape], taken_silhouettes: set[Silhouette]) -> Example:
    """Prefer an example that looks like no puzzle, and then one that is at least no puzzle's twin."""
    half_the_sheet = area(mat.flat) / 2
    candidates = [plainest_example(mat)]
    candidates += [example for example in _plainest_first(mat) if area(example.outline) < half_the_sheet]
    for example in candidates:
        if silhouette(mat, example.outline) not in taken_silhouettes:
            return example
    for example in candidates:
        if example.outline not in taken_twins:
            return example
    return candidates[0]


def _example_of(technique: str, examples: list[Example]) -> Example:
    for example in examples:
        if _shows(example, technique):
            return example
    # A mat with no margin has no room for some techniques, so the usual mat lends its example.
    return choose_lesson(get_mat(), ()).techniques[technique]


def _shows(example: Example, technique: str) -> bool:
    """Say whether an example's first fold has the technique, and its outline needs just that technique."""
    mat, outline, steps = example
    first_technique, _ = fold_techniques(mat, steps, outline)
    if first_technique != technique or route_technique(mat, steps, outline) != technique:
        return False
    by_route = [route_technique(mat, route, outline) for route in _two_fold_routes(mat)[outline]]
    return min(by_route, key=TECHNIQUES.index) == technique


@cache
def _two_fold_routes(mat: Mat) -> dict[Shape, list[Route]]:
    """Return every outline that takes two folds and no fewer, with all its routes."""
    first_folds = mat.folds(mat.flat)
    routes: dict[Shape, list[Route]] = defaultdict(list)
    for first, paper in first_folds:
        for second, outline in mat.folds(paper):
            route = ((first, mat.flat), (second, paper))
            routes[outline].append(route)
    for _, paper in first_folds:
        routes.pop(paper, None)
    return dict(routes)


@cache
def _plainest_first(mat: Mat) -> list[Example]:
    examples = []
    for outline, routes in _two_fold_routes(mat).items():
        examples += [Example(mat, outline, route) for route in routes]
    return sorted(examples, key=_plainness, reverse=True)


def _plainness(example: Example) -> tuple[float, bool, bool, int]:
    """Rank an example by how easy its picture is to follow. The earlier items count for more."""
    mat, outline, steps = example
    (first, flat), (second, folded_once) = steps

    smaller_flap = min(area(paper & mat.masks[fold].flap) for fold, paper in steps)
    large_enough_to_see = area(flat) / 8
    left, top, right, bottom = mat.box(outline, flat, folded_once)
    picture_side = max(right - left, bottom - top)
    stays_on_the_sheet = picture_side == mat.sheet
    is_straight_then_diagonal = first.direction < 2 <= second.direction
    return min(smaller_flap, large_enough_to_see), stays_on_the_sheet, is_straight_then_diagonal, -picture_side
