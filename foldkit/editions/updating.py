"""Updating a lock: which puzzle goes where, now that the edition says what it does.

`update_lock` is the one rule behind both `build` and `build --check`. It takes these steps, and writes nothing.

1. Set a calendar's past aside, since it stays as it is (`past.py`).
2. Start from the puzzles that the edition had when it last had these rules (`history.py`), or else from the lock's.
3. Keep each of those that still fits (`keeping.py`): on its day, or in any chapter (`matching.py`).
4. Swap the puzzles that --redeal names (`filling.py` has this step and the next two).
5. Fill the gaps with spares.
6. Deal new puzzles into the gaps that are left (`dealing.py`), and put those in order (`ordering.py`).
7. Keep every puzzle that now has no place as a spare.
"""

from collections import Counter
from collections.abc import Collection, Iterable
from dataclasses import replace
from functools import cached_property

from foldkit import limits
from foldkit.editions import history
from foldkit.editions.dates import today
from foldkit.editions.dealing import Dealer, silhouette_of
from foldkit.editions.edition import Edition
from foldkit.editions.filling import Filling, Placed, in_readers_order
from foldkit.editions.keeping import Keeper
from foldkit.editions.lock import Entry, Lock, stored_form
from foldkit.editions.matching import Layout
from foldkit.editions.past import read_past
from foldkit.editions.redeal import Redeal, naming
from foldkit.editions.sections import digest_of_rules, read_sections
from foldkit.editions.volumes import later_volumes, read_exclusions
from foldkit.errors import CheckFailed, FileError, FoldkitError, warn
from foldkit.files.reading import file_name
from foldkit.shape.search.solver import Solver
from foldkit.shape.sets.batch import levels_used
from foldkit.shape.sets.levels import Level, custom_levels
from foldkit.shape.sets.proving import examine, prove
from foldkit.shape.sets.puzzle import Claim, Puzzle
from foldkit.words import count, quoted


def update_lock(edition: Edition, old: Lock, redeal: Redeal, built_dates: Collection[str] = ()) -> Lock:
    """Return the lock that the edition calls for now, with every puzzle proved.

    `built_dates` are days that are known to have been built, whatever the lock says.
    """
    update = _Update(edition, old, redeal, built_dates)
    update.refuse_lost_lines()
    update.refuse_repeats()
    layout = Keeper(update.sections, old, update.past, update.find).layout(update.rules)
    if redeal.claims or any(None in slots for slots in layout.values()):
        entries = update.filled(layout)
    else:
        entries = [Entry(each.place, each.puzzle) for each in in_readers_order(layout, update.past)]
    return update.new_lock(entries)


class _Update:
    """All that one update starts from."""

    def __init__(self, edition: Edition, old: Lock, redeal: Redeal, built_dates: Collection[str]) -> None:
        self.edition = edition
        self.old = old
        self.redeal = redeal
        self.shared_exclusions = read_exclusions(edition.top)
        self.sections = read_sections(edition, self.shared_exclusions)
        self.rules = digest_of_rules(self.sections)
        self.limit = max(limits.SEARCH_SHAPES, *(section.options.limit for section in self.sections))
        self.locked = self._proved_entries()
        self.past = read_past(edition, self.sections, old, self.locked, built_dates, redeal.dates)
        self.exclusions = list(self.shared_exclusions)
        for section in self.sections:
            self.exclusions += section.own_exclusions

    def _proved_entries(self) -> dict[str, Puzzle]:
        """Return the lock's puzzles by id. One that a source has in just the same form has been proved there."""
        in_sources: dict[str, Puzzle] = {}
        for section in self.sections:
            in_sources |= section.source
        proved = {}
        unproved = []
        for entry in self.old.entries:
            puzzle = in_sources.get(entry.id)
            if puzzle and stored_form(puzzle) == stored_form(entry.claim):
                proved[entry.id] = puzzle
            else:
                unproved.append(entry)
        for batch in replace(self.old, entries=unproved).by_mat().batches(self.edition.lock_file):
            for puzzle in prove(batch, Solver(self.limit)):
                proved[puzzle.id] = puzzle
        return proved

    @cached_property
    def spares(self) -> dict[str, Puzzle]:
        """The spares that may come back, proved. One that a later volume has taken since may not."""
        barred = {claim.paper.id for claim in self.old.retired}
        for volume in self.later_volumes:
            barred.update(entry.id for entry in volume.entries)
        entries = [entry for entry in self.old.spares if entry.id not in barred]
        spares = {}
        for batch in Lock(entries=entries).by_mat().batches(self.edition.lock_file):
            for finding in examine(batch, Solver(self.limit)):
                if finding.routes and finding.puzzle:
                    spares[finding.puzzle.id] = finding.puzzle
        return {entry.id: spares[entry.id] for entry in entries if entry.id in spares}

    @cached_property
    def later_volumes(self) -> list[Lock]:
        return later_volumes(self.edition)

    def find(self, puzzle_id: str) -> Puzzle | None:
        return self.locked.get(puzzle_id) or self.spares.get(puzzle_id)

    def refuse_lost_lines(self) -> None:
        """Refuse a lock that has too few puzzles for the very rules that it was written for, as after a bad merge."""
        if self.edition.by == "date" or self.old.rules != self.rules:
            return
        locked = self.old.ids_by_place()
        for chapter in self.sections:
            (title,) = chapter.places
            lacking = chapter.size - len(set(locked.get(title, [])))
            if lacking > 0 and not chapter.takes_all:
                cause = f"it has lost {count(lacking, 'puzzle')} of the chapter {quoted(title)}."
                remedy = "Restore it from an earlier copy. To deal new puzzles instead, remove its line 'rules'."
                raise FileError(file_name(self.edition.lock_file), None, f"{cause} {remedy}")

    def refuse_repeats(self) -> None:
        """Fail if a file that the lock was clear of now has one of its puzzles, since either may be published."""
        section_at = {place: section for section in self.sections for place in section.places}
        unchosen = {puzzle_id for section in self.sections if section.takes_all for puzzle_id in section.source}
        repeats: dict[str, list[str]] = {}
        for label, entry in zip(self.old.ids_by_label(), self.old.entries, strict=True):
            section = section_at.get(entry.place)
            is_leaving = entry.id in self.redeal.claims or (section is None and self.old.by == "date")
            if is_leaving or entry.id in unchosen or entry.place in self.past.puzzles:
                continue
            for exclusion in section.exclusions if section else self.shared_exclusions:
                if exclusion.name and entry.id in exclusion.claims and self.old.was_clear_of(exclusion.name):
                    repeats.setdefault(exclusion.name, []).append(label)
        for name, labels in repeats.items():
            which, swaps = naming(set(labels), list(self.old.ids_by_label()))
            cause = f"{name} is excluded, but it has {count(len(labels), 'puzzle')} of this edition: {which}."
            remedy = f"Swap each in the volume that is not yet published. To swap them here, build with {swaps}."
            raise CheckFailed(f"{file_name(self.edition.file)}: {cause} {remedy}")

    def filled(self, layout: Layout) -> list[Entry]:
        """Return the entries once the redealt puzzles are swapped and every gap is filled."""
        excluded = [claim for exclusion in self.shared_exclusions for claim in exclusion.claims.values()]
        used: list[Claim] = [*excluded, *self.old.retired, *self.redeal.claims.values(), *self.past.puzzles.values()]
        reserved: list[Claim] = []
        for exclusion in self.exclusions:
            reserved += exclusion.spares
        for volume in self.later_volumes:
            used += volume.claims
            reserved += [entry.claim for entry in volume.spares]
        for slots in layout.values():
            used += filter(None, slots)

        spares = []
        for entry in (*self.old.entries, *self.old.spares):
            puzzle = self.find(entry.id)
            if puzzle:
                spares.append(Placed(entry.place, puzzle))
        filling = Filling(layout, self.past, Dealer(used, reserved), spares)
        filling.swap(self.redeal.claims)
        filling.use_spares()
        filling.deal()
        entries = filling.entries()
        self._note_look_alikes(entries, excluded)
        return entries

    def _note_look_alikes(self, entries: list[Entry], excluded: list[Claim]) -> None:
        """Count the new puzzles alone, so that the author hears of each look-alike once."""
        known = {entry.id for entry in (*self.old.entries, *self.old.spares)}
        uses = Counter(map(silhouette_of, excluded))
        uses.update(silhouette_of(entry.claim) for entry in entries if entry.id in known)
        look_alikes = 0
        for entry in entries:
            if entry.id not in known:
                look = silhouette_of(entry.claim)
                look_alikes += bool(uses[look])
                uses[look] += 1
        if look_alikes:
            warn(f"{look_alikes:,} of the new puzzles look like others. A wider difficulty or a larger sheet has more.")

    def new_lock(self, entries: list[Entry]) -> Lock:
        old = self.old
        retired = [*old.retired, *self.redeal.claims.values()]
        gone_or_placed = {claim.paper.id for claim in retired} | {entry.id for entry in entries}
        spares: dict[str, Entry] = {}
        for entry in (*old.entries, *old.spares):
            if entry.id not in gone_or_placed:
                spares.setdefault(entry.id, entry)
        new = replace(
            old,
            by=self.edition.by,
            entries=entries,
            levels=self._levels(),
            spares=list(spares.values()),
            retired=retired,
        )
        if old.rules is None and new.to_json() == old.to_json():
            return new  # A lock of release 1.2.0 gains its new keys only when it has to change anyway.
        names = {exclusion.name for exclusion in self.exclusions if exclusion.name}
        new = replace(new, rules=self.rules, span=self.edition.span, dates=self._dates(entries), excludes=sorted(names))
        return replace(new, earlier=history.remembered_edits(old, new))

    def _levels(self) -> tuple[Level, ...]:
        """Return the author's own levels. A past day keeps its level, even when no rule names that any more."""
        levels = custom_levels(level for section in self.sections for level in section.levels)
        by_name = {level.name.casefold(): level for level in levels}
        for old_level in levels_used(self.past.puzzles.values(), self.old.levels):
            level = by_name.setdefault(old_level.name.casefold(), old_level)
            of_level = [puzzle for puzzle in self.past.puzzles.values() if puzzle.level == old_level.name]
            if any(puzzle.min_folds != level.folds or puzzle.area < level.min_area for puzzle in of_level):
                cause = f"past days have the level {old_level.name}, and do not fit what it now asks."
                raise FoldkitError(f"{file_name(self.edition.file)}: {cause} Give the changed level a new name.")
        return tuple(by_name.values())

    def _dates(self, entries: Iterable[Entry]) -> frozenset[str]:
        """Return the days that are dealt, and also the published ones that the calendar no longer reaches."""
        span = self.edition.span
        earlier = {*self.old.dates, *(self.old.ids_by_place() if self.old.by == "date" else ())}
        dates = {date for date in earlier if date <= today() and not (span and span.has(date))}
        if span:
            dates.update(entry.place for entry in entries)
        return frozenset(dates)
