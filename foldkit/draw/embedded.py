"""A theme's font and logo, made small and put into a web page."""

import base64
import io
import string
from typing import TYPE_CHECKING, Any

from foldkit.draw.images import reduced
from foldkit.draw.theme import Theme
from foldkit.draw.typeface import SANS, Typeface
from foldkit.errors import FileError

if TYPE_CHECKING:
    from foldkit.draw.font_files import Font

_LOGO_PIXELS = (600, 180)  # three times its room on the page
# A font that is cut down is a changed font, and many licences reserve a font's name for the original.
_FAMILY = "Page Text"
_NAMES = {1: _FAMILY, 2: "Regular", 4: _FAMILY, 6: "PageText"}  # by their numbers in a font's table of names
_NOTICES = (0, 13, 14)  # the numbers of the copyright, the licence and the licence's address
_FROM_THE_BROWSER = string.digits + string.ascii_letters + string.punctuation + " \xa0\u202f’"  # as in its numbers


def font_rules(theme: Theme, text: str) -> str:
    """Return CSS that carries the theme's typeface, in regular and bold, with only the glyphs that the text needs."""
    if theme.typeface == SANS:
        return ""
    from foldkit.draw.font_files import BOLD, DAMAGED

    characters = {*_FROM_THE_BROWSER, *text, *text.upper()}
    fonts = _fonts_by_weight(theme.typeface)
    notices = dict.fromkeys(map(_notice, fonts.values()))
    rules = [f"/* {notice} */" for notice in notices if notice]
    rules.append(f':root {{ --sans: "{_FAMILY}", {theme.typeface.stand_ins}; --serif: var(--sans); }}')
    for weight, font in fonts.items():
        try:
            address = _data_address("font/woff", _web_font(font, characters))
        except RuntimeError:  # HarfBuzz could not cut the font down
            raise FileError(theme.typeface.file(bold=weight == BOLD), None, DAMAGED) from None
        rules.append(f'@font-face {{ font-family: "{_FAMILY}"; font-weight: {weight}; src: url({address}); }}')
    return "\n".join(rules) + "\n"


def _fonts_by_weight(typeface: Typeface) -> dict[int, "Font"]:
    """Return the regular font, and the bold if there is one. If there is none, a browser thickens the regular."""
    from foldkit.draw.font_files import BOLD, REGULAR
    from foldkit.draw.fonts import Fonts

    fonts = Fonts(typeface=typeface)
    regular = fonts.font_of(typeface, bold=False)
    bold = fonts.font_of(typeface, bold=True)
    is_same_font = bold.face is regular.face and bold.axes == regular.axes
    return {REGULAR: regular} if is_same_font else {REGULAR: regular, BOLD: bold}


def _notice(font: "Font") -> str:
    """Return the font's copyright and licence, as one line that is safe inside a comment in a page's style."""
    text = " ".join(font.face.get_name(number) or "" for number in _NOTICES)
    text = "".join(filter(str.isprintable, " ".join(text.split())))
    return text.replace("*/", "* /").replace("<", "(").replace(">", ")")


def _web_font(font: "Font", characters: set[str]) -> bytes:
    """Return a font as a WOFF file that has one weight, only these characters, and a name of its own."""
    import uharfbuzz as hb
    from fontTools.ttLib import TTFont

    wanted = hb.SubsetInput()
    wanted.unicode_set.update(map(ord, characters))
    wanted.name_id_set.clear()
    wanted.name_id_set.update(_NOTICES)
    wanted.drop_table_tag_set.add(int.from_bytes(b"STAT"))
    flags = hb.SubsetFlags
    wanted.flags = flags.NO_HINTING | flags.NOTDEF_OUTLINE | flags.DOWNGRADE_CFF2 | flags.SET_OVERLAPS_FLAG
    for axis, value in font.axes.items():
        wanted.pin_axis_location(font.face, axis, value)
    subset = hb.subset(font.face, wanted)

    file = TTFont(io.BytesIO(subset.blob.data), recalcBBoxes=False, recalcTimestamp=False)
    _rename(file)
    file.flavor = "woff"
    saved = io.BytesIO()
    file.save(saved)
    return saved.getvalue()


def _rename(file: Any) -> None:
    """Give a font, as fontTools holds it, our name in place of its own. Its notices stay."""
    from fontTools.ttLib import newTable

    notices = [record for record in file["name"].names if record.nameID in _NOTICES] if "name" in file else []
    file["name"] = newTable("name")
    file["name"].names = notices
    for number, name in _NAMES.items():
        file["name"].setName(name, number, platformID=3, platEncID=1, langID=0x409)  # Unicode, in English
    if "CFF " in file:  # PostScript outlines carry the name too
        outlines = file["CFF "].cff
        outlines.fontNames = [_NAMES[6]]
        outlines.topDictIndex[0].FullName = _FAMILY
        outlines.topDictIndex[0].FamilyName = _FAMILY


def logo(theme: Theme) -> str:
    """Return an HTML element that holds the theme's logo, or nothing if it has none."""
    if theme.logo is None:
        return ""
    small = reduced(theme.logo, *_LOGO_PIXELS)
    return f'<img class="logo" alt="" src="{_data_address(small.media_type, small.data)}">'


def _data_address(media_type: str, data: bytes) -> str:
    return f"data:{media_type};base64,{base64.b64encode(data).decode()}"
