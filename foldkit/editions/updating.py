"""Which puzzle goes where in an edition. What its lock has stays, if it still fits, and the gaps are dealt.

A *section* is a chapter or a kind of day. It has a *slot* for each puzzle, and a *wish* for each level or number of
folds that it names. A *look* is a silhouette, which look-alikes share.
"""

import os
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from typing import Any, NamedTuple

from foldkit import arguments, limits
from foldkit.api.deal_options import Deal, DealOptions, FilterOptions, filter_of, load
from foldkit.api.generate import deal, fits
from foldkit.editions.edition import Edition, Entry, Lock, is_untitled, known, neighbours, read_edition, read_lock
from foldkit.editions.sources import BUILT_IN_SETS, is_id, published, source_files
from foldkit.errors import FileError, FoldkitError, SearchLimit, as_flags, warn
from foldkit.files.documents import Document, Field, Record
from foldkit.seeds import Dice
from foldkit.shape.geometry.polygons import silhouette
from foldkit.shape.search.grades import EASIEST, HARDEST
from foldkit.shape.sets.levels import custom_levels
from foldkit.shape.sets.puzzle import Claim, Puzzle
from foldkit.words import count

FILTERS = sorted(FilterOptions.__optional_keys__ - {"where"})
INPUTS = ("source", "exclude", "levels", "wording", "theme", "font")
_FILES = (*INPUTS, "output", "cover")
_FRESH_KEYS = sorted(DealOptions.__optional_keys__ - {"count"})
_DAY_KEYS = sorted(["source", "exclude", "distinct", "limit", *FILTERS, *_FRESH_KEYS])
_CHAPTER_KEYS = ("title", "text", "count", "ramp", *_DAY_KEYS)
_FLAGS = ("symmetric", "notched", "distinct", "ramp")
# Tried in turn: how far a redealt puzzle's grade may be from the old one's, and whether it must be of its manner.
_REDEALS = ((0.2, True), (0.5, True), (0.5, False), (1, False), (HARDEST, False))

Slots = list[Puzzle | None]


def options_in(item: Mapping[str, Field], keys: Collection[str], flags: Collection[str] = ()) -> Any:
    """Those of these keys that the item has, as a function's arguments. Files are named from the edition's folder."""

    def value(key: str, field: Field) -> object:
        if key in flags or key in _FLAGS:
            return field.flag()
        if isinstance(field.value, list) and key not in ("output", "cover", "seed"):
            return [value(key, each) for each in field.items(limits.PUZZLES, least=0)]
        if key not in _FILES:
            return field.text(limits.NOTE_LENGTH, keep_lines=True, what=f"the {key}")
        name, path = field.word(), field.file()
        is_built_in = key == "theme" and name.replace("-", "").isalpha()
        is_built_in |= key in ("source", "exclude") and (is_id(name) or name.lower() in BUILT_IN_SETS)
        if is_built_in and not os.path.isfile(path):
            return name
        return os.path.join(os.curdir, path) if path == "-" else path

    return {key: value(key, field) for key, field in item.items() if key in keys}


@contextmanager
def laid_at(record: Record, shared: Mapping[str, Field] = {}) -> Iterator[None]:
    """Give an error the line of the file or the key that it names first, or else of the whole item."""
    try:
        with as_flags(False):
            yield
    except FoldkitError as error:
        if isinstance(error, FileError) and error.file == record.field.document.name:
            raise
        fields, cause = {**shared, **record}, str(error)
        files = [field for key, field in fields.items() if key in _FILES]
        files = [field for field in files if any(str(name) in cause for name in arguments.several(field.value))]
        keys = [fields[word] for word in re.findall(r"\w+", cause) if word in fields]
        located = [*files, *keys, record.field][0].error(cause)
        located.status = error.status
        raise located from None


class _Wish(NamedTuple):
    size: int
    take: Callable[[Puzzle], Puzzle | None]  # the puzzle as this wish would have it, if it fits
    options: Mapping[str, Any] = {}  # of `generate`


class _Section:
    def __init__(self, edition: Edition, item: Field, places: list[str]) -> None:
        self.places, self.is_chapter = places, edition.by == "chapter"
        self.record = known(item, _CHAPTER_KEYS if self.is_chapter else _DAY_KEYS)
        self.asked = asked = options_in(self.record, {"count", "ramp", *_DAY_KEYS})
        self.ramp = asked.pop("ramp", self.is_chapter and "source" not in asked)
        self.pool: dict[str, Puzzle] = {}  # a source's puzzles that pass the filters
        self.is_whole = False  # whether it takes all of those
        self.slots: Slots = []
        with laid_at(self.record):
            self.limit = arguments.search_limit(asked.get("limit", limits.SEARCH_SHAPES))
            self.filter = filter_of(**{key: asked[key] for key in FILTERS if key in asked})
            self.excluded = published(arguments.several(asked.pop("exclude", None)))
            self.wishes = [self._source_wish()] if "source" in asked else self._fresh_wishes(edition.seed)
        self.grades = self.filter.difficulty or (EASIEST, HARDEST)
        self.size = sum(wish.size for wish in self.wishes)
        if self.size > limits.BOOK_PUZZLES:
            raise item.error(f"this has {self.size:,} puzzles; the limit is {limits.BOOK_PUZZLES:,}. Ask for fewer.")

    def _fresh_wishes(self, seed: str) -> list[_Wish]:
        """Days are shared out among the wishes."""
        options = {"seed": seed} | self.asked
        checked = Deal.of(**{key: options[key] for key in ("count", *_FRESH_KEYS) if key in options})
        parts, key, self.levels = checked.parts(), "folds" if checked.folds else "level", checked.levels

        def wish(number: int, spec: str | None) -> _Wish:
            its_options = options | ({key: spec.partition(":")[0]} if spec else {})
            size = parts[number].count if self.is_chapter else len(self.places[number :: len(parts)])
            fit, level = fits(its_options), parts[number].level_name if spec else None
            return _Wish(size, lambda each: replace(each, level=level, name=None) if fit(each) else None, its_options)

        return [wish(*each) for each in enumerate(checked.folds or checked.level)] or [wish(0, None)]

    def _source_wish(self) -> _Wish:
        if key := next((key for key in _FRESH_KEYS if key in self.asked), None):
            raise FoldkitError(f"{key} is for fresh puzzles. Leave out either it or the source.")
        batch = load(self.asked["source"], limit=self.limit)
        self.pool, self.levels = {each.id: each for each in batch if self.filter.allows(each)}, batch.levels
        if not self.pool:
            raise FoldkitError("no puzzle of the source passes the filters. foldkit grade shows what there is.")
        size = arguments.optional_whole("count", self.asked.get("count")) if self.is_chapter else len(self.places)
        self.is_whole = size is None or size == len(batch) == 1
        return _Wish(size or len(self.pool), lambda puzzle: self.pool.get(puzzle.id))

    def fitting(self, puzzle: Puzzle | None) -> list[tuple[int, Puzzle]]:
        """The number of each wish that the puzzle fits, and the puzzle as that would have it."""
        return [(number, taken) for number, wish in enumerate(self.wishes) if (taken := puzzle and wish.take(puzzle))]

    def keep(self, old: Slots, used: set[str]) -> None:
        """Put what still fits in its old slot, add it to what is `used`, and count what each wish still lacks."""
        self.lacking, excluded = [wish.size for wish in self.wishes], {claim.paper.id for claim in self.excluded}
        for puzzle in self._ordered([*self.pool.values()]) if self.is_whole else old:
            is_free = self.is_whole or (puzzle and puzzle.id not in used and puzzle.id not in excluded)
            self.slots.append(None)
            for number, kept in self.fitting(puzzle) if is_free else ():
                if self.lacking[number] or not self.is_chapter:
                    self.lacking[number] -= 1
                    self.slots[-1] = kept
                    used.add(kept.id)
                    break
        while len(self.slots) > self.size:  # a lower count: gaps go first, from the end
            self.slots.pop(max(index for index, kept in enumerate(self.slots) if kept is None))
        self.slots += [None] * (self.size - len(self.slots))

    def fill(self, used: Sequence[Claim], opening: bool) -> list[Puzzle]:
        """Deal a puzzle into each gap, and return those."""
        drawn: list[Puzzle] = []
        for wish, lacking in zip(self.wishes, self.lacking, strict=True):
            if (number := min(lacking, self.slots.count(None) - len(drawn))) > 0:
                drawn += self._draw(wish, number, [*used, *drawn], opening and self.ramp and not drawn)
        if self.pool or len(self.wishes) > 1 or not self.ramp:  # or else it is dealt in order, with its opening
            drawn = self._ordered(drawn)
        waiting = iter(drawn)
        self.slots = [puzzle or next(waiting) for puzzle in self.slots]
        return drawn

    def _ordered(self, puzzles: list[Puzzle]) -> list[Puzzle]:
        """With no ramp, a source keeps its order, and fresh puzzles are shuffled."""
        if self.ramp:
            return sorted(puzzles, key=lambda puzzle: puzzle.difficulty)
        return puzzles if self.pool else sorted(puzzles, key=lambda puzzle: Dice(puzzle.id, "days").roll())

    def _draw(self, wish: _Wish, number: int, used: Sequence[Claim], opening: bool, **narrower: Any) -> list[Puzzle]:
        """So many that are not used, and whose looks are the least used."""
        used = [*used, *self.excluded]
        if not self.pool:
            return list(deal({**wish.options, "count": number, **narrower}, used, opening))
        taken, filter = {each.paper.id for each in used}, filter_of(**narrower)
        left = [puzzle for puzzle in self.pool.values() if puzzle.id not in taken and filter.allows_routes(puzzle)]
        uses = dict(zip((puzzle.id for puzzle in left), _uses([*used, *left])[len(used) :], strict=True))
        left = [puzzle for puzzle in left if not (uses[puzzle.id] and self.asked.get("distinct"))]
        if len(left) < number:
            raise FoldkitError(f"the source has {count(len(left), 'unused puzzle')}, not {number:,}. Add some.")
        chosen = set(sorted((puzzle.id for puzzle in left), key=uses.__getitem__)[:number])
        return [puzzle for puzzle in left if puzzle.id in chosen]

    def another(self, old: Puzzle, used: Sequence[Claim]) -> Puzzle:
        """One of the same grade, or as near as there is, and if possible with a new look."""
        if self.is_whole:
            raise FoldkitError(f"{old.id} is there because the source has it. To swap it, change the source.")
        wish, seen = self.wishes[self.fitting(old)[0][0]], set(map(_look, used))
        low, high = max(self.grades[0], EASIEST), min(self.grades[1], HARDEST)
        found: list[Puzzle] = []
        for gap, is_strict in _REDEALS:
            grades = round(max(low, old.difficulty - gap), 1), round(min(high, old.difficulty + gap), 1)
            alike = (lambda puzzle: _manner(puzzle) == _manner(old)) if is_strict else None
            try:
                found += self._draw(wish, 1, used, False, difficulty=grades, where=alike)
            except FoldkitError as error:
                if isinstance(error, SearchLimit) or (gap == HARDEST and not found):
                    raise
            if found and (_look(found[-1]) not in seen or not is_strict):
                break
        new = min(found, key=lambda puzzle: _look(puzzle) in seen)
        if abs(new.difficulty - old.difficulty) > 1:
            warn(f"no puzzle near grade {old.difficulty} is left, so {old.id} gave way to one of {new.difficulty}.")
        return new


def settle(edition: Edition, old: Lock, redeal: Collection[int] = ()) -> Lock:
    """The lock that the edition calls for now. `redeal` counts the old one's entries from 0."""
    sections = [_Section(edition, item, places) for item, places in edition.sections.items()]
    sections = [each for each in sections if each.places]  # a weekday that never comes is only checked
    with laid_at(edition.top):
        excluded = published(arguments.several(options_in(edition.top, ["exclude"]).get("exclude")))
    # Sources have no choice, and easy puzzles have few looks, so those go first.
    in_turn = sorted(sections, key=lambda section: (not section.is_whole, not section.pool, section.grades[1]))
    earlier, barred = _earlier(sections, old, edition.lock_file), {claim.paper.id for claim in excluded}
    for section in in_turn:
        section.keep(earlier[section], barred)

    unwanted = {old.entries[index].claim.paper.id: old.entries[index].claim for index in sorted(redeal)}
    used = [*excluded, *old.retired, *(each for section in sections for each in section.slots if each)]
    used += _later_volumes(edition) if old.entries else []
    new: dict[str, _Section] = {}
    for section in in_turn:
        with laid_at(section.record):
            for index, puzzle in enumerate(section.slots):
                if puzzle and puzzle.id in unwanted:
                    section.slots[index] = swapped = section.another(puzzle, used)
                    used.append(swapped)
            drawn = section.fill([*used, *unwanted.values()], opening=section is sections[0] and not any(section.slots))
        used += drawn
        new |= {puzzle.id: section for puzzle in drawn}

    if edition.by == "chapter":
        entries = [Entry(each.places[0], puzzle) for each in sections for puzzle in each.slots if puzzle]
        groups = [[each] for each in sections]
    else:
        days = (day for each in sections for day in zip(each.places, each.slots, strict=True))
        entries, groups = sorted(Entry(date, puzzle) for date, puzzle in days if puzzle), [sections]
    for group in groups:
        _spread(entries, {n: new[id] for n, (_, claim) in enumerate(entries) if new.get(id := str(claim.id)) in group})
    _note_look_alikes([claim for _, claim in entries], excluded, {claim.paper.id for _, claim in old.entries})
    levels = custom_levels(level for section in sections for level in section.levels)
    return Lock(edition.by, entries, levels, [*old.retired, *unwanted.values()], old.extra)


def _later_volumes(edition: Edition) -> Iterator[Claim]:
    """The puzzles of the editions beside it that exclude it. If it took one, they would have to give that up."""
    for lock, files in neighbours(edition).items():
        for file in files:
            with suppress(FileError):  # its own build says what is wrong with it
                other = read_edition(Document(file), file)
                names = arguments.several(options_in(other.top, ["exclude"]).get("exclude"))
                if os.path.realpath(edition.lock_file) in map(os.path.realpath, source_files(names)):
                    yield from (claim for _, claim in read_lock(Document(lock)).entries)


def _earlier(sections: list[_Section], lock: Lock, file: str) -> dict[_Section, Slots]:
    """What the lock has for each section, proved. Each old chapter goes to the one that it fits best."""
    limit = max(limits.SEARCH_SHAPES, *(section.limit for section in sections))
    proved = {each.id: each for batch in lock.by_mat().batches(file) for each in load(batch, limit=limit)}
    by_place: dict[str, Slots] = defaultdict(list)
    for place, claim in lock.entries:
        by_place[place].append(proved[claim.paper.id])
    if not sections[0].is_chapter:
        return {section: [by_place.get(date, [None])[0] for date in section.places] for section in sections}
    earlier: dict[_Section, Slots] = {section: [] for section in sections}
    for section in sections:
        if not is_untitled(title := section.places[0]) and all(map(section.fitting, by_place.get(title, []))):
            earlier[section] = by_place.pop(title, [])

    def match(section: _Section, place: str) -> tuple[bool, bool, int, int]:
        """A title counts for less than an exact fit, as the chapters may have been renumbered."""
        old, is_namesake = by_place[place], place == section.places[0] and not is_untitled(place)
        fitting = sum(bool(section.fitting(each)) for each in old)
        return fitting == len(old) == section.size, is_namesake, fitting, -abs(section.size - len(old))

    matches = {(each, place): match(each, place) for each in sections if not earlier[each] for place in by_place}
    for section, place in sorted(matches, key=matches.__getitem__, reverse=True):
        if matches[section, place][2] and not earlier[section]:
            earlier[section] = by_place.pop(place, [])
    return earlier


def _spread(entries: list[Entry], new: Mapping[int, _Section]) -> None:
    """Reorder the entries at these indexes, each within its section, so that look-alikes are far apart.

    Each look's puzzles fall due at even steps. Looks start in the order that they had, but one just seen waits.
    """
    families: dict[object, list[int]] = defaultdict(list)
    for index in new:
        families[_look(entries[index].claim)].append(index)
    start, wait = min(new, default=0), len(families)
    near = range(max(0, start - wait), max(new, default=0))
    seen = {_look(entries[index].claim): index for index in near if index not in new}
    turns = {look: max(turn, seen.get(look, -wait) + wait - start) for turn, look in enumerate(families)}
    due: dict[int, float] = {}
    for turn, look in enumerate(sorted(turns, key=turns.__getitem__)):
        due |= {index: (n + turn / len(turns)) / len(families[look]) for n, index in enumerate(families[look])}
    for section in set(new.values()):
        gaps = [index for index in new if new[index] is section]
        for index, claim in zip(gaps, [entries[each].claim for each in sorted(gaps, key=due.__getitem__)], strict=True):
            entries[index] = entries[index]._replace(claim=claim)


def _note_look_alikes(claims: list[Claim], excluded: list[Claim], old_ids: set[str]) -> None:
    """Only of puzzles that are new, so that it is said once."""
    before = [*excluded, *(claim for claim in claims if claim.id in old_ids)]
    uses = _uses([*before, *(claim for claim in claims if claim.id not in old_ids)])
    if alike := sum(map(bool, uses[len(before) :])):
        warn(f"{alike:,} of the new puzzles look like others. A wider difficulty or a larger sheet has more.")


def _uses(claims: list[Claim]) -> list[int]:
    """For each, how many of those before it have its look."""
    seen, uses = Counter[object](), []
    for look in map(_look, claims):
        uses.append(seen[look])
        seen[look] += 1
    return uses


def _look(claim: Claim) -> object:
    return silhouette(claim.mat, claim.outline)


def _manner(puzzle: Puzzle) -> tuple[str, bool]:
    """Its technique, and whether it lies on the sheet."""
    return puzzle.technique, not puzzle.outline & ~puzzle.mat.flat
