"""The fonts of a publication: which one sets each character, and how a line of text comes out in them."""

import unicodedata
from collections import defaultdict
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import groupby

from foldkit.draw.bidi import runs_right_to_left, stretches
from foldkit.draw.breaks import graphemes
from foldkit.draw.drawing import POINT, Face
from foldkit.draw.font_files import EM, Font, FontFile, emoji_font, fallback_fonts, installed_font, load_font
from foldkit.draw.shaping import COMMON_SCRIPT, Cluster, Run, advance_of, can_set, script_of, shape
from foldkit.draw.typeface import SANS, Typeface
from foldkit.errors import FoldkitError, option
from foldkit.files.reading import PathName
from foldkit.text.directions import without_controls
from foldkit.text.locales import main_language
from foldkit.words import quoted

_AS_EMOJI = "\ufe0f"  # asks for the character before it to be shown as an emoji
_AS_SPACES = str.maketrans("\t\n", "  ")
_KANA = {"Hira", "Kana"}
_HANGUL = "Hang"
_EAST_ASIAN_SCRIPTS = {"Hani", "Bopo", _HANGUL, *_KANA}
_EAST_ASIAN_LANGUAGES = {"zh", "yue", "ja", "ko"}
_LONGEST_GRAPHEME = 31  # a letter and the 30 marks that Unicode allows it in ordinary text
_REMEMBERED_LINES = 8192


class Fonts:
    """A theme's typeface, perhaps a font for users' own text, and the fallbacks for whatever those lack.

    `language` and `is_rtl` are those of the wording.
    """

    def __init__(
        self, own: PathName | None = None, typeface: Typeface = SANS, language: str | None = None, is_rtl: bool = False
    ) -> None:
        self.typeface = typeface
        self.language = language or "en"
        self.is_rtl = is_rtl
        self._own = None if own is None else load_font(own)
        theme_paths = filter(None, {typeface.regular, typeface.bold})
        self._theme_files = {path: load_font(path) for path in theme_paths}
        # Texts recur, and a page is often laid out at several sizes.
        self.clusters = lru_cache(_REMEMBERED_LINES)(self._clusters)
        self._ems = lru_cache(_REMEMBERED_LINES)(self._measure)
        self._chosen_fonts = cache(self._choose_fonts)
        self._font_for = cache(self._find_font)
        self._in_first_choice: dict[Face, set[str]] = defaultdict(set)  # the characters found so far in its first font

    def width(self, text: str, face: Face, size: float) -> float:
        """Return the width of a line in millimetres."""
        return self._ems(text, face) * size * POINT

    def ink(self, text: str, face: Face) -> tuple[float, float]:
        """Return the lowest and the highest point of a line's ink, in ems above the baseline."""
        edges = []
        for cluster in self.clusters(text, face):
            for glyph in cluster.glyphs:
                extents = cluster.font.shaper.get_glyph_extents(glyph.number)
                if extents and extents.height:
                    top = glyph.y + extents.y_bearing
                    edges += [top, top + extents.height]
        return min(edges, default=0) / EM, max(edges, default=0) / EM

    def runs_right_to_left(self, text: str) -> bool:
        """Say whether a paragraph as a whole runs from right to left, on a page in these fonts."""
        return runs_right_to_left(text, self.is_rtl)

    def check(self, text: str, what: str) -> None:
        """Refuse text that has a character which no font has."""
        for grapheme in dict.fromkeys(graphemes(text.translate(_AS_SPACES))):
            if len(grapheme) > _LONGEST_GRAPHEME:
                raise FoldkitError(f"{what} {quoted(text)} has more marks on one letter than can be set. Remove some.")
            if self._font_for(grapheme, "own"):
                continue
            for character in grapheme:
                if not self._font_for(character, "own"):
                    raise FoldkitError(f"{what} {quoted(without_controls(text))} has {self._unknown(character)}")

    def _unknown(self, character: str) -> str:
        name = f"U+{ord(character):04X} {unicodedata.name(character, '')}".strip()
        remedy = f"Remove it, or give {option('font')} a font that has it."
        return f"the character {quoted(character)} ({name}), which none of the fonts has. {remedy}"

    def _measure(self, text: str, face: Face) -> float:
        text = text.translate(_AS_SPACES)
        advance = 0
        for run in self._runs(text, face):
            advance += advance_of(text, run, self._language_of(text, run.script))
        return advance / EM

    def _clusters(self, text: str, face: Face) -> list[Cluster]:
        """Shape a line, and return its clusters from the left."""
        text = text.translate(_AS_SPACES)
        clusters = []
        for run in self._runs(text, face):
            clusters += shape(text, run, self._language_of(text, run.script))
        return clusters

    def _runs(self, text: str, face: Face) -> Iterator[Run]:
        """Split a line wherever its direction, its script or its font changes. Yield the runs from the left."""
        first_choice = self._chosen_fonts(face)[0]
        if text.isascii() and self._sets_in_first_choice(text, face):  # the usual case, and a hot one
            yield Run(0, len(text), first_choice, "Latn", is_rtl=False)
            return
        fonts_and_scripts = list(zip(self._font_of_each(text, face), _script_of_each(text), strict=True))
        for stretch in stretches(text, self.runs_right_to_left(text)):
            runs = []
            start = stretch.start
            for (font, script), members in groupby(fonts_and_scripts[stretch.start : stretch.end]):
                end = start + len(list(members))
                runs.append(Run(start, end, font, script, stretch.is_rtl))
                start = end
            yield from reversed(runs) if stretch.is_rtl else runs

    def _sets_in_first_choice(self, text: str, face: Face) -> bool:
        known = self._in_first_choice[face]
        if not known.issuperset(text):
            first_choice = self._chosen_fonts(face)[0]
            known.update(character for character in text if self._font_for(character, face) is first_choice)
        return known.issuperset(text)

    def _font_of_each(self, text: str, face: Face) -> list[Font]:
        """Return a font for each character. A letter and its marks share one, if any font has them all."""
        chosen = self._chosen_fonts(face)
        fonts: list[Font] = []
        for grapheme in graphemes(text):
            font = self._font_for(grapheme, face)
            if font is None:
                fonts += [self._font_for(character, face) or chosen[0] for character in grapheme]
                continue
            # Several scripts share a sign such as the danda, and each of their fonts draws it to suit.
            is_shared_sign = font not in chosen and unicodedata.category(grapheme[0]).startswith("P")
            if is_shared_sign and fonts and can_set(fonts[-1], grapheme):
                font = fonts[-1]
            fonts += [font] * len(grapheme)
        return fonts

    def _find_font(self, grapheme: str, face: Face) -> Font | None:
        """Return the first font that can set a character with its marks, or None if there is none."""
        for font in self._candidates(grapheme, face):
            if can_set(font, grapheme):
                return font
        return None

    def _candidates(self, grapheme: str, face: Face) -> Iterator[Font]:
        bold = "bold" in face
        italic = "italic" in face
        if _AS_EMOJI in grapheme:
            yield emoji_font().font(bold)
        yield from self._chosen_fonts(face)
        for file in fallback_fonts():
            yield file.font(bold, italic and file is not emoji_font())

    def _choose_fonts(self, face: Face) -> list[Font]:
        """Return the fonts to try before the fallbacks. The user's own is first for their text, and last for ours."""
        bold = "bold" in face
        italic = "italic" in face
        fonts = [self.font_of(typeface, bold, italic) for typeface in (self.typeface, SANS)]
        if self._own is None:
            return fonts
        own = self._own.font(bold, italic)
        return [own, *fonts] if face.startswith("own") else [*fonts, own]

    def font_of(self, typeface: Typeface, bold: bool, italic: bool = False) -> Font:
        """Return one style of the theme's typeface, or of a built-in one."""
        path = typeface.file(bold, italic)
        file: FontFile = self._theme_files.get(path) or installed_font(path)
        is_given_as_the_bold = bold and typeface.bold != typeface.regular
        return file.font(bold, italic, may_thicken=not is_given_as_the_bold)

    def _language_of(self, text: str, script: str) -> str:
        """Return the language whose letter forms to use. China, Japan and Korea draw some characters differently."""
        if script not in _EAST_ASIAN_SCRIPTS or main_language(self.language) in _EAST_ASIAN_LANGUAGES:
            return self.language
        scripts = set(map(script_of, text))
        if scripts & _KANA:
            return "ja"
        return "ko" if _HANGUL in scripts else "zh-Hans"


def _script_of_each(text: str) -> list[str]:
    """Return each character's script. A digit, a space or a mark takes that of the letters before it."""
    own_scripts = list(map(script_of, text))
    current = next((script for script in own_scripts if script != COMMON_SCRIPT), "Latn")
    scripts = []
    for script in own_scripts:
        if script != COMMON_SCRIPT:
            current = script
        scripts.append(current)
    return scripts
