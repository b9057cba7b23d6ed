"""The search behind a hint: one outline, from paper that is already folded.

Two facts prune it, and neither loses a route.
1. A fold leaves less paper, but never less than half. Paper no larger than the outline is too small,
   and paper over 2**n times its area is too large for n folds.
2. Only an outer edge of the outline can be the last crease. Opening the outline along that edge
   gives a region that must contain the paper of the step before.
"""

from collections.abc import Collection
from functools import cache

from foldkit import limits
from foldkit.errors import SearchLimit
from foldkit.shape.geometry.mat import Mat, Shape
from foldkit.shape.search.routes import Routes, Step


def _finishes(mat: Mat, outline: Shape, papers: Collection[Shape]) -> list[Step]:
    """Every way to make the outline from one of the papers with one fold."""
    steps = []
    for fold in mat.last_folds(outline):
        outside = mat.whole ^ (outline | mat.landing(outline, fold.opposite))
        within = [paper for paper in papers if not paper & outside]
        steps += [(fold, paper) for paper in within if mat.fold(paper, fold) == outline]
    return steps


def search(
    mat: Mat, paper: Shape, outline: Shape, most: int | None = None, limit: int = limits.SEARCH_SHAPES
) -> Routes | None:
    """The shortest way from the paper to the outline, or None if there is none in `most` folds."""
    if paper == outline:
        return Routes.joining(paper, [])
    size = outline.bit_count()
    if most is None:
        most = paper.bit_count() - size  # each fold takes a triangle at least
    arrivals: dict[Shape, list[Step]] = {paper: []}

    @cache
    def routes(shape: Shape) -> Routes:
        return Routes.joining(shape, [(fold, before, routes(before)) for fold, before in arrivals[shape]])

    layer, made = [paper], 0
    for folds_left in reversed(range(most)):
        if steps := _finishes(mat, outline, layer):
            arrivals[outline] = steps
            return routes(outline)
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
