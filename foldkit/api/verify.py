"""`verify`: every claim in batches, decks and editions is proved, or listed as a failure."""

import os
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

import foldkit
from foldkit import arguments, limits
from foldkit.arguments import Whole
from foldkit.errors import FoldkitError
from foldkit.files.reading import PathName
from foldkit.files.writing import check_output, is_stdout, one_command, write_file
from foldkit.options.verify import VerifyOptions
from foldkit.verify.checker import Checker
from foldkit.verify.report import Report

if TYPE_CHECKING:
    from foldkit.editions.sources import Source
    from foldkit.reveal.deck import Card, Deck


@one_command()
def verify(
    *paths: "Source | Deck | Card",
    unique: bool = False,
    strict: bool = False,
    font: PathName | None = None,
    format: str | None = None,
    output: PathName | None = None,
    limit: Whole = limits.SEARCH_SHAPES,
) -> Report:
    """Prove every claim in these sources, decks and folders. Failures are listed in the report, and not raised.

    With `output`, the report is also written there in the chosen `format`.
    """
    options = VerifyOptions.of(locals())
    checker = Checker(options, check_edition=_check_edition)
    if options.output and not is_stdout(options.output):
        check_output(options.output, makes="report")
    for source in _one_by_one(paths):
        checker.check(source)
    report = checker.report
    if report.ok and not report.files:
        raise FoldkitError("there is no batch or deck here to verify. Name one, or a folder that has one.")
    if options.output:
        write_file(options.output, report.in_format(options.format or _format_for(options.output)))
    return report


def _format_for(output: str) -> str:
    """Return the form of report that a file's name promises."""
    _, suffix = os.path.splitext(output.lower())
    return {".json": "json", ".xml": "junit"}.get(suffix, "text")


def _check_edition(file: str) -> None:
    foldkit.build(file, check=True)


def _one_by_one(sources: Iterable[object]) -> Iterator[object]:
    """Yield each source in any lists of them. A batch or a deck is one source, though it can be iterated."""
    for source in sources:
        if arguments.is_several(source) and not isinstance(source, foldkit.Batch | foldkit.Deck):
            yield from _one_by_one(source)
        else:
            yield source
