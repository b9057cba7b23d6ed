"""Filling an edition's gaps: first with spares, and then with new puzzles."""

from collections import Counter
from collections.abc import Collection
from typing import NamedTuple

from foldkit.editions.dealing import Dealer
from foldkit.editions.lock import Entry
from foldkit.editions.matching import Layout, gaps_in
from foldkit.editions.ordering import in_section_order, space_out_look_alikes, with_different_openings
from foldkit.editions.past import Past
from foldkit.editions.sections import Quota, Section, in_dealing_order
from foldkit.options.in_files import errors_at
from foldkit.shape.sets.puzzle import Puzzle


class Placed(NamedTuple):
    """A proved puzzle and its place. The section is None for a past day, and for a spare."""

    place: str
    puzzle: Puzzle
    section: Section | None = None


def in_readers_order(layout: Layout, past: Past) -> list[Placed]:
    """Return the puzzles of a layout that has no gaps, together with the past days."""
    placed = [Placed(date, puzzle) for date, puzzle in past.puzzles.items()]
    for section, slots in layout.items():
        for place, puzzle in zip(_places_of_slots(section, len(slots), past), slots, strict=True):
            assert puzzle is not None
            placed.append(Placed(place, puzzle, section))
    if any(section.is_chapter for section in layout):
        return placed
    return sorted(placed, key=lambda day: day.place)


def _places_of_slots(section: Section, slots: int, past: Past) -> list[str]:
    return section.places * slots if section.is_chapter else past.open_places(section)


class Filling:
    """A layout whose gaps are being filled. Those of the `candidates` that are not in use serve as spares."""

    def __init__(self, layout: Layout, past: Past, dealer: Dealer, candidates: list[Placed]) -> None:
        self._layout = {section: list(slots) for section, slots in layout.items()}
        self._sections = in_dealing_order(list(layout))
        self._past = past
        self._dealer = dealer
        self._candidates = candidates
        self._new_ids: set[str] = set()

    def swap(self, unwanted: Collection[str]) -> None:
        """Put another puzzle in the slot of each of these ids."""
        spares = [candidate.puzzle for candidate in self._candidates]
        for section in self._sections:
            slots = self._layout[section]
            for index, puzzle in enumerate(slots):
                if puzzle and puzzle.id in unwanted:
                    with errors_at(section.record):
                        slots[index] = self._dealer.replacement(section, puzzle, spares)

    def use_spares(self) -> None:
        """Give each spare its old place if that has a gap for it, and then any gap that it fits."""
        for section in self._sections:
            own_places = set(section.places)
            were_here = [candidate for candidate in self._candidates if candidate.place in own_places]
            self._place(section, were_here, anywhere=False)
        for section in self._sections:
            self._place(section, self._candidates, anywhere=True)

    def _place(self, section: Section, spares: list[Placed], anywhere: bool) -> None:
        slots = self._layout[section]
        gaps = gaps_in(slots)
        if not gaps:
            return
        places = _places_of_slots(section, len(slots), self._past)
        room = self._room(section)
        for spare in spares:
            gap = next((index for index in gaps if anywhere or places[index] == spare.place), None)
            if gap is None or not self._dealer.is_free_for(section, spare.puzzle):
                continue
            for quota in section.fitting_quotas(spare.puzzle):
                if room[quota] > 0 or not section.is_chapter:
                    slots[gap] = quota.take(spare.puzzle)
                    gaps.remove(gap)
                    room[quota] -= 1
                    self._dealer.use([spare.puzzle])
                    break

    def _room(self, section: Section) -> dict[Quota, int]:
        """Return how many puzzles each quota lacks.

        In a calendar the number may be negative, since a day keeps a puzzle that fits any of its section's quotas.
        """
        room = {quota: quota.size for quota in section.quotas}
        published = [self._past.puzzles.get(date) for date in section.places]
        for puzzle in filter(None, [*published, *self._layout[section]]):
            fitting = section.fitting_quotas(puzzle)
            with_room = [quota for quota in fitting if room[quota] > 0]
            if fitting:
                room[(with_room or fitting)[0]] -= 1
        return room

    def deal(self) -> None:
        """Deal a new puzzle into each gap that is left."""
        first_section = next(iter(self._layout))
        for section in self._sections:
            slots = self._layout[section]
            gaps = gaps_in(slots)
            if not gaps:
                continue
            opens_the_book = section is first_section and section.ramp and len(gaps) == len(slots)
            dealt: list[Puzzle] = []
            with errors_at(section.record):
                for quota, number in self._shares(section, len(gaps)).items():
                    dealt += self._dealer.deal(quota, number, opening=opens_the_book and not dealt)
            came_in_order = section.ramp and not section.source and len(section.quotas) == 1
            if not came_in_order:
                dealt = in_section_order(section, dealt)
            for gap, puzzle in zip(gaps, dealt, strict=True):
                slots[gap] = puzzle
                self._new_ids.add(puzzle.id)

    def _shares(self, section: Section, gaps: int) -> dict[Quota, int]:
        """Return how many of the gaps each quota is to fill. Each gap goes to the quota that lacks most."""
        room = self._room(section)
        shares = Counter[Quota]()
        for _ in range(gaps):
            neediest = max(room, key=lambda quota: room[quota] - shares[quota])
            shares[neediest] += 1
        return {quota: shares[quota] for quota in section.quotas if shares[quota]}

    def entries(self) -> list[Entry]:
        """Return the finished edition, with its new puzzles in a good order."""
        placed = in_readers_order(self._layout, self._past)
        new_positions = {}
        for position, each in enumerate(placed):
            if each.section and each.puzzle.id in self._new_ids and not each.section.takes_all:
                new_positions[position] = each.section
        puzzles = space_out_look_alikes([each.puzzle for each in placed], new_positions)
        puzzles = with_different_openings(puzzles, new_positions, self._dealer)
        return [Entry(each.place, puzzle) for each, puzzle in zip(placed, puzzles, strict=True)]
