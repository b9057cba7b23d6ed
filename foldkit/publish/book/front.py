"""The front of the book: title, copyright, contents and how to play; an author's own pages; and a chapter's opening."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from foldkit.draw.drawing import ACCENT, GREY, INK, PALE, TINT, WHITE, Group, Item, Pen
from foldkit.draw.mat_figures import PRINT, SMALL_PRINT, MatView
from foldkit.publish.book.answers import caption_height, captioned, most_across, route_pictures
from foldkit.publish.book.plan import BookPlan, Chapter, OwnPage, centred_shape, extent, folded, folds_range
from foldkit.publish.book.puzzles import PuzzleGrid
from foldkit.publish.pages.layout import Block, Flow, Type, beside, rows_of, stack, tiled
from foldkit.publish.pages.style import HEAVY_RULE, PuzzleStyle, capitalised, dotted
from foldkit.shape.geometry.mat import PARTS, Fold, Mat, area
from foldkit.shape.geometry.notation import place_name
from foldkit.shape.sets.examples import Example
from foldkit.text.lesson import example_words, facts, technique_words

_FRONT, _BACK = Pen(INK, 0.5, WHITE), Pen(INK, 0.5, TINT)  # the two faces of the paper
_SMALLEST_TILE = 12  # mm for each outline
_LOGO = 14  # mm high
_MEASURE = 37  # ems; a longer line of prose is hard to read
_FEW = 30  # outlines; so few are large, and get larger numbers
_SHAPE = Pen(ACCENT, 0.4, PALE)
_GAP = 3  # mm between pictures
_EXAMPLE_FLAPS = ("left", "top", "lower-left", "lower-right")
_SMALL_PICTURE = 25  # mm
_LARGE_PICTURE = 46  # mm; the least that has room for a caption in large print


def add_title_page(flow: Flow, style: PuzzleStyle, plan: BookPlan) -> None:
    width, height = style.width, style.height

    def centred(setting: Type, text: str, share: float) -> Block:
        return style.headline(setting.but(align="centre"), text, width, share * height)

    head, foot = [Block(0.03 * height), centred(style.display(3.8, "own-bold").but(leading=1.1), plan.title, 0.28)], []
    if plan.volume:
        head.append(centred(style.display(1.8, colour=ACCENT), plan.volume_name, 0.08))
    head.append(centred(style.display(1.4, "own", GREY).but(leading=1.3), plan.tagline, 0.2))
    if plan.author:
        foot.append(centred(style.display(1.6, "own-bold"), plan.author, 0.16))
    if plan.title != (game := style.say("shape.game_title")):
        foot.append(style.paragraph(style.body.but(align="centre", colour=ACCENT), "book.series", game=game))
    if logo := plan.theme.logo_in(width / 3, style.gap, width / 3, _LOGO * style.zoom, "centre"):
        foot.append(Block(_LOGO * style.zoom + style.gap, logo))
    top, bottom = stack(head, 2 * style.gap), stack(foot, style.gap)
    room = height - top.height - bottom.height
    pile = folded(plan.showpieces[0], min(0.55 * width, 0.65 * room), _FRONT, _BACK) if room > _SMALLEST_TILE else []
    art = Group(pile, width / 2, top.height + room / 2)
    flow.add(Block(height, [top.at(0, 0), art, bottom.at(0, height - bottom.height)]))


def add_copyright_page(flow: Flow, style: PuzzleStyle, plan: BookPlan) -> None:
    text, width = style.note.but(face="own"), style.width if style.large else 0.85 * style.width
    name = text.but(face="own-bold").paragraph(dotted(plan.title, plan.volume_name), width)
    holder = f"{plan.year or ''} {plan.author}".strip().removesuffix(".")
    rights = ["book.copyright", "book.may_copy"] if plan.with_puzzles else ["book.copyright"]
    making = ["book.proved", "book.modelled", "book.made_with"] if plan.with_ids else ["book.proved", "book.made_with"]
    values = {"holder": holder, "isbn": plan.isbn, "font": plan.theme.typeface.family}
    texts = (
        style.say(*keys, **values) for keys in (rights if holder else [], ["book.isbn"] if plan.isbn else [], making)
    )
    paragraphs = [stack([name, text.paragraph(plan.subtitle, width)]) if plan.subtitle else name]
    paragraphs += [text.paragraph(each, width) for each in texts if each]
    flow.used = max(0, flow.height - stack(paragraphs, style.gap).height)
    for paragraph in paragraphs:
        flow.add(paragraph, style.gap)


def add_own_page(flow: Flow, style: PuzzleStyle, page: OwnPage) -> None:
    flow.add(style.title(page.title, "own-bold"), style.gap)
    _add_prose(flow, style, page.text)


def _add_prose(flow: Flow, style: PuzzleStyle, text: str) -> None:
    flow.prose(style.body.but(face="own"), text, min(style.width, _MEASURE * style.body.em), style.gap)


@dataclass
class BookSection:
    """A part of the book that the contents lists."""

    key: str  # of its heading in the wording; empty for an author's own page
    title: str
    add: Callable[[], object]
    about: str = ""
    number: int = 0  # a chapter's
    page: int = 0  # known once it is added


def add_contents(flow: Flow, style: PuzzleStyle, sections: Sequence[BookSection]) -> None:
    flow.add(style.title(style.say("book.contents")), style.gap)
    words = sum(_entry(style, section, 0).height for section in sections)
    space = (flow.room - words) / (2 * len(sections)) - 0.01  # less, if that keeps them on one page
    space = space if 0.3 * style.gap < space < 0.9 * style.gap else 0.9 * style.gap
    for section in sections:
        flow.later(_entry(style, section, space).height, partial(_entry, style, section, space))


def _entry(style: PuzzleStyle, entry: BookSection, space: float) -> Block:
    plain = style.display(1.15, "regular")
    title = plain.but(face="own-bold" if entry.number else "regular" if entry.key else "own")
    indent = 2.2 * plain.em
    width = style.width - indent - plain.width("00000")
    lines = [title.paragraph(entry.title, width)]
    if entry.about:
        lines.append(style.note.but(colour=GREY).paragraph(entry.about, width))
    words, baseline = stack(lines, 0.5), space + plain.baseline
    items: list[Item] = [
        plain.but(face="bold", colour=ACCENT).text(0, baseline, str(entry.number or "")),
        words.at(indent, space),
        plain.but(align="right").text(style.width, baseline, str(entry.page)),
    ]
    return stack([Block(words.height + 2 * space, items), style.rule()])


def about(style: PuzzleStyle, chapter: Chapter) -> str:
    first, last = chapter.puzzles[0].number, chapter.puzzles[-1].number
    key = "book.one_puzzle" if first == last else "book.puzzle_range"
    return dotted(style.say(key, number=first, first=first, last=last), folds_range(chapter.puzzles, style.wording))


def add_opener(flow: Flow, style: PuzzleStyle, plan: BookPlan, number: int, chapter: Chapter) -> None:
    width, mat, graded = style.width, chapter.mat, ""
    if plan.with_ids:
        grades = [puzzle.difficulty for _, puzzle in chapter.puzzles]
        lowest, highest = style.wording.number(min(grades), 1), style.wording.number(max(grades), 1)
        key = "book.grade" if lowest == highest else "book.grade_range"
        graded = style.say(key, grade=lowest, lowest=lowest, highest=highest)
    blocks = [
        style.paragraph(style.display(1.3, colour=ACCENT), "book.chapter", number=number),
        style.headline(style.display(3.6, "own-bold").but(leading=1.1), chapter.title, width, 0.25 * style.height),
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


def _gallery(style: PuzzleStyle, chapter: Chapter, height: float) -> Block:
    """The chapter's outlines to colour in, or as many as there is room for."""
    label = (style.note if len(chapter.puzzles) <= _FEW else style.tiny).but(align="centre")
    words = style.paragraph(style.note.but(colour=GREY), "book.colour_in")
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
    below = 0.4 * tile + label.baseline + 0.3
    outlines: list[tuple[Item, Item]] = []
    for number, puzzle in shown:
        outlines.append((centred_shape(puzzle, puzzle.outline, cell, _SHAPE), label.text(0, below, str(number))))
    grid = Group(tiled(outlines, across, tile, drop), tile / 2, 0.4 * tile)
    tiles = Block(math.ceil(len(shown) / across) * drop, [grid])
    return stack([tiles, words], style.gap) if len(shown) == len(chapter.puzzles) else tiles


def add_rules(flow: Flow, style: PuzzleStyle, worked: Example) -> None:
    body, width, gap = style.body, style.width, style.gap
    flow.add(style.title(style.say("book.rules")), gap)
    side = min(width, 0.55 * style.height) if style.large else 0.5 * width
    figure = MatView(worked.mat, side, style.tiny.size, pens=PRINT).outline(worked.outline, diagonals=True)
    column = width if style.large else width - side - 2 * _GAP
    aim, a_fold = style.paragraph(body, "book.aim", width=column), style.paragraph(body, "book.a_fold", width=column)
    if style.large:
        for block in (aim, Block(side, [Group(figure, (width - side) / 2)]), a_fold):
            flow.add(block, gap)
    elif aim.height + a_fold.height < 1.25 * side:
        flow.add(beside([stack([aim, a_fold], gap), Block(side, figure)], width - side), gap)
    else:
        flow.add(beside([aim, Block(side, figure)], width - side), gap)
        flow.add(style.paragraph(body, "book.a_fold"), gap)
    _add_notation(flow, style, worked.mat)


def _add_notation(flow: Flow, style: PuzzleStyle, mat: Mat) -> None:
    """One fold along each kind of line shows how folds are written."""
    window = left, top, right, bottom = mat.box(mat.flat)
    lines = (left + mat.sheet // 2, top + 1, left - top - 1, right + bottom - 2)
    folds = [Fold(PARTS.index(part), line) for part, line in zip(_EXAMPLE_FLAPS, lines, strict=True)]
    moves = [style.wording.move(mat, mat.flat, fold) for fold in folds]
    letter, number, crossing, _ = (place_name(mat, mat.flat, fold) for fold in folds)
    places: dict[str, Any] = {"letter": letter, "number": number, "across": crossing[0], "down": crossing[1:]}
    words = style.paragraph(style.body, "book.notation", left=moves[0], top=moves[1], diagonal=moves[2], **places)
    flow.together(style.heading("book.notation_heading"), words, gap=style.gap)
    across = 4 if most_across(style) >= 4 else 2
    pitch = (style.width + _GAP) / across
    view = MatView(mat, pitch - _GAP, style.tiny.size, window, pens=SMALL_PRINT)
    pictures = [captioned(style, view, view.step(fold, mat.flat), moves[n]) for n, fold in enumerate(folds)]
    *rows, last = rows_of(pictures, across, pitch)
    for row in rows:
        flow.add(row, style.gap)
    flow.together(last, style.paragraph(style.note.but(colour=GREY), "book.key"), gap=style.gap)


def add_advice(flow: Flow, style: PuzzleStyle, plan: BookPlan, grids: Sequence[PuzzleGrid]) -> None:
    """The two facts, the worked example and how to use the book: on one page, if smaller pictures allow it."""
    body, width, gap, worked = style.body, style.width, style.gap, plan.lesson.worked
    steps = [body.step(n, text, width, lead) for n, (lead, text) in enumerate(facts(worked.mat, style.wording), 1)]
    helps = [style.heading("book.facts_heading"), *steps]
    words = [style.heading("book.example_heading"), body.paragraph(example_words(worked, style.wording), width)]
    topics = {"grades": True, "paper": True, "lines": any(grid.with_lines for grid in grids)}
    topics |= {"hints": plan.with_answers, "id": any(grid.with_ids for grid in grids), "qr": bool(plan.url)}
    keys = filter(style.has, (f"book.usage_{topic}" for topic, applies in topics.items() if applies))
    usage = [style.heading("book.usage_heading"), *(style.paragraph(body, key, url=plan.url) for key in keys)]
    across = min(3, most_across(style))
    pitch = (width + _GAP) / across
    side = pitch - _GAP
    if not style.large:
        caption = Block(caption_height(style, _SMALL_PICTURE))
        spare = style.height - stack([*helps, *words, caption, *usage], gap).height
        side = min(side, spare) if spare >= _SMALL_PICTURE else side
        flow.need(style.height / 2)
    pictures = route_pictures(style, *worked, side)
    row = Block(pictures[0].height, [beside(pictures[:across], pitch).at((pitch - _GAP - side) / 2, 0)])
    for blocks in (helps, [*words, row], usage):
        flow.together(*blocks, gap=gap)


def add_techniques(flow: Flow, style: PuzzleStyle, plan: BookPlan) -> None:
    flow.add(style.title(style.say("book.techniques")))
    flow.add(style.paragraph(style.body, "book.techniques_intro"), 1.5 * style.gap)
    lessons = []
    for technique, example in plan.lesson.techniques.items():
        texts = [technique_words(style.wording)[technique], style.say(f"book.advice_{technique}")]
        if example.mat != plan.lesson.worked.mat:
            texts.append(style.say("book.wider_mat", side=example.mat.sheet))
        lessons.append((f"shape.{technique}", " ".join(filter(None, texts)), example))
    sides = [] if style.large else range(int(0.3 * style.width), _SMALL_PICTURE - 1, -1)
    for side in sides:  # the largest that keep them on one page
        rows = [_technique_beside(style, *lesson, side) for lesson in lessons]
        if stack(rows, style.gap).height <= flow.room:
            flow.together(*rows, gap=style.gap)
            return
    for lesson in lessons:
        _add_technique_above(flow, style, *lesson)


def _technique_beside(style: PuzzleStyle, key: str, words: str, example: Example, side: float) -> Block:
    column = style.width - 2 * side - _GAP
    heading = style.display(1.3, colour=ACCENT).paragraph(capitalised(style.say(key)), column)
    text = stack([heading, style.body.paragraph(words, column - _GAP)], style.gap / 2)
    pictures = beside(route_pictures(style, *example, side, goal=True)[:2], side + _GAP)
    return stack([style.rule(), beside([text, pictures], column)], style.gap)


def _add_technique_above(flow: Flow, style: PuzzleStyle, key: str, words: str, example: Example) -> None:
    """In half a page or in the rest of this one, where that leaves the pictures large enough."""
    text = stack([style.heading(key), style.body.paragraph(words, style.width)], style.gap / 2)
    across, least = min(3, most_across(style)), _LARGE_PICTURE if style.large else _SMALL_PICTURE
    pitch = (style.width + _GAP) / across
    rest = text.height + caption_height(style, least) + style.gap
    sides = (room - rest for room in (min(flow.room, (style.height - style.gap) / 2), flow.room))
    side = min(pitch - _GAP, next((side for side in sides if side >= least), pitch))
    pictures = beside(route_pictures(style, *example, side, goal=True)[:across], pitch)
    flow.add(stack([text, pictures], style.gap / 2), style.gap)
