"""A page on a terminal of some size: a title bar, the mat as large as it fits, and a panel of words beside it."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import zip_longest
from typing import NamedTuple

from foldkit.shape.geometry.mat import Box
from foldkit.terminal.live import board
from foldkit.terminal.live.board import Scene, Size, Span, Spans

FOOT = 2  # The typed line and the keys take so many rows under a page.
SMALLEST = Size(columns=56, rows=18)
_NARROWEST_PANEL = 25
_COMFORTABLE_PANEL = 36  # The mat is drawn larger only if that leaves the panel so many columns.
_WIDEST_PANEL = 44
_GAP = 3
Keys = Sequence[tuple[str, str]]  # Each pair is a key and what it does.


class Passage(NamedTuple):
    """A paragraph of the panel. When room is short, those of the highest rank are left out first. Rank 0 stays."""

    line: Spans
    rank: int = 0


@dataclass(frozen=True)
class Display:
    """What a page shows, at any size."""

    scene: Scene | None
    passages: Sequence[Passage]
    keys: Keys


# Lines


def width_of(line: Spans) -> int:
    """Return a line's width in cells, of which a Chinese character takes two."""
    text = "".join(span.text for span in line)
    wide = sum(unicodedata.east_asian_width(character) in "WF" for character in text)
    return len(text) + wide


def wrapped(line: Spans, width: int) -> list[Spans]:
    """Break a line at spaces and line feeds, or inside a word that is longer than a line. Indents are kept."""
    lines: list[Spans] = [[]]
    for span in line:
        for text in _pieces(span.text, width):
            piece = span._replace(text=text)
            if text == "\n":
                lines.append([])
            elif width_of([*lines[-1], piece]) <= width:
                lines[-1].append(piece)
            elif text.startswith(" "):
                lines.append([])  # The spaces at a break are dropped.
            else:
                lines.append([piece])
    return lines


def _pieces(text: str, width: int) -> Iterator[str]:
    """Yield the words, the runs of spaces and the line feeds. A word that is too long comes a character at a time."""
    for piece in re.findall(r"\n| +|[^ \n]+", text):
        if piece.isspace() or width_of([Span(piece)]) <= width:
            yield piece
        else:
            yield from piece


def _padded(line: Spans, width: int) -> Spans:
    return [*line, Span(" " * (width - width_of(line)))]


def _first_line(line: Spans, width: int) -> Spans:
    return wrapped(line, max(width, 2))[0]


def keys_line(keys: Keys, columns: int) -> Spans:
    """Tell as many keys as fit, but always the last."""
    shown = [[Span(f" {key}", "key"), Span(f" {does} ", "soft")] for key, does in keys]
    while len(shown) > 1 and sum(width_of(pair) for pair in shown) > columns + 1:
        del shown[-2]
    return [span for pair in shown for span in pair]


def choices_line(choices: list[str], columns: int) -> Spans:
    """List as many completions as fit."""
    unbroken = "  ".join(choice.replace(" ", "\xa0") for choice in choices)
    return _first_line([Span(" Tab ", "key"), Span(unbroken, "soft")], columns)


# Pages


def size_needed(page: Display) -> Size:
    """Return the room for the paper and the outline. The rest of the mat is shown as far as it fits."""
    if page.scene is None:
        return SMALLEST
    box = page.scene.mat.box(page.scene.paper, page.scene.outline)
    drawing = board.board_size(box.right - box.left, box.bottom - box.top, board.SCALES[-1])
    columns = max(drawing.columns + _GAP + _NARROWEST_PANEL, SMALLEST.columns)
    rows = max(drawing.rows + FOOT, SMALLEST.rows)
    return Size(columns, rows)


def fits(page: Display, size: Size) -> bool:
    needed = size_needed(page)
    return size.columns >= needed.columns and size.rows >= needed.rows


def too_small(page: Display, size: Size) -> list[Spans]:
    """Say what size of window the page needs."""
    needed = size_needed(page)
    text = (
        f"This needs {needed.columns} columns and {needed.rows} rows, and the window has {size.columns} and "
        f"{size.rows}. The clock is stopped. Enlarge the window, or press Ctrl-D to leave and use --plain."
    )
    return wrapped([Span(text)], max(size.columns, 2))


def lay_out(page: Display, title: tuple[Spans, Spans], size: Size, blocks: bool) -> list[Spans]:
    """Return the rows above the foot. `title` is the bar's two ends, and is left out where the page needs its row."""
    rows = size.rows - FOOT
    if page.scene is None:
        body = _panel(page.passages, Size(size.columns - 1, rows))
    else:
        body = _board_and_panel(page.scene, page.passages, Size(size.columns, rows), blocks)
    bar = [_bar(*title, size.columns)] if len(body) < rows else []
    spare_columns = max(size.columns + 1 - max(width_of(line) for line in body), 0)
    spare_rows = rows - len(bar) - len(body)
    indent = Span(" " * (spare_columns // 2))
    above: list[Spans] = [[]] * (spare_rows // 2)
    return bar + above + [[indent, *line] for line in body]


def _bar(left: Spans, right: Spans, columns: int) -> Spans:
    room = columns - width_of(right)
    start = _padded(_first_line(left, room - 1), room)
    return [span._replace(ground="bar") for span in (*start, *right)]


def _board_and_panel(scene: Scene, passages: Sequence[Passage], room: Size, blocks: bool) -> list[Spans]:
    scale = _largest_scale(scene.mat.size, room)
    across, down = board.squares_within(Size(room.columns - _GAP - _NARROWEST_PANEL, room.rows), scale)
    drawing = board.draw(scene, _window(scene, across, down), scale, blocks)

    left = width_of(drawing[0]) + _GAP
    width = min(room.columns - left, _WIDEST_PANEL)
    if width > _NARROWEST_PANEL:
        width -= 1  # This keeps the words clear of the window's edge.
    # The height does not depend on the words, so the mat never shifts.
    height = min(max(len(drawing), SMALLEST.rows + 1), room.rows)
    panel = _panel(passages, Size(width, height))
    if len(panel) < height:
        panel.insert(0, [])  # The words start level with the mat, and not with its letters.
    panel += [[]] * (height - len(panel))
    pairs = zip_longest(drawing, panel, fillvalue=Spans())
    return [_padded(row, left) + _padded(words, width) for row, words in pairs]


def _largest_scale(squares: int, room: Size) -> int:
    """Return the largest scale at which a whole mat fits beside a comfortable panel, or else the smallest scale."""
    for_the_mat = Size(room.columns - _GAP - _COMFORTABLE_PANEL, room.rows - 1)
    for scale in board.SCALES:
        if min(board.squares_within(for_the_mat, scale)) >= squares:
            return scale
    return board.SCALES[-1]


def _window(scene: Scene, across: int, down: int) -> Box:
    """Choose at most so many squares to show: the mat's middle, slid to take in the landing and above all the paper."""
    mat = scene.mat
    across = min(across, mat.size)
    down = min(down, mat.size)
    left = (mat.size - across) // 2
    top = (mat.size - down) // 2
    for box in (mat.box(scene.paper, scene.landing), mat.box(scene.paper, scene.outline)):
        left = min(max(left, box.right - across), box.left)
        top = min(max(top, box.bottom - down), box.top)
    return Box(left, top, left + across, top + down)


def _panel(passages: Sequence[Passage], room: Size) -> list[Spans]:
    """Set the passages that fit, with blank lines between them.

    If even those that must stay leave no room for the blank lines, they are set without.
    """
    kept = [passage for passage in passages if passage.line]
    while True:
        paragraphs = [wrapped(passage.line, room.columns) for passage in kept]
        spaced: list[Spans] = []
        for lines in paragraphs:
            spaced += [[], *lines]
        if len(spaced) - 1 <= room.rows:
            return spaced[1:]
        least_needed = max(kept, key=lambda passage: passage.rank)
        if least_needed.rank == 0:
            unspaced = [line for lines in paragraphs for line in lines]
            return unspaced[: room.rows]
        kept.remove(least_needed)
