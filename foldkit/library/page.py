"""The playable web page, and what it is stocked with. `export` has checked the arguments."""

import datetime
from dataclasses import replace
from typing import NamedTuple, Unpack

from foldkit import arguments
from foldkit.library.dealing import Deal, DealOptions, Whole, load, load_or_deal
from foldkit.shape.geometry.paper import Paper
from foldkit.shape.sets.batch import Batch, levels_used
from foldkit.shape.sets.generator import stock
from foldkit.shape.sets.levels import GAME_TITLE, built_in
from foldkit.shape.sets.sources import BUILT_IN_SETS, Source
from foldkit.web import web_page
from foldkit.web.menus import Menu
from foldkit.words import count

STOCK = 150  # puzzles for each level, on a page that deals its own rounds
_LESSON_SHEET = Paper(sheet=4, mat=6)
_LESSONS = (  # the name, the folds and the advice
    ("Half", ["left d"], "Drag the left edge over to the right edge, so that the paper fills the dashed outline."),
    ("Sail", ["upper-right b2"], "Corners fold too. Drag this one all the way to the opposite corner."),
    (
        "House",
        ["upper-left b4", "upper-right d2"],
        "This takes two folds, one for each slope of the roof. You can also set the crease with the buttons below.",
    ),
)


class WebPage(NamedTuple):
    html: str
    puzzles: int
    seed: str | None  # only if the puzzles were freshly dealt


def page(
    sources: list[Source], *, title: str, daily: datetime.date | None, limit: Whole, **asked: Unpack[DealOptions]
) -> WebPage:
    """One file that plays the sources, a chapter each, or with `daily` a puzzle a day from that date.

    With no source it deals rounds at the levels asked for, or else at all of them, and has the gallery too.
    """
    if sources:
        menus = _chapters([load(source, limit=limit) for source in sources], title)
    elif daily:
        menus = _chapters([load_or_deal(None, limit, **asked)], title)
    else:
        menus = _stocked(Deal.of(**asked), title, arguments.search_limit(limit))
    titles = {menu.batch.title for menu in menus}
    shared_title = titles.pop() if len(titles) == 1 else None
    html = web_page(title or shared_title or GAME_TITLE, menus, _lessons(), daily)
    return WebPage(html, sum(len(menu.batch) for menu in menus), None if sources else menus[0].batch.seed)


def _chapters(batches: list[Batch], title: str) -> list[Menu]:
    """Each batch keeps a title for the results that players save: a lone one takes the page's."""
    if len(batches) == 1:
        return [Menu("set", "", replace(batches[0], title=title or batches[0].title))]
    return [
        Menu("set", batch.title or f"Chapter {number}", replace(batch, title=batch.title or title or None))
        for number, batch in enumerate(batches, 1)
    ]


def _stocked(deal: Deal, title: str, limit: int) -> list[Menu]:
    menus, gallery = [], []
    if not deal.level and not deal.folds:
        deal = replace(deal, level=[*built_in(), *(level.name for level in deal.levels)])
        gallery = _chapters([load(name) for name in BUILT_IN_SETS], title)
    for part in deal.parts():
        puzzles = tuple(stock(deal.mat, part, STOCK, deal.seed, limit))
        batch = Batch(deal.mat, puzzles, levels_used(puzzles, deal.levels), deal.seed, title or None)
        usual_area = part.level.min_area if part.level else 0
        min_area = None if part.min_area == usual_area else part.min_area
        menus.append(Menu("level", part.level_name or count(part.folds, "fold"), batch, part.count, min_area))
    return menus + gallery


def _lessons() -> Menu:
    batch = load([_LESSON_SHEET.fold(*folds) for _, folds, _ in _LESSONS])
    lessons = zip(batch, _LESSONS, strict=True)
    puzzles = [replace(puzzle, name=name, note=advice) for puzzle, (name, _, advice) in lessons]
    return Menu("lessons", "", batch.holding(puzzles))
