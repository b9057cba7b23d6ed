"""This module draws a route as a captioned picture for each fold. The lesson and the answers share it."""

from collections.abc import Sequence
from functools import lru_cache

from foldkit.draw.drawing import Item
from foldkit.draw.mat_figures import SMALL_PRINT, MatView, label_room, route_window
from foldkit.publish.pages.layout import Block
from foldkit.publish.pages.style import PuzzleStyle
from foldkit.shape.geometry.mat import PARTS, Shape
from foldkit.shape.search.routes import Step
from foldkit.shape.sets.examples import Example

_SMALLEST_PITCH = 23.5  # mm from one picture to the next
_SMALLEST_LARGE_PITCH = 44  # the same in large print
_MOST_ACROSS = 6
_CAPTIONS_APART = 2.5  # mm more than their pictures
_CAPTION_RISE = 0.3  # mm into the room that a figure keeps below its grid


def most_across(style: PuzzleStyle) -> int:
    """Return how many pictures fit in a row."""
    pitch = _SMALLEST_LARGE_PITCH if style.large else _SMALLEST_PITCH * style.zoom
    fitting = int(style.width / pitch)
    return max(2, min(_MOST_ACROSS, fitting))


@lru_cache(maxsize=64)
def caption_height(style: PuzzleStyle, width: float) -> float:
    """Return the height of the longest caption in this width, which may need a second line."""
    smallest = style.note.but(size=style.floor)
    most_lines = 1
    for part in PARTS:
        move = style.say(f"shape.move_{part.replace('-', '_')}", place="d8")
        caption = style.say("book.step", number=8, move=move)
        most_lines = max(most_lines, len(smallest.wrap(caption, width - _CAPTIONS_APART)))
    return style.note.pitch * most_lines - _CAPTION_RISE


def captioned(style: PuzzleStyle, view: MatView, figure: Sequence[Item], caption: str, width: float = 0) -> Block:
    """Put a caption under a figure, centred on its grid as far as the view's width, or a given one, allows."""
    width = width or view.side
    height = caption_height(style, width)
    room = width - _CAPTIONS_APART
    label = style.note.but(align="centre")
    most_lines = round((height + _CAPTION_RISE) / label.pitch)
    if len(label.wrap(caption, room)) > most_lines:
        label = label.shrunk(caption, room, style.floor)
    lines = label.wrap(caption, room) if most_lines > 1 else [caption]

    grid_middle = view.margin + (view.side - label_room(view.label_size)) / 2
    half_caption = max(label.width(line) for line in lines) / 2
    middle = min(max(grid_middle, half_caption), room - half_caption)
    top = view.height - _CAPTION_RISE + style.note.baseline - label.baseline
    return Block(view.height + height, [*figure, label.lines(lines, 0).at(middle, top)])


def step_picture(
    style: PuzzleStyle, view: MatView, number: int, step: Step, outline: Shape | None, width: float = 0
) -> Block:
    """Draw one fold of a route, over the outline if that is given, with the fold's number and its move below."""
    fold, paper = step
    caption = style.say("book.step", number=number, move=style.wording.move(view.mat, paper, fold))
    return captioned(style, view, view.step_towards(fold, paper, outline), caption, width)


def matched_picture(style: PuzzleStyle, view: MatView, outline: Shape, width: float = 0) -> Block:
    """Draw the paper when it matches the outline."""
    return captioned(style, view, view.matched(outline), style.say("book.matched"), width)


def picture_row(style: PuzzleStyle, pictures: Sequence[Block], side: float, pitch: float, indent: float = 0) -> Block:
    """Put pictures of this side in a row, in the order in which the book is read."""
    placed = [picture.at(indent + index * pitch, 0, side) for index, picture in enumerate(pictures)]
    return Block(max(picture.height for picture in pictures), style.mirrored(placed))


def example_pictures(style: PuzzleStyle, example: Example, side: float) -> list[Block]:
    """Draw a picture for each fold of an example, and last one of the paper when it matches the outline."""
    mat, outline, steps = example
    view = MatView(mat, side, style.tiny.size, route_window(mat, steps, outline), pens=SMALL_PRINT)
    pictures = [step_picture(style, view, number, step, outline) for number, step in enumerate(steps, 1)]
    pictures.append(matched_picture(style, view, outline))
    return pictures
