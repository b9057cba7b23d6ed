"""Pages for a class, and their key."""

import math
from collections.abc import Iterator
from dataclasses import replace
from string import ascii_uppercase

from foldkit import arguments, limits
from foldkit.api.deal_options import Whole, load
from foldkit.api.printing import Printed, paper_named, plan_of, without_faults
from foldkit.draw.papers import KIT_PAPERS
from foldkit.draw.style import Style
from foldkit.editions.sources import Source, open_source, source_files, source_list
from foldkit.errors import ArgumentError, FoldkitError, option
from foldkit.files.reading import PathName
from foldkit.files.writing import check_output, write_file
from foldkit.publish.pages.style import Numbered, numbered
from foldkit.shape.geometry.mat import Shape
from foldkit.shape.sets.batch import Batch
from foldkit.shape.sets.puzzle import Claim
from foldkit.words import count

_TABLE_VERSIONS = 3  # enough for neighbouring tables to differ; each is another key to mark from
_AT_A_TABLE = 4
_MOST_ANSWERS = 10  # no answer page holds more puzzles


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
    """Write pages to solve with real paper, and a key, and return the number of pages."""
    from foldkit.publish.worksheet import Handout, WorksheetPlan

    house, output = Style.of(lang, wording, theme, font), arguments.path("output", output)
    copies, words = arguments.whole("copies", copies, high=limits.KIT_PAGES), house.wording
    if (tables := arguments.optional_whole("tables", tables)) and tables > copies:
        cause = f"{option('tables', tables)} is more tables than pupils."
        raise ArgumentError(f"{cause} Give their number as {option('copies')}.")
    shared = plan_of(house, paper_named(paper, KIT_PAPERS), title, per_page, answers, large_print, ink)
    plan, given = WorksheetPlan(**shared, copies=copies, tables=tables), source_list(source)
    check_output(output, [*source_files(given), *house.files])

    claims = open_source(given if len(given) != 1 else given[0])
    if len(claims) > limits.KIT_PAGES:
        raise FoldkitError(f"a worksheet holds at most {limits.KIT_PAGES:,} puzzles. Choose some with foldkit pick.")
    if plan.with_puzzles:
        answer_pages, mat_pages = (math.ceil(len(claims) / most) for most in (_MOST_ANSWERS, plan.per_page or 2))
        _check_pages(copies * answer_pages + (tables or copies) * mat_pages)
    house.check_words("worksheet", "shape")
    batch = without_faults(load(claims, limit=limit), house.fonts)
    title = plan.title or words.set_title(batch.title) or words.say("shape.game_title")
    plan = replace(plan, title=title, author=batch.author or "")
    most = min(tables, _TABLE_VERSIONS) if tables else copies
    twins = [list(dict.fromkeys([puzzle.outline, *batch.mat.twins(puzzle.outline)]))[:most] for puzzle in batch]
    versions, puzzles = max(map(len, twins)), numbered(batch, 1, words)
    handout = Handout(plan, ascii_uppercase[:versions] if versions > 1 else [""], puzzles)
    _check_pages(handout.count)
    write_file(output, plan.pdf(handout.pages(_turned(batch, puzzles, twins, limit))))

    contents, advice = [], []
    if plan.with_puzzles:
        own, mats, _ = map(len, handout.first)
        how_many = "1 copy" if copies == 1 else f"{copies:,} copies, in {count(versions, 'version')},"
        sheets = f"with sheets {handout.mats.sheet_side:g} mm wide"
        contents.append(f"{how_many} of {count(own if tables else own + mats, 'page')}, {sheets}")
        advice.append("Print single-sided, with every page at the same scale, or the sheets will not fit the mats.")
        if tables:
            contents.append(f"{count(tables, 'table')} with {count(mats, 'page')} of mats")
        elif copies >= 2 * _AT_A_TABLE:
            fewer = option("tables", math.ceil(copies / _AT_A_TABLE))
            advice.append(f"To save paper, {fewer} prints the mats once for each table of {_AT_A_TABLE}.")
    if plan.with_answers:
        contents.append(f"key from page {handout.before_key + 1}")
    return Printed.of(handout.count, plan.paper, contents, advice)


def _check_pages(pages: int) -> None:
    if pages > limits.KIT_PAGES:
        raise FoldkitError(
            f"that makes {pages:,} pages or more, and the most is {limits.KIT_PAGES:,}. Ask for fewer "
            f"{option('copies')}, share the mats with {option('tables')}, or choose some puzzles with foldkit pick."
        )


def _turned(batch: Batch, puzzles: list[Numbered], twins: list[list[Shape]], limit: Whole) -> Iterator[list[Numbered]]:
    """The versions after the first, from each puzzle's twins. A symmetric puzzle's come round sooner."""
    claims = [Claim(mat=batch.mat, outline=outline) for outlines in twins for outline in outlines[1:]]
    proved = {puzzle.outline: puzzle for puzzle in load(batch.holding(claims), limit=limit)} if claims else {}
    choices = [
        [puzzle, *(replace(proved[outline], name=puzzle.name, level=puzzle.level) for outline in outlines[1:])]
        for (_, puzzle), outlines in zip(puzzles, twins, strict=True)
    ]
    for version in range(1, max(map(len, twins))):
        yield [Numbered(number, each[version % len(each)]) for number, each in enumerate(choices, 1)]
