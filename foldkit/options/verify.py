"""The options of `verify`."""

from foldkit.options import kinds
from foldkit.options.declaring import declare
from foldkit.options.shared import JsonOptions, LimitOptions

FORMATS = ("text", "json", "github", "junit")


class VerifyOptions(LimitOptions, JsonOptions):
    unique: bool = declare(
        kinds.flag(),
        "Also fail a puzzle or a card that repeats another in any of the files, even turned or mirrored.",
    )
    strict: bool = declare(
        kinds.flag(),
        "Also fail unknown keys, and files in a folder that are not foldkit's.",
        manual="See [CI](ci.md#what-strict-adds).",
    )
    format: str | None = declare(
        kinds.choice(FORMATS),
        "The form of the report: text (the default), json, github to annotate a pull request, or junit for XML.",
        manual="See [CI](ci.md#reports).",
    )
    output: str | None = declare(
        kinds.output_file(),
        "Save the report in this file, and print it as text too.",
        manual="With no `--format`, a name that ends in `.json` gets JSON, and one in `.xml` gets JUnit's XML.",
    )
    font: str | None = declare(kinds.input_file(), "The font file that you print with, to check your text against.")
