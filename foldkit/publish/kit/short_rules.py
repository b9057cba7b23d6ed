"""The short rules: six pictures on one page, which the slides teach from too."""

from fractions import Fraction
from itertools import pairwise
from typing import NamedTuple

from foldkit.draw.drawing import Circle, Group, Item, Path, Pen, arrow, rectangle
from foldkit.draw.folded_figures import step_diagram
from foldkit.draw.square_figures import EXTRA, TARGET, View, creased, diagram
from foldkit.publish.kit.masthead import masthead
from foldkit.publish.kit.panels import panel_rows, rounded
from foldkit.publish.kit.style import KitStyle
from foldkit.publish.pages.layout import Block, beside, stack
from foldkit.reveal.deck import Card
from foldkit.reveal.geometry import SIDE, Segment, centre
from foldkit.reveal.marks import MARKS, on_edge, parse_line
from foldkit.reveal.referee import judge
from foldkit.reveal.rules import ACTIONS
from foldkit.reveal.sheet import Sheet

_SHORT_SIZES = (1.45, 1.35, 1.25, 1.15, 1.05, 1)  # to try, as multiples of the body's
_EXAMPLE = Card("Example", "T2-R2 R2-B2 B2-L2 L2-T2")
_GAP = 3


class ShortRule(NamedTuple):
    key: str
    picture: list[Item]  # in a square from (0, 0), which its labels stand outside
    sums: str = ""


def short_rules(style: KitStyle, side: float, size: float) -> dict[str, list[ShortRule]]:
    """Under the key of each heading. Labels are of this size."""
    targets, em = [target.segment for target in _EXAMPLE.lines], style.body.but(size=size).em
    card = rounded(-2.4 * em, -1.7 * em, side + 4.8 * em, side + 3.4 * em, Pen("ink", 0.35, "white"))
    _, top = style.one_line(style.body.but(size=size, face="bold"), side + 4 * em, "top")
    picture = Group(diagram(_EXAMPLE.lines, side - 1.5 * em, size, top), 0.75 * em, 1.35 * em)
    ((step, creases),) = Sheet().move(str(_EXAMPLE.lines[0])).history()
    astray = Segment.between(MARKS["L2"], on_edge("T", Fraction(4, 3)))
    sections = {
        "short_play": [
            ShortRule("short_card", [card, picture]),
            ShortRule(f"short_fold{'_expert' * style.plan.has_expert_cards}", step_diagram(step, creases, side, size)),
            ShortRule("short_turns", _turns(side)),
        ],
        "short_scoring": [
            _scored("short_hits", targets, [], side, em),
            _scored("short_extras", targets, [parse_line("T2-B2").segment], side, em),
            _scored("short_astray", targets[:3], [astray], side, em),
        ],
    }
    return {heading: [each for each in some if style.has(each.key)] for heading, some in sections.items()}


def _turns(side: float) -> list[Item]:
    """Four players round the counter, of which two boxes are crossed off."""
    seats = [0j, complex(side, 0), complex(side, side), complex(0, side)]
    items: list[Item] = []
    for seat, following in pairwise([*seats, seats[0]]):
        x, y, unit = seat.real, seat.imag, side / 40
        start, end = (seat + share * (following - seat) for share in (0.2, 0.8))
        items.append(arrow((start.real, start.imag), (end.real, end.imag), side / 14, Pen("accent", 0.55), bend=0.2))
        items.append(Circle(x, y, 5 * unit, Pen("ink", 0.3, "highlight")))
        items += [Circle(x + dx * unit, y - unit, 0.6 * unit, Pen(None, fill="on_highlight")) for dx in (-1.7, 1.7)]
        smile = [(x + dx * unit, y + (2.7 - dx * dx / 4) * unit) for dx in (-2.3, -1.5, -0.5, 0.5, 1.5, 2.3)]
        items.append(Path([smile], Pen("on_highlight", 0.3)))
    for action in range(ACTIONS):
        x, y, box = side * (0.14 + 0.25 * (action % 3)), side * (0.265 + 0.25 * (action // 3)), 0.22 * side
        items.append(rectangle(x, y, box, box, Pen("ink", 0.35, "white")))
        if action < 2:
            items.append(_cross(x + box / 2, y + box / 2, 0.3 * box, Pen("ink", 0.6)))
    return items


def _cross(x: float, y: float, reach: float, pen: Pen) -> Path:
    return Path([[(x - reach, y - rise), (x + reach, y + rise)] for rise in (reach, -reach)], pen)


def _scored(key: str, hits: list[Segment], extras: list[Segment], side: float, margin: float) -> ShortRule:
    """An opened sheet, with a dot on each of the card's marks, a tick on each hit and a cross on each extra."""
    side += 2 * margin  # it has no labels, so it takes their room
    view, radius, white = View(side / SIDE), side / 12, Pen("white", side / 55)
    items = creased([], side)
    items += [Circle(*view.place(MARKS[mark]), side / 40, Pen(None, fill="accent")) for mark, _ in _EXAMPLE.lines]
    items += view.segments(hits, TARGET) + view.segments(extras, EXTRA)
    for x, y in (view.place(centre(hit.ends)) for hit in hits):
        tick = [(x + dx * radius, y + dy * radius) for dx, dy in ((-0.45, 0.05), (-0.12, 0.38), (0.45, -0.33))]
        items += [Circle(x, y, radius, Pen(None, fill="accent")), Path([tick], white)]
    for x, y in (view.place(centre(extra.ends)) for extra in extras):
        items += [Circle(x, y, radius, Pen(None, fill="crease")), _cross(x, y, 0.36 * radius, white)]
    sums = f"{len(hits)} − {len(extras)} = {judge(_EXAMPLE, hits + extras).score}"
    return ShortRule(key, [Group(items, -margin, -margin)], sums)


def small_print(style: KitStyle) -> list[str]:
    """The keys of what follows the last rule."""
    return ["short_safety", "short_own_tolerance"] if style.plan.has_own_tolerance else ["short_safety"]


def short_rules_pages(style: KitStyle) -> list[Block]:
    """One page, in the largest type that fits. Large print, or a wording too long for that, runs on."""
    for times in [1.2] if style.large else _SHORT_SIZES:
        blocks = _short_blocks(style, times)
        if page := style.spread(blocks, _GAP, 3 * _GAP):
            return [page]
    return style.pages(blocks, _GAP)


def _short_blocks(style: KitStyle, times: float) -> list[Block]:
    """The rules stand three in a row, with their words below. In large print each has a row, with them beside."""
    body = style.body.but(size=times * style.body.size, leading=1.25)
    label = body.but(size=max(0.7 * body.size, style.floor))
    across, side = (1, 29) if style.large else (3, 23 * times * style.zoom)
    pitch = (style.width + _GAP) / across
    stage = side + 6 * label.em if style.large else pitch - 3 * _GAP
    width, blocks = pitch - 4 * _GAP - stage if style.large else stage, [masthead(style, "short_idea")]
    sums = body.but(face="bold", colour="accent", align="left" if style.large else "centre")
    for heading, some in short_rules(style, side, label.size).items():
        cells = []
        for key, picture, score in some:
            drawing = Block(side + 3.5 * label.em, [Group(picture, (stage - side) / 2, 1.75 * label.em)])
            words = stack([sums.lines([score] if score else [], width), style.paragraph(body, key, width=width)], 1)
            cells.append(beside([drawing, words], stage + _GAP) if style.large else stack([drawing, words], 1))
        rows = panel_rows(cells, across, pitch, _GAP)
        blocks += [stack([style.subheading(body, style.width, heading), row], 1) for row in rows[:1]] + rows[1:]
    last = [style.paragraph(body, "short_total"), style.paragraph(label, *small_print(style))]
    return [*blocks, stack(last, 1)]
