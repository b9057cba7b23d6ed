"""A puzzle book, with its cover."""

import os
import re
from collections.abc import Sequence
from itertools import chain, groupby

from foldkit import arguments, limits
from foldkit.draw.papers import BOOK_PAPERS, PaperSize, choose_paper
from foldkit.errors import ArgumentError, FoldkitError, option, warn
from foldkit.files.reading import PathName
from foldkit.files.writing import check_output, is_stdout, write_file
from foldkit.library.dealing import Whole, load
from foldkit.library.printing import Printed, Printer
from foldkit.publish.book import printers
from foldkit.publish.book.plan import BookPlan, Chapter, folds_range
from foldkit.publish.pages.plan import Numbered
from foldkit.shape.geometry.paper import Paper
from foldkit.shape.sets.batch import Batch
from foldkit.shape.sets.examples import choose_lesson
from foldkit.shape.sets.levels import GAME_TITLE
from foldkit.shape.sets.puzzle import Claim, Puzzle
from foldkit.shape.sets.sources import Source, is_id, open_source, source_files
from foldkit.words import DASHES, count, listing

ANSWERS = ("back", "none", "only")
INKS = ("colour", "color", "black")
STOCKS = tuple(printers.PAGE_THICKNESS)
LAST_NUMBER = 999_999  # that a book may start from
BLURB_LENGTH = 600


def book(
    sources: Source,
    output: PathName = "out/book.pdf",
    *,
    title: str | None = None,
    subtitle: str | None = None,
    author: str | None = None,
    year: Whole | None = None,
    isbn: str | None = None,
    paper: str | None = None,
    per_page: Whole | None = None,
    answers: str = "back",
    start_number: Whole = 1,
    no_chapters: bool = False,
    large_print: bool = False,
    ink: str = "colour",
    cover: PathName | None = None,
    stock: str = "white",
    blurb: str | None = None,
    font: PathName | None = None,
    limit: Whole = limits.SEARCH_SHAPES,
) -> Printed:
    """Write a puzzle book, and return its number of pages. A list of sources gives a chapter each."""
    from foldkit.publish.book.assemble import make_book
    from foldkit.publish.book.cover import make_cover

    title, subtitle = arguments.title("title", title), arguments.title("subtitle", subtitle)
    author, blurb = arguments.title("author", author), arguments.title("blurb", blurb, BLURB_LENGTH)
    year, isbn = arguments.optional_whole("year", year, 1000, 9999), "" if isbn is None else _isbn(isbn)
    size, per_page = paper_named(paper, BOOK_PAPERS), arguments.optional_whole("per_page", per_page)
    answers, ink = arguments.choice("answers", answers, ANSWERS), arguments.choice("ink", ink, INKS)
    stock, large_print = arguments.choice("stock", stock, STOCKS), arguments.flag("large_print", large_print)
    first_number = arguments.whole("start_number", start_number, 0, LAST_NUMBER)
    no_chapters = arguments.flag("no_chapters", no_chapters)
    output, cover = arguments.path("output", output), arguments.optional_path("cover", cover)
    font, given = arguments.optional_path("font", font), source_list(sources)
    if blurb and not cover:
        raise ArgumentError(f"{option('blurb')} goes on the back of the cover. Give {option('cover')} too.")
    _check_outputs(output, cover, [*source_files(given), font])

    printer = Printer(font)
    batches = [printer.without_faults(batch) for batch in _load_sources(given, no_chapters, limit)]
    chapters = _chapters(batches, first_number, no_chapters)
    mat = chapters[0].mat
    plan = BookPlan(
        chapters=chapters,
        lesson=choose_lesson(mat, (puzzle.outline for batch in batches if batch.mat == mat for puzzle in batch)),
        paper=size,
        title=title or (batches[0].title if len(batches) == 1 else None) or GAME_TITLE,
        subtitle=subtitle,
        author=author or _authors(batches),
        year=year,
        isbn=isbn,
        blurb=blurb,
        per_page=per_page,
        with_puzzles=answers != "only",
        with_answers=answers != "none",
        large_print=large_print,
        black=ink == "black",
        stock=stock,
    )
    fonts = printer.fonts
    made = make_book(plan, fonts)
    wrap = make_cover(plan, fonts, made.pages) if cover else None
    contents = [f"{section.lower()} from page {page}" for section, page in made.starts.items()]
    write_file(output, made.pdf)
    if cover and wrap:
        write_file(cover, wrap.pdf)
        spine = f"{wrap.spine:.2f} mm on {stock} paper" + ("" if wrap.spine_text else ", too thin for text")
        contents.append(f"cover: {wrap.width:.2f} x {wrap.height:.2f} mm with bleed; its spine is {spine}")
    if made.crowded:
        warn_of_crowding(per_page)
    _warn_of_length(made.pages)
    return Printed.of(made.pages, size, contents)


def paper_named(name: object, papers: dict[str, PaperSize]) -> PaperSize:
    return choose_paper(None if name is None else arguments.choice("paper", name, papers), papers)


def _isbn(value: object) -> str:
    """As it was typed, with plain hyphens, if its check digit is right."""
    typed = re.sub(r"^ISBN(-1[03])?:?", "", arguments.text("isbn", value).strip().upper())
    tidy = re.sub(rf"[\s{re.escape(DASHES)}]+", "-", typed.strip())
    symbols = tidy.replace("-", "")
    if not re.fullmatch("[0-9]{9}[0-9X]|97[89][0-9]{10}", symbols):
        raise arguments.wrong("isbn", "13 digits that start with 978 or 979, or an older ISBN of 10", value)
    digits = [10 if symbol == "X" else int(symbol) for symbol in symbols]
    if len(digits) == 13:
        remainder = (sum(digits[::2]) + 3 * sum(digits[1::2])) % 10
    else:
        remainder = sum(place * digit for place, digit in enumerate(digits, 1)) % 11
    if remainder:
        raise ArgumentError(f"{option('isbn')}: {tidy} fails its check digit, so it has a slip. Copy it again.")
    return tidy


def _check_outputs(output: str, cover: str | None, inputs: Sequence[str | None]) -> None:
    if cover and (os.path.realpath(cover) == os.path.realpath(output) or (is_stdout(cover) and is_stdout(output))):
        raise ArgumentError(f"{option('cover')} and {option('output')} are one file. Give the cover its own.")
    for path in filter(None, (output, cover)):
        check_output(path, inputs)


def source_list(sources: object) -> list[object]:
    return [sources] if isinstance(sources, Batch) else arguments.several(sources)


def check_count(puzzles: int, what: str, most: int) -> None:
    if puzzles > most:
        raise FoldkitError(f"a {what} holds at most {most:,} puzzles. Choose some with foldkit pick.")


def _load_sources(sources: Sequence[object], as_one: bool, limit: Whole) -> list[Batch]:
    """A batch for each source. Single puzzles that follow each other on one mat are one source."""
    if not sources:
        raise arguments.wrong("sources", "at least one batch or puzzle", None)
    opened: list[Batch[Claim]] = []
    for single, run in groupby(sources, lambda source: isinstance(source, Claim | Paper) or is_id(source)):
        batches = [open_source(source, "sources") for source in run]
        if single:
            batches = [open_source(list(same)) for _, same in groupby(batches, lambda batch: batch.mat)]
        opened += batches
    check_count(sum(map(len, opened)), "book", limits.BOOK_PUZZLES)
    proved = [load(batch, limit=limit) for batch in opened]
    if not as_one or len(proved) == 1:
        return proved
    if len({batch.mat for batch in proved}) > 1:
        raise ArgumentError(f"each sheet and mat needs a chapter of its own. Leave out {option('no_chapters', True)}.")
    return [load(proved, limit=limit)]


def _chapters(batches: Sequence[Batch], first_number: int, no_chapters: bool) -> list[Chapter]:
    parts = [(batch.title, list(batch)) for batch in batches]
    if len(batches) == 1 and not no_chapters:
        levels: dict[str | None, list[Puzzle]] = {}
        for puzzle in batches[0]:
            levels.setdefault(puzzle.level, []).append(puzzle)
        parts = [(None, puzzles) for puzzles in levels.values()]
        if list(chain(*levels.values())) != list(batches[0]):
            warn(
                "the levels are mixed, so their chapters change the puzzles' order and numbers. "
                f"{option('no_chapters', True)} keeps them."
            )
    chapters = []
    for title, puzzles in parts:
        numbered = [Numbered(*pair) for pair in enumerate(puzzles, first_number)]
        chapters.append(Chapter(title or _chapter_title(numbered), numbered))
        first_number += len(puzzles)
    if len({chapter.title for chapter in chapters}) < len(chapters):  # as in a series, whose volumes are alike
        chapters = [each._replace(title=f"{each.title}, set {number}") for number, each in enumerate(chapters, 1)]
    if repeats := sum(map(len, batches)) - len({puzzle.id for batch in batches for puzzle in batch}):
        warn(f"the book has {count(repeats, 'repeat')} of an earlier puzzle. foldkit pick leaves those out.")
    return chapters


def _chapter_title(puzzles: Sequence[Numbered]) -> str:
    level, *others = {puzzle.level for _, puzzle in puzzles}
    return level[0].upper() + level[1:] if level and not others else folds_range(puzzles)


def _authors(batches: Sequence[Batch]) -> str:
    names = dict.fromkeys(batch.author for batch in batches if batch.author)
    together = listing(names) if names else ""
    return together if len(together) <= limits.TITLE_LENGTH else f"{next(iter(names))} and others"


def warn_of_crowding(per_page: int | None) -> None:
    fewer = f", or lower {option('per_page')}" if per_page and per_page > 1 else ""
    remedy = f"Use a larger {option('paper')}{fewer}."
    warn(f"there is no room for lines to write the folds on. {remedy}")


def _warn_of_length(pages: int) -> None:
    fewest, most = printers.FEWEST_PAGES, printers.MOST_PAGES
    takes = f"printers on demand take {fewest} to {most} pages, and this book has {pages:,}"
    if pages < fewest:
        warn(f"{takes}. For a paperback, add puzzles or lower {option('per_page')}.")
    elif pages > most:
        warn(f"{takes}. For a paperback, split it into volumes or raise {option('per_page')}.")
