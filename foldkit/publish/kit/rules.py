"""The rules: in full, in columns with their figures; or in six pictures, which the slides teach from too."""

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from itertools import chain, count, pairwise, repeat
from typing import NamedTuple

from foldkit.draw.drawing import Circle, Group, Item, Path, Pen, arrow, centred, line, rectangle
from foldkit.draw.square_figures import EXTRA, TARGET, View, creased, diagram, step_diagram
from foldkit.publish.kit.host import masthead, table_checklist
from foldkit.publish.kit.style import KitStyle, panel_rows, rounded
from foldkit.publish.pages.layout import Block, Type, beside, fill, stack
from foldkit.reveal.deck import Card
from foldkit.reveal.geometry import SIDE, Segment, centre
from foldkit.reveal.marks import MARKS, on_edge, parse_line
from foldkit.reveal.referee import judge
from foldkit.reveal.rules import ACTIONS, CARDS_A_GAME
from foldkit.reveal.sheet import Sheet

_GUTTER = 8
_COLUMNS = 4  # on two pages
_SIZES = (1.2, 1.15, 1.1, 1.06, 1.02, 0.98, 0.94, 0.9, 0.86)  # to try, as multiples of the body's
_SHORT_SIZES = (1.45, 1.35, 1.25, 1.15, 1.05, 1)  # likewise, for the short rules
_MOST_ENLARGED = 2.1  # times, for a figure
_FIGURE_WIDTH, _FIGURE_TYPE = 87, 8  # a figure is drawn at this width and type size, and then scaled to its column
_Captioned = tuple[Sequence[Item], str]
_EXAMPLE = Card("Example", "T2-R2 R2-B2 B2-L2 L2-T2")
_GAP = 3


class _Paragraph(NamedTuple):
    keys: Sequence[str]  # of the texts that it runs together
    is_step: bool = False
    above: Block | None = None  # a figure that stays with it
    below: Block | None = None


def rules_pages(style: KitStyle, places: Mapping[str, str]) -> list[Block]:
    head = stack([masthead(style), table_checklist(style, places), Block(0)], 3)
    sections, first_height = _sections(style), style.height - head.height
    if style.large:
        note = style.paragraph(style.body, "foot_rules")  # the footer has no room for it
        blocks = chain([head, note], _blocks(style, style.body, sections, style.width))
        return style.pages(blocks, _gap(style.body))
    first, *rest = _in_columns(style, sections, first_height)
    return [stack([head, first]), *rest]


def _in_columns(style: KitStyle, sections: Mapping[str, Sequence[_Paragraph]], first_height: float) -> list[Block]:
    """Two pages in the largest type that fits. A wording too long for that runs on."""
    width = (style.width - _GUTTER) / 2

    def flow(later_height: float) -> list[Block]:
        return list(fill(blocks, chain([first_height, first_height], repeat(later_height)), _gap(body)))

    for times in _SIZES:
        body = style.body.but(size=times * style.body.size, leading=1.27)
        blocks = list(_blocks(style, body, sections, width))
        columns = flow(style.height)
        if len(columns) <= _COLUMNS:
            break
    if len(columns) == _COLUMNS:  # even out the last page
        even = (columns[-2].height + columns[-1].height) / 2
        while len(evened := flow(min(even, style.height))) > _COLUMNS:
            even += body.pitch
        columns = evened
    return [beside(columns[start : start + 2], width + _GUTTER) for start in range(0, len(columns), 2)]


def _gap(body: Type) -> float:
    return 0.45 * body.em


def _blocks(style: KitStyle, body: Type, sections: Mapping[str, Sequence[_Paragraph]], width: float) -> Iterator[Block]:
    """A block is never split, so a heading and a figure are each in one with their paragraph."""
    scale, gap = min(width / _FIGURE_WIDTH, _MOST_ENLARGED), _gap(body)

    def scaled(figure: Block | None) -> list[Block]:
        if figure is None:
            return []
        left = (width - scale * _FIGURE_WIDTH) / 2
        return [Block(figure.height * scale + gap, [Group(figure.items, left, gap / 2, scale)])]

    for heading, paragraphs in sections.items():
        opening, numbers = [Block(gap / 2), style.subheading(body, width, heading)], count(1)
        for keys, is_step, above, below in paragraphs:
            if not style.has(*keys):
                continue
            text = (
                style.step(body, width, next(numbers), *keys) if is_step else style.paragraph(body, *keys, width=width)
            )
            yield stack([*opening, *scaled(above), text, *scaled(below)], gap / 2)
            opening = []


def _each(*texts: str, is_step: bool = False) -> list[_Paragraph]:
    """A paragraph for each text: one key, or several with spaces between."""
    return [_Paragraph(keys.split(), is_step) for keys in texts]


def _sections(style: KitStyle) -> dict[str, list[_Paragraph]]:
    plan = style.plan
    tables, expert = "_tables" if plan.tables > 1 else "", "_expert" if plan.expert else ""
    idea = [_Paragraph([f"idea_team{tables}", "idea_goal" if plan.four_lines else "idea_goal_expert"])]
    choosing = f"play_dealt{tables}" if len(plan.cards) <= CARDS_A_GAME else f"play_choose{tables or expert}"
    playing = (choosing, "play_set_up", "play_plan", "play_turns play_pass", "play_stop", "play_next")
    hits = "scoring_hits scoring_own_tolerance" if plan.own_tolerance else "scoring_hits"
    banned = "folding_banned folding_measure" if plan.measured else "folding_banned"
    return {
        "idea": idea + _each("idea_expert") if expert else idea,
        "square": [
            _Paragraph(["square_marks"], below=_marks_figure(style)),
            _Paragraph(["square_line"]),
            _Paragraph(["square_fold"] if plan.expert else ["square_fold", "square_singly"]),
        ],
        "play": _each(*playing, is_step=True),
        "folding": _each("folding_free", "folding_layers", banned),
        "scoring": [
            *_each("scoring_open", hits, "scoring_extras", "scoring_subtract", is_step=True),
            _Paragraph(["scoring_examples"], above=_scoring_figure(style)),
            _Paragraph([f"scoring_total{tables}", "scoring_together"]),
        ],
        "par": _each("par_text") if plan.has_pars else [],
        "close": [
            _Paragraph(["close_check"], below=_tolerance_figure(style)),
            _Paragraph(["close_bent"], below=_packet_figure(style)),
        ],
        "comfort": _each("comfort_hands comfort_safety", "comfort_size"),
    }


def _figure(style: KitStyle, pictures: Sequence[_Captioned], side: float, above: float, below: float) -> Block:
    """Pictures in a row, each `side` square."""
    pitch, blocks = _FIGURE_WIDTH / len(pictures), []
    caption = Type(style.fonts, _FIGURE_TYPE, colour="grey", align="centre", leading=1.2)
    for picture, words in pictures:
        drawing = Block(above + side + below, [Group(picture, (pitch - side) / 2, above)])
        blocks.append(stack([drawing, caption.lines(caption.wrap(words, pitch - 1.5), pitch)]))
    return beside(blocks, pitch)


def _marks_figure(style: KitStyle) -> Block:
    side, example = 28, parse_line("T1-R3")
    _, top = style.label(Type(style.fonts, _FIGURE_TYPE, "bold"), side, "top")
    panels = [
        (diagram([], side, _FIGURE_TYPE, top, MARKS), style.say("figure_marks")),
        (diagram([example], side, _FIGURE_TYPE, top), style.say("figure_line", line=example)),
    ]
    return _figure(style, panels, side, above=7.5, below=4.5)


def _tolerance_figure(style: KitStyle) -> Block:
    """A mark, much enlarged, with a crease that comes near enough and one that does not."""

    def close_up(offset: float, pen: Pen) -> list[Item]:
        tolerance = style.length(style.plan.tolerance)
        return [
            Circle(9, 7, 6.5, Pen("grey", 0.25, "pale")),
            line((-8, 7), (26, 7), Pen("ink", 0.4)),
            line((9, 7), (9, 11), Pen("ink", 0.4)),
            arrow((9, 5.5), (2.8, 5.5), 1.2, Pen("ink", 0.25)),
            centred(1.5, 4.6, tolerance, _FIGURE_TYPE)._replace(align="right"),
            centred(9, 16, "T1", _FIGURE_TYPE),
            line((9 + offset, 7), (10.5 + offset, 18), pen),
        ]

    panels = [(close_up(4.2, TARGET), style.say("figure_in")), (close_up(10, EXTRA), style.say("figure_out"))]
    return _figure(style, panels, side=18, above=0, below=1)


def _scoring_figure(style: KitStyle) -> Block:
    """Four goes at one card, scored by the referee."""
    side, card = 17, Card("Example", "T1-B1 T3-B3 L1-R1 L3-R3")
    targets = [target.segment for target in card.lines]
    goes = {
        "figure_perfect": (targets, []),
        "figure_extra": (targets, [parse_line("T2-B2").segment]),
        "figure_left_out": (targets[:3], []),
        "figure_astray": (targets[:3], [parse_line("L3-R2").segment]),
    }
    panels, bold = [], Type(style.fonts, _FIGURE_TYPE, "bold", align="centre")
    for key, (hits, extras) in goes.items():
        score = judge(card, hits + extras).score
        picture = creased(hits, side) + View(side / SIDE).segments(extras, EXTRA)
        picture.append(bold.text(side / 2, side + 1 + bold.baseline, f"{len(hits)} − {len(extras)} = {score}"))
        panels.append((picture, style.say(key)))
    return _figure(style, panels, side, above=0.5, below=1 + bold.pitch)


def _packet_figure(style: KitStyle) -> Block:
    """How two folds, one on top of the other, leave a V."""
    side, first, second = 19, parse_line("TL-BR"), parse_line("T2-B2")
    sheet = Sheet().move(str(first), str(second))
    steps = [step_diagram(step, creases, side, _FIGURE_TYPE) for step, creases in sheet.history()]
    vee = [crease for crease in sheet.creases if crease != first.segment]
    panels = [
        (steps[0], style.say("figure_first_fold", line=first)),
        (steps[1], style.say("figure_second_fold", mark=second.first)),
        (creased([first.segment], side) + View(side / SIDE).segments(vee, EXTRA), style.say("figure_vee")),
    ]
    return _figure(style, panels, side, above=4, below=4)


class ShortRule(NamedTuple):
    key: str
    picture: list[Item]  # in a square from (0, 0), which its labels stand outside
    sums: str = ""


def short_rules(style: KitStyle, side: float, size: float) -> dict[str, list[ShortRule]]:
    """Under the key of each heading. Labels are of this size."""
    targets, em = [target.segment for target in _EXAMPLE.lines], style.body.but(size=size).em
    card = rounded(-2.4 * em, -1.7 * em, side + 4.8 * em, side + 3.4 * em, Pen("ink", 0.35, "white"))
    _, top = style.label(style.body.but(size=size, face="bold"), side + 4 * em, "top")
    picture = Group(diagram(_EXAMPLE.lines, side - 1.5 * em, size, top), 0.75 * em, 1.35 * em)
    ((step, creases),) = Sheet().move(str(_EXAMPLE.lines[0])).history()
    astray = Segment.between(MARKS["L2"], on_edge("T", Fraction(4, 3)))
    sections = {
        "short_play": [
            ShortRule("short_card", [card, picture]),
            ShortRule(f"short_fold{'_expert' * style.plan.expert}", step_diagram(step, creases, side, size)),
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
    return ["short_safety", "short_own_tolerance"] if style.plan.own_tolerance else ["short_safety"]


def short_pages(style: KitStyle) -> list[Block]:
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
