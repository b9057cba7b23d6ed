"""`export`: puzzles as pictures, as crease patterns, or as a page that plays them."""

import datetime
import glob
import os
from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, cast

from foldkit import arguments, limits
from foldkit.api.load import load, load_or_deal
from foldkit.arguments import Number, Whole
from foldkit.editions.dates import parse_date
from foldkit.editions.sources import Source, as_edition, source_list, with_chapters
from foldkit.errors import ArgumentError, option, warn
from foldkit.files.reading import PathName, file_name
from foldkit.files.writing import Watch, check_output, is_stdout, one_command, remove_file, together, write_file
from foldkit.options.export import ExportOptions
from foldkit.publish.pictures.daily import Day
from foldkit.publish.pictures.folder import NamedBytes, PictureFolder, Subject
from foldkit.publish.pictures.manifest import MANIFEST, manifest_bytes
from foldkit.shape.geometry.paper import Paper
from foldkit.shape.sets.batch import Batch
from foldkit.shape.sets.puzzle import Claim
from foldkit.words import count

if TYPE_CHECKING:
    from foldkit.api.web_page import WebPage

Dates = Sequence[datetime.date]


@dataclass(frozen=True)
class Export:
    """What `export` wrote. `seed` deals the same puzzles again, and is None unless they were fresh.

    `unchanged` counts the days whose files were right already, and were left as they were.
    """

    files: tuple[str, ...]
    puzzles: int
    seed: str | None
    unchanged: int = 0


@one_command()
def export(
    source: Source | None,
    output: PathName,
    *,
    format: str,
    steps: bool = False,
    width: Whole | None = None,
    bare: bool = False,
    size: str | None = None,
    daily: datetime.date | str | None = None,
    title: str | None = None,
    url: str | None = None,
    lang: str | None = None,
    wording: PathName | None = None,
    theme: PathName | None = None,
    font: PathName | None = None,
    level: str | Iterable[str] = (),
    folds: Whole | Iterable[Whole] | None = None,
    count: Whole | None = None,
    min_area: Number | None = None,
    levels: PathName | None = None,
    sheet: Whole | None = None,
    mat: Whole | None = None,
    seed: object = None,
    limit: Whole = limits.SEARCH_SHAPES,
) -> Export:
    """Write the puzzles of a source or of a list of sources. With None for the source, deal fresh ones.

    `output` is a file for html, and a folder for the other formats.
    """
    options = ExportOptions.of(locals())
    _check_place(options)
    if source is not None:
        options.refuse_beside_source()
        batches, edition_title = _load(source, options.limit)
    elif options.format == "html" and not options.daily:
        batches, edition_title = [], None  # The page deals its own rounds.
    else:
        batches, edition_title = [load_or_deal(None, options)], None

    heading = options.title or edition_title or ""
    dates = None
    if options.daily:
        dates = _calendar_dates(source, options.daily) or days_from(options.daily, sum(map(len, batches)))
    drawn_seed = options.drawn_seed if source is None else None
    if options.format == "html":
        page = web_page(batches, options, heading, dates)
        write_file(options.output, page.html)
        return Export((options.output,), page.puzzles, drawn_seed)

    subjects = subjects_of(batches, options, heading, dates)
    if dates:
        files, unchanged = _write_days(subjects, options)
    else:
        files, _ = _write_pictures(picture_folder(options).files(subjects), options.output)
        unchanged = 0
    return Export(tuple(files), len(subjects), drawn_seed, unchanged)


def _check_place(options: ExportOptions) -> None:
    output = options.output
    if options.format == "html":
        check_output(output, makes="html")
        return
    if is_stdout(output) or os.path.isfile(output):
        raise arguments.wrong("output", f"a folder for the {options.format} files", output)
    if output.lower().endswith(f".{options.format}") and not os.path.isdir(output):
        warn(f"{file_name(output)} will be a folder, with a file for each puzzle.")
    if options.daily:
        check_output(os.path.join(output, MANIFEST), makes="manifest")
    else:
        check_output(os.path.join(output, f"picture.{options.format}"))


def _load(source: Source, limit: int) -> tuple[list[Batch], str | None]:
    """Return a proved batch for each source or chapter, and the title if the source is one edition."""
    sources = source_list(source)
    if all(isinstance(each, Claim | Paper) for each in sources):  # Single puzzles make one batch together.
        sources = [sources]
    chapters, title = with_chapters(sources)
    return [load(cast("Source", chapter), limit=limit) for chapter in chapters], title


def _calendar_dates(source: Source | None, first: datetime.date) -> list[datetime.date]:
    """Return the source's own dates, if it is one calendar that starts on that day. It may leave days out."""
    sources = source_list(source)
    edition = as_edition(sources[0]) if len(sources) == 1 else None
    if edition is None or edition.lock.by != "date" or edition.lock.entries[0].place != str(first):
        return []
    return [datetime.date.fromisoformat(entry.place) for entry in edition.lock.entries]


def days_from(first: datetime.date, days: int) -> list[datetime.date]:
    if (datetime.date.max - first).days < days - 1:
        message = f"{option('daily')}: the calendar ends before the puzzles do. Start earlier."
        raise ArgumentError(message, option="daily")
    return [first + datetime.timedelta(number) for number in range(days)]


def web_page(batches: Sequence[Batch], options: ExportOptions, title: str, dates: Dates | None) -> "WebPage":
    from foldkit.api.web_page import make_page

    return make_page(batches, options, title=title, dates=dates, limit=options.limit, style=options.style)


def picture_folder(options: ExportOptions) -> PictureFolder:
    return PictureFolder(options.format, options.style, options.steps, options.pixels, options.bare_width)


def subjects_of(batches: Sequence[Batch], options: ExportOptions, title: str, dates: Dates | None) -> list[Subject]:
    """Return what is to be drawn: each puzzle on its date, or with no dates each different puzzle once."""
    if dates is None:
        by_id: dict[str, Subject] = {}  # Files are named by id, so the first puzzle with one stands for the others.
        for batch in batches:
            for puzzle in batch:
                by_id.setdefault(puzzle.id, Subject(puzzle))
        return list(by_id.values())

    wording = options.style.wording
    subjects: list[Subject] = []
    for batch in batches:
        heading = title or wording.set_title(batch.title) or wording.say("shape.game_title")
        for puzzle in batch:
            day = Day(heading, dates[len(subjects)], puzzle, wording, options.style.theme)
            subjects.append(Subject(puzzle, day))
    return subjects


def note_repeated_days(days: Sequence[Subject]) -> None:
    uses = Counter(day.puzzle.id for day in days)
    repeats = [puzzle_id for puzzle_id, number in uses.items() if number > 1]
    if repeats:
        warn(f"more than one day has the same puzzle, as with {repeats[0]} ({len(repeats):,} in all).")


def _write_pictures(files: Iterable[NamedBytes], folder: str) -> tuple[list[str], set[str]]:
    """Write these files. Return all their paths, and the names of those that are new or have changed."""
    paths = []
    changed = set()
    with together():
        for name, data in files:
            path = os.path.join(folder, name)
            paths.append(path)
            if not _has_bytes(path, data):  # A file that is left alone keeps its time, and is not uploaded again.
                write_file(path, data)
                changed.add(name)
    return paths, changed


def _has_bytes(path: str, data: bytes) -> bool:
    with suppress(OSError):
        return os.path.getsize(path) == len(data) and Path(path).read_bytes() == data
    return False


def days_in_folder(folder: str) -> set[str]:
    """Return the dates whose pictures are in a folder."""
    dates = [parse_date(name[:10]) for name in glob.glob("????-??-??-answer.*", root_dir=folder)]
    return set(filter(None, dates))


def _write_days(days: Sequence[Subject], options: ExportOptions) -> tuple[list[str], int]:
    """Write the days' pictures and their manifest. Return the paths, and the number of days that did not change."""
    note_repeated_days(days)
    old_dates = days_in_folder(options.output)
    others = old_dates - {day.stem for day in days}
    if others:
        left_out = count(len(others), "other day")
        warn(f"{file_name(options.output)} also holds {left_out}, which the new manifest leaves out.")

    folder = picture_folder(options)
    manifest = os.path.join(options.output, MANIFEST)
    with together(Watch(manifest)):
        paths, changed = _write_pictures(folder.files(days), options.output)
        old_days = [day for day in days if day.stem in old_dates]
        paths += _renew_steps([day for day in old_days if f"{day.stem}-answer.{options.format}" in changed], options)
        write_file(manifest, manifest_bytes(folder, days, options.url))
    unchanged = [day for day in days if changed.isdisjoint(folder.names(day))]
    return [*paths, manifest], len(unchanged)


def _renew_steps(days: Sequence[Subject], options: ExportOptions) -> list[str]:
    """Make the step pictures that these days already have agree with their new answers. Return any further paths.

    So steps are drawn even if nobody asked for them this time, and those beyond the last fold are removed.
    """
    folder = replace(picture_folder(options), steps=True)
    old_steps = glob.glob(f"????-??-??-step-*.{options.format}", root_dir=options.output)
    dates_with_steps = {name[:10] for name in old_steps}
    days = [day for day in days if day.stem in dates_with_steps]

    dates = {day.stem for day in days}
    wanted = {name for day in days for name in folder.names(day)}
    for name in old_steps:
        if name[:10] in dates and name not in wanted:
            remove_file(os.path.join(options.output, name))

    if options.steps:  # They have been drawn with the rest.
        return []
    new_steps = ((name, data) for name, data in folder.files(days) if "-step-" in name)
    paths, _ = _write_pictures(new_steps, options.output)
    return paths
