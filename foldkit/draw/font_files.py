"""Font files: ours, the fallbacks and a user's own, and how each gives a regular, a bold and an italic."""

import io
import re
import struct
from collections.abc import Iterator
from functools import cache
from pathlib import Path

import uharfbuzz as hb

from foldkit import limits
from foldkit.errors import FileError
from foldkit.files.reading import PathName, file_name, read_bytes

EM = 2000  # every font is scaled to so many units in an em, so that the finest point of an outline is a whole number
REGULAR = 400  # weights, as CSS counts them
BOLD = 700
_LIGHTEST_BOLD = 600
_NORMAL_WIDTH = 100
_THICKENING = (0.035, 0.02)  # in ems, across and down, for a font that has no bold
_SLANT = 0.2  # across for each unit up, for a font that has no italic
_SLANT_DEGREES = -11  # the same, as a variable font's axis counts it

_OUTLINE_TABLES = {"glyf", "CFF ", "CFF2"}
_RESTRICTED_LICENCE = 0x0002  # bits of the field fsType in the table OS/2
_LICENCE_BITS = 0x000F
_WHOLE_OR_BITMAPS_ONLY = 0x0300
DAMAGED = "this font is damaged or cut short. Copy it again, or give another."
_OTHER_FORMATS = {  # how a file starts, and what to say of it
    (b"wOFF", b"wOF2"): "this is a web font (WOFF). Give the .ttf or .otf file that it was made from.",
    (b"PK",): "this is a zip archive. Unpack it, and give a .ttf, .otf or .ttc file from it.",
    (b"%!PS", b"\x80\x01"): "this is an old Type 1 font. Give the OpenType (.otf) edition of it.",
}


class FontFile:
    """A font file. It may be variable, or a collection of several fonts."""

    def __init__(self, blob: hb.Blob) -> None:
        first = hb.Face(blob)
        self.family = _family_of(first)
        faces = (hb.Face(blob, index) for index in range(first.count))
        self._faces = [face for face in faces if _family_of(face) == self.family]
        self._fonts: dict[tuple[bool, bool, bool], Font] = {}

    def font(self, bold: bool = False, italic: bool = False, may_thicken: bool = True) -> "Font":
        """Return the file's nearest match for a style. What the file lacks is made by thickening or slanting."""
        style = (bold, italic, may_thicken)
        if style not in self._fonts:
            matches = [Font(face, *style) for face in self._faces]
            self._fonts[style] = min(matches, key=lambda font: font.misfit)
        return self._fonts[style]


class Font:
    """One font of a file, brought as near as it comes to a style."""

    def __init__(self, face: hb.Face, bold: bool, italic: bool, may_thicken: bool) -> None:
        self.face = face
        self.shaper = hb.Font(face)
        self.shaper.scale = (EM, EM)
        self.axes = _axis_values(face, bold, italic)
        self.shaper.set_variations(self.axes)

        weight = self.shaper.get_style_value(hb.StyleTag.WEIGHT)
        width = self.shaper.get_style_value(hb.StyleTag.WIDTH)
        leans = any(map(self.shaper.get_style_value, (hb.StyleTag.ITALIC, hb.StyleTag.SLANT_ANGLE)))
        wanted_weight = BOLD if bold else REGULAR
        self.misfit = (abs(width - _NORMAL_WIDTH), leans != italic, abs(weight - wanted_weight))

        if bold and may_thicken and weight < _LIGHTEST_BOLD:
            self.shaper.synthetic_bold = _THICKENING
        if italic and not leans:
            self.shaper.synthetic_slant = _SLANT
        style = ("Bold" if bold else "") + ("Italic" if italic else "")
        family = re.sub("[^A-Za-z0-9]", "", _family_of(face))[:40] or "Font"
        self.name = f"{family}-{style or 'Regular'}"

    def has_ink(self, glyph: int) -> bool:
        """Say whether a glyph has an outline. In a colour font, many have none."""
        pen = _InkFinder()
        self.shaper.draw_glyph_with_pen(glyph, pen)
        return pen.found


class _InkFinder:
    """A pen that only notes whether anything was drawn with it."""

    found = False

    def _note(self, *points: object) -> None:
        self.found = True

    moveTo = lineTo = qCurveTo = curveTo = closePath = _note


def _axis_values(face: hb.Face, bold: bool, italic: bool) -> dict[str, float]:
    """Return where to set each axis of a variable font. Its own default may be as thin as a hair."""
    wanted = {
        "wght": BOLD if bold else REGULAR,
        "wdth": _NORMAL_WIDTH,
        "ital": 1 if italic else 0,
        "slnt": _SLANT_DEGREES if italic else 0,
    }
    values = {}
    for axis in face.axis_infos:
        value = wanted.get(axis.tag, axis.default_value)
        values[axis.tag] = min(max(value, axis.min_value), axis.max_value)
    return values


def _family_of(face: hb.Face) -> str:
    """Return the name of a font's family, without any character that could not be written into a file."""
    names = hb.OTNameIdPredefined
    name = face.get_name(names.TYPOGRAPHIC_FAMILY) or face.get_name(names.FONT_FAMILY) or ""
    return "".join(filter(str.isprintable, name)).strip()


@cache
def installed_font(path: str) -> FontFile:
    """Open a font that came with foldkit. Only the parts of the file that are used are ever read."""
    return FontFile(hb.Blob.from_file_path(path))


def fallback_fonts() -> Iterator[FontFile]:
    """Yield the Noto fonts, which set whatever the chosen fonts lack, in the order in which to try them."""
    for path in _fallback_paths():
        yield installed_font(path)


def emoji_font() -> FontFile:
    return installed_font(next(path for path in _fallback_paths() if "NotoEmoji" in Path(path).name))


@cache
def _fallback_paths() -> list[str]:
    import manimgx_fonts
    import manimgx_fonts_cjk

    folder = Path(manimgx_fonts.__file__).parent
    alphabets = folder / "NotoSans[wght].ttf"
    emoji = folder / "NotoEmoji[wght].ttf"
    symbols = folder / "NotoSansSymbols[wght].ttf"
    italic = folder / "NotoSans-Italic[wght].ttf"
    scripts = sorted(set(folder.glob("*.ttf")) - {alphabets, emoji, symbols, italic})
    chinese_japanese_korean = Path(manimgx_fonts_cjk.__file__).with_name("NotoSansCJK-VF.otf.ttc")
    return [str(path) for path in (alphabets, *scripts, emoji, symbols, chinese_japanese_korean)]


def load_font(path: PathName) -> FontFile:
    """Open a user's font, or say why it cannot be used."""
    data = read_bytes(path, limits.FONT_BYTES)
    blob = hb.Blob(data)
    try:
        fault = _fault(data, hb.Face(blob))
        if not fault:
            file = FontFile(blob)
            file.font()  # this reads the axes of each font in the file
            return file
    except UnicodeDecodeError:  # in the name of a table or an axis
        fault = DAMAGED
    raise FileError(file_name(path), None, fault)


def _fault(data: bytes, face: hb.Face) -> str | None:
    for starts, cause in _OTHER_FORMATS.items():
        if data.startswith(starts):
            return cause
    if not data.startswith((b"\0\1\0\0", b"OTTO", b"true", b"ttcf")):
        return "this is not a TrueType or OpenType font. Give a .ttf, .otf or .ttc file."
    if not _is_whole(data) or not face.glyph_count or not face.unicodes:
        return DAMAGED
    if _OUTLINE_TABLES.isdisjoint(face.table_tags):
        return "this font has pictures in place of outlines, as colour emoji do. Give another: emoji need no font."
    permissions = int.from_bytes(face.reference_table("OS/2").data[8:10])
    if permissions & _LICENCE_BITS == _RESTRICTED_LICENCE or permissions & _WHOLE_OR_BITMAPS_ONLY:
        return "this font's licence forbids embedding. Give another."
    return None


def _is_whole(data: bytes) -> bool:
    """Say whether the file holds every table that it lists. HarfBuzz would quietly use as much as there is."""
    from fontTools.ttLib import TTLibError
    from fontTools.ttLib.sfnt import SFNTReader

    try:
        tables = SFNTReader(io.BytesIO(data), fontNumber=0).tables
    except (TTLibError, AssertionError, ValueError, struct.error):
        return False
    return all(table.offset + table.length <= len(data) for table in tables.values())
