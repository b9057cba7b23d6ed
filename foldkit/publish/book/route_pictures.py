"""This module draws a route as a captioned picture for each fold. The lesson and the answers share it."""

from collections.abc import Sequence
from functools import lru_cache

from foldkit.draw.drawing import Item
from foldkit.draw.mat_figures import SMALL_PRINT, MatView, label_room, route_window
from foldkit.publish.pages.layout import Block
from foldkit.publish.pages.style import PuzzleStyle
from foldkit.shape.geometry.mat import PARTS, Mat, Shape
from foldkit.shape.search.routes import Route

_SMALLEST_PITCH = 23.5  # mm from one picture to the next
_SMALLEST_LARGE_PITCH = 44  # the same in large print
_MOST_ACROSS = 6
_CAPTIONS_APART = 1.2  # mm more than their pictures
_FEWEST_SQUARES = 3  # across a picture


def most_across(style: PuzzleStyle) -> int:
    """Return how many pictures fit in a row."""
    pitch = _SMALLEST_LARGE_PITCH if style.large else _SMALLEST_PITCH * style.zoom
    fitting = int(style.width / pitch)
    return max(2, min(_MOST_ACROSS, fitting))


@lru_cache(maxsize=64)
def caption_height(style: PuzzleStyle, side: float) -> float:
    """Return the height of the longest caption under a picture of this side, which may need a second line."""
    captions = [style.say("book.matched")]
    for part in PARTS:
        move = style.say(f"shape.move_{part.replace('-', '_')}", place="d8")
        captions.append(style.say("book.step", number=8, move=move))
    smallest = style.note.but(size=style.floor)
    most_lines = max(len(smallest.wrap(caption, side - _CAPTIONS_APART)) for caption in captions)
    return style.note.pitch * most_lines


def captioned(style: PuzzleStyle, view: MatView, figure: Sequence[Item], caption: str) -> Block:
    """Put a caption under a figure, centred on its grid as far as there is room."""
    height = caption_height(style, view.side)
    room = view.side - _CAPTIONS_APART
    label = style.note.but(align="centre")
    if len(label.wrap(caption, room)) * label.pitch > height:
        label = label.shrunk(caption, room, style.floor)
    lines = label.wrap(caption, room) if height > style.note.pitch else [caption]

    grid_side = view.side - label_room(view.label_size)
    widest = max(label.width(line) for line in lines)
    middle = min(view.margin + grid_side / 2, view.side - widest / 2)
    top = view.side - 0.3 + style.note.baseline - label.baseline
    return Block(view.side + height, [*figure, label.lines(lines, 0).at(middle, top)])


def route_pictures(
    style: PuzzleStyle, mat: Mat, outline: Shape, steps: Route, side: float, with_outline: bool = False
) -> list[Block]:
    """Draw a picture for each fold, and last one of the finished shape. They close in as the paper shrinks.

    If they are `with_outline`, each shows the outline too, and all show the same part of the mat.
    """
    pictures = []
    for index, (fold, paper) in enumerate(steps):
        in_view = steps if with_outline else steps[index:]
        window = route_window(mat, in_view, outline, _FEWEST_SQUARES)
        view = MatView(mat, side, style.tiny.size, window, pens=SMALL_PRINT)
        figure = view.step(fold, paper, outline if with_outline else None)
        move = style.wording.move(mat, paper, fold)
        caption = style.say("book.step", number=index + 1, move=move)
        pictures.append(captioned(style, view, figure, caption))
    finished = view.outline(outline, with_sheet=False)
    pictures.append(captioned(style, view, finished, style.say("book.matched")))
    return pictures
