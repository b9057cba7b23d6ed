"""How hands place a fold. The square has no guide lines, so they can go only by what is in sight on the packet.

On the front layer that is its marks, corners and edges, and the ends and crossings of its creases. Of the layers
behind, it is the corners that stick out. People are shown a route that is as short as any, and that has every fold's
landmarks in sight where that can be.
"""

import math
from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from functools import cache, lru_cache
from itertools import combinations, permutations
from typing import Literal, NamedTuple

from foldkit.reveal import geometry
from foldkit.reveal.clean_folds import Creases
from foldkit.reveal.geometry import Point, Segment, Straight, coordinates, cuts, merged, side_of, sides, through
from foldkit.reveal.marks import MARKS, Line
from foldkit.reveal.packet import Layer, Packet, facing, hinge_stretch, marks_in_sight
from foldkit.reveal.par import UNFOLDED, WISHES, ParSearch, Stack, Wishes, best_route
from foldkit.reveal.rules import ACTIONS
from foldkit.reveal.sheet import Sheet, Stage

# The effort of placing a fold: by marks alone, by other points too, by matching creases through the paper, or measured.
MARKS_ALONE, POINTS, MATCHING, RULER = range(4)
_LETTERS = "XYZW"  # for landmarks that are no marks


class Landmark(NamedTuple):
    """A point on the table. One that is measured lies on an edge, so far from a `start` that is in sight."""

    point: Point
    kind: Literal["mark", "corner", "crease end", "crossing", "measured"]
    name: str = ""
    start: "Landmark | None" = None

    def millimetres(self, side_mm: Fraction) -> int:
        return round(_distance(self, self.start or self) * side_mm / geometry.SIDE)


class Placing(NamedTuple):
    """Fold through two landmarks; or bring the first onto the second; or the edge between two onto that of two more."""

    way: Literal["through", "onto", "edges"]
    landmarks: tuple[Landmark, ...]

    @property
    def measured(self) -> list[Landmark]:
        return [landmark for landmark in self.landmarks if landmark.start]

    @property
    def effort(self) -> int:
        kinds = {landmark.kind for landmark in self.landmarks}
        if "measured" in kinds:
            return RULER
        if self.way == "onto" and not kinds <= {"mark", "corner"}:
            return MATCHING
        return MARKS_ALONE if kinds == {"mark"} else POINTS

    @property
    def named(self) -> list[Landmark]:
        """All that a caption speaks of."""
        return [*dict.fromkeys([*self.landmarks, *(each.start for each in self.landmarks if each.start)])]


def in_sight(packet: Packet, creases: Iterable[Segment]) -> list[Landmark]:
    """The plainest first. `creases` are those on the sheet."""
    front, outlines = packet[0].piece, [*dict.fromkeys(layer.outline for layer in packet)]
    lines = [line for crease in creases if (line := geometry.clipped(crease, front))]
    found = [Landmark(MARKS[mark], "mark", mark) for mark in marks_in_sight(packet)]
    for depth, outline in enumerate(outlines):
        bare = [corner for corner in outline if not any(Layer(over).holds(corner) for over in outlines[:depth])]
        found += [Landmark(corner, "corner") for corner in bare]
    found += [Landmark(end, "crease end") for line in lines for end in line.ends]
    crossings = (geometry.meet(a.straight, b.straight) for a, b in combinations(lines, 2) if a.crosses(b))
    found += [Landmark(point, "crossing") for point in crossings]
    plainest: dict[Point, Landmark] = {}
    return [landmark for landmark in found if plainest.setdefault(landmark.point, landmark) is landmark]


def by_sight(packet: Packet, hinge: Straight, seen: Sequence[Landmark]) -> Placing | None:
    """The surest way to place a fold by what is `seen`, if there is one. The hinge's positive side moves."""
    at = {landmark.point: landmark for landmark in seen}
    on_hinge = [landmark for landmark in seen if not side_of(hinge, landmark.point)]
    pairs = sorted(combinations(on_hinge, 2), key=lambda pair: -_distance(*pair))
    found = [Placing("through", pair) for pair in pairs[:1]]
    for moving in seen:
        if side_of(hinge, moving.point) > 0 and (staying := at.get(geometry.mirror_point(moving.point, hinge))):
            found.append(Placing("onto", (moving, staying)))
    for (a, b), (c, d) in permutations(sides(packet[0].piece), 2):
        moves = max(side_of(hinge, a), side_of(hinge, b)) > 0 > min(side_of(hinge, c), side_of(hinge, d))
        if moves and geometry.mirror_straight(through(a, b), hinge) == through(c, d):
            found.append(Placing("edges", (at[a], at[b], at[c], at[d])))
    return min(found, key=lambda each: (each.effort, each.way != "through", each.way == "edges"), default=None)


def placing(step: Stage, creases: Iterable[Segment]) -> Placing:
    """How to place a fold that was made on a sheet with these creases: by sight, or else with a ruler."""
    assert step.hinge
    packet, seen = step.before, in_sight(step.before, creases)
    way, landmarks = by_sight(packet, step.hinge, seen) or _by_ruler(packet, step.hinge, seen)
    letters: dict[Point, str] = {}

    def lettered(landmark: Landmark) -> Landmark:
        name = landmark.name or letters.setdefault(landmark.point, _LETTERS[len(letters) % len(_LETTERS)])
        return landmark._replace(name=name, start=landmark.start and lettered(landmark.start))

    return Placing(way, tuple(map(lettered, landmarks)))


def _by_ruler(packet: Packet, hinge: Straight, seen: Sequence[Landmark]) -> Placing:
    """Through the hinge's ends. One that is no landmark is measured from the nearest on its edge, or else anywhere."""
    ends = []
    for point in hinge_stretch(packet[:1] if cuts(hinge, packet[0].piece) else packet, hinge).ends:
        end = Landmark(point, "measured")
        edges = (through(*edge) for layer in packet for edge in sides(layer.outline))
        edge = next(edge for edge in edges if not side_of(edge, point))
        start = min(seen, key=lambda landmark: (side_of(edge, landmark.point) != 0, _distance(end, landmark)))
        ends.append(start if start.point == point else end._replace(start=start))
    return Placing("through", tuple(sorted(ends, key=lambda end: end.kind == "measured")))


def _distance(one: Landmark, other: Landmark) -> float:
    return math.dist(coordinates(one.point), coordinates(other.point))


# The routes that people are shown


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
