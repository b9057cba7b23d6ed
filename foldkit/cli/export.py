import os
from typing import Any

import click

import foldkit
from foldkit import limits
from foldkit.cli import console, options
from foldkit.cli.dealing import deal_options
from foldkit.cli.output import place
from foldkit.files.writing import check_output, write_file
from foldkit.library.dealing import Deal, load_or_deal, refuse_beside_source
from foldkit.library.page import stocked_menus
from foldkit.progress import progress
from foldkit.render.svg import pictures
from foldkit.render.web import Menu, web_page
from foldkit.shape.sets.batch import Batch
from foldkit.shape.sets.levels import GAME_TITLE
from foldkit.words import clean_text, count, quoted


@click.command()
@click.argument("source", required=False, type=options.PATH)
@click.option(
    "--format",
    "kind",
    required=True,
    type=click.Choice(["svg", "html"], case_sensitive=False),
    help="A folder of pictures, or one playable page.",
)
@click.option("-o", "--output", required=True, type=options.PATH, help="The folder for svg; the file for html.")
@click.option("--steps", is_flag=True, help="With svg: a picture for each step of each solution too.")
@click.option("--title", metavar="TEXT", help="With html: the page's title. Default: the batch's, or the game's name.")
@deal_options
@options.limit
def export(
    source: str | None, kind: str, output: str, steps: bool, title: str | None, limit: int, **asked: Any
) -> None:
    """Write the puzzles in SOURCE as SVG pictures, or as a web page that plays them offline.

    With no SOURCE, the pictures are of a fresh round, and the page deals its own rounds at every level.

    \b
    Examples:
      foldkit export out/round.json --format svg --steps -o out/pictures
      foldkit export --format html -o out/play.html
    """
    if source is not None:
        refuse_beside_source(**asked)
    if steps and kind == "html":
        raise click.UsageError("--steps is for --format svg. The page shows solutions by itself.")
    if kind == "svg" and (title is not None or output == "-"):
        raise click.UsageError("Pictures take no --title, and -o must name their folder.")
    check_output(os.path.join(output, "picture.svg") if kind == "svg" else output, [source, asked["levels"]])
    batch = None if source is None else foldkit.load(source, limit=limit)
    if kind == "svg":
        _write_pictures(batch or load_or_deal(None, limit, **asked), output, steps, fresh=batch is None)
        return
    title = clean_text(title or "", "the title", limits.TITLE_LENGTH) or (batch and batch.title) or GAME_TITLE
    menus = [Menu("play", batch)] if batch else stocked_menus(Deal.of(**asked), limit)
    write_file(output, web_page(title, menus))
    puzzles = count(sum(len(menu.batch.puzzles) for menu in menus), "puzzle")
    console.note(f"Wrote a page with {puzzles} to {place(output)}{_origin(menus[0].batch, batch is None)}.")


def _origin(batch: Batch, fresh: bool) -> str:
    return f", from seed {quoted(batch.seed or '')}" if fresh else ""


def _write_pictures(batch: Batch, folder: str, steps: bool, fresh: bool) -> None:
    names = set()
    for done, puzzle in enumerate(batch.puzzles):
        progress("Drawing", done, len(batch.puzzles))
        for name, picture in pictures(batch.mat, puzzle, steps):
            write_file(os.path.join(folder, name), picture)
            names.add(name)
    console.note(f"Wrote {count(len(names), 'picture')} to {folder}{_origin(batch, fresh)}.")
