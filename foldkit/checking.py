"""`verify`: every claim in batches and decks, proved or listed as a failure."""

import os
from collections.abc import Hashable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from foldkit import limits
from foldkit.errors import Failure, FileError, FoldkitError, SearchLimit, warn
from foldkit.files.documents import Document
from foldkit.files.reading import PathName, file_name, files_below
from foldkit.progress import Progress, silent
from foldkit.reveal.deck import read_deck
from foldkit.reveal.marks import least_twin, pattern_of
from foldkit.reveal.par import solve_card
from foldkit.shape.geometry.notation import puzzle_id
from foldkit.shape.geometry.silhouettes import silhouette
from foldkit.shape.search.solver import Solver
from foldkit.shape.sets.batch import Batch, Puzzle, read_batch
from foldkit.shape.sets.claims import Fault, faults
from foldkit.shape.sets.levels import read_levels_file
from foldkit.words import quoted

SUFFIXES = (".json", ".yaml", ".yml")
UNDECIDED = ("unreadable", "limit")  # the codes that mean a check could not be made


@dataclass
class Report:
    files: int = 0
    puzzles: int = 0
    cards: int = 0
    failures: list[Failure] = field(default_factory=list)

    @property
    def ok(self) -> bool:
        return not self.failures

    @property
    def checked(self) -> int:
        return self.puzzles + self.cards

    @property
    def status(self) -> int:
        return max((2 if failure.code in UNDECIDED else 1 for failure in self.failures), default=0)

    def to_json(self) -> dict[str, object]:
        failures = [
            {key: value for key, value in vars(failure).items() if value is not None or key == "index"}
            for failure in self.failures
        ]
        return {"ok": self.ok, "checked": self.checked, "files": self.files, "failures": failures}


@dataclass
class Checker:
    unique: bool = False
    strict: bool = False
    limit: int = limits.SEARCH_SHAPES
    progress: Progress = silent
    report: Report = field(default_factory=Report)
    _first_seen: dict[Hashable, str] = field(default_factory=dict)

    def check(self, paths: Iterable[PathName]) -> Report:
        """Go through every file and folder, whatever is wrong with any of them."""
        seen = set()
        for path in paths:
            inside = []
            with self._noting_errors():
                inside = list(files_below(path, SUFFIXES)) if os.path.isdir(path) else [os.fspath(path)]
                if not inside:
                    raise FileError(file_name(path), None, "the folder holds no .json or .yaml file. Check its name.")
            for name in inside:
                if os.path.realpath(name) not in seen:
                    seen.add(os.path.realpath(name))
                    with self._noting_errors():
                        self._check_file(name, in_folder=os.path.isdir(path))
        if not self.report.files and self.report.ok:
            raise FoldkitError("there is no batch or deck here to verify. Name one, or a folder that has one.")
        return self.report

    @contextmanager
    def _noting_errors(self) -> Iterator[None]:
        try:
            yield
        except FileError as error:
            self.report.failures.append(Failure(error.file, None, "unreadable", error.cause, error.line))

    def _check_file(self, path: str, in_folder: bool) -> None:
        document = Document(path)
        if in_folder and (document.kind() == "result" or (document.kind() is None and not self.strict)):
            warn(f"{document.name}: skipped, as it is not a batch or a deck.")
            return
        kind = "levels" if document.kind() == "levels" else document.expect("batch", "deck")
        if kind == "levels":
            read_levels_file(document)
        else:
            self.report.failures += self._check_batch(document) if kind == "batch" else self._check_deck(document)
        self.report.files += 1
        for failure in document.unknown_keys():
            if self.strict:
                self.report.failures.append(failure)
            else:
                warn(str(failure))

    def _check_batch(self, document: Document) -> Iterator[Failure]:
        batch = read_batch(document)
        solver = Solver.of(batch.mat, (puzzle.outline for puzzle in batch.puzzles), self.limit, self.progress)
        for number, puzzle in enumerate(batch.puzzles, 1):
            self.progress("Verifying", number, len(batch.puzzles))
            self.report.puzzles += 1
            for code, reason in self._puzzle_faults(batch, puzzle, solver, f"puzzle {number} of {document.name}"):
                line, true_id = document.item_line("puzzles", number - 1), puzzle_id(batch.mat, puzzle.outline)
                yield Failure(document.name, number, code, f"puzzle {number}: {reason}", line, true_id)

    def _puzzle_faults(self, batch: Batch, puzzle: Puzzle, solver: Solver, place: str) -> Iterator[Fault]:
        try:
            yield from faults(batch, puzzle, solver)
        except SearchLimit as error:
            yield "limit", str(error)
        if self.unique:
            if first := self._earlier(puzzle_id(batch.mat, puzzle.outline), place):
                yield "repeat", f"it repeats {first}."
            elif first := self._earlier(silhouette(batch.mat, puzzle.outline), place):
                yield "look-alike", f"it is {first}, turned, mirrored or moved."

    def _check_deck(self, document: Document) -> list[Failure]:
        _, entries, failures, size = read_deck(document)
        self.report.cards += size
        for card, number, record in entries:
            self.progress("Proving pars", number, size)
            label = f"card {quoted(card.name)}"
            if card.par is not None and card.par != (par := solve_card(card.lines)).actions:
                reason = f"{label}: its par is {par.actions}, not {card.par}: {'; '.join(par.moves)}."
                failures.append(Failure(document.name, number, "par", reason, record["par"].line))
            place = f"{label} at {document.name}:{record.field.line}"
            if self.unique and (first := self._earlier(least_twin(pattern_of(card.lines)), place)):
                reason = f"{label}: it is a twin of {first}."
                failures.append(Failure(document.name, number, "twin", reason, record.field.line))
        return sorted(failures, key=lambda failure: failure.line or 0)

    def _earlier(self, key: Hashable, place: str) -> str | None:
        """Where the key was seen before, if it was."""
        first = self._first_seen.get(key)
        self._first_seen.setdefault(key, place)
        return first
