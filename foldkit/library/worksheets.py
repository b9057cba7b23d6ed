"""Pages for a class, and their key."""

from foldkit import arguments, limits
from foldkit.draw.papers import KIT_PAPERS
from foldkit.files.reading import PathName
from foldkit.files.writing import check_output, write_file
from foldkit.library.books import ANSWERS, check_count, paper_named, source_list, warn_of_crowding
from foldkit.library.dealing import Whole, load
from foldkit.library.printing import Printed, Printer
from foldkit.publish.pages.plan import Numbered
from foldkit.shape.sets.batch import Batch
from foldkit.shape.sets.levels import GAME_TITLE
from foldkit.shape.sets.puzzle import Claim
from foldkit.shape.sets.sources import Source, open_source, source_files
from foldkit.words import count


def worksheet(
    source: Source,
    output: PathName = "out/worksheet.pdf",
    *,
    copies: Whole = 1,
    title: str | None = None,
    paper: str | None = None,
    per_page: Whole | None = None,
    answers: str = "back",
    large_print: bool = False,
    font: PathName | None = None,
    limit: Whole = limits.SEARCH_SHAPES,
) -> Printed:
    """Write pages to solve with real paper, and a key, and return the number of pages."""
    from foldkit.publish.worksheet.assemble import WorksheetPlan, make_worksheet

    copies, title = arguments.whole("copies", copies, high=limits.KIT_PAGES), arguments.title("title", title)
    size, per_page = paper_named(paper, KIT_PAPERS), arguments.optional_whole("per_page", per_page)
    answers, large_print = arguments.choice("answers", answers, ANSWERS), arguments.flag("large_print", large_print)
    output, font, given = arguments.path("output", output), arguments.optional_path("font", font), source_list(source)
    check_output(output, [*source_files(given), font])

    claims = open_source(given if len(given) != 1 else given[0])
    check_count(len(claims), "worksheet", limits.KIT_PAGES)
    printer = Printer(font)
    batch = printer.without_faults(load(claims, limit=limit))
    plan = WorksheetPlan(
        versions=_versions(batch, copies, limit),
        copies=copies,
        paper=size,
        title=title or batch.title or GAME_TITLE,
        author=batch.author or "",
        per_page=per_page,
        with_puzzles=answers != "only",
        with_answers=answers != "none",
        large_print=large_print,
    )
    made = make_worksheet(plan, printer.fonts)
    write_file(output, made.pdf)
    if made.crowded:
        warn_of_crowding(per_page)
    contents = []
    if plan.with_puzzles:
        how_many = "1 copy" if copies == 1 else f"{copies:,} copies, in {count(len(plan.versions), 'version')},"
        contents.append(f"{how_many} of {count(made.copy_pages, 'page')}, with sheets {made.sheet_side:g} mm wide")
    if plan.with_answers:
        contents.append(f"key from page {copies * made.copy_pages + 1}")
    scale = "Print single-sided, with every page at the same scale, or the sheets will not fit the mats."
    return Printed.of(made.pages, size, contents, [scale] if plan.with_puzzles else [])


def _versions(batch: Batch, copies: int, limit: Whole) -> list[list[Numbered]]:
    """The batch, then as many turned or mirrored ones as differ. A symmetric puzzle's twins come round sooner."""
    twins = [list(dict.fromkeys([puzzle.outline, *batch.mat.twins(puzzle.outline)]))[:copies] for puzzle in batch]
    claims = [
        Claim(mat=batch.mat, outline=outline, level=puzzle.level, name=puzzle.name)
        for puzzle, outlines in zip(batch, twins, strict=True)
        for outline in outlines[1:]
    ]
    proved = iter(load(batch.holding(claims), limit=limit) if claims else ())
    turned = [[puzzle, *(next(proved) for _ in outlines[1:])] for puzzle, outlines in zip(batch, twins, strict=True)]
    return [
        [Numbered(number, each[version % len(each)]) for number, each in enumerate(turned, 1)]
        for version in range(max(map(len, turned)))
    ]
