"""Sets a few words on a small page, as the products do, for tests to look at."""

from pathlib import Path

from foldkit.draw.fonts import Fonts
from foldkit.draw.papers import PaperSize
from foldkit.draw.pdf import Page, paint
from foldkit.publish.pages.layout import Type
from tests.publish.printed import picture, read_pdf

WIDTH = 200  # mm
SIZE = 72  # points, so that at N dots to an inch an em is N pixels
FONTS = Fonts()


def printed(block, fonts=FONTS, height=100):
    """Write the block to set.pdf, and return its page."""
    Path("set.pdf").write_bytes(paint([Page([block.at(0, 0)])], PaperSize("", WIDTH, height), fonts, ""))
    (page,) = read_pdf("set.pdf")
    return page


def inked(text, fonts=FONTS, face="own", em=100):
    """A picture of the text in which the ink is white, cropped to the ink. An em is so many pixels."""
    fonts.check(text, "the text")
    printed(Type(fonts, SIZE, face, "#000000", "centre", leading=2).paragraph(text, WIDTH), fonts, height=51)
    ink = picture("set.pdf", 1, em).convert("L").point(lambda level: 255 * (level < 128))
    return ink.crop(ink.getbbox())
