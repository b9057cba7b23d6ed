"""Folds as captioned pictures."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from foldkit.draw.drawing import Item
from foldkit.draw.mat_figures import SMALL_PRINT, MatView, label_room, route_window
from foldkit.publish.pages.layout import Block
from foldkit.publish.pages.style import Style
from foldkit.shape.geometry.mat import PARTS, Mat, Shape
from foldkit.shape.search.routes import Route

_SMALLEST_PITCH = 23.5  # mm from one picture to the next
_SMALLEST_LARGE_PITCH = 44
_MOST_ACROSS = 6
_CAPTIONS_APART = 1.2  # mm more than their pictures
_CLOSEST = 3  # squares across a picture


def most_across(style: Style) -> int:
    pitch = _SMALLEST_LARGE_PITCH if style.large_print else _SMALLEST_PITCH * style.zoom
    return max(2, min(_MOST_ACROSS, int(style.width / pitch)))


@lru_cache(maxsize=64)
def caption_height(style: Style, side: float) -> float:
    """Enough for the longest name of a move, which may need a second line."""
    moves = [style.say(f"shape.move_{part.replace('-', '_')}", place="d8") for part in PARTS]
    captions = [style.say("book.matched"), *(style.say("book.step", number=8, move=move) for move in moves)]
    smallest = replace(style.note, size=style.floor)
    return style.note.pitch * max(len(smallest.wrap(caption, side - _CAPTIONS_APART)) for caption in captions)


def captioned(style: Style, view: MatView, figure: Sequence[Item], caption: str) -> Block:
    height, room = caption_height(style, view.side), view.side - _CAPTIONS_APART
    label = replace(style.note, align="centre")
    if len(label.wrap(caption, room)) * label.pitch > height:
        label = label.shrunk(caption, room, style.floor)
    lines = label.wrap(caption, room) if height > style.note.pitch else [caption]
    grid = view.side - label_room(view.label_size)
    middle = min(view.margin + grid / 2, view.side - max(map(label.width, lines)) / 2)
    top = view.side - 0.3 + style.note.baseline - label.baseline
    return Block(view.side + height, [*figure, label.lines(lines, 0).at(middle, top)])


def route_pictures(
    style: Style, mat: Mat, outline: Shape, steps: Route, side: float, goal: bool = False
) -> list[Block]:
    """A picture for each fold, and last one of the finished shape. They close in on the paper as it shrinks.

    With `goal`, each shows the outline too, and all show the same part of the mat.
    """
    pictures = []
    for number, (fold, paper) in enumerate(steps, 1):
        window = route_window(mat, steps if goal else steps[number - 1 :], outline, _CLOSEST)
        view = MatView(mat, side, style.tiny.size, window, pens=SMALL_PRINT)
        caption = style.say("book.step", number=number, move=style.wording.move(mat, paper, fold))
        pictures.append(captioned(style, view, view.step(fold, paper, outline if goal else None), caption))
    return [*pictures, captioned(style, view, view.outline(outline, with_sheet=False), style.say("book.matched"))]
