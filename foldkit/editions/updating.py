"""Updating a lock: which puzzle goes where, now that the edition says what it does.

`update_lock` is the one rule behind both `build` and `build --check`, and it writes nothing.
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
from foldkit.editions.past import Past, read_past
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
    # 1. Read what the edition asks for, and prove the puzzles that the lock has.
    update = _Update(edition, old, redeal)

    # 2. Set a calendar's past aside, since it stays as it is.
    past = read_past(edition, update.sections, old, update.locked, built_dates, redeal.dates)

    # 3. Stop where only the author can know which puzzle has been published.
    update.refuse_bad_merge()
    update.refuse_repeats(past)

    # 4. Keep each puzzle that still fits. If the edition has had these rules before, start from the puzzles of then.
    layout = Keeper(update.sections, old, past, update.find).layout(update.rules_digest)

    # 5. Swap the puzzles that --redeal names. Fill the gaps with spares, and only then with new puzzles.
    if redeal.claims or any(None in slots for slots in layout.values()):
        filling = Filling(layout, past, update.dealer(layout, past), update.candidates())
        filling.swap(redeal.claims)
        filling.use_spares()
        filling.deal()
        entries = filling.entries()
        update.note_look_alikes(entries)
    else:
        entries = [Entry(each.place, each.puzzle) for each in in_readers_order(layout, past)]

    # 6. Keep every puzzle that now has no place as a spare, and remember how to undo the edit.
    return update.new_lock(entries, past)


class _Update:
    """All that one update starts from. `locked` has the old lock's puzzles by id, proved."""

    def __init__(self, edition: Edition, old: Lock, redeal: Redeal) -> None:
        self.edition = edition
        self.old = old
        self.redeal = redeal
        self.shared_exclusions = read_exclusions(edition.top)
        self.sections = read_sections(edition, self.shared_exclusions)
        self.rules_digest = digest_of_rules(self.sections)
        self.limit = max(limits.SEARCH_SHAPES, *(section.options.limit for section in self.sections))
        self.locked = self._proved_entries()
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
        """Return the proved puzzle for an id in the old lock, or None if that puzzle may not come back."""
        return self.locked.get(puzzle_id) or self.spares.get(puzzle_id)

    def refuse_bad_merge(self) -> None:
        """Refuse a book's lock that has too few or too many puzzles for the very rules that it was written for."""
        if self.edition.by == "date" or self.old.rules_digest != self.rules_digest:
            return
        locked = self.old.ids_by_place()
        for chapter in self.sections:
            (title,) = chapter.places
            surplus = len(set(locked.get(title, []))) - chapter.size
            if chapter.takes_all or surplus == 0:
                continue
            if surplus < 0:
                cause = f"it has lost {count(-surplus, 'puzzle')} of the chapter {quoted(title)}."
                remedy = "Restore it from an earlier copy. To deal new puzzles instead, remove its line 'rules'."
            else:
                cause = f"it has {count(surplus, 'puzzle')} too many for the chapter {quoted(title)}."
                remedy = "A merge may have kept both sides of a swap. Remove the line of each that is not published."
            raise FileError(file_name(self.edition.lock_file), None, f"{cause} {remedy}")

    def refuse_repeats(self, past: Past) -> None:
        """Fail if an excluded file has gained one of this edition's puzzles since the last build.

        Either of the two volumes may be in print already, so the author has to say which one changes.
        """
        section_at = {place: section for section in self.sections for place in section.places}
        from_whole_sources = {
            puzzle_id for section in self.sections if section.takes_all for puzzle_id in section.source
        }
        repeats: dict[str, list[str]] = {}
        for label, entry in zip(self.old.ids_by_label(), self.old.entries, strict=True):
            section = section_at.get(entry.place)
            is_leaving = entry.id in self.redeal.claims or (section is None and self.old.by == "date")
            if is_leaving or entry.id in from_whole_sources or entry.place in past.puzzles:
                continue
            for exclusion in section.exclusions if section else self.shared_exclusions:
                if exclusion.name and entry.id in exclusion.claims and self.old.was_clear_of(exclusion.name):
                    repeats.setdefault(exclusion.name, []).append(label)
        for name, labels in repeats.items():
            which, swaps = naming(set(labels), list(self.old.ids_by_label()))
            cause = f"{name} is excluded, but it has {count(len(labels), 'puzzle')} of this edition: {which}."
            remedy = f"Swap each in the volume that is not yet published. To swap them here, build with {swaps}."
            raise CheckFailed(f"{file_name(self.edition.file)}: {cause} {remedy}")

    def _excluded_everywhere(self) -> list[Claim]:
        return [claim for exclusion in self.shared_exclusions for claim in exclusion.claims.values()]

    def dealer(self, layout: Layout, past: Past) -> Dealer:
        """Return a dealer that knows every puzzle that this edition or another volume has used."""
        used = [*self._excluded_everywhere(), *self.old.retired, *self.redeal.claims.values(), *past.puzzles.values()]
        reserved: list[Claim] = []
        for exclusion in self.exclusions:
            reserved += exclusion.spares
        for volume in self.later_volumes:
            used += volume.claims
            reserved += [entry.claim for entry in volume.spares]
        for slots in layout.values():
            used += filter(None, slots)
        return Dealer(used, reserved)

    def candidates(self) -> list[Placed]:
        """Return the puzzles that might fill a gap: the old spares, and the locked ones, which may just have left."""
        candidates = []
        for entry in (*self.old.entries, *self.old.spares):
            puzzle = self.find(entry.id)
            if puzzle:
                candidates.append(Placed(entry.place, puzzle))
        return candidates

    def note_look_alikes(self, entries: list[Entry]) -> None:
        """Say how many of the new puzzles look like others. The author has already heard about the old ones."""
        known = {entry.id for entry in (*self.old.entries, *self.old.spares)}
        uses = Counter(map(silhouette_of, self._excluded_everywhere()))
        uses.update(silhouette_of(entry.claim) for entry in entries if entry.id in known)
        look_alikes = 0
        for entry in entries:
            if entry.id not in known:
                look = silhouette_of(entry.claim)
                look_alikes += bool(uses[look])
                uses[look] += 1
        if look_alikes:
            warn(f"{look_alikes:,} of the new puzzles look like others. A wider difficulty or a larger sheet has more.")

    def new_lock(self, entries: list[Entry], past: Past) -> Lock:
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
            levels=self._levels(past),
            spares=list(spares.values()),
            retired=retired,
        )
        if old.rules_digest is None and new.to_json() == old.to_json():
            return new  # A lock of release 1.2.0 gains its new keys only when it has to change anyway.
        names = {exclusion.name for exclusion in self.exclusions if exclusion.name}
        new = replace(
            new,
            rules_digest=self.rules_digest,
            span=self.edition.span,
            dates=self._dates(entries),
            excludes=sorted(names),
        )
        return replace(new, earlier=history.remembered_edits(old, new))

    def _levels(self, past: Past) -> tuple[Level, ...]:
        """Return the author's own levels. A past day keeps its level, even when no rule names that any more."""
        levels = custom_levels(level for section in self.sections for level in section.levels)
        by_name = {level.name.casefold(): level for level in levels}
        for old_level in levels_used(past.puzzles.values(), self.old.levels):
            level = by_name.setdefault(old_level.name.casefold(), old_level)
            of_level = [puzzle for puzzle in past.puzzles.values() if puzzle.level == old_level.name]
            if any(puzzle.min_folds != level.folds or puzzle.area < level.min_area for puzzle in of_level):
                cause = f"past days have the level {old_level.name}, and do not fit what it now asks."
                raise FoldkitError(f"{file_name(self.edition.file)}: {cause} Give the changed level a new name.")
        return tuple(by_name.values())

    def _dates(self, entries: Iterable[Entry]) -> frozenset[str]:
        """Return the days that are dealt, and also the published ones that the calendar no longer reaches."""
        span = self.edition.span
        dates = {date for date in self.old.dealt_dates() if date <= today() and not (span and span.has(date))}
        if span:
            dates.update(entry.place for entry in entries)
        return frozenset(dates)
