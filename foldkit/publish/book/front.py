"""The title page, the copyright page and the contents."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from foldkit.draw.drawing import ACCENT, GREY, INK, TINT, WHITE, Item, Pen
from foldkit.publish.book.art import extent, folded, showpieces
from foldkit.publish.book.plan import BookPlan
from foldkit.publish.pages.flow import Flow
from foldkit.publish.pages.headlines import headline
from foldkit.publish.pages.layout import Block, stack
from foldkit.publish.pages.style import Style
from foldkit.shape.sets.levels import GAME_TITLE

FRONT, BACK = Pen(INK, 0.5, WHITE), Pen(INK, 0.5, TINT)  # the two faces of the paper


def add_title_page(flow: Flow, style: Style, plan: BookPlan) -> None:
    width, height = style.width, style.height
    large = replace(style.display(3.8), face="own-bold", align="centre", leading=1.1)
    plain = replace(style.display(1.4), face="own", align="centre", colour=GREY, leading=1.3)
    head = [headline(large, plan.title, "the title", width, 0.28 * height, style.floor)]
    subtitle = plan.subtitle or plan.summary
    if plan.with_puzzles:
        head.append(headline(plain, subtitle, "the subtitle", width, 0.2 * height, style.floor))
    else:
        head.append(headline(plain, f"Answers to {plan.summary}", "the subtitle", width, 0.2 * height, style.floor))
    top = stack([Block(0.03 * height), *head], 2 * style.gap)
    foot = []
    if plan.author:
        author = replace(style.display(1.6), face="own-bold", align="centre")
        foot.append(headline(author, plan.author, "the author", width, 0.16 * height, style.floor))
    if plan.title != GAME_TITLE:
        foot.append(replace(style.body, align="centre", colour=ACCENT).paragraph(f"A {GAME_TITLE} book", width))
    bottom = stack(foot, style.gap)
    room = height - top.height - bottom.height
    puzzle = showpieces(plan.puzzles)[0]
    cell = min(0.55 * width, 0.65 * room) / extent(puzzle)
    art = folded(puzzle, width / 2, top.height + room / 2, cell, FRONT, BACK)
    flow.add(Block(height, [top.at(0, 0), *art, bottom.at(0, height - bottom.height)]))


def add_copyright_page(flow: Flow, style: Style, plan: BookPlan) -> None:
    text, width = replace(style.note, face="own"), style.width if style.large_print else 0.85 * style.width
    names = [replace(text, face="own-bold").paragraph(plan.title, width)]
    if plan.subtitle:
        names.append(text.paragraph(plan.subtitle, width))
    paragraphs = [stack(names)]
    if holder := " ".join(str(part) for part in (plan.year, plan.author) if part):
        rights = f"Copyright © {holder.removesuffix('.')}. All rights reserved."
        if plan.with_puzzles:
            rights += " You may copy the sheets at the back to solve these puzzles."
        paragraphs.append(text.paragraph(rights, width))
    if plan.isbn:
        paragraphs.append(text.paragraph(f"ISBN {plan.isbn}", width))
    made = (
        "The fewest folds for every puzzle were proved by computer search. The grades come from a model of a player. "
        "Made with foldkit, and set in Fira Sans."
    )
    paragraphs.append(style.note.paragraph(made, width))
    flow.used = max(0, flow.height - stack(paragraphs, style.gap).height)
    for paragraph in paragraphs:
        flow.add(paragraph, style.gap)


class Entry(NamedTuple):
    """A line of the contents."""

    title: str
    number: str = ""  # a chapter's
    about: str = ""


def add_contents(flow: Flow, style: Style, entries: list[Entry], page_of: Callable[[Entry], int]) -> None:
    flow.add(style.title("Contents"), style.gap)
    for entry in entries:
        height = _entry(style, entry, page=0).height
        flow.later(height, partial(lambda entry: _entry(style, entry, page_of(entry)), entry))


def _entry(style: Style, entry: Entry, page: int) -> Block:
    plain = replace(style.display(1.15), face="regular")
    title = replace(plain, face="own-bold") if entry.number else plain
    indent, space = 2.2 * plain.em, 0.9 * style.gap
    width = style.width - indent - plain.width("00000")
    lines = [title.paragraph(entry.title, width)]
    if entry.about:
        lines.append(replace(style.note, colour=GREY).paragraph(entry.about, width))
    words, baseline = stack(lines, 0.5), space + plain.baseline
    items: list[Item] = [
        replace(plain, face="bold", colour=ACCENT).text(0, baseline, entry.number),
        words.at(indent, space),
        replace(plain, align="right").text(style.width, baseline, str(page)),
    ]
    return stack([Block(words.height + 2 * space, items), style.rule()])
