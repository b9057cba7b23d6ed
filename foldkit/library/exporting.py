"""`export`: puzzles as pictures, as crease patterns or as a page that plays them."""

import datetime
import os
import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Unpack, cast

from foldkit import arguments, limits
from foldkit.errors import ArgumentError
from foldkit.files.reading import PathName
from foldkit.files.writing import check_output, is_stdout, write_file
from foldkit.library.dealing import DealOptions, Whole, load, load_or_deal, refuse_beside_source
from foldkit.progress import progress
from foldkit.shape.geometry.paper import Paper
from foldkit.shape.sets.batch import Batch
from foldkit.shape.sets.puzzle import Claim
from foldkit.shape.sets.sources import Source, source_files
from foldkit.spelling import option

FORMATS = ("svg", "html")


@dataclass(frozen=True)
class Export:
    """What `export` wrote. `seed` deals the same puzzles again, and is None unless they were fresh."""

    files: tuple[str, ...]
    puzzles: int
    seed: str | None


def export(
    source: Source | None,
    output: PathName,
    *,
    format: str,
    steps: bool = False,
    daily: datetime.date | str | None = None,
    title: str | None = None,
    limit: Whole = limits.SEARCH_SHAPES,
    **asked: Unpack[DealOptions],
) -> Export:
    """Write a source's puzzles, those of a list of sources, or with None fresh ones."""
    format, output = arguments.choice("format", format, FORMATS), arguments.path("output", output)
    steps, first_day = arguments.flag("steps", steps), _day(daily)
    sources = _sources(source)
    if sources:
        refuse_beside_source(**asked)
    inputs = [*source_files(sources), asked.get("levels")]
    if format == "html":
        if steps:
            raise ArgumentError(f"{option('steps')} is for pictures. The page shows solutions by itself.")
        check_output(output, inputs)
        return _write_page(sources, output, title, first_day, limit, asked)
    if title is not None or is_stdout(output):
        raise ArgumentError(f"pictures take no {option('title')}, and {option('output')} must name their folder.")
    check_output(os.path.join(output, "picture.svg"), inputs)
    batches = [load(each, limit=limit) for each in sources] or [load_or_deal(None, limit, **asked)]
    files = _write_pictures(batches, output, steps)
    return Export(files, sum(map(len, batches)), None if sources else batches[0].seed)


def _sources(source: Source | None) -> list[Source]:
    """Each source by itself. A list of single puzzles is one source."""
    if source is None:
        return []
    if isinstance(source, Batch):
        return [source]
    parts = cast("list[Source]", arguments.several(source))
    if all(isinstance(part, Claim | Paper) for part in parts):
        return [parts]
    return parts


def _day(value: object) -> datetime.date | None:
    if isinstance(value, datetime.datetime):
        return value.date()
    if value is None or isinstance(value, datetime.date):
        return value
    if isinstance(value, str) and (typed := re.fullmatch(r"([0-9]{4})-([0-9]{1,2})-([0-9]{1,2})", value.strip())):
        year, month, day = map(int, typed.groups())
        try:
            return datetime.date(year, month, day)
        except ValueError:
            raise arguments.wrong("daily", "a day that the calendar has", value) from None
    raise arguments.wrong("daily", "the first day as year-month-day, such as 2027-01-31", value)


def _write_page(
    sources: Sequence[Source],
    output: str,
    title: str | None,
    daily: datetime.date | None,
    limit: Whole,
    asked: DealOptions,
) -> Export:
    from foldkit.library.page import page

    made = page(sources, title=title, daily=daily, limit=limit, **asked)
    write_file(output, made.html)
    return Export((output,), made.puzzles, made.seed)


def _write_pictures(batches: Sequence[Batch], folder: str, steps: bool) -> tuple[str, ...]:
    from foldkit.render.svg import pictures

    puzzles, files = [puzzle for batch in batches for puzzle in batch], []
    for done, puzzle in enumerate(puzzles):
        progress("Drawing", done, len(puzzles))
        for name, picture in pictures(puzzle.mat, puzzle, steps):
            files.append(os.path.join(folder, name))
            write_file(files[-1], picture)
    return tuple(dict.fromkeys(files))
