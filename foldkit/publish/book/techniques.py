"""This module makes the section that explains the four techniques, each with an example."""

from typing import NamedTuple

from foldkit.draw.drawing import ACCENT
from foldkit.publish.book.route_pictures import caption_height, example_pictures, most_across, picture_row
from foldkit.publish.pages.layout import Block, Flow, stack
from foldkit.publish.pages.style import PuzzleStyle, capitalised
from foldkit.shape.sets.examples import Example, Lesson
from foldkit.text.lesson import technique_words

_GAP = 3  # mm between pictures
_SMALLEST_PICTURE = 25  # mm
_SMALLEST_LARGE_PICTURE = 46  # mm; the least that has room for a caption in large print


class _Technique(NamedTuple):
    key: str  # of its name in the wording
    words: str
    example: Example


def add_techniques(flow: Flow, style: PuzzleStyle, lesson: Lesson) -> None:
    """Add all four on one page if they fit with their pictures beside them, and else with their pictures below."""
    flow.add(style.title(style.say("book.techniques")))
    flow.add(style.paragraph(style.body, "book.techniques_intro"), 1.5 * style.gap)
    techniques = [_technique(style, lesson, name) for name in lesson.techniques]

    if not style.large:
        for side in range(int(0.3 * style.width), _SMALLEST_PICTURE - 1, -1):
            rows = [_beside_pictures(style, technique, side) for technique in techniques]
            if stack(rows, style.gap).height <= flow.room:
                flow.together(*rows, gap=style.gap)
                return
    for technique in techniques:
        flow.add(_above_pictures(style, technique, flow.room), style.gap)


def _technique(style: PuzzleStyle, lesson: Lesson, name: str) -> _Technique:
    example = lesson.techniques[name]
    sentences = [technique_words(style.wording)[name], style.say(f"book.advice_{name}")]
    if example.mat != lesson.worked.mat:
        sentences.append(style.say("book.wider_mat", side=example.mat.sheet))
    return _Technique(f"shape.{name}", " ".join(filter(None, sentences)), example)


def _beside_pictures(style: PuzzleStyle, technique: _Technique, side: float) -> Block:
    column = style.width - 2 * side - _GAP
    name = capitalised(style.say(technique.key))
    heading = style.display(1.3, colour=ACCENT).paragraph(name, column - _GAP)
    explanation = style.body.paragraph(technique.words, column - _GAP)
    words = stack([heading, explanation], style.gap / 2)
    pictures = example_pictures(style, technique.example, side)
    both_folds = picture_row(style, pictures[:2], side, side + _GAP, indent=column)
    items = [*style.mirrored([words.at(0, 0, column - _GAP)]), *both_folds.items]
    return stack([style.rule(), Block(max(words.height, both_folds.height), items)], style.gap)


def _above_pictures(style: PuzzleStyle, technique: _Technique, room: float) -> Block:
    """Set a technique in half a page, or in the room that is left, where that leaves its pictures large enough."""
    explanation = style.body.paragraph(technique.words, style.width)
    words = stack([style.heading(technique.key), explanation], style.gap / 2)
    across = min(3, most_across(style))
    pitch = (style.width + _GAP) / across
    smallest = _SMALLEST_LARGE_PICTURE if style.large else _SMALLEST_PICTURE
    all_but_pictures = words.height + caption_height(style, smallest) + style.gap
    half_page = (style.height - style.gap) / 2

    side = pitch - _GAP
    for height in (min(room, half_page), room):
        if height - all_but_pictures >= smallest:
            side = min(side, height - all_but_pictures)
            break
    pictures = example_pictures(style, technique.example, side)
    return stack([words, picture_row(style, pictures[:across], side, pitch)], style.gap / 2)
