"""This module draws a puzzle's QR code and the ISBN's barcode. Their encoders are slow to load, so they load late."""

from itertools import groupby
from typing import Any

from foldkit.draw.drawing import BLACK, XY, Item, Path, Pen, rectangle
from foldkit.draw.fonts import Fonts
from foldkit.publish.book.isbn import thirteen_digits
from foldkit.publish.book.printers import BARCODE_WIDTH
from foldkit.publish.pages.layout import Block, Type

_SOLID = Pen(None, fill=BLACK)

_QR_MODULE = 0.42  # mm; the side of a QR code's squares, which a phone reads from a book's paper
QR_CLEARANCE = 4 * _QR_MODULE + 0.4  # Four squares must be clear, and the lines next to them have a width.
_QR_MASK = 0  # Any of the eight is valid, and choosing among them takes five times as long as the rest.

# An EAN-13 symbol at 100% has these measures, in millimetres.
_BAR = 0.33
_BARS_HEIGHT = 22.85
_GUARD_BARS = 5 * _BAR  # The outer and middle bars are so much longer.
_BARS_TOP = 3.9  # in the space that a cover keeps for the symbol
_BARS_ACROSS = 95
_DIGIT_PLACES = (-5, *range(7, 43, 7), *range(53, 89, 7))  # counted in bars


def _qr_modules(link: str) -> list[list[bool]]:
    """Return the rows of a QR code, with True for each dark square."""
    from reportlab.graphics.barcode import qrencoder

    encoder: Any = qrencoder  # It has no annotations.
    code = encoder.QRCode(None, encoder.QRErrorCorrectLevel.M)
    code.addData(link)
    code.version = code.calculate_version()
    code.makeImpl(False, _QR_MASK)
    return list(code.modules)


def qr_side(link: str) -> float:
    """Return the side of a link's QR code."""
    return _QR_MODULE * len(_qr_modules(link))


def qr_code(link: str) -> Block:
    """Draw a QR code as one path, so that no hairlines open between its squares."""
    rows = _qr_modules(link)
    dark_runs: list[list[XY]] = []
    for index, row in enumerate(rows):
        top = index * _QR_MODULE
        bottom = (index + 1) * _QR_MODULE
        left = 0.0
        for is_dark, run in groupby(row):
            right = left + _QR_MODULE * len(list(run))
            if is_dark:
                dark_runs.append([(left, top), (right, top), (right, bottom), (left, bottom)])
            left = right
    return Block(len(rows) * _QR_MODULE, [Path(dark_runs, _SOLID, closed=True)])


def barcode(isbn: str, caption: str, fonts: Fonts) -> list[Item]:
    """Draw an ISBN's EAN-13 symbol, in the space that a cover keeps for it."""
    digits = thirteen_digits(isbn)
    left = (BARCODE_WIDTH - _BARS_ACROSS * _BAR) / 2
    setting = Type(fonts, 8, colour=BLACK, align="centre")
    caption_setting = setting.shrunk(caption, BARCODE_WIDTH - 2, 7)
    items: list[Item] = [caption_setting.text(BARCODE_WIDTH / 2, _BARS_TOP - 0.9, caption)]

    bars = _bars(digits)
    for bar in bars:
        items.append(rectangle(left + bar.x - bars[0].x, _BARS_TOP, bar.width, bar.height, _SOLID))

    baseline = _BARS_TOP + _BARS_HEIGHT + 2.5
    for digit, place in zip(digits, _DIGIT_PLACES, strict=True):
        items.append(setting.text(left + place * _BAR, baseline, digit))
    return items


def _bars(digits: str) -> list[Any]:
    """Return reportlab's bars without its background, and without its digits, whose font is not embedded."""
    from reportlab.graphics.barcode.eanbc import Ean13BarcodeWidget

    widget: Any = Ean13BarcodeWidget
    # reportlab shortens the ordinary bars by 1.2 times the size of its digits.
    symbol = widget(digits[:12], barWidth=_BAR, barHeight=_BARS_HEIGHT + _GUARD_BARS, fontSize=_GUARD_BARS / 1.2)
    _background, *parts = symbol.draw().contents
    return [part for part in parts if hasattr(part, "height")]
