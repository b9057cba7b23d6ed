"""An edition's outputs: each is a command with its options, and is made again only if something has changed."""

import hashlib
import inspect
import json
import os
import re
import tempfile
import warnings
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import replace
from typing import Any

import foldkit
from foldkit import arguments, limits
from foldkit.errors import FileError, warn
from foldkit.files.documents import Field
from foldkit.files.reading import file_name, read_bytes
from foldkit.files.writing import remove_file, write_file
from foldkit.library.books import OWN_PAGES
from foldkit.library.house import House
from foldkit.library.settling import laid_at, options_in
from foldkit.shape.sets.batch import Batch
from foldkit.shape.sets.editions import SHARED_KEYS, Edition, Lock, known, only
from foldkit.shape.sets.puzzle import Claim
from foldkit.shape.sets.sources import join, source_files
from foldkit.words import listing, quoted

_MAKERS = {"book": "book", "worksheet": "worksheet", "export": "export", "batch": "pick"}
_FROM_EDITION = ("source", "sources", "asked", "filters", "pages", "openings", "daily", "in_place", "replace")
_HOUSE_KEYS = ("lang", "wording", "theme", "font")


class Output:
    """A command, with the options that the edition gives it."""

    def __init__(self, edition: Edition, item: Field) -> None:
        self.edition, folder = edition, os.path.dirname(edition.file)
        typed = item.entries().get("make")
        self.make = typed.word().lower() if typed else ""
        if self.make not in _MAKERS:
            raise (typed or item).error(f"an output needs 'make', which is {listing(_MAKERS, 'or')}.")
        self.function: Callable[..., Any] = getattr(foldkit, _MAKERS[self.make])
        parameters = inspect.signature(self.function).parameters
        self.record = known(item, ["make", "chapter", *(name for name in parameters if name not in _FROM_EDITION)])
        self.record["output"]  # it is required
        own = options_in(self.record, folder, [name for name in parameters if parameters[name].annotation is bool])
        self.chapter = own.pop("chapter", None)
        if self.chapter is not None and self.chapter not in list(edition.chapters):
            raise self.record["chapter"].error(f"no chapter is named {quoted(str(self.chapter))}. Give its title.")
        del own["make"]
        self.format = format = self.record["format"].word().lower() if self.make == "export" else ""
        shared = {key for key in SHARED_KEYS if key in parameters and format != "fold"}
        if format and format != "html" and not edition.days:
            shared.discard("title")
        if format in ("svg", "html"):
            shared.discard("font")
        self.options = options_in(only(edition.top, *sorted(shared)), folder) | own
        if edition.days and format and format != "fold":
            self.options["daily"] = next(iter(edition.days))
        if self.make == "book":
            self.options["pages"] = _pages(edition)
        self.paths = [inside(edition, own[key], self.record[key]) for key in ("output", "cover") if key in own]
        with laid_at(self.record, edition.top):
            self.house = House.of(**{key: self.options.get(key) for key in _HOUSE_KEYS})

    def batches(self, lock: Lock) -> list[Batch[Claim]]:
        if self.chapter is not None:
            lock = replace(lock, entries=[entry for entry in lock.entries if entry.place == self.chapter])
        if lock.by == "date" and "daily" not in self.options:
            lock = lock.by_mat()
        return lock.batches(self.edition.file, self.edition.text("title"), self.edition.text("author"))

    def stamp(self, lock: Lock) -> str:
        """It changes with all that the output is made from."""
        options = {key: value for key, value in self.options.items() if key not in ("output", "cover", *_HOUSE_KEYS)}
        paths = [os.path.relpath(path, os.path.dirname(self.edition.file) or os.curdir) for path in self.paths]
        puzzles = [batch.to_json() for batch in self.batches(lock)]
        made_from = [self.make, options, paths, self.house.digest, puzzles, self._openings()]
        return hashlib.sha256(json.dumps(made_from, default=str).encode()).hexdigest()[:16]

    def _openings(self) -> list[str]:
        chapters = [item for title, item in self.edition.chapters.items() if self.chapter in (None, title)]
        return [_paragraphs(item.entries().get("text")) for item in chapters if self.make == "book"]

    def run(self, lock: Lock, **instead: object) -> list[str]:
        """Make it, and return its files. A batch or a worksheet has one sheet, so several give a file each."""
        batches, options = self.batches(lock), self.options | instead
        output = str(options.pop("output"))
        with laid_at(self.record, self.edition.top):
            if self.make == "export":
                return list(self.function(batches, output, **options).files)
            if self.make == "book":
                if self.edition.chapters and not (options.get("no_chapters") or options.get("by_level")):
                    options["openings"] = self._openings()
                self.function(batches, output, **options)
                return [output, *([str(options["cover"])] if "cover" in options else [])]
            mats, (stem, suffix) = dict.fromkeys(batch.mat for batch in batches), os.path.splitext(output)
            files = [output] if len(mats) == 1 else [f"{stem}-s{mat.sheet}m{mat.size}{suffix}" for mat in mats]
            for mat, file in zip(mats, files, strict=True):
                self.function(join([batch for batch in batches if batch.mat == mat]), output=file, **options)
            if len(files) > 1:
                warn(f"a {self.make} has one size of sheet, so this one is {listing(files)}.")
            return files


def read_outputs(edition: Edition) -> list[Output]:
    items = edition.top["outputs"].items(limits.CHAPTERS, least=0) if "outputs" in edition.top else []
    outputs = [Output(edition, item) for item in items]
    folder, sections = os.path.dirname(edition.file), {*edition.chapters.values(), *edition.days.values()}
    names = [each for item in (edition.top.field, *sections) for each in _files_named(item, folder)]
    taken = {os.path.realpath(name) for name in (edition.file, edition.lock_file, *source_files(names))}
    for output in outputs:
        for path in output.paths:
            shares_folder = output.format not in ("", "html") and "daily" not in output.options
            name = os.path.realpath(os.path.join(path, output.format) if shares_folder else path)
            if name in taken:
                raise output.record.field.error(f"the edition already uses {file_name(path)}. Choose another name.")
            taken.add(name)
    return outputs


def _files_named(item: Field, folder: str) -> list[object]:
    record = only(item.record(item.entries()), "source", "exclude", "levels", "wording", "theme", "font")
    return [name for value in options_in(record, folder).values() for name in arguments.several(value)]


def inside(edition: Edition, path: object, field: Field) -> str:
    folder = os.path.join(os.path.realpath(os.path.dirname(edition.file)), "")
    if not isinstance(path, str) or not os.path.join(os.path.realpath(path), "").startswith(folder):
        raise field.error(f"{quoted(str(path))} is not in the edition's folder, and a build writes nowhere else.")
    return path


def _paragraphs(field: Field | None) -> str:
    """One a line. Where blank lines part them, the other line breaks are only the typist's."""
    if field is None or field.value is None:
        return ""
    typed = re.split(r"\n\s*\n", field.word())
    text = field.text(limits.NOTE_LENGTH, keep_lines=True)
    return "\n".join(" ".join(each.split()) for each in typed) if len(typed) > 1 else text


def _pages(edition: Edition) -> list[dict[str, str]]:
    pages = []
    for item in edition.top["pages"].items(OWN_PAGES, least=0) if "pages" in edition.top else ():
        record = known(item, ("title", "text", "place"))
        with laid_at(record):
            place = arguments.choice(
                "place", record["place"].word() if "place" in record else "front", ("front", "back")
            )
        pages.append(
            {"title": record["title"].text(limits.TITLE_LENGTH), "text": _paragraphs(record["text"]), "place": place}
        )
    return pages


def rehearse(outputs: Iterable[Output], lock: Lock) -> None:
    """Find the slips in their options, by making each of one puzzle a chapter and throwing it away."""
    firsts = dict(reversed(lock.entries)) if lock.by == "chapter" else dict(lock.entries[:1])
    short = replace(lock, entries=[entry for entry in lock.entries if firsts.get(entry.place) is entry.claim])
    with tempfile.TemporaryDirectory() as scratch, warnings.catch_warnings(action="ignore"):
        for number, output in enumerate(outputs):
            files = {
                key: os.path.join(scratch, f"{key}-{number}") for key in ("output", "cover") if key in output.options
            }
            output.run(lock if output.make == "batch" else short, **files)


class Log:
    """What each output was last made from, and the files that it gave. Without it, all is simply made again."""

    def __init__(self, edition: Edition) -> None:
        folder, name = os.path.split(os.path.splitext(edition.file)[0])
        self.folder = folder or os.curdir
        self.file = inside(edition, os.path.join(folder, f".{name}.built.json"), edition.top.field)
        self.new: dict[str, tuple[str, list[str]]] = {}
        self.old: dict[str, tuple[str, dict[str, str]]] = {}
        with suppress(FileError, ValueError, TypeError, AttributeError, RecursionError):
            stored = json.loads(read_bytes(self.file, limits.JSON_BYTES))
            self.old = {key: (stamp, dict(files)) for key, (stamp, files) in stored.items()}

    def make(self, output: Output, lock: Lock) -> bool:
        """Unless it is as it should be. A file that it no longer gives goes, if nobody has changed it."""
        key, stamp = f"{self._name(output.paths[0])} {output.format}".strip(), output.stamp(lock)
        old_stamp, old_files = self.old.get(key, ("", {}))
        if stamp == old_stamp and all(self._digest(name) == digest for name, digest in old_files.items()):
            self.new[key] = stamp, list(old_files)
            return False
        files = [self._name(file) for file in output.run(lock)]
        own = os.path.join(os.path.realpath(output.paths[0]), "")
        for name in old_files.keys() - set(files):
            path = os.path.join(self.folder, str(name))
            if os.path.realpath(path).startswith(own) and self._digest(name) == old_files[name]:
                remove_file(path)
        self.new[key] = stamp, files
        return True

    def save(self) -> None:
        now = {key: (stamp, {name: self._digest(name) for name in files}) for key, (stamp, files) in self.new.items()}
        if now != self.old:
            write_file(self.file, json.dumps(now, indent=1, sort_keys=True) + "\n")

    def _name(self, path: str) -> str:
        return os.path.relpath(path, self.folder).replace(os.sep, "/")

    def _digest(self, name: str) -> str:
        with suppress(OSError, ValueError, TypeError), open(os.path.join(self.folder, name), "rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()[:16]
        return ""
