"""A puzzle book, with its chapters and its cover."""

import re
import string
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import chain, groupby
from urllib.parse import quote

from foldkit import arguments, limits
from foldkit.api.deal_options import Whole, load
from foldkit.api.printing import Printed, check_outputs, paper_named, plan_of, without_faults
from foldkit.draw.papers import BOOK_PAPERS, KIT_PAPERS
from foldkit.draw.style import Style
from foldkit.editions.sources import Source, is_id, open_source, source_files, source_list, with_chapters
from foldkit.errors import ArgumentError, FoldkitError, option, warn
from foldkit.files.reading import PathName
from foldkit.files.writing import together, write_file
from foldkit.publish.book import printers
from foldkit.publish.book.plan import BookPlan, Chapter, OwnPage, folds_range
from foldkit.publish.pages.style import Numbered, capitalised, numbered
from foldkit.shape.geometry.paper import Paper
from foldkit.shape.sets.batch import Batch
from foldkit.shape.sets.puzzle import Claim, Puzzle
from foldkit.text.wording import Wording
from foldkit.text.wording_file import built_in_wording
from foldkit.words import DASHES, clean_text, count

LAST_NUMBER = 999_999  # that a book may start from
LAST_VOLUME = 999
BLURB_LENGTH, URL_LENGTH, PROSE_LENGTH = 600, 200, 20_000  # characters
OWN_PAGES = 100
WIDEST_SPINE = 100  # mm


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
    spine: str | None = None,
    volume: Whole | None = None,
    by_level: bool = False,
    no_ids: bool = False,
    url: str | None = None,
    pages: Sequence[Mapping[str, str]] = (),
    openings: Sequence[str] | None = None,
    lang: str | None = None,
    wording: PathName | None = None,
    theme: PathName | None = None,
    font: PathName | None = None,
    limit: Whole = limits.SEARCH_SHAPES,
) -> Printed:
    """Write a puzzle book, and return its number of pages. A list of sources gives a chapter each.

    Each of `pages` has a title, a text and a place, front or back. `openings` has a text for each source's chapter.
    """
    from foldkit.publish.book.assemble import make_book
    from foldkit.publish.book.cover import Cover

    house, given = Style.of(lang, wording, theme, font), source_list(sources)
    output, cover = arguments.path("output", output), arguments.optional_path("cover", cover)
    check_outputs({"cover": cover, "output": output}, [*source_files(given), *house.files])
    (given, edition_title), words = with_chapters(given), house.wording
    plan = BookPlan(
        **plan_of(house, paper_named(paper, BOOK_PAPERS), title, per_page, answers, large_print, ink),
        subtitle=arguments.title("subtitle", subtitle),
        author=arguments.title("author", author),
        volume=arguments.optional_whole("volume", volume, 1, LAST_VOLUME),
        year=arguments.optional_whole("year", year, 1000, 9999),
        isbn="" if isbn is None else _isbn(isbn),
        blurb=arguments.title("blurb", blurb, BLURB_LENGTH),
        url="" if url is None else _url(url),
        pages=_own_pages(pages),
        openings=None if openings is None else _openings(openings, len(given)),
        with_ids=not arguments.flag("no_ids", no_ids),
        with_cover=bool(cover),
    )
    stock, spine_width = arguments.choice("stock", stock, printers.STOCKS), None if spine is None else _spine(spine)
    first_number = arguments.whole("start_number", start_number, 0, LAST_NUMBER)
    no_chapters, by_level = arguments.flag("no_chapters", no_chapters), arguments.flag("by_level", by_level)
    if (plan.blurb or spine) and not cover:
        raise ArgumentError(
            f"{option('blurb' if plan.blurb else 'spine')} is for the cover. Give {option('cover')} too."
        )
    asked = {"no_chapters": no_chapters, "by_level": by_level, "openings": plan.openings}
    ways = [name for name, value in asked.items() if value]
    if len(ways) > 1:
        raise ArgumentError(f"{option(ways[0])} and {option(ways[1])} each say what the chapters are. Give only one.")
    house.check_words("book", "shape")

    batches = [without_faults(each, house.fonts) for each in _load(given, no_chapters, bool(plan.openings), limit)]
    chapters = _chapters(plan, batches, first_number, by_level or (len(batches) == 1 and not ways))
    own_title = words.set_title(batches[0].title) if len(batches) == 1 else None
    title = plan.title or edition_title or own_title or words.say("shape.game_title")
    plan = replace(plan, chapters=chapters, title=title, author=plan.author or _authors(batches, words))
    made, printing = make_book(plan), printers.PRINTINGS["black" if plan.black else "colour", stock]
    english, length = built_in_wording(), made.flow.page
    contents = [f"{english.say(f'book.{key}').lower()} from page {page}" for key, page in made.starts.items()]
    with together():
        if cover:
            width = spine_width or length * printing.thickness * printers.INCH
            wrap = Cover(plan, width, may_letter=bool(spine_width) or length >= printers.SPINE_TEXT_PAGES)
            write_file(cover, wrap.pdf())
            told = f"cover: {wrap.size.width:.2f} x {wrap.size.height:.2f} mm with bleed; its spine is {width:.2f} mm"
            told += "" if spine_width else f" on KDP's {stock} paper"
            contents.append(told if wrap.lettering else f"{told}, too thin for text")
        write_file(output, made.pdf())
    if not all(grid.with_lines for grid in made.grids):
        fewer = f", or lower {option('per_page')}" if plan.per_page and plan.per_page > 1 else ""
        warn(f"there is no room for lines to write the folds on. Use a larger {option('paper')}{fewer}.")
    if not spine_width:
        is_paperback = bool(cover) or stock != "white" or plan.paper not in KIT_PAPERS.values()
        for objection in printers.objections(length, plan.paper, printing, is_paperback):
            warn(objection)
    return Printed.of(length, plan.paper, contents)


def _prose(name: str, value: object) -> str:
    with arguments.naming(name):
        return clean_text(arguments.text(name, value), "the text", PROSE_LENGTH, keep_lines=True)


def _own_pages(pages: object) -> list[OwnPage]:
    found: list[OwnPage] = []
    wanted = f"at most {OWN_PAGES} mappings, each of a title, a text and perhaps a place"
    for page in arguments.several(pages):
        if not isinstance(page, Mapping) or page.keys() - {"place"} != {"title", "text"} or len(found) == OWN_PAGES:
            raise arguments.wrong("pages", wanted, page)
        place = arguments.choice("pages", page.get("place", "front"), ("front", "back"))
        found.append(OwnPage(arguments.title("pages", page["title"]), _prose("pages", page["text"]), place))
        if not found[-1].title:
            raise ArgumentError(f"each of {option('pages')} needs a title, for the contents.")
    return found


def _openings(openings: object, sources: int) -> list[str]:
    texts = [_prose("openings", "" if text is None else text) for text in arguments.several(openings)]
    if len(texts) != sources:
        raise ArgumentError(f"{option('openings')} needs a text for each source: {sources:,}, not {len(texts):,}.")
    return texts


def _url(value: object) -> str:
    """In ASCII, which every reader of QR codes takes."""
    if len(address := quote(arguments.address("url", value), safe=string.punctuation)) > URL_LENGTH:
        raise arguments.wrong("url", f"up to {URL_LENGTH} characters long", value)
    return address


def _spine(value: object) -> float:
    if not 0 < (width := arguments.length("spine", value)) <= WIDEST_SPINE:
        raise arguments.wrong("spine", f"over 0 mm and at most {WIDEST_SPINE} mm", value)
    return float(width)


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


def _authors(batches: Sequence[Batch], wording: Wording) -> str:
    names = list(dict.fromkeys(batch.author for batch in batches if batch.author))
    all_of_them = wording.listing(names) if names else ""
    return all_of_them if len(all_of_them) <= limits.TITLE_LENGTH else wording.say("book.and_others", author=names[0])


def _load(sources: Sequence[object], as_one: bool, apart: bool, limit: Whole) -> list[Batch]:
    """A batch for each source. Single puzzles that follow each other on one mat are one source, unless `apart`."""
    if not sources:
        raise arguments.wrong("sources", "at least one batch or puzzle", None)
    opened: list[Batch[Claim]] = []
    for single, run in groupby(sources, lambda source: isinstance(source, Claim | Paper) or is_id(source)):
        batches = [open_source(source, "sources") for source in run]
        if single and not apart:
            batches = [open_source(list(same)) for _, same in groupby(batches, lambda batch: batch.mat)]
        opened += batches
    if sum(map(len, opened)) > limits.BOOK_PUZZLES:
        raise FoldkitError(f"a book holds at most {limits.BOOK_PUZZLES:,} puzzles. Choose some with foldkit pick.")
    proved = [load(batch, limit=limit) for batch in opened]
    if not as_one or len(proved) == 1:
        return proved
    if len({batch.mat for batch in proved}) > 1:
        raise ArgumentError(f"each sheet and mat needs a chapter of its own. Leave out {option('no_chapters', True)}.")
    return [load(proved, limit=limit)]


def _chapters(plan: BookPlan, batches: Sequence[Batch], first_number: int, by_level: bool) -> list[Chapter]:
    """One for each batch, or for each of its levels."""
    chapters, sets, openings, wording = [], [], plan.openings, plan.wording
    for index, batch in enumerate(batches):
        parts = _levels(batch) if by_level else [list(batch)]
        keeps_title = len(parts) == 1 and (len(batches) > 1 or not by_level)
        for puzzles in parts:
            own = numbered(puzzles, first_number, wording)
            title = wording.set_title(batch.title) if keeps_title else None
            chapters.append(Chapter(title or _title(own, wording), own, openings[index] if openings else ""))
            sets.append(index + 1)
            first_number += len(puzzles)
    if openings is None and len({each.title for each in chapters}) < len(chapters):  # as a series' volumes are alike
        chapters = [
            each._replace(title=wording.say("book.chapter_set", title=each.title, number=number) or each.title)
            for each, number in zip(chapters, sets, strict=True)
        ]
    if repeats := sum(map(len, batches)) - len({puzzle.id for batch in batches for puzzle in batch}):
        warn(f"the book has {count(repeats, 'repeat')} of an earlier puzzle. foldkit pick leaves those out.")
    return chapters


def _levels(batch: Batch) -> list[list[Puzzle]]:
    levels: dict[str | None, list[Puzzle]] = {}
    for puzzle in batch:
        levels.setdefault(puzzle.level, []).append(puzzle)
    if list(chain(*levels.values())) != list(batch):
        remedy = f"{option('no_chapters', True)} keeps them."
        warn(f"the levels are mixed, so their chapters change the puzzles' order and numbers. {remedy}")
    return list(levels.values())


def _title(puzzles: Sequence[Numbered], wording: Wording) -> str:
    level, *others = {puzzle.level for _, puzzle in puzzles}
    return capitalised(level) if level and not others else folds_range(puzzles, wording)
