"""This module makes the folds of the solutions that a batch claims. It asks nothing of the search."""

from collections.abc import Sequence
from functools import cache, partial

from foldkit.errors import CheckFailed, IllegalMove, NotationError
from foldkit.shape.geometry.mat import Mat, Shape
from foldkit.shape.geometry.notation import make_fold, parse_move
from foldkit.shape.geometry.symmetries import TWINS_OF_TWIN, UNCHANGED

Moves = tuple[str, ...]
_Twins = Sequence[Shape]


class Replayer:
    """The replayer of solutions on one mat. Those of a large batch begin alike, so it remembers their beginnings."""

    def __init__(self, mat: Mat) -> None:
        self._mat = mat
        self._parse_move = cache(partial(parse_move, mat))
        self._twins_by_moves: dict[Moves, _Twins] = {(): mat.twins(mat.flat)}
        self._twins_by_paper: dict[Shape, _Twins] = {}

    def paper_after(self, moves: Moves) -> Shape:
        """Return the paper that one or more moves make, or raise CheckFailed with the move that fails."""
        first_moves = moves[:-1]
        twins = self._twins_by_moves.get(first_moves) or self._twins_after(first_moves)
        before = twins[UNCHANGED]
        try:
            fold = self._parse_move(moves[-1])
            # The first way is quicker, but only `make_fold` says why a fold is illegal.
            return self._mat.fold_with_mirror(before, twins[fold.part // 2], fold) or make_fold(self._mat, before, fold)
        except (NotationError, IllegalMove) as error:
            raise CheckFailed(f"move {len(moves)} of its solution fails: {error}") from None

    def _twins_after(self, moves: Moves) -> _Twins:
        """Return the twins of the paper that these moves make. Turning one paper gives the twins of all eight."""
        paper = self.paper_after(moves)
        if paper not in self._twins_by_paper:
            twins = self._mat.twins(paper)
            for twin, its_twins in zip(twins, TWINS_OF_TWIN, strict=True):
                self._twins_by_paper[twin] = its_twins(twins)
        self._twins_by_moves[moves] = self._twins_by_paper[paper]
        return self._twins_by_paper[paper]
