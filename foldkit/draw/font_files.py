"""A user's font file: whether it can be embedded, and if not, why."""

import hashlib
import io
import struct

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from foldkit import limits
from foldkit.errors import FileError, warn
from foldkit.files.reading import PathName, file_name, read_bytes

FONTS_THAT_WORK = (
    "DejaVu Sans works for most alphabets and signs, and WenQuanYi Micro Hei for Chinese, Japanese and Korean."
)
_TRUETYPE = (b"\0\1\0\0", b"true", b"OTTO", b"ttcf")  # how such a file starts
_FIXED_ONE = 1 << 16


def load_font(path: PathName) -> TTFont:
    name, data = file_name(path), read_bytes(path, limits.FONT_BYTES)
    tables = _tables(data)
    digest = hashlib.sha256(data).hexdigest()[:16]
    try:
        font = TTFont(f"Own-{digest}", io.BytesIO(data))
        glyphs = list(font.face.charToGlyph)
        font.face.makeSubset([0, *glyphs[:64], *glyphs[-64:]])  # a damaged font may fail only as the PDF is written
    except Exception as error:  # reportlab meets a bad font with whatever its parser trips on
        raise FileError(name, None, f"{_fault(data, tables, str(error))} {FONTS_THAT_WORK}") from None
    if b"fvar" in tables:
        warn(
            f"{name}: this is a variable font, of which only the default style{_weight(data, tables[b'fvar'])} can be "
            "printed. For another, give one of its static files."
        )
    font.face.name += f"-{digest[:8]}".encode()  # or reportlab would take it for any other font of the same name
    pdfmetrics.registerFont(font)
    return font


def _tables(data: bytes) -> dict[bytes, int]:
    """Where each table starts; in a collection, those of the first font."""
    try:
        start = struct.unpack_from(">I", data, 12)[0] if data.startswith(b"ttcf") else 0
        (number,) = struct.unpack_from(">H", data, start + 4)
        return dict(struct.unpack_from(">4s4xI", data, start + 12 + 16 * index) for index in range(number))
    except struct.error:
        return {}


def _fault(data: bytes, tables: dict[bytes, int], error: str) -> str:
    if data.startswith((b"wOFF", b"wOF2")):
        return "this is a web font (WOFF), which cannot be embedded. Give its .ttf file."
    if data.startswith(b"PK"):
        return "this is a zip archive. Unpack it, and give a .ttf file from it."
    if data.startswith((b"%!", b"\x80\x01")) or tables.keys() & {b"CFF ", b"CFF2"}:
        return "this font has PostScript outlines, which cannot be embedded. Give one with TrueType outlines."
    if not data.startswith(_TRUETYPE):
        return "this is not a TrueType font. Give a .ttf or .ttc file."
    if b"glyf" not in tables and tables.keys() & {b"CBDT", b"EBDT", b"sbix", b"SVG "}:
        return "this font holds pictures and no outlines, as colour emoji fonts do. Give one with outlines."
    if "embedding" in error:
        return "this font's licence forbids embedding. Give another."
    if "cmap" in error:
        return "this font has no table of Unicode characters. Give another."
    return "this is not a whole TrueType font: it is damaged or cut short. Copy it again, or give another."


def _weight(data: bytes, table: int) -> str:
    try:
        first, _, axes, size = struct.unpack_from(">4H", data, table + 4)
        defaults = dict(struct.unpack_from(">4s4xi", data, table + first + size * axis) for axis in range(axes))
        return f" (weight {defaults[b'wght'] // _FIXED_ONE}, where 400 is regular)"
    except (struct.error, KeyError):
        return ""
