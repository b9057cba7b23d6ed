"""The playable web page."""

from dataclasses import replace

from foldkit.library.dealing import Deal
from foldkit.render.web import Menu
from foldkit.shape.search.solver import Solver
from foldkit.shape.sets.batch import Batch, levels_used
from foldkit.shape.sets.generator import stock
from foldkit.shape.sets.levels import built_in
from foldkit.words import count

STOCK = 150  # puzzles for each level, on a page that deals its own rounds


def stocked_menus(deal: Deal, limit: int) -> list[Menu]:
    """A menu for each level that was asked for, or else for all of them."""
    if not deal.level and not deal.folds:
        deal = replace(deal, level=[*built_in(), *(level.name for level in deal.levels)])
    menus, solver = [], Solver(limit)
    for part in deal.parts():
        puzzles = tuple(stock(deal.mat, part, STOCK, deal.seed, solver))
        batch = Batch(deal.mat, puzzles, levels_used(puzzles, deal.levels), deal.seed)
        menus.append(Menu(part.level_name or count(part.folds, "fold"), batch, part.count))
    return menus
