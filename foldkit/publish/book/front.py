"""The title page, the copyright page, the contents, an author's own pages, and the page that opens a chapter."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

from foldkit.draw.drawing import ACCENT, GREY, INK, PALE, TINT, WHITE, Item, Pen
from foldkit.publish.book.art import centring, extent, folded, polygon
from foldkit.publish.book.plan import BookPlan, Chapter, OwnPage, dotted, folds_range
from foldkit.publish.pages.flow import Flow
from foldkit.publish.pages.headlines import headline
from foldkit.publish.pages.layout import Block, Type, stack
from foldkit.publish.pages.style import HEAVY_RULE, Style
from foldkit.shape.geometry.mat import area

FRONT, BACK = Pen(INK, 0.5, WHITE), Pen(INK, 0.5, TINT)  # the two faces of the paper
_SMALLEST_TILE = 12  # mm for each outline
_LOGO = 14  # mm high
_MEASURE = 37  # ems; a longer line of prose is hard to read
_FEW = 30  # outlines; so few are large, and get larger numbers
_SHAPE = Pen(ACCENT, 0.4, PALE)


def add_title_page(flow: Flow, style: Style, plan: BookPlan) -> None:
    width, height = style.width, style.height

    def centred(setting: Type, text: str, what: str, share: float) -> Block:
        return headline(replace(setting, align="centre"), text, what, width, share * height, style.floor, style.wording)

    large = replace(style.display(3.8), face="own-bold", leading=1.1)
    plain = replace(style.display(1.4), face="own", colour=GREY, leading=1.3)
    head = [Block(0.03 * height), centred(large, plan.title, "the title", 0.28)]
    if plan.volume:
        head.append(centred(replace(style.display(1.8), colour=ACCENT), plan.volume_name, "the volume", 0.08))
    top = stack([*head, centred(plain, plan.tagline, "the subtitle", 0.2)], 2 * style.gap)
    foot = []
    if plan.author:
        foot.append(centred(replace(style.display(1.6), face="own-bold"), plan.author, "the author", 0.16))
    if plan.title != (game := style.say("shape.game_title")):
        foot.append(style.paragraph(replace(style.body, align="centre", colour=ACCENT), "book.series", game=game))
    if logo := plan.theme.logo_in(width / 3, style.gap, width / 3, _LOGO * style.zoom, "centre"):
        foot.append(Block(_LOGO * style.zoom + style.gap, logo))
    bottom = stack(foot, style.gap)
    room = height - top.height - bottom.height
    puzzle = plan.showpieces[0]
    cell = min(0.55 * width, 0.65 * room) / extent(puzzle)
    art = folded(puzzle, width / 2, top.height + room / 2, cell, FRONT, BACK) if room > _SMALLEST_TILE else []
    flow.add(Block(height, [top.at(0, 0), *art, bottom.at(0, height - bottom.height)]))


def add_copyright_page(flow: Flow, style: Style, plan: BookPlan) -> None:
    text, width = replace(style.note, face="own"), style.width if style.large_print else 0.85 * style.width
    names = [replace(text, face="own-bold").paragraph(dotted(plan.title, plan.volume_name), width)]
    if plan.subtitle:
        names.append(text.paragraph(plan.subtitle, width))
    texts = []
    if holder := " ".join(str(part) for part in (plan.year, plan.author) if part):
        may_copy = style.say("book.may_copy") if plan.with_puzzles else ""
        texts.append([style.say("book.copyright", holder=holder.removesuffix(".")), may_copy])
    if plan.isbn:
        texts.append([style.say("book.isbn", isbn=plan.isbn)])
    made_with = style.say("book.made_with", font=plan.theme.typeface.family)
    texts.append([style.say("book.proved"), style.say("book.modelled") if plan.with_ids else "", made_with])
    paragraphs = [stack(names), *(text.paragraph(" ".join(filter(None, each)), width) for each in texts if any(each))]
    flow.used = max(0, flow.height - stack(paragraphs, style.gap).height)
    for paragraph in paragraphs:
        flow.add(paragraph, style.gap)


def add_own_page(flow: Flow, style: Style, page: OwnPage) -> None:
    flow.add(style.title(page.title, "own-bold"), style.gap)
    _add_prose(flow, style, page.text)


def _add_prose(flow: Flow, style: Style, text: str) -> None:
    flow.prose(replace(style.body, face="own"), text, min(style.width, _MEASURE * style.body.em), style.gap)


@dataclass
class Section:
    """A part of the book that the contents lists."""

    key: str  # of its heading in the wording; empty for an author's own page
    title: str
    add: Callable[[], object]
    about: str = ""
    number: int = 0  # a chapter's
    page: int = 0  # known once it is added


def add_contents(flow: Flow, style: Style, sections: Sequence[Section]) -> None:
    flow.add(style.title(style.say("book.contents")), style.gap)
    words = sum(_entry(style, section, 0).height for section in sections)
    space = (flow.room - words) / (2 * len(sections)) - 0.01  # less, if that keeps them on one page
    space = space if 0.3 * style.gap < space < 0.9 * style.gap else 0.9 * style.gap
    for section in sections:
        flow.later(_entry(style, section, space).height, partial(_entry, style, section, space))


def _entry(style: Style, entry: Section, space: float) -> Block:
    plain = replace(style.display(1.15), face="regular")
    title = replace(plain, face="own-bold" if entry.number else "regular" if entry.key else "own")
    indent = 2.2 * plain.em
    width = style.width - indent - plain.width("00000")
    lines = [title.paragraph(entry.title, width)]
    if entry.about:
        lines.append(replace(style.note, colour=GREY).paragraph(entry.about, width))
    words, baseline = stack(lines, 0.5), space + plain.baseline
    items: list[Item] = [
        replace(plain, face="bold", colour=ACCENT).text(0, baseline, str(entry.number or "")),
        words.at(indent, space),
        replace(plain, align="right").text(style.width, baseline, str(entry.page)),
    ]
    return stack([Block(words.height + 2 * space, items), style.rule()])


def about(style: Style, chapter: Chapter) -> str:
    first, last = chapter.puzzles[0].number, chapter.puzzles[-1].number
    numbers = style.say(
        "book.one_puzzle" if first == last else "book.puzzle_range", number=first, first=first, last=last
    )
    return dotted(numbers, folds_range(chapter.puzzles, style.wording))


def add_opener(flow: Flow, style: Style, plan: BookPlan, number: int, chapter: Chapter) -> None:
    width, mat, graded = style.width, chapter.mat, ""
    if plan.with_ids:
        grades = [puzzle.difficulty for _, puzzle in chapter.puzzles]
        lowest, highest = style.wording.number(min(grades), 1), style.wording.number(max(grades), 1)
        key = "book.grade" if lowest == highest else "book.grade_range"
        graded = style.say(key, grade=lowest, lowest=lowest, highest=highest)
    title = replace(style.display(3.6), face="own-bold", leading=1.1)
    blocks = [
        style.paragraph(replace(style.display(1.3), colour=ACCENT), "book.chapter", number=number),
        headline(title, chapter.title, "the chapter's title", width, 0.25 * style.height, style.floor, style.wording),
        style.rule(HEAVY_RULE),
        style.body.paragraph(dotted(about(style, chapter), graded), width),
    ]
    if len(plan.mats) > 1:
        blocks.append(style.paragraph(style.body, "book.chapter_sheet", side=mat.sheet, count=area(mat.flat)))
    flow.add(stack(blocks, style.gap), 2 * style.gap)
    _add_prose(flow, style, chapter.opening)
    flow.used += style.gap
    if flow.room > 0:
        flow.later(flow.room, partial(_gallery, style, chapter, flow.room))


def _gallery(style: Style, chapter: Chapter, height: float) -> Block:
    """The chapter's outlines to colour in, or as many as there is room for."""
    label = replace(style.note if len(chapter.puzzles) <= _FEW else style.tiny, align="centre")
    words = style.paragraph(replace(style.note, colour=GREY), "book.colour_in")
    room = height - words.height - style.gap
    smallest = max(_SMALLEST_TILE * style.zoom, label.width(str(chapter.puzzles[-1].number)) + 2)
    for across in range(3, int(style.width / smallest) + 1):
        tile = style.width / across
        drop = 0.88 * tile + label.pitch + 0.5
        if (most := across * max(0, int(room / drop))) >= len(chapter.puzzles):
            break
    shown = chapter.puzzles[:most]
    if not shown or (chapter.opening and most < len(chapter.puzzles)):
        return Block(0)
    cell = 0.8 * tile / max(extent(puzzle) for _, puzzle in shown)
    items: list[Item] = []
    for index, (number, puzzle) in enumerate(shown):
        row, column = divmod(index, across)
        x, y = (column + 0.5) * tile, row * drop
        items.append(polygon(puzzle.mat, puzzle.outline, *centring(puzzle, x, y + 0.4 * tile, cell), cell, _SHAPE))
        items.append(label.text(x, y + 0.8 * tile + label.baseline + 0.3, str(number)))
    tiles = Block(math.ceil(len(shown) / across) * drop, items)
    return stack([tiles, words], style.gap) if len(shown) == len(chapter.puzzles) else tiles
