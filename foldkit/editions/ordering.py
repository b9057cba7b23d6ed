"""The order of newly dealt puzzles. Nothing here moves a puzzle that the lock already had."""

from collections import defaultdict
from collections.abc import Mapping

from foldkit.editions.dealing import Dealer, silhouette_of
from foldkit.editions.sections import Section
from foldkit.seeds import Dice
from foldkit.shape.geometry.mat import Fold
from foldkit.shape.geometry.polygons import Silhouette
from foldkit.shape.sets.puzzle import Puzzle


def in_section_order(section: Section, puzzles: list[Puzzle]) -> list[Puzzle]:
    """Return the puzzles from easy to hard. With no ramp, a source keeps its order and fresh puzzles are shuffled."""
    if section.ramp:
        return sorted(puzzles, key=lambda puzzle: puzzle.difficulty)
    if section.source:
        return puzzles
    return sorted(puzzles, key=lambda puzzle: Dice(puzzle.id, "days").roll())


def space_out_look_alikes(puzzles: list[Puzzle], new_positions: Mapping[int, Section]) -> list[Puzzle]:
    """Return the puzzles with those at the new positions reordered, each within its section, to part look-alikes.

    Each chapter is spaced by itself. A calendar's rules take turns, so all its days are spaced together.
    """
    groups: dict[Section | None, dict[int, Section]] = defaultdict(dict)
    for position, section in new_positions.items():
        groups[section if section.is_chapter else None][position] = section
    for group in groups.values():
        puzzles = _spaced(puzzles, group)
    return puzzles


def _spaced(puzzles: list[Puzzle], new_positions: Mapping[int, Section]) -> list[Puzzle]:
    """Let the puzzles of each silhouette fall due at even steps.

    Silhouettes start in the order that they had, but one that was seen just before has to wait.
    """
    families: dict[Silhouette, list[int]] = defaultdict(list)
    for position in new_positions:
        families[silhouette_of(puzzles[position])].append(position)

    start = min(new_positions)
    wait = len(families)
    earliest_turns = {}
    for position in range(max(0, start - wait), max(new_positions)):
        if position not in new_positions:
            earliest_turns[silhouette_of(puzzles[position])] = position + wait - start
    turns = {look: max(turn, earliest_turns.get(look, 0)) for turn, look in enumerate(families)}

    due = {}
    for turn, look in enumerate(sorted(turns, key=turns.__getitem__)):
        for number, position in enumerate(families[look]):
            due[position] = (number + turn / len(turns)) / len(families[look])

    reordered = list(puzzles)
    for section in set(new_positions.values()):
        positions = [position for position, owner in new_positions.items() if owner is section]
        for position, origin in zip(positions, sorted(positions, key=due.__getitem__), strict=True):
            reordered[position] = puzzles[origin]
    return reordered


def with_different_openings(
    puzzles: list[Puzzle], new_positions: Mapping[int, Section], dealer: Dealer
) -> list[Puzzle]:
    """Return the puzzles with no new one opening as its neighbour does, as far as that can be had.

    A fresh puzzle is turned or mirrored, which keeps its grade and so the ramp. A source's puzzle is as its author
    drew it, so on a ramp it changes places with the next one instead.
    """
    puzzles = list(puzzles)
    for position, section in sorted(new_positions.items()):
        neighbours = puzzles[max(position - 1, 0) : position]
        if position + 1 not in new_positions:  # Otherwise the next puzzle will make way for this one.
            neighbours += puzzles[position + 1 : position + 2]
        puzzle = puzzles[position]
        if not _clashes(puzzle, neighbours):
            continue
        if not section.source:
            twins = dealer.unused_twins(section, puzzle)
            puzzles[position] = next((twin for twin in twins if not _clashes(twin, neighbours)), puzzle)
            dealer.exchange(puzzle, puzzles[position])
            continue
        may_swap = section.ramp and new_positions.get(position + 1) is section
        if may_swap and not _clashes(puzzles[position + 1], neighbours):
            puzzles[position], puzzles[position + 1] = puzzles[position + 1], puzzle
    return puzzles


def _clashes(puzzle: Puzzle, neighbours: list[Puzzle]) -> bool:
    """Tell whether its printed answer has the same first fold as a neighbour's, or the same two in the other order."""
    own = _opening(puzzle)
    for neighbour in neighbours:
        other = _opening(neighbour)
        if neighbour.mat == puzzle.mat and (own[0] == other[0] or set(own) == set(other)):
            return True
    return False


def _opening(puzzle: Puzzle) -> list[Fold]:
    return [fold for fold, _ in puzzle.steps[:2]]
