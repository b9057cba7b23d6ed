"""Pictures as PNG: painted as PDF, rasterised by PDFium and written by Pillow."""

import io
import threading

import pypdfium2
from PIL import Image, PngImagePlugin

from foldkit.draw.drawing import Pen, rectangle
from foldkit.draw.fonts import Fonts
from foldkit.draw.papers import PaperSize
from foldkit.draw.pdf import Page, paint
from foldkit.draw.pictures import Picture

_PDFIUM = threading.Lock()  # it serves one thread at a time


def to_png(picture: Picture, pixels: int, fonts: Fonts) -> bytes:
    """The file, so many pixels wide."""
    width, height = picture.width, picture.height
    ground = rectangle(0, 0, width, height, Pen(None, fill=picture.background))
    pdf = paint([Page([ground, *picture.items])], PaperSize("", width, height), fonts, picture.title)
    dpi = 25.4 * pixels / width
    with _PDFIUM, pypdfium2.PdfDocument(pdf) as document:
        image: Image.Image = document[0].render(scale=dpi / 72 * 0.99999).to_pil()  # it rounds the pixels up
    texts, file = PngImagePlugin.PngInfo(), io.BytesIO()
    texts.add_itxt("Title", picture.title)
    texts.add_itxt("Description", picture.description)
    image.save(file, "PNG", pnginfo=texts, dpi=(dpi, dpi), compress_level=3)
    return file.getvalue()
