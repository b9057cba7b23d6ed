"""`build`: an edition's lock and its outputs. `new`: an edition to start from."""

import datetime
import os
import warnings
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from string import Template

from foldkit import arguments, limits
from foldkit.errors import ArgumentError, CheckFailed, FileError, option
from foldkit.files.documents import load
from foldkit.files.reading import PathName, file_name, pattern_file, pattern_names, read_bytes
from foldkit.files.writing import Watch, together, write_document, write_file
from foldkit.library.dealing import Whole
from foldkit.library.outputs import Log, inside, read_outputs, rehearse
from foldkit.library.settling import settle
from foldkit.shape.sets.editions import Edition, Lock, read_edition, read_lock
from foldkit.words import listing

KINDS = pattern_names("edition")


@dataclass(frozen=True)
class Built:
    lock: str
    puzzles: int
    added: int  # the numbers or dates that the lock lacked
    changed: tuple[str, ...]  # those whose puzzle is no longer the one that it had
    made: tuple[str, ...]  # the outputs that were made
    kept: tuple[str, ...]  # and those that needed no change


def build(edition: PathName, *, check: bool = False, redeal: Whole | datetime.date | Iterable[object] = ()) -> Built:
    """Deal what the edition's lock lacks, and make the outputs that have changed. With `check`, write nothing."""
    file, check = arguments.path("edition", edition), arguments.flag("check", check)
    if file == "-":
        raise arguments.wrong("edition", "a file, as its lock and its outputs go beside it", file)
    if check and arguments.several(redeal):
        raise ArgumentError(f"{option('check')} writes nothing. Leave out either it or {option('redeal')}.")
    with _each_note_once():
        return _build(load(file, lambda document: read_edition(document, file)), check, arguments.several(redeal))


def _build(edition: Edition, check: bool, redeal: list[object]) -> Built:
    outputs, watch = read_outputs(edition), Watch(inside(edition, edition.lock_file, edition.top.field))
    old = Lock("") if watch.content is None else load(edition.lock_file, read_lock)
    named = {index for each in redeal for index in _named(each, old)}
    lock = settle(edition, old, named)
    before, after = _ids(old), _ids(lock)
    changed = tuple(place for place in before if before[place] != after.get(place))
    added = len(after.keys() - before.keys())
    is_stale = lock.to_json() != old.to_json()
    if check:
        rehearse(outputs, lock)
        if is_stale:
            state = f"stale, first at {changed[0]}" if changed else "stale"
            remedy = f"Run foldkit build {edition.file}, and commit the lock."
            raise CheckFailed(f"{file_name(edition.lock_file)}: the lock is {state if before else 'missing'}. {remedy}")
        return Built(edition.lock_file, len(lock.entries), 0, (), (), ())
    _protect_the_past(edition, old, set(changed) - {old.entries[index].place for index in named})
    log = Log(edition)
    with together(watch):
        if is_stale:
            write_document(edition.lock_file, lock.to_json())
        # Pictures come last, so that a slip in another output is found before the long wait.
        made = [each for each in sorted(outputs, key=lambda each: each.format == "png") if log.make(each, lock)]
    log.save()
    remade = tuple(path for each in outputs if each in made for path in each.paths)
    kept = tuple(path for each in outputs if each not in made for path in each.paths)
    return Built(edition.lock_file, len(lock.entries), added, changed, remade, kept)


def _ids(lock: Lock) -> dict[str, str]:
    """By date, or by number."""
    entries = enumerate(lock.entries, 1)
    return {place if lock.by == "date" else str(number): claim.paper.id for number, (place, claim) in entries}


def _named(value: object, lock: Lock) -> list[int]:
    """The lock's entries that a number, a date or a range such as 2027-03-01..2027-03-07 stands for."""
    if not lock.entries:
        raise ArgumentError(f"nothing is dealt yet. Build once without {option('redeal')}.")
    if isinstance(value, datetime.date) or (isinstance(value, str) and "-" in value):
        first, _, last = (str(value).strip()[:10] if isinstance(value, datetime.date) else value.strip()).partition(
            ".."
        )
        dates = [place for place, _ in lock.entries] if lock.by == "date" else []
        if first in dates and (last or first) in dates and first <= (last or first):
            return list(range(dates.index(first), dates.index(last or first) + 1))
        wanted = f"a day from {dates[0]} to {dates[-1]}" if dates else "a puzzle's number"
        raise arguments.wrong("redeal", wanted, str(value))
    return [arguments.whole("redeal", value, high=len(lock.entries)) - 1]


def _protect_the_past(edition: Edition, old: Lock, changed: set[str]) -> None:
    """Today's puzzle is out too."""
    today = datetime.date.today().isoformat()
    if past := [date for date, _ in old.entries if old.by == "date" and date <= today and date in changed]:
        shown = past if len(past) <= 4 else [*past[:3], f"{len(past) - 3:,} more"]
        cause = f"this would change what readers have had on {listing(shown)}. Undo the change, or name each day"
        remedy = f"as in {option('redeal', past[0])}" + (f" or {past[0]}..{past[-1]}" if len(past) > 1 else "")
        raise (edition.days.get(past[0]) or edition.top.get("days") or edition.top.field).error(f"{cause}, {remedy}.")


@contextmanager
def _each_note_once() -> Iterator[None]:
    """Outputs share their files, and so the notes about them."""
    try:
        with warnings.catch_warnings(record=True, action="always") as caught:
            yield
    finally:
        for message in {str(each.message): each.message for each in caught or ()}.values():
            warnings.warn(message, stacklevel=4)


def new(kind: str, folder: PathName) -> str:
    """Write a short edition that builds as it is, and return its path. A calendar is for the coming year."""
    kind = arguments.choice("kind", kind, KINDS)
    watch = Watch(file := os.path.join(arguments.path("folder", folder), f"{kind}.yaml"))
    if watch.content is not None:
        raise FileError(file_name(file), None, "it is there already. Choose another folder, or remove it.")
    text = read_bytes(pattern_file(f"edition-{kind}.yaml"), limits.JSON_BYTES).decode()
    values = {"year": datetime.date.today().year + 1, "seed": arguments.seed(None)}
    with together(watch):
        write_file(file, Template(text).substitute(values))
    return file
