"""The answers: each card's best route as an origami diagram. Lengths are in millimetres."""

import math
from itertools import chain, repeat
from typing import NamedTuple

from foldkit.draw.drawing import Group, Item
from foldkit.draw.folded_figures import step_diagram
from foldkit.draw.square_figures import creased, with_marks
from foldkit.publish.kit.hints import card_heading
from foldkit.publish.kit.style import KitStyle
from foldkit.publish.pages.layout import Block, Type, fill, stack
from foldkit.reveal.deck import Card
from foldkit.reveal.landmarks import Placing
from foldkit.reveal.routes import RouteStep, route_steps

_GAP = 3
_ACROSS = 4  # diagrams in a row
_ACROSS_ALONE = 3  # when an answer has its page to itself
_ACROSS_IN_LARGE_PRINT = 2
_ROWS_A_PAGE = 3  # the rows that a page holds when the diagrams are at their largest
_MOST_ROWS = 4  # the rows that it holds when they are at their smallest


class AnswerFrame(NamedTuple):
    """One step of an answer. The pages and the slides both show these."""

    picture: list[Item]  # in a square from (0, 0), which its labels stand outside
    caption: str
    action: int | None = None  # Only a step that costs an action has a number, so the last number is the par.
    move: str = ""  # what to type into `reveal play`, where the caption cannot be typed


def answer_frames(style: KitStyle, card: Card, side: float, label_size: float) -> list[AnswerFrame]:
    """Return a frame for each step of the card's answer, and a last one with the opened sheet."""
    sheet = style.plan.answers[card]
    frames = []
    for step in route_steps(sheet):
        named = step.placing.named if step.placing else []
        picture = step_diagram(step.stage, step.creases, side, label_size, named)
        if step.placing:
            caption = _fold_caption(style, step, step.placing)
        else:
            caption = style.say("answer_open" if step.stage.move == "open" else "answer_open_all")
        move = step.stage.move if _needs_its_move(style, step) else ""
        frames.append(AnswerFrame(picture, caption, step.number, move))
    opened = creased(sheet.creases, side) + with_marks(card.lines, side, label_size)
    return [*frames, AnswerFrame(opened, style.say("answer_done"))]


def _needs_its_move(style: KitStyle, step: RouteStep) -> bool:
    """Whether a step's caption cannot be typed as a move. Moves are English, so another word for 'onto' cannot."""
    if not step.reads_as_a_move:
        return True
    return step.placing is not None and step.placing.way != "through" and not style.wording.is_english


def _fold_caption(style: KitStyle, step: RouteStep, way: Placing) -> str:
    """Say how to make a fold, naming only what its diagram shows and labels."""
    sentences = []
    for end in way.measured:
        start = end.start or end
        length = style.length(end.millimetres(style.plan.side))
        sentences.append(style.say("answer_measure", length=length, corner=start.name, point=end.name))
    layers = len(step.stage.pressed)
    if step.stage.free:
        key = "answer_again"
    elif layers > 1:
        key = "answer_layers"
    else:
        key = "answer_fold"
    sentences.append(style.say(key, line=_fold_name(style, way), layers=layers))
    if step.carries_on:
        sentences.append(style.say("answer_across"))
    return " ".join(filter(None, sentences))


def _fold_name(style: KitStyle, way: Placing) -> str:
    """Return words such as 'T1-X' or 'TL onto BR'."""
    names = [landmark.name for landmark in way.landmarks]
    if way.way == "through":
        return "-".join(names)
    half = len(names) // 2
    return style.say("answer_onto", first="-".join(names[:half]), second="-".join(names[half:]))


def answer_pages(style: KitStyle) -> list[Block]:
    """Return the pages of answers."""
    introduction = style.paragraph(style.body, "answers_key", "answers_points", "answers_numbers")
    head = stack([style.heading("part_answers"), introduction], _GAP / 2)
    if not style.large:
        return _shared_pages(style, head)
    first_card, *other_cards = style.plan.answers
    pages = _pages_of_one_card(style, first_card, above=[head])
    for card in other_cards:
        pages += _pages_of_one_card(style, card, above=[])
    return pages


def _shared_pages(style: KitStyle, head: Block) -> list[Block]:
    """Return pages that short answers share. An answer that has a page to itself is drawn larger, if it still fits."""
    room = style.height - head.height - _GAP
    half_page = (room - _GAP) / 2
    cards = list(style.plan.answers)
    small_answers = [_answer(style, card, _across(style, card, _ACROSS), half_page, rows=2) for card in cards]
    pages = []
    for page in fill(small_answers, repeat(room), _GAP):
        first_card = cards[0]
        cards = cards[len(page.items) :]
        if len(page.items) > 1:
            pages.append(stack([head, page], _GAP))
            continue
        enlarged = _answer_alone(style, first_card, room)
        if enlarged.height <= room:
            pages.append(stack([head, enlarged], _GAP))
        else:
            pages += _pages_of_one_card(style, first_card, above=[head])
    return pages


def _answer_alone(style: KitStyle, card: Card, room: float) -> Block:
    across = _across(style, card, _ACROSS_ALONE)
    rows = math.ceil(_diagram_count(style, card) / across)
    rows = min(max(rows, _ROWS_A_PAGE), _MOST_ROWS)
    return _answer(style, card, across, room, rows)


def _diagram_count(style: KitStyle, card: Card) -> int:
    steps = list(style.plan.answers[card].history())
    return len(steps) + 1


def _across(style: KitStyle, card: Card, usual: int) -> int:
    """Return how many diagrams stand in a row: the usual number, unless that leaves the last one by itself."""
    count = _diagram_count(style, card)
    choices = [across for across in (usual, _ACROSS, _ACROSS_ALONE) if count % across != 1]
    return choices[0] if choices else usual


def _answer(style: KitStyle, card: Card, across: int, room: float, rows: int) -> Block:
    return stack([card_heading(style, card), *_diagram_rows(style, card, across, room, rows)], _GAP / 2)


def _pages_of_one_card(style: KitStyle, card: Card, above: list[Block]) -> list[Block]:
    """Return as many pages as an answer needs, each with the card's heading. The first has these blocks above that."""
    across = _ACROSS_IN_LARGE_PRINT if style.large else _ACROSS
    rows = _diagram_rows(style, card, across, style.height, _ROWS_A_PAGE)
    heading = card_heading(style, card)
    first_heading = stack([*above, heading], _GAP)
    first_room = style.height - first_heading.height - _GAP
    later_room = style.height - heading.height - _GAP
    first, *others = fill(rows, chain([first_room], repeat(later_room)), _GAP)
    return [stack([first_heading, first], _GAP)] + [stack([heading, page], _GAP) for page in others]


def _diagram_rows(style: KitStyle, card: Card, across: int, room: float, rows: int) -> list[Block]:
    """Return the rows of diagrams, drawn small enough that the heading and that number of `rows` fit in the `room`."""
    label_size = style.floor if style.large else 7 * style.zoom
    caption_size = style.body.size if style.large else 9 * style.zoom
    caption_type = style.body.but(size=caption_size, leading=1.2)
    caption_lines = 2.5 if across == _ACROSS else 2  # on average
    margin = 1.75 * style.body.but(size=label_size).em  # for the labels

    pitch = style.width / across
    row_height = (room - card_heading(style, card).height) / rows - _GAP
    widest = pitch - 2 * margin - style.body.em
    highest = row_height - 1.8 * margin - caption_type.pitch * caption_lines
    side = min(widest, highest)

    width = pitch - caption_type.em
    cells = []
    for frame in answer_frames(style, card, side, label_size):
        picture = Block(side + 1.8 * margin, [Group(frame.picture, margin, 0.85 * margin)])
        cells.append(stack([picture, _caption(style, frame, caption_type, width)]))
    return style.rows(cells, across, width, gap=pitch - width)


def _caption(style: KitStyle, frame: AnswerFrame, setting: Type, width: float) -> Block:
    """Return the words under a diagram: any number, the caption, and any move."""
    indent = 1.35 * setting.em
    number = setting.heading(str(frame.action), indent, scale=1) if frame.action else Block(0)
    words = [setting.paragraph(frame.caption, width - indent)]
    if frame.move:
        small = setting.but(size=max(0.8 * setting.size, style.floor), colour="grey")
        words.append(style.paragraph(small, "answer_move", width=width - indent, move=frame.move))
    return style.side_by_side(number, indent, stack(words), width, gap=0)
