"""Puts the kit's pages in order, numbers them, and says where everything is."""

from collections.abc import Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from foldkit import limits
from foldkit.errors import FoldkitError
from foldkit.render.drawing import Group, Item
from foldkit.render.kit.cards import card_pages
from foldkit.render.kit.plan import KitPlan
from foldkit.render.kit.rules import rules_pages
from foldkit.render.kit.score_sheet import score_pages
from foldkit.render.kit.squares import square_page
from foldkit.render.kit.style import Style
from foldkit.render.pdf.fonts import Fonts
from foldkit.render.pdf.painter import Page, paint
from foldkit.reveal.deck import GAME_TITLE
from foldkit.reveal.rules import CARDS_A_GAME

_NAMES = {"rules": "Rules", "cards": "Cards", "squares": "Squares", "score": "Score sheet"}


class Kit(NamedTuple):
    pdf: bytes
    pages: int
    contents: list[str]  # a line for each run of pages


class _Sheet(NamedTuple):
    part: str
    label: str
    items: Sequence[Item]
    table: int = 0  # 0 when there is only one, and for the rules


def make_kit(plan: KitPlan) -> Kit:
    style = Style(plan, Fonts(plan.font))
    style.fonts.check(plan.title, "the title")
    one_table = _table_sheets(style)
    if len(one_table) * plan.tables > limits.KIT_PAGES:
        raise FoldkitError(f"that is over the limit of {limits.KIT_PAGES:,} pages. Use fewer cards or groups.")
    numbers = range(1, plan.tables + 1) if plan.tables > 1 else [0]
    tables = [sheet._replace(table=number) for number in numbers for sheet in one_table]
    rules: list[_Sheet] = []
    for _ in range(2 * ("rules" in plan.parts)):  # the checklist names pages, so the rules' own length comes first
        places = _page_ranges(rules + one_table) if plan.tables == 1 else {}
        rules = [
            _Sheet("rules", "Rules († marks foldkit’s own rulings)", items) for items in rules_pages(style, places)
        ]
    sheets = rules + tables
    pages = [_page(style, sheets, index) for index in range(len(sheets))]
    title = " · ".join(filter(None, (plan.title, f"{GAME_TITLE} party kit")))
    return Kit(paint(pages, plan.paper, style.fonts, title), len(pages), _contents(sheets))


def _table_sheets(style: Style) -> list[_Sheet]:
    plan, sheets = style.plan, []
    if "cards" in plan.parts:
        sheets += [_Sheet("cards", "Cards: cut along the borders", items) for items in card_pages(style)]
    if "squares" in plan.parts:
        plain = square_page(style, practice=False)
        labels = [f"Square for card {n + 1}" for n in range(CARDS_A_GAME)] + ["Spare square"] * plan.spare_squares
        sheets.append(_Sheet("squares", "Practice square", square_page(style, practice=True)))
        sheets += [_Sheet("squares", label, plain) for label in labels]
    if "score" in plan.parts:
        sheets += [_Sheet("score", "Score sheet", items) for items in score_pages(style)]
    return sheets


def _page(style: Style, sheets: Sequence[_Sheet], index: int) -> Page:
    sheet, before = sheets[index], sheets[index - 1] if index else None
    table = f"Table {sheet.table}" if sheet.table else ""
    new_table = before is None or before.table != sheet.table
    bookmarks = [(0, table)] * (new_table and bool(table))
    if before is None or new_table or before.part != sheet.part:
        bookmarks.append((int(bool(table)), _NAMES[sheet.part]))
    label = " · ".join(filter(None, (GAME_TITLE * (not style.plan.large_print), table, sheet.label)))
    return Page([Group(sheet.items, shared=bool(table)), *style.footer(label, index + 1, len(sheets))], bookmarks)


def _span(numbers: Sequence[int]) -> str:
    return f"page\xa0{numbers[0]}" if len(numbers) == 1 else f"pages\xa0{numbers[0]}-{numbers[-1]}"


def _page_ranges(sheets: Sequence[_Sheet], start: int = 1) -> Mapping[str, str]:
    runs = groupby(enumerate(sheets, start), key=lambda numbered: numbered[1].part)
    return {part: _span([number for number, _ in run]) for part, run in runs}


def _contents(sheets: Sequence[_Sheet]) -> list[str]:
    lines = []
    for table, run in groupby(enumerate(sheets, 1), key=lambda numbered: numbered[1].table):
        numbers, own = zip(*run, strict=True)
        places = [f"{_NAMES[part].lower()} on {span}" for part, span in _page_ranges(own, numbers[0]).items()]
        lines += [f"table {table}: {', '.join(places)}"] if table else places
    return [line.replace("\xa0", " ") for line in lines]
