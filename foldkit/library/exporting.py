"""`export`: puzzles as pictures, as crease patterns or as a page that plays them."""

import datetime
import os
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Unpack, cast

from foldkit import arguments, limits
from foldkit.draw.papers import KIT_PAPERS
from foldkit.errors import ArgumentError, option, warn
from foldkit.files.reading import PathName, file_name
from foldkit.files.writing import check_output, is_stdout, json_text, together, write_file
from foldkit.library.dealing import DealOptions, Whole, load, load_or_deal, refuse_beside_source
from foldkit.library.house import House
from foldkit.library.printing import Printed
from foldkit.progress import progress
from foldkit.shape.geometry.paper import Paper
from foldkit.shape.search.solver import Solver
from foldkit.shape.sets.batch import Batch
from foldkit.shape.sets.puzzle import Claim, Puzzle
from foldkit.shape.sets.sources import Source, open_source, source_files, with_chapters
from foldkit.words import count, listing

FORMATS = ("svg", "png", "pdf", "fold", "html")
WIDTH, NARROWEST, WIDEST = 1200, 100, 4000  # pixels
SIZE, SMALLEST, LARGEST = 80, 30, 300  # mm, of bare art
_ART_DPI = 600
_PICTURES = ("svg", "png", "pdf")
FORMATS_OF = {  # the arguments that only some formats take
    "width": ("png",),
    "font": ("png", "pdf"),
    **dict.fromkeys(("steps", "bare", "size", "url"), _PICTURES),
    **dict.fromkeys(("daily", "title", "lang", "wording", "theme"), (*_PICTURES, "html")),
}


@dataclass(frozen=True)
class Export:
    """What `export` wrote. `seed` deals the same puzzles again, and is None unless they were fresh."""

    files: tuple[str, ...]
    puzzles: int
    seed: str | None
    unchanged: int = 0  # days whose files were right already, and were left as they were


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
    limit: Whole = limits.SEARCH_SHAPES,
    **asked: Unpack[DealOptions],
) -> Export:
    """Write a source's puzzles, those of a list of sources, or with None fresh ones.

    `output` is a file for html, and a folder for the other formats.
    """
    format, output = arguments.choice("format", format, FORMATS), arguments.path("output", output)
    steps, bare = arguments.flag("steps", steps), arguments.flag("bare", bare)
    width, daily, url = arguments.optional_whole("width", width, NARROWEST, WIDEST), _day(daily), _address(url)
    style = {"lang": lang, "wording": wording, "theme": theme, "font": font}
    _refuse_idle(format, steps=steps, width=width, bare=bare, size=size, daily=daily, title=title, url=url, **style)
    title, sources, house = arguments.title("title", title), _sources(source), House.of(**style)
    if sources:
        refuse_beside_source(**asked)
    inputs = [*source_files(sources), asked.get("levels"), *house.files]
    chapters, edition_title = with_chapters(sources)
    sources, title = cast("list[Source]", chapters), title or edition_title or ""
    if format == "html":
        from foldkit.library.page import page

        check_output(output, inputs)
        made = page(sources, title=title, daily=daily, limit=limit, house=house, **asked)
        write_file(output, made.html)
        return Export((output,), made.puzzles, made.seed)

    from foldkit.library.folders import MANIFEST, Folder, draw_days

    bare_width = _size(size) if bare else None
    pixels = width or (min(round(bare_width / 25.4 * _ART_DPI), WIDEST) if bare_width else WIDTH)
    folder = Folder(output, format, house, steps, pixels, bare_width)
    _check_folder(output, format, MANIFEST if daily else f"picture.{format}", inputs)
    batches = [open_source(each) for each in sources] or [load_or_deal(None, limit, **asked)]
    seed = None if sources else batches[0].seed
    with together():
        if daily:
            words = house.wording
            sets = [(title or words.set_title(each.title) or words.say("shape.game_title"), each) for each in batches]
            files, unchanged = draw_days(folder, sets, daily, url, Solver(arguments.search_limit(limit)))
            return Export(tuple(files), sum(map(len, batches)), seed, unchanged)
        puzzles = _each_once(puzzle for batch in batches for puzzle in load(batch, limit=limit))
        jobs = [(puzzle, None) for puzzle in puzzles]
        files = _write_patterns(puzzles, output) if format == "fold" else folder.draw(jobs)
        return Export(tuple(files), len(puzzles), seed)


def contact_sheet(
    source: Source, output: PathName = "out/sheet.pdf", *, paper: str | None = None, font: PathName | None = None
) -> Printed:
    """Draw a source's outlines, many to a page and numbered as `pick` counts. Nothing is proved."""
    from foldkit.draw.pdf import paint
    from foldkit.library.books import paper_named
    from foldkit.publish.pictures.contact_sheet import contact_pages

    output, size, house = arguments.path("output", output), paper_named(paper, KIT_PAPERS), House.of(font=font)
    given = _sources(source)
    check_output(output, [*source_files(given), *house.files])
    batch = open_source(given if len(given) != 1 else given[0], mixed=True)
    house.fonts.check(batch.title or "", "the title")
    for number, claim in enumerate(batch, 1):
        house.fonts.check(claim.name or "", f"puzzle {number}'s name")
    pages = list(contact_pages(batch, size, house.fonts))
    write_file(output, paint(pages, size, house.fonts, batch.title or "Outlines"))
    return Printed.of(len(pages), size, [count(len(batch), "outline")])


def _write_patterns(puzzles: Sequence[Puzzle], folder: str) -> list[str]:
    from foldkit.publish.pictures.crease_pattern import puzzle_pattern

    files = [os.path.join(folder, f"{puzzle.id}.fold") for puzzle in puzzles]
    for done, puzzle in enumerate(puzzles):
        progress("Drawing", done, len(puzzles))
        write_file(files[done], json_text(puzzle_pattern(puzzle)))
    return files


def _refuse_idle(format: str, **given: object) -> None:
    """An argument that would change nothing is a misunderstanding."""
    for name, formats in FORMATS_OF.items():
        if given[name] not in (None, False) and format not in formats:
            raise ArgumentError(
                f"{option(name)} is for {listing(formats)}. Leave it out, or change {option('format', format)}."
            )
    for name in ("title", "url"):
        if given[name] is not None and given["daily"] is None and format != "html":
            raise ArgumentError(f"only daily pictures take {option(name)}. Leave it out, or add {option('daily')}.")
    if given["size"] is not None and not given["bare"]:
        raise ArgumentError(f"only bare art takes {option('size')}. Leave it out, or add {option('bare', True)}.")


def _size(value: object) -> float:
    size = SIZE if value is None else arguments.length("size", value)
    if not SMALLEST <= size <= LARGEST:
        raise arguments.wrong("size", f"a width from {SMALLEST}mm to {LARGEST}mm", value)
    return float(size)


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
