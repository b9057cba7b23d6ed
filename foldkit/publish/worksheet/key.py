"""The teacher's key: for each version, every shortest route to each outline."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from foldkit.draw.drawing import ACCENT, GREY, Group, Item
from foldkit.draw.mat_figures import SMALL_PRINT, MatView, label_room, smallest_cell
from foldkit.publish.pages.flow import Flow
from foldkit.publish.pages.layout import Block, Type, beside, stack
from foldkit.publish.pages.plan import Numbered
from foldkit.publish.pages.style import Style
from foldkit.publish.worksheet.trails import KeyLine, key_rows
from foldkit.shape.geometry.notation import crossing_name
from foldkit.words import count

_HOW = (
    "Each line with a dot is a right answer, and there are no others with so few folds. Folds in [brackets] may come "
    "in any order, and “or” gives a choice. A diagonal may be named by any crossing on it, so lower-left {} is also "
    "lower-left {}, and upper-left {} is also upper-left {}."
)
_HOW_TABLES = (
    "A puzzle with many answers has lettered rows instead, with bars between the choices. Find the pupil’s first fold "
    "in row A, and go on in the row that its arrow names. The answer is right if it gets to the end of a choice that "
    "has no arrow."
)
_GAP = 4  # mm
_TALLEST = 1.7  # that the lines beside an outline may be, in outlines


def add_key(flow: Flow, style: Style, versions: dict[str, Sequence[Numbered]]) -> None:
    flow.add(style.title("Key"))
    mat = next(iter(versions.values()))[0].puzzle.mat
    left, top, _, bottom = mat.box(mat.flat)
    crossings = map(crossing_name, [(left, top), (left + 1, top + 1), (left, bottom), (left + 1, bottom - 1)])
    flow.add(style.note.paragraph(_HOW.format(*crossings), style.width), style.gap)
    keys = {letter: [key_rows(puzzle) for _, puzzle in puzzles] for letter, puzzles in versions.items()}
    if any(rows[0].label for key in keys.values() for rows in key):
        flow.add(style.note.paragraph(_HOW_TABLES, style.width), style.gap)
    side = mat.size * smallest_cell(style.tiny.size) + label_room(style.tiny.size)
    view = MatView(mat, side, style.tiny.size, pens=SMALL_PRINT)
    for letter, puzzles in versions.items():
        heading = style.heading(f"Version {letter}") if letter else Block(0)
        rows = list(_rows(style, view, puzzles, keys[letter]))
        whole = heading.height + sum(row.height for _, row in rows)
        flow.need(whole if letter and whole <= flow.height else heading.height + rows[0][1].height)
        if not flow.used:
            flow.leaf.section = "Key"
        if letter:
            flow.add(heading)
        for number, row in rows:
            flow.add(row)
            if len(flow.leaf.parts) == 1:  # nothing else says what this page starts with
                flow.leaf.section = f"Key: version {letter}, puzzle {number}" if letter else f"Key: puzzle {number}"


def _rows(
    style: Style, view: MatView, puzzles: Sequence[Numbered], lines: Sequence[Sequence[KeyLine]]
) -> Iterator[tuple[int, Block]]:
    """Each with its first puzzle's number. Two short entries share a row, and a long one takes several."""
    half = (style.width - _GAP) / 2
    has_halves = half - view.side - _GAP / 2 > style.note.width("• [upper-right m13, upper-right m13],")

    def ruled(*blocks: Block) -> Block:
        return stack([Block(0), style.rule(), beside(blocks, half + _GAP)], 1.2)

    index = 0
    while index < len(puzzles):
        number, pair = puzzles[index].number, range(index, min(index + 2, len(puzzles)))
        halves = [list(_entry(style, view, puzzles[each], lines[each], half)) for each in pair if has_halves]
        if [len(blocks) for blocks in halves] == [1, 1]:
            yield number, ruled(halves[0][0], halves[1][0])
            index += 2
        else:
            first, *rest = _entry(style, view, puzzles[index], lines[index], style.width)
            yield from ((number, block) for block in (ruled(first), *rest))
            index += 1


def _entry(style: Style, view: MatView, numbered: Numbered, lines: Sequence[KeyLine], width: float) -> Iterator[Block]:
    """The outline with as many lines as fit beside it, then each of the others."""
    number, puzzle = numbered
    left = view.side + _GAP / 2
    bold, facts = replace(style.display(1.1), colour=ACCENT), replace(style.note, colour=GREY)
    routes = count(puzzle.routes, "route")
    start = bold.width(str(number)) + 0.6 * bold.em
    title: list[Item] = [
        bold.text(0, bold.baseline, str(number)),
        facts.text(start, bold.baseline, f"{count(puzzle.min_folds, 'fold')} · {routes}"),
    ]
    hang = 0.5 * style.note.em + max(_label_text(style).width(line.label or "•") for line in lines)
    blocks = [Block(bold.pitch + 0.5, title), *(_line(style, line, hang, width - left) for line in lines)]
    beside_it, height = 0, 0.0
    while beside_it < len(blocks) and (beside_it < 2 or height + blocks[beside_it].height <= _TALLEST * view.side):
        height += blocks[beside_it].height
        beside_it += 1
    figure = Group(view.outline(puzzle.outline))
    yield Block(max(view.side, height), [figure, stack(blocks[:beside_it]).at(left, 0)])
    indent = 0 if style.large_print else left
    for line in lines[beside_it - 1 :]:
        block = _line(style, line, hang, style.width - indent)
        yield Block(block.height, [block.at(indent, 0)])


def _label_text(style: Style) -> Type:
    return replace(style.note, face="bold", colour=ACCENT)


def _line(style: Style, line: KeyLine, hang: float, width: float) -> Block:
    """With its label or a dot, and broken between choices where it can be."""
    room, rows = width - hang, list[str]()
    for number, choice in enumerate(line.choices, 1):
        bar = "  |" if number < len(line.choices) else ""
        if rows and style.note.width(f"{rows[-1]}  {choice}{bar}") <= room:
            rows[-1] += f"  {choice}{bar}"
        else:
            rows += _broken(style, choice + bar, room)
    return beside([_label_text(style).lines([line.label or "•"], hang), style.note.lines(rows, room)], hang)


def _broken(style: Style, text: str, width: float) -> list[str]:
    """Broken only between folds; if it can be, outside brackets."""
    rows = [""]
    pieces = re.split(r"(?<=,) (?![^\[]*\])| (?=or )", text)
    if max(map(style.note.width, pieces)) > width:
        pieces = re.split("(?<=,) | (?=or )", text)
    for piece in pieces:
        if rows[-1] and style.note.width(f"{rows[-1]} {piece}") > width:
            rows.append(piece)
        else:
            rows[-1] = f"{rows[-1]} {piece}".strip()
    return rows
