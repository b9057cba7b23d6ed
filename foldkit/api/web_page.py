"""The playable web page, and what it is stocked with. `export` has checked the arguments."""

import datetime
from dataclasses import replace
from typing import NamedTuple, Unpack

from foldkit import arguments
from foldkit.api.deal_options import Deal, DealOptions, Whole, load, load_or_deal
from foldkit.draw.style import Style
from foldkit.editions.sources import BUILT_IN_SETS, Source
from foldkit.shape.geometry.paper import Paper
from foldkit.shape.sets.batch import Batch, levels_used
from foldkit.shape.sets.generator import stock
from foldkit.shape.sets.levels import built_in
from foldkit.shape.sets.puzzle import Puzzle
from foldkit.text.wording import Wording
from foldkit.web import web_page
from foldkit.web.menus import Menu
from foldkit.words import count

STOCK = 150  # puzzles for each level, on a page that deals its own rounds
_LESSON_SHEET = Paper(sheet=4, mat=6)
_LESSONS = (["left d"], ["upper-right b2"], ["upper-left b4", "upper-right d2"])


class WebPage(NamedTuple):
    html: str
    puzzles: int
    seed: str | None  # only if the puzzles were freshly dealt


def page(
    sources: list[Source],
    *,
    title: str,
    daily: datetime.date | None,
    limit: Whole,
    house: Style,
    **asked: Unpack[DealOptions],
) -> WebPage:
    """One file that plays the sources, a chapter each, or with `daily` a puzzle a day from that date.

    With no source it deals rounds at the levels asked for, or else at all of them, and has the gallery too.
    """
    if sources or daily:
        batches = [load(source, limit=limit) for source in sources] or [load_or_deal(None, limit, **asked)]
        menus = _calendar(batches, title) if daily else _chapters(batches, title, house.wording)
    else:
        menus = _stocked(Deal.of(**asked), title, arguments.search_limit(limit), house.wording)
        batches = [menu.batch for menu in menus]
    titles = {batch.title for batch in batches}
    shared_title = titles.pop() if len(titles) == 1 else None
    html = web_page(title or shared_title or "", menus, _lessons(house.wording), daily, house.wording, house.theme)
    return WebPage(html, sum(map(len, batches)), None if sources else batches[0].seed)


def _chapters(batches: list[Batch], title: str, wording: Wording) -> list[Menu]:
    """Each batch keeps a title for the results that players save: a lone one takes the page's."""
    if len(batches) == 1:
        return [Menu("set", "", replace(batches[0], title=title or batches[0].title), range(1, len(batches[0]) + 1))]
    menus, first = [], 1
    for number, batch in enumerate(batches, 1):
        heading = wording.set_title(batch.title) or wording.say("web.chapter", number=number)
        titled = replace(batch, title=batch.title or title or None)
        menus.append(Menu("set", heading, titled, range(first, first + len(batch))))
        first += len(batch)
    return menus


def _calendar(batches: list[Batch], title: str) -> list[Menu]:
    """The days that can share a result are one set, however many batches they came in."""
    sets: dict[object, tuple[Batch, dict[int, Puzzle]]] = {}
    in_order = [(batch, puzzle) for batch in batches for puzzle in batch]
    for number, (batch, puzzle) in enumerate(in_order, 1):
        sets.setdefault((batch.mat, batch.levels), (batch, {}))[1][number] = puzzle
    return [
        Menu("set", "", replace(batch.holding(days.values()), title=title or batch.title), list(days))
        for batch, days in sets.values()
    ]


def _stocked(deal: Deal, title: str, limit: int, wording: Wording) -> list[Menu]:
    menus, gallery = [], []
    if not deal.level and not deal.folds:
        deal = replace(deal, level=[*built_in(), *(level.name for level in deal.levels)])
        gallery = _chapters([load(name) for name in BUILT_IN_SETS], title, wording)
    for part in deal.parts():
        puzzles = tuple(stock(deal.mat, part, STOCK, deal.seed, limit))
        batch = Batch(deal.mat, puzzles, levels_used(puzzles, deal.levels), deal.seed, title or None)
        usual_area = part.level.min_area if part.level else 0
        min_area = None if part.min_area == usual_area else part.min_area
        heading = wording.level(part.level_name) if part.level_name else wording.say("shape.folds", count=part.folds)
        name = part.level_name or count(part.folds, "fold")
        menus.append(Menu("level", heading, batch, level=name, deal=part.count, min_area=min_area))
    return menus + gallery


def _lessons(wording: Wording) -> Menu:
    batch = load([_LESSON_SHEET.fold(*folds) for folds in _LESSONS])
    named = (replace(puzzle, name=wording.say(f"web.lesson_{number}")) for number, puzzle in enumerate(batch, 1))
    return Menu("lessons", "", batch.holding(named))
