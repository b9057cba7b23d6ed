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
    font: str | None  # for users' own text
    files: tuple[str, ...]  # that all this was read from

    @classmethod
    def of(cls, lang: object = None, wording: object = None, theme: object = None, font: object = None) -> "Style":
        language = None if lang is None else arguments.choice("lang", lang, LANGUAGES)
        own_words, own_font = arguments.optional_path("wording", wording), arguments.optional_path("font", font)
        words = load_wording(own_words, language) if own_words else built_in_wording(language or ENGLISH)
        look = default_theme() if theme is None else load(_theme_path(theme), read_theme)
        return cls(words, look, own_font, tuple(filter(None, (own_words, own_font, *look.files))))

    @cached_property
    def fonts(self) -> "Fonts":
        from foldkit.draw.fonts import Fonts

        return Fonts(self.font, self.theme.typeface)

    def check_words(self, *parts: str) -> None:
        """Refuse a user's text in these parts of the wording, or a name, that the fonts cannot set."""
        for (part, *_), phrase in self.wording.by_part().items():
            try:
                if not is_ours(phrase) and (part in parts or (part == "names" and "kit" not in parts)):
                    self.fonts.check(" ".join(phrase.forms.values()), "the text")
            except FoldkitError as error:
                raise FileError(phrase.file, phrase.line, str(error)) from None

    @cached_property
    def digest(self) -> str:
        """The same for two houses just when they give the same pages."""
        theme, texts = self.theme, sorted((key, each.forms) for key, each in self.wording.by_part().items())
        digest = hashlib.sha256(repr((__version__, self.wording.language, texts, theme.colours, theme.logo)).encode())
        for font in (self.font, theme.typeface.regular, theme.typeface.bold):
            digest.update(read_bytes(font, limits.FONT_BYTES) if font else theme.typeface.family.encode())
        return digest.hexdigest()[:16]


def _theme_path(theme: object) -> str:
    """A file of the same name wins over a built-in theme."""
    name = arguments.path("theme", theme)
    if os.path.isfile(name) or name == "-":
        return name
    if name.lower() in THEMES:
        return theme_file(name.lower())
    if not re.search(r"[./\\]", name):
        raise arguments.wrong("theme", listing([*THEMES, "a file"], "or"), name, suggestion(name, THEMES))
    return name
