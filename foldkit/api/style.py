"""A house style: the words and the look of whatever is made for readers, and the files to start one from."""

import hashlib
import os
import re
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

from foldkit import __version__, arguments, limits
from foldkit.draw.theme import Theme, default_theme, read_theme, theme_file
from foldkit.errors import FileError, FoldkitError
from foldkit.files.documents import Document, load, syntax_of
from foldkit.files.reading import PathName, pattern_names, read_bytes
from foldkit.files.writing import write_document, write_file
from foldkit.text.wording import ENGLISH, LANGUAGES, Wording, is_ours
from foldkit.text.wording_file import PARTS, built_in_wording, load_wording, wording_files
from foldkit.words import listing, suggestion

if TYPE_CHECKING:
    from foldkit.draw.fonts import Fonts

THEMES = pattern_names("theme")


@dataclass(frozen=True)
class House:
    wording: Wording
    theme: Theme
    font: str | None  # for users' own text
    files: tuple[str, ...]  # that all this was read from

    @classmethod
    def of(cls, lang: object = None, wording: object = None, theme: object = None, font: object = None) -> "House":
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


def write_wording(output: PathName = "out/wording.yaml", *, lang: str | None = None, part: object = ()) -> None:
    """Write the words of a built-in language, or some parts of them, as a file to change and give as `wording`."""
    parts = {arguments.choice("part", name, PARTS) for name in arguments.several(part)} or set(PARTS)
    language = ENGLISH if lang is None else arguments.choice("lang", lang, LANGUAGES)
    _copy(wording_files(language, parts), output, set())


def write_theme(output: PathName = "out/theme.yaml", *, theme: str | None = None) -> None:
    """Write a built-in theme, as a file to change and give as `theme`."""
    name = "default" if theme is None else arguments.choice("theme", theme, THEMES)
    _copy([theme_file(name)], output, {"x-shades"})


def _copy(sources: list[str], output: PathName, unwanted: set[str]) -> None:
    """Join some of our files, without some of their top-level keys. As YAML they keep their comments."""
    if syntax_of(arguments.path("output", output)) == "json":
        fields = [field for source in sources for field in Document(source).root.entries().values()]
        write_document(output, {str(each.path[0]): each.own() for each in fields if each.path[0] not in unwanted})
        return
    text = "\n".join(read_bytes(source, limits.JSON_BYTES).decode() for source in sources)
    for key in unwanted:
        text = re.sub(rf"(?m)^(#.*\n)*{key}:.*\n(( .*)?\n)*", "", text)
    write_file(output, text)
