"""The slides that show how to make the squares, and those that teach the rules. Lengths are in millimetres."""

from foldkit.draw.drawing import Group, Item, Pen, arrow, centred, line, rectangle
from foldkit.draw.square_figures import EXTRA, TARGET, View, creased
from foldkit.publish.kit.own_paper import square_steps, square_values
from foldkit.publish.kit.panels import badge
from foldkit.publish.kit.rule_figures import close_calls
from foldkit.publish.kit.rule_pictures import EXAMPLE, Lesson, RulePictures
from foldkit.publish.kit.short_rules import short_lessons, small_print_keys
from foldkit.publish.kit.slides.layout import (
    LABEL_SIZE,
    PICTURE_SIDE,
    WORDS_HEIGHT,
    WORDS_WIDTH,
    Slide,
    bookmarked,
    headline_type,
    note,
    picture_slide,
    statement,
)
from foldkit.publish.kit.style import KitStyle
from foldkit.publish.pages.layout import Block, stack
from foldkit.reveal.geometry import SIDE, Segment, point_at
from foldkit.reveal.marks import MARKS
from foldkit.reveal.rules import ACTIONS
from foldkit.reveal.sheet import Sheet

_GAP = 5


def square_slides(style: KitStyle) -> list[Slide]:
    """Return the slides from which a table makes its squares and its score sheet, with no printed page."""
    side = PICTURE_SIDE + 6  # These pictures have no labels outside them.
    lessons = []
    for step in square_steps(style, side, LABEL_SIZE + 1, ticking_keys=["slide_ticks"]):
        keys = [*step.keys, "slide_practice"] if "own_cut" in step.keys else step.keys
        lessons.append(Lesson(keys, [Group(step.picture, -3, -3)]))
    lessons.append(Lesson(["slide_score_sheet"], _drawn_score_sheet(style)))
    return _lesson_slides(style, "own_paper", lessons)


def rules_slides(style: KitStyle) -> list[Slide]:
    """Return the slides that teach the game: the short rules if the kit has those, and else every rule."""
    pictures = RulePictures(style, PICTURE_SIDE, LABEL_SIZE)
    sections = _short_lessons(style, pictures) if style.plan.short_rules else _full_lessons(style, pictures)
    playing = _lesson_slides(style, "short_play", sections["short_play"])
    scoring = _lesson_slides(style, "short_scoring", sections["short_scoring"], note(style, *small_print_keys(style)))
    return playing + scoring


def _short_lessons(style: KitStyle, pictures: RulePictures) -> dict[str, list[Lesson]]:
    """Return the short rules, with an invitation to practise after the one about folding."""
    sections = short_lessons(style, pictures)
    marks, card, folding, turns = sections["short_play"]
    folding = folding._replace(keys=[*folding.keys, "teach_practice"])
    return sections | {"short_play": [marks, card, folding, turns]}


def _full_lessons(style: KitStyle, pictures: RulePictures) -> dict[str, list[Lesson]]:
    first_line = str(EXAMPLE.lines[0])
    return {
        "short_play": [
            Lesson(["teach_goal"], pictures.card()),
            Lesson(["teach_marks", "teach_turning"], pictures.marks()),
            Lesson(["teach_line", "teach_practice"], pictures.last_step(first_line)),
            Lesson(["teach_turns"], pictures.turns()),
            Lesson(["teach_free", "teach_banned"], pictures.last_step(first_line, "open")),
            Lesson(["teach_layers", "teach_any_fold"], _through_layers(style)),
        ],
        "short_scoring": [
            pictures.all_hits(),
            Lesson(["teach_near"], _near_and_far(style)),
            pictures.one_extra(),
            pictures.one_astray(),
            Lesson(["teach_bent", "teach_partial"], _bent_and_partial(style)),
            Lesson(["short_total", "teach_next"], pictures.three_sheets()),
        ],
    }


def _lesson_slides(
    style: KitStyle, heading_key: str, lessons: list[Lesson], last_note: Block | None = None
) -> list[Slide]:
    """Return a slide for each lesson that the wording has words for."""
    heading = style.say(heading_key)
    slides = []
    for lesson in lessons:
        if not style.has(*lesson.keys):
            continue
        below = []
        if lesson.arithmetic:
            below.append(headline_type(style, 48).but(colour="accent").paragraph(lesson.arithmetic, WORDS_WIDTH))
        if last_note and lesson is lessons[-1]:
            below.append(last_note)
        room = WORDS_HEIGHT - sum(block.height + _GAP for block in below)
        words = statement(style, lesson.keys, room, square_values(style))
        slides.append(picture_slide(style, heading, lesson.picture, stack([words, *below], _GAP), suit=None))
    return bookmarked(slides, heading)


def _drawn_score_sheet(style: KitStyle) -> list[Item]:
    """Draw a score sheet as a table would: a row of boxes for each card, and a line for its score."""
    box = 4.6
    items: list[Item] = []
    for index, suit in enumerate(style.suits):
        top = 5 + 12.5 * index
        items += badge(0, top + box / 2, index + 1, 10, suit)
        items += [rectangle(4.5 + action * box, top, box, box, Pen("ink", 0.3)) for action in range(ACTIONS)]
        items.append(line((34.5, top + box), (43, top + box), Pen("grey", 0.3)))
    return items


def _through_layers(style: KitStyle) -> list[Item]:
    """Draw a fold through two layers, and the opened sheet with the two creases that it leaves."""
    side = 23
    moves = ("T2-B2", "T2-L2")
    packet = RulePictures(style, side, LABEL_SIZE).last_step(*moves)
    first, second = Sheet().move(*moves).steps
    opened = creased(first.pressed, side) + View(side / SIDE).segments(second.pressed, Pen("crease", 0.8))
    return [Group(packet, -4, 0), Group(opened, 20, 20), arrow((20, 6), (30, 16.5), 2, TARGET, bend=0.3)]


def _near_and_far(style: KitStyle) -> list[Item]:
    """Draw a mark, much enlarged, with a crease that comes near enough and with one that does not."""
    items: list[Item] = []
    for row, (picture, caption) in enumerate(close_calls(style)):
        top = 25 * row - 4
        items.append(Group(picture, PICTURE_SIDE / 2 - 9, top))
        items.append(_caption(style, caption, PICTURE_SIDE + 8).at(-4, top + 19.4))
    return items


def _bent_and_partial(style: KitStyle) -> list[Item]:
    """Draw an opened sheet with a V on it, and one with a crease that ends in its middle."""
    side = 21
    view = View(side / SIDE)
    vee = [Segment.between(MARKS[mark], point_at(2, 2)) for mark in ("T2", "L2")]
    partial = [Segment.between(MARKS["T2"], point_at(2, 2))]
    items: list[Item] = []
    for left, creases, pen, points in ((-3, vee, EXTRA, "−1"), (22, partial, Pen("grey", 0.6), "0")):
        items.append(Group(creased([], side) + view.segments(creases, pen), left, 6))
        items.append(centred(left + side / 2, 33, points, 16, "bold", pen.stroke or "ink"))
    return items


def _caption(style: KitStyle, text: str, width: float) -> Block:
    setting = headline_type(style, LABEL_SIZE + 1).but(align="centre")
    return setting.line(text, width, LABEL_SIZE - 0.5)
