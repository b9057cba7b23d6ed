"""One card being played: the packet, its creases and the fold counter."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from foldkit import arguments
from foldkit.errors import IllegalMove, NotationError
from foldkit.reveal.geometry import Segment, Straight, bisector, merged
from foldkit.reveal.marks import MARKS, parse_line, parse_mark, split_marks
from foldkit.reveal.packet import FLAT, Packet, facing, fold, line_on_table, parts_on_table, point_on_table
from foldkit.reveal.rules import ACTIONS
from foldkit.words import count, quoted, suggestion

_MOVES = "The moves are fold T1-B1, fold TL onto BR, open, open all, pass and done."


class Stage(NamedTuple):
    """A move and what it did. Only a fold has a hinge: a line on the table, whose positive side moves."""

    move: str
    before: Packet
    after: Packet
    hinge: Straight | None = None
    pressed: tuple[Segment, ...] = ()  # a crease for each layer that it went through
    free: bool = True


@dataclass(frozen=True, repr=False)
class Sheet:
    """A square in play: at first, flat and uncreased. It never changes, so `move` gives a new one."""

    packets: tuple[Packet, ...] = (FLAT,)  # the flat sheet, and then the packet after each fold that is still closed
    creases: tuple[Segment, ...] = ()
    steps: tuple[Stage, ...] = ()
    actions: int = 0

    @property
    def moves(self) -> tuple[str, ...]:
        return tuple(step.move for step in self.steps)

    @property
    def layers(self) -> int:
        return len(self.packets[-1])

    def history(self) -> Iterator[tuple[Stage, tuple[Segment, ...]]]:
        """Each move that changed the packet, with the creases that there were before it."""
        creases: tuple[Segment, ...] = ()
        for step in self.steps:
            if step.after != step.before:
                yield step, creases
            creases = merged((*creases, *step.pressed))

    def move(self, *moves: str) -> "Sheet":
        """The sheet after each move in turn. A malformed move is a NotationError, an illegal one an IllegalMove."""
        sheet = self
        for text in moves:
            for move in arguments.text("move", text).split(";"):
                sheet = sheet._after(" ".join(move.split()))
        return sheet

    def _after(self, move: str) -> "Sheet":
        tidy = move.lower()
        if tidy == "pass":
            return self._with(Stage(tidy, self.packets[-1], self.packets[-1], free=False), self.packets)
        if tidy in ("open", "open all"):
            packets = self.packets[: 1 if tidy == "open all" else -1] or self.packets
            return self._with(Stage(tidy, self.packets[-1], packets[-1]), packets)
        if tidy.startswith("fold ") or set(split_marks(tidy)[:1]) & MARKS.keys():  # a card prints just T1-B1
            return self._folded(move, _hinge(self.packets[-1], tidy.removeprefix("fold ")))
        close = suggestion(tidy.partition(" ")[0], ("fold", "open", "pass", "done")) if tidy != "fold" else ""
        raise NotationError(f"{quoted(move)} is not a move.{close} {_MOVES}")

    def _with(self, step: Stage, packets: tuple[Packet, ...]) -> "Sheet":
        actions = self.actions if step.free else self.actions + 1
        if actions > ACTIONS:
            raise IllegalMove(f"all {ACTIONS} actions are spent. End the card with done.")
        return replace(self, packets=packets, steps=(*self.steps, step), actions=actions)

    def _folded(self, move: str, hinge: Straight) -> "Sheet":
        before = self.packets[-1]
        hinge = facing(before, hinge)
        after, pressed = fold(before, hinge)
        if not pressed:
            return self._with(Stage(move, before, before), self.packets)
        creases = merged((*self.creases, *pressed))
        step = Stage(move, before, after, hinge, tuple(pressed), free=creases == self.creases)
        return replace(self._with(step, (*self.packets, after)), creases=creases)

    def __repr__(self) -> str:
        return f"Sheet().move({', '.join(map(repr, self.moves))})" if self.steps else "Sheet()"

    def __str__(self) -> str:
        from foldkit.text.creases import sheet_state_text

        return sheet_state_text(self)

    def _repr_svg_(self) -> str:
        from foldkit.draw.card_pictures import sheet_picture

        return sheet_picture(self)


def _hinge(packet: Packet, text: str) -> Straight:
    """The line on the table that 'T1-B1', 'T1-B1 part 2' or 'TL onto BR' stands for."""
    if onto := re.fullmatch(r"(\S+) on ?to (\S+)", text):
        first, second = (point_on_table(packet, MARKS[parse_mark(mark.upper())]) for mark in onto.groups())
        if first == second:
            raise IllegalMove("those marks already lie together, so they give no crease. Name two that are apart.")
        return bisector(first, second)
    if part := re.fullmatch(r"(.+) part ([0-9]{1,9})", text):
        line = parse_line(part[1])
        parts = parts_on_table(packet, line)
        if not 1 <= int(part[2]) <= len(parts):
            raise IllegalMove(f"the folds cut {line} into {count(len(parts), 'part')}. Count them from {line.first}.")
        return parts[int(part[2]) - 1]
    return line_on_table(packet, parse_line(text))
