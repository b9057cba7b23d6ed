"""One card being played: the packet, its creases and the fold counter."""

import re

from foldkit.errors import IllegalMove, NotationError
from foldkit.reveal.geometry import Segment, Straight, bisector, merged
from foldkit.reveal.marks import parse_line, parse_mark
from foldkit.reveal.packet import FLAT, Packet, fold, line_on_table, mark_on_table
from foldkit.reveal.rules import ACTIONS
from foldkit.words import count, quoted, suggestion

_MOVES = "The moves are fold T1-B1, fold TL onto BR, open, open all, pass and done."


class Sheet:
    """A square in play. A refused move changes nothing."""

    def __init__(self) -> None:
        self.packets: list[Packet] = [FLAT]
        self.creases: tuple[Segment, ...] = ()
        self.actions = 0

    def move(self, text: str) -> str:
        """Make a move, and say what it did."""
        tidy = " ".join(text.lower().split())
        if tidy == "pass":
            self._spend()
            return "Passed."
        if tidy in ("open", "open all"):
            return self._open(everything=tidy == "open all")
        if onto := re.fullmatch(r"fold (\S+) on ?to (\S+)", tidy):
            first, second = (mark_on_table(self.packets[-1], parse_mark(mark.upper())) for mark in onto.groups())
            return self._fold(bisector(first, second) if first != second else None)
        if tidy.startswith("fold "):
            return self._fold(line_on_table(self.packets[-1], parse_line(tidy.removeprefix("fold "))))
        close = suggestion(tidy.partition(" ")[0], ("fold", "open", "pass", "done")) if tidy != "fold" else ""
        raise NotationError(f"{quoted(text)} is not a move.{close} {_MOVES}")

    def _spend(self) -> None:
        if self.actions == ACTIONS:
            raise IllegalMove(f"all {ACTIONS} actions are spent. End the card with done.")
        self.actions += 1

    def _fold(self, hinge: Straight | None) -> str:
        if hinge is None:
            raise IllegalMove("those marks already lie together, so they give no crease. Name two that are apart.")
        packet, pressed = fold(self.packets[-1], hinge)
        if not pressed:
            return "That line cuts no layer, so nothing changes. Free."
        creases = merged((*self.creases, *pressed))
        free = creases == self.creases
        if not free:
            self._spend()
        self.packets.append(packet)
        self.creases = creases
        return f"Folded {count(len(pressed), 'layer')}{' along old creases. Free' if free else ''}."

    def _open(self, everything: bool) -> str:
        if len(self.packets) == 1:
            return "The sheet is already flat."
        del self.packets[1 if everything else -1 :]
        return "Opened flat." if len(self.packets) == 1 else "Opened the last fold."
