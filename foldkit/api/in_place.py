"""`pick --in-place`: writing over a batch file without losing anything that its author typed."""

import itertools
import os
from contextlib import suppress

from foldkit import limits
from foldkit.errors import ArgumentError, FileError, option, warn
from foldkit.files.documents import load
from foldkit.files.values import is_null
from foldkit.files.writing import Watch, together, write_file
from foldkit.shape.sets.batch import Batch, read_batch
from foldkit.shape.sets.levels import Level
from foldkit.shape.sets.puzzle import Claim
from foldkit.words import listing, printable, quoted


def typed_by_author(claim: Claim, *more_keys: str) -> list[str]:
    """Describe what only its author could give a puzzle again, as in "its name 'Kite'"."""
    values = {key: getattr(claim, key) for key in ("name", "note", *more_keys)}
    values.update(claim.extra)
    phrases = []
    for key, value in values.items():
        if value is not None:
            text = "; ".join(map(str, value)) if isinstance(value, tuple) else str(value)
            phrases.append(f"its {printable(key)} {quoted(text)}")
    return phrases


class InPlace:
    """A batch file that is to be written over.

    Whatever it holds is either kept, or is named in a note and left in a copy of the old file.
    """

    def __init__(self, source: object) -> None:
        if not isinstance(source, str | os.PathLike) or source == "-" or not os.path.isfile(source):
            message = f"{option('in_place')} rewrites the first source, so that must be a batch file."
            raise ArgumentError(message, option="in_place")
        self._path = os.fspath(source)
        self._watch = Watch(source)
        self._document, self.batch = load(self._path, lambda document: (document, read_batch(document)))
        self._refuse_what_cannot_be_kept()

    def _refuse_what_cannot_be_kept(self) -> None:
        document = self._document
        if document.table == "csv":
            raise FileError(document.name, None, f"foldkit writes no CSV. Name a new file with {option('output')}.")
        if document.comment_line:
            cause = f"its comments would be lost. Turn them into note: keys, or leave out {option('in_place')}."
            raise FileError(document.name, document.comment_line, cause)

    def save(self, new_batch: Batch[Claim], *, kept: set[int], repeats: set[int], filtered_out: set[int]) -> None:
        """Write the new batch. The sets have the numbers of the puzzles that stay, and of those that went unasked."""
        gone = set(range(1, len(self.batch) + 1)) - kept
        losses = self._puzzles_lost(gone - repeats) + self._levels_lost(new_batch)
        went_unasked = gone & (repeats | filtered_out)
        if not losses and not went_unasked:
            with together(self._watch):
                self._write(new_batch)
            return

        copy = Watch(self._name_for_copy())
        with together(self._watch, copy):
            write_file(copy.target, self._watch.content or b"")
            self._write(new_batch)
        for loss in losses:
            warn(loss)
        with suppress(OSError):  # The copy of a private file is private too, where the disk has modes.
            os.chmod(copy.target, os.stat(self._path).st_mode)
        warn(f"the old file is kept as {copy.name}.")

    def _write(self, batch: Batch[Claim]) -> None:
        if self._document.table == "ids" and not batch.title:
            write_file(self._path, "".join(f"{claim.paper.id}\n" for claim in batch))
        else:
            batch.save(self._path)

    def _puzzles_lost(self, numbers: set[int]) -> list[str]:
        losses = []
        for number in sorted(numbers):
            typed = typed_by_author(self.batch[number - 1])
            if typed:
                losses.append(f"puzzle {number} is gone, with {listing(typed)}.")
        return losses

    def _levels_lost(self, new_batch: Batch[Claim]) -> list[str]:
        field = self._document.fields.get("levels")
        if not field or is_null(field.value):
            return []
        old_levels = {level.name: level for level in self.batch.levels}
        losses = []
        for item in field.items(limits.LEVELS, least=0):
            keys = item.entries()
            name = keys["name"].text(limits.NAME_LENGTH)
            own_keys = [quoted(key) for key in keys if key not in Level.__annotations__]
            if name in old_levels and old_levels[name] not in new_batch.levels:
                losses.append(f"the level {quoted(name)} is gone, as no puzzle has it.")
            elif own_keys:
                lost = listing(own_keys)
                losses.append(f"the level {quoted(name)} lost {lost}, as a level has no keys of its author's.")
        return losses

    def _name_for_copy(self) -> str:
        """Return a free name, with an ending that keeps the copy from being read as one of its folder's batches."""
        name = f"{self._path}.old"
        numbers = itertools.count(2)
        while os.path.lexists(name):
            name = f"{self._path}.old{next(numbers)}"
        return name
