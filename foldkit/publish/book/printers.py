"""What Amazon's KDP asks of a paperback. Lengths are millimetres."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from foldkit.draw.papers import PaperSize
from foldkit.errors import option

INCH = 25.4
FEWEST_PAGES = 24
LARGEST_TRIM = PaperSize("8.5 x 11.69 in", 215.9, 297)
BLEED = 0.125 * INCH
SPINE_TEXT_PAGES = 80  # the fewest
SPINE_CLEARANCE = 0.0625 * INCH  # on each side of its text
BARCODE_WIDTH, BARCODE_HEIGHT, BARCODE_MARGIN = 2 * INCH, 1.2 * INCH, 0.25 * INCH
_GUTTERS = {150: 0.375, 300: 0.5, 500: 0.625, 700: 0.75}  # inches, up to so many pages
_WIDEST_GUTTER = 0.875


class Printing(NamedTuple):
    """An ink on a stock."""

    name: str
    thickness: float  # of a page, in inches
    fewest: int  # pages
    most: int  # pages; 0 if it is not offered
    most_at: Mapping[str, int]  # the trims that differ, by name

    def most_pages(self, paper: PaperSize) -> int:
        return self.most_at.get(paper.name, self.most)


PRINTINGS = {
    ("black", "white"): Printing("black on white", 0.002252, FEWEST_PAGES, 828, {"Letter": 590, "A4": 780}),
    ("black", "cream"): Printing("black on cream", 0.0025, FEWEST_PAGES, 776, {"Letter": 550, "A4": 730}),
    ("colour", "white"): Printing("standard colour", 0.002252, 72, 600, {"A4": 0}),
    ("colour", "cream"): Printing("colour on cream", 0.0025, FEWEST_PAGES, 0, {}),
    ("colour", "premium"): Printing("premium colour", 0.002347, FEWEST_PAGES, 828, {"Letter": 590, "A4": 590}),
}
PRINTINGS["black", "premium"] = PRINTINGS["colour", "premium"]  # the stock comes only with its ink
STOCKS = tuple(dict.fromkeys(stock for _, stock in PRINTINGS))


def gutter(pages: int) -> float:
    """The least inside margin."""
    return INCH * next((inches for most, inches in _GUTTERS.items() if pages <= most), _WIDEST_GUTTER)


def objections(pages: int, paper: PaperSize, printing: Printing, is_paperback: bool) -> Iterator[str]:
    """Why KDP would refuse the book. One that may be for a home printer hears only of its length."""
    if paper.width > LARGEST_TRIM.width or paper.height > LARGEST_TRIM.height:
        if is_paperback:
            yield f"{paper.name} is over KDP's largest trim, {LARGEST_TRIM.name}. Use a smaller {option('paper')}."
        return
    other_printing = f"{option('ink', 'black')} or {option('stock', 'premium')}"
    if not printing.most_pages(paper):
        if is_paperback:
            yield f"KDP does not print {paper.name} in {printing.name}. Use {other_printing}."
            return
        printing = PRINTINGS["colour", "premium"]
    span = f"{printing.fewest} to {printing.most_pages(paper)} pages"
    takes = f"KDP takes {span} of {paper.name} in {printing.name}, and this book has {pages:,}"
    if pages < FEWEST_PAGES:
        yield f"{takes}. For a paperback, add puzzles or lower {option('per_page')}."
    elif pages < printing.fewest and is_paperback:
        yield f"{takes}. Add puzzles, or use {other_printing}."
    elif pages > printing.most_pages(paper):
        yield f"{takes}. For a paperback, split it into volumes or raise {option('per_page')}."
