"""A puzzle book, with its cover."""

import os
import re
import string
from collections.abc import Mapping, Sequence
from urllib.parse import quote

from foldkit import arguments, limits
from foldkit.draw.papers import BOOK_PAPERS, KIT_PAPERS, PaperSize, choose_paper
from foldkit.errors import ArgumentError, FoldkitError, option, warn
from foldkit.files.reading import PathName
from foldkit.files.writing import check_output, is_stdout, together, write_file
from foldkit.library.chapters import load_sources, make_chapters
from foldkit.library.dealing import Whole
from foldkit.library.house import House
from foldkit.library.printing import Printed, Printer
from foldkit.publish.book import printers
from foldkit.publish.book.plan import BookPlan, OwnPage
from foldkit.shape.sets.batch import Batch
from foldkit.shape.sets.examples import choose_lesson
from foldkit.shape.sets.sources import Source, source_files, with_chapters
from foldkit.text.wording import Wording
from foldkit.text.wording_file import built_in_wording
from foldkit.words import DASHES, clean_text

ANSWERS = ("back", "none", "only")
INKS = ("colour", "color", "black")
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
    from foldkit.publish.book.cover import make_cover

    title, subtitle = arguments.title("title", title), arguments.title("subtitle", subtitle)
    author, blurb = arguments.title("author", author), arguments.title("blurb", blurb, BLURB_LENGTH)
    year, isbn = arguments.optional_whole("year", year, 1000, 9999), "" if isbn is None else _isbn(isbn)
    size, per_page = paper_named(paper, BOOK_PAPERS), arguments.optional_whole("per_page", per_page)
    answers, black = arguments.choice("answers", answers, ANSWERS), arguments.choice("ink", ink, INKS) == "black"
    stock, large_print = arguments.choice("stock", stock, printers.STOCKS), arguments.flag("large_print", large_print)
    first_number = arguments.whole("start_number", start_number, 0, LAST_NUMBER)
    no_chapters, by_level = arguments.flag("no_chapters", no_chapters), arguments.flag("by_level", by_level)
    volume, no_ids = arguments.optional_whole("volume", volume, 1, LAST_VOLUME), arguments.flag("no_ids", no_ids)
    output, cover = arguments.path("output", output), arguments.optional_path("cover", cover)
    given, own_pages, url, spine_width = source_list(sources), _own_pages(pages), _url(url), _spine(spine)
    for name, value in (("blurb", blurb), ("spine", spine)):
        if value and not cover:
            raise ArgumentError(f"{option(name)} is for the cover. Give {option('cover')} too.")
    inputs = source_files(given)
    given, edition_title = with_chapters(given)
    openings = None if openings is None else _openings(openings, len(given))
    asked = {"no_chapters": no_chapters, "by_level": by_level, "openings": openings}
    ways = [name for name, value in asked.items() if value]
    if len(ways) > 1:
        raise ArgumentError(f"{option(ways[0])} and {option(ways[1])} each say what the chapters are. Give only one.")
    house = House.of(lang, wording, theme, font)
    _check_outputs(output, cover, [*inputs, *house.files])

    printer, words = Printer(house.font, house.theme.typeface), house.wording
    house.check_words("book", "shape")
    batches = [printer.without_faults(batch) for batch in load_sources(given, no_chapters, bool(openings), limit)]
    chapters = make_chapters(batches, first_number, by_level or (len(batches) == 1 and not ways), openings, words)
    mat, own_title = chapters[0].mat, words.set_title(batches[0].title) if len(batches) == 1 else None
    plan = BookPlan(
        chapters=chapters,
        with_openers=len(chapters) > 1 or bool(openings),
        pages=own_pages,
        lesson=choose_lesson(mat, (puzzle.outline for batch in batches if batch.mat == mat for puzzle in batch)),
        wording=words,
        theme=house.theme,
        paper=size,
        title=title or edition_title or own_title or words.say("shape.game_title"),
        subtitle=subtitle,
        author=author or _authors(batches, words),
        volume=volume,
        year=year,
        isbn=isbn,
        blurb=blurb,
        url=url,
        per_page=per_page,
        with_puzzles=answers != "only",
        with_answers=answers != "none",
        with_ids=not no_ids,
        with_cover=bool(cover),
        large_print=large_print,
        black=black,
    )
    made, printing = make_book(plan, printer.fonts), printers.PRINTINGS["black" if black else "colour", stock]
    english, files = built_in_wording(), {output: made.pdf}
    contents = [f"{english.say(f'book.{key}').lower()} from page {page}" for key, page in made.starts.items()]
    if cover:
        width = spine_width or made.pages * printing.thickness * printers.INCH
        wrap = make_cover(plan, printer.fonts, width, bool(spine_width) or made.pages >= printers.SPINE_TEXT_PAGES)
        files[cover] = wrap.pdf
        told = f"cover: {wrap.size.width:.2f} x {wrap.size.height:.2f} mm with bleed; its spine is {width:.2f} mm"
        told += "" if spine_width else f" on KDP's {stock} paper"
        contents.append(told if wrap.spine_text else f"{told}, too thin for text")
    with together():
        for path, pdf in files.items():
            write_file(path, pdf)
    if made.crowded:
        fewer = f", or lower {option('per_page')}" if per_page and per_page > 1 else ""
        warn(f"there is no room for lines to write the folds on. Use a larger {option('paper')}{fewer}.")
    if not spine_width:
        is_paperback = bool(cover) or stock != "white" or size not in KIT_PAPERS.values()
        for objection in printers.objections(made.pages, size, printing, is_paperback):
            warn(objection)
    return Printed.of(made.pages, size, contents)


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
    """Ready for a puzzle's fragment, and in ASCII, which every reader of QR codes takes."""
    if value is None:
        return ""
    address = arguments.text("url", value).strip().partition("#")[0]
    is_address = address.isprintable() and re.fullmatch(r"https?://[^/?\s]\S*", address, re.IGNORECASE)
    if is_address and len(address := quote(address, safe=string.punctuation)) <= URL_LENGTH:
        return address
    wanted = f"the web page's address, starting with https:// or http://, with no space and up to {URL_LENGTH} long"
    raise arguments.wrong("url", wanted, value)


def _spine(value: object) -> float | None:
    if value is None:
        return None
    if not 0 < (width := arguments.length("spine", value)) <= WIDEST_SPINE:
        raise arguments.wrong("spine", f"over 0 mm and at most {WIDEST_SPINE} mm", value)
    return float(width)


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


def _authors(batches: Sequence[Batch], wording: Wording) -> str:
    names = list(dict.fromkeys(batch.author for batch in batches if batch.author))
    all_of_them = wording.listing(names) if names else ""
    return all_of_them if len(all_of_them) <= limits.TITLE_LENGTH else wording.say("book.and_others", author=names[0])
