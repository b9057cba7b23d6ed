"""Pictures as PNG: painted as PDF, rasterised by PDFium and written by Pillow.

Each of these saves a measured fifth or more of the time: many pictures share one PDF, and so its fonts; a backdrop is
rasterised once; memory for pixels is used again; a second thread packs one picture while the next is rasterised; and
all have one palette, which also makes the files smaller.
"""

import io
import threading
from collections.abc import Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import closing
from dataclasses import replace
from itertools import combinations_with_replacement

import pypdfium2
import pypdfium2.raw as raw
from PIL import Image, PngImagePlugin

from foldkit.draw.colours import Colour
from foldkit.draw.drawing import GREY, INK, WHITE, Item
from foldkit.draw.fonts import Fonts
from foldkit.draw.images import flattened, pixels_of
from foldkit.draw.papers import PaperSize
from foldkit.draw.pdf import Page, paint
from foldkit.draw.pictures import Picture
from foldkit.draw.theme import Theme

# PDFium is not thread-safe, and that includes closing its objects. So each of them is made and closed under this lock,
# and none is left for the garbage collector, which may run in any thread.
_PDFIUM = threading.Lock()
_PAGE = PaperSize("", 1000, 1000)  # large enough for any picture
_PALETTE_SIZE = 256
_BLENDS = 32  # samples on the way from one colour to another
_TINTS = 10  # of each colour of text
_LOGO_COLOURS = 64
_COMPRESSION = 3  # more takes twice as long, and saves a tenth


class PngWriter:
    """Writes pictures that are so many pixels wide."""

    def __init__(self, pixels: int, fonts: Fonts, theme: Theme) -> None:
        self.pixels = pixels
        self.fonts = fonts
        screen_colours = {role: Colour(colour.hex) for role, colour in theme.colours.items()}
        self.theme = replace(theme, colours=screen_colours)
        self.palette = _palette(theme)
        self.palette_image = Image.new("P", (1, 1))
        self.palette_image.putpalette([level & ~3 for level in self.palette])  # Pillow matches by the top six bits
        self.last_backdrop: Sequence[Item] = ()
        self.last_backdrop_pixels = b""
        self.bitmaps: dict[tuple[int, int], pypdfium2.PdfBitmap] = {}  # by their size

    def write(self, pictures: Sequence[Picture]) -> list[bytes]:
        """Return a PNG file for each picture."""
        pages = []
        for picture in pictures:
            pages += [Page(picture.backdrop), Page(picture.items)]
        pdf = paint(pages, _PAGE, self.fonts, "", theme=self.theme)

        files: list[Future[bytes]] = []
        with _PDFIUM, closing(pypdfium2.PdfDocument(pdf)) as document, ThreadPoolExecutor(1) as packer:
            try:
                for number, picture in enumerate(pictures):
                    image = self._rasterised(picture, document, first_page=2 * number)
                    files.append(packer.submit(self._packed, picture, image))
                    wait(files[:-1])  # so that only two pictures are in memory
            finally:
                self._close_bitmaps()
        return [file.result() for file in files]

    def _rasterised(self, picture: Picture, document: pypdfium2.PdfDocument, first_page: int) -> Image.Image:
        """Return a picture's pixels. Its backdrop is on one page of the document, and its items are on the next."""
        scale = self.pixels / picture.width
        size = (self.pixels, round(picture.height * scale))
        if size not in self.bitmaps:
            self.bitmaps[size] = pypdfium2.PdfBitmap.new_native(*size, raw.FPDFBitmap_BGRx)
        bitmap = self.bitmaps[size]
        pixels = memoryview(bitmap.buffer).cast("B")

        if picture.backdrop and picture.backdrop == self.last_backdrop:
            pixels[:] = self.last_backdrop_pixels
        else:
            background = self.theme.hex(picture.background or WHITE)
            opaque_background = int(background.replace("#", "ff"), 16)
            raw.FPDFBitmap_FillRect(bitmap, 0, 0, *size, opaque_background)
            if picture.backdrop:
                _render(document, first_page, bitmap, scale)
                self.last_backdrop = picture.backdrop
                self.last_backdrop_pixels = bytes(pixels)
        _render(document, first_page + 1, bitmap, scale)
        return Image.frombytes("RGB", size, bitmap.buffer, "raw", "BGRX")

    def _close_bitmaps(self) -> None:
        for bitmap in self.bitmaps.values():
            bitmap.close()
        self.bitmaps.clear()

    def _packed(self, picture: Picture, image: Image.Image) -> bytes:
        """Return the pixels as a PNG file that carries the picture's title and description."""
        image = image.quantize(palette=self.palette_image, dither=Image.Dither.NONE)
        image.putpalette(self.palette)
        texts = PngImagePlugin.PngInfo()
        texts.add_itxt("Title", picture.title)
        texts.add_itxt("Description", picture.description)
        dpi = 25.4 * self.pixels / picture.width
        file = io.BytesIO()
        image.save(file, "PNG", pnginfo=texts, dpi=(dpi, dpi), compress_level=_COMPRESSION)
        return file.getvalue()


def _render(document: pypdfium2.PdfDocument, number: int, bitmap: pypdfium2.PdfBitmap, scale: float) -> None:
    """Draw a page over what the bitmap holds, with `scale` pixels to a millimetre."""
    side = round(_PAGE.width * scale)
    with closing(document[number]) as page:
        raw.FPDF_RenderPageBitmap(bitmap, page, 0, 0, side, side, 0, 0)


def _palette(theme: Theme) -> bytes:
    """Return the colours that a picture may use, as three bytes each.

    They are the theme's colours exactly, tints of its text, the logo's main colours, and then as many blends for the
    edges of figures as there is room for.
    """
    exact = []
    for role, colour in theme.colours.items():
        levels = bytes.fromhex(colour.hex[1:])
        is_only_on_covers = "cover" in role or "tile" in role
        if not is_only_on_covers and levels not in exact:
            exact.append(levels)

    # Without tints of their own, the edges of letters would take on other hues.
    colours = exact + _tints(theme.colours[INK]) + _tints(theme.colours[GREY])
    if theme.logo:
        logo = pixels_of(flattened(theme.logo)).convert("RGB")
        colours += _main_colours(logo, _LOGO_COLOURS)
    colours += _main_colours(_blends(exact), _PALETTE_SIZE - len(colours))
    return b"".join(colours)


def _tints(colour: Colour) -> list[bytes]:
    """Return the steps on the way from a colour to white."""
    tints = []
    for step in range(1, _TINTS):
        channels = [channel + (1 - channel) * step / _TINTS for channel in colour.rgb]
        tints.append(bytes(round(255 * channel) for channel in channels))
    return tints


def _blends(colours: list[bytes]) -> Image.Image:
    """Return an image with a row for each pair of the colours, which shades from one to the other."""
    pairs = [one + other for one, other in combinations_with_replacement(colours, 2)]
    rows = len(pairs)
    ends = Image.frombytes("RGB", (2, rows), b"".join(pairs))
    return ends.resize((_BLENDS, rows), Image.Resampling.BILINEAR, box=(0.5, 0, 1.5, rows))


def _main_colours(image: Image.Image, most: int) -> list[bytes]:
    reduced = image.quantize(most, Image.Quantize.MAXCOVERAGE)
    levels = bytes(reduced.getpalette() or ())
    return [levels[start : start + 3] for start in range(0, len(levels), 3)]
