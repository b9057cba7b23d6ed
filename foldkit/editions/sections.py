"""What an edition asks for: its chapters or kinds of day, with their options checked and their sources opened."""

import hashlib
import json
from dataclasses import dataclass, replace
from typing import Any

from foldkit import limits
from foldkit.editions.edition import Edition, strict_record
from foldkit.editions.sources import BUILT_IN_SETS, join, open_source
from foldkit.editions.volumes import Exclusion, read_exclusions
from foldkit.errors import FoldkitError, blaming
from foldkit.files.documents import Field
from foldkit.options.build import SectionOptions
from foldkit.options.in_files import errors_at, values_in
from foldkit.options.puzzles import DEFAULT_LEVEL, DealOptions
from foldkit.shape.geometry.mat import Shape
from foldkit.shape.search.grades import EASIEST, HARDEST
from foldkit.shape.search.solver import Solver
from foldkit.shape.sets.batch import Batch
from foldkit.shape.sets.filters import Part
from foldkit.shape.sets.generator import Request
from foldkit.shape.sets.levels import find_level
from foldkit.shape.sets.proving import prove
from foldkit.shape.sets.puzzle import Claim, Puzzle

CHAPTER_KEYS = ["title", "text", *SectionOptions.edition_keys()]
DAY_KEYS = [key for key in SectionOptions.edition_keys() if key not in ("count", "ramp")]


@dataclass(frozen=True, eq=False)
class Quota:
    """So many of a section's puzzles. `part` has their level or folds, and is None if they come from a source."""

    section: "Section"
    size: int
    part: Part | None

    def take(self, puzzle: Puzzle) -> Puzzle | None:
        """Return the puzzle with the name and the level that it has here, or None if it does not fit."""
        if self.part is None:
            return self.section.source.get(puzzle.id)
        if puzzle.mat != self.section.mat or puzzle.area < self.part.min_area:
            return None
        if self.part.folds not in (0, puzzle.min_folds) or not self.section.filter.allows(puzzle):
            return None
        if puzzle.level == self.part.level_name and puzzle.name is None:
            return puzzle
        return replace(puzzle, level=self.part.level_name, name=None)


class Section:
    """A chapter, or the days that one rule of a calendar covers.

    `source` has the puzzles of its source that pass its filters, by id, and is empty if it deals fresh ones.
    `takes_all` says that it uses the whole source, and `is_one_puzzle` that the source is a single puzzle.
    `exclusions` are the edition's and its own.
    """

    def __init__(self, edition: Edition, item: Field, shared_exclusions: list[Exclusion]) -> None:
        self.places = edition.sections[item]
        self.is_chapter = edition.by == "chapter"
        self.record = strict_record(item, CHAPTER_KEYS if self.is_chapter else DAY_KEYS)
        self.own_exclusions = read_exclusions(self.record)
        self.exclusions = [*shared_exclusions, *self.own_exclusions]
        self.source: dict[str, Puzzle] = {}
        self.takes_all = False
        self.is_one_puzzle = False
        with errors_at(self.record):
            values = values_in(SectionOptions, self.record)
            self.options = SectionOptions(**values)
            self.filter = self.options.filter
            self.mat = self.options.chosen_mat()
            self.quotas = self._source_quotas() if "source" in values else self._fresh_quotas(values)
        self.seed = edition.seed if self.options.seed is None else self.options.seed
        self.ramp = values.get("ramp", self.is_chapter and not self.source)
        self.grades = self.filter.difficulty or (EASIEST, HARDEST)
        if self.size > limits.BOOK_PUZZLES:
            raise item.error(f"this has {self.size:,} puzzles; the limit is {limits.BOOK_PUZZLES:,}. Ask for fewer.")

    @property
    def size(self) -> int:
        return sum(quota.size for quota in self.quotas)

    def _fresh_quotas(self, values: dict[str, Any]) -> list[Quota]:
        """Return a quota for each level or number of folds. A rule's days are shared out evenly among them."""
        options = self.options
        self.levels = options.custom_levels
        if options.level or options.folds:
            parts = options.parts()
        else:
            size = options.count or find_level(DEFAULT_LEVEL, self.levels).shapes
            # The options cannot ask for any number of folds, which a part spells as 0. So start from one fold.
            (one_fold,) = SectionOptions(**values | {"folds": 1}).parts()
            parts = [replace(one_fold, count=size, folds=0)]
        quotas = []
        for index, part in enumerate(parts):
            its_days = self.places[index :: len(parts)]
            quotas.append(Quota(self, part.count if self.is_chapter else len(its_days), part))
        return quotas

    def _source_quotas(self) -> list[Quota]:
        for key in self.record:
            if key in DealOptions.declared and key != "count":
                raise FoldkitError(f"{key} is for fresh puzzles. Leave out either it or the source.", option=key)
        with blaming("source"):
            batches = list(map(open_source, self.options.source))
            batch = prove(batches[0] if len(batches) == 1 else join(batches), Solver(self.options.limit))
        self.levels = batch.levels
        own_names = _own_names(batches)
        for puzzle in filter(self.filter.allows, batch):
            # A puzzle may come twice. The author's own name for it then wins over a built-in set's, and over none.
            if puzzle.id not in self.source or puzzle.name == own_names.get(puzzle.outline, puzzle.name):
                self.source[puzzle.id] = _without_private_keys(puzzle)
        if not self.source:
            raise FoldkitError("no puzzle of the source passes the filters. foldkit grade shows what there is.")
        size = self.options.count if self.is_chapter else len(self.places)
        self.is_one_puzzle = len(batch) == 1 and size in (None, 1)
        self.takes_all = size is None or self.is_one_puzzle
        return [Quota(self, len(self.source) if size is None else size, None)]

    def excludes(self, puzzle_id: str) -> bool:
        return any(puzzle_id in exclusion.claims for exclusion in self.exclusions)

    def fitting_quotas(self, puzzle: Puzzle) -> list[Quota]:
        """Return the quotas that could have the puzzle. The one of its present level is first."""
        if self.excludes(puzzle.id) and not self.is_one_puzzle:
            return []
        quotas = [quota for quota in self.quotas if quota.take(puzzle)]
        return sorted(quotas, key=lambda quota: quota.part is not None and quota.part.level_name != puzzle.level)

    def take(self, puzzle: Puzzle) -> Puzzle | None:
        """Return the puzzle as this section would have it, or None if it does not fit."""
        quotas = self.fitting_quotas(puzzle)
        return quotas[0].take(puzzle) if quotas else None

    def request(self, part: Part) -> Request:
        """Return what to ask the dealer for, to get these fresh puzzles."""
        return Request(
            self.mat,
            [part],
            self.seed,
            limit=self.options.limit,
            filter=self.filter,
            distinct=self.options.distinct,
        )

    def rules_as_json(self) -> list[object]:
        """Return all that decides which puzzles fit here. Locks store a digest of this list, so keep its form.

        The seed and the ramp are left out on purpose. They only steer a deal, so changing them moves no locked puzzle.
        """
        quotas = []
        for quota in self.quotas:
            asked_for = quota.part.to_json() if quota.part else list(self.source)
            quotas.append([quota.size, asked_for])
        excluded = [exclusion.name or list(exclusion.claims) for exclusion in self.exclusions]
        filters = [self.filter.to_json(), self.filter.max_routes, self.options.distinct]
        return [self.places, self.mat.sheet, self.mat.size, quotas, filters, excluded]


def _own_names(batches: list[Batch[Claim]]) -> dict[Shape, str]:
    """Return the names that the author's own files give to outlines."""
    names: dict[Shape, str] = {}
    for batch in batches:
        if batch.origin.lower() not in BUILT_IN_SETS:
            names |= {claim.outline: claim.name for claim in batch.puzzles if claim.name}
    return names


def _without_private_keys(puzzle: Puzzle) -> Puzzle:
    """Return the puzzle without its `note` and its `x-` keys, which are for the author and not for readers."""
    if puzzle.note is None and not puzzle.extra:
        return puzzle
    return replace(puzzle, note=None, extra={})


def read_sections(edition: Edition, shared_exclusions: list[Exclusion]) -> list[Section]:
    """Return the sections that have a place. The rule for a weekday that never comes is only checked."""
    sections = [Section(edition, item, shared_exclusions) for item in edition.sections]
    return [section for section in sections if section.places]


def digest_of_rules(sections: list[Section]) -> str:
    """Return a short text that is the same whenever an edition asks for the same puzzles in the same places."""
    if not sections[0].is_chapter:  # The order in which a calendar lists its weekdays means nothing.
        sections = sorted(sections, key=lambda section: section.places[0])
    text = json.dumps([section.rules_as_json() for section in sections], sort_keys=True)
    return hashlib.sha256(text.encode()).hexdigest()[:12]


def in_dealing_order(sections: list[Section]) -> list[Section]:
    """Return the sections with the least choice first: sources, and then easy puzzles, which have few silhouettes."""
    return sorted(sections, key=lambda section: (not section.takes_all, not section.source, section.grades[1]))
