"""`build`: an edition's lock and its outputs. `new`: an edition to start from."""

import datetime
import hashlib
import inspect
import json
import os
import re
import tempfile
import warnings
import zlib
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from string import Template
from typing import Any

import foldkit
from foldkit import arguments, limits
from foldkit.api.book import OWN_PAGES
from foldkit.api.deal_options import Whole
from foldkit.api.export import FORMATS_OF
from foldkit.draw.papers import usual_paper
from foldkit.draw.style import Style
from foldkit.editions.edition import SHARED_KEYS, Edition, Lock, known, neighbours, read_edition, read_lock
from foldkit.editions.sources import join, source_files
from foldkit.editions.updating import FILTERS, INPUTS, laid_at, options_in, settle
from foldkit.errors import ArgumentError, CheckFailed, FileError, option, warn
from foldkit.files.documents import Field, load
from foldkit.files.reading import PathName, file_name, pattern_file, pattern_names, read_bytes
from foldkit.files.writing import Watch, check_output, remove_file, together, write_document, write_file
from foldkit.shape.sets.batch import Batch
from foldkit.shape.sets.puzzle import Claim
from foldkit.words import listing, quoted

KINDS = pattern_names("edition")
_MAKERS = {"book": "book", "worksheet": "worksheet", "export": "export", "batch": "pick"}
_NOT_KEYS = ("source", "sources", "asked", "filters", "pages", "openings", "in_place", "replace")  # of an output
_HOUSE_KEYS = ("lang", "wording", "theme", "font")


@dataclass(frozen=True)
class Built:
    lock: str
    puzzles: int
    added: int  # the numbers or dates that the lock lacked
    removed: int  # those that it had, and has no longer
    changed: tuple[str, ...]  # those that now have another puzzle
    made: tuple[str, ...]  # the outputs that were made
    kept: tuple[str, ...]  # and those that needed no change


def build(edition: PathName, *, check: bool = False, redeal: Whole | datetime.date | Iterable[object] = ()) -> Built:
    """Deal what the edition's lock lacks, and make the outputs that have changed. With `check`, write nothing."""
    file, check, named = arguments.path("edition", edition), arguments.flag("check", check), arguments.several(redeal)
    if file == "-":
        raise arguments.wrong("edition", "a file, as its lock and its outputs go beside it", file)
    if check and named:
        raise ArgumentError(f"{option('check')} writes nothing. Leave out either it or {option('redeal')}.")
    try:
        with warnings.catch_warnings(record=True, action="always") as caught:
            return _build(load(file, lambda document: read_edition(document, file)), check, named)
    finally:  # outputs share their files, and so the notes about them
        for message in {str(each.message): each.message for each in caught or ()}.values():
            warnings.warn(message, stacklevel=2)


def _build(edition: Edition, check: bool, redeal: list[object]) -> Built:
    outputs, watch = _read_outputs(edition), Watch(_inside(edition, edition.lock_file, edition.top.field))
    old = Lock("") if watch.content is None else load(edition.lock_file, read_lock)
    if watch.content is None:
        _note_stray_locks(edition)
    named = {index for each in redeal for index in _named(each, old)}
    lock = settle(edition, old, named)
    before, after = _ids(old), _ids(lock)
    changed = tuple(place for place in before if before[place] != after.get(place))
    is_stale = lock.to_json() != old.to_json()
    if check:
        _rehearse(outputs, lock)
        if is_stale:
            state = f"stale, first at {changed[0]}" if changed else "stale"
            remedy = f"Run foldkit build {edition.file}, and commit the lock."
            raise CheckFailed(f"{file_name(edition.lock_file)}: the lock is {state if before else 'missing'}. {remedy}")
        return Built(edition.lock_file, len(after), 0, 0, (), (), ())
    if old.by == "date":
        _protect_the_past(edition, set(changed) - {old.entries[index].place for index in named})
    log = _Log(edition)
    with together(watch):
        if is_stale:
            write_document(edition.lock_file, lock.to_json())
        # Pictures come last, so that a slip in another output is found before the long wait.
        due = [each for each in sorted(outputs, key=lambda each: each.format == "png") if log.make(each, lock)]
    log.save()
    made = tuple(path for each in outputs if each in due for path in each.paths_for(lock))
    kept = tuple(path for each in outputs if each not in due for path in each.paths_for(lock))
    added, removed = len(after.keys() - before.keys()), len(before.keys() - after.keys())
    swapped = tuple(place for place in changed if place in after)
    return Built(edition.lock_file, len(after), added, removed, swapped, made, kept)


def _note_stray_locks(edition: Edition) -> None:
    """An edition that was renamed, or is reached through a link, leaves its lock behind."""
    for lock, files in neighbours(edition).items():
        if not files or os.path.realpath(edition.file) in map(os.path.realpath, files):
            advice = f"To keep its puzzles, copy it to {file_name(edition.lock_file)} and build again."
            warn(f"the edition has no lock, but {file_name(lock)} may be its old one. {advice}")


def _ids(lock: Lock) -> dict[str, str]:
    """By date, or by number."""
    entries = enumerate(lock.entries, 1)
    return {place if lock.by == "date" else str(number): claim.paper.id for number, (place, claim) in entries}


def _named(value: object, lock: Lock) -> range:
    """The lock's entries that a number, a date or a range such as 2027-03-01..2027-03-07 stands for."""
    if not lock.entries:
        raise ArgumentError(f"nothing is dealt yet. Build once without {option('redeal')}.")
    value = str(value)[:10] if isinstance(value, datetime.date) else value
    if not isinstance(value, str) or "-" not in value:
        number = arguments.whole("redeal", value, high=len(lock.entries))
        return range(number - 1, number)
    first, _, last = value.strip().partition("..")
    dates = [place for place, _ in lock.entries] if lock.by == "date" else []
    if first in dates and (last or first) in dates[dates.index(first) :]:
        return range(dates.index(first), dates.index(last or first) + 1)
    raise arguments.wrong("redeal", f"a day from {dates[0]} to {dates[-1]}" if dates else "a puzzle's number", value)


def _protect_the_past(edition: Edition, changed: set[str]) -> None:
    """Today's puzzle is out too."""
    if past := sorted(date for date in changed if date <= datetime.date.today().isoformat()):
        shown = past if len(past) <= 4 else [*past[:3], f"{len(past) - 3:,} more"]
        cause = f"this would change what readers have had on {listing(shown)}. Undo the change, or name each day"
        remedy = f"as in {option('redeal', past[0])}" + (f" or {past[0]}..{past[-1]}" if len(past) > 1 else "")
        culprits = (item for item, dates in edition.sections.items() if past[0] in dates)
        raise next(culprits, edition.top.get("days") or edition.top.field).error(f"{cause}, {remedy}.")


class _Output:
    """A command, with the options that the edition gives it. `inputs` are the files that it must not overwrite."""

    def __init__(self, edition: Edition, item: Field, inputs: list[str]) -> None:
        self.edition, self.inputs, typed = edition, inputs, item.entries().get("make")
        self.make = typed.word().lower() if typed else ""
        if self.make not in _MAKERS:
            raise (typed or item).error(f"an output needs 'make', which is {listing(_MAKERS, 'or')}.")
        self.function: Callable[..., Any] = getattr(foldkit, _MAKERS[self.make])
        parameters = inspect.signature(self.function).parameters
        keys = [name for name in parameters if name not in _NOT_KEYS] + (FILTERS if "filters" in parameters else [])
        self.record = record = known(item, ["make", "chapter", *keys])
        if "output" not in record:
            raise item.error(f"{item.label} has no 'output'. Add it.")
        self.chapter = record["chapter"].text(limits.TITLE_LENGTH) if "chapter" in record else None
        if self.chapter is not None and (edition.by == "date" or self.chapter not in edition.places):
            raise record["chapter"].error(f"no chapter is named {quoted(self.chapter)}. Give its title.")
        self.format = format = record["format"].word().lower() if self.make == "export" else ""
        daily = {"daily": edition.places[0]} if edition.by == "date" and format in FORMATS_OF["daily"] else {}
        shared = [key for key in SHARED_KEYS if key in keys and (not format or format in FORMATS_OF[key])]
        if format not in ("", "html") and not daily and "daily" not in record:  # other pictures have no title
            shared = [key for key in shared if key != "title"]
        given = {key: edition.top[key] for key in shared if key in edition.top} | record
        flags = [name for name in parameters if parameters[name].annotation is bool]
        self.options = daily | options_in(given, keys, flags)
        self.paths = [_inside(edition, self.options[key], record[key]) for key in ("output", "cover") if key in record]
        if self.make == "book":
            self.options["pages"] = _pages(edition)
            if edition.by == "chapter" and not (self.options.get("no_chapters") or self.options.get("by_level")):
                chapters = (each for each, (title,) in edition.sections.items() if self.chapter in (None, title))
                self.options["openings"] = [_paragraphs(each.entries().get("text")) for each in chapters]
        with laid_at(record, edition.top):
            self.house = Style.of(**{key: self.options.get(key) for key in _HOUSE_KEYS})

    def batches(self, lock: Lock) -> list[Batch[Claim]]:
        """A batch or a worksheet has one size of sheet, so for those each batch is a file."""
        lock = lock if self.chapter is None else lock.at(self.chapter)
        lock = lock.by_mat() if lock.by == "date" and "daily" not in self.options else lock
        batches = lock.batches(self.edition.file, self.edition.text("title"), self.edition.text("author"))
        if self.make in ("book", "export"):
            return batches
        mats = dict.fromkeys(each.mat for each in batches)
        return [join([each for each in batches if each.mat == mat]) for mat in mats]

    def paths_for(self, lock: Lock) -> list[str]:
        if self.make in ("book", "export") or len(batches := self.batches(lock)) == 1:
            return self.paths
        stem, suffix = os.path.splitext(self.paths[0])
        return [f"{stem}-s{batch.mat.sheet}m{batch.mat.size}{suffix}" for batch in batches]

    def stamp(self, lock: Lock) -> str:
        """It changes with all that the output is made from."""
        options = {key: value for key, value in self.options.items() if key not in ("output", "cover", *_HOUSE_KEYS)}
        paths = [self.record[key].word() for key in ("output", "cover") if key in self.record]
        made_from = [self.make, options, paths, self.house.digest, [each.to_json() for each in self.batches(lock)]]
        if self.make in ("book", "worksheet") and "paper" not in options:
            made_from.append(usual_paper())
        return hashlib.sha256(json.dumps(made_from, default=str).encode()).hexdigest()[:16]

    def run(self, lock: Lock, paths: list[str]) -> list[str]:
        """Make it at these paths, and return its files."""
        batches = self.batches(lock)
        with laid_at(self.record, self.edition.top):
            if self.make in ("book", "export"):
                made = self.function(batches, **self.options | dict(zip(("output", "cover"), paths, strict=False)))
                return list(made.files) if self.format else paths
            for batch, path in zip(batches, paths, strict=True):
                check_output(path, self.inputs)
                self.function(batch, **self.options | {"output": path})
        if len(paths) > 1:
            warn(f"a {self.make} has one size of sheet, so this one is {listing(paths)}.")
        return paths


def _read_outputs(edition: Edition) -> list[_Output]:
    """None may write over another, nor what the edition reads; and it may not exclude its own puzzles."""
    records = [item.record(item.entries()) for item in (edition.top.field, *edition.sections)]
    named = [value for record in records for value in options_in(record, INPUTS).values()]
    names = [name for value in named for name in arguments.several(value) if isinstance(name, str)]
    inputs = [edition.file, edition.lock_file, *source_files(names)]
    items = edition.top["outputs"].items(limits.CHAPTERS, least=0) if "outputs" in edition.top else []
    outputs, taken = [_Output(edition, item, inputs) for item in items], set(map(os.path.realpath, inputs))
    for own in (edition.file, edition.lock_file, *(each.paths[0] for each in outputs if each.make == "batch")):
        if name := next((name for name in names if _is_within(own, name)), None):
            cause = f"through {file_name(name)} the edition would read its own puzzles, and swap them at every build."
            with laid_at(edition.top):
                raise ArgumentError(f"{cause} In exclude or source, name only other files.")
    for output in outputs:
        shares_folder = output.format not in ("", "html") and "daily" not in output.options
        for path in output.paths:
            name = os.path.realpath(os.path.join(path, output.format) if shares_folder else path)
            if name in taken:
                raise output.record.field.error(f"the edition already uses {file_name(path)}. Choose another name.")
            taken.add(name)
    return outputs


def _is_within(path: str, folder: str) -> bool:
    return Path(os.path.realpath(path)).is_relative_to(os.path.realpath(folder))


def _inside(edition: Edition, path: str, field: Field) -> str:
    if not _is_within(path, os.path.dirname(edition.file)):
        raise field.error(f"{quoted(path)} is not in the edition's folder, and a build writes nowhere else.")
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
        page = {"title": record["title"].text(limits.TITLE_LENGTH), "text": _paragraphs(record["text"])}
        with laid_at(record):
            place = record["place"].word() if "place" in record else "front"
            pages.append(page | {"place": arguments.choice("place", place, ("front", "back"))})
    return pages


def _rehearse(outputs: list[_Output], lock: Lock) -> None:
    """Find the slips in their options, by making each of one puzzle a chapter and throwing it away."""
    firsts = dict(reversed(lock.entries)) if lock.by == "chapter" else dict(lock.entries[:1])
    short = replace(lock, entries=[entry for entry in lock.entries if firsts.get(entry.place) is entry.claim])
    with tempfile.TemporaryDirectory() as scratch, warnings.catch_warnings(action="ignore"):
        for number, output in enumerate(outputs):
            its_lock = lock if output.make == "batch" else short
            paths = enumerate(output.paths_for(its_lock))
            output.run(its_lock, [os.path.join(scratch, f"{number}-{index}") for index, _ in paths])


class _Log:
    """What each output was last made from, and the files that it gave. Without it, all is simply made again."""

    def __init__(self, edition: Edition) -> None:
        self.folder, name = os.path.split(os.path.splitext(edition.file)[0])
        self.file = _inside(edition, os.path.join(self.folder, f".{name}.built.json"), edition.top.field)
        self.new: dict[str, tuple[str, list[str]]] = {}
        self.old: dict[str, tuple[str, dict[str, str]]] = {}
        with suppress(FileError, ValueError, TypeError, AttributeError, RecursionError):
            stored = json.loads(read_bytes(self.file, limits.JSON_BYTES))
            self.old = {key: (stamp, dict(files.items())) for key, (stamp, files) in stored.items()}

    def make(self, output: _Output, lock: Lock) -> bool:
        """Unless it is as it should be. A file that it no longer gives goes, if nobody has changed it."""
        key, stamp = f"{self._name(output.paths[0])} {output.format}".strip(), output.stamp(lock)
        old_stamp, old_files = self.old.get(key, ("", {}))
        is_due = stamp != old_stamp or any(self._digest(name) != old_files[name] for name in old_files)
        files = list(map(self._name, output.run(lock, output.paths_for(lock))) if is_due else old_files)
        for name in old_files.keys() - files:
            path = os.path.join(self.folder, name)
            if self._digest(name) == old_files[name] and _is_within(path, output.paths[0]):
                remove_file(path)
        self.new[key] = stamp, files
        return is_due

    def save(self) -> None:
        now = {key: (stamp, {name: self._digest(name) for name in files}) for key, (stamp, files) in self.new.items()}
        if now != self.old:
            write_file(self.file, json.dumps(now, indent=1, sort_keys=True) + "\n")

    def _name(self, path: str) -> str:
        return os.path.relpath(path, self.folder or os.curdir).replace(os.sep, "/")

    def _digest(self, name: str) -> str:
        """It need only show a change, and SHA-256 of a year's pictures would be a tenth of a small build."""
        with suppress(OSError, ValueError):
            data = Path(self.folder, name).read_bytes()
            return f"{len(data)}-{zlib.crc32(data):08x}"
        return ""


def new(kind: str, folder: PathName) -> str:
    """Write a short edition that builds as it is, and return its path. A calendar is for the coming year."""
    kind = arguments.choice("kind", kind, KINDS)
    watch = Watch(file := os.path.join(arguments.path("folder", folder), f"{kind}.yaml"))
    if watch.content is not None:
        raise FileError(file_name(file), None, "it is there already. Choose another folder, or remove it.")
    text = Template(read_bytes(pattern_file(f"edition-{kind}.yaml"), limits.JSON_BYTES).decode())
    with together(watch):
        write_file(file, text.substitute(year=datetime.date.today().year + 1, seed=arguments.seed(None)))
    return file
