"""The options of `export`."""

import datetime

from foldkit import arguments
from foldkit.errors import ArgumentError, option
from foldkit.options import kinds
from foldkit.options.declaring import Kind, Options, declare
from foldkit.options.puzzles import DealOptions
from foldkit.options.shared import FontOptions, LimitOptions, PaperOptions, StyleOptions, output_option
from foldkit.words import listing

PICTURE_FORMATS = ("svg", "png", "pdf")
FORMATS = (*PICTURE_FORMATS, "fold", "html")
FORMATS_OF = {  # the options that only some formats take
    "width": ("png",),
    "font": ("png", "pdf"),
    **dict.fromkeys(("steps", "bare", "size", "url"), PICTURE_FORMATS),
    **dict.fromkeys(("daily", "title", "lang", "wording", "theme"), (*PICTURE_FORMATS, "html")),
}
FIXED_SEED = "foldkit"  # Readers keep links to a page and to its days, so exporting again must deal the same.

_WIDTH = 1200  # pixels
_NARROWEST = 100
_WIDEST = 4000
_BARE_WIDTH = 80  # mm
_NARROWEST_BARE = 30
_WIDEST_BARE = 300
_BARE_DPI = 600
_INCH = 25.4  # mm


def _check_size(name: str, value: object) -> float:
    width = arguments.length(name, value)
    if not _NARROWEST_BARE <= width <= _WIDEST_BARE:
        raise arguments.wrong(name, f"a width from {_NARROWEST_BARE}mm to {_WIDEST_BARE}mm", value)
    return float(width)


def _check_day(name: str, value: object) -> datetime.date:
    if isinstance(value, datetime.datetime):
        return value.date()
    if isinstance(value, datetime.date):
        return value
    try:
        return datetime.datetime.strptime(arguments.text(name, value).strip(), "%Y-%m-%d").date()
    except ValueError:
        raise arguments.wrong(name, "a day of the calendar as year-month-day, such as 2027-01-31", value) from None


def _check_url(name: str, value: object) -> str:
    return arguments.address(name, value, may_be_relative=True)


class _OwnOptions(Options):
    format: str = declare(
        kinds.choice(FORMATS),
        "What to write: pictures, crease patterns (fold), or a web page that plays the puzzles (html).",
        required=True,
    )
    output: str = declare(kinds.output_file("PATH"), "The folder to fill. For html, the file to write.", required=True)
    steps: bool = declare(kinds.flag(), "Also draw a picture for each step of each solution.")
    width: int | None = declare(
        kinds.whole(_NARROWEST, _WIDEST, "PIXELS"),
        f"The width of each PNG, from {_NARROWEST} to {_WIDEST}. Default: {_WIDTH}.",
    )
    bare: bool = declare(kinds.flag(), "Draw art for a magazine: each puzzle and its whole answer, with no words.")
    size: float | None = declare(
        Kind(_check_size, "LENGTH", kinds.length().schema),
        f"The printed width of bare art, such as 60mm. Default: {_BARE_WIDTH}mm.",
    )
    daily: datetime.date | None = declare(
        Kind(_check_day, "DATE", {"type": "string", "pattern": r"^[0-9]{4}-[0-9]{1,2}-[0-9]{1,2}$"}),
        "Give each puzzle a day, starting with this one, such as 2027-01-01. This makes daily cards or a daily page.",
    )
    title: str = declare(kinds.line(), "The title of the daily cards or the page. Default: the batch's, or the game's.")
    url: str | None = declare(
        Kind(_check_url, "ADDRESS", {"type": "string", "pattern": r"^\s*([hH][tT][tT][pP][sS]?://|\.{0,2}/)"}),
        "Where your web page is hosted. The manifest of daily cards then has a link to each day.",
    )
    seed: str | None = declare(
        kinds.seed(),
        "Any text. The same seed always deals the same puzzles. Without it, html and --daily use a fixed seed, "
        "and the other formats draw one and tell you.",
    )


class ExportOptions(_OwnOptions, StyleOptions, DealOptions, LimitOptions):
    def cross_check(self) -> None:
        """Refuse an option that would change nothing, since whoever gave it expected otherwise."""
        for name, formats in FORMATS_OF.items():
            if name in self.given and self.format not in formats:
                remedy = f"Leave it out, or change {option('format', self.format)}."
                raise ArgumentError(f"{option(name)} is for {listing(formats)}. {remedy}", option=name)
        for name in ("title", "url"):
            if name in self.given and not self.daily and self.format != "html":
                message = f"only daily pictures take {option(name)}. Leave it out, or add {option('daily')}."
                raise ArgumentError(message, option=name)
        if self.size and not self.bare:
            message = f"only bare art takes {option('size')}. Leave it out, or add {option('bare', True)}."
            raise ArgumentError(message, option="size")
        if self.seed is None and (self.daily or self.format == "html"):
            self.seed = FIXED_SEED

    @property
    def bare_width(self) -> float | None:
        """The width of bare art in millimetres, or None if the pictures are not bare."""
        if not self.bare:
            return None
        return self.size or float(_BARE_WIDTH)

    @property
    def pixels(self) -> int:
        """The width of a PNG."""
        if self.width:
            return self.width
        if self.bare_width:
            return min(round(self.bare_width / _INCH * _BARE_DPI), _WIDEST)
        return _WIDTH


class ContactSheetOptions(PaperOptions, FontOptions):
    output: str = output_option("PDF", default="out/sheet.pdf")
