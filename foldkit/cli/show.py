from typing import Any

import click

import foldkit
from foldkit.cli import options
from foldkit.cli.dealing import outline_options
from foldkit.cli.output import refuse_pdf_on_screen, report_pages
from foldkit.draw.papers import KIT_PAPERS
from foldkit.terminal import console
from foldkit.text.puzzles import heading, outline_text
from foldkit.words import count


@click.command()
@outline_options
@options.words
@click.option("-o", "--output", type=options.PATH, metavar="FILE", help="Draw them many to a page, in this PDF.")
@options.paper(KIT_PAPERS)
@options.font
def show(words: bool, output: str | None, paper: str | None, font: str | None, **given: Any) -> None:
    """Draw the outlines in SOURCE, a batch file or a puzzle id.

    \b
    Examples:
      foldkit show out/round.json
      foldkit show --corners "c3 g3 g7"
      foldkit show gallery-6 -o out/sheet.pdf
    """
    if output is not None:
        if words:
            raise click.UsageError("--words is for the terminal. Leave out either it or --output.")
        refuse_pdf_on_screen(output)
        source = given["source"] if sum(map(bool, given.values())) == 1 else None  # so that it is not overwritten
        pages = foldkit.contact_sheet(source or foldkit.outlines(**given), output, paper=paper, font=font)
        report_pages(output, pages, chosen=paper is not None)
        return
    if paper or font:
        raise click.UsageError("--paper and --font are for a contact sheet. Leave them out, or add --output.")
    for number, claim in enumerate(foldkit.outlines(**given), 1):
        if number > 1:
            console.say()
        folds = None if claim.min_folds is None else count(claim.min_folds, "fold")
        console.say(heading(claim.mat, number, claim.outline, claim.name, claim.level, folds))
        console.say(outline_text(claim.mat, claim.outline, words, console.ink, console.width()))
