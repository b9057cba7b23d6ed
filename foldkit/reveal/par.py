"""A card's par, proved by search.

Creases cannot be erased, so a route to a clean sheet uses only clean folds: those whose creases all lie
on the card's lines. A clean crease has to reach the sheet's edge, as four lines cannot carry it round a
closed loop, and it does so at a mark. So each clean fold is `fold A-B` or `fold B-A` for one of the card's
lines, and there are few clean packets. Refolding along old creases is free, which leaves the creases as
the only state that matters; a breadth-first search over them finds the fewest actions.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from foldkit.reveal.geometry import Point, Segment, Straight, coordinates
from foldkit.reveal.marks import Line
from foldkit.reveal.packet import FLAT, Packet, creased_lines, fold, line_on_table

Stack = tuple[Line, ...]  # folds made one on top of another, from the flat sheet


class Par(NamedTuple):
    actions: int
    moves: tuple[str, ...]


def solve_card(lines: Sequence[Line]) -> Par:
    masks = _as_masks(dict(_clean_stacks(lines)))
    goal = sum(masks[line,] for line in lines)
    routes: dict[int, tuple[Stack, ...]] = {0: ()}
    queue = [0]
    for creased in queue:
        if creased == goal:
            break
        folded = routes[creased][-1] if creased else ()
        for stack in sorted(masks, key=lambda stack: stack[:-1] != folded):  # rather fold on than open up
            mask = masks[stack]
            refolds_free = not masks.get(stack[:-1], 0) & ~creased
            if refolds_free and creased | mask not in routes:
                routes[creased | mask] = (*routes[creased], stack)
                queue.append(creased | mask)
    return Par(len(routes[goal]), tuple(_moves(routes[goal])))


def _clean_stacks(lines: Sequence[Line]) -> Iterator[tuple[Stack, list[Segment]]]:
    """Every way to stack clean folds, shallowest first, with all the creases in the packet."""
    targets = {line.segment.straight for line in lines}
    ways = [*lines, *(line.reverse for line in lines)]
    queue: list[tuple[Stack, Packet, list[Segment]]] = [((), FLAT, [])]
    for stack, packet, before in queue:
        hinges: dict[Straight, Line] = {}
        for line in ways:
            hinges.setdefault(line_on_table(packet, line), line)
        for hinge, line in hinges.items():
            creased = set(creased_lines(packet, hinge))
            if creased and creased <= targets:
                folded, pressed = fold(packet, hinge)
                queue.append(((*stack, line), folded, before + pressed))
                yield (*stack, line), before + pressed


def _as_masks(creases: dict[Stack, list[Segment]]) -> dict[Stack, int]:
    """The creases as bits, one for each stretch of a line between neighbouring crease ends."""
    ends: dict[Straight, set[Point]] = {}
    for segments in creases.values():
        for segment in segments:
            ends.setdefault(segment.straight, set()).update((segment.start, segment.end))
    in_order = [(straight, end) for straight, points in ends.items() for end in sorted(points, key=coordinates)]
    bit = {place: 1 << index for index, place in enumerate(in_order)}
    # The creases in one packet never overlap, so their bits can be added.
    return {
        stack: sum(bit[straight, end] - bit[straight, start] for straight, start, end in segments)
        for stack, segments in creases.items()
    }


def _moves(stacks: Sequence[Stack]) -> Iterator[str]:
    """Moves that build each stack in turn, opening no more than they must."""
    folded: Stack = ()
    for stack in stacks:
        shared = max(n for n in range(len(stack)) if stack[:n] == folded[:n])
        opens = len(folded) - shared
        yield from ["open all"] if opens > 1 and not shared else ["open"] * opens
        yield from (f"fold {line}" for line in stack[shared:])
        folded = stack
