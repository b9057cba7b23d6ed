"""Fonts of each kind, made for the tests. Every letter is an upright bar, whose thickness shows which font set it."""

import string

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTCollection
from fontTools.ttLib.tables.TupleVariation import TupleVariation

HEIGHT = 700  # of a bar, in thousandths of an em
NOTICE = "Copyright Your Name, with Reserved Font Name Bars"
_GLYPHS = {f"uni{ord(letter):04X}": ord(letter) for letter in string.ascii_letters + "\u0f40\u0416"}


def _bar(pen, thickness, rounded=False):
    pen.moveTo((100, 0))
    pen.lineTo((100, HEIGHT))
    pen.lineTo((100 + thickness, HEIGHT))
    if rounded:
        pen.curveTo((100 + thickness, 500), (100 + thickness, 200), (100 + thickness, 0))
    else:
        pen.lineTo((100 + thickness, 0))
    pen.closePath()
    return pen


def _builder(thickness, weight=400, postscript=False, family="Bars", licence=0):
    names = [".notdef", "space", *_GLYPHS]
    builder = FontBuilder(1000, isTTF=not postscript)
    builder.setupGlyphOrder(names)
    builder.setupCharacterMap({32: "space"} | {code: name for name, code in _GLYPHS.items()})
    pens = {name: T2CharStringPen(600, None) if postscript else TTGlyphPen(None) for name in names}
    for name in _GLYPHS:
        _bar(pens[name], thickness, rounded=postscript)
    if postscript:
        builder.setupCFF(family, {"FullName": family}, {name: pen.getCharString() for name, pen in pens.items()}, {})
    else:
        builder.setupGlyf({name: pen.glyph() for name, pen in pens.items()})
    builder.setupHorizontalMetrics(dict.fromkeys(names, (600, 100)))
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": family, "styleName": "Regular", "psName": family, "copyright": NOTICE})
    builder.setupOS2(usWeightClass=weight, fsType=licence)
    builder.setupPost()
    return builder


def static(path, thickness=100, **options):
    _builder(thickness, **options).save(path)
    return path


def variable(path):
    """Its bars are a quarter as thick as its weight, and its default is the thinnest."""
    builder = _builder(25, weight=100)
    builder.setupFvar([("wght", 100, 100, 900, "Weight")], [])
    thicker = [(0, 0), (0, 0), (200, 0), (200, 0), *[(0, 0)] * 4]
    builder.setupGvar({name: [TupleVariation({"wght": (0, 1, 1)}, thicker)] for name in _GLYPHS})
    builder.save(path)
    return path


def collection(path):
    """A light, a bold and a regular, in that order, with bars a quarter as thick as their weights."""
    fonts = TTCollection()
    fonts.fonts = [_builder(weight // 4, weight).font for weight in (200, 700, 400)]
    fonts.save(path)
    return path
