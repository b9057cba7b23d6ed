"""One go at one outline. Playing and scoring both run its moves through the same class."""

from foldkit import limits
from foldkit.errors import IllegalMove
from foldkit.shape.geometry.mat import Fold, Mat, Shape
from foldkit.shape.geometry.notation import make_fold, move_name, parse_move


class Attempt:
    def __init__(self, mat: Mat, outline: Shape) -> None:
        self.mat, self.outline = mat, outline
        self.papers = [mat.flat]  # the paper before each fold that still stands, then as it lies
        self.moves: list[str] = []
        self.folds = self.undos = self.restarts = 0

    @property
    def paper(self) -> Shape:
        return self.papers[-1]

    @property
    def covered(self) -> bool:
        return self.paper == self.outline

    def fold(self, fold: Fold) -> None:
        folded = make_fold(self.mat, self.paper, fold)
        self._note(move_name(self.mat, self.paper, fold))
        self.papers.append(folded)
        self.folds += 1

    def undo(self) -> None:
        self._unfold("undo", len(self.papers) - 1)
        self.undos += 1

    def restart(self) -> None:
        self._unfold("restart", 1)
        self.restarts += 1

    def replay(self, move: str) -> None:
        """Make a move as a result stores it."""
        if self.covered:
            raise IllegalMove("the outline was already matched.")
        word = move.strip().lower()
        if word in ("undo", "z"):
            self.undo()
        elif word == "restart":
            self.restart()
        else:
            self.fold(parse_move(self.mat, move))

    def _unfold(self, move: str, keep: int) -> None:
        if len(self.papers) == 1:
            raise IllegalMove("the sheet is already flat.")
        self._note(move)
        del self.papers[keep:]

    def _note(self, move: str) -> None:
        if len(self.moves) >= limits.MOVES:
            raise IllegalMove(f"a shape takes at most {limits.MOVES:,} moves. Skip it.")
        self.moves.append(move)
