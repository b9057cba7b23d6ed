"""The square in small: on the cards, and in the figures of the rules."""

from collections.abc import Iterable, Sequence

from foldkit.render.drawing import (
    ACCENT,
    GREY,
    INK,
    PALE,
    POINT,
    RED,
    XY,
    Circle,
    Group,
    Item,
    Path,
    Pen,
    arrow,
    centred,
    line,
    rectangle,
)
from foldkit.render.pdf.fonts import Fonts
from foldkit.render.pdf.layout import Block, Type, beside, stack
from foldkit.reveal.deck_file import built_in_deck
from foldkit.reveal.geometry import SIDE, Point, Segment, coordinates
from foldkit.reveal.marks import MARKS, Line, parse_line
from foldkit.reveal.referee import judge
from foldkit.reveal.sheet import Sheet
from foldkit.words import count

FIGURE_WIDTH, FIGURE_TYPE = 87, 8  # figures are drawn at this width and type size, and then scaled
_TARGET, _EXTRA = Pen(ACCENT, 0.7), Pen(RED, 0.6, dash=(1.3, 1.2))


def _place(point: Point, side: float) -> XY:
    x, y = coordinates(point)
    return float(x) * side / SIDE, float(y) * side / SIDE


def outwards(mark: str) -> tuple[int, int]:
    """The way off the square from a mark."""
    x, y, _ = MARKS[mark]
    return (x == SIDE) - (x == 0), (y == SIDE) - (y == 0)


def ticks(side: float, length: float, pen: Pen) -> list[Item]:
    """The twelve ticks, from the edge inwards."""
    spots = [(_place(MARKS[mark], side), outwards(mark)) for mark in MARKS if not mark.isalpha()]
    return [line((x, y), (x - dx * length, y - dy * length), pen) for (x, y), (dx, dy) in spots]


def _creases(segments: Iterable[Segment], side: float, pen: Pen) -> list[Item]:
    return [line(_place(segment.start, side), _place(segment.end, side), pen) for segment in segments]


def diagram(lines: Sequence[Line], side: float, size: float = 0, marks: Iterable[str] = ()) -> list[Item]:
    """A square from (0, 0) with these lines. Given a type size, TOP and the marks stand round it."""
    items = [rectangle(0, 0, side, side, Pen(INK, 0.3)), *ticks(side, side / 30, Pen(INK, 0.25))]
    items += _creases((target.segment for target in lines), side, _TARGET)
    if size:
        em = size * POINT
        items.append(centred(side / 2, -1.95 * em, "TOP", size, "bold", GREY))
        for mark in dict.fromkeys([*marks, *(mark for target in lines for mark in target)]):
            (x, y), (dx, dy) = _place(MARKS[mark], side), outwards(mark)
            items.append(centred(x + dx * em * (0.6 if dy else 1), y + dy * 0.8 * em, mark, size))
        items += [Circle(*_place(MARKS[mark], side), 0.7, Pen(None, fill=ACCENT)) for line in lines for mark in line]
    return items


def _figure(
    fonts: Fonts, panels: Sequence[tuple[Sequence[Item], str]], side: float, above: float, below: float
) -> Block:
    """Pictures in a row, each `side` square and with a caption."""
    pitch, caption = FIGURE_WIDTH / len(panels), Type(fonts, FIGURE_TYPE, colour=GREY, align="centre", leading=1.2)
    blocks = []
    for items, text in panels:
        picture = Block(above + side + below, [Group(items, (pitch - side) / 2, above)])
        blocks.append(stack([picture, *(caption.paragraph(part, pitch) for part in text.split("\n"))]))
    return beside(blocks, pitch)


def marks_figure(fonts: Fonts) -> Block:
    side, example = 30, parse_line("T1-R3")
    panels = [
        (diagram([], side, FIGURE_TYPE, MARKS), "The 16 marks"),
        (diagram([example], side, FIGURE_TYPE), f"The line {example}"),
    ]
    return _figure(fonts, panels, side, above=8, below=4.5)


def tolerance_figure(fonts: Fonts, tolerance: str) -> Block:
    """A mark, much enlarged, with a crease that comes near enough and one that does not."""

    def close_up(offset: float, pen: Pen) -> list[Item]:
        return [
            Circle(9, 7, 6.5, Pen(GREY, 0.25, PALE)),
            line((-8, 7), (26, 7), Pen(INK, 0.4)),
            line((9, 7), (9, 11), Pen(INK, 0.4)),
            arrow((9, 5.5), (2.8, 5.5), 1.2, Pen(INK, 0.25)),
            centred(-3.5, 4.6, tolerance, FIGURE_TYPE),
            centred(9, 16, "T1", FIGURE_TYPE),
            line((9 + offset, 7), (10.5 + offset, 18), pen),
        ]

    panels = [(close_up(4.2, _TARGET), "Inside the ring: in"), (close_up(10, _EXTRA), "Outside the ring: out")]
    return _figure(fonts, panels, 18, above=1, below=1.5)


def scoring_figure(fonts: Fonts) -> Block:
    """Three goes at the first card, scored by the referee."""
    side, card = 22, built_in_deck().cards[0]
    targets = [target.segment for target in card.lines]
    guide, astray = parse_line("T2-B2").segment, parse_line("L3-R2").segment
    panels = []
    for hits, extras in ((targets, []), (targets, [guide]), (targets[:3], [astray])):
        verdict = judge(card, hits + extras)
        picture = diagram([], side) + _creases(hits, side, _TARGET) + _creases(extras, side, _EXTRA)
        panels.append((picture, f"{count(verdict.hits, 'hit')}, {len(verdict.extras)} extra\nscores {verdict.score}"))
    return _figure(fonts, panels, side, above=1, below=1.5)


def packet_figure(fonts: Fonts) -> Block:
    """How two folds, one on top of the other, leave a V."""
    side, diagonal, sheet = 22, parse_line("TL-BR"), Sheet()
    sheet = sheet.move(str(diagonal), "T1-B1")
    swing = Pen(INK, 0.3)
    first = [*diagram([diagonal], side), arrow((5, 17), (16, 6), 1.6, swing, bend=0.25)]
    second: list[Item] = [
        Path([((0, 0), (side, 0), (side, side))], Pen(INK, 0.3, PALE), closed=True),
        line((side / SIDE, -1), (side / SIDE, side / 2), _EXTRA),
        arrow((2.8, 1.6), (10, 1.8), 1.3, swing, bend=-0.25),
    ]
    vee = [crease for crease in sheet.creases if crease != diagonal.segment]
    opened = diagram([diagonal], side) + _creases(vee, side, _EXTRA)
    panels = [
        (first, f"Fold {diagonal}."),
        (second, "Fold both\nlayers at T1."),
        (opened, "Open: the V is\none extra crease."),
    ]
    return _figure(fonts, panels, side, above=2, below=1.5)
