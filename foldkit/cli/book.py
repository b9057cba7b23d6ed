import click

import foldkit
from foldkit import limits
from foldkit.cli import console, options
from foldkit.cli.output import check_pdf_output, wrote_pdf
from foldkit.errors import FoldkitError
from foldkit.files.writing import write_file
from foldkit.render.papers import BOOK_PAPERS, choose_paper
from foldkit.shape.sets.levels import GAME_TITLE
from foldkit.words import clean_text


@click.command()
@click.argument("source", type=options.PATH)
@options.output("out/book.pdf", "PDF")
@click.option("--title", metavar="TEXT", help="The book's title. Default: the batch's, or the game's name.")
@options.paper(BOOK_PAPERS)
@click.option(
    "--per-page", type=click.IntRange(min=1), metavar="N", help="Puzzles a page. Default: 6; 4 on a5 and 6x9."
)
@click.option(
    "--answers",
    type=click.Choice(["back", "none", "only"], case_sensitive=False),
    default="back",
    help="Put the answers at the back (the default), leave them out, or print only them.",
)
@click.option(
    "--start-number", type=click.IntRange(0, 999_999), default=1, metavar="N", help="The first puzzle's number."
)
@options.font
@options.limit
def book(
    source: str,
    output: str,
    title: str | None,
    paper: str | None,
    per_page: int | None,
    answers: str,
    start_number: int,
    font: str | None,
    limit: int,
) -> None:
    """Print the puzzles in SOURCE, a batch file or a puzzle id, as a book with answers.

    \b
    Examples:
      foldkit book out/ramp.json --title "Fifteen Folds" --paper 6x9
      foldkit book out/ramp.json --answers only -o out/answers.pdf
    """
    from foldkit.render.book.assemble import make_book
    from foldkit.render.book.style import BookPlan

    check_pdf_output(output, [source, font])
    batch = foldkit.load(source, limit=limit)
    if len(batch.puzzles) > limits.BOOK_PUZZLES:
        raise FoldkitError(f"a book holds at most {limits.BOOK_PUZZLES:,} puzzles. Choose some with foldkit pick.")
    title = clean_text(title or "", "the title", limits.TITLE_LENGTH) or batch.title or GAME_TITLE
    size = choose_paper(paper, BOOK_PAPERS)
    plan = BookPlan(batch, size, title, per_page, answers != "only", answers != "none", start_number, font)
    made = make_book(plan)
    write_file(output, made.pdf)
    console.note(wrote_pdf(output, made.pages, size.name, chosen=paper is not None))
    for section, page in made.starts.items():
        console.note(f"  {section.lower()} from page {page}")
