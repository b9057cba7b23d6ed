"""Matching an edition's chapters to the puzzles that its lock has, by whether they fit.

Each chapter first keeps what it can of the old chapter that it most resembles. The puzzles that are left over then go
to any chapter that has room. That is a maximum matching among the chapters that changed, so renaming, splitting,
merging and reordering chapters keep every puzzle that still fits.
"""

from collections import deque
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from typing import NamedTuple

from foldkit.editions.edition import is_untitled
from foldkit.editions.sections import Quota, Section
from foldkit.shape.sets.puzzle import Puzzle

Slots = list[Puzzle | None]
Layout = dict[Section, Slots]


def match_chapters(chapters: list[Section], old: Mapping[str, Slots], taken: set[str], by_title: bool) -> Layout:
    """Return each chapter's slots, filled from the old chapters as far as they fit.

    The ids in `taken` are not to be used. With `by_title`, each chapter carries on the old chapter of the same title.
    Without it, chapters may have been renamed, so each carries on the old one that it most resembles.
    """
    if by_title:
        former = {chapter: old.get(chapter.places[0], []) for chapter in chapters}
    else:
        former = _former_chapters(chapters, old)
    matching = _Matching(chapters, taken)
    for chapter in chapters:
        matching.keep(chapter, former[chapter])

    in_old_order = {puzzle.id: puzzle for slots in old.values() for puzzle in slots if puzzle}
    changed = [chapter for chapter in chapters if not matching.is_unchanged(chapter, former[chapter])]
    matching.place_leftovers(list(in_old_order.values()), changed)
    positions = {puzzle_id: position for position, puzzle_id in enumerate(in_old_order)}
    layout = {}
    for chapter in chapters:
        layout[chapter] = _in_order(chapter, matching.puzzles_of(chapter), former[chapter], positions)
    return layout


def _former_chapters(chapters: list[Section], old: Mapping[str, Slots]) -> dict[Section, Slots]:
    """Return the old chapter that each chapter carries on, or no slots for one that is new."""
    unclaimed = dict(old)
    former: dict[Section, Slots] = {}
    for chapter in chapters:
        title = chapter.places[0]
        if title in unclaimed and _count_fitting(chapter, old[title]) == len(old[title]):
            has_kept_its_number = len(old) == len(chapters) and len(old[title]) == chapter.size
            if has_kept_its_number or not is_untitled(title):
                former[chapter] = unclaimed.pop(title)

    likeness = {}
    for chapter in chapters:
        if chapter not in former:
            for title, slots in unclaimed.items():
                fitting = _count_fitting(chapter, slots)
                if fitting:
                    likeness[chapter, title] = _likeness(chapter, title, len(slots), fitting)
    for chapter, title in sorted(likeness, key=likeness.__getitem__, reverse=True):
        if chapter not in former and title in unclaimed:
            former[chapter] = unclaimed.pop(title)
    return {chapter: former.get(chapter, []) for chapter in chapters}


def _count_fitting(chapter: Section, slots: Slots) -> int:
    return sum(1 for puzzle in slots if puzzle and chapter.fitting_quotas(puzzle))


def _likeness(chapter: Section, title: str, size: int, fitting: int) -> tuple[bool, bool, int, int]:
    """Rank an old chapter. Its title counts for less than an exact fit, since chapters may have been renumbered."""
    fits_exactly = fitting == size == chapter.size
    is_namesake = title == chapter.places[0] and not is_untitled(title)
    return fits_exactly, is_namesake, fitting, -abs(chapter.size - size)


class _Move(NamedTuple):
    puzzle_id: str
    origin: Quota | None
    target: Quota


class _Matching:
    """Which quota holds which puzzles."""

    def __init__(self, chapters: list[Section], taken: set[str]) -> None:
        self._held: dict[Quota, dict[str, Puzzle]] = {quota: {} for chapter in chapters for quota in chapter.quotas}
        self._taken = set(taken)
        self._dead_ends: set[Quota] = set()  # No room can be reached from these, and later moves make none.

    def puzzles_of(self, chapter: Section) -> dict[str, Puzzle]:
        """Return the chapter's puzzles by id, each with the name and the level that it has there."""
        puzzles = {}
        for quota in chapter.quotas:
            for puzzle in self._held[quota].values():
                puzzles[puzzle.id] = quota.take(puzzle) or puzzle
        return puzzles

    def is_unchanged(self, chapter: Section, former: Slots) -> bool:
        return chapter.size == len(former) == sum(len(self._held[quota]) for quota in chapter.quotas)

    def _has_room(self, quota: Quota) -> bool:
        return len(self._held[quota]) < quota.size

    def keep(self, chapter: Section, former: Slots) -> None:
        for puzzle in former:
            if puzzle and puzzle.id not in self._taken:
                with_room = list(filter(self._has_room, chapter.fitting_quotas(puzzle)))
                if with_room:
                    self._held[with_room[0]][puzzle.id] = puzzle
                    self._taken.add(puzzle.id)

    def place_leftovers(self, puzzles: list[Puzzle], chapters: list[Section]) -> None:
        """Find room in these chapters for each puzzle that has none, if need be by moving others among them."""
        by_id = {puzzle.id: puzzle for puzzle in puzzles}

        @cache
        def fitting_quotas(puzzle_id: str) -> list[Quota]:
            return [quota for chapter in chapters for quota in chapter.fitting_quotas(by_id[puzzle_id])]

        for puzzle in puzzles:
            if puzzle.id not in self._taken:
                for move in self._moves_to_place(puzzle.id, fitting_quotas):
                    self._held[move.target][move.puzzle_id] = by_id[move.puzzle_id]
                    if move.origin:
                        del self._held[move.origin][move.puzzle_id]

    def _moves_to_place(self, puzzle_id: str, fitting_quotas: Callable[[str], list[Quota]]) -> list[_Move]:
        """Return the shortest chain of moves that ends in a quota with room, or no moves if there is none."""
        reached: dict[Quota, _Move] = {}
        movers: deque[tuple[str, Quota | None]] = deque([(puzzle_id, None)])
        while movers:
            mover, origin = movers.popleft()
            for quota in fitting_quotas(mover):
                if quota in reached or quota in self._dead_ends:
                    continue
                reached[quota] = _Move(mover, origin, quota)
                if self._has_room(quota):
                    chain = [reached[quota]]
                    while chain[-1].origin:
                        chain.append(reached[chain[-1].origin])
                    return chain
                movers.extend((held, quota) for held in reversed(self._held[quota]))
        self._dead_ends.update(reached)
        return []


def _in_order(chapter: Section, puzzles: dict[str, Puzzle], former: Slots, positions: Mapping[str, int]) -> Slots:
    """Return the chapter's slots. Its own puzzles stay where they were, and all keep the order of the old book."""
    newcomers = dict(puzzles)
    slots: Slots = [newcomers.pop(puzzle.id, None) if puzzle else None for puzzle in former]
    slots = _resized(slots, chapter.size)
    if not newcomers:
        return slots
    occupied = [index for index, puzzle in enumerate(slots) if puzzle]
    occupied += gaps_in(slots)[: len(newcomers)]
    in_old_order = sorted(puzzles, key=positions.__getitem__)
    for index, puzzle_id in zip(sorted(occupied), in_old_order, strict=True):
        slots[index] = puzzles[puzzle_id]
    return slots


def _resized(slots: Slots, size: int) -> Slots:
    """Return so many slots, by adding gaps at the end or by taking the last gaps out."""
    surplus = len(slots) - size
    if surplus <= 0:
        return slots + [None] * -surplus
    removed = set(gaps_in(slots)[-surplus:])
    return [puzzle for index, puzzle in enumerate(slots) if index not in removed]


def gaps_in(slots: Sequence[Puzzle | None]) -> list[int]:
    return [index for index, puzzle in enumerate(slots) if puzzle is None]
