"""A fold that a player is lining up: named in text, or steered a step at a time."""

import re
from dataclasses import dataclass, replace

from foldkit import arguments
from foldkit.errors import IllegalMove, NotationError
from foldkit.shape.geometry.mat import NORMALS, PARTS, Fold, Mat
from foldkit.shape.geometry.notation import make_fold, move_name, parse_crossing, parse_move
from foldkit.shape.geometry.paper import Paper
from foldkit.words import DASHES, quoted

_DASH = f"[{re.escape(DASHES)}]"
_ENDS = re.compile(rf"\b([a-z])([0-9]{{1,2}})(?: to | ?{_DASH} ?| )([a-z])([0-9]{{1,2}})\b")
_SIDES = {"l": "left", "r": "right", "t": "top", "b": "bottom", "upper": "top", "lower": "bottom"}
_SIDES |= {"ll": "bottom left", "ur": "top right", "ul": "top left", "lr": "bottom right"}


@dataclass(frozen=True, repr=False)
class Aim:
    """A crease on a paper, and the side that would move. The fold need not be legal."""

    paper: Paper
    fold: Fold

    @classmethod
    def named(cls, paper: Paper, move: str, any_side: bool = False) -> "Aim":
        """The fold that a move names. A crease given by its two ends needs a side, unless any will do."""
        text = " ".join(move.lower().split())
        ends = _ENDS.search(text)
        if not ends:
            return cls(paper, parse_move(paper.mat, move))
        aim = cls(paper, _crease_between(paper.mat, ends))
        sides = [aim, aim.flipped()]
        if typed := _sides_in(f"{text[: ends.start()]} {text[ends.end() :]}"):
            sides = [side for side in sides if typed <= _sides_in(PARTS[side.fold.part])]
        elif any_side or aim.refusal or aim.flipped().refusal:
            return aim._likelier_side()
        if len(sides) != 1:
            low, high = PARTS[aim.fold.part], PARTS[aim.fold.opposite.part]
            raise NotationError(f"say which side of that crease moves: '{low} {ends[0]}' or '{high} {ends[0]}'.")
        return sides[0]

    @classmethod
    def first(cls, paper: Paper, direction: int = 0) -> "Aim":
        """The smallest fold in a direction, which hides the least; or in the next direction that has one."""
        for turn in range(len(NORMALS)):
            tried = (direction + turn) % len(NORMALS)
            if lines := _lines_across(paper, tried):
                return min((cls(paper, Fold(2 * tried + side, line)) for line in lines for side in (0, 1)), key=_effort)
        return cls(paper, Fold(0, paper.mat.box(paper.shape).left))  # one triangle, which no crease crosses

    def __repr__(self) -> str:
        return f"<Aim {self.move!r} on {self.paper.id}>"

    @property
    def move(self) -> str:
        return move_name(self.paper.mat, self.paper.shape, self.fold)

    @property
    def after(self) -> Paper:
        """The paper once it is folded. An illegal fold is refused with its reason."""
        return Paper.lying(self.paper.mat, make_fold(self.paper.mat, self.paper.shape, self.fold))

    @property
    def refusal(self) -> str | None:
        """Why the fold is not legal, if it is not."""
        try:
            make_fold(self.paper.mat, self.paper.shape, self.fold)
        except IllegalMove as error:
            return str(error)
        return None

    def flipped(self) -> "Aim":
        return replace(self, fold=self.fold.opposite)

    def turned(self, direction: int) -> "Aim":
        """The middle crease in a direction: 0 upright, 1 level, 2 falling or 3 rising."""
        direction = arguments.whole("direction", direction, 0, len(NORMALS) - 1)
        lines = _lines_across(self.paper, direction)
        if not lines:
            raise IllegalMove("no crease in that direction crosses the paper.")
        return Aim(self.paper, Fold(2 * direction, lines[(len(lines) - 1) // 2]))._likelier_side()

    def slid(self, right: int, down: int) -> "Aim":
        """The next crease that way, while there is paper beyond it. Along itself, it goes forward or back."""
        right, down = arguments.whole("right", right, -1, 1), arguments.whole("down", down, -1, 1)
        a, b = NORMALS[self.fold.direction]
        step = a * right + b * down or right + down
        lines = _lines_across(self.paper, self.fold.direction)
        onward = [line for line in lines if (line - self.fold.line) * step > 0]
        if not onward:
            return self
        return replace(self, fold=Fold(self.fold.part, onward[0] if step > 0 else onward[-1]))

    def _likelier_side(self) -> "Aim":
        return min(self, self.flipped(), key=_effort)


def _effort(aim: Aim) -> tuple[bool, int]:
    """Legal folds sort first, and of those the one with the smallest flap."""
    return bool(aim.refusal), (aim.paper.shape & aim.paper.mat.masks[aim.fold].flap).bit_count()


def _lines_across(paper: Paper, direction: int) -> list[int]:
    """The creases in a direction that have paper on both sides, in order."""
    low_sides = ((fold, masks.flap) for fold, masks in paper.mat.masks.items() if fold.part == 2 * direction)
    return [fold.line for fold, side in low_sides if paper.shape & side and paper.shape & ~side]


def _crease_between(mat: Mat, ends: re.Match[str]) -> Fold:
    (x, y), (u, v) = parse_crossing(mat, ends[1], ends[2]), parse_crossing(mat, ends[3], ends[4])
    for direction, (a, b) in enumerate(NORMALS):
        if (x, y) != (u, v) and a * x + b * y == a * u + b * v:
            return Fold(2 * direction, a * x + b * y)
    raise NotationError(f"{quoted(ends[0])} is no crease. Name two crossings on one grid line or one diagonal.")


def _sides_in(text: str) -> set[str]:
    """The words of a text, with every name of a side spelt as left, right, top and bottom."""
    words = re.sub(f"{_DASH}|_|(?<=upper)|(?<=lower)", " ", text).split()
    return {side for word in words if word != "fold" for side in _SIDES.get(word, word).split()}
