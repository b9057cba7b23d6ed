"""`export`: puzzles as pictures, as crease patterns or as a page that plays them.

A folder of days has a manifest, which tells what need not be drawn again.
"""

import datetime
import glob
import hashlib
import json
import os
from collections import Counter
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass
from itertools import zip_longest
from typing import Any, Unpack, cast

from foldkit import arguments, limits
from foldkit.api.deal_options import DealOptions, Whole, load, load_or_deal, refuse_beside_source
from foldkit.api.printing import Printed, paper_named
from foldkit.draw.papers import KIT_PAPERS, PaperSize
from foldkit.draw.pictures import Picture, ground
from foldkit.draw.style import Style
from foldkit.draw.svg import to_svg
from foldkit.editions.sources import Source, open_source, source_files, source_list, with_chapters
from foldkit.errors import ArgumentError, FileError, option, warn
from foldkit.files.documents import header
from foldkit.files.reading import PathName, file_name, read_bytes
from foldkit.files.writing import check_output, is_stdout, json_text, remove_file, together, write_file
from foldkit.progress import progress, tracked
from foldkit.publish.pictures import figures
from foldkit.publish.pictures.daily import Day
from foldkit.shape.geometry.paper import Paper
from foldkit.shape.search.routes import move_names
from foldkit.shape.search.solver import Solver
from foldkit.shape.sets.batch import Batch
from foldkit.shape.sets.proving import prove
from foldkit.shape.sets.puzzle import Claim, Puzzle
from foldkit.text.wording import ENGLISH
from foldkit.words import count, listing

FORMATS = ("svg", "png", "pdf", "fold", "html")
WIDTH, NARROWEST, WIDEST = 1200, 100, 4000  # pixels
SIZE, SMALLEST, LARGEST = 80, 30, 300  # mm, of bare art
_ART_DPI = 600
_MANIFEST = "manifest.json"
_AT_ONCE = 12  # puzzles whose pictures are made together
_PICTURES = ("svg", "png", "pdf")
FORMATS_OF = {  # the arguments that only some formats take
    "width": ("png",),
    "font": ("png", "pdf"),
    **dict.fromkeys(("steps", "bare", "size", "url"), _PICTURES),
    **dict.fromkeys(("daily", "title", "lang", "wording", "theme"), (*_PICTURES, "html")),
}

_Listing = dict[str, Any]  # of a day, in the manifest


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
    width, daily = arguments.optional_whole("width", width, NARROWEST, WIDEST), _day(daily)
    url = None if url is None else arguments.address("url", url, may_be_relative=True)
    style = {"lang": lang, "wording": wording, "theme": theme, "font": font}
    _refuse_idle(format, steps=steps, width=width, bare=bare, size=size, daily=daily, title=title, url=url, **style)
    title, sources, house = arguments.title("title", title), source_list(source), Style.of(**style)
    if source is not None and all(isinstance(each, Claim | Paper) for each in sources):  # these make one batch
        sources = [sources]
    if sources:
        refuse_beside_source(**asked)
    inputs = [*source_files(sources), asked.get("levels"), *house.files]
    sources, edition_title = with_chapters(sources)
    title = title or edition_title or ""
    if format == "html":
        from foldkit.api.web_page import page

        check_output(output, inputs)
        made = page(cast("list[Source]", sources), title=title, daily=daily, limit=limit, house=house, **asked)
        write_file(output, made.html)
        return Export((output,), made.puzzles, made.seed)

    bare_width = _size(size) if bare else None
    pixels = width or (min(round(bare_width / 25.4 * _ART_DPI), WIDEST) if bare_width else WIDTH)
    folder = _Folder(output, format, house, steps, pixels, bare_width)
    if is_stdout(output) or os.path.isfile(output):
        raise arguments.wrong("output", f"a folder for the {format} files", output)
    if output.lower().endswith(f".{format}") and not os.path.isdir(output):
        warn(f"{file_name(output)} will be a folder, with a file for each puzzle.")
    check_output(os.path.join(output, _MANIFEST if daily else f"picture.{format}"), inputs)
    batches = [open_source(each) for each in sources] or [load_or_deal(None, limit, **asked)]
    seed = None if sources else batches[0].seed
    with together():
        if daily:
            files, unchanged = folder.draw_days(batches, title, daily, url, Solver(arguments.search_limit(limit)))
            return Export(tuple(files), sum(map(len, batches)), seed, unchanged)
        by_id: dict[str, Puzzle] = {}  # files are named by id, so the first puzzle with one stands for the others
        for puzzle in (puzzle for batch in batches for puzzle in load(batch, limit=limit)):
            by_id.setdefault(puzzle.id, puzzle)
        files = folder.write_patterns(by_id.values()) if format == "fold" else folder.draw([*by_id.values()])
        return Export(tuple(files), len(by_id), seed)


def contact_sheet(
    source: Source, output: PathName = "out/sheet.pdf", *, paper: str | None = None, font: PathName | None = None
) -> Printed:
    """Draw a source's outlines, many to a page and numbered as `pick` counts. Nothing is proved."""
    from foldkit.draw.pdf import paint
    from foldkit.publish.pictures.contact_sheet import contact_pages

    output, size, house = arguments.path("output", output), paper_named(paper, KIT_PAPERS), Style.of(font=font)
    given = source_list(source)
    check_output(output, [*source_files(given), *house.files])
    batch = open_source(given[0] if len(given) == 1 else given, mixed=True)
    house.fonts.check(batch.title or "", "the title")
    for number, claim in enumerate(batch, 1):
        house.fonts.check(claim.name or "", f"puzzle {number}'s name")
    pages = list(contact_pages(batch, size, house.fonts))
    write_file(output, paint(pages, size, house.fonts, batch.title or "Outlines"))
    return Printed.of(len(pages), size, [count(len(batch), "outline")])


def _refuse_idle(format: str, **given: object) -> None:
    """An argument that would change nothing is a misunderstanding."""
    for name, formats in FORMATS_OF.items():
        if given[name] is not None and given[name] is not False and format not in formats:
            remedy = f"Leave it out, or change {option('format', format)}."
            raise ArgumentError(f"{option(name)} is for {listing(formats)}. {remedy}")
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


def _day(value: object) -> datetime.date | None:
    if isinstance(value, datetime.datetime):
        return value.date()
    if value is None or isinstance(value, datetime.date):
        return value
    try:
        return datetime.datetime.strptime(arguments.text("daily", value).strip(), "%Y-%m-%d").date()
    except ValueError:
        raise arguments.wrong("daily", "a day of the calendar as year-month-day, such as 2027-01-31", value) from None


@dataclass(frozen=True)
class _Folder:
    path: str
    format: str
    house: Style
    steps: bool
    pixels: int  # across a PNG
    bare_width: float | None  # mm

    def write_patterns(self, puzzles: Collection[Puzzle]) -> list[str]:
        from foldkit.publish.pictures.crease_pattern import puzzle_pattern

        files = []
        for puzzle in tracked("Drawing", puzzles, len(puzzles)):
            files.append(os.path.join(self.path, f"{puzzle.id}.fold"))
            write_file(files[-1], json_text(puzzle_pattern(puzzle)))
        return files

    def draw(self, puzzles: Sequence[Puzzle], days: Sequence[Day] = ()) -> list[str]:
        """Write the pictures of each puzzle, named by its day or else by its id."""
        if not puzzles:
            return []
        if self.format != "svg" and not self.bare_width:
            self._check_text(puzzles, days)
        jobs, encode, written = list(zip_longest(puzzles, days)), self._encoder(), list[str]()
        for start in range(0, len(jobs), _AT_ONCE):
            progress("Drawing", start, len(jobs))
            pictures, files = list[Picture](), list[str]()
            for puzzle, day in jobs[start : start + _AT_ONCE]:
                pictures += self._pictures(puzzle, day)
                files += self._files(str(day.date) if day else puzzle.id, puzzle.min_folds, day is not None)
            for file, content in zip(files, encode(pictures), strict=True):
                write_file(file, content)
            written += files
        return written

    def _files(self, stem: str, folds: int, daily: bool) -> list[str]:
        """Those of one puzzle, in the order of its pictures."""
        answer = [f"{stem}-answer"] if daily or self.bare_width else []
        steps = [f"{stem}-step-{number}" for number in range(1, folds + 1) if self.steps]
        return [os.path.join(self.path, f"{each}.{self.format}") for each in (stem, *answer, *steps)]

    def _pictures(self, puzzle: Puzzle, day: Day | None) -> Iterator[Picture]:
        wording, theme, width = self.house.wording, self.house.theme, self.bare_width
        if width:
            yield from (figures.bare_puzzle(puzzle, wording, width), figures.bare_answer(puzzle, wording, width))
        elif day:
            yield from (day.card(), day.answer())
        else:
            yield figures.outline_picture(puzzle, wording, theme)
        if self.steps:
            yield from figures.step_pictures(puzzle, wording, theme, width)

    def _encoder(self) -> Callable[[list[Picture]], Sequence[str | bytes]]:
        house = self.house
        if self.format == "svg":
            return lambda pictures: [to_svg(*picture, theme=house.theme) for picture in pictures]
        if self.format == "png":
            from foldkit.draw.png import PngWriter

            return PngWriter(self.pixels, house.fonts, house.theme).write
        from foldkit.draw.pdf import Page, paint

        def pdf(picture: Picture) -> bytes:
            items, width, height, title, words, background, backdrop = picture
            page, size = Page([*ground(width, height, background), *backdrop, *items]), PaperSize("", width, height)
            language = house.wording.language or ENGLISH
            return paint([page], size, house.fonts, title, language, subject=words, theme=house.theme)

        return lambda pictures: list(map(pdf, pictures))

    def _check_text(self, puzzles: Sequence[Puzzle], days: Sequence[Day]) -> None:
        """Refuse before the work what would show as empty boxes. An SVG leaves its letters to its viewer."""
        wording, check = self.house.wording, self.house.fonts.check
        self.house.check_words("pictures", "shape")
        for puzzle in puzzles:
            check(wording.puzzle_name(puzzle) or "", "the name")
            check(wording.level(puzzle.level or ""), "the level")
        for day in days:
            check(day.title, "the title")
            check(wording.date(day.date), "the date")

    def draw_days(
        self, batches: Sequence[Batch[Claim]], title: str, first: datetime.date, url: str | None, solver: Solver
    ) -> tuple[list[str], int]:
        """A day for each puzzle. It gives all the files, and how many days were there already."""
        manifest, wording, theme = os.path.join(self.path, _MANIFEST), self.house.wording, self.house.theme
        dates = iter(_calendar(first, [claim for batch in batches for claim in batch], self.path))
        old, entries, days = _listed(manifest), dict[str, _Listing](), list[Day]()
        for batch in batches:
            heading, due = title or wording.set_title(batch.title) or wording.say("shape.game_title"), {}
            for number, (claim, date) in enumerate(zip(batch, dates, strict=False), 1):
                entries[str(date)] = old.get(str(date), {})
                if not self._is_current(entries[str(date)], heading, date, claim):
                    due[number] = date
            puzzles = prove(batch.holding(batch[number - 1] for number in due), solver, list(due))
            days += (Day(heading, *each, wording, theme) for each in zip(due.values(), puzzles, strict=True))
        drawn = set(self.draw([day.puzzle for day in days], days))
        entries |= {str(day.date): self._listing(day) for day in days}
        for name in glob.glob(f"????-??-??-step-*.{self.format}", root_dir=self.path):
            stem, file = name[:10], os.path.join(self.path, name)
            if stem in old and stem in entries and old[stem].get("id") != entries[stem]["id"] and file not in drawn:
                remove_file(file)  # a step of the puzzle that this day had before
        for stem, entry in entries.items():
            entry.pop("link", None)
            entry.pop("day_link", None)
            entry |= {"link": f"{url}#{entry['id']}", "day_link": f"{url}#{stem}"} if url else {}
        write_file(manifest, json_text(header("manifest") | {"puzzles": list(entries.values())}))
        files = [file for stem, entry in entries.items() for file in self._files(stem, entry["min_folds"], daily=True)]
        return [*files, manifest], len(entries) - len(days)

    def _digest(self, title: str, date: datetime.date, claim: Claim, solution: tuple[str, ...] | None) -> str:
        """Of all that a day's files are made from. The house's has foldkit's version in it."""
        options = self.house.digest, self.format, self.steps, self.pixels, self.bare_width
        puzzle = claim.paper.id, claim.name, claim.level, solution
        return hashlib.sha256(repr((options, title, str(date), puzzle)).encode()).hexdigest()[:16]

    def _is_current(self, entry: _Listing, title: str, date: datetime.date, claim: Claim) -> bool:
        """It proves nothing: the entry was made from a puzzle that had been proved."""
        folds = entry.get("min_folds")
        if not isinstance(folds, int) or folds >= claim.mat.size**2 or claim.min_folds not in (None, folds):
            return False
        is_same = self._digest(title, date, claim, claim.solution) in str(entry.get("made_from"))
        files = self._files(str(date), folds, daily=True)
        return is_same and entry.get("id") == claim.paper.id and all(map(os.path.isfile, files))

    def _listing(self, day: Day) -> _Listing:
        puzzle, wording = day.puzzle, day.wording
        usual = puzzle.solution == puzzle.proof.moves(puzzle.mat)  # then the same day comes of a source that gives none
        solutions = [puzzle.solution, None] if usual else [puzzle.solution]
        entry = {
            "date": str(day.date),
            "id": puzzle.id,
            "title": day.title,
            "name": wording.puzzle_name(puzzle),
            "level": puzzle.level,
            "min_folds": puzzle.min_folds,
            "picture": f"{day.date}.{self.format}",
            "alt": figures.task_words(puzzle, wording),
            "answer": f"{day.date}-answer.{self.format}",
            "answer_alt": figures.answer_words(puzzle, wording),
            "solution": move_names(puzzle.mat, puzzle.steps),
            "made_from": " ".join(self._digest(day.title, day.date, puzzle, each) for each in solutions),
        }
        return {key: value for key, value in entry.items() if value is not None}


def _listed(manifest: str) -> dict[str, _Listing]:
    """The days of the last export, by date. If there is no telling, every day is drawn."""
    try:
        return {entry["date"]: entry for entry in json.loads(read_bytes(manifest, limits.JSON_BYTES))["puzzles"]}
    except (FileError, ValueError, KeyError, TypeError, RecursionError):
        return {}


def _calendar(first: datetime.date, claims: Sequence[Claim], folder: str) -> list[datetime.date]:
    """A date for each puzzle. It warns of what a publisher would not want to learn from readers."""
    if (datetime.date.max - first).days < len(claims) - 1:
        raise ArgumentError(f"{option('daily')}: the calendar ends before the puzzles do. Start earlier.")
    dates = [first + datetime.timedelta(days) for days in range(len(claims))]
    if repeats := [name for name, uses in Counter(claim.paper.id for claim in claims).items() if uses > 1]:
        warn(f"more than one day has the same puzzle, as with {repeats[0]} ({len(repeats):,} in all).")
    present = {name[:10] for name in glob.glob("????-??-??-answer.*", root_dir=folder)}
    if others := present - set(map(str, dates)):
        warn(f"{file_name(folder)} also holds {count(len(others), 'other day')}, which the new manifest leaves out.")
    return dates
