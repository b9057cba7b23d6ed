"""One build of an edition: update its lock, and make the outputs that have changed."""

import os
import warnings
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from foldkit.editions import ownership
from foldkit.editions.folder import caseless
from foldkit.editions.notes import note_moved_files, note_risks_of_first_deal
from foldkit.editions.opening import OpenedEdition
from foldkit.editions.outputs import Makers, Output, file_keys
from foldkit.editions.ownership import OtherRecord, Target
from foldkit.editions.past import refuse_older_lock
from foldkit.editions.record import BuildRecord, Written
from foldkit.editions.redeal import read_redeal
from foldkit.editions.replacing import Replacer
from foldkit.editions.updating import update_lock
from foldkit.errors import CheckFailed
from foldkit.files.reading import file_name
from foldkit.files.schemas import refresh_schema
from foldkit.files.writing import remove_file, together, write_document

_SCHEMA_COPY = ".foldkit/edition.schema.json"


@dataclass(frozen=True)
class Built:
    """What a build did.

    `lock` is None for an edition that has no puzzles. `added`, `removed` and `changed` are about the numbers or dates
    that gained a puzzle, lost it or have another. `made` and `kept` are the outputs that were made and those that
    needed no change, and `deleted` are the files that the edition no longer has. `summary` has lines for whoever
    prints the outputs. `lock_written` says that the lock has changed, which it may do though no puzzle has.
    """

    lock: str | None
    puzzles: int
    added: int = 0
    removed: int = 0
    changed: tuple[str, ...] = ()
    made: tuple[str, ...] = ()
    kept: tuple[str, ...] = ()
    deleted: tuple[str, ...] = ()
    summary: tuple[str, ...] = ()
    lock_written: bool = False


def build_edition(file: str, makers: Makers, redeal: Collection[object]) -> Built:
    """Update an edition's lock, and make the outputs that have changed."""
    opened = OpenedEdition(file, makers)
    if redeal or not opened.is_as_last_built():
        return _Build(opened, redeal).run()
    opened.clear_dead_drafts(opened.record.files)
    kept: list[str] = []
    for output in opened.outputs:
        kept += output.paths(opened.lock)
    lock_file = opened.edition.lock_file if opened.edition.sections else None
    return Built(lock_file, puzzles=len(opened.lock.entries) if lock_file else 0, kept=tuple(kept))


def check_edition(file: str, makers: Makers) -> Built:
    """Fail if a build would change the lock. Every puzzle is proved, whatever the record says."""
    return _Build(OpenedEdition(file, makers), redeal=()).check()


class _Build:
    """Making this object works out the new lock and the files to write, and refuses what may not be done.

    It writes nothing. `check` and `run` then act on the same findings, so they cannot disagree.
    """

    def __init__(self, opened: OpenedEdition, redeal: Iterable[object]) -> None:
        edition = opened.edition
        self.opened = opened
        self.edition = edition
        self.folder = opened.folder
        self.outputs = opened.outputs
        self.record = opened.record
        self.old = opened.lock

        built_dates = self._built_dates()
        named = read_redeal(redeal, edition, self.old, built_dates)
        refuse_older_lock(edition, self.old, self.record, opened.record_file, named.dates)
        self.lock = update_lock(edition, self.old, named, built_dates) if edition.sections else self.old
        for output in self.outputs:
            output.refuse_changed_past(self.old, self.lock, named.claims)

        self.targets = ownership.named_targets(self._planned_files(), self.folder, self.opened.inputs)
        self.others = self._other_records()
        for former in self._former_records():
            refuse_older_lock(edition, self.old, former.record, former.file, named.dates)
        unrecorded = {name: target for name, target in self.targets.items() if name not in self.record.files}
        ownership.refuse_unrecorded_clashes(unrecorded, edition, self.folder, file_keys(opened.makers, "output"))

    def _built_dates(self) -> frozenset[str]:
        """Return the days that the record or the outputs show to have been built. A fresh checkout has no record."""
        dates = set(self.record.dates)
        for output in self.outputs:
            dates.update(output.dates_on_disk())
        if self.old.entries:  # A colleague may have taken a day out of the edition before it came.
            return frozenset(dates.intersection(self.edition.places))
        if dates or self.edition.by != "date":
            return frozenset(dates)
        # The lock is gone, and a page or a book does not show which days it has. So it may have any of them.
        for output in self.outputs:
            path = output.values["output"]
            if os.path.isfile(path) or os.path.isfile(os.path.join(path, "manifest.json")):
                return frozenset(self.edition.places)
        return frozenset()

    def _planned_files(self) -> list[Target]:
        targets = []
        for output in self.outputs:
            with output.errors():
                targets += [Target(path, output, made_from) for path, made_from in output.plan(self.lock)]
        return targets

    def _other_records(self) -> list[OtherRecord]:
        others = ownership.other_records(self.edition, self.folder, [*self.targets, *self.record.files])
        ownership.refuse_others_files(self.targets, others, self.edition)
        return others

    @cached_property
    def is_stale(self) -> bool:
        """Whether the build changes the lock."""
        return self.lock.to_json() != self.old.to_json()

    def check(self) -> Built:
        """Fail if `run` would change the lock, or if an output has a fault that shows without drawing it."""
        for output in self.outputs:
            with output.errors(), warnings.catch_warnings(action="ignore"):
                output.check(self.lock)
        changes = self._lock_changes()
        if not self.is_stale:
            return changes
        lock_name = file_name(self.edition.lock_file)
        command = f"foldkit build {self.edition.file}"
        if not self.old.entries:
            remedy = f"If this edition has been built before, restore its lock. If it is new, run {command}."
            raise CheckFailed(f"{lock_name}: the lock is missing. {remedy} Then commit the lock.")
        if changes.changed:
            state = f"stale, first at {changes.changed[0]}"
        elif changes.added or changes.removed:
            state = "stale"
        else:
            state = "stale, although every puzzle can stay"
        raise CheckFailed(f"{lock_name}: the lock is {state}. Run {command}, and commit the lock.")

    def run(self) -> Built:
        """Write the lock, the outputs and the record, in that order, so that a killed build has lost nothing."""
        ours = self._files_known_to_be_ours()
        replacer = Replacer(self.edition.file, self.folder, ours)
        due = {name for name, target in self.targets.items() if not replacer.is_current(name, target.made_from)}
        files = {name: ours[name] for name in self.targets.keys() - due}
        due_outputs = list(dict.fromkeys(target.output for name, target in self.targets.items() if name in due))

        with together(*self.opened.watches):
            if self.is_stale:
                write_document(self.edition.lock_file, self.lock.to_json())
            # Outputs of many files come last, so that a slip in another is found before the long wait.
            for output in sorted(due_outputs, key=lambda output: len(self._targets_of(output))):
                files |= self._make(output, due, replacer)
            replacer.finish(self._obsolete_files(), list(self.targets))
            self._write_record(files, replacer)
            for former in self._former_records():
                remove_file(former.file)
            if self.folder.is_behind_no_link(_SCHEMA_COPY):
                refresh_schema(self.edition.file, "edition")

        replacer.remove_empty_folders()
        self.opened.clear_dead_drafts(self.targets)
        note_moved_files(self.opened, replacer)
        note_risks_of_first_deal(self.opened, self.lock)
        return self._report(due_outputs, replacer.removed)

    def _files_known_to_be_ours(self) -> dict[str, Written]:
        """Return what this edition's builds wrote, also under an earlier name.

        If the lock is gone, the old outputs may be the only trace of its puzzles, so none of them is to be destroyed.
        """
        if self.edition.sections and not self.old.entries:
            return {}
        files: dict[str, Written] = {}
        for other in self.others:
            if other.owner is None:
                files |= other.record.files
        return files | dict(self.record.files)

    def _targets_of(self, output: Output) -> dict[str, Target]:
        return {name: target for name, target in self.targets.items() if target.output is output}

    def _make(self, output: Output, due: set[str], replacer: Replacer) -> dict[str, Written]:
        names = {target.path: name for name, target in self._targets_of(output).items()}
        due_paths = {path for path, name in names.items() if name in due}
        files = {}
        with output.errors():
            for path, data in output.make(self.lock, due_paths):
                name = names[path]
                files[name] = Written(self.targets[name].made_from, replacer.write(name, data))
        return files

    def _obsolete_files(self) -> list[str]:
        """Return the files that the edition no longer has, but for those that it now reads or that another has."""
        needed = set(self.opened.inputs)
        for other in self._other_records():  # They are read again, since another build may have ended meanwhile.
            if other.owner:
                needed.update(map(caseless, other.record.files))
        return [name for name in self.record.files if name not in self.targets and caseless(name) not in needed]

    def _write_record(self, files: dict[str, Written], replacer: Replacer) -> None:
        record = BuildRecord(files, self.lock.dealt_dates(), self.opened.made_from(self.lock))
        if self.lock.by == "date":
            record = replace(record, ids_by_date=self.lock.ids_by_label(), edits=len(self.lock.earlier))
        if self.opened.is_record_damaged:
            replacer.move_aside(os.path.basename(self.opened.record_file))
        if record != self.record or self.opened.is_record_damaged:
            write_document(self.opened.record_file, record.to_json())

    def _former_records(self) -> Iterator[OtherRecord]:
        """Yield any record that this edition had before it was renamed. The new record will list all its files."""
        for other in self.others:
            its_files = other.record.files.keys()
            is_taken_over = other.owner is None and its_files and its_files <= self.targets.keys()
            is_beside_the_edition = self.folder.name_of(other.file) == os.path.basename(other.file)
            if is_taken_over and is_beside_the_edition:
                yield other._replace(file=self.folder.path_of(os.path.basename(other.file)))

    def _lock_changes(self) -> Built:
        if not self.edition.sections:
            return Built(lock=None, puzzles=0)
        before = self.old.ids_by_label()
        after = self.lock.ids_by_label()
        return Built(
            lock=self.edition.lock_file,
            puzzles=len(after),
            added=len(after.keys() - before.keys()),
            removed=len(before.keys() - after.keys()),
            changed=tuple(label for label in before if label in after and after[label] != before[label]),
            lock_written=self.is_stale,
        )

    def _report(self, due_outputs: list[Output], deleted: list[str]) -> Built:
        made: list[str] = []
        kept: list[str] = []
        summary: list[str] = []
        for output in self.outputs:
            if output in due_outputs:
                made += output.paths(self.lock)
                summary += output.summary
            else:
                kept += output.paths(self.lock)
        changes = self._lock_changes()
        return replace(changes, made=tuple(made), kept=tuple(kept), deleted=tuple(deleted), summary=tuple(summary))
