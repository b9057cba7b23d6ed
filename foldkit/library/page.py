"""The playable web page, and what it is stocked with."""

import datetime
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Unpack

from foldkit import arguments, limits
from foldkit.library.dealing import Deal, DealOptions, Whole, load, load_or_deal, refuse_beside_source
from foldkit.render.web import Menu, web_page
from foldkit.shape.search.solver import Solver
from foldkit.shape.sets.batch import Batch, levels_used
from foldkit.shape.sets.generator import stock
from foldkit.shape.sets.levels import GAME_TITLE, built_in
from foldkit.shape.sets.sources import Source
from foldkit.words import count

STOCK = 150  # puzzles for each level, on a page that deals its own rounds


@dataclass(frozen=True)
class Page:
    html: str = field(repr=False)
    puzzles: int
    seed: str | None  # only if the puzzles were freshly dealt


def page(
    sources: Sequence[Source] = (),
    *,
    title: str | None = None,
    daily: datetime.date | None = None,
    limit: Whole = limits.SEARCH_SHAPES,
    **deal_options: Unpack[DealOptions],
) -> Page:
    """One file that plays the sources, a chapter each. With none, it deals rounds of its own."""
    title = arguments.title("title", title)
    if sources:
        refuse_beside_source(**deal_options)
        menus = [Menu("play", load(source, limit=limit)) for source in sources]
    elif daily:
        menus = [Menu("play", load_or_deal(None, limit, **deal_options))]
    else:
        menus = stocked_menus(Deal.of(**deal_options), arguments.search_limit(limit))
    html = web_page(title or menus[0].batch.title or GAME_TITLE, menus)
    return Page(html, sum(len(menu.batch) for menu in menus), None if sources else menus[0].batch.seed)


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
