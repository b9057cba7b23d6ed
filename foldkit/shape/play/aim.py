"""An aim is a fold that a player is lining up, either by naming it or by steering it a step at a time."""

import re
from dataclasses import dataclass, replace

from foldkit import arguments
from foldkit.errors import IllegalMove, NotationError
from foldkit.shape.geometry.mat import NORMALS, PARTS, Fold, Mat
from foldkit.shape.geometry.notation import make_fold, move_name, parse_crossing, parse_move
from foldkit.shape.geometry.paper import Paper
from foldkit.words import DASHES, quoted

_DASH = f"[{re.escape(DASHES)}]"
_CROSSING = "([a-z])([0-9]{1,2})"
_CREASE_ENDS = re.compile(rf"\b{_CROSSING}(?: to | ?{_DASH} ?| ){_CROSSING}\b")  # as in "c3 to g7", "c3-g7" or "c3 g7"
_OTHER_NAMES_OF_SIDES = {
    "l": "left",
    "r": "right",
    "t": "top",
    "b": "bottom",
    "upper": "top",
    "lower": "bottom",
    "ll": "bottom left",
    "ur": "top right",
    "ul": "top left",
    "lr": "bottom right",
}


@dataclass(frozen=True, repr=False)
class Aim:
    """A crease on a paper, and the side that would move. The fold need not be legal."""

    paper: Paper
    fold: Fold

    @classmethod
    def named(cls, paper: Paper, move: str, any_side: bool = False) -> "Aim":
        """Return the aim that a move names.

        A crease that is given by its two ends needs a side too, unless only one side can move, or `any_side` is true.
        """
        text = " ".join(move.lower().split())
        ends = _CREASE_ENDS.search(text)
        if not ends:
            return cls(paper, parse_move(paper.mat, move))

        low = cls(paper, _crease_between(paper.mat, ends))
        high = low.flipped()
        typed_sides = _sides_in(f"{text[: ends.start()]} {text[ends.end() :]}")
        if typed_sides:
            matching = [aim for aim in (low, high) if typed_sides <= _sides_in(PARTS[aim.fold.part])]
            if len(matching) == 1:
                return matching[0]
        elif any_side or low.refusal or high.refusal:
            return low._likelier_side()

        low_move = f"{PARTS[low.fold.part]} {ends[0]}"
        high_move = f"{PARTS[high.fold.part]} {ends[0]}"
        raise NotationError(f"say which side of that crease moves: '{low_move}' or '{high_move}'.")

    @classmethod
    def first(cls, paper: Paper, direction: int = 0) -> "Aim":
        """Return the smallest fold in a direction, since it hides the least, or in the next direction that has one."""
        for turns in range(len(NORMALS)):
            tried = (direction + turns) % len(NORMALS)
            aims = []
            for line in _lines_across(paper, tried):
                aim = cls(paper, Fold(2 * tried, line))
                aims += [aim, aim.flipped()]
            if aims:
                return min(aims, key=_effort)
        # The paper is one triangle, which no crease crosses.
        left_edge = paper.mat.box(paper.shape).left
        return cls(paper, Fold(PARTS.index("left"), left_edge))

    def __repr__(self) -> str:
        return f"<Aim {self.move!r} on {self.paper.id}>"

    @property
    def move(self) -> str:
        return move_name(self.paper.mat, self.paper.shape, self.fold)

    @property
    def after(self) -> Paper:
        """The paper once it is folded. An illegal fold raises IllegalMove, with the reason."""
        mat = self.paper.mat
        return Paper.lying(mat, make_fold(mat, self.paper.shape, self.fold))

    @property
    def refusal(self) -> str | None:
        """The reason why the fold is not legal, or None if it is legal."""
        try:
            make_fold(self.paper.mat, self.paper.shape, self.fold)
        except IllegalMove as error:
            return str(error)
        return None

    def flipped(self) -> "Aim":
        """Return the aim along the same crease in which the other side moves."""
        return replace(self, fold=self.fold.opposite)

    def turned(self, direction: int) -> "Aim":
        """Return the middle crease in a direction: 0 upright, 1 level, 2 falling or 3 rising."""
        direction = arguments.whole("direction", direction, 0, len(NORMALS) - 1)
        lines = _lines_across(self.paper, direction)
        if not lines:
            raise IllegalMove("no crease in that direction crosses the paper.")
        middle = lines[(len(lines) - 1) // 2]
        return Aim(self.paper, Fold(2 * direction, middle))._likelier_side()

    def slid(self, right: int, down: int) -> "Aim":
        """Return the next crease that way, or this one if there is no paper beyond the next."""
        right = arguments.whole("right", right, -1, 1)
        down = arguments.whole("down", down, -1, 1)
        a, b = NORMALS[self.fold.direction]
        step = a * right + b * down
        if step == 0:  # A push along the crease moves it too, so that every arrow key does something.
            step = right + down

        lines = _lines_across(self.paper, self.fold.direction)
        onward = [line for line in lines if (line - self.fold.line) * step > 0]
        if not onward:
            return self
        nearest = min(onward) if step > 0 else max(onward)
        return replace(self, fold=Fold(self.fold.part, nearest))

    def _likelier_side(self) -> "Aim":
        return min(self, self.flipped(), key=_effort)


def _effort(aim: Aim) -> tuple[bool, int]:
    """Return a key that sorts legal folds first, and of those the one with the smallest flap."""
    flap = aim.paper.shape & aim.paper.mat.masks[aim.fold].flap
    return bool(aim.refusal), flap.bit_count()


def _lines_across(paper: Paper, direction: int) -> list[int]:
    """Return the lines of the creases in a direction that have paper on both sides, in order."""
    lines = []
    for fold, masks in paper.mat.masks.items():
        flap = paper.shape & masks.flap
        if fold.part == 2 * direction and flap not in (0, paper.shape):
            lines.append(fold.line)
    return lines


def _crease_between(mat: Mat, ends: re.Match[str]) -> Fold:
    """Return the fold of the low side over the crease through two crossings."""
    x, y = parse_crossing(mat, ends[1], ends[2])
    u, v = parse_crossing(mat, ends[3], ends[4])
    if (x, y) != (u, v):
        for direction, (a, b) in enumerate(NORMALS):
            line = a * x + b * y
            if line == a * u + b * v:
                return Fold(2 * direction, line)
    raise NotationError(f"{quoted(ends[0])} is no crease. Name two crossings on one grid line or one diagonal.")


def _sides_in(text: str) -> set[str]:
    """Return the words of a text, with every name of a side spelt as left, right, top or bottom."""
    spaced = re.sub(f"{_DASH}|_|(?<=upper)|(?<=lower)", " ", text)
    sides = set()
    for word in spaced.split():
        if word != "fold":
            sides.update(_OTHER_NAMES_OF_SIDES.get(word, word).split())
    return sides
