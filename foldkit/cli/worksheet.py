import click

from foldkit.cli import console, options
from foldkit.cli.output import check_pdf_output, place
from foldkit.library import books
from foldkit.render.papers import KIT_PAPERS
from foldkit.words import count


@click.command()
@click.argument("source", type=options.PATH)
@options.output("out/worksheet.pdf", "PDF")
@options.paper(KIT_PAPERS)
def worksheet(source: str, output: str, paper: str | None) -> None:
    """Print the puzzles in SOURCE as pages to solve with real paper.

    \b
    Examples:
      foldkit worksheet out/round.json
    """
    check_pdf_output(output, [source])
    console.note(f"Wrote {place(output)}: {count(books.worksheet(source, output, paper=paper), 'page')}.")
