"""Shaping turns characters into glyphs, joined, stacked and spaced by a font's own rules. HarfBuzz does it."""

from functools import cache, lru_cache
from itertools import pairwise
from typing import NamedTuple

import uharfbuzz as hb

from foldkit.draw.font_files import Font

COMMON_SCRIPT = "Zyyy"  # of digits, punctuation and emoji, which belong to no script
_MISSING_GLYPH = 0
_FEATURES = {"chws": True}  # besides the usual ones: close up Chinese and Japanese punctuation marks that meet
_Placed = tuple[int, int, int]  # the fields of a Glyph


class Glyph(NamedTuple):
    number: int  # in its font
    x: int  # from the start of its cluster
    y: int  # upwards


class Cluster(NamedTuple):
    """The fewest characters that have glyphs of their own: a letter with its accents, a ligature or a syllable.

    Lengths are in the units of which font_files.EM make an em.
    """

    font: Font
    text: str
    glyphs: tuple[Glyph, ...]
    advance: int  # to the next cluster, with kerning
    is_rtl: bool


class Run(NamedTuple):
    """A part of a line that is in one font and one script, and runs one way."""

    start: int
    end: int
    font: Font
    script: str
    is_rtl: bool


def _shaped(line: str, run: Run, language: str) -> hb.Buffer:
    """Have HarfBuzz shape a run of a line. It sees the whole line, so that letters still join across the run's ends."""
    buffer = hb.Buffer()
    buffer.add_codepoints(list(map(ord, line)), run.start, run.end - run.start)
    buffer.direction = "rtl" if run.is_rtl else "ltr"
    buffer.script = run.script
    buffer.language = language
    buffer.flags = hb.BufferFlags.REMOVE_DEFAULT_IGNORABLES
    hb.shape(run.font.shaper, buffer, _FEATURES)
    return buffer


def advance_of(line: str, run: Run, language: str) -> int:
    """Return the width of a run of a line."""
    positions = _shaped(line, run, language).glyph_positions or ()
    return sum(position.x_advance for position in positions)


def shape(line: str, run: Run, language: str) -> list[Cluster]:
    """Shape a run of a line, and return its clusters from the left."""
    buffer = _shaped(line, run, language)
    infos = buffer.glyph_infos
    starts = [info.cluster for info in infos]
    boundaries = sorted({*starts, run.end})
    ends = dict(pairwise(boundaries))
    clusters = []
    glyphs: tuple[_Placed, ...] = ()
    advance = 0
    next_starts = [*starts[1:], None]
    # This is a hot loop, which every printed glyph goes through.
    for info, position, next_start in zip(infos, buffer.glyph_positions or (), next_starts, strict=False):
        glyphs += ((info.codepoint, advance + position.x_offset, position.y_offset),)
        advance += position.x_advance
        start = info.cluster
        if start != next_start:
            clusters.append(_cluster(run.font, line[start : ends[start]], glyphs, advance, run.is_rtl))
            glyphs = ()
            advance = 0
    return clusters


@lru_cache(maxsize=4096)  # most clusters recur, and to look one up is quicker than to make it
def _cluster(font: Font, text: str, glyphs: tuple[_Placed, ...], advance: int, is_rtl: bool) -> Cluster:
    return Cluster(font, text, tuple(Glyph(*glyph) for glyph in glyphs), advance, is_rtl)


def can_set(font: Font, text: str) -> bool:
    """Say whether a font has all that a few characters need, perhaps by putting a letter and its accents together."""
    run = Run(0, len(text), font, script_of(text[0]), is_rtl=False)
    for cluster in shape(text, run, "en"):
        numbers = [glyph.number for glyph in cluster.glyphs]
        if _MISSING_GLYPH in numbers:
            return False
        if not cluster.text[0].isspace() and not any(map(font.has_ink, numbers)):
            return False
    return True


@cache
def script_of(character: str) -> str:
    """Return the four letters that name a character's script, such as Latn or Arab."""
    buffer = hb.Buffer()
    buffer.add_codepoints([ord(character)])
    buffer.guess_segment_properties()
    return str(buffer.script or COMMON_SCRIPT)
