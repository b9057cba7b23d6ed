"""Where puzzles come from. Whatever stands for a SOURCE is opened here, and nothing is proved."""

import os
import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

from foldkit import arguments, limits
from foldkit.editions.names import edition_files
from foldkit.errors import FileError, FoldkitError, warn
from foldkit.files.documents import Document, load
from foldkit.files.inputs import not_as_input
from foldkit.files.reading import SUFFIXES, PathName, file_name, files_below, pattern_file, read_bytes, read_text
from foldkit.files.tables import find_heading, is_id_list
from foldkit.shape.geometry.notation import looks_like_id
from foldkit.shape.geometry.paper import Paper
from foldkit.shape.sets.batch import BUILT_IN_SETS as BUILT_IN_SETS, Batch, levels_used, read_batch
from foldkit.shape.sets.levels import Level
from foldkit.shape.sets.puzzle import Claim
from foldkit.words import quoted, suggestion

if TYPE_CHECKING:
    from foldkit.editions.as_source import OpenEdition

Source = Batch[Claim] | Claim | Paper | PathName | Iterable["Source"]

_TABLE_SUFFIXES = (".csv", ".tsv", ".txt")


def is_id(source: object) -> bool:
    """Tell whether a source is a puzzle's id. A name that exists on disk is never taken for one."""
    return isinstance(source, str) and looks_like_id(source) and not os.path.exists(source)


def source_list(sources: object) -> list[object]:
    """Return one source or several as a list. A batch is one source, although it can be iterated."""
    return [sources] if isinstance(sources, Batch) else arguments.several(sources)


def source_file(name: str) -> str:
    """Return the file that a name stands for. It is a built-in set only if there is no file of that name."""
    if name.lower() in BUILT_IN_SETS and not os.path.isfile(name):
        return pattern_file(f"{name.lower()}.yaml")
    return name


def open_source(source: object, argument: str = "source", mixed: bool = False) -> Batch[Claim]:
    """Return a source as a batch. It is a batch, a puzzle, a paper, an id, a file, a built-in set, or a list of those.

    With `mixed`, an edition's chapters may be on different mats. Each claim then names its own.
    """
    if isinstance(source, Batch):
        source.check_size()
        return source
    if isinstance(source, Claim):
        return Batch(source.mat, (source,), origin=source.paper.id)
    if isinstance(source, Paper):
        return open_source(Claim(mat=source.mat, outline=source.shape, id=source.id))
    if isinstance(source, str) and is_id(source):
        return open_source(Paper.from_id(source))
    if isinstance(source, str | os.PathLike):
        return _open_file(arguments.path(argument, source), mixed)
    outline_id = getattr(source, "id", None)  # What solve, grade and nearest say of an outline has its id.
    if isinstance(outline_id, str) and looks_like_id(outline_id):
        return open_source(Paper.from_id(outline_id))
    if arguments.is_several(source):
        return join([open_source(each, argument) for each in source], argument)
    raise arguments.wrong(argument, "a batch, a puzzle, an id or the name of a file", source)


def as_edition(source: object) -> "OpenEdition | None":
    """Open a source that names a built edition or a lock, and return None for any other."""
    if not isinstance(source, str | os.PathLike) or not edition_files(os.fspath(source)):
        return None
    from foldkit.editions.as_source import open_edition

    return open_edition(os.fspath(source))


def _open_file(name: str, mixed: bool) -> Batch[Claim]:
    edition = as_edition(name)
    if edition is None:
        file = source_file(name)
        _refuse_mistyped_set(file)
        batch = load(file, read_batch)
        return batch if file == name else replace(batch, origin=name)

    mat = edition.batches[0].mat
    other_mats = [batch.mat for batch in edition.batches if batch.mat != mat]
    if other_mats and not mixed:
        cause = f"it has the {mat} and the {other_mats[0]}, and this takes one."
        raise FileError(file_name(name), None, f"{cause} Name a chapter or a day by its number, as in '{name}#2'.")
    whole = join([replace(batch, mat=mat) for batch in edition.batches])
    return replace(whole, title=edition.title, origin=name)


def _refuse_mistyped_set(name: str) -> None:
    """Name the built-in set that was probably meant, if there is no such file and the name has no suffix."""
    _, suffix = os.path.splitext(name)
    if suffix or os.path.lexists(name):
        return
    remedy = suggestion(os.path.basename(name), BUILT_IN_SETS)
    if remedy:
        raise FileError(file_name(name), None, f"no such file or built-in set.{remedy}")


def with_chapters(sources: Iterable[object]) -> tuple[list[object], str | None]:
    """Return the sources with each edition as its chapters, and also the title if they are just one edition."""
    parts: list[object] = []
    titles = []
    for source in sources:
        edition = as_edition(source)
        parts += edition.batches if edition else [source]
        titles.append(edition.title if edition else None)
    return parts, titles[0] if len(titles) == 1 else None


def join(batches: list[Batch[Claim]], argument: str = "source") -> Batch[Claim]:
    """Return one batch after another. Where they differ in a top-level key, the first that has it gives its value."""
    if not batches:
        raise arguments.wrong(argument, "at least one batch or puzzle", None)
    first = batches[0]
    puzzles: list[Claim] = []
    for batch in batches:
        if batch.mat != first.mat:
            cause = f"{batch.origin} has the {batch.mat}, but {first.origin} has the {first.mat}."
            raise FoldkitError(f"{cause} Pick from each separately.")
        puzzles += batch.puzzles
    extra: dict[str, object] = {}
    for batch in reversed(batches):
        extra |= batch.extra
    return Batch(
        first.mat,
        tuple(puzzles),
        first.levels if len(batches) == 1 else _joined_levels(batches),
        title=first.title,
        seed=next((batch.seed for batch in batches if batch.seed is not None), None),
        options=next((batch.options for batch in batches if batch.options is not None), None),
        author=next((batch.author for batch in batches if batch.author), None),
        note=next((batch.note for batch in batches if batch.note), None),
        extra=extra,
        origin=first.origin if len(batches) == 1 else "the sources",
    )


def _joined_levels(batches: list[Batch[Claim]]) -> tuple[Level, ...]:
    """Return the levels that the batches' puzzles use. A puzzle names its level, so one name cannot stand for two."""
    found: dict[str, tuple[Level, str]] = {}
    for batch in batches:
        for level in levels_used(batch.puzzles, batch.levels):
            first, origin = found.setdefault(level.name.casefold(), (level, batch.origin))
            if first != level:
                cause = f"two different levels are both named {quoted(level.name)}, in {origin} and {batch.origin}."
                raise FoldkitError(f"{cause} Rename one.")
    return tuple(level for level, _ in found.values())


def source_files(sources: Iterable[object]) -> list[str]:
    """Return the files that these sources are read from."""
    files: list[str] = []
    for source in sources:
        if isinstance(source, str | os.PathLike):
            name = os.fspath(source)
            files += _files_in(name) if os.path.isdir(name) else [source_file(name)]
            files += edition_files(name)
    return files


def published(sources: Iterable[object]) -> list[Claim]:
    """Return the puzzles in these sources and folders, on whatever mats. A folder may hold other files too."""
    claims: list[Claim] = []
    for source in sources:
        if isinstance(source, str | os.PathLike) and os.path.isdir(source):
            batches = list(_batches_in(source))
            if not batches:
                warn(f"{file_name(source)} holds no batch, so it excludes nothing.")
        else:
            batches = [open_source(source, "exclude", mixed=True)]
        for batch in batches:
            claims += batch.puzzles
    return claims


def _files_in(folder: PathName) -> Iterator[str]:
    """Yield the files that may be batches: all JSON and YAML, and those tables and texts that list puzzles."""
    for file in files_below(folder, (*SUFFIXES, *_TABLE_SUFFIXES)):
        if file.lower().endswith(SUFFIXES) or _lists_puzzles(file):
            yield file


def _lists_puzzles(file: str) -> bool:
    try:
        with not_as_input():
            text = read_text(file, remark=lambda line, doubt: None, may_guess=True)
    except FileError:  # It is no text, or is far too large for a batch.
        return False
    heading = find_heading(text)
    return heading.items == "puzzles" if heading else is_id_list(text)


def _batches_in(folder: PathName) -> Iterator[Batch[Claim]]:
    from foldkit.editions.lock import read_lock

    for file in _files_in(folder):
        try:
            document = Document(file)
        except FileError as error:  # Other programs' YAML is often more than foldkit reads.
            if _mentions_puzzles(file):
                raise
            warn(f"skipped a file that is no batch: {error}")
            continue
        if document.kind() == "batch":
            yield read_batch(document)
        elif document.kind() == "lock":
            yield from read_lock(document).batches(file)


def _mentions_puzzles(file: str) -> bool:
    """Tell whether a file that cannot be parsed may be a damaged batch. Leaving out NULs lets this see UTF-16."""
    data = read_bytes(file, limits.JSON_BYTES).replace(b"\0", b"")
    return bool(re.search(rb"(?i)puzzles|v1s[0-9]m|foldkit\.(batch|lock)", data))
