"""`verify`: every claim in batches and decks, proved or listed as a failure."""

import os
from collections.abc import Hashable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from foldkit import arguments, limits
from foldkit.errors import CheckFailed, Failure, FileError, FoldkitError, NotationError, SearchLimit, warn
from foldkit.files.documents import Document
from foldkit.files.reading import PathName, file_name, files_below
from foldkit.files.writing import check_output, is_stdout, write_file
from foldkit.library.dealing import Whole
from foldkit.library.printing import Printer
from foldkit.library.recognising import is_csv_deck, is_ours
from foldkit.library.report import FORMATS, Checked, Report
from foldkit.reveal.deck import Card, Deck
from foldkit.reveal.deck_file import check_deck, deck_path, read_deck
from foldkit.shape.geometry.polygons import silhouette
from foldkit.shape.search.solver import Solver
from foldkit.shape.sets.batch import Batch, read_batch
from foldkit.shape.sets.editions import Edition, read_edition, read_lock
from foldkit.shape.sets.levels import read_levels_file
from foldkit.shape.sets.proving import examine
from foldkit.shape.sets.puzzle import Claim
from foldkit.shape.sets.sources import Source, is_id, open_source, source_file, source_files

_SUFFIXES = (".json", ".yaml", ".yml", ".csv")
_OTHER_KINDS = ("result", "manifest", "progress")  # foldkit's own files, which a folder of sets may well hold


def verify(
    *paths: Source | Deck | Card,
    unique: bool = False,
    strict: bool = False,
    font: PathName | None = None,
    format: str = "text",
    output: PathName | None = None,
    limit: Whole = limits.SEARCH_SHAPES,
) -> Report:
    """Prove every claim in these sources, decks and folders. Failures are listed in the report, not raised."""
    checker = _Checker(
        unique=arguments.flag("unique", unique),
        strict=arguments.flag("strict", strict),
        solver=Solver(arguments.search_limit(limit)),
        printer=Printer(arguments.optional_path("font", font)),
    )
    format, file = arguments.choice("format", format, FORMATS), arguments.optional_path("output", output)
    sources = list(_one_by_one(paths))
    if file and not is_stdout(file):
        check_output(file, [*source_files(sources), font])
    for source in sources:
        checker.check(source)
    if not checker.report.files and checker.report.ok:
        raise FoldkitError("there is no batch or deck here to verify. Name one, or a folder that has one.")
    if file:
        write_file(file, checker.report.in_format(format))
    return checker.report


def _one_by_one(sources: Iterable[object]) -> Iterator[object]:
    for source in sources:
        if arguments.is_several(source) and not isinstance(source, Batch | Deck):
            yield from _one_by_one(source)
        else:
            yield source


@dataclass
class _Checker:
    unique: bool
    strict: bool
    solver: Solver
    printer: Printer
    report: Report = field(default_factory=Report)
    _files_read: set[str] = field(default_factory=set)
    _first_seen: dict[Hashable, str] = field(default_factory=dict)

    def check(self, source: object) -> None:
        """Whatever is wrong with this source is put in the report, so that the next is checked too."""
        if isinstance(source, str | os.PathLike):
            self._check_named(arguments.path("paths", source))
        elif isinstance(source, Deck | Card):
            self._check_deck(source if isinstance(source, Deck) else Deck([source]))
        else:
            self._check_batch(open_source(source, "paths"))

    def _check_named(self, name: str) -> None:
        with self._noting_errors(name):
            if name != "-" and os.path.isdir(name):
                self._check_folder(name)
            elif is_id(name):
                self._check_batch(open_source(name))
            else:
                self._check_file(os.fspath(deck_path(source_file(name))), in_folder=False)

    @contextmanager
    def _noting_errors(self, name: str) -> Iterator[None]:
        try:
            yield
        except FileError as error:
            self.report.failures.append(_unreadable(error))
        except NotationError as error:
            self.report.failures.append(Failure(file_name(name), None, "unreadable", str(error)))
        except SearchLimit as error:
            self.report.failures.append(Failure(file_name(name), None, "limit", str(error)))

    def _note(self, *notes: Failure) -> None:
        for note in notes:
            self.report.notes.append(note)
            warn(str(note))

    def _fail_if_strict(self, failures: Iterable[Failure]) -> None:
        for failure in failures:
            if self.strict:
                self.report.failures.append(failure)
            else:
                self._note(failure)

    def _check_folder(self, folder: str) -> None:
        found = files_below(folder, _SUFFIXES, lambda error: self._fail_if_strict([_unreadable(error)]))
        paths = [path for path in found if not path.lower().endswith(".csv") or is_csv_deck(path)]
        if not paths:
            raise FileError(file_name(folder), None, "the folder holds no .json or .yaml file. Check its name.")
        for path in paths:
            with self._noting_errors(path):
                self._check_file(path, in_folder=True)

    def _check_file(self, path: str, in_folder: bool) -> None:
        if (real := os.path.realpath(path)) in self._files_read:
            return
        self._files_read.add(real)
        document = Document(path)
        kind = document.kind()
        if in_folder and (kind in _OTHER_KINDS or not (self.strict or is_ours(document))):
            advice = f" If it is foldkit's, add 'format: foldkit.{kind}'." if kind and kind not in _OTHER_KINDS else ""
            self._note(Failure(document.name, None, "skipped", f"skipped, as it is not a batch or a deck.{advice}"))
            self._files_read.remove(real)  # if it is also named, that is an error
            return
        try:
            if kind in ("levels", "wording", "theme"):
                self._check_settings(document, kind)
            elif kind == "lock":
                self._check_batch(read_lock(document).as_batch(document.name), document)
            elif kind == "edition":
                self._check_edition(read_edition(document, path))
            elif document.expect("batch", "deck") == "batch":
                self._check_batch(read_batch(document), document)
            else:
                self._check_deck(document)
        finally:  # a doubt may be the cause of an error
            self._note(*document.remarks)
        self._fail_if_strict(document.unknown_keys())

    def _check_edition(self, edition: Edition) -> None:
        """Its lock must be true, and be what a build would leave."""
        from foldkit.library.building import build

        name, failures = file_name(edition.file), len(self.report.failures)
        if os.path.isfile(edition.lock_file):
            self._check_file(edition.lock_file, in_folder=False)
        try:
            if not any(each.file == file_name(edition.lock_file) for each in self.report.failures[failures:]):
                build(edition.file, check=True)
        except CheckFailed as error:
            self.report.failures.append(Failure(name, None, "stale", str(error)))
        self.report.sources.append(Checked(name, "", 0))

    def _check_settings(self, document: Document, kind: str) -> None:
        """These claim nothing, but must be fit for use."""
        if kind == "levels":
            read_levels_file(document)
        elif kind == "theme":
            from foldkit.draw.theme import read_theme

            read_theme(document)
        else:
            from foldkit.text.wording_file import read_wording, untranslated

            wording = read_wording(document)
            self._note(*self.printer.wording_faults(wording))
            if left := untranslated(wording):
                self._note(Failure(document.name, None, "untranslated", left))
        self.report.sources.append(Checked(document.name, "", 0))

    def _check_batch(self, batch: Batch[Claim], document: Document | None = None) -> None:
        for number, finding in enumerate(examine(batch, self.solver), 1):
            claim, faults = finding.claim, finding.faults
            if self.unique:
                faults |= self._repeats(claim, f"puzzle {number} of {batch.origin}")
            for code, reason in faults.items():
                line = document.item_line("puzzles", number - 1) if document else None
                failure = Failure(batch.origin, number, code, f"puzzle {number}: {reason}", line, claim.paper.id)
                self.report.failures.append(failure)
        self.report.sources.append(Checked(batch.origin, "puzzle", len(batch)))
        self._note(*self.printer.batch_faults(batch, document))

    def _repeats(self, claim: Claim, place: str) -> dict[str, str]:
        if first := self._earlier(claim.paper, place):
            return {"repeat": f"it repeats {first}."}
        if first := self._earlier(silhouette(claim.mat, claim.outline), place):
            return {"look-alike": f"it is {first}, turned, mirrored or moved."}
        return {}

    def _check_deck(self, deck: Document | Deck) -> None:
        found = read_deck(deck)
        self.report.failures += check_deck(found, self._earlier if self.unique else None)
        self.report.sources.append(Checked(found.name, "card", found.size))
        self._note(*self.printer.deck_faults(found))

    def _earlier(self, key: Hashable, place: str) -> str | None:
        """Where the key was seen before, if it was."""
        first = self._first_seen.get(key)
        self._first_seen.setdefault(key, place)
        return first


def _unreadable(error: FileError) -> Failure:
    return Failure(error.file, None, "unreadable", error.cause, error.line)
