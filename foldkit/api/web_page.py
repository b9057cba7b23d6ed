"""The playable web page, and what it is stocked with. `export` has checked the arguments."""

import datetime
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from foldkit.api.load import load
from foldkit.draw.style import Style
from foldkit.options.puzzles import DealOptions
from foldkit.shape.geometry.paper import Paper
from foldkit.shape.sets.batch import Batch, levels_used
from foldkit.shape.sets.filters import Part
from foldkit.shape.sets.generator import stock
from foldkit.shape.sets.levels import built_in
from foldkit.shape.sets.puzzle import Puzzle
from foldkit.text.wording import Wording
from foldkit.web import web_page
from foldkit.web.menus import Menu
from foldkit.words import count

STOCK = 150  # A page that deals its own rounds has this many puzzles for each level.
_GALLERIES = ("gallery-4", "gallery-6")  # The larger galleries take seconds to prove, so they come only when named.
_LESSON_SHEET = Paper(sheet=4, mat=6)
_LESSON_FOLDS = (["left d"], ["upper-right b2"], ["upper-left b4", "upper-right d2"])


class WebPage(NamedTuple):
    """A finished page, how many puzzles it holds, and their seed if it dealt them itself."""

    html: str
    puzzles: int
    seed: str | None


def make_page(
    batches: Sequence[Batch],
    options: DealOptions,
    *,
    title: str,
    dates: Sequence[datetime.date] | None,
    limit: int,
    style: Style,
) -> WebPage:
    """Return a page that plays the batches as chapters, or with `dates` each puzzle on its own date.

    With no batch, the page deals rounds at the levels that the options ask for. If they ask for none, it has every
    level and two galleries.
    """
    wording = style.wording
    seed = None
    if dates:
        menus = _calendar_menus(batches, title)
    elif batches:
        menus = _chapter_menus(batches, title, wording)
    else:
        menus = _stocked_menus(options, title, limit, wording)
        batches = [menu.batch for menu in menus]
        seed = options.drawn_seed

    html = web_page(title or _shared_title(batches), menus, _lessons(wording), dates or (), wording, style.theme)
    puzzles = sum(len(batch) for batch in batches)
    return WebPage(html, puzzles, seed)


def _shared_title(batches: Sequence[Batch]) -> str:
    """Return the title that all the batches have, or else an empty one."""
    titles = {batch.title or "" for batch in batches}
    return titles.pop() if len(titles) == 1 else ""


def _chapter_menus(batches: Sequence[Batch], title: str, wording: Wording) -> list[Menu]:
    """Return a set for each batch, with the puzzles numbered through them all.

    A batch's title goes into the results that players save. A lone batch takes the page's title.
    """
    if len(batches) == 1:
        batch = batches[0]
        titled = replace(batch, title=title or batch.title)
        return [Menu("set", "", titled, range(1, len(batch) + 1))]

    menus = []
    first_number = 1
    for chapter, batch in enumerate(batches, 1):
        heading = wording.set_title(batch.title) or wording.say("web.chapter", number=chapter)
        titled = replace(batch, title=batch.title or title or None)
        numbers = range(first_number, first_number + len(batch))
        menus.append(Menu("set", heading, titled, numbers))
        first_number += len(batch)
    return menus


def _calendar_menus(batches: Sequence[Batch], title: str) -> list[Menu]:
    """Return a set for each group of days that one result file can hold: those with the same mat and levels."""
    first_batches: dict[object, Batch] = {}
    numbered_puzzles: dict[object, dict[int, Puzzle]] = {}
    number = 0
    for batch in batches:
        group = (batch.mat, batch.levels)
        for puzzle in batch:
            number += 1
            first_batches.setdefault(group, batch)
            numbered_puzzles.setdefault(group, {})[number] = puzzle

    menus = []
    for key, puzzles in numbered_puzzles.items():
        batch = first_batches[key].holding(puzzles.values())
        titled = replace(batch, title=title or batch.title)
        menus.append(Menu("set", "", titled, list(puzzles)))
    return menus


def _stocked_menus(options: DealOptions, title: str, limit: int, wording: Wording) -> list[Menu]:
    """Return a menu for each level that was asked for, or else for every level and for two galleries."""
    galleries = []
    if options.level or options.folds:
        parts = options.parts()
    else:
        parts = _every_level(options)
        galleries = _chapter_menus([load(name) for name in _GALLERIES], title, wording)
    levels = [_level_menu(part, options, title, limit, wording) for part in parts]
    return levels + galleries


def _every_level(options: DealOptions) -> list[Part]:
    """Return a part for each level, built in or the author's own."""
    names = [*built_in(), *(level.name for level in options.custom_levels)]
    every_level = DealOptions(level=names, count=options.count, min_area=options.min_area, levels=options.levels)
    return every_level.parts()


def _level_menu(part: Part, options: DealOptions, title: str, limit: int, wording: Wording) -> Menu:
    """Return a menu that deals rounds of one level, or of one number of folds, from a fresh stock."""
    mat = options.chosen_mat()
    seed = options.drawn_seed
    puzzles = tuple(stock(mat, part, STOCK, seed, limit))
    batch = Batch(mat, puzzles, levels_used(puzzles, options.custom_levels), seed, title or None)
    usual_area = part.level.min_area if part.level else 0
    min_area = None if part.min_area == usual_area else part.min_area
    if part.level_name:
        name = part.level_name
        heading = wording.level(name)
    else:
        name = count(part.folds, "fold")
        heading = wording.say("shape.folds", count=part.folds)
    return Menu("level", heading, batch, level=name, deal=part.count, min_area=min_area)


def _lessons(wording: Wording) -> Menu:
    """Return the three guided puzzles that a first visit offers."""
    batch = load([_LESSON_SHEET.fold(*folds) for folds in _LESSON_FOLDS])
    named = []
    for number, puzzle in enumerate(batch, 1):
        name = wording.say(f"web.lesson_{number}")
        named.append(replace(puzzle, name=name))
    return Menu("lessons", "", batch.holding(named))
