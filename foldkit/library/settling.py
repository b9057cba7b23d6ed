"""Which puzzle goes where in an edition. What its lock has stays, if it still fits, and the gaps are dealt."""

import os
import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

from foldkit import arguments, limits
from foldkit.errors import FileError, FoldkitError, SearchLimit, as_flags, warn
from foldkit.files.documents import Field, Record
from foldkit.library.dealing import Deal, DealOptions, FilterOptions, filter_of, load
from foldkit.library.generating import deal, fits
from foldkit.seeds import Dice
from foldkit.shape.geometry.polygons import silhouette
from foldkit.shape.search.grades import EASIEST, HARDEST
from foldkit.shape.sets.editions import Edition, Entry, Lock, known, only
from foldkit.shape.sets.levels import Level, custom_levels
from foldkit.shape.sets.puzzle import Claim, Puzzle
from foldkit.shape.sets.sources import BUILT_IN_SETS, is_id, published
from foldkit.words import count

_FILTERS = FilterOptions.__optional_keys__ - {"where"}
_DAY_KEYS = sorted({"source", "exclude", "distinct", "limit", *_FILTERS, *DealOptions.__optional_keys__} - {"count"})
_CHAPTER_KEYS = ("title", "text", "count", "ramp", *_DAY_KEYS)
_FLAGS = ("symmetric", "notched", "distinct", "ramp")
_FILES = ("source", "exclude", "levels", "wording", "theme", "font", "output", "cover")
# Tried in turn: how far a redealt puzzle's grade may be from the old one's, and whether it must be of its manner.
_REDEALS = ((0.2, True), (0.5, True), (0.5, False), (1, False), (HARDEST, False))

Slots = list[Puzzle | None]


def options_in(record: Record, folder: str, flags: Collection[str] = ()) -> dict[str, Any]:
    """An edition's keys as a function's arguments. Files are named from its folder."""

    def value(key: str, field: Field) -> object:
        if isinstance(field.value, list):
            return [value(key, item) for item in field.items(limits.PUZZLES, least=0)]
        if key in flags:
            return field.flag()
        if key not in _FILES:
            return field.text(limits.NOTE_LENGTH, keep_lines=True, what=f"the {key}")
        name, path = field.word(), os.path.join(folder, field.word())
        is_built_in = key == "theme" and name.replace("-", "").isalpha()
        is_built_in |= key in ("source", "exclude") and (is_id(name) or name.lower() in BUILT_IN_SETS)
        if is_built_in and not os.path.isfile(path):
            return name
        return os.path.join(os.curdir, path) if path == "-" else path

    return {key: value(key, field) for key, field in record.items()}


@contextmanager
def laid_at(record: Record, *others: Record) -> Iterator[None]:
    """Give an error the line of the key that it names first, or else of the whole item."""
    try:
        with as_flags(False):
            yield
    except FoldkitError as error:
        if isinstance(error, FileError) and error.file == record.field.document.name:
            raise
        fields = {key: field for each in (*others, record) for key, field in each.items()}
        named = (key for key, field in fields.items() if key in _FILES and str(field.value) in str(error))
        words = (word for word in re.findall(r"\w+", str(error)) if word in fields)
        key = next(named, None) or next(words, None)
        located = (fields[key] if key else record.field).error(str(error))
        located.status = error.status
        raise located from None


class _Section:
    """A chapter, or a kind of day: what it asks for, and its slots."""

    def __init__(self, edition: Edition, item: Field, places: list[str]) -> None:
        self.places, self.is_chapter = places, bool(edition.chapters)
        self.record = known(item, _CHAPTER_KEYS if self.is_chapter else _DAY_KEYS)
        asked = options_in(self.record, os.path.dirname(edition.file), _FLAGS)
        stem = os.path.splitext(os.path.basename(edition.file))[0]
        self.ramp, self.source = asked.pop("ramp", True), asked.pop("source", None)
        self.options: dict[str, Any] = {"seed": edition.text("seed") or stem} | asked
        for key in ("title", "text", "exclude"):
            self.options.pop(key, None)
        self.slots: Slots = []
        with laid_at(self.record):
            self.grades = filter_of(difficulty=asked.get("difficulty")).difficulty or (EASIEST, HARDEST)
            self.excluded = published(arguments.several(asked.get("exclude")))
            if self.source is None:
                self._ask_for_fresh()
            else:
                self._ask_of_source(asked)

    def _ask_for_fresh(self) -> None:
        """Each level or number of folds is a wish of its own."""
        checked = Deal.of(**{key: self.options[key] for key in DealOptions.__optional_keys__ & self.options.keys()})
        parts, key = checked.parts(), "folds" if checked.folds else "level"
        specs = [{key: spec.partition(":")[0]} for spec in checked.folds or checked.level] or [{}]
        self.wishes = [self.options | spec | {"count": part.count} for spec, part in zip(specs, parts, strict=True)]
        if not self.is_chapter:
            for number, wish in enumerate(self.wishes):
                wish["count"] = len(self.places[number :: len(parts)])
        if (size := sum(wish["count"] for wish in self.wishes)) > limits.BOOK_PUZZLES:
            raise FoldkitError(f"count asks for {size:,} puzzles; the limit is {limits.BOOK_PUZZLES:,}. Ask for fewer.")
        self.levels: tuple[Level, ...] = checked.levels
        self._fits = [fits(wish) for wish in self.wishes]
        self._level_names = [part.level_name if spec else None for spec, part in zip(specs, parts, strict=True)]
        self.pool: dict[str, Puzzle] | None = None
        self.is_whole = False

    def _ask_of_source(self, asked: dict[str, Any]) -> None:
        for key in DealOptions.__optional_keys__ - {"count"} & asked.keys():
            raise FoldkitError(f"{key} is for fresh puzzles. Leave out either it or the source.")
        batch = load(self.source, limit=asked.get("limit", limits.SEARCH_SHAPES))
        filter = filter_of(**{key: asked[key] for key in _FILTERS & asked.keys()})
        passed = (each for each in batch if filter.allows_silhouette(batch.mat, each.outline))
        self.pool = {puzzle.id: puzzle for puzzle in passed if filter.allows_routes(puzzle)}
        if not self.pool:
            raise FoldkitError("no puzzle of the source passes the filters. foldkit grade shows what there is.")
        size = arguments.optional_whole("count", asked.get("count")) if self.is_chapter else len(self.places)
        self.is_whole = size is None or size == len(batch) == 1
        self.wishes, self.levels = [{"count": size or len(self.pool)}], batch.levels
        self.ramp = asked.get("ramp", "ramp" in self.record and self.ramp)

    def fitted(self, puzzle: Puzzle) -> Iterator[tuple[int, Puzzle]]:
        """Each wish that the puzzle fits, and the puzzle as that would have it."""
        if self.pool is None:
            for number, its_fit in enumerate(self._fits):
                if its_fit(puzzle):
                    yield number, replace(puzzle, level=self._level_names[number], name=None)
        elif puzzle.id in self.pool:
            yield 0, self.pool[puzzle.id]

    def keep(self, old: Slots, barred: set[str]) -> None:
        """Fill the slots with what still fits, each in its old place, and count what each wish still lacks."""
        self.lacking = [wish["count"] for wish in self.wishes]
        size = sum(self.lacking)
        if self.pool and self.is_whole:
            self.slots, self.lacking = [*(_ramped([*self.pool.values()]) if self.ramp else self.pool.values())], [0]
            return
        barred = barred | {claim.paper.id for claim in self.excluded}
        for puzzle in old:
            choices = self.fitted(puzzle) if puzzle and puzzle.id not in barred else ()
            number, kept = next(((n, each) for n, each in choices if self.lacking[n] or not self.is_chapter), (0, None))
            self.lacking[number] -= kept is not None
            self.slots.append(kept)
        while len(self.slots) > size:  # a lower count: gaps go first, from the end
            self.slots.pop(max(index for index, kept in enumerate(self.slots) if kept is None))
        self.slots += [None] * (size - len(self.slots))

    def draw(
        self, wish: int, number: int, used: Sequence[Claim], opening: bool = False, **narrower: Any
    ) -> list[Puzzle]:
        used = [*used, *self.excluded]
        if self.pool is None:
            return list(deal(self.wishes[wish] | {"count": number} | narrower, used, opening))
        taken, seen, filter = {each.paper.id for each in used}, Counter(map(_look, used)), filter_of(**narrower)
        left = [puzzle for puzzle in self.pool.values() if puzzle.id not in taken and filter.allows_routes(puzzle)]
        if len(left) < number:
            raise FoldkitError(f"the source has {count(len(left), 'unused puzzle')}, not {number:,}. Add some.")
        chosen = {puzzle.id for puzzle in sorted(left, key=lambda puzzle: seen[_look(puzzle)])[:number]}
        drawn = [puzzle for puzzle in left if puzzle.id in chosen]
        return _ramped(drawn) if self.ramp else drawn

    def fresh(self, used: Sequence[Claim], opening: bool) -> list[Puzzle]:
        """A puzzle for each gap."""
        drawn: list[Puzzle] = []
        for wish, lacking in enumerate(self.lacking):
            if (number := min(lacking, self.slots.count(None) - len(drawn))) > 0:
                drawn += self.draw(wish, number, [*used, *drawn], opening and not drawn)
        return _ramped(drawn) if self.ramp and len(self.wishes) > 1 else drawn

    def another(self, old: Puzzle, used: Sequence[Claim]) -> Puzzle:
        """One of the same grade, or as near as there is, and if possible with a new look."""
        if self.is_whole:
            raise FoldkitError(f"{old.id} is there because the source has it. To swap it, change the source.")
        wish, seen = next(self.fitted(old))[0], set(map(_look, used))
        low, high = max(self.grades[0], EASIEST), min(self.grades[1], HARDEST)
        found: list[Puzzle] = []
        for gap, is_strict in _REDEALS:
            grades = round(max(low, old.difficulty - gap), 1), round(min(high, old.difficulty + gap), 1)
            alike = (lambda puzzle: _manner(puzzle) == _manner(old)) if is_strict else None
            try:
                found += self.draw(wish, 1, used, difficulty=grades, where=alike)
            except FoldkitError as error:
                if isinstance(error, SearchLimit) or (gap == HARDEST and not found):
                    raise
            if found and (_look(found[-1]) not in seen or not is_strict):
                break
        return min(found, key=lambda puzzle: _look(puzzle) in seen)


def settle(edition: Edition, old: Lock, redeal: Collection[int] = ()) -> Lock:
    """The lock that the edition calls for now. `redeal` counts the old one's entries from 0."""
    places: dict[Field, list[str]] = defaultdict(list)
    for place, item in (*edition.chapters.items(), *edition.days.items()):
        places[item].append(place)
    sections = [_Section(edition, item, its_places) for item, its_places in places.items()]
    with laid_at(edition.top):
        given = options_in(only(edition.top, "exclude"), os.path.dirname(edition.file))
        excluded = published(arguments.several(given.get("exclude")))
    proved = _proved(old, edition.lock_file)
    earlier = _earlier(sections, [(place, proved[claim.paper.id]) for place, claim in old.entries])
    # Sources have no choice, and easy puzzles have few looks, so those go first.
    in_turn = sorted(sections, key=lambda section: (not section.is_whole, section.pool is None, section.grades[1]))
    barred = {claim.paper.id for claim in excluded}
    for section in in_turn:
        section.keep(earlier[section], barred)
        barred |= {puzzle.id for puzzle in section.slots if puzzle}

    used: list[Claim] = [*excluded, *old.retired, *(each for section in sections for each in section.slots if each)]
    unwanted = {old.entries[index].claim.paper.id: old.entries[index].claim for index in redeal}
    fresh: dict[_Section, list[Puzzle]] = {}
    for section in in_turn:
        with laid_at(section.record):
            for index, puzzle in enumerate(section.slots):
                if puzzle and puzzle.id in unwanted:
                    section.slots[index] = swapped = section.another(puzzle, used)
                    used.append(swapped)
            opening = section.is_chapter and section is sections[0] and not any(section.slots)
            fresh[section] = section.fresh([*used, *unwanted.values()], opening)
            used += fresh[section]
    entries = _in_chapters(sections, fresh) if edition.chapters else _by_date(sections, fresh)
    _note_look_alikes(entries, excluded, old)
    levels = custom_levels(level for section in sections for level in section.levels)
    return Lock(
        "chapter" if edition.chapters else "date", entries, levels, [*old.retired, *unwanted.values()], old.extra
    )


def _proved(lock: Lock, file: str) -> dict[str, Puzzle]:
    """Each mat's puzzles at once, so that they share a search."""
    return {puzzle.id: puzzle for batch in lock.by_mat().batches(file) for puzzle in load(batch)}


def _earlier(sections: list[_Section], entries: list[tuple[str, Puzzle]]) -> dict[_Section, Slots]:
    """What the lock has for each section. A chapter with a new title takes the old one that fits it best."""
    by_place: dict[str, Slots] = defaultdict(list)
    for place, puzzle in entries:
        by_place[place].append(puzzle)
    if not sections[0].is_chapter:
        return {section: [by_place.get(date, [None])[0] for date in section.places] for section in sections}
    earlier = {each: by_place.pop(each.places[0], []) for each in sections if not each.places[0].startswith("#")}
    pairs = []
    for section in (each for each in sections if not earlier.get(each)):
        earlier[section] = []
        for place, puzzles in by_place.items():
            fitting = sum(any(section.fitted(puzzle)) for puzzle in puzzles if puzzle)
            size = sum(wish["count"] for wish in section.wishes)
            pairs.append((-fitting, abs(size - len(puzzles)), section, place))
    for fitting, _, section, place in sorted(pairs, key=lambda pair: pair[:2]):
        if fitting and not earlier[section]:
            earlier[section] = by_place.pop(place, [])
    return earlier


def _look(claim: Claim) -> object:
    return silhouette(claim.mat, claim.outline)


def _manner(puzzle: Puzzle) -> tuple[str, bool]:
    """Its technique, and whether it lies on the sheet."""
    return puzzle.technique, not puzzle.outline & ~puzzle.mat.flat


def _ramped(puzzles: list[Puzzle]) -> list[Puzzle]:
    return sorted(puzzles, key=lambda puzzle: puzzle.difficulty)


def _in_chapters(sections: list[_Section], fresh: dict[_Section, list[Puzzle]]) -> list[Entry]:
    """Each gap takes the easiest new puzzle with no look-alike close before it, unless a pair has to start now."""
    entries: list[Entry] = []
    last: dict[object, int] = {}
    for section in sections:
        waiting = [(_look(puzzle), puzzle) for puzzle in fresh[section]]
        copies = Counter(look for look, _ in waiting)
        reach = len(copies) * 2 // 3
        for left, puzzle in zip(range(len(section.slots), 0, -1), section.slots, strict=True):
            if puzzle is None:
                too_near = {look: max(0, last.get(look, -reach) + reach - len(entries)) for look in copies}
                can_wait = {
                    look: (number - 1) * (reach + 2) < left - len(copies) // 4 for look, number in copies.items()
                }
                pair = min(waiting, key=lambda each: (too_near[each[0]], can_wait[each[0]] or copies[each[0]] == 1))
                waiting.remove(pair)
                copies[pair[0]] -= 1
                puzzle = pair[1]
            last[_look(puzzle)] = len(entries)
            entries.append(Entry(section.places[0], puzzle))
    return entries


def _by_date(sections: list[_Section], fresh: dict[_Section, list[Puzzle]]) -> list[Entry]:
    """New look-alikes are spread evenly over the gaps, and those of a kept puzzle come as late after it as may be."""
    days = {
        date: each for section in sections for date, each in zip(section.places, section.slots, strict=True) if each
    }
    last = {_look(days[date]): date for date in sorted(days)}
    families: dict[object, list[Puzzle]] = defaultdict(list)
    for puzzle in sorted((each for puzzles in fresh.values() for each in puzzles), key=_shuffled):
        families[_look(puzzle)].append(puzzle)
    sizes, turns, due = Counter(map(len, families.values())), Counter[int](), {}
    for look in sorted(families, key=lambda look: last.get(look, "")):
        size = len(families[look])
        for number, puzzle in enumerate(families[look]):
            due[puzzle.id] = (number + (turns[size] + 0.5) / sizes[size]) / size
        turns[size] += 1
    for section in sections:
        gaps = [date for date in section.places if date not in days]
        days |= zip(gaps, sorted(fresh[section], key=lambda puzzle: due[puzzle.id]), strict=True)
    return [Entry(date, days[date]) for date in sorted(days)]


def _shuffled(puzzle: Puzzle) -> int:
    return Dice(puzzle.id, "days").roll()


def _note_look_alikes(entries: list[Entry], excluded: list[Claim], old: Lock) -> None:
    """Only of puzzles that are new, so that it is said once."""
    seen, kept, alike = set(map(_look, excluded)), {claim.paper.id for _, claim in old.entries}, 0
    for _, claim in sorted(entries, key=lambda entry: entry.claim.id not in kept):
        alike += _look(claim) in seen and claim.id not in kept
        seen.add(_look(claim))
    if alike:
        warn(f"{alike:,} of the new puzzles look like others. A wider difficulty or a larger sheet has more.")
