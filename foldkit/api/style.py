"""`wording` and `theme` write the files from which a user starts a style."""

import re

from foldkit import arguments, limits
from foldkit.draw.style import THEMES
from foldkit.draw.theme import theme_file
from foldkit.files.documents import Document, syntax_of
from foldkit.files.reading import PathName, read_bytes
from foldkit.files.writing import document_bytes, write_starter
from foldkit.text.wording import ENGLISH, LANGUAGES
from foldkit.text.wording_file import PARTS, wording_files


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
        write_starter(
            output,
            document_bytes(output, {str(each.path[0]): each.own() for each in fields if each.path[0] not in unwanted}),
        )
        return
    text = "\n".join(read_bytes(source, limits.JSON_BYTES).decode() for source in sources)
    for key in unwanted:
        text = re.sub(rf"(?m)^(#.*\n)*{key}:.*\n(( .*)?\n)*", "", text)
    write_starter(output, text)
