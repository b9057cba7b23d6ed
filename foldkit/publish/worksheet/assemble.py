"""Puts a worksheet's pages in order: each copy's rules, sheets and puzzles, and then the key."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from string import ascii_uppercase
from typing import NamedTuple

from foldkit import limits
from foldkit.draw.drawing import ACCENT, GREY, Group, Item, Pen, line
from foldkit.draw.fonts import Fonts
from foldkit.draw.papers import DEAD_BAND
from foldkit.draw.pdf import Page, paint
from foldkit.errors import FoldkitError, option
from foldkit.progress import progress
from foldkit.publish.pages.figures import notation_pictures, sheet_row, sheets_across
from foldkit.publish.pages.flow import Flow, Leaf
from foldkit.publish.pages.headlines import headline
from foldkit.publish.pages.layout import Block, stack
from foldkit.publish.pages.plan import Numbered, Plan
from foldkit.publish.pages.puzzles import PuzzleGrid, check_texts
from foldkit.publish.pages.style import HEAVY_RULE, WRITING, Style, zoom
from foldkit.publish.worksheet.key import add_key

_MARGIN = 15  # mm at the sides
_LEAST_CELL = 11  # mm; smaller squares are hard to fold
_KEY = "Key"
_RULES = (
    ("Cut out", "a sheet. Lay it on a puzzle’s mat, inside the dashed line."),
    (
        "Fold",
        "along its lines until it covers the shaded outline exactly, in as few folds as the puzzle says. Fold all "
        "the layers together. Do not slide or turn the sheet, and keep it on the mat.",
    ),
    ("Write down", "each fold: the side that moves, then its line, or a crossing on its diagonal."),
)


@dataclass(frozen=True, kw_only=True)
class WorksheetPlan(Plan):
    versions: Sequence[Sequence[Numbered]]  # the same puzzles, turned or mirrored
    copies: int


class Worksheet(NamedTuple):
    pdf: bytes
    pages: int
    copy_pages: int  # in each copy
    sheet_side: float  # mm
    crowded: bool  # the puzzles have no lines to write on


def make_worksheet(plan: WorksheetPlan, fonts: Fonts) -> Worksheet:
    layout = _Handout(plan, fonts)
    copies = {letter: layout.copy(letter) for letter in layout.versions} if plan.with_puzzles else {}
    copy_pages = max(map(len, copies.values()), default=0)
    key = layout.key() if plan.with_answers else []
    total = plan.copies * copy_pages + len(key)
    if total > limits.KIT_PAGES:
        raise FoldkitError(
            f"that makes {total:,} pages, and the most is {limits.KIT_PAGES:,}. "
            f"Ask for fewer {option('copies')}, or choose some puzzles with foldkit pick."
        )

    def pages() -> Iterator[Page]:
        letters = list(copies)
        drawn = {letter: layout.draw(leaves, letter) for letter, leaves in copies.items()}
        for index in range(plan.copies if copies else 0):
            progress("Drawing copies", index, plan.copies)
            letter = letters[index % len(letters)]
            name = f"Copy {index + 1}, version {letter}" if letter else f"Copy {index + 1}"
            for number, items in enumerate(drawn[letter]):
                yield Page([Group(items, shared=plan.copies > len(letters))], [] if number else [(0, name)])
        for number, items in enumerate(layout.draw(key, None)):
            yield Page(items, [] if number else [(0, _KEY)])

    pdf = paint(pages(), plan.paper, fonts, plan.title, author=plan.author)
    grid = layout.grid
    return Worksheet(pdf, total, copy_pages, grid.mat.sheet * grid.fit.cell, plan.with_puzzles and not grid.with_lines)


class _Handout:
    def __init__(self, plan: WorksheetPlan, fonts: Fonts) -> None:
        paper, puzzles = plan.paper, plan.versions[0]
        check_texts(plan, puzzles, fonts)
        self.plan, self.left = plan, _MARGIN * zoom(paper)
        self.top = DEAD_BAND + (12 if plan.large_print else 10 * zoom(paper))
        self.style = Style(paper, fonts, plan.large_print, paper.width - 2 * self.left, paper.bottom - self.top)
        self.grid = PuzzleGrid(self.style, puzzles, plan.per_page, _LEAST_CELL * puzzles[0].puzzle.mat.size, ids=False)
        letters = ascii_uppercase if len(plan.versions) > 1 else [""]
        self.versions = dict(zip(letters, plan.versions, strict=False))

    def copy(self, letter: str) -> list[Leaf]:
        style, grid, puzzles = self.style, self.grid, self.versions[letter]
        flow = Flow(style.height)
        flow.turn("Rules")
        flow.add(self._title(), 1.5 * style.gap)
        for number, (lead, text) in enumerate(_RULES, 1):
            flow.add(style.body.step(number, text, style.width, lead), style.gap / 2)
        flow.used += style.gap
        for row in notation_pictures(style, grid.mat):
            flow.add(row, 2 * style.gap)
        self._add_sheets(flow, len(puzzles))
        for start in range(0, len(puzzles), grid.per_page):
            flow.turn("Puzzles")
            flow.later(style.height, partial(grid.page, puzzles[start : start + grid.per_page]))
        return flow.leaves

    def _title(self) -> Block:
        style, plan = self.style, self.plan
        large = replace(style.display(2.4), face="own-bold")
        blocks = [headline(large, plan.title, "the title", style.width, 0.12 * style.height, style.floor)]
        if plan.author:
            blocks.append(replace(style.note, face="own", colour=GREY).paragraph(f"by {plan.author}", style.width))
        return stack([stack(blocks), style.rule(HEAVY_RULE)], style.gap)

    def _add_sheets(self, flow: Flow, puzzles: int) -> None:
        """One for each puzzle at least, and as many spares as the page has room for."""
        style, squares, cell = self.style, self.grid.mat.sheet, self.grid.fit.cell
        across = sheets_across(style, squares * cell)
        row, gap = sheet_row(style, squares, cell)
        words = f"Sheets to cut out. Printed at 100%, each is {squares * cell:g} mm wide."
        label = replace(style.note, colour=GREY).paragraph(words, style.width)
        flow.together(style.rule(Pen(GREY, 0.3, dash=(2, 1.5))), label, row, gap=style.gap)
        flow.used += gap - style.gap
        rows = 1
        while rows < math.ceil(puzzles / across) or row.height <= flow.room:
            flow.add(row, gap)
            rows += 1

    def key(self) -> list[Leaf]:
        flow = Flow(self.style.height)
        flow.turn(_KEY)
        add_key(flow, self.style, self.versions)
        return flow.leaves

    def draw(self, leaves: Sequence[Leaf], letter: str | None) -> list[list[Item]]:
        """The pages of a version, or with no letter those of the key."""
        pages: list[list[Item]] = []
        for number, leaf in enumerate(leaves, 1):
            place = f"{number} of {len(leaves)}"
            head = self._key_head(f"{leaf.section} · {place}") if letter is None else self._name_line(letter, place)
            above = Group(head, self.left, self.top - 4.5 * self.style.zoom)
            pages.append([above, leaf.draw().at(self.left, self.top)])
        return pages

    def _key_head(self, place: str) -> list[Item]:
        text, width = replace(self.style.note, face="own", colour=GREY), self.style.width
        title = text.clipped(self.plan.title, width - text.width(place) - text.em)
        return [text.text(0, 0, title), replace(text, align="right").text(width, 0, place)]

    def _name_line(self, letter: str, place: str) -> list[Item]:
        """On every page, since loose pages stray."""
        text, width = self.style.note, self.style.width
        page = replace(text, colour=GREY, align="right")
        items: list[Item] = [page.text(width, 0, place)]
        width -= page.width(place) + text.em
        if letter:
            version = replace(text, face="bold", colour=ACCENT, align="right")
            items.append(version.text(width, 0, f"Version {letter}"))
            width -= version.width("Version M") + text.em
        for label, start, end in (("Name", 0, 0.64 * width - text.em), ("Date", 0.64 * width, width)):
            rule = line((start + text.width(f"{label} "), 0.5), (end, 0.5), WRITING)
            items += [text.text(start, 0, label), rule]
        return items
