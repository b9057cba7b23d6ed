"""Slides for a room: how to play, the cards, the hints, and each answer a step a slide."""

from collections.abc import Iterator

from foldkit.draw.drawing import ACCENT, GREY, WHITE, Circle, Group, Item, Pen, rectangle
from foldkit.draw.papers import PaperSize
from foldkit.draw.pdf import Page
from foldkit.draw.square_figures import creased, diagram
from foldkit.publish.kit.answers import answer_frames
from foldkit.publish.kit.cards import card_notes
from foldkit.publish.kit.hints import Frame, hint_frames
from foldkit.publish.kit.masthead import emblems
from foldkit.publish.kit.panels import rounded
from foldkit.publish.kit.short_rules import short_rules, small_print
from foldkit.publish.kit.style import KitStyle
from foldkit.publish.pages.layout import Block, Type, rows_of, stack
from foldkit.reveal.deck import Card

SLIDE = PaperSize("16:9", 320, 180)
_MARGIN, _HEAD, _FOOT = 16, 27, 165  # mm: at the sides, where the band ends and where the footer starts
_STAGE, _WORDS = 126, 148  # mm: the side of the picture's panel, and the width of the words beside it
_FIGURE, _LABEL, _ENLARGED = 40, 7, 2.4  # a picture is drawn at the size of a printed one, and then enlarged
_SMALLEST = 16  # points


def slide_pages(style: KitStyle) -> list[Page]:
    slides = [*_how_to_play(style), _opener(style, "part_cards", "card_reminders")]
    slides += [_card(style, card) for card in style.plan.cards]
    parts = {hint_frames: ("hints", "hints_key"), answer_frames: ("part_answers", "answers_key answers_points")}
    for frames_of, (heading, *keys) in parts.items():
        slides.append(_opener(style, heading, *keys))
        for card in style.plan.cards:
            slides += _series(style, card, style.say(heading), frames_of(style, card, _FIGURE, _LABEL))
    small, y = Type(style.fonts, _SMALLEST, "own", GREY), _FOOT + 9.5
    title = small.text(_MARGIN, y, small.clipped(style.plan.title or style.say("game_title"), SLIDE.width / 2))
    logo = style.plan.theme.logo_in(SLIDE.width - _MARGIN - 68, _FOOT + 2.5, 50, 10, "right")
    number = small.but(face="regular", align="right")
    return [
        Page([*items, title, *logo, number.text(SLIDE.width - _MARGIN, y, str(count))], bookmarks)
        for count, (items, bookmarks) in enumerate(slides, 1)
    ]


def _words(style: KitStyle, wished: Type, width: float, height: float, *keys: str) -> Block:
    """As large as fits."""
    return wished.largest(lambda smaller: style.paragraph(smaller, *keys, width=width), height, _SMALLEST)


def _opener(style: KitStyle, heading: str, *keys: str, title: str = "") -> Page:
    """What starts the show or a part of it, so that nothing is given away by one press too many.

    Keys with a space between them share a paragraph.
    """
    width, words = SLIDE.width - 2 * _MARGIN, Type(style.fonts, 26, colour="on_band")
    big, text = style.one_line(words.but(size=84, face="bold", leading=1.1), width, heading)
    blocks = [big.lines([text], width)]
    if title:
        own = words.but(size=40, face="own-bold", colour="on_band_small", leading=1.15)
        blocks.append(own.fitted(title, "the title", width, 20, _SMALLEST))
    block = stack([*blocks, *(_words(style, words, width, 48 / len(keys), *key.split()) for key in keys)], 3)
    cards = [creased((target.segment for target in card.lines), 16) for card in style.plan.cards[:6]]
    shown = cards if style.plan.diagrams and heading != "game_title" else emblems(16)
    pictures = [Group(picture, _MARGIN + 45 * n, _FOOT - 50, _ENLARGED) for n, picture in enumerate(shown)]
    band = rectangle(0, 0, SLIDE.width, _FOOT, Pen(None, fill="band"))
    return Page([band, block.at(_MARGIN, (116 - block.height) / 2), *pictures], ((0, text),))


def _slide(style: KitStyle, title: str, part: str, picture: list[Item], words: Block) -> list[Item]:
    """A picture, and words beside it."""
    top, right = (_HEAD + _FOOT - _STAGE) / 2, SLIDE.width - _MARGIN
    aside = Type(style.fonts, 22, colour="on_band_small", align="right")
    room = right - 2 * _MARGIN - aside.width(part)
    heading = Type(style.fonts, 38, "own-bold", "on_band").shrunk(title, room, _SMALLEST)
    inset = (_STAGE - _ENLARGED * _FIGURE) / 2
    stage: list[Item] = [
        rounded(_MARGIN, top, _STAGE, _STAGE, Pen("rule", 0.3, WHITE), radius=6),
        Group(picture, _MARGIN + inset, top + inset, _ENLARGED),
    ]
    return [
        rectangle(0, 0, SLIDE.width, _FOOT, Pen(None, fill="ground")),
        rectangle(0, 0, SLIDE.width, _HEAD, Pen(None, fill="band")),
        heading.text(_MARGIN, 18, heading.clipped(title, room)),
        aside.text(right, 18, part),
        *(stage if picture else []),
        words.at(right - _WORDS if picture else (SLIDE.width - _WORDS) / 2, top + (_STAGE - words.height) / 2),
    ]


def _how_to_play(style: KitStyle) -> Iterator[Page]:
    yield _opener(style, "game_title", "short_idea", "credit", title=style.plan.title)
    body, part = Type(style.fonts, 34), style.say("part_rules")
    for heading, some in short_rules(style, 0.9 * _FIGURE, _LABEL).items():
        for index, (key, picture, sums) in enumerate(some):
            blocks = [_words(style, body, _WORDS, 90, key), *([body.heading(sums, _WORDS, 1.8)] if sums else [])]
            centred = Group(picture, 0.05 * _FIGURE, 0.05 * _FIGURE)
            items = _slide(style, style.say(heading), part, [centred], stack(blocks, 6))
            yield Page(items, () if index else ((1, style.say(heading)),))
    small = _words(style, body.but(size=22), _WORDS, 40, *small_print(style))
    words = stack([_words(style, body, _WORDS, 80, "short_total"), small], 6)
    sheets: list[Item] = [Group(emblem, 10 * n - 1, 10 * n - 1) for n, emblem in enumerate(emblems(22))]
    yield Page(_slide(style, style.say("short_play"), part, sheets, words))


def _card(style: KitStyle, card: Card) -> Page:
    across = 2 if len(card.lines) <= 6 else 3
    bold, body = Type(style.fonts, 132 / (across + 1), "bold", leading=1.25), Type(style.fonts, 22, "own")
    names = [bold.lines([str(target)], 0) for target in card.lines]
    rows = stack(rows_of(names, across, _WORDS / across))
    notes = card_notes(style, card, body.but(face="bold", colour=ACCENT), _WORDS)
    description = body.fitted(card.description, "the description", _WORDS, 45, style.floor)
    picture = diagram(card.lines, _FIGURE - 2, _LABEL, style.say("top")) if style.plan.diagrams else []
    words = stack([rows, description, notes], 4)
    items = _slide(style, card.name, style.say("part_cards"), [Group(picture, 1, 2.5)] if picture else [], words)
    return Page(items, ((1, card.name),))


def _series(style: KitStyle, card: Card, part: str, frames: list[Frame]) -> Iterator[Page]:
    """A slide for each frame, with a row of dots that shows how far along it is."""
    body, pitch = Type(style.fonts, 30), min(11, _WORDS / len(frames))
    for index, (picture, title, caption) in enumerate(frames):
        fills = [ACCENT if n <= index else WHITE for n in range(len(frames))]
        dots = [Circle((n + 0.3) * pitch, 3, 0.3 * pitch, Pen(ACCENT, 0.5, fill)) for n, fill in enumerate(fills)]
        text = body.fitted(caption, "the caption", _WORDS, 70, _SMALLEST)
        words = [body.heading(title, _WORDS, 1.8), text, Block(6, dots)]
        yield Page(_slide(style, card.name, part, picture, stack(words, 6)), () if index else ((1, card.name),))
