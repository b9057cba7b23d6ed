"""The options of `book`."""

import string
from collections.abc import Mapping
from typing import TYPE_CHECKING
from urllib.parse import quote

from foldkit import arguments
from foldkit.draw.papers import BOOK_PAPERS
from foldkit.errors import ArgumentError, option
from foldkit.options import kinds
from foldkit.options.declaring import Kind, declare
from foldkit.options.puzzle_pages import PuzzlePageOptions, answers_option
from foldkit.options.shared import output_option, paper_option
from foldkit.publish.book.authors_text import OwnPage
from foldkit.publish.book.isbn import has_right_check_digit, is_well_formed, tidy_isbn
from foldkit.publish.book.printers import STOCKS
from foldkit.words import clean_markdown

if TYPE_CHECKING:
    from foldkit.files.fields import Field

OWN_PAGES = 100  # the most that a book may have
PLACES = ("front", "back")  # of an author's own page
_LAST_START_NUMBER = 999_999
_LAST_VOLUME = 999
_WIDEST_SPINE = 100  # mm
_BLURB_LENGTH = 600  # characters
_URL_LENGTH = 200
_PROSE_LENGTH = 20_000
_ISBN_SCHEMA = {"type": ["string", "integer"], "minimum": 10**8, "pattern": r"^\D*(\d\D*){9,15}$"}
_URL_SCHEMA = {"type": "string", "pattern": r"^\s*[hH][tT][tT][pP][sS]?://"}


def _check_isbn(name: str, value: object) -> str:
    isbn = tidy_isbn(arguments.text(name, value))
    if not is_well_formed(isbn):
        raise arguments.wrong(name, "13 digits that start with 978 or 979, or an older ISBN of 10", value)
    if not has_right_check_digit(isbn):
        raise ArgumentError(f"{option(name)}: {isbn} fails its check digit, so it has a slip. Copy it again.")
    return isbn


def _check_url(name: str, value: object) -> str:
    """Return the address in ASCII, which every reader of QR codes takes."""
    address = quote(arguments.address(name, value), safe=string.punctuation)
    if len(address) > _URL_LENGTH:
        raise arguments.wrong(name, f"up to {_URL_LENGTH} characters long", value)
    return address


def _check_spine(name: str, value: object) -> float:
    width = arguments.length(name, value)
    if not 0 < width <= _WIDEST_SPINE:
        raise arguments.wrong(name, f"over 0 mm and at most {_WIDEST_SPINE} mm", value)
    return float(width)


def _check_markdown(name: str, value: object, longest: int = _PROSE_LENGTH) -> str:
    """Return Markdown with its spaces and blank lines as they were typed, since those have a meaning."""
    with arguments.naming(name):
        return clean_markdown(arguments.text(name, value), "the text", longest)


def _check_blurb(name: str, value: object) -> str:
    return _check_markdown(name, value, _BLURB_LENGTH)


def _read_blurb(field: "Field") -> str:
    return field.markdown(_BLURB_LENGTH, "the blurb")


def _check_page(name: str, value: object) -> OwnPage:
    if not isinstance(value, Mapping) or value.keys() - {"title", "place"} != {"text"}:
        raise arguments.wrong(name, "mappings, each with a text and perhaps a title and a place", value)
    title = arguments.title(name, value.get("title"))
    text = _check_markdown(name, value["text"])
    place = arguments.choice(name, value.get("place", "front"), PLACES)
    if not title and place == "back":
        cause = f"in {option(name)}, a page at the back needs a title, for the contents."
        raise ArgumentError(f"{cause} Give it one, or put it at the front as a dedication.")
    if not title and not text:
        raise ArgumentError(f"in {option(name)}, a page has neither a title nor a text. Give it one, or remove it.")
    return OwnPage(title, text, place)


def _check_pages(name: str, value: object) -> list[OwnPage]:
    pages = arguments.several(value)
    if len(pages) > OWN_PAGES:
        raise ArgumentError(f"{option(name)} has {len(pages):,} pages, and the most is {OWN_PAGES}. Join some.")
    return [_check_page(name, page) for page in pages]


def _check_openings(name: str, value: object) -> list[str]:
    return [_check_markdown(name, "" if text is None else text) for text in arguments.several(value)]


class BookOptions(PuzzlePageOptions):
    output: str = output_option("PDF", default="out/book.pdf")

    title: str = declare(kinds.line(), "The book's title. Default: the batch's title, or the game's name.")
    subtitle: str = declare(kinds.line(), "A line under the title. Default: the number of puzzles and of folds.")
    author: str = declare(
        kinds.line(),
        "The name on the title page, the copyright page and the cover. Default: the batch's author.",
    )
    imprint: str = declare(kinds.line(), "The publisher's name, for the title page, the copyright page and the cover.")
    volume: int | None = declare(
        kinds.whole(1, _LAST_VOLUME),
        "The book's number in a series, for the title page, the cover and the spine.",
        manual="Each volume gets a different cover.",
    )
    year: int | None = declare(kinds.whole(1000, 9999, "YEAR"), "The year of the copyright.")
    isbn: str = declare(
        Kind(_check_isbn, "ISBN", _ISBN_SCHEMA, absent=""),
        "The ISBN, for the copyright page and the cover's barcode. Its check digit must be right.",
    )
    pages: list[OwnPage] = declare(
        Kind(_check_pages, "PAGES", {"type": "array"}, absent=[]),
        "Your own pages. Each is a mapping with a title, a text in Markdown, and a place, which is front or back. "
        "A front page with no title is a dedication.",
        in_command=False,
        in_edition=False,
    )
    openings: list[str] | None = declare(
        Kind(_check_openings, "TEXTS", {"type": "array"}),
        "A text in Markdown to open each source's chapter.",
        in_command=False,
        in_edition=False,
    )

    paper: str | None = paper_option(BOOK_PAPERS)
    per_page: int | None = declare(kinds.whole(), "The number of puzzles on a page. Default: 4 on a4, 2 on 6x9.")
    answers: str = answers_option("Print hints and answers at the back, leave them out, or print only the answers.")
    start_number: int = declare(
        kinds.whole(0, _LAST_START_NUMBER),
        "The first puzzle's number, for a later volume.",
        default=1,
    )
    no_chapters: bool = declare(kinds.flag(), "Print all the puzzles in one run, in their own order.")
    by_level: bool = declare(kinds.flag(), "Give each level a chapter, even when there are several sources.")
    no_ids: bool = declare(
        kinds.flag(),
        "Leave out the puzzles' ids and decimal grades, which only foldkit's users need.",
        manual="foldkit is then named only on the copyright page.",
    )
    url: str = declare(
        Kind(_check_url, "URL", _URL_SCHEMA, absent=""),
        "Give each puzzle a QR code that opens it on your web page at this address.",
    )

    cover: str | None = declare(kinds.output_file(), "Also write the wrap-round cover, as a PDF.")
    cover_art: str | None = declare(
        kinds.input_file(),
        "A picture that fills the front of the cover, behind the title.",
        manual="See [Make the cover](printing.md#make-the-cover).",
    )
    blurb: str = declare(
        Kind(_check_blurb, "TEXT", {**kinds.WORD, "maxLength": _BLURB_LENGTH}, absent="", read=_read_blurb),
        "Your own text for the back of the cover, in Markdown.",
    )
    stock: str = declare(
        kinds.choice(STOCKS),
        "The paper that Amazon's KDP prints on, which sets the width of the spine.",
        default="white",
    )
    spine: float | None = declare(
        Kind(_check_spine, "LENGTH", kinds.length().schema),
        "The width of the spine, such as 8.4mm, for a printer other than KDP.",
    )

    def cross_check(self) -> None:
        for name in ("cover_art", "blurb", "spine"):
            if name in self.given and not self.cover:
                raise ArgumentError(f"{option(name)} is for the cover. Give {option('cover')} too.", option=name)
        if len(self.chapter_options) > 1:
            first, second = self.chapter_options[:2]
            cause = f"{option(first)} and {option(second)} each say what the chapters are."
            raise ArgumentError(f"{cause} Give only one.", option=second)

    @property
    def chapter_options(self) -> list[str]:
        """Three options each decide how the book is cut into chapters. These are the names of those that are on."""
        values = {"no_chapters": self.no_chapters, "by_level": self.by_level, "openings": self.openings}
        return [name for name, value in values.items() if value]
