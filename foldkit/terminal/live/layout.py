"""A page on a terminal of some size: a title bar, the mat as large as it fits, and a panel of words beside it."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import zip_longest
from typing import NamedTuple

from foldkit.shape.geometry.mat import Box
from foldkit.terminal.live import board
from foldkit.terminal.live.board import Scene, Size, Span, Spans

FOOT = 2  # rows under a page: the typed line, and the keys
SMALLEST = Size(columns=56, rows=18)
_NARROWEST_PANEL, _WIDEST_PANEL = 25, 44
_GAP = 3
Keys = Sequence[tuple[str, str]]  # each key, and what it does


class Passage(NamedTuple):
    """A paragraph of the panel. When room is short, those of the highest rank go first."""

    line: Spans
    rank: int = 0


@dataclass(frozen=True)
class Display:
    scene: Scene | None
    passages: Sequence[Passage]
    keys: Keys


def width_of(line: Spans) -> int:
    """In cells, of which a Chinese character takes two."""
    wide = sum(unicodedata.east_asian_width(character) in "WF" for span in line for character in span.text)
    return sum(len(span.text) for span in line) + wide


def wrapped(line: Spans, width: int) -> list[Spans]:
    """Broken at spaces and line feeds, or inside a word that is longer than a line. Indents are kept."""
    lines: list[Spans] = [[]]
    for span in line:
        for piece in re.findall(r"\n| +|[^ \n]+", span.text):
            whole = width_of([Span(piece)]) <= width
            for text in [piece] if whole or piece.isspace() else piece:
                if text == "\n" or width_of([*lines[-1], Span(text)]) > width:
                    lines.append([])
                    if text == "\n" or text.startswith(" "):
                        continue
                lines[-1].append(span._replace(text=text))
    return lines


def size_needed(page: Display) -> Size:
    """Room for the paper and the outline. The rest of the mat is shown as far as it fits."""
    if page.scene is None:
        return SMALLEST
    left, top, right, bottom = page.scene.mat.box(page.scene.paper, page.scene.outline)
    columns, rows = board.board_size(right - left, bottom - top, board.SCALES[-1])
    return Size(max(columns + _GAP + _NARROWEST_PANEL, SMALLEST.columns), max(rows + FOOT, SMALLEST.rows))


def fits(page: Display, size: Size) -> bool:
    needed = size_needed(page)
    return size.columns >= needed.columns and size.rows >= needed.rows


def too_small(page: Display, size: Size) -> list[Spans]:
    needed = size_needed(page)
    text = (
        f"This needs {needed.columns} columns and {needed.rows} rows, and the window has {size.columns} and "
        f"{size.rows}. The clock is stopped. Enlarge the window, or press Ctrl-D to leave and use --plain."
    )
    return wrapped([Span(text)], max(size.columns, 2))


def lay_out(page: Display, title: tuple[Spans, Spans], size: Size, blocks: bool) -> list[Spans]:
    """The rows above the foot. `title` is the bar's two ends; it is left out where the page needs its row."""
    rows = size.rows - FOOT
    if page.scene is None:
        body = _panel(page.passages, Size(size.columns - 1, rows))
    else:
        body = _board_and_panel(page.scene, page.passages, Size(size.columns, rows), blocks)
    bar = [_bar(*title, size.columns)] if len(body) < rows else []
    indent = Span(" " * max((size.columns + 1 - max(map(width_of, body))) // 2, 0))
    above: list[Spans] = [[]] * ((rows - len(bar) - len(body)) // 2)
    return bar + above + [[indent, *line] for line in body]


def keys_line(keys: Keys, columns: int) -> Spans:
    """As many as fit, but always the last."""
    shown = [[Span(f" {key}", "key"), Span(f" {does} ", "soft")] for key, does in keys]
    while len(shown) > 1 and sum(map(width_of, shown)) > columns + 1:
        del shown[-2]
    return [span for pair in shown for span in pair]


def choices_line(choices: list[str], columns: int) -> Spans:
    """As many completions as fit."""
    unbroken = "  ".join(choice.replace(" ", "\xa0") for choice in choices)
    return wrapped([Span(" Tab ", "key"), Span(unbroken, "soft")], max(columns, 2))[0]


def _bar(left: Spans, right: Spans, columns: int) -> Spans:
    start = wrapped(left, max(columns - width_of(right) - 1, 2))[0]
    padding = Span(" " * (columns - width_of(start) - width_of(right)))
    return [span._replace(ground="bar") for span in (*start, padding, *right)]


def _board_and_panel(scene: Scene, paragraphs: Sequence[Passage], room: Size, blocks: bool) -> list[Spans]:
    whole = scene.mat.size
    roomy = Size(room.columns - _GAP - _WIDEST_PANEL + 8, room.rows - 1)
    scale = next((each for each in board.SCALES if min(board.squares_within(roomy, each)) >= whole), board.SCALES[-1])
    across, down = board.squares_within(Size(room.columns - _GAP - _NARROWEST_PANEL, room.rows), scale)
    drawing = board.draw(scene, _window(scene, min(across, whole), min(down, whole)), scale, blocks)
    left = width_of(drawing[0]) + _GAP
    width = min(room.columns - left, _WIDEST_PANEL)
    if width > _NARROWEST_PANEL:
        width -= 1  # clear of the window's edge
    height = min(max(len(drawing), SMALLEST.rows + 1), room.rows)  # whatever the words, so the mat never shifts
    panel = _panel(paragraphs, Size(width, height))
    if len(panel) < height:
        panel.insert(0, [])  # level with the mat, and not with its letters
    panel += [[]] * (height - len(panel))
    return [
        [*row, Span(" " * (left - width_of(row))), *words, Span(" " * (width - width_of(words)))]
        for row, words in zip_longest(drawing, panel, fillvalue=Spans())
    ]


def _window(scene: Scene, across: int, down: int) -> Box:
    """So many squares: the middle of the mat, slid if need be to show the landing, and above all the paper."""
    mat = scene.mat
    left, top = (mat.size - across) // 2, (mat.size - down) // 2
    for box in (mat.box(scene.paper, scene.landing), mat.box(scene.paper, scene.outline)):
        left = min(max(left, box.right - across), box.left)
        top = min(max(top, box.bottom - down), box.top)
    return Box(left, top, left + across, top + down)


def _panel(paragraphs: Sequence[Passage], room: Size) -> list[Spans]:
    """With blank lines between the paragraphs, unless even those that cannot go leave no room for them."""
    kept = [(block.rank, wrapped(block.line, room.columns)) for block in paragraphs if block.line]
    while sum(len(lines) + 1 for _, lines in kept) - 1 > room.rows:
        least_needed = max(kept, key=lambda paragraph: paragraph[0])
        if least_needed[0] == 0:
            return [line for _, lines in kept for line in lines][: room.rows]
        kept.remove(least_needed)
    return [line for _, lines in kept for line in (Spans(), *lines)][1:]
