"""The routes that people are shown: as short as any, and with every fold's landmarks in sight where that can be."""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache

from foldkit.reveal.clean_folds import Creases
from foldkit.reveal.geometry import Segment, merged
from foldkit.reveal.landmarks import MATCHING, POINTS, RULER, Landmark, by_sight, in_sight, placing
from foldkit.reveal.marks import Line
from foldkit.reveal.packet import facing
from foldkit.reveal.par import UNFOLDED, WISHES, ParSearch, Stack, Wishes, best_route
from foldkit.reveal.rules import ACTIONS
from foldkit.reveal.sheet import Sheet


@lru_cache(maxsize=4096)
def shown_route(lines: tuple[Line, ...]) -> Sheet:
    """The best route of a card that has one; but if that is hard to place, an easier one at par."""
    route = best_route(lines)
    assert route
    sheet = Sheet().move(*route.moves)
    if (hardest := hardest_effort(sheet)) > POINTS and (moves := _ByHand(lines).easiest(route.actions, hardest - 1)):
        return Sheet().move(*moves)
    return sheet


def hardest_effort(sheet: Sheet) -> int:
    return max(placing(step, creases).effort for step, creases in sheet.history() if step.hinge)


def way_on(lines: tuple[Line, ...], sheet: Sheet) -> tuple[str, ...] | None:
    """Moves that add the missing lines to a sheet and no other crease, or None if its actions are too few."""
    left, shown = ACTIONS - sheet.actions, shown_route(lines) if best_route(lines) else Sheet()
    for done in range(len(shown.moves)):
        there = Sheet().move(*shown.moves[:done])
        if (there.creases, there.packets) == (sheet.creases, sheet.packets) and shown.actions - there.actions <= left:
            return shown.moves[done:]
    search = _ByHand(lines)
    stretches = search.clean.stretches.items()
    creased = sum(bit for bit, stretch in stretches if merged((*sheet.creases, stretch)) == sheet.creases)
    if creased == search.clean.whole_card:
        return ()
    stack = UNFOLDED  # as far as the packet's folds are clean
    for packet in sheet.packets[1:]:
        onward = [(*stack, stack[-1] | creases) for creases in search.hinges(stack)]
        stack = next((after for after in onward if search.packet(after) == packet), stack)
    opening = ("open",) * (len(sheet.packets) - len(stack))
    for most in (MATCHING, RULER):
        for actions in range(1, left + 1):
            if moves := search.easiest(actions, most, creased, stack):
                return opening + moves
    return None


class _ByHand(ParSearch):
    """Makes only the folds that take at most some effort to place."""

    def __init__(self, lines: Sequence[Line]) -> None:
        super().__init__(lines)
        self._most = 0
        self._effort, self._seen, self._segments = cache(self._find_effort), cache(self._find_seen), cache(self._merged)

    def easiest(self, actions: int, most: int, creased: Creases = 0, stack: Stack = UNFOLDED) -> tuple[str, ...]:
        """The moves of a route that takes the least effort, if that is at most `most`."""
        for allowed in range(POINTS, most + 1):
            self._most = allowed
            if self.route(actions, WISHES[-1], creased, stack):
                routes = (self.route(actions, wishes, creased, stack) for wishes in WISHES)
                return self.written(next(filter(None, routes)), stack).moves
        return ()

    def starts(self, stack: Stack, creased: Creases, left: int, wishes: Wishes) -> Iterator[Stack]:
        """With the fewest refolds first, and each packet once for every layer that can be its front."""

        def refolded(packet: Creases) -> list[Creases]:
            return [packet | creases for creases in self.wished(packet, wishes) if not creases & ~creased]

        @cache
        def leads_on(packet: Creases) -> bool:
            """Far quicker to find out than what is in sight."""
            return any(self.promising(packet, creased, left, wishes)) or any(map(leads_on, refolded(packet)))

        stacks, seen = [stack[:depth] for depth in range(len(stack), 0, -1)], set()
        yield from stacks
        for before in [] if wishes.no_refolds else stacks:
            for packet in filter(leads_on, refolded(before[-1])):
                after = (*before, packet)
                view = packet, frozenset(self.packet(after)[0].piece)
                if view not in seen and self.can_make(after, creased):
                    seen.add(view)
                    stacks.append(after)
                    yield after

    def can_make(self, stack: Stack, creased: Creases) -> bool:
        return self._most == RULER or self._effort(stack, creased) <= self._most

    def _find_effort(self, stack: Stack, creased: Creases) -> int:
        packet = self.packet(stack[:-1])
        found = by_sight(packet, facing(packet, self.last_fold(stack)[0]), self._seen(stack[:-1], creased))
        return found.effort if found else RULER

    def _find_seen(self, stack: Stack, creased: Creases) -> list[Landmark]:
        return in_sight(self.packet(stack), self._segments(creased))

    def _merged(self, creased: Creases) -> tuple[Segment, ...]:
        return merged(stretch for bit, stretch in self.clean.stretches.items() if bit & creased)
