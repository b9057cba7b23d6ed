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

from foldkit.reveal.clean_folds import CleanFolds, Creases
from foldkit.reveal.geometry import Straight
from foldkit.reveal.marks import MARKS, Line
from foldkit.reveal.packet import FLAT, Packet, facing, fold, line_on_table, parts_on_table
from foldkit.reveal.rules import ACTIONS, LINES_A_CARD, THICKEST_FOLD

Stack = tuple[Creases, ...]  # the packet after each of some folds, made one on top of another
UNFOLDED: Stack = (0,)


class ParRoute(NamedTuple):
    actions: int
    moves: tuple[str, ...]
    layers: int  # the most that any of its folds goes through


class Wishes(NamedTuple):
    """What makes a route easy to follow."""

    layers: float = math.inf  # the most in one fold
    from_marks: bool = False  # every fold creases the sheet up to one of its marks
    no_refolds: bool = False


# In the order in which they are tried. Any route grants the last.
WISHES = [
    Wishes(layers, from_marks, no_refolds)
    for thicknesses in ((1, 2, 4, THICKEST_FOLD), (math.inf,))
    for from_marks in (True, False)
    for no_refolds in (True, False)
    for layers in thicknesses
]


def find_par(lines: Sequence[Line]) -> int | None:
    """None if six actions are too few."""
    return ParSearch(lines).par()


@lru_cache(maxsize=4096)
def best_route(lines: tuple[Line, ...]) -> ParRoute | None:
    """A route in the fewest actions, or None if six are too few.

    An expert card gets the easiest to follow. Four lines get the first that is found, which scripts may rely on.
    """
    search = ParSearch(lines)
    if (par := search.par()) is None:
        return None
    tries = WISHES if len(lines) > LINES_A_CARD else [Wishes()]
    return search.written(next(filter(None, (search.route(par, wishes) for wishes in tries))))


class ParSearch:
    def __init__(self, lines: Sequence[Line]) -> None:
        self.lines, self.clean = lines, CleanFolds(lines)
        self.folds = self.clean.by_packet()
        if len(lines) == LINES_A_CARD:
            for folds in self.folds.values():
                folds.sort(key=lambda each: [not each.creases & start for start in self.clean.starts])
        self.coverable, self.packet, self.hinges = cache(self._coverable), cache(self._packet), cache(self._hinges)
        widest: list[Creases] = []  # a fold whose creases are all in another's is no help to the bound
        for creases in sorted({each.creases for folds in self.folds.values() for each in folds}, reverse=True):
            if all(creases & ~other for other in widest):
                widest.append(creases)
        covers = {stretch: [creases for creases in widest if creases & stretch] for stretch in self.clean.stretches}
        self.rarest_first = sorted(covers.items(), key=lambda cover: len(cover[1]))

    def par(self) -> int | None:
        return next((actions for actions in range(1, ACTIONS + 1) if self.route(actions, Wishes())), None)

    def _coverable(self, missing: Creases, folds: int) -> bool:
        if not missing or not folds:
            return not missing
        choices = next(covers for stretch, covers in self.rarest_first if stretch & missing)
        return any(self.coverable(missing & ~creases, folds - 1) for creases in choices)

    def wished(self, packet: Creases, wishes: Wishes) -> list[Creases]:
        return [
            creases
            for creases, layers in self.folds[packet]
            if layers <= wishes.layers and (creases & self.clean.at_marks or not wishes.from_marks)
        ]

    def can_make(self, stack: Stack, creased: Creases) -> bool:
        """Whether the stack's last fold can be made on a sheet with these creases. For par, any can."""
        return True

    def starts(self, stack: Stack, creased: Creases, left: int, wishes: Wishes) -> Iterable[Stack]:
        """The packets to be had for free: by opening, or along old creases. We would rather fold on than open up."""
        if wishes.no_refolds:
            return [stack[:depth] for depth in range(len(stack), 0, -1)]
        stacks, seen = [UNFOLDED], {0}
        for before in stacks:
            for creases in self.wished(before[-1], wishes):
                if not creases & ~creased and (packet := before[-1] | creases) not in seen:
                    seen.add(packet)
                    stacks.append((*before, packet))
        return [stack, *stacks]

    def promising(self, packet: Creases, creased: Creases, left: int, wishes: Wishes) -> Iterator[Creases]:
        """The folds of a packet that add something, and leave no more than the other actions might cover."""
        missing = self.clean.whole_card & ~creased
        for creases in self.wished(packet, wishes):
            if creases & missing and self.coverable(missing & ~creases, left - 1):
                yield creases

    def route(self, actions: int, wishes: Wishes, creased: Creases = 0, stack: Stack = UNFOLDED) -> list[Stack]:
        """The stack after each action, or none if there is no such route."""
        dead_ends = set()

        def go_on(creased: Creases, stack: Stack, left: int) -> list[Stack]:
            state = creased, left, stack if wishes.no_refolds else UNFOLDED
            if state in dead_ends or not self.coverable(self.clean.whole_card & ~creased, left):
                return []
            for start in self.starts(stack, creased, left, wishes):
                for creases in self.promising(start[-1], creased, left, wishes):
                    if self.can_make(after := (*start, start[-1] | creases), creased):
                        if creased | creases == self.clean.whole_card:
                            return [after]
                        if rest := go_on(creased | creases, after, left - 1):
                            return [after, *rest]
            dead_ends.add(state)
            return []

        return go_on(creased, stack, actions)

    def _hinges(self, stack: Stack) -> dict[Creases, tuple[Straight, int]]:
        """The hinge of each clean fold, and its layers, by the creases that it makes."""
        return {creases: (hinge, layers) for hinge, (creases, layers) in self.clean.hinges(self.packet(stack)).items()}

    def last_fold(self, stack: Stack) -> tuple[Straight, int]:
        return self.hinges(stack[:-1])[stack[-1] & ~stack[-2]]

    def _packet(self, stack: Stack) -> Packet:
        if stack == UNFOLDED:
            return FLAT
        before = self.packet(stack[:-1])
        return fold(before, facing(before, self.last_fold(stack)[0]))[0]

    def written(self, stacks: Sequence[Stack], folded: Stack = UNFOLDED) -> ParRoute:
        """Moves that build each stack in turn, opening no more than they must."""
        moves: list[str] = []
        thickest = 0
        for stack in stacks:
            shared = max(depth for depth in range(1, len(stack)) if stack[:depth] == folded[:depth])
            opens = len(folded) - shared
            moves += ["open all"] if opens > 1 and shared == 1 else ["open"] * opens
            for depth in range(shared, len(stack)):
                hinge, layers = self.last_fold(stack[: depth + 1])
                names = _named_hinges(self.packet(stack[:depth]), self.lines)
                moves.append(next(name for name, named in names if named == hinge))
                thickest = max(thickest, layers)
            folded = stack
        return ParRoute(len(stacks), tuple(moves), thickest)


def _named_hinges(packet: Packet, lines: Sequence[Line]) -> Iterator[tuple[str, Straight]]:
    """Every fold along the card's lines, by each of its names. On an expert card, marks in sight come first."""
    ways = [*lines, *(line.reverse for line in lines)]
    if len(lines) > LINES_A_CARD:
        ways.sort(key=lambda line: not packet[0].holds(MARKS[line.first], MARKS[line.second]))
    for line in ways:
        yield f"fold {line}", line_on_table(packet, line)
    for line in lines:
        for number, hinge in enumerate(parts_on_table(packet, line), 1):
            yield f"fold {line} part {number}", hinge
