"""Paper sizes, and the part of a page that every home printer reaches."""

from typing import NamedTuple

from foldkit.errors import NotationError
from foldkit.render.region import region
from foldkit.words import listing, quoted, suggestion

DEAD_BAND = 18.2  # mm at the top and the bottom: the 18 that some printers lose, and room for a line's width


class PaperSize(NamedTuple):
    name: str
    width: float
    height: float

    @property
    def bottom(self) -> float:
        return self.height - DEAD_BAND


KIT_PAPERS = {
    "a4": PaperSize("A4", 210, 297),
    "letter": PaperSize("Letter", 215.9, 279.4),
    "legal": PaperSize("Legal", 215.9, 355.6),
    "a3": PaperSize("A3", 297, 420),
    "tabloid": PaperSize("Tabloid", 279.4, 431.8),
}
BOOK_PAPERS = KIT_PAPERS | {
    "a5": PaperSize("A5", 148, 210),
    "6x9": PaperSize("6 x 9 in", 152.4, 228.6),
    "7x10": PaperSize("7 x 10 in", 177.8, 254),
    "8x10": PaperSize("8 x 10 in", 203.2, 254),
}
_LETTER_REGIONS = "BZ CA CL CO CR GT MX NI PA PH PR SV US VE"


def choose_paper(name: str | None, papers: dict[str, PaperSize]) -> PaperSize:
    """The named paper, or else the one that is usual in the locale's region."""
    if name is None:
        return papers["letter" if region() in _LETTER_REGIONS.split() else "a4"]
    if name.lower() not in papers:
        raise NotationError(f"there is no paper {quoted(name)}.{suggestion(name, papers)} Use {listing(papers, 'or')}.")
    return papers[name.lower()]
