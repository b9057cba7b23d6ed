"""The pruned search: one outline, from any paper.

Two facts prune it, and neither loses a route.
1. A fold leaves less paper, but never less than half. Paper no larger than the outline is too small,
   and paper over 2**n times its area is too large for n folds.
2. Only an outer edge of the outline can be the last crease. Opening the outline along that edge
   gives a region that must contain the paper of the step before.
"""

from collections.abc import Callable, Collection
from functools import cache
from typing import NamedTuple

from foldkit import limits
from foldkit.errors import SearchLimit
from foldkit.shape.geometry.mat import Fold, Mat, Shape
from foldkit.shape.geometry.notation import move_name

Step = tuple[Fold, Shape]  # a fold, and the paper before it


class Solution(NamedTuple):
    routes: int  # how many shortest routes there are
    steps: tuple[Step, ...]  # one of them

    def moves(self, mat: Mat) -> tuple[str, ...]:
        return tuple(move_name(mat, paper, fold) for fold, paper in self.steps)


NO_FOLDS = Solution(1, ())


def extend(arrivals: Collection[Step], solve: Callable[[Shape], Solution]) -> Solution:
    """A shape's solution, from the last steps of all its shortest routes.

    Taking the least step makes the chosen route the same whichever search found it.
    """
    last = min(arrivals)
    return Solution(sum(solve(paper).routes for _, paper in arrivals), (*solve(last[1]).steps, last))


def last_folds(mat: Mat, outline: Shape) -> list[Fold]:
    """The folds that can end a route: onto the outline's side of one of its outer edges."""
    return [fold for fold, masks in mat.masks.items() if outline & masks.hinge and not outline & masks.flap]


def finishes(mat: Mat, outline: Shape, papers: Collection[Shape]) -> list[Step]:
    """Every way to make the outline from one of the papers with one fold."""
    steps = []
    for fold in last_folds(mat, outline):
        outside = mat.whole ^ (outline | mat.landing(outline, fold.opposite))
        within = [paper for paper in papers if not paper & outside]
        steps += [(fold, paper) for paper in within if mat.fold(paper, fold) == outline]
    return steps


def search(
    mat: Mat, paper: Shape, outline: Shape, most: int | None = None, limit: int = limits.SEARCH_SHAPES
) -> Solution | None:
    """The shortest way from the paper to the outline, or None if there is none in `most` folds."""
    if paper == outline:
        return NO_FOLDS
    size = outline.bit_count()
    if most is None:
        most = paper.bit_count() - size  # each fold takes a triangle at least
    arrivals: dict[Shape, list[Step]] = {paper: []}

    @cache
    def solve(shape: Shape) -> Solution:
        return extend(arrivals[shape], solve) if shape != paper else NO_FOLDS

    layer, made = [paper], 0
    for folds_left in reversed(range(most)):
        if steps := finishes(mat, outline, layer):
            return extend(steps, solve)
        following: dict[Shape, list[Step]] = {}
        for before in layer if folds_left else ():
            for fold, after in mat.folds(before):
                if size < after.bit_count() <= size << folds_left and after not in arrivals:
                    following.setdefault(after, []).append((fold, before))
                    made += 1
            if made > limit:
                raise SearchLimit(limit)
        arrivals |= following
        layer = list(following)
        if not layer:
            break
    return None
