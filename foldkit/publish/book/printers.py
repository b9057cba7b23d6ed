"""These are the rules of Amazon's KDP for a paperback. Lengths are millimetres, unless they say otherwise."""

from collections.abc import Mapping
from typing import NamedTuple

from foldkit.draw.papers import PaperSize
from foldkit.errors import option

INCH = 25.4
FEWEST_PAGES = 24
LARGEST_TRIM = PaperSize("8.5 x 11.69 in", 215.9, 297)
LEAST_DPI = 300  # of a picture
BLEED = 0.125 * INCH
FEWEST_PAGES_FOR_SPINE_TEXT = 80
SPINE_CLEARANCE = 0.0625 * INCH  # on each side of the spine's text
BARCODE_WIDTH = 2 * INCH
BARCODE_HEIGHT = 1.2 * INCH
BARCODE_MARGIN = 0.25 * INCH
_KDP = "KDP, Amazon's printing service,"
_GUTTERS = {150: 0.375, 300: 0.5, 500: 0.625, 700: 0.75}  # inches, up to so many pages
_WIDEST_GUTTER = 0.875  # inches


class Printing(NamedTuple):
    """A printing is one ink on one stock of paper."""

    name: str
    thickness: float  # of a page, in inches
    fewest: int  # pages
    most: int  # pages; 0 if it is not offered
    most_by_trim: Mapping[str, int]  # for the trims that differ, by their names

    def most_pages(self, paper: PaperSize) -> int:
        return self.most_by_trim.get(paper.name, self.most)

    def spine(self, pages: int) -> float:
        """Return the width of a book's spine."""
        return pages * self.thickness * INCH


_PREMIUM = Printing("premium colour", 0.002347, FEWEST_PAGES, 828, {"Letter": 590, "A4": 590})
PRINTINGS = {
    ("black", "white"): Printing("black on white", 0.002252, FEWEST_PAGES, 828, {"Letter": 590, "A4": 780}),
    ("black", "cream"): Printing("black on cream", 0.0025, FEWEST_PAGES, 776, {"Letter": 550, "A4": 730}),
    ("black", "premium"): _PREMIUM,  # This stock comes only with its own ink.
    ("colour", "white"): Printing("standard colour", 0.002252, 72, 600, {"A4": 0}),
    ("colour", "cream"): Printing("colour on cream", 0.0025, FEWEST_PAGES, 0, {}),
    ("colour", "premium"): _PREMIUM,
}
STOCKS = ("white", "cream", "premium")


def gutter(pages: int) -> float:
    """Return the least inside margin for a book of so many pages."""
    for most_pages, inches in _GUTTERS.items():
        if pages <= most_pages:
            return INCH * inches
    return INCH * _WIDEST_GUTTER


def objection(pages: int, paper: PaperSize, printing: Printing, is_paperback: bool) -> str | None:
    """Say why KDP would refuse the book, if it would.

    A book that may be for a home printer hears of KDP only if it is too long.
    """
    if paper.width > LARGEST_TRIM.width or paper.height > LARGEST_TRIM.height:
        if not is_paperback:
            return None
        return f"{paper.name} is over Amazon KDP's largest trim, {LARGEST_TRIM.name}. Use a smaller {option('paper')}."

    other_printing = f"{option('ink', 'black')} or {option('stock', 'premium')}"
    if not printing.most_pages(paper):
        if is_paperback:
            return f"{_KDP} does not print {paper.name} in {printing.name}. Use {other_printing}."
        printing = _PREMIUM

    most = printing.most_pages(paper)
    rule = f"{_KDP} takes {printing.fewest} to {most} pages of {paper.name} in {printing.name}"
    cause = f"{rule}, and this book has {pages:,}."
    if pages < FEWEST_PAGES and is_paperback:
        return f"{cause} For a paperback, add puzzles or lower {option('per_page')}."
    if pages < printing.fewest and is_paperback:
        return f"{cause} Add puzzles, or use {other_printing}."
    if pages > most:
        return f"{cause} For a paperback, split it into volumes or raise {option('per_page')}."
    return None
