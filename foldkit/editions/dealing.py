"""Dealing new puzzles into an edition, from a section's source or fresh."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace

from foldkit.editions.sections import Quota, Section
from foldkit.errors import FoldkitError, SearchLimit, warn
from foldkit.shape.geometry.polygons import Silhouette, silhouette
from foldkit.shape.search.grades import EASIEST, HARDEST
from foldkit.shape.search.solver import Solver
from foldkit.shape.sets.batch import Batch
from foldkit.shape.sets.filters import Filter
from foldkit.shape.sets.graded import GradedDealer
from foldkit.shape.sets.proving import prove
from foldkit.shape.sets.puzzle import Claim, Puzzle
from foldkit.words import count

# A redeal tries these in turn: how far the new grade may be from the old one, and whether the puzzle must be of the
# same sort.
_REDEAL_STEPS = ((0.2, True), (0.5, True), (0.5, False), (1, False), (HARDEST, False))


def silhouette_of(claim: Claim) -> Silhouette:
    return silhouette(claim.mat, claim.outline)


class Dealer:
    """Deals puzzles that are not used, of the silhouettes that are used least.

    The `reserved` puzzles are other volumes' spares, which it takes only when nothing else is left.
    """

    def __init__(self, used: Iterable[Claim], reserved: Iterable[Claim]) -> None:
        self._used: dict[str, Claim] = {}
        self._uses: Counter[Silhouette] = Counter()
        self._reserved = {claim.paper.id: claim for claim in reserved}
        self._fresh = GradedDealer()
        self._fresh.use(self._reserved.values())
        self.use(used)

    def use(self, claims: Iterable[Claim]) -> None:
        for claim in claims:
            puzzle_id = claim.paper.id
            if puzzle_id not in self._used:
                self._used[puzzle_id] = claim
                self._uses[silhouette_of(claim)] += 1
                self._fresh.use([claim])

    def is_free_for(self, section: Section, puzzle: Puzzle) -> bool:
        """Tell whether a puzzle is unused, and also its silhouette if the section wants no look-alikes."""
        if puzzle.id in self._used or section.excludes(puzzle.id):
            return False
        return not (section.options.distinct and self._uses[silhouette_of(puzzle)])

    def deal(self, quota: Quota, number: int, opening: bool = False) -> list[Puzzle]:
        """Deal so many puzzles. An `opening` starts a book, with a few of the gentlest kind."""
        puzzles = self._draw(quota, number, quota.section.filter, opening)
        self.use(puzzles)
        return puzzles

    def replacement(self, section: Section, old: Puzzle, spares: Iterable[Puzzle]) -> Puzzle:
        """Deal a puzzle of the old one's grade, or as near as there is, and if possible with a new silhouette."""
        if section.takes_all:
            raise FoldkitError(f"{old.id} is there because the source has it. To swap it, change the source.")
        quota = section.fitting_quotas(old)[0]
        fitting_spares = filter(None, map(quota.take, spares))
        free_spares = [spare for spare in fitting_spares if self.is_free_for(section, spare)]
        found: list[Puzzle] = []
        for distance, same_sort in _REDEAL_STEPS:
            narrower = _filter_near(section, old, distance, same_sort)
            try:
                found += list(filter(narrower.allows, free_spares)) or self._draw(quota, 1, narrower)
            except FoldkitError as error:
                if isinstance(error, SearchLimit) or (distance == HARDEST and not found):
                    raise
            if any(map(self._looks_new, found)) or (found and not same_sort):
                break
        new = max(found, key=self._looks_new)
        if abs(new.difficulty - old.difficulty) > 1:
            warn(f"no puzzle near grade {old.difficulty} is left, so {old.id} gave way to one of {new.difficulty}.")
        self.use([new])
        return new

    def unused_twins(self, section: Section, puzzle: Puzzle) -> Iterator[Puzzle]:
        """Yield the puzzle turned or mirrored, in each way that the section could have in its place."""
        for twin in self._twins(section, puzzle):
            if twin.id not in self._used and twin.id not in self._reserved and section.fitting_quotas(twin):
                yield twin

    def _twins(self, section: Section, puzzle: Puzzle) -> Batch:
        twins = dict.fromkeys(puzzle.mat.twins(puzzle.outline))
        claims = [Claim(mat=puzzle.mat, outline=twin, min_folds=puzzle.min_folds) for twin in twins]
        proved = prove(Batch(puzzle.mat, tuple(claims)), Solver(section.options.limit))
        return proved.holding(replace(twin, level=puzzle.level) for twin in proved)

    def exchange(self, puzzle: Puzzle, twin: Puzzle) -> None:
        """Note that a twin has taken a puzzle's place. Nothing may be dealt afresh after this."""
        del self._used[puzzle.id]
        self._used[twin.id] = twin

    def _looks_new(self, puzzle: Puzzle) -> bool:
        return not self._uses[silhouette_of(puzzle)]

    def _draw(self, quota: Quota, number: int, wanted: Filter, opening: bool = False) -> list[Puzzle]:
        section = quota.section
        if quota.part is None:
            return self._draw_from_source(section, number, wanted)
        excluded = [claim for exclusion in section.own_exclusions for claim in exclusion.claims.values()]
        request = replace(
            section.request(replace(quota.part, count=number)),
            filter=wanted,
            exclude=[(claim.mat, claim.outline) for claim in excluded],
        )
        try:
            return self._fresh.deal(request, opening)
        except FoldkitError as error:
            if isinstance(error, SearchLimit) or not self._reserved:
                raise
        without_reserve = GradedDealer()
        without_reserve.use(self._used.values())
        return without_reserve.deal(request, opening)

    def _draw_from_source(self, section: Section, number: int, wanted: Filter) -> list[Puzzle]:
        """Return unused puzzles in the source's order. A chapter gets easy and hard ones, and leaves both behind."""
        uses = Counter[Silhouette]()
        for exclusion in section.own_exclusions:
            uses.update(map(silhouette_of, exclusion.claims.values()))
        tiers: dict[tuple[bool, int], list[Puzzle]] = {}
        for puzzle in section.source.values():
            if self.is_free_for(section, puzzle) and wanted.allows(puzzle):
                look = silhouette_of(puzzle)
                look_alikes = self._uses[look] + uses[look]
                uses[look] += 1
                if not (look_alikes and section.options.distinct):
                    tiers.setdefault((puzzle.id in self._reserved, look_alikes), []).append(puzzle)

        chosen: list[Puzzle] = []
        for rank in sorted(tiers):
            lacking = number - len(chosen)
            chosen += _evenly_by_grade(tiers[rank], lacking) if section.is_chapter else tiers[rank][:lacking]
        if len(chosen) < number:
            raise FoldkitError(f"the source has {count(len(chosen), 'unused puzzle')}, not {number:,}. Add some.")
        chosen_ids = {puzzle.id for puzzle in chosen}
        return [puzzle for puzzle in section.source.values() if puzzle.id in chosen_ids]


def _evenly_by_grade(puzzles: list[Puzzle], wanted: int) -> list[Puzzle]:
    """Cut the puzzles, in order of grade, into so many equal bands, and return the middle one of each."""
    if len(puzzles) <= wanted:
        return puzzles
    ranked = sorted(puzzles, key=lambda puzzle: puzzle.difficulty)
    middles = [((2 * band + 1) * len(ranked) - 1) // (2 * wanted) for band in range(wanted)]
    return [ranked[index] for index in middles]


def _filter_near(section: Section, old: Puzzle, distance: float, same_sort: bool) -> Filter:
    """Return the section's filter, narrowed to puzzles that are like the old one."""
    lowest, highest = section.grades
    low = max(lowest, EASIEST, old.difficulty - distance)
    high = min(highest, HARDEST, old.difficulty + distance)

    def is_of_same_sort(puzzle: Puzzle) -> bool:
        return puzzle.technique == old.technique and _lies_on_the_sheet(puzzle) == _lies_on_the_sheet(old)

    grades = (round(low, 1), round(high, 1))
    return replace(section.filter, difficulty=grades, where=is_of_same_sort if same_sort else None)


def _lies_on_the_sheet(puzzle: Puzzle) -> bool:
    return not puzzle.outline & ~puzzle.mat.flat
