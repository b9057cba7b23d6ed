"""The routes that people are shown: at par, and with every fold's landmarks in sight where that can be."""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from foldkit.reveal.clean_folds import Creases
from foldkit.reveal.geometry import Segment, cuts, merged
from foldkit.reveal.landmarks import Effort, Landmark, Placing, by_sight, in_sight, placing
from foldkit.reveal.marks import Line
from foldkit.reveal.packet import facing, hinge_stretch
from foldkit.reveal.par import NO_LIMITS, UNFOLDED, Limits, ParSearch, Stack, opened_stacks, par_route
from foldkit.reveal.rules import ACTIONS
from foldkit.reveal.sheet import Sheet, Stage


class RouteStep(NamedTuple):
    """One step of a route as people are told it. It opens the packet or folds it."""

    stage: Stage  # Its `move` can be typed into a game.
    creases: tuple[Segment, ...]  # The sheet had these before the step.
    number: int | None  # Only a step that costs an action has a number, so the last number is the par.
    placing: Placing | None  # Only a fold has one.

    @property
    def carries_on(self) -> bool:
        """This is true if the crease leaves the front layer, and carries on across a flap that sticks out behind."""
        packet = self.stage.before
        hinge = self.stage.hinge
        if hinge is None or not cuts(hinge, packet[0].piece):
            return False
        return hinge_stretch(packet, hinge) != hinge_stretch(packet[:1], hinge)

    @property
    def reads_as_a_move(self) -> bool:
        """This is true if the fold is placed by two marks, so that its caption can be typed, as "fold T1-B1" can."""
        if self.placing is None:
            return True
        return self.placing.way != "edges" and self.placing.effort == Effort.MARKS_ALONE


def route_steps(sheet: Sheet) -> list[RouteStep]:
    """Return each move that changed the sheet's packet, as a step to tell."""
    steps = []
    actions = 0
    for stage, creases in sheet.history():
        if not stage.free:
            actions += 1
        number = None if stage.free else actions
        way = placing(stage, creases) if stage.hinge else None
        steps.append(RouteStep(stage, creases, number, way))
    return steps


def hardest_effort(sheet: Sheet) -> Effort:
    """Return what it takes to place the hardest of the folds that were made."""
    return max(step.placing.effort for step in route_steps(sheet) if step.placing)


@lru_cache(maxsize=4096)
def card_route(lines: tuple[Line, ...]) -> Sheet | None:
    """Return the sheet after a card's route, or None if six actions are too few.

    The par search gives a route. If one of its folds is hard to place, an easier route at par takes its place.
    """
    route = par_route(lines)
    if route is None:
        return None
    sheet = Sheet().move(*route.moves)
    hardest = hardest_effort(sheet)
    if hardest <= Effort.POINTS:
        return sheet
    easier = _SearchByHand(lines).easiest_moves(route.actions, most=Effort(hardest - 1))
    return Sheet().move(*easier) if easier else sheet


def way_on(lines: tuple[Line, ...], sheet: Sheet) -> tuple[str, ...] | None:
    """Return moves that add the missing lines to a sheet and no other crease, or None if its actions are too few."""
    rest = _rest_of_the_route(lines, sheet)
    if rest:
        return rest
    search = _SearchByHand(lines)
    creased = search.stretches_on(sheet)
    if creased == search.clean.whole_card:
        return ()
    stack = search.clean_part_of(sheet)
    opening = ("open",) * (len(sheet.packets) - len(stack))
    for most in (Effort.MATCHING, Effort.RULER):
        for actions in range(1, ACTIONS - sheet.actions + 1):
            moves = search.easiest_moves(actions, most, creased, stack)
            if moves:
                return opening + moves
    return None


def _rest_of_the_route(lines: tuple[Line, ...], sheet: Sheet) -> tuple[str, ...]:
    """Return the rest of the card's route, if the sheet is part of the way along it and has enough actions left."""
    route = card_route(lines)
    if route is None:
        return ()
    there = Sheet()
    for done, move in enumerate(route.moves):
        same = there.creases == sheet.creases and there.packets == sheet.packets
        if same and route.actions - there.actions <= ACTIONS - sheet.actions:
            return route.moves[done:]
        there = there.move(move)
    return ()


class _SearchByHand(ParSearch):
    """This search makes only the folds that take at most a given effort to place."""

    def __init__(self, lines: Sequence[Line]) -> None:
        super().__init__(lines)
        self._most = Effort.MARKS_ALONE
        self._effort = cache(self._find_effort)
        self._seen = cache(self._find_seen)
        self._segments = cache(self._find_segments)

    def stretches_on(self, sheet: Sheet) -> Creases:
        """Return the stretches of the card's lines that the sheet has already."""
        creased = 0
        for bit, stretch in self.clean.stretches.items():
            if merged((*sheet.creases, stretch)) == sheet.creases:
                creased |= bit
        return creased

    def clean_part_of(self, sheet: Sheet) -> Stack:
        """Return the stack of the sheet's closed folds, as far as they are clean."""
        stack = UNFOLDED
        for packet in sheet.packets[1:]:
            for creases in self.hinges(stack):
                after = (*stack, stack[-1] | creases)
                if self.packet(after) == packet:
                    stack = after
                    break
        return stack

    def easiest_moves(
        self, actions: int, most: Effort, creased: Creases = 0, stack: Stack = UNFOLDED
    ) -> tuple[str, ...]:
        """Return the moves of a route that takes the least effort, or () if every route takes more than `most`."""
        for effort in range(Effort.POINTS, most + 1):
            self._most = Effort(effort)
            if self.route(actions, NO_LIMITS, creased, stack):
                return self.written(self.easiest_route(actions, creased, stack), stack).moves
        return ()

    def free_stacks(self, stack: Stack, creased: Creases, left: int, limits: Limits) -> Iterator[Stack]:
        """Yield the stacks that cost no action, with the fewest refolds first.

        What is in sight depends on which layer is in front, so a packet comes once for each layer that can be.
        """

        def refolded(packet: Creases) -> list[Creases]:
            return [packet | creases for creases in self.allowed_folds(packet, limits) if not creases & ~creased]

        @cache
        def leads_on(packet: Creases) -> bool:
            """Tell whether any route could go on from a packet, which is far quicker than finding what is in sight."""
            if any(self.promising_folds(packet, creased, left, limits)):
                return True
            return any(leads_on(after) for after in refolded(packet))

        stacks = opened_stacks(stack)
        yield from stacks
        if limits.no_refolds:
            return
        seen = set()
        for before in stacks:  # The list grows as it is read.
            for packet in filter(leads_on, refolded(before[-1])):
                after = (*before, packet)
                front = frozenset(self.packet(after)[0].piece)
                if (packet, front) not in seen and self.can_make(after, creased):
                    seen.add((packet, front))
                    stacks.append(after)
                    yield after

    def can_make(self, stack: Stack, creased: Creases) -> bool:
        return self._most == Effort.RULER or self._effort(stack, creased) <= self._most

    def _find_effort(self, stack: Stack, creased: Creases) -> Effort:
        """Return what it takes to place the stack's last fold, on a sheet with these creases."""
        packet = self.packet(stack[:-1])
        hinge, _ = self.last_fold(stack)
        way = by_sight(packet, facing(packet, hinge), self._seen(stack[:-1], creased))
        return way.effort if way else Effort.RULER

    def _find_seen(self, stack: Stack, creased: Creases) -> list[Landmark]:
        return in_sight(self.packet(stack), self._segments(creased))

    def _find_segments(self, creased: Creases) -> tuple[Segment, ...]:
        return merged(stretch for bit, stretch in self.clean.stretches.items() if bit & creased)
