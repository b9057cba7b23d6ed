"""A style is the wording, the theme and the fonts of whatever is made for readers."""

import hashlib
import os
import re
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

from foldkit import __version__, arguments, limits
from foldkit.draw.theme import Theme, default_theme, read_theme, theme_file
from foldkit.errors import FileError, FoldkitError
from foldkit.files.documents import load
from foldkit.files.reading import pattern_names, read_bytes
from foldkit.text.wording import ENGLISH, LANGUAGES, Wording, is_ours
from foldkit.text.wording_file import built_in_wording, load_wording
from foldkit.words import listing, suggestion

if TYPE_CHECKING:
    from foldkit.draw.fonts import Fonts

THEMES = pattern_names("theme")


@dataclass(frozen=True)
class Style:
    wording: Wording
    theme: Theme
    font: str | None  # the path of a font for users' own text
    files: tuple[str, ...]  # that all this was read from

    @classmethod
    def of(cls, lang: object = None, wording: object = None, theme: object = None, font: object = None) -> "Style":
        """Load the style that the options of these names ask for."""
        language = None if lang is None else arguments.choice("lang", lang, LANGUAGES)
        wording_path = arguments.optional_path("wording", wording)
        font_path = arguments.optional_path("font", font)
        words = load_wording(wording_path, language) if wording_path else built_in_wording(language or ENGLISH)
        look = default_theme() if theme is None else load(_theme_path(theme), read_theme)
        files = filter(None, (wording_path, font_path, *look.files))
        return cls(words, look, font_path, tuple(files))

    @cached_property
    def fonts(self) -> "Fonts":
        from foldkit.draw.fonts import Fonts

        return Fonts(self.font, self.theme.typeface, self.wording.language, self.wording.is_rtl)

    def check_words(self, *parts: str) -> None:
        """Refuse any text of the user's, in these parts of the wording, that the fonts cannot set."""
        printed_parts = set(parts)
        if "kit" not in parts:  # everything else shows the names of puzzles
            printed_parts.add("names")
        for (part, *_), phrase in self.wording.by_part().items():
            if is_ours(phrase) or part not in printed_parts:
                continue
            try:
                self.fonts.check(phrase.every_form, "the text")
            except FoldkitError as error:
                raise FileError(phrase.file, phrase.line, str(error)) from None

    @cached_property
    def digest(self) -> str:
        """A short hash that is the same for two styles just when they give the same pages."""
        theme = self.theme
        texts = sorted((key, phrase.forms) for key, phrase in self.wording.by_part().items())
        contents = (__version__, self.wording.language, texts, theme.colours, theme.logo)
        digest = hashlib.sha256(repr(contents).encode())
        for font in (self.font, theme.typeface.regular, theme.typeface.bold):
            if font:
                digest.update(read_bytes(font, limits.FONT_BYTES))
            else:
                digest.update(theme.typeface.family.encode())
        return digest.hexdigest()[:16]


def _theme_path(theme: object) -> str:
    """Return the file that the option names. A user's file wins over a built-in theme of the same name."""
    name = arguments.path("theme", theme)
    if os.path.isfile(name) or name == "-":
        return name
    if name.lower() in THEMES:
        return theme_file(name.lower())
    looks_like_a_path = re.search(r"[./\\]", name)
    if not looks_like_a_path:
        choices = listing([*THEMES, "a file"], "or")
        raise arguments.wrong("theme", choices, name, suggestion(name, THEMES))
    return name
