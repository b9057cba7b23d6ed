"""`verify`: every claim in batches and decks, proved or listed as a failure."""

import os
import re
from collections.abc import Hashable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from foldkit import arguments, limits
from foldkit.api.deal_options import Whole
from foldkit.api.printing import Printer
from foldkit.editions.edition import Edition, read_edition, read_lock
from foldkit.editions.sources import Source, is_id, open_source, source_file, source_files
from foldkit.errors import CheckFailed, Failure, FileError, FoldkitError, NotationError, SearchLimit, warn
from foldkit.files.documents import Document, Field
from foldkit.files.reading import SUFFIXES, PathName, file_name, files_below, read_text
from foldkit.files.tables import find_heading
from foldkit.files.writing import check_output, is_stdout, write_file
from foldkit.reveal.deck import Card, Deck
from foldkit.reveal.deck_file import check_deck, deck_path, read_deck
from foldkit.shape.geometry.polygons import silhouette
from foldkit.shape.search.solver import Solver
from foldkit.shape.sets.batch import Batch, read_batch
from foldkit.shape.sets.levels import read_levels_file
from foldkit.shape.sets.proving import examine
from foldkit.shape.sets.puzzle import Claim
from foldkit.verify.report import FORMATS, Checked, Report

_FEWEST_MARKS = 5  # four lines in a chain
_THEME_KEYS = {"version", "colours", "colors", "font", "bold_font", "logo"}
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
    unique, strict = arguments.flag("unique", unique), arguments.flag("strict", strict)
    solver, printer = Solver(arguments.search_limit(limit)), Printer(arguments.optional_path("font", font))
    checker = _Checker(unique, strict, solver, printer)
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
        if isinstance(source, Deck | Card):
            self._check_deck(source if isinstance(source, Deck) else Deck([source]))
        elif not isinstance(source, str | os.PathLike):
            self._check_batch(open_source(source, "paths"))
        else:
            with self._noting_errors(name := arguments.path("paths", source)):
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
        except (NotationError, SearchLimit) as error:
            code = "limit" if isinstance(error, SearchLimit) else "unreadable"
            self.report.failures.append(Failure(file_name(name), None, code, str(error)))

    def _note(self, *notes: Failure) -> None:
        for note in notes:
            self.report.notes.append(note)
            warn(note)

    def _fail_if_strict(self, failures: Iterable[Failure]) -> None:
        if self.strict:
            self.report.failures += failures
        else:
            self._note(*failures)

    def _check_folder(self, folder: str) -> None:
        found = files_below(folder, (*SUFFIXES, ".csv"), lambda error: self._fail_if_strict([_unreadable(error)]))
        paths = [path for path in found if not path.lower().endswith(".csv") or self._is_csv_deck(path)]
        if not paths:
            raise FileError(file_name(folder), None, "the folder holds no .json or .yaml file. Check its name.")
        for path in paths:
            with self._noting_errors(path):
                self._check_file(path, in_folder=True)

    def _is_csv_deck(self, path: str) -> bool:
        try:
            heading = find_heading(read_text(path, remark=lambda line, text: None))
        except FileError as error:
            self._note(Failure(error.file, None, "skipped", f"skipped: {error.cause}", error.line))
            return False
        return heading is not None and heading.items == "cards"  # a table of ids may be anyone's notes on a set

    def _check_file(self, path: str, in_folder: bool) -> None:
        if (real := os.path.realpath(path)) in self._files_read:
            return
        self._files_read.add(real)
        document = Document(path)
        kind = document.kind()
        if in_folder and (kind in _OTHER_KINDS or not (self.strict or _is_ours(document))):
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
        from foldkit.editions.building import build

        name = file_name(edition.file)
        if os.path.isfile(edition.lock_file):
            self._check_file(edition.lock_file, in_folder=False)
        try:
            if not any(each.file == file_name(edition.lock_file) for each in self.report.failures):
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


def _is_ours(document: Document) -> bool:
    """Other programs have keys such as `texts` and `chapters` too, so a file with no `format` needs more than those."""
    kind, fields = document.kind(), document.fields
    if kind is None or "format" in fields:
        return kind is not None
    if kind == "deck" and document.is_card_a_line:
        return any(map(_is_card, fields.values()))
    if kind == "wording":
        return "card_texts" in fields or _has_our_texts(fields)
    if kind == "theme":
        return _has_our_colours(fields)
    if kind == "edition":
        outputs = fields["outputs"].value if "outputs" in fields else None
        makes = isinstance(outputs, list) and any(isinstance(each, dict) and "make" in each for each in outputs)
        return makes or os.path.isfile(f"{os.path.splitext(document.name)[0]}.lock.json")
    return True


def _is_card(field: Field) -> bool:
    """Marks that exist, and in pairs: not a list of rooms or seats."""
    typed = str(field.value)[:2000].upper() if isinstance(field.value, str | list) else ""
    mark = r"\b(?:[TBLR][1-3]|[TB][LR])\b"
    marks = re.findall(mark, typed)
    in_pairs = re.search(rf"{mark}[^,]{{1,6}}{mark}", typed) or typed.startswith("[[")
    return len(marks) >= _FEWEST_MARKS and bool(in_pairs)


def _keys(field: Field | None) -> list[str]:
    return list(field.entries()) if field and isinstance(field.value, dict) else []


def _has_our_texts(fields: dict[str, Field]) -> bool:
    from foldkit.text.wording_file import PARTS, built_in_wording

    keys = _keys(fields.get("texts"))
    if "language" in fields:
        keys += [f"{part}.{key}" for part in PARTS for key in _keys(fields.get(part))]
    ours = [key for key in keys if key in built_in_wording().texts]
    return 2 * len(ours) > len(keys) or any("_" in key for key in ours)


def _has_our_colours(fields: dict[str, Field]) -> bool:
    """Our roles and nothing else, each with a colour as a designer gives it."""
    from foldkit.draw.theme import default_theme

    colours = fields.get("colours") or fields.get("colors")
    if not colours or not _keys(colours) or fields.keys() - _THEME_KEYS:
        return False
    return all(
        role in default_theme().colours and re.fullmatch("#[0-9a-f]{6}|cmyk.*|none", str(field.value).lower())
        for role, field in colours.entries().items()
    )
