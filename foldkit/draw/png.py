"""Pictures as PNG: painted as PDF, rasterised by PDFium and written by Pillow.

Each of these saves a measured fifth or more of the time: many pictures share one PDF, and so its fonts; a backdrop is
rasterised once; memory for pixels is used again; a second thread packs one picture while the next is rasterised; and
all have one palette, which also makes the files smaller.
"""

import io
import threading
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from dataclasses import replace
from functools import lru_cache
from itertools import combinations_with_replacement

import pypdfium2
import pypdfium2.raw as raw
from PIL import Image, PngImagePlugin

from foldkit.draw.drawing import GREY, INK, WHITE, Item
from foldkit.draw.fonts import Fonts
from foldkit.draw.papers import PaperSize
from foldkit.draw.pdf import Page, paint
from foldkit.draw.pictures import Picture
from foldkit.draw.theme import Colour, Theme

_PDFIUM = threading.Lock()  # it serves one thread at a time
_PAGE = PaperSize("", 1000, 1000)  # it holds any picture
_BLENDS = 32  # samples from one colour to another
_TINTS = 10  # of each colour of text
_LOGO_COLOURS = 64
_COMPRESSION = 3  # more takes twice as long, and saves a tenth


class PngWriter:
    """Writes pictures that are so many pixels wide."""

    def __init__(self, pixels: int, fonts: Fonts, theme: Theme) -> None:
        self.pixels, self.fonts = pixels, fonts
        self.theme = replace(theme, colours={role: Colour(each.hex) for role, each in theme.colours.items()})  # no CMYK
        self.colours = _palette(theme)
        self.palette = Image.new("P", (1, 1))
        self.palette.putpalette([value & ~3 for value in self.colours])  # Pillow matches by the top six bits
        self.backdrop: tuple[Sequence[Item], bytes] = (), b""  # the last one, and its pixels
        self.bitmaps = lru_cache(maxsize=3)(pypdfium2.PdfBitmap.new_native)

    def write(self, pictures: Sequence[Picture]) -> list[bytes]:
        pages = [Page(items) for picture in pictures for items in (picture.backdrop, picture.items)]
        pdf = paint(pages, _PAGE, self.fonts, "", theme=self.theme)
        files = []
        with _PDFIUM, pypdfium2.PdfDocument(pdf) as document, ThreadPoolExecutor(1) as packer:
            for number, picture in enumerate(pictures):
                files.append(packer.submit(self._file, picture, self._image(picture, document, 2 * number)))
                wait(files[:-1])  # so that only two pictures are in memory
        return [file.result() for file in files]

    def _image(self, picture: Picture, document: pypdfium2.PdfDocument, page: int) -> Image.Image:
        scale = self.pixels / picture.width
        size, whole = (self.pixels, round(picture.height * scale)), round(_PAGE.width * scale)
        bitmap = self.bitmaps(*size, raw.FPDFBitmap_BGRx)
        pixels = memoryview(bitmap.buffer).cast("B")
        if picture.backdrop and picture.backdrop == self.backdrop[0]:
            pixels[:] = self.backdrop[1]
        else:
            ground = self.theme.hex(picture.background or WHITE)
            raw.FPDFBitmap_FillRect(bitmap, 0, 0, *size, int(f"ff{ground[1:]}", 16))
            if picture.backdrop:
                raw.FPDF_RenderPageBitmap(bitmap, document[page], 0, 0, whole, whole, 0, 0)
                self.backdrop = picture.backdrop, bytes(pixels)
        raw.FPDF_RenderPageBitmap(bitmap, document[page + 1], 0, 0, whole, whole, 0, 0)
        return Image.frombytes("RGB", size, bitmap.buffer, "raw", "BGRX")

    def _file(self, picture: Picture, image: Image.Image) -> bytes:
        image = image.quantize(palette=self.palette, dither=Image.Dither.NONE)
        image.putpalette(self.colours)
        texts, file, dpi = PngImagePlugin.PngInfo(), io.BytesIO(), 25.4 * self.pixels / picture.width
        texts.add_itxt("Title", picture.title)
        texts.add_itxt("Description", picture.description)
        image.save(file, "PNG", pnginfo=texts, dpi=(dpi, dpi), compress_level=_COMPRESSION)
        return file.getvalue()


def _palette(theme: Theme) -> bytes:
    """The theme's colours exactly, tints of its text, and the best of the logo's colours and of other edges' blends."""
    used = [colour for role, colour in theme.colours.items() if "cover" not in role and "tile" not in role]
    flat = list(dict.fromkeys(bytes.fromhex(colour.hex[1:]) for colour in used))
    pairs = [one + other for one, other in combinations_with_replacement(flat, 2)]
    ends = Image.frombytes("RGB", (2, len(pairs)), b"".join(pairs))
    sample = ends.resize((_BLENDS, len(pairs)), Image.Resampling.BILINEAR, (0.5, 0, 1.5, len(pairs)))
    for role in (INK, GREY):  # or the edges of letters would take on other hues
        inks = theme.colours[role].rgb
        flat += [bytes(round(255 * (ink + (1 - ink) * n / _TINTS)) for ink in inks) for n in range(1, _TINTS)]
    if theme.logo:
        flat += _best_colours(Image.open(io.BytesIO(theme.logo.data)).convert("RGB"), _LOGO_COLOURS)
    return b"".join(flat + _best_colours(sample, 256 - len(flat)))


def _best_colours(image: Image.Image, most: int) -> list[bytes]:
    values = bytes(image.quantize(most, Image.Quantize.MAXCOVERAGE).getpalette() or ())
    return [values[start : start + 3] for start in range(0, len(values), 3)]
