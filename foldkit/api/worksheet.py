"""`worksheet` writes pages for a class, and their key."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from string import ascii_uppercase
from typing import TYPE_CHECKING

from foldkit import limits
from foldkit.api.load import load
from foldkit.api.printable_texts import refuse_unusable_texts
from foldkit.api.printing import Printed
from foldkit.arguments import Whole
from foldkit.editions.sources import Source, open_source, source_list
from foldkit.errors import FoldkitError, option
from foldkit.files.reading import PathName
from foldkit.files.writing import check_output, one_command, write_file
from foldkit.options.worksheet import WorksheetOptions
from foldkit.publish.pages.style import Numbered, numbered
from foldkit.publish.worksheet.plan import WorksheetPlan
from foldkit.shape.geometry.mat import Shape
from foldkit.shape.sets.batch import Batch
from foldkit.shape.sets.puzzle import Claim, Puzzle
from foldkit.words import count

if TYPE_CHECKING:
    from foldkit.publish.worksheet.assemble import Worksheet

_TABLE_VERSIONS = 3  # These are enough for neighbouring tables to differ, and each is another key to mark from.
_PUPILS_AT_A_TABLE = 4
_MOST_ANSWERS_ON_A_PAGE = 10


@one_command()
def worksheet(
    source: Source,
    output: PathName = "out/worksheet.pdf",
    *,
    copies: Whole = 1,
    tables: Whole | None = None,
    title: str | None = None,
    paper: str | None = None,
    per_page: Whole | None = None,
    answers: str = "back",
    large_print: bool = False,
    ink: str = "colour",
    lang: str | None = None,
    wording: PathName | None = None,
    theme: PathName | None = None,
    font: PathName | None = None,
    limit: Whole = limits.SEARCH_SHAPES,
) -> Printed:
    """Write pages to solve with real paper, and a key, and say what was printed."""
    options = WorksheetOptions.of(locals())
    from foldkit.publish.worksheet.assemble import Worksheet

    check_output(options.output, makes="pdf")
    given = source_list(source)
    claims = open_source(given[0] if len(given) == 1 else given)
    _refuse_too_many_puzzles(len(claims), options)
    refuse_unusable_texts(claims, with_author=True)
    batch = load(claims, limit=options.limit)

    plan = plan_worksheet(batch, options)
    most_versions = min(plan.tables, _TABLE_VERSIONS) if plan.tables else plan.copies
    twins = [_twins(puzzle)[:most_versions] for puzzle in batch]
    versions = max(len(outlines) for outlines in twins)
    letters = ascii_uppercase[:versions] if versions > 1 else [""]
    puzzles = numbered(batch, 1, plan.wording)
    laid_out = Worksheet(plan, letters, puzzles)
    _refuse_too_many_pages(laid_out.page_count)

    later_versions = _later_versions(batch, puzzles, twins, options.limit)
    write_file(options.output, plan.pdf(laid_out.pages(later_versions)))
    return Printed.of(laid_out.page_count, plan.paper, _list_parts(laid_out), _advice(plan))


def plan_worksheet(batch: Batch, options: WorksheetOptions) -> WorksheetPlan:
    """Decide what the worksheet holds, and refuse any text that cannot be printed. Nothing is drawn."""
    options.style.check_words("worksheet", "shape")
    wording = options.style.wording
    plan = WorksheetPlan(
        **options.plan_fields(),
        title=options.title or wording.set_title(batch.title) or wording.say("shape.game_title"),
        author=batch.author or "",
        copies=options.copies,
        tables=options.tables,
    )
    plan.check_texts(numbered(batch, 1, wording))
    return plan


def _refuse_too_many_puzzles(puzzles: int, options: WorksheetOptions) -> None:
    """Refuse, before any puzzle is proved, a worksheet that is sure to be too long."""
    if puzzles > limits.KIT_PAGES:
        raise FoldkitError(f"a worksheet holds at most {limits.KIT_PAGES:,} puzzles. Choose some with foldkit pick.")
    if options.answers == "only":
        return
    answer_pages = math.ceil(puzzles / _MOST_ANSWERS_ON_A_PAGE)
    mat_pages = math.ceil(puzzles / (options.per_page or 2))
    sets_of_mats = options.tables or options.copies
    _refuse_too_many_pages(options.copies * answer_pages + sets_of_mats * mat_pages)


def _refuse_too_many_pages(pages: int) -> None:
    if pages > limits.KIT_PAGES:
        raise FoldkitError(
            f"that makes {pages:,} pages or more, and the most is {limits.KIT_PAGES:,}. Ask for fewer "
            f"{option('copies')}, share the mats with {option('tables')}, or choose some puzzles with foldkit pick.",
            option="copies",
        )


def _twins(puzzle: Puzzle) -> list[Shape]:
    """Return a puzzle's outline, and then each different outline that turning or mirroring it gives."""
    return list(dict.fromkeys([puzzle.outline, *puzzle.mat.twins(puzzle.outline)]))


def _later_versions(
    batch: Batch, puzzles: Sequence[Numbered], twins: Sequence[list[Shape]], limit: int
) -> Iterator[list[Numbered]]:
    """Yield the puzzles of each version after the first. A symmetric puzzle has few twins, which come round again."""
    claims = []
    for outlines in twins:
        claims += [Claim(mat=batch.mat, outline=outline) for outline in outlines[1:]]
    if not claims:
        return
    proved = {puzzle.outline: puzzle for puzzle in load(batch.holding(claims), limit=limit)}

    forms: dict[int, list[Puzzle]] = {}  # each puzzle and its twins, by its number
    for (number, puzzle), outlines in zip(puzzles, twins, strict=True):
        forms[number] = [puzzle]
        for outline in outlines[1:]:
            forms[number].append(replace(proved[outline], name=puzzle.name, level=puzzle.level))

    versions = max(len(outlines) for outlines in twins)
    for version in range(1, versions):
        yield [Numbered(number, choices[version % len(choices)]) for number, choices in forms.items()]


def _list_parts(laid_out: "Worksheet") -> list[str]:
    """Say what the pages are, in a line for each part."""
    plan = laid_out.plan
    lines = []
    if plan.with_puzzles:
        mat_pages = len(laid_out.first.mats)
        own_pages = len(laid_out.first.answers)
        if not plan.tables:
            own_pages += mat_pages
        copies = "1 copy"
        if plan.copies > 1:
            copies = f"{plan.copies:,} copies, in {count(len(laid_out.letters), 'version')},"
        lines.append(f"{copies} of {count(own_pages, 'page')}, with sheets {laid_out.mat_pages.sheet_side:g} mm wide")
        if plan.tables:
            lines.append(f"{count(plan.tables, 'table')} with {count(mat_pages, 'page')} of mats")
    if plan.with_answers:
        lines.append(f"key from page {laid_out.pages_before_key + 1}")
    return lines


def _advice(plan: WorksheetPlan) -> list[str]:
    if not plan.with_puzzles:
        return []
    advice = ["Print single-sided, with every page at the same scale, or the sheets will not fit the mats."]
    if not plan.tables and plan.copies >= 2 * _PUPILS_AT_A_TABLE:
        sharing = option("tables", math.ceil(plan.copies / _PUPILS_AT_A_TABLE))
        advice.append(f"To save paper, {sharing} prints the mats once for each table of {_PUPILS_AT_A_TABLE}.")
    return advice
