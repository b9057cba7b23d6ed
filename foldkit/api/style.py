"""`write_wording` and `write_theme`: the files from which a user's own style starts."""

import re
from collections.abc import Collection, Iterable

from foldkit import limits
from foldkit.draw.theme import theme_file
from foldkit.files.documents import Document, syntax_of
from foldkit.files.reading import PathName, read_bytes
from foldkit.files.schemas import schema_line
from foldkit.files.writing import document_bytes, one_command, together, write_starter
from foldkit.options.style import ThemeOptions, WordingOptions
from foldkit.text.wording_file import PARTS, wording_files

_INTERNAL_THEME_KEYS = ("x-shades",)


@one_command()
def write_wording(
    output: PathName = "out/wording.yaml", *, lang: str | None = None, part: str | Iterable[str] = ()
) -> None:
    """Write the words of a built-in language, or some parts of them, as a file to change and give as `wording`.

    A file that is there already is never replaced, unless it is empty or the same.
    """
    options = WordingOptions.of(locals())
    sources = wording_files(options.lang, options.part or PARTS)
    _write_copy("wording", sources, options.output)


@one_command()
def write_theme(output: PathName = "out/theme.yaml", *, theme: str | None = None) -> None:
    """Write a built-in theme, as a file to change and give as `theme`.

    A file that is there already is never replaced, unless it is empty or the same.
    """
    options = ThemeOptions.of(locals())
    _write_copy("theme", [theme_file(options.theme)], options.output, without=_INTERNAL_THEME_KEYS)


def _write_copy(kind: str, sources: list[str], output: str, without: Collection[str] = ()) -> None:
    """Join some built-in files, leave out some of their top-level keys, and write the rest."""
    if syntax_of(output) == "json":
        write_starter(output, document_bytes(output, _joined_values(sources, without)))
        return
    with together():
        write_starter(output, schema_line(output, kind) + _joined_text(sources, without))


def _joined_values(sources: list[str], without: Collection[str]) -> dict[str, object]:
    values = {}
    for source in sources:
        for field in Document(source).fields.values():
            key = field.key().word()
            if key not in without:
                values[key] = field.own()
    return values


def _joined_text(sources: list[str], without: Collection[str]) -> str:
    """Join the files as text, so that they keep their comments."""
    texts = [read_bytes(source, limits.JSON_BYTES).decode() for source in sources]
    text = "\n".join(texts)
    for key in without:
        comments_above = r"(#.*\n)*"
        indented_lines_below = r"(( .*)?\n)*"
        text = re.sub(rf"(?m)^{comments_above}{key}:.*\n{indented_lines_below}", "", text)
    return text
