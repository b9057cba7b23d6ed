"""Groups of options that several commands share. Those that ask for puzzles are in `foldkit.options.puzzles`."""

from collections.abc import Collection
from functools import cached_property
from typing import TYPE_CHECKING

from foldkit import arguments, limits
from foldkit.draw.papers import BOOK_PAPERS, KIT_PAPERS, PaperSize, usual_paper
from foldkit.files.reading import pattern_names
from foldkit.options import kinds
from foldkit.options.declaring import Kind, Options, declare
from foldkit.words import listing

if TYPE_CHECKING:
    from foldkit.draw.style import Style


def _built_in(prefix: str, usual: str) -> tuple[str, ...]:
    """Return the names of the built-in wordings or themes, with the usual one first."""
    others = [name for name in pattern_names(prefix) if name != usual]
    return (usual, *others)


LANGUAGES = _built_in("wording", "en")
THEMES = _built_in("theme", "default")


def _is_theme_name(name: str) -> bool:
    return name.replace("-", "").isalpha()


class LanguageOptions(Options):
    lang: str | None = declare(
        kinds.choice(LANGUAGES),
        "The language that readers see. Default: en.",
        manual="Messages, files and typed moves stay English.",
    )


class FontOptions(Options):
    font: str | None = declare(
        kinds.input_file(),
        "A font file (.ttf, .otf or .ttc) for titles, names and your other texts.",
        manual="You need none for other scripts or for emoji, which print as they are.",
    )


class _OwnStyleOptions(Options):
    wording: str | None = declare(
        kinds.input_file(),
        "A file with your own words or language. foldkit wording writes one to start from.",
    )
    theme: str | None = declare(
        kinds.input_file("NAME|FILE", is_built_in=_is_theme_name),
        f"The look: {listing([*THEMES, 'a file of your own'], 'or')}. foldkit theme writes one to start from.",
    )


class StyleOptions(LanguageOptions, _OwnStyleOptions, FontOptions):
    """The words and the look of whatever is made for readers: `lang`, `wording`, `theme` and `font`."""

    @cached_property
    def style(self) -> "Style":
        """The style itself. The wording and the theme are read when this is first used."""
        from foldkit.draw.style import Style

        return Style.of(self.lang, self.wording, self.theme, self.font)


def paper_option(papers: Collection[str]) -> str | None:
    """Declare `paper` with these sizes. A command that takes more sizes than `PaperOptions` has declares it again."""
    help = f"The size of the pages: {listing(papers, 'or')}. Default: letter where your region uses it, else a4."
    return declare(kinds.choice(papers), help)


class PaperOptions(Options):
    paper: str | None = paper_option(KIT_PAPERS)

    @property
    def paper_size(self) -> PaperSize:
        """The size that was asked for, or else the usual one in the locale's region."""
        return BOOK_PAPERS[self.paper or usual_paper()]


class LargePrintOptions(Options):
    large_print: bool = declare(kinds.flag(), "Set all text at 16 pt or more, with larger figures.")


class InkOptions(Options):
    ink: str = declare(
        kinds.choice(("colour", "black"), also=["color"]),
        "With black, every page has only black and true greys.",
        default="colour",
    )

    @property
    def is_black(self) -> bool:
        return self.ink == "black"


class LimitOptions(Options):
    limit: int = declare(
        Kind(lambda name, value: arguments.search_limit(value), "SHAPES", {"type": "integer", "minimum": 1}),
        "The most shapes that a search may hold in memory.",
        default=limits.SEARCH_SHAPES,
        manual="See [Speed](speed.md#large-sheets).",
    )


class SeedOptions(Options):
    seed: str | None = declare(
        kinds.seed(),
        "Any text. The same seed always gives the same draw. Without it, foldkit picks a seed and tells you.",
    )


class JsonOptions(Options):
    """Only commands have `--json`. In Python, the value that a function returns has `to_json()`."""

    json: bool = declare(
        kinds.flag(),
        "Print one JSON document.",
        manual="See [JSON output](formats.md#json-output).",
        in_python=False,
        in_edition=False,
    )


class WordsOptions(Options):
    words: bool = declare(
        kinds.flag(),
        "Print sentences in place of drawings, for screen readers.",
        in_python=False,
        in_edition=False,
    )


def output_option(what: str, default: str | None = None, command_default: str | None = None) -> str:
    """Declare `output`, whose flags are -o and --output. `what` is what the command writes, such as "PDF"."""
    help = f"Where to write the {what}." if command_default == "-" else f"Where to write the {what}, or - for stdout."
    return declare(kinds.output_file(), help, default=default, command_default=command_default)
