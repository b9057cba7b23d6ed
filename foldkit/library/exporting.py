"""`export`: puzzles as pictures, as crease patterns or as a page that plays them."""

import datetime
import glob
import os
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Unpack, cast

from foldkit import arguments, limits
from foldkit.draw.pictures import Picture, outline_picture, step_pictures
from foldkit.draw.svg import to_svg
from foldkit.errors import ArgumentError, option, warn
from foldkit.files.documents import header
from foldkit.files.reading import PathName, file_name
from foldkit.files.writing import check_output, is_stdout, json_text, write_file
from foldkit.library.dealing import DealOptions, Whole, load, load_or_deal, refuse_beside_source
from foldkit.progress import progress
from foldkit.publish.pictures.daily import Day, answer_strip, card, manifest_entry
from foldkit.shape.geometry.paper import Paper
from foldkit.shape.sets.batch import Batch
from foldkit.shape.sets.levels import GAME_TITLE
from foldkit.shape.sets.puzzle import Claim, Puzzle
from foldkit.shape.sets.sources import Source, source_files
from foldkit.words import count, listing

FORMATS = ("svg", "png", "fold", "html")
WIDTH, NARROWEST, WIDEST = 1200, 100, 4000  # pixels
MANIFEST = "manifest.json"
_FORMATS_OF = {  # the arguments that only some formats take
    "steps": ("svg", "png"),
    "width": ("png",),
    "font": ("png",),
    "daily": ("svg", "png", "html"),
    "title": ("svg", "png", "html"),
    "url": ("svg", "png"),
}

File = tuple[str, Picture | str]  # the name and the content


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
    width: Whole | None = None,
    font: PathName | None = None,
    daily: datetime.date | str | None = None,
    title: str | None = None,
    url: str | None = None,
    limit: Whole = limits.SEARCH_SHAPES,
    **asked: Unpack[DealOptions],
) -> Export:
    """Write a source's puzzles, those of a list of sources, or with None fresh ones.

    `output` is a file for html, and a folder for the other formats.
    """
    format, output = arguments.choice("format", format, FORMATS), arguments.path("output", output)
    steps, font = arguments.flag("steps", steps), arguments.optional_path("font", font)
    width, daily, url = arguments.optional_whole("width", width, NARROWEST, WIDEST), _day(daily), _address(url)
    _refuse_idle(format, steps=steps or None, width=width, font=font, daily=daily, title=title, url=url)
    title, sources = arguments.title("title", title), _sources(source)
    if sources:
        refuse_beside_source(**asked)
    inputs = [*source_files(sources), asked.get("levels"), font]
    if format == "html":
        from foldkit.library.page import page

        check_output(output, inputs)
        made = page(sources, title=title, daily=daily, limit=limit, **asked)
        write_file(output, made.html)
        return Export((output,), made.puzzles, made.seed)

    _check_folder(output, format, MANIFEST if daily else f"picture.{format}", inputs)
    batches = [load(each, limit=limit) for each in sources] or [load_or_deal(None, limit, **asked)]
    puzzles = [puzzle for batch in batches for puzzle in batch]
    titles = [title or batch.title or GAME_TITLE for batch in batches for _ in batch] if daily else []
    encode = _png_writer(width or WIDTH, font, puzzles, titles) if format == "png" else lambda drawn: to_svg(*drawn)
    if daily is None:
        puzzles = _each_once(puzzles)
        files = _by_id(puzzles, format, steps)
    else:
        files = _by_day(list(map(Day, titles, _calendar(daily, puzzles, output), puzzles)), format, steps, url)
    paths = []
    for name, content in files:
        paths.append(os.path.join(output, name))
        write_file(paths[-1], encode(content) if isinstance(content, Picture) else content)
    return Export(tuple(paths), len(puzzles), None if sources else batches[0].seed)


def _by_id(puzzles: Sequence[Puzzle], format: str, steps: bool) -> Iterator[File]:
    from foldkit.publish.pictures.crease_pattern import puzzle_pattern

    for done, puzzle in enumerate(puzzles):
        progress("Drawing", done, len(puzzles))
        content = json_text(puzzle_pattern(puzzle)) if format == "fold" else outline_picture(puzzle)
        yield f"{puzzle.id}.{format}", content
        for number, picture in enumerate(step_pictures(puzzle) if steps else (), 1):
            yield f"{puzzle.id}-step-{number}.{format}", picture


def _by_day(days: Sequence[Day], format: str, steps: bool, url: str | None) -> Iterator[File]:
    """The manifest comes last, so that it never lists a picture that is missing."""
    for done, day in enumerate(days):
        progress("Drawing", done, len(days))
        yield f"{day.date}.{format}", card(day)
        yield f"{day.date}-answer.{format}", answer_strip(day)
        for number, picture in enumerate(step_pictures(day.puzzle) if steps else (), 1):
            yield f"{day.date}-step-{number}.{format}", picture
    yield MANIFEST, json_text(header("manifest") | {"puzzles": [manifest_entry(day, format, url) for day in days]})


def _png_writer(
    width: int, font: str | None, puzzles: Sequence[Puzzle], titles: Iterable[str]
) -> Callable[[Picture], str | bytes]:
    """It refuses before the first file what a PNG would show as empty boxes. An SVG leaves that to its viewer."""
    from foldkit.draw.fonts import Fonts
    from foldkit.draw.png import to_png

    fonts = Fonts(font)
    for title in dict.fromkeys(titles):
        fonts.check(title, "the title")
    for puzzle in puzzles:
        fonts.check(puzzle.name or "", "the name")
        fonts.check(puzzle.level or "", "the level")
    return lambda picture: to_png(picture, width, fonts)


def _refuse_idle(format: str, **given: object) -> None:
    """An argument that would change nothing is a misunderstanding."""
    for name, formats in _FORMATS_OF.items():
        if given[name] is not None and format not in formats:
            raise ArgumentError(
                f"{option(name)} is for {listing(formats)}. Leave it out, or change {option('format', format)}."
            )
    for name in ("title", "url"):
        if given[name] is not None and given["daily"] is None and format != "html":
            raise ArgumentError(f"only daily pictures take {option(name)}. Leave it out, or add {option('daily')}.")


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
    try:
        return datetime.datetime.strptime(arguments.text("daily", value).strip(), "%Y-%m-%d").date()
    except ValueError:
        raise arguments.wrong("daily", "a day of the calendar as year-month-day, such as 2027-01-31", value) from None


def _address(value: object) -> str | None:
    """The page's address, ready for a puzzle's fragment."""
    if value is None:
        return None
    address = arguments.text("url", value).strip().partition("#")[0]
    if address.isprintable() and re.fullmatch(r"(https?://[^/?\s]|\.{0,2}/)\S*", address, re.IGNORECASE):
        return address
    raise arguments.wrong(
        "url", "the page's address, starting with https://, http://, / or ./ and with no space", value
    )


def _check_folder(folder: str, format: str, name: str, inputs: Iterable[PathName | None]) -> None:
    named_as_file = folder.lower().endswith(f".{format}") and not os.path.isdir(folder)
    if is_stdout(folder) or os.path.isfile(folder):
        raise arguments.wrong("output", f"a folder for the {format} files", folder)
    if named_as_file:
        warn(f"{file_name(folder)} will be a folder, with a file for each puzzle.")
    check_output(os.path.join(folder, name), inputs)


def _each_once(puzzles: Iterable[Puzzle]) -> list[Puzzle]:
    """Files are named by id, so the first puzzle with an id stands for the others."""
    by_id: dict[str, Puzzle] = {}
    for puzzle in puzzles:
        by_id.setdefault(puzzle.id, puzzle)
    return list(by_id.values())


def _calendar(first: datetime.date, puzzles: Sequence[Puzzle], folder: str) -> list[datetime.date]:
    """A date for each puzzle. It warns of what a publisher would not want to learn from readers."""
    if (datetime.date.max - first).days < len(puzzles) - 1:
        raise ArgumentError(f"{option('daily')}: the calendar ends before the puzzles do. Start earlier.")
    dates = [first + datetime.timedelta(days) for days in range(len(puzzles))]
    if repeats := [name for name, uses in Counter(puzzle.id for puzzle in puzzles).items() if uses > 1]:
        warn(f"more than one day has the same puzzle, as with {repeats[0]} ({len(repeats):,} in all).")
    present = {name[:10] for name in glob.glob("????-??-??-answer.*", root_dir=folder)}
    if others := present - set(map(str, dates)):
        warn(f"{file_name(folder)} also holds {count(len(others), 'other day')}, which the new manifest leaves out.")
    return dates
