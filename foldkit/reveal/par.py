"""A card's par, proved by search.

Creases cannot be erased, so a route to a clean sheet uses only clean folds. Folding again along old creases is free,
so any packet whose creases are all on the sheet can be had for nothing, and those creases are the only state that
matters. We deepen a search over them, one action at a time.

What keeps it short is a bound. The folds still to come must at least cover what is missing, in whatever packets they
are made. That is a small set cover problem, and where it has no answer the branch has none.
"""

import math
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from foldkit.reveal.clean_folds import CleanFold, CleanFolds, Creases
from foldkit.reveal.geometry import Straight
from foldkit.reveal.marks import MARKS, Line
from foldkit.reveal.packet import FLAT, Packet, facing, fold, line_on_table, parts_on_table
from foldkit.reveal.rules import ACTIONS, LINES_A_CARD, THICKEST_FOLD

# A stack names the packet after each of some folds that are made one on top of another. It starts with the flat sheet.
Stack = tuple[Creases, ...]
UNFOLDED: Stack = (0,)


class ParRoute(NamedTuple):
    """A route in the fewest actions. `layers` is the most that any of its folds goes through."""

    actions: int
    moves: tuple[str, ...]
    layers: int


class Limits(NamedTuple):
    """Limits on a route that make it easier to follow. With the defaults, any route will do."""

    layers: float = math.inf  # No fold goes through more layers than this.
    from_marks: bool = False  # Every fold creases the sheet up to one of its marks.
    no_refolds: bool = False  # No fold runs along old creases alone.


NO_LIMITS = Limits()


def _easiest_first() -> list[Limits]:
    """Return the limits in the order in which they are tried. Thin folds matter most, and the last is NO_LIMITS."""
    order = []
    for thicknesses in ((1, 2, 4, THICKEST_FOLD), (math.inf,)):
        for from_marks in (True, False):
            for no_refolds in (True, False):
                order += [Limits(layers, from_marks, no_refolds) for layers in thicknesses]
    return order


_EASIEST_FIRST = _easiest_first()


def find_par(lines: Sequence[Line]) -> int | None:
    """Return the par of a card with these lines, or None if six actions are too few."""
    return ParSearch(lines).par()


@lru_cache(maxsize=4096)
def par_route(lines: tuple[Line, ...]) -> ParRoute | None:
    """Return a route in the fewest actions, or None if six are too few. Its folds may be hard to place by hand.

    A card of many lines gets the route that is easiest to follow. Four lines are easy in any order, so they get the
    first route that is found, which folds on where it can instead of opening the sheet.
    """
    search = ParSearch(lines)
    par = search.par()
    if par is None:
        return None
    if len(lines) > LINES_A_CARD:
        return search.written(search.easiest_route(par))
    return search.written(search.route(par, NO_LIMITS))


class ParSearch:
    """The search for the routes of one card. `routes.py` narrows it to the folds that hands can place."""

    def __init__(self, lines: Sequence[Line]) -> None:
        self.lines = lines
        self.clean = CleanFolds(lines)
        self.folds = self.clean.by_packet()
        if len(lines) == LINES_A_CARD:
            for folds in self.folds.values():
                folds.sort(key=self._order_on_the_card)
        self.coverable = cache(self._coverable)
        self.packet = cache(self._packet)
        self.hinges = cache(self._hinges)
        self._rarest_first = self._folds_by_stretch()

    def _order_on_the_card(self, clean_fold: CleanFold) -> list[bool]:
        """Sort folds so that a route takes the lines in the order in which the card lists them."""
        return [not clean_fold.creases & start for start in self.clean.starts]

    def _folds_by_stretch(self) -> list[tuple[Creases, list[Creases]]]:
        """Return each stretch with the folds that crease it, starting with the stretch that has the fewest."""
        all_folds = {each.creases for folds in self.folds.values() for each in folds}
        widest: list[Creases] = []  # A fold whose creases are all in another's is no help to the bound.
        for creases in sorted(all_folds, reverse=True):
            if all(creases & ~other for other in widest):
                widest.append(creases)
        by_stretch = []
        for stretch in self.clean.stretches:
            by_stretch.append((stretch, [creases for creases in widest if creases & stretch]))
        return sorted(by_stretch, key=lambda pair: len(pair[1]))

    def par(self) -> int | None:
        for actions in range(1, ACTIONS + 1):
            if self.route(actions, NO_LIMITS):
                return actions
        return None

    def _coverable(self, missing: Creases, actions: int) -> bool:
        """Tell whether so many clean folds, of any packets, could cover the missing stretches."""
        if not missing:
            return True
        if not actions:
            return False
        choices = next(folds for stretch, folds in self._rarest_first if stretch & missing)
        return any(self.coverable(missing & ~creases, actions - 1) for creases in choices)

    def allowed_folds(self, packet: Creases, limits: Limits) -> list[Creases]:
        """Return the creases of each clean fold of a packet that keeps to the limits."""
        allowed = []
        for creases, layers in self.folds[packet]:
            if layers <= limits.layers and (creases & self.clean.at_marks or not limits.from_marks):
                allowed.append(creases)
        return allowed

    def can_make(self, stack: Stack, creased: Creases) -> bool:
        """Tell whether the stack's last fold can be made on a sheet with these creases. For par, any fold can."""
        return True

    def free_stacks(self, stack: Stack, creased: Creases, left: int, limits: Limits) -> Iterable[Stack]:
        """Return the stacks that cost no action: those that opening gives, or folding along old creases.

        The present stack comes first, since we would rather fold on than open up.
        """
        if limits.no_refolds:
            return opened_stacks(stack)
        stacks = [UNFOLDED]
        seen = {0}
        for before in stacks:  # The list grows as it is read.
            for creases in self.allowed_folds(before[-1], limits):
                packet = before[-1] | creases
                if not creases & ~creased and packet not in seen:
                    seen.add(packet)
                    stacks.append((*before, packet))
        return [stack, *stacks]

    def promising_folds(self, packet: Creases, creased: Creases, left: int, limits: Limits) -> Iterator[Creases]:
        """Yield the folds of a packet that add something, and leave no more than the other actions might cover."""
        missing = self.clean.whole_card & ~creased
        for creases in self.allowed_folds(packet, limits):
            if creases & missing and self.coverable(missing & ~creases, left - 1):
                yield creases

    def route(self, actions: int, limits: Limits, creased: Creases = 0, stack: Stack = UNFOLDED) -> list[Stack]:
        """Return the stack after each action of a route that finishes the card, or [] if there is no such route."""
        whole_card = self.clean.whole_card
        dead_ends = set()

        def go_on(creased: Creases, stack: Stack, left: int) -> list[Stack]:
            # Where refolding is allowed, every stack leads to the same free stacks, so it is no part of the state.
            state = (creased, left, stack if limits.no_refolds else UNFOLDED)
            if state in dead_ends or not self.coverable(whole_card & ~creased, left):
                return []
            for start in self.free_stacks(stack, creased, left, limits):
                for creases in self.promising_folds(start[-1], creased, left, limits):
                    after = (*start, start[-1] | creases)
                    if not self.can_make(after, creased):
                        continue
                    if creased | creases == whole_card:
                        return [after]
                    rest = go_on(creased | creases, after, left - 1)
                    if rest:
                        return [after, *rest]
            dead_ends.add(state)
            return []

        return go_on(creased, stack, actions)

    def easiest_route(self, actions: int, creased: Creases = 0, stack: Stack = UNFOLDED) -> list[Stack]:
        """Return a route that keeps to the strictest limits that any does, or [] if there is no route."""
        for limits in _EASIEST_FIRST:
            route = self.route(actions, limits, creased, stack)
            if route:
                return route
        return []

    def _hinges(self, stack: Stack) -> dict[Creases, tuple[Straight, int]]:
        """Return the hinge and the layers of each clean fold of a stack, by the creases that the fold makes."""
        folds = self.clean.hinges(self.packet(stack))
        return {each.creases: (hinge, each.layers) for hinge, each in folds.items()}

    def last_fold(self, stack: Stack) -> tuple[Straight, int]:
        """Return the hinge of a stack's last fold, and the layers that it goes through."""
        creases = stack[-1] & ~stack[-2]
        return self.hinges(stack[:-1])[creases]

    def _packet(self, stack: Stack) -> Packet:
        if stack == UNFOLDED:
            return FLAT
        before = self.packet(stack[:-1])
        hinge, _ = self.last_fold(stack)
        after, _ = fold(before, facing(before, hinge))
        return after

    def written(self, stacks: Sequence[Stack], folded: Stack = UNFOLDED) -> ParRoute:
        """Write out the moves that build each stack in turn from `folded`, opening as little as they can."""
        moves: list[str] = []
        thickest = 0
        for stack in stacks:
            shared = max(depth for depth in range(1, len(stack)) if stack[:depth] == folded[:depth])
            to_open = len(folded) - shared
            if to_open > 1 and shared == 1:
                moves.append("open all")
            else:
                moves += ["open"] * to_open
            for depth in range(shared, len(stack)):
                hinge, layers = self.last_fold(stack[: depth + 1])
                moves.append(_move_for(hinge, self.packet(stack[:depth]), self.lines))
                thickest = max(thickest, layers)
            folded = stack
        return ParRoute(len(stacks), tuple(moves), thickest)


def opened_stacks(stack: Stack) -> list[Stack]:
    """Return the stack, and then what is left of it as each fold is opened in turn."""
    return [stack[:depth] for depth in range(len(stack), 0, -1)]


def _move_for(hinge: Straight, packet: Packet, lines: Sequence[Line]) -> str:
    """Return a move that folds the packet along a clean hinge. On an expert card, a mark in sight is preferred."""
    both_ways = [*lines, *(line.reverse for line in lines)]
    if len(lines) > LINES_A_CARD:
        front = packet[0]
        both_ways.sort(key=lambda line: not front.holds(MARKS[line.first], MARKS[line.second]))
    for line in both_ways:
        if line_on_table(packet, line) == hinge:
            return f"fold {line}"
    for line in lines:
        parts = parts_on_table(packet, line)
        if hinge in parts:
            return f"fold {line} part {parts.index(hinge) + 1}"
    raise AssertionError("a clean hinge lies on one of the card's lines")
