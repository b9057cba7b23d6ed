"""The slides of one card's turn: the card, its hints, how to score it, and its answer. Lengths are in millimetres."""

from foldkit.draw.drawing import Circle, Group, Item, Pen, centred, rectangle
from foldkit.publish.kit.answers import AnswerFrame, answer_frames
from foldkit.publish.kit.artwork import card_pattern, card_picture
from foldkit.publish.kit.cards import card_notes
from foldkit.publish.kit.hints import HintFrame, hint_frames
from foldkit.publish.kit.panels import line_tags
from foldkit.publish.kit.slides.layout import (
    BOX,
    LABEL_SIZE,
    PICTURE_SIDE,
    SMALLEST_TYPE,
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
from foldkit.publish.pages.layout import Block, Type, stack
from foldkit.publish.pages.style import dotted
from foldkit.reveal.deck import Card

_GAP = 4
_HINT_SHEET = 84  # the side of the sheet that a hint is on
_HINT_ENLARGED = 2.3
_HINT_SIDE = 27  # of its picture, before that is enlarged


def turn_slides(style: KitStyle, card: Card) -> list[Slide]:
    """Return a card's slides. The card stays in sight until it is scored, for a room that has no printed ones."""
    picture = _card_picture(style, card)
    suit = style.suit_of(card)
    number = style.plan.number_of(card)
    first_section = style.say("card_number", number=number) if number else style.say("part_cards")
    slides = [picture_slide(style, first_section, picture, _card_words(style, card), suit)]
    for words in _hints(style, card):
        slides.append(picture_slide(style, dotted(style.say("hints"), card.name), picture, words, suit))
    slides.append(picture_slide(style, card.name, picture, _scoring(style, card), suit))
    slides += _answer_slides(style, card)
    return bookmarked(slides, card.name)


def _card_picture(style: KitStyle, card: Card) -> list[Item]:
    """Draw the card's lines or, if the kit has no diagrams, list them."""
    suit = style.suit_of(card)
    if style.plan.diagrams:
        return [Group(card_picture(card, PICTURE_SIDE - 1, suit, LABEL_SIZE, style.say("top")), 0.5, 1.8)]
    tags = line_tags(card.lines, Type(style.fonts, 22), PICTURE_SIDE, PICTURE_SIDE, suit.ground)
    return [tags.at(0, (PICTURE_SIDE - tags.height) / 2)]


def _card_words(style: KitStyle, card: Card) -> Block:
    """Return the card's name, description, lines and par. The first card that has a par explains it."""
    name = style.display(headline_type(style, 50), card.name, WORDS_WIDTH, 24, SMALLEST_TYPE)
    body = Type(style.fonts, 21, "own", leading=1.2)
    above = [name]
    if card.description:
        above.append(body.largest(lambda setting: setting.paragraph(card.description, WORDS_WIDTH), 27, SMALLEST_TYPE))
    below = [card_notes(style, card, body.but(face="bold", colour="accent"), WORDS_WIDTH)]
    cards_with_par = [each for each in style.plan.cards if style.plan.shows_par(each)]
    if cards_with_par[:1] == [card]:
        below.append(note(style, "slide_par", par=card.par))

    blocks = [stack(above, 1), stack(below, 1)]
    if style.plan.diagrams:
        room = WORDS_HEIGHT - stack(blocks).height - 2 * _GAP
        pen = Pen(None, fill=style.suit_of(card).facets[0])
        blocks.insert(1, line_tags(card.lines, body.but(size=36), WORDS_WIDTH, room, pen))
    return stack(blocks, _GAP)


def _hints(style: KitStyle, card: Card) -> list[Block]:
    """Return the words of each hint's slide. The first gives nothing away, in case of one press too many."""
    frames = hint_frames(style, card, _HINT_SIDE, LABEL_SIZE)
    dots = _dots(style, 0, len(frames))
    keys = ["slide_hints"]
    if card.expert:
        keys.append("slide_mirror")
    keys.append("slide_no_hints")
    warning = statement(style, keys, WORDS_HEIGHT - dots.height - 2 * _GAP)
    blocks = [stack([warning, dots], 2 * _GAP)]

    for number, frame in enumerate(frames, 1):
        blocks.append(stack([_hint(style, frame), _dots(style, number, len(frames))], _GAP))
    return blocks


def _hint(style: KitStyle, frame: HintFrame) -> Block:
    """Return one hint: its title and caption, over its picture."""
    title = headline_type(style, 36).line(frame.title, WORDS_WIDTH, SMALLEST_TYPE)
    body = Type(style.fonts, 20, leading=1.2)
    caption_height = 2 * body.pitch  # It is the same for every hint, so that the picture stays in its place.

    def set_in(setting: Type) -> Block:
        return style.paragraph(setting, "slide_hint", width=WORDS_WIDTH, layers=frame.layers)

    caption = body.largest(set_in, caption_height, SMALLEST_TYPE)
    caption = Block(max(caption.height, caption_height), caption.items)
    inset = (_HINT_SHEET - _HINT_ENLARGED * _HINT_SIDE) / 2
    sheet: list[Item] = [
        rectangle(0, 0, _HINT_SHEET, _HINT_SHEET, BOX),
        Group(frame.picture, inset, inset, _HINT_ENLARGED),
    ]
    picture = style.row([Block(_HINT_SHEET, sheet)], _HINT_SHEET, _GAP, WORDS_WIDTH)
    return stack([title, caption, picture], 2)


def _scoring(style: KitStyle, card: Card) -> Block:
    """Return how to score the card, over the sum's three boxes."""
    boxes = _sum_boxes(style, card)
    keys = ["slide_score", "slide_score_extras", "slide_score_call"]
    return stack([statement(style, keys, WORDS_HEIGHT - boxes.height - _GAP), boxes], _GAP)


def _sum_boxes(style: KitStyle, card: Card) -> Block:
    """Draw 'hits − extras = score', with the highest score in its last box."""
    width = 36
    height = 16
    pitch = (WORDS_WIDTH - width) / 2
    label_type = Type(style.fonts, SMALLEST_TYPE + 1, "bold", align="centre", leading=1.1)
    labels = [style.label(label_type, width + 8, key) for key in ("hits", "extras", "score")]
    top = max(label.height for label in labels) + 1
    items: list[Item] = []
    for index, label in enumerate(labels):
        items.append(label.at(index * pitch - 4, top - 1 - label.height, width + 8))
        items.append(rectangle(index * pitch, top, width, height, BOX))
    for index, sign in enumerate("−="):
        items.append(centred((index + 0.5) * pitch + width / 2, top + height / 2, sign, 32, "bold"))
    best = Type(style.fonts, 22, colour="grey", align="right")
    items.append(best.text(WORDS_WIDTH - 2, top + height - 3, f"/{len(card.lines)}"))
    return Block(top + height, style.mirrored(items, WORDS_WIDTH))


def _answer_slides(style: KitStyle, card: Card) -> list[Slide]:
    """Return a slide for each step of the answer. The last one reveals the opened sheet."""
    section = dotted(style.say("slide_answer"), card.name)
    suit = style.suit_of(card)
    actions = style.plan.answers[card].actions
    *steps, opened = answer_frames(style, card, PICTURE_SIDE, LABEL_SIZE)
    slides = []
    actions_made = 0
    for frame in steps:
        actions_made = frame.action or actions_made
        below = [_dots(style, actions_made, actions)]
        if frame is steps[0]:
            below.append(note(style, "slide_answer_key", size=22))
        words = _step_words(style, frame, stack(below, _GAP))
        slides.append(picture_slide(style, section, frame.picture, words, suit))

    glass = card_pattern(card, PICTURE_SIDE + 4, (suit.strong, suit.partner), Pen("cover_edge", 0.5))
    heading = style.display(headline_type(style, 46), opened.caption, WORDS_WIDTH, 60, SMALLEST_TYPE)
    par = style.paragraph(Type(style.fonts, 30), "answer_par", width=WORDS_WIDTH, lines=len(card.lines), par=actions)
    words = stack([heading, par, _dots(style, actions, actions)], _GAP)
    return [*slides, picture_slide(style, section, [Group(glass, -2, -2)], words, suit)]


def _step_words(style: KitStyle, frame: AnswerFrame, below: Block) -> Block:
    """Return a step's number, or the word for a free step, and its caption, over what goes `below`."""
    title = style.say("answer_action", number=frame.action) if frame.action else style.say("answer_free")
    heading = headline_type(style, 46).line(title, WORDS_WIDTH, SMALLEST_TYPE)
    room = WORDS_HEIGHT - heading.height - below.height - 2 * _GAP
    body = Type(style.fonts, 30, leading=1.25)
    caption = body.largest(lambda setting: setting.paragraph(frame.caption, WORDS_WIDTH), room, SMALLEST_TYPE)
    return stack([heading, caption, below], _GAP)


def _dots(style: KitStyle, filled: int, count: int) -> Block:
    """Return a row of dots that shows how far along the hints or the answer are."""
    pitch = 10
    radius = 3.3
    dots: list[Item] = []
    for index in range(count):
        fill = "accent" if index < filled else "white"
        dots.append(Circle(index * pitch + radius, radius, radius, BOX._replace(fill=fill)))
    return Block(2 * radius, style.mirrored(dots, WORDS_WIDTH))
