"""`verify`: every claim in batches and decks, proved or listed as a failure."""

import os
from collections.abc import Hashable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from foldkit import arguments, limits
from foldkit.errors import Failure, FileError, FoldkitError, warn
from foldkit.files.documents import Document
from foldkit.files.reading import file_name, files_below
from foldkit.library.dealing import Whole
from foldkit.reveal.proving import check_deck
from foldkit.shape.geometry.silhouettes import silhouette
from foldkit.shape.search.solver import Solver
from foldkit.shape.sets.batch import Batch, read_batch
from foldkit.shape.sets.levels import read_levels_file
from foldkit.shape.sets.proving import examine
from foldkit.shape.sets.puzzle import Claim
from foldkit.shape.sets.sources import Source, is_id, open_source, source_file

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


def verify(*paths: Source, unique: bool = False, strict: bool = False, limit: Whole = limits.SEARCH_SHAPES) -> Report:
    """Prove every claim in these sources, files and folders. Failures are listed in the report, not raised."""
    solver = Solver(arguments.search_limit(limit))
    return _Checker(arguments.flag("unique", unique), arguments.flag("strict", strict), solver).check(paths)


@dataclass
class _Checker:
    unique: bool
    strict: bool
    solver: Solver
    report: Report = field(default_factory=Report)
    _first_seen: dict[Hashable, str] = field(default_factory=dict)

    def check(self, sources: Iterable[Source]) -> Report:
        """Go through everything, whatever is wrong with any of it."""
        seen = set()
        for source in sources:
            if is_id(source) or not isinstance(source, str | os.PathLike):
                self.report.failures += self._check_batch(open_source(source, "paths"))
                self.report.files += 1
                continue
            path = source_file(arguments.path("paths", source))
            inside = []
            with self._noting_errors():
                inside = list(files_below(path)) if os.path.isdir(path) else [os.fspath(path)]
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
            self.report.failures += (
                self._check_batch(read_batch(document), document) if kind == "batch" else self._check_deck(document)
            )
        self.report.files += 1
        for failure in document.unknown_keys():
            if self.strict:
                self.report.failures.append(failure)
            else:
                warn(str(failure))

    def _check_batch(self, batch: Batch[Claim], document: Document | None = None) -> Iterator[Failure]:
        for number, finding in enumerate(examine(batch, self.solver), 1):
            self.report.puzzles += 1
            claim, faults = finding.claim, finding.faults
            if self.unique:
                faults |= self._repeats(claim, f"puzzle {number} of {batch.origin}")
            for code, reason in faults.items():
                line = document.item_line("puzzles", number - 1) if document else None
                yield Failure(batch.origin, number, code, f"puzzle {number}: {reason}", line, claim.paper.id)

    def _repeats(self, claim: Claim, place: str) -> dict[str, str]:
        if first := self._earlier(claim.paper, place):
            return {"repeat": f"it repeats {first}."}
        if first := self._earlier(silhouette(claim.mat, claim.outline), place):
            return {"look-alike": f"it is {first}, turned, mirrored or moved."}
        return {}

    def _check_deck(self, document: Document) -> list[Failure]:
        size, failures = check_deck(document, self._earlier if self.unique else None)
        self.report.cards += size
        return failures

    def _earlier(self, key: Hashable, place: str) -> str | None:
        """Where the key was seen before, if it was."""
        first = self._first_seen.get(key)
        self._first_seen.setdefault(key, place)
        return first
