"""Fold the Shape in print: a book, and a worksheet."""

from foldkit import arguments, limits
from foldkit.errors import FoldkitError
from foldkit.files.reading import PathName
from foldkit.files.writing import check_output, write_file
from foldkit.library.dealing import Whole, load
from foldkit.render.papers import BOOK_PAPERS, choose_paper
from foldkit.shape.sets.levels import GAME_TITLE
from foldkit.shape.sets.sources import Source, source_files

ANSWERS = ("back", "none", "only")


def book(
    sources: Source,
    output: PathName = "out/book.pdf",
    *,
    title: str | None = None,
    paper: str | None = None,
    per_page: Whole | None = None,
    answers: str = "back",
    start_number: Whole = 1,
    font: PathName | None = None,
    limit: Whole = limits.SEARCH_SHAPES,
) -> int:
    """Write a puzzle book, and return its number of pages."""
    from foldkit.render.book.assemble import make_book
    from foldkit.render.book.style import BookPlan

    answers, font = arguments.choice("answers", answers, ANSWERS), arguments.optional_path("font", font)
    check_output(arguments.path("output", output), [*source_files([sources]), font])
    batch = load(sources, limit=limit)
    if len(batch) > limits.BOOK_PUZZLES:
        raise FoldkitError(f"a book holds at most {limits.BOOK_PUZZLES:,} puzzles. Choose some with foldkit pick.")
    plan = BookPlan(
        batch,
        choose_paper(paper, BOOK_PAPERS),
        title=arguments.title("title", title) or batch.title or GAME_TITLE,
        per_page=arguments.optional_whole("per_page", per_page),
        puzzles=answers != "only",
        answers=answers != "none",
        start_number=arguments.whole("start_number", start_number, 0, 999_999),
        font=font,
    )
    made = make_book(plan)
    write_file(output, made.pdf)
    return made.pages


def worksheet(source: Source, output: PathName = "out/worksheet.pdf", *, paper: str | None = None) -> int:
    """Write the rules, a sheet to cut out and the puzzles, and return the number of pages."""
    return book(source, output, paper=paper, per_page=2)
