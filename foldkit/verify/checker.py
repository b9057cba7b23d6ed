"""The checker, which goes through sources one at a time and puts all that it finds in a report.

Most runs check only batches, and scripts start them often. So what decks, editions, themes and wordings need is
imported only when one is met.
"""

import os
from collections.abc import Callable, Hashable, Iterable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from foldkit import arguments
from foldkit.errors import CheckFailed, Failure, FileError, NotationError, SearchLimit, warn
from foldkit.files.documents import Document
from foldkit.files.reading import SUFFIXES, file_name, files_below, pattern_file, read_text
from foldkit.files.tables import find_heading
from foldkit.options.verify import VerifyOptions
from foldkit.shape.search.solver import Solver
from foldkit.shape.sets.batch import BUILT_IN_SETS, Batch, read_batch
from foldkit.shape.sets.levels import read_levels_file
from foldkit.shape.sets.proving import faults_by_number
from foldkit.shape.sets.puzzle import Claim
from foldkit.verify.findings import Checked
from foldkit.verify.printable import Printer
from foldkit.verify.recognising import is_plainly_ours
from foldkit.verify.report import Report

if TYPE_CHECKING:
    from foldkit.reveal.deck import Deck
    from foldkit.reveal.deck_file import DeckFile

_KINDS_WITH_NO_CLAIMS = ("result", "manifest", "progress")  # A folder of sets may well hold these too.


class Checker:
    """Checks sources, and keeps the `report` of them all.

    `check_edition` does to an edition's file what `build --check` does. It is handed in, since building lies above.
    """

    def __init__(self, options: VerifyOptions, check_edition: Callable[[str], object]) -> None:
        self.report = Report()
        self._options = options
        self._check_build = check_edition
        self._solver = Solver(options.limit)
        self._printer = Printer(options.font)
        self._files_read: set[str] = set()
        self._first_places: dict[Hashable, str] = {}

    def check(self, source: object) -> None:
        """Check one source. Whatever is wrong with it goes in the report, so that the next is checked too."""
        if isinstance(source, str | os.PathLike):
            name = arguments.path("paths", source)
            with self._reporting_errors(name):
                self._check_name(name)
        else:
            self._check_object(source)

    def _check_name(self, name: str) -> None:
        """Check what a name stands for. Anything on the disk wins over an id or a built-in name."""
        if name != "-" and os.path.isdir(name):
            self._check_folder(name)
        elif name == "-" or os.path.isfile(name):
            self._check_file(name)
        elif name.lower() in BUILT_IN_SETS:
            self._check_file(pattern_file(f"{name.lower()}.yaml"))
        else:
            from foldkit.editions.sources import is_id, open_source
            from foldkit.reveal.deck_file import deck_path

            if is_id(name):
                self._check_batch(open_source(name))
            else:
                self._check_file(os.fspath(deck_path(name)))

    def _check_object(self, source: object) -> None:
        from foldkit.editions.sources import open_source
        from foldkit.reveal.deck import Card, Deck

        if isinstance(source, Card):
            self._check_deck(Deck([source]))
        elif isinstance(source, Deck):
            self._check_deck(source)
        else:
            self._check_batch(open_source(source, "paths"))

    # Folders and files

    def _check_folder(self, folder: str) -> None:
        def missed(error: FileError) -> None:
            self._fail_if_strict([_unreadable(error)])

        paths = []
        for path in files_below(folder, (*SUFFIXES, ".csv"), missed):
            if not path.lower().endswith(".csv") or self._is_our_table(path):
                paths.append(path)
        if not paths:
            raise FileError(file_name(folder), None, "the folder holds no .json or .yaml file. Check its name.")
        for path in paths:
            with self._reporting_errors(path):
                self._check_file(path, is_in_folder=True)

    def _is_our_table(self, path: str) -> bool:
        """Say whether to check a folder's CSV file.

        A deck is always checked. A table of ids may be anyone's notes on a set, so it takes `strict`.
        """
        try:
            text = read_text(path, remark=lambda line, doubt: None, may_guess=True)
        except FileError as error:
            self._note(Failure(error.file, None, "skipped", f"skipped: {error.cause}", error.line))
            return False
        heading = find_heading(text)
        if heading is None:
            return False
        if heading.items == "cards" or self._options.strict:
            return True
        reason = "skipped, as a table of ids may be only notes on a set. To check it, name it by itself."
        self._note(Failure(file_name(path), None, "skipped", reason))
        return False

    def _check_file(self, path: str, is_in_folder: bool = False) -> None:
        real_path = os.path.realpath(path)
        if real_path in self._files_read:
            return
        self._files_read.add(real_path)
        document = Document(path)
        if is_in_folder and self._is_skipped(document):
            if document.kind() != "manifest":  # That lies beside every folder of days, and is nobody's slip.
                self._note(_skipped(document))
            self._files_read.remove(real_path)  # If the file is also named by itself, that is an error.
            return
        try:
            self._check_document(document, path)
        finally:  # A doubt may be the cause of an error.
            self._note(*document.remarks)
        self._fail_if_strict(document.unknown_keys())

    def _is_skipped(self, document: Document) -> bool:
        if document.kind() in _KINDS_WITH_NO_CLAIMS:
            return True
        return not self._options.strict and not is_plainly_ours(document)

    def _check_document(self, document: Document, path: str) -> None:
        match document.kind():
            case "lock":
                self._check_lock(document)
            case "edition":
                self._check_edition(document, path)
            case "levels":
                read_levels_file(document)
                self._count_file(document)
            case "theme":
                self._check_theme(document)
            case "wording":
                self._check_wording(document)
            case "batch":
                self._check_batch(read_batch(document), document)
            case _:
                document.expect("batch", "deck")
                self._check_deck(document)

    # Each kind of file

    def _check_batch(self, batch: Batch[Claim], document: Document | None = None) -> None:
        faults = faults_by_number(batch, self._solver)
        if self._options.unique:
            for number, claim in enumerate(batch.puzzles, 1):
                repeat = self._repeat_fault(claim, f"puzzle {number} of {batch.origin}")
                if repeat:
                    faults[number] = faults.get(number, {}) | repeat
        for number in sorted(faults):
            line = document.item_line("puzzles", number - 1) if document else None
            puzzle_id = batch.puzzles[number - 1].paper.id
            for code, reason in faults[number].items():
                self._fail(Failure(batch.origin, number, code, f"puzzle {number}: {reason}", line, puzzle_id))
        self.report.sources.append(Checked(batch.origin, "puzzle", len(batch)))
        self._note(*self._printer.batch_faults(batch, document))

    def _repeat_fault(self, claim: Claim, place: str) -> dict[str, str]:
        """Return the reason under its code if the puzzle, or one that looks like it, has been met before."""
        from foldkit.shape.geometry.polygons import silhouette

        same = self._first_place(claim.paper, place)
        if same:
            return {"repeat": f"it repeats {same}."}
        alike = self._first_place(silhouette(claim.mat, claim.outline), place)
        if alike:
            return {"look-alike": f"it is {alike}, turned, mirrored or moved."}
        return {}

    def _first_place(self, key: Hashable, place: str) -> str | None:
        """Return where the key was met before. If this is the first time, remember the place."""
        first = self._first_places.get(key)
        if first is None:
            self._first_places[key] = place
        return first

    def _check_deck(self, deck: "Document | Deck") -> None:
        from foldkit.reveal.deck_file import read_deck

        self._check_cards(read_deck(deck))

    def _check_cards(self, found: "DeckFile") -> None:
        from foldkit.reveal.deck_file import check_deck

        self._fail(*check_deck(found, self._first_place if self._options.unique else None))
        self.report.sources.append(Checked(found.name, "card", found.size))
        self._note(*self._printer.deck_faults(found))

    def _check_lock(self, document: Document) -> None:
        from foldkit.editions.lock import read_lock

        lock = read_lock(document)
        self._check_batch(lock.as_batch(document.name), document)

    def _check_edition(self, document: Document, path: str) -> None:
        """An edition's lock and its own cards must be true, and the lock must be what a build would leave."""
        from foldkit.editions.edition import read_edition
        from foldkit.reveal.deck_file import read_card_list

        edition = read_edition(document, path)
        if os.path.isfile(edition.lock_file):
            self._check_file(edition.lock_file)
        if "cards" in edition.top:
            self._check_cards(read_card_list(edition.top["cards"]))

        failed_files = {failure.file for failure in self.report.failures}
        if failed_files.isdisjoint([document.name, file_name(edition.lock_file)]):
            try:
                self._check_build(edition.file)
            except CheckFailed as error:
                self._fail(Failure(document.name, None, "stale", str(error)))
        if "cards" not in edition.top:
            self._count_file(document)

    def _check_theme(self, document: Document) -> None:
        from foldkit.draw.theme import read_theme

        read_theme(document)
        self._count_file(document)

    def _check_wording(self, document: Document) -> None:
        from foldkit.text.wording_file import read_wording, untranslated

        wording = read_wording(document)
        self._note(*self._printer.wording_faults(wording))
        left_in_english = untranslated(wording)
        if left_in_english:
            self._note(Failure(document.name, None, "untranslated", left_in_english))
        self._count_file(document)

    # The report

    def _count_file(self, document: Document) -> None:
        """Count a file that has neither puzzles nor cards, and was found fit for use."""
        self.report.sources.append(Checked(document.name, "", 0))

    def _fail(self, *failures: Failure) -> None:
        self.report.failures += failures

    def _note(self, *notes: Failure) -> None:
        for note in notes:
            self.report.notes.append(note)
            warn(note)

    def _fail_if_strict(self, failures: Iterable[Failure]) -> None:
        if self._options.strict:
            self._fail(*failures)
        else:
            self._note(*failures)

    @contextmanager
    def _reporting_errors(self, name: str) -> Iterator[None]:
        try:
            yield
        except FileError as error:
            self._fail(_unreadable(error))
        except NotationError as error:
            self._fail(Failure(file_name(name), None, "unreadable", str(error)))
        except SearchLimit as error:
            self._fail(Failure(file_name(name), None, "limit", str(error)))


def _unreadable(error: FileError) -> Failure:
    return Failure(error.file, None, "unreadable", error.cause, error.line)


def _skipped(document: Document) -> Failure:
    reason = "skipped, as it is not a batch or a deck."
    kind = document.kind()
    if kind and kind not in _KINDS_WITH_NO_CLAIMS:
        reason += f" If it is foldkit's, add 'format: foldkit.{kind}'."
    return Failure(document.name, None, "skipped", reason)
