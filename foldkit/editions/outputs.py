"""An edition's outputs, as far as they are all alike. `foldkit.api.makers` has a subclass for each kind."""

import hashlib
import json
import os
from abc import ABC, abstractmethod
from collections.abc import Collection, Iterator, Mapping
from contextlib import AbstractContextManager
from functools import cached_property
from typing import Any, ClassVar

from foldkit import __version__, limits
from foldkit.editions.edition import SHARED_KEYS, Edition, place_of, strict_record
from foldkit.editions.lock import Lock
from foldkit.editions.record import digest_of
from foldkit.files.documents import Field
from foldkit.files.reading import read_bytes
from foldkit.options.build import SectionOptions
from foldkit.options.declaring import Options
from foldkit.options.in_files import errors_at, values_in
from foldkit.options.shared import PaperOptions, StyleOptions
from foldkit.shape.sets.batch import Batch
from foldkit.shape.sets.puzzle import Claim
from foldkit.words import listing, quoted

Makers = Mapping[str, type["Output"]]


class Output(ABC):
    """One item under `outputs`. Making the object checks its options, and draws nothing.

    `values` are the arguments for the command's public function, and `options` are those same values, checked.
    After `make`, `summary` has what the command would have told its user.
    """

    declarations: ClassVar[type[Options]]
    needs_puzzles: ClassVar[bool] = True

    def __init__(self, edition: Edition, item: Field) -> None:
        self.edition = edition
        self.record = strict_record(item, self.keys())
        if "output" not in self.record:
            raise item.error(f"{item.label} has no 'output'. Add it.")
        if self.needs_puzzles and not edition.sections:
            raise self.record["make"].error("this output needs puzzles. Give the edition 'chapters' or 'days'.")
        self.chapter = self._chapter()
        self.summary: list[str] = []
        with self.errors():
            shared = {key: edition.top[key] for key in SHARED_KEYS if key in edition.top and self.inherits(key)}
            self.values = self.completed(values_in(self.declarations, shared | self.record))
            self.options = self.declarations(**self.values)

    @classmethod
    def keys(cls) -> list[str]:
        """Return the keys that this kind of output may have."""
        return ["make", *(["chapter"] if cls.needs_puzzles else []), *cls.declarations.edition_keys()]

    def inherits(self, key: str) -> bool:
        """Tell whether a key at the top of the edition goes to this output."""
        return key in self.declarations.declared

    def completed(self, values: dict[str, Any]) -> dict[str, Any]:
        """Return the typed values together with those that the rest of the edition gives, such as a book's pages."""
        return values

    @abstractmethod
    def plan(self, lock: Lock) -> list[tuple[str, str]]:
        """Return the path of each file that this output has, with a digest of all that the file is made from."""

    @abstractmethod
    def make(self, lock: Lock, due: Collection[str]) -> Iterator[tuple[str, bytes]]:
        """Yield the path and the bytes of each file that is due, and perhaps of others in the plan."""

    def check(self, lock: Lock) -> None:  # noqa: B027  (Not every kind of output has more to check.)
        """Refuse what `make` would refuse, as far as that shows without drawing anything."""

    def dates_on_disk(self) -> set[str]:
        """Return the calendar's days that this output is seen to hold already."""
        return set()

    def refuse_changed_past(self, old: Lock, new: Lock, redealt: Collection[str]) -> None:  # noqa: B027
        """Refuse a new lock that changes a past day of this output, if the output gives dates of its own.

        `redealt` has the ids that the author has asked to swap.
        """

    def paths(self, lock: Lock) -> list[str]:
        """Return the files and folders by which the author knows this output."""
        return [self.values[name] for name in self.declarations.file_options("output") if name in self.values]

    def errors(self) -> AbstractContextManager[None]:
        """Give any error that is raised inside the line of the key at fault."""
        return errors_at(self.record, self.edition.top)

    def field_of(self, path: str) -> Field:
        """Return the key that names one of this output's files, or the folder that it is in."""
        for name in self.declarations.file_options("output"):
            if self.values.get(name) == path:
                return self.record[name]
        return self.record["output"]

    def own_part(self, lock: Lock) -> Lock:
        return lock if self.chapter is None else lock.at(self.chapter)

    def batches(self, lock: Lock) -> list[Batch[Claim]]:
        """Return a batch for each chapter. A calendar has a batch for each size of sheet."""
        part = self.own_part(lock)
        if part.by == "date":
            part = part.by_mat()
        return part.batches_of(self.edition)

    def made_from(self, *contents: object) -> str:
        """Return a digest of these JSON values, of the output's options and of the files that those name."""
        text = json.dumps([self._settings, contents], default=str)
        return hashlib.sha256(text.encode()).hexdigest()[:16]

    @cached_property
    def _settings(self) -> list[object]:
        """All that the options stand for. A file counts by its bytes, so it does not matter where the build is run."""
        settings: list[object] = [__version__, self.record["make"].word().lower()]
        if isinstance(self.options, StyleOptions):
            settings.append(self.options.style.digest)
        if isinstance(self.options, PaperOptions):
            settings.append(self.options.paper_size.name)
        for name, value in sorted(self.values.items()):
            role = self.declarations.declared[name].kind.file
            if role == "output":
                settings.append(name)
            elif role is None:
                settings.append([name, value])
            elif name not in StyleOptions.declared:
                settings.append([name, list(map(_input_digest, value if isinstance(value, list) else [value]))])
        return settings

    def _chapter(self) -> str | None:
        if "chapter" not in self.record:
            return None
        title = place_of(self.record["chapter"].text(limits.TITLE_LENGTH))
        if self.edition.by == "date" or title not in self.edition.places:
            raise self.record["chapter"].error(f"no chapter is named {quoted(title)}. Give its title.")
        return title


def _input_digest(name: object) -> str | None:
    """Return a digest of a file, or else the name of what is built in. An object is left to the output's own plan."""
    if not isinstance(name, str):
        return None
    if os.path.isfile(name):
        return digest_of(read_bytes(name, limits.FONT_BYTES))
    return name


def read_outputs(edition: Edition, makers: Makers) -> list[Output]:
    outputs = []
    for item in edition.outputs:
        typed = item.entries().get("make")
        kind = typed.word().lower() if typed else ""
        if kind not in makers:
            raise (typed or item).error(f"an output needs 'make', which is {listing(makers, 'or')}.")
        outputs.append(makers[kind](edition, item))
    return outputs


def homes_of_keys(makers: Makers) -> dict[str, str]:
    """Return where each key of a section or an output belongs, for an author who has put it at the top."""
    kinds_by_key: dict[str, list[str]] = {}
    for kind, maker in makers.items():
        for key in maker.keys():  # noqa: SIM118  (A maker is no mapping.)
            kinds_by_key.setdefault(key, []).append(kind)
    homes = {key: f"an output whose 'make' is {listing(kinds, 'or')}" for key, kinds in kinds_by_key.items()}
    return homes | dict.fromkeys(SectionOptions.edition_keys(), "a chapter or a day")


def file_keys(makers: Makers, role: str) -> set[str]:
    """Return the keys under which any kind of output names a file that is an "input", or one that is an "output"."""
    keys: set[str] = set()
    for maker in makers.values():
        keys.update(name for name, option in maker.declarations.declared.items() if option.kind.file == role)
    return keys
