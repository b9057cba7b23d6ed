"""Pages for a class, and their key."""

import math
from dataclasses import replace
from itertools import cycle
from string import ascii_uppercase

from foldkit import arguments, limits
from foldkit.draw.papers import KIT_PAPERS
from foldkit.errors import ArgumentError, FoldkitError, option
from foldkit.files.reading import PathName
from foldkit.files.writing import check_output, write_file
from foldkit.library.books import ANSWERS, INKS, check_count, paper_named, source_list
from foldkit.library.dealing import Whole, load
from foldkit.library.house import House
from foldkit.library.printing import Printed, Printer
from foldkit.publish.pages.plan import Numbered
from foldkit.shape.sets.batch import Batch
from foldkit.shape.sets.puzzle import Claim
from foldkit.shape.sets.sources import Source, open_source, source_files
from foldkit.text.wording import ENGLISH, Wording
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
    from foldkit.draw.pdf import paint
    from foldkit.publish.worksheet.assemble import Handout, WorksheetPlan

    copies, title = arguments.whole("copies", copies, high=limits.KIT_PAGES), arguments.title("title", title)
    tables, ink = arguments.optional_whole("tables", tables), arguments.choice("ink", ink, INKS)
    if tables and tables > copies:
        raise ArgumentError(
            f"{option('tables', tables)} is more tables than pupils. Give their number as {option('copies')}."
        )
    size, per_page = paper_named(paper, KIT_PAPERS), arguments.optional_whole("per_page", per_page)
    answers, large_print = arguments.choice("answers", answers, ANSWERS), arguments.flag("large_print", large_print)
    output, given, house = arguments.path("output", output), source_list(source), House.of(lang, wording, theme, font)
    check_output(output, [*source_files(given), *house.files])

    claims, words = open_source(given if len(given) != 1 else given[0]), house.wording
    check_count(len(claims), "worksheet", limits.KIT_PAGES)
    if answers != "only":
        answer_pages, mat_pages = (math.ceil(len(claims) / most) for most in (_MOST_ANSWERS, per_page or 2))
        _check_pages(copies * answer_pages + (tables or copies) * mat_pages)
    house.check_words("worksheet", "shape")
    batch = Printer(house.font, house.theme.typeface).without_faults(load(claims, limit=limit))
    plan = WorksheetPlan(
        copies=copies,
        tables=tables,
        paper=size,
        title=title or words.set_title(batch.title) or words.say("shape.game_title"),
        author=batch.author or "",
        per_page=per_page,
        with_puzzles=answers != "only",
        with_answers=answers != "none",
        large_print=large_print,
    )
    versions = _versions(batch, min(tables, _TABLE_VERSIONS) if tables else copies, words, limit)
    handout = Handout(plan, versions, house.fonts, words, house.theme)
    _check_pages(pages := handout.count)
    pdf = paint(
        handout.pages(),
        size,
        house.fonts,
        plan.title,
        words.language or ENGLISH,
        author=plan.author,
        colours="grey" if ink == "black" else "rgb",
        theme=house.theme,
    )
    write_file(output, pdf)

    contents, advice = [], []
    if plan.with_puzzles:
        own, mats = map(len, next(iter(handout.versions.values())))
        how_many = "1 copy" if copies == 1 else f"{copies:,} copies, in {count(len(versions), 'version')},"
        sheets = f"with sheets {handout.mats.sheet_side:g} mm wide"
        contents.append(f"{how_many} of {count(own if tables else own + mats, 'page')}, {sheets}")
        advice.append("Print single-sided, with every page at the same scale, or the sheets will not fit the mats.")
        if tables:
            contents.append(f"{count(tables, 'table')} with {count(mats, 'page')} of mats")
        elif copies >= 2 * _AT_A_TABLE:
            shared = option("tables", math.ceil(copies / _AT_A_TABLE))
            advice.append(f"To save paper, {shared} prints the mats once for each table of {_AT_A_TABLE}.")
    if plan.with_answers:
        contents.append(f"key from page {pages - len(handout.key) + 1}")
    return Printed.of(pages, size, contents, advice)


def _check_pages(pages: int) -> None:
    if pages > limits.KIT_PAGES:
        raise FoldkitError(
            f"that makes {pages:,} pages or more, and the most is {limits.KIT_PAGES:,}. Ask for fewer "
            f"{option('copies')}, share the mats with {option('tables')}, or choose some puzzles with foldkit pick."
        )


def _versions(batch: Batch, most: int, wording: Wording, limit: Whole) -> dict[str, list[Numbered]]:
    """The batch, then as many turned or mirrored ones as differ. A symmetric puzzle's twins come round sooner."""
    twins = [list(dict.fromkeys([puzzle.outline, *batch.mat.twins(puzzle.outline)]))[:most] for puzzle in batch]
    claims = [Claim(mat=batch.mat, outline=outline) for outlines in twins for outline in outlines[1:]]
    proved = {puzzle.outline: puzzle for puzzle in load(batch.holding(claims), limit=limit)} if claims else {}
    number = max(map(len, twins))
    versions: dict[str, list[Numbered]] = {letter: [] for letter in (ascii_uppercase[:number] if number > 1 else [""])}
    for place, (puzzle, outlines) in enumerate(zip(batch, twins, strict=True), 1):
        name, level = wording.puzzle_name(puzzle), puzzle.level and wording.level(puzzle.level)
        turned = cycle([puzzle, *(proved[outline] for outline in outlines[1:])])
        for version in versions.values():
            version.append(Numbered(place, replace(next(turned), name=name, level=level)))
    return versions
