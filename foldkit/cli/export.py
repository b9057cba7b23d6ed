import os
from typing import Any

import click

from foldkit import limits
from foldkit.cli import console, options
from foldkit.cli.dealing import Deal, chosen_mat, deal_options
from foldkit.files.writing import check_output, write_file
from foldkit.render.svg import pictures
from foldkit.render.web import Menu, web_page
from foldkit.seeds import fresh_seed
from foldkit.shape.sets.batch import Batch, levels_used
from foldkit.shape.sets.generator import plan, stock
from foldkit.shape.sets.levels import GAME_TITLE, built_in, load_levels
from foldkit.shape.sets.sources import open_proved
from foldkit.words import clean_text, count, quoted

STOCK = 150  # puzzles for each level, on a page that deals its own rounds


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
    deal = Deal(**asked)
    if source is not None:
        deal.refuse_beside_source()
    if steps and kind == "html":
        raise click.UsageError("--steps is for --format svg. The page shows solutions by itself.")
    if kind == "svg" and (title is not None or output == "-"):
        raise click.UsageError("Pictures take no --title, and -o must name their folder.")
    check_output(os.path.join(output, "picture.svg") if kind == "svg" else output, [source, deal.levels])
    batch = None if source is None else open_proved(source, limit, console.progress)
    if kind == "svg":
        _write_pictures(batch or deal.batch(limit), output, steps, fresh=batch is None)
        return
    title = clean_text(title or "", "the title", limits.TITLE_LENGTH) or (batch and batch.title) or GAME_TITLE
    menus = [Menu("play", batch)] if batch else _stocked_menus(deal, limit)
    options.deliver(output, web_page(title, menus))
    puzzles = count(sum(len(menu.batch.puzzles) for menu in menus), "puzzle")
    console.note(f"Wrote a page with {puzzles} to {options.place(output)}{_origin(menus[0].batch, batch is None)}.")


def _origin(batch: Batch, fresh: bool) -> str:
    return f", from seed {quoted(batch.seed or '')}" if fresh else ""


def _write_pictures(batch: Batch, folder: str, steps: bool, fresh: bool) -> None:
    names = set()
    for done, puzzle in enumerate(batch.puzzles):
        console.progress("Drawing", done, len(batch.puzzles))
        for name, picture in pictures(batch.mat, puzzle, steps):
            write_file(os.path.join(folder, name), picture)
            names.add(name)
    console.note(f"Wrote {count(len(names), 'picture')} to {folder}{_origin(batch, fresh)}.")


def _stocked_menus(deal: Deal, limit: int) -> list[Menu]:
    """A menu for each level that was asked for, or else for all of them."""
    custom = load_levels(deal.levels) if deal.levels else ()
    names = deal.level or (() if deal.folds else (*built_in(), *(level.name for level in custom)))
    mat, seed = chosen_mat(deal.sheet, deal.mat), fresh_seed() if deal.seed is None else deal.seed
    menus = []
    for part in plan(names, deal.folds, deal.count, deal.min_area, custom):
        puzzles = tuple(stock(mat, part, STOCK, seed, limit, console.progress))
        batch = Batch(mat, puzzles, levels_used(puzzles, custom), seed)
        menus.append(Menu(part.level_name or count(part.folds, "fold"), batch, part.count))
    return menus
