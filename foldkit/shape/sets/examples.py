"""Two-fold outlines to teach with, on any mat, chosen so as not to give away a book's own puzzles."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cache
from typing import NamedTuple

from foldkit.shape.geometry.mat import PARTS, Fold, Mat, Shape, area, get_mat
from foldkit.shape.geometry.notation import make_fold
from foldkit.shape.geometry.polygons import silhouette
from foldkit.shape.search.grades import TECHNIQUES, fold_techniques
from foldkit.shape.search.routes import Route


class Example(NamedTuple):
    """An outline, and a shortest route to it of two folds."""

    mat: Mat
    outline: Shape
    steps: Route


class Lesson(NamedTuple):
    worked: Example  # it ends under half of the sheet, so counting squares shows that one fold will not do
    techniques: dict[str, Example]  # the outline needs the technique, and the first fold shows it


def route_technique(mat: Mat, route: Route, outline: Shape) -> str:
    return max(fold_techniques(mat, route, outline), key=TECHNIQUES.index)


def plainest_example(mat: Mat) -> Example:
    """Fold the left side in, then a corner of what is left."""
    sheet = mat.box(mat.flat)
    side = Fold(PARTS.index("left"), sheet.left + mat.sheet // 2)
    corner = Fold(PARTS.index("lower-left"), sheet.right - sheet.bottom)
    half = make_fold(mat, mat.flat, side)
    return Example(mat, make_fold(mat, half, corner), ((side, mat.flat), (corner, half)))


def choose_lesson(mat: Mat, taken: Iterable[Shape]) -> Lesson:
    """The clearest examples that are not among the outlines `taken`, however turned, as far as there are any."""
    routes = _two_fold_routes(mat)
    puzzles = [outline for outline in taken if outline in routes]
    twins = {twin for outline in puzzles for twin in mat.twins(outline)}
    look_alikes = {silhouette(mat, outline) for outline in puzzles}
    examples = _plainest_first(mat)

    small = [plainest_example(mat), *(each for each in examples if 2 * area(each.outline) < area(mat.flat))]
    unlike = (each for each in small if silhouette(mat, each.outline) not in look_alikes)
    worked = next(unlike, None) or next((each for each in small if each.outline not in twins), small[0])

    twins.update(mat.twins(worked.outline))
    examples = sorted(examples, key=lambda each: each.outline in twins)
    techniques = {}
    for technique in TECHNIQUES:
        shown = next((each for each in examples if _shows(each, technique, routes[each.outline])), None)
        techniques[technique] = shown or choose_lesson(get_mat(), ()).techniques[technique]  # a tight mat has none
    return Lesson(worked, techniques)


@cache
def _two_fold_routes(mat: Mat) -> dict[Shape, list[Route]]:
    """Every outline that takes two folds and no fewer, with all its routes."""
    papers = mat.folds(mat.flat)
    routes: dict[Shape, list[Route]] = defaultdict(list)
    for first, paper in papers:
        for second, outline in mat.folds(paper):
            routes[outline].append(((first, mat.flat), (second, paper)))
    for _, paper in papers:
        routes.pop(paper, None)
    return dict(routes)


@cache
def _plainest_first(mat: Mat) -> list[Example]:
    examples = (Example(mat, outline, route) for outline, routes in _two_fold_routes(mat).items() for route in routes)
    return sorted(examples, key=_plainness, reverse=True)


def _plainness(example: Example) -> tuple[float, bool, bool, int]:
    """Flaps large enough to see, within the sheet's place, a straight fold and then a diagonal, a small picture."""
    mat, outline, steps = example
    (first, _), (second, _) = steps
    smaller_flap = min(area(paper & mat.masks[fold].flap) for fold, paper in steps)
    left, top, right, bottom = mat.box(outline, *(paper for _, paper in steps))
    side, of_both_kinds = max(right - left, bottom - top), first.direction < 2 <= second.direction
    return min(smaller_flap, area(mat.flat) / 8), side == mat.sheet, of_both_kinds, -side


def _shows(example: Example, technique: str, routes: Sequence[Route]) -> bool:
    mat, outline, steps = example
    if fold_techniques(mat, steps, outline)[0] != technique:
        return False
    needed = min((route_technique(mat, route, outline) for route in routes), key=TECHNIQUES.index)
    return needed == route_technique(mat, steps, outline) == technique
