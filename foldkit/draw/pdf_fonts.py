"""The fonts inside a PDF.

Each is a small TrueType font that is made for the one document, with a glyph for each cluster that the document uses.
So every kind of font file is embedded in the same way, and each glyph stands for exactly the characters that were
typed, which is what lets a reader search and copy text in any script.
"""

import hashlib
import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any, NamedTuple

from reportlab.pdfbase.pdfdoc import BasicFonts, PDFArray, PDFDictionary, PDFDocument, PDFName, PDFStream, PDFZCompress

from foldkit.draw.font_files import EM, Font
from foldkit.draw.shaping import Cluster, Glyph
from foldkit.draw.truetype import Outline, box_round, font_file
from foldkit.text.directions import CONTROLS

_PDF_UNIT = EM / 1000  # a PDF counts a thousand units in an em
_ASCENT = 0.8  # in ems. A viewer uses these two only to mark what is selected.
_DESCENT = -0.2
_SYMBOLIC = 4  # the flag of a font that has no standard encoding
_MOST_MAPPINGS = 100  # in one section of a character map
_NOT_COPIED = re.compile(f"[{CONTROLS}\xad\u200b\u2060\ufeff]")  # these only steer the layout


class _Sign(NamedTuple):
    """A glyph of an embedded font: what it stands for, what it is drawn from, and its width before any kerning."""

    text: str
    glyphs: tuple[Glyph, ...]
    width: int


class PdfFonts:
    """Writes shaped text for one PDF, and at the end embeds the glyphs that it used."""

    def __init__(self) -> None:
        self._embedded: dict[Font, _EmbeddedFont] = {}

    def operators(self, clusters: Sequence[Cluster], size: float) -> str:
        """Return the operators that show the clusters, starting at the current place."""
        operators = []
        for font, members in groupby(clusters, key=lambda cluster: cluster.font):
            if font not in self._embedded:
                self._embedded[font] = _EmbeddedFont(font, f"F{len(self._embedded) + 1}")
            embedded = self._embedded[font]
            codes = "".join(map(embedded.codes_of, members))
            operators.append(f"/{embedded.key} {size:.6g} Tf [<{codes}>] TJ".replace("<>", ""))
        return " ".join(operators)

    def embed(self, document: PDFDocument) -> None:
        """Add the fonts to the document. Call this once, when all its text is written."""
        listed: Any = document.idToObject[BasicFonts]
        for embedded in self._embedded.values():
            listed[embedded.key] = document.Reference(embedded.dictionary(document))


class _EmbeddedFont:
    def __init__(self, font: Font, key: str) -> None:
        self.font = font
        self.key = key  # by which pages name it
        self.signs = {_Sign("", (), 0): 0}  # each with its code. A font's first glyph is never used.
        self._known_codes: dict[Cluster, str] = {}

    def codes_of(self, cluster: Cluster) -> str:
        """Return the hexadecimal codes that show a cluster, and then any kerning, for the inside of a TJ array."""
        if cluster not in self._known_codes:
            codes = ""
            width = 0
            for sign in _signs(cluster):
                code = self.signs.setdefault(sign, len(self.signs))
                codes += f"{code:04x}"
                width += sign.width
            if width != cluster.advance:
                codes += f">{(width - cluster.advance) / _PDF_UNIT:g}<"
            self._known_codes[cluster] = codes
        return self._known_codes[cluster]

    def dictionary(self, document: PDFDocument) -> PDFDictionary:
        """Return the font as a PDF describes it: a composite font whose codes are the numbers of its glyphs."""
        outlines = [_outline(self.font, sign) for sign in self.signs]
        program = font_file(outlines, [sign.width for sign in self.signs], EM)
        bounds = box_round([outline.box for outline in outlines])
        name = PDFName(f"{_subset_tag(program)}+{self.font.name}")
        descriptor = {
            "Type": "/FontDescriptor",
            "FontName": name,
            "Flags": _SYMBOLIC,
            "FontBBox": PDFArray([edge / _PDF_UNIT for edge in bounds]),
            "ItalicAngle": 0,
            "Ascent": 1000 * _ASCENT,
            "Descent": 1000 * _DESCENT,
            "CapHeight": 700,
            "StemV": 80,
            "FontFile2": document.Reference(_stream(program, Length1=len(program))),
        }
        widths = PDFArray([sign.width / _PDF_UNIT for sign in self.signs])
        glyphs = {
            "Type": "/Font",
            "Subtype": "/CIDFontType2",
            "BaseFont": name,
            "CIDSystemInfo": "<< /Registry (Adobe) /Ordering (Identity) /Supplement 0 >>",
            "CIDToGIDMap": "/Identity",
            "FontDescriptor": document.Reference(PDFDictionary(descriptor)),
            "W": PDFArray([0, widths]),
        }
        font = {
            "Type": "/Font",
            "Subtype": "/Type0",
            "BaseFont": name,
            "Encoding": "/Identity-H",
            "DescendantFonts": PDFArray([document.Reference(PDFDictionary(glyphs))]),
            "ToUnicode": document.Reference(_stream(_character_map(list(self.signs)))),
        }
        return PDFDictionary(font)


def _signs(cluster: Cluster) -> Iterator[_Sign]:
    """Yield the signs that show a cluster, from the left.

    A viewer reverses right-to-left text one character at a time, and would misspell a sign that stood for several.
    So there each character gets a sign of its own, and the leftmost sign carries all the ink.
    """
    text = _NOT_COPIED.sub("", cluster.text).replace("\xa0", " ")
    width = cluster.advance
    if len(cluster.glyphs) == 1:
        width = cluster.font.shaper.get_glyph_h_advance(cluster.glyphs[0].number)
    if not cluster.is_rtl or len(text) < 2:
        yield _Sign(text, cluster.glyphs, width)
        return
    glyphs = cluster.glyphs
    for character in reversed(text):
        yield _Sign(character, glyphs, width // len(text))
        glyphs = ()


def _outline(font: Font, sign: _Sign) -> Outline:
    """Draw all of a sign's glyphs into one outline."""
    outline = Outline()
    for glyph in sign.glyphs:
        outline.origin = (glyph.x, glyph.y)
        font.shaper.draw_glyph_with_pen(glyph.number, outline)
    return outline


def _character_map(signs: list[_Sign]) -> bytes:
    """Return the map from each code to the characters that it stands for."""
    mappings = []
    for code, sign in enumerate(signs):
        if sign.text:
            characters = sign.text.encode("utf-16-be", "replace").hex()
            mappings.append(f"<{code:04x}> <{characters}>")
    lines = [
        "/CIDInit /ProcSet findresource begin 12 dict begin begincmap",
        "/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def",
        "/CMapName /Adobe-Identity-UCS def /CMapType 2 def",
        "1 begincodespacerange",
        "<0000> <ffff>",
        "endcodespacerange",
    ]
    for start in range(0, len(mappings), _MOST_MAPPINGS):
        section = mappings[start : start + _MOST_MAPPINGS]
        lines += [f"{len(section)} beginbfchar", *section, "endbfchar"]
    lines.append("endcmap CMapName currentdict /CMap defineresource pop end end")
    return "\n".join(lines).encode()


def _subset_tag(program: bytes) -> str:
    """Return the six capitals that mark a font as a subset, and keep it apart from other subsets of the same font."""
    digest = hashlib.sha256(program).digest()
    return "".join(chr(ord("A") + byte % 26) for byte in digest[:6])


def _stream(content: bytes, **entries: int) -> PDFStream:
    return PDFStream(PDFDictionary(entries), content, filters=[PDFZCompress])
