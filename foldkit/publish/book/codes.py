"""What a machine reads: a puzzle's QR code, and the ISBN's barcode. reportlab is slow to load them, so it waits."""

from itertools import groupby
from typing import Any

from foldkit.draw.drawing import BLACK, XY, Item, Path, Pen, rectangle
from foldkit.draw.fonts import Fonts
from foldkit.publish.book.printers import BARCODE_WIDTH
from foldkit.publish.pages.layout import Type

_MODULE = 0.42  # mm; the side of a QR code's squares, which a phone reads from a book's paper
QR_CLEARANCE = 4 * _MODULE
_MASK = 0  # any of the eight is valid, and choosing among them takes five times as long as the rest
_BAR, _BARS_TOP, _BARS_HEIGHT = 0.396, 6, 21.5  # mm; 120% of the standard's size
_BARS_ACROSS = 95
_GUARDS = 2  # mm by which the outer and middle bars are longer, roughly
_DIGIT_PLACES = (-5, *range(7, 43, 7), *range(53, 89, 7))  # in bars
_SOLID = Pen(None, fill=BLACK)


def _modules(link: str) -> list[list[bool]]:
    from reportlab.graphics.barcode import qrencoder

    encoder: Any = qrencoder  # it has no annotations
    code = encoder.QRCode(None, encoder.QRErrorCorrectLevel.M)
    code.addData(link)
    code.version = code.calculate_version()
    code.makeImpl(False, _MASK)
    return list(code.modules)


def qr_side(link: str) -> float:
    return _MODULE * len(_modules(link))


def qr_code(link: str, side: float) -> Path:
    """One path, so that no hairlines open between its squares."""
    rows = _modules(link)
    module, runs = side / len(rows), list[tuple[XY, ...]]()
    for index, row in enumerate(rows):
        left, top, bottom = 0.0, index * module, (index + 1) * module
        for dark, run in groupby(row):
            right = left + module * len(list(run))
            if dark:
                runs.append(((left, top), (right, top), (right, bottom), (left, bottom)))
            left = right
    return Path(runs, _SOLID, closed=True)


def barcode(isbn: str, caption: str, fonts: Fonts) -> list[Item]:
    """The EAN-13 symbol, in the space that is kept for it. An ISBN of 10 digits becomes one of 13."""
    from reportlab.graphics.barcode.eanbc import Ean13BarcodeWidget

    symbols = isbn.replace("-", "")
    digits = symbols[:12] if len(symbols) == 13 else f"978{symbols[:9]}"
    digits += str(-sum(int(digit) * (3 if place % 2 else 1) for place, digit in enumerate(digits)) % 10)
    widget: Any = Ean13BarcodeWidget
    _, *parts = widget(digits[:12], barWidth=_BAR, barHeight=_BARS_HEIGHT, fontSize=_GUARDS).draw().contents
    bars = [part for part in parts if hasattr(part, "height")]  # the rest is its digits, in a font that is not embedded
    left, foot = (BARCODE_WIDTH - _BARS_ACROSS * _BAR) / 2, _BARS_TOP + _BARS_HEIGHT
    text = Type(fonts, 9, colour=BLACK, align="centre")
    return [
        text.shrunk(caption, BARCODE_WIDTH - 2, 7).text(BARCODE_WIDTH / 2, _BARS_TOP - 1.4, caption),
        *(rectangle(left + bar.x - bars[0].x, _BARS_TOP, bar.width, bar.height, _SOLID) for bar in bars),
        *(text.text(left + _DIGIT_PLACES[n] * _BAR, foot + 0.5, digit) for n, digit in enumerate(digits)),
    ]
