"""One card being played: the packet, its creases and the fold counter."""

import re
from collections.abc import Iterable, Iterator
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
    """A move and what it did."""

    move: str
    before: Packet
    after: Packet
    hinge: Straight | None = None  # Only a fold has one. It is a line on the table, whose positive side moves.
    pressed: tuple[Segment, ...] = ()  # A fold leaves a crease in each layer that it goes through.
    free: bool = True  # The move cost no action.


@dataclass(frozen=True, repr=False)
class Sheet:
    """A square in play, which starts flat and uncreased. A sheet never changes, so `move` gives a new one."""

    packets: tuple[Packet, ...] = (FLAT,)  # After the flat sheet comes the packet after each fold that is still closed.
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
        """Yield each move that changed the packet, with the creases that there were before it."""
        creases: tuple[Segment, ...] = ()
        for step in self.steps:
            if step.after != step.before:
                yield step, creases
            creases = merged((*creases, *step.pressed))

    def move(self, *moves: str) -> "Sheet":
        """Return the sheet after each move in turn.

        A malformed move raises NotationError, and an illegal one raises IllegalMove.
        """
        sheet = self
        for move in split_moves(moves):
            sheet = sheet._after(move)
        return sheet

    def _after(self, move: str) -> "Sheet":
        typed = move.lower()
        packet = self.packets[-1]
        if typed == "pass":
            return self._with_step(Stage(typed, packet, packet, free=False), self.packets)
        if typed in ("open", "open all"):
            return self._opened(typed)
        if typed.startswith("fold ") or _starts_with_a_mark(typed):
            return self._folded(move, _hinge(packet, typed.removeprefix("fold ")))
        first_word = typed.partition(" ")[0]
        close = "" if typed == "fold" else suggestion(first_word, ("fold", "open", "pass", "done"))
        raise NotationError(f"{quoted(move)} is not a move.{close} {_MOVES}")

    def _with_step(self, step: Stage, packets: tuple[Packet, ...]) -> "Sheet":
        actions = self.actions if step.free else self.actions + 1
        if actions > ACTIONS:
            raise IllegalMove(f"all {ACTIONS} actions are spent. End the card with done.")
        return replace(self, packets=packets, steps=(*self.steps, step), actions=actions)

    def _opened(self, move: str) -> "Sheet":
        is_flat = len(self.packets) == 1
        packets = self.packets[:1] if move == "open all" or is_flat else self.packets[:-1]
        return self._with_step(Stage(move, self.packets[-1], packets[-1]), packets)

    def _folded(self, move: str, hinge: Straight) -> "Sheet":
        before = self.packets[-1]
        hinge = facing(before, hinge)
        after, pressed = fold(before, hinge)
        if not pressed:
            return self._with_step(Stage(move, before, before), self.packets)
        creases = merged((*self.creases, *pressed))
        step = Stage(move, before, after, hinge, tuple(pressed), free=creases == self.creases)
        sheet = self._with_step(step, (*self.packets, after))
        return replace(sheet, creases=creases)

    def __repr__(self) -> str:
        if not self.steps:
            return "Sheet()"
        moves = ", ".join(repr(move) for move in self.moves)
        return f"Sheet().move({moves})"

    def __str__(self) -> str:
        from foldkit.text.creases import sheet_state_text

        return sheet_state_text(self)

    def _repr_svg_(self) -> str:
        from foldkit.draw.card_pictures import sheet_picture

        return sheet_picture(self)


def split_moves(texts: Iterable[str]) -> Iterator[str]:
    """Yield each move, with its spaces tidied. One text may hold several moves, with semicolons between them."""
    for text in texts:
        for move in arguments.text("move", text).split(";"):
            yield " ".join(move.split())


def _starts_with_a_mark(move: str) -> bool:
    """A card prints just T1-B1, so a fold may be typed without the word fold."""
    words = split_marks(move)
    return bool(words) and words[0] in MARKS


def _hinge(packet: Packet, text: str) -> Straight:
    """Return the line on the table that 'T1-B1', 'T1-B1 part 2' or 'TL onto BR' stands for."""
    letter = re.search(r"\b[xyzw]\b", text)
    if letter:
        raise NotationError(
            f"{letter[0].upper()} is a point in a route's picture, and no mark. Type the move that stands beside it."
        )
    onto = re.fullmatch(r"(\S+) on ?to (\S+)", text)
    if onto:
        return _hinge_between(packet, onto[1], onto[2])
    part = re.fullmatch(r"(.+) part ([0-9]{1,9})", text)
    if part:
        return _hinge_of_part(packet, part[1], int(part[2]))
    return line_on_table(packet, parse_line(text))


def _hinge_between(packet: Packet, first: str, second: str) -> Straight:
    """Return the hinge that brings two marks together."""
    moving = point_on_table(packet, MARKS[parse_mark(first.upper())])
    staying = point_on_table(packet, MARKS[parse_mark(second.upper())])
    if moving == staying:
        raise IllegalMove("those marks already lie together, so they give no crease. Name two that are apart.")
    return bisector(moving, staying)


def _hinge_of_part(packet: Packet, typed_line: str, number: int) -> Straight:
    """Return the hinge along one of the parts into which the closed folds cut a line."""
    line = parse_line(typed_line)
    parts = parts_on_table(packet, line)
    if not 1 <= number <= len(parts):
        raise IllegalMove(f"the folds cut {line} into {count(len(parts), 'part')}. Count them from {line.first}.")
    return parts[number - 1]
