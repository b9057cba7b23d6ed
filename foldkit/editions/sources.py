"""Where puzzles come from. Whatever stands for a SOURCE is opened here, and nothing is proved."""

import os
import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

from foldkit import arguments, limits
from foldkit.editions.edition import edition_files, open_edition, read_lock
from foldkit.errors import FileError, FoldkitError, warn
from foldkit.files.documents import Document, load
from foldkit.files.reading import PathName, file_name, files_below, pattern_file, read_bytes
from foldkit.shape.geometry.notation import looks_like_id
from foldkit.shape.geometry.paper import Paper
from foldkit.shape.sets.batch import BUILT_IN_SETS as BUILT_IN_SETS, Batch, levels_used, read_batch
from foldkit.shape.sets.levels import Level
from foldkit.shape.sets.puzzle import Claim
from foldkit.words import quoted

Source = Batch[Claim] | Claim | Paper | PathName | Iterable["Source"]


def is_id(source: object) -> bool:
    """What exists on disk is never taken for an id."""
    return isinstance(source, str) and looks_like_id(source) and not os.path.exists(source)


def source_list(sources: object) -> list[object]:
    """Each source by itself."""
    return [sources] if isinstance(sources, Batch) else arguments.several(sources)


def source_file(name: str) -> str:
    """The file that a name stands for. Only if there is none by that name can it be a built-in set."""
    if name.lower() in BUILT_IN_SETS and not os.path.isfile(name):
        return pattern_file(f"{name.lower()}.yaml")
    return name


def open_source(source: object, argument: str = "source", mixed: bool = False) -> Batch[Claim]:
    """A batch, a puzzle, a paper, an id, a file or a built-in set; or several of those, one after another.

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
        name = arguments.path(argument, source)
        if edition := open_edition(name):
            return _as_one(name, *edition, mixed)
        batch = load(source_file(name), read_batch)
        return batch if source_file(name) == name else replace(batch, origin=name)
    if isinstance(source, tuple) and hasattr(source, "id"):  # what solve, grade and nearest say of an outline
        return open_source(Paper.from_id(source.id))
    if arguments.is_several(source):
        return join([open_source(each, argument) for each in source], argument)
    raise arguments.wrong(argument, "a batch, a puzzle, an id or the name of a file", source)


def with_chapters(sources: Iterable[object]) -> tuple[list[object], str | None]:
    """The sources, with each edition as its chapters; and if they are just one edition, its title."""
    opened = [
        (each, open_edition(os.fspath(each)) if isinstance(each, str | os.PathLike) else None) for each in sources
    ]
    parts = [part for each, edition in opened for part in (edition[1] if edition else [each])]
    return parts, opened[0][1][0] if len(opened) == 1 and opened[0][1] else None


def _as_one(name: str, title: str | None, chapters: list[Batch[Claim]], mixed: bool) -> Batch[Claim]:
    mat = chapters[0].mat
    if not mixed and (other := next((each.mat for each in chapters if each.mat != mat), None)):
        cause = f"it has the {mat} and the {other}, and this takes one."
        raise FileError(file_name(name), None, f"{cause} Name a chapter or a day by its number, as in '{name}#2'.")
    return replace(join([replace(each, mat=mat) for each in chapters]), title=title, origin=name)


def join(batches: list[Batch[Claim]], argument: str = "source") -> Batch[Claim]:
    """One batch after another. Where they differ in a top-level key, the first that has it gives its value."""
    if not batches:
        raise arguments.wrong(argument, "at least one batch or puzzle", None)
    first = batches[0]
    for batch in batches:
        if batch.mat != first.mat:
            cause = f"{batch.origin} has the {batch.mat}, but {first.origin} has the {first.mat}."
            raise FoldkitError(f"{cause} Pick from each separately.")
    return Batch(
        first.mat,
        tuple(puzzle for batch in batches for puzzle in batch.puzzles),
        first.levels if len(batches) == 1 else _joined_levels(batches),
        title=first.title,
        seed=next((batch.seed for batch in batches if batch.seed is not None), None),
        options=next((batch.options for batch in batches if batch.options is not None), None),
        author=next((batch.author for batch in batches if batch.author), None),
        note=next((batch.note for batch in batches if batch.note), None),
        extra={key: value for batch in reversed(batches) for key, value in batch.extra.items()},
        origin=first.origin if len(batches) == 1 else "the sources",
    )


def _joined_levels(batches: list[Batch[Claim]]) -> tuple[Level, ...]:
    """Those that their puzzles use. A puzzle names its level, so one name cannot stand for two."""
    found: dict[str, tuple[Level, str]] = {}
    for batch in batches:
        for level in levels_used(batch.puzzles, batch.levels):
            first, origin = found.setdefault(level.name.casefold(), (level, batch.origin))
            if first != level:
                cause = f"two different levels are both named {quoted(level.name)}, in {origin} and {batch.origin}."
                raise FoldkitError(f"{cause} Rename one.")
    return tuple(level for level, _ in found.values())


def source_files(sources: Iterable[object]) -> list[str]:
    """The files that these sources are read from, so that no output overwrites one."""
    names = [os.fspath(source) for source in sources if isinstance(source, str | os.PathLike)]
    files = [file for name in names for file in (files_below(name) if os.path.isdir(name) else [source_file(name)])]
    return files + [file for name in names for file in edition_files(name)]


def published(sources: Iterable[object]) -> list[Claim]:
    """The puzzles in these sources and folders, on whatever mats. A folder may hold other files too."""
    claims: list[Claim] = []
    for source in sources:
        if isinstance(source, str | os.PathLike) and os.path.isdir(source):
            batches = list(_batches_in(source))
            if not batches:
                warn(f"{file_name(source)} holds no batch, so it excludes nothing.")
        else:
            batches = [open_source(source, "exclude", mixed=True)]
        claims += (claim for batch in batches for claim in batch.puzzles)
    return claims


def _batches_in(folder: PathName) -> Iterator[Batch[Claim]]:
    for file in files_below(folder):
        try:
            document = Document(file)
        except FileError as error:  # other programs' YAML is often more than foldkit reads
            if re.search(rb"(?i)puzzles|v1s[0-9]m", read_bytes(file, limits.JSON_BYTES).replace(b"\0", b"")):
                raise
            warn(f"skipped a file that is no batch: {error}")
            continue
        if document.kind() == "batch":
            yield read_batch(document)
        elif document.kind() == "lock":
            yield from read_lock(document).batches(file)
