"""A table's score sheet: a fold counter and a sum for each card, the total, and a gauge. Lengths are in mm."""

from foldkit.draw.drawing import Circle, Item, Pen, centred, line, rectangle
from foldkit.publish.kit.headings import numbered_step
from foldkit.publish.kit.panels import dog_eared
from foldkit.publish.kit.style import KitStyle
from foldkit.publish.pages.layout import Block, Type, stack
from foldkit.publish.pages.style import WRITING
from foldkit.reveal.rules import ACTIONS, CARDS_A_GAME

_BOX = Pen("ink", 0.35)
_SCORING_STEPS = ("scoring_open", "scoring_hits", "scoring_extras", "scoring_subtract")
_INSET = 5  # from a panel's frame to what is in it

# The unit of these three is the width of one box of the fold counter.
_BOXES_ACROSS = 15.5  # the width of the page
_SUM_BOX = 1.7  # the width of a box of the sum
_SUM_PITCH = 2.4  # from the start of one such box to the start of the next

_LARGEST_RING = 20  # the radius of the largest gauge that the page has room for
_LEAST_GAP = 2.5
_WIDEST_GAP = 9


def score_sheet_pages(style: KitStyle, team: str = "") -> list[Block]:
    """Return the score sheet. The steps of scoring are in the rules too, so they go if that keeps it to one page."""
    body = style.body if style.large else style.body.but(size=style.body.size * 1.05)
    form = [style.heading("part_score")]
    for number in range(1, CARDS_A_GAME + 1):
        form.append(_card_panel(style, body, number))
    form.append(_total(style, body, team))
    gauge = _gauge(style, body)
    steps = _scoring_steps(style, body)

    for blocks in ([*form, steps, gauge], [*form, gauge]):
        page = style.spread(blocks, _LEAST_GAP, _WIDEST_GAP)
        if page:
            return [page]
    return style.pages([*form, gauge, steps], _LEAST_GAP)


def _scoring_steps(style: KitStyle, body: Type) -> Block:
    blocks = [style.subheading(body, style.width, "scoring")]
    keys = [key for key in _SCORING_STEPS if style.has(key)]
    for number, key in enumerate(keys, 1):
        blocks.append(numbered_step(style, body, style.width, number, style.suits[1], key))
    return stack(blocks, 0.6)


def _card_panel(style: KitStyle, body: Type, number: int) -> Block:
    """Return the framed part of the sheet for one card."""
    baseline = 5 + 0.9 * body.em
    items = _blank(style, body, _INSET, 0.5 * style.width, baseline, "card_number", number=number)
    items += _blank(style, body, 0.53 * style.width, style.width - _INSET - 3, baseline, "first_folder")

    labels = _box_labels(style, body)
    boxes_top = baseline + 3.3 + max(label.height for _, _, label in labels)
    for left, width, label in labels:
        items.append(label.at(left, boxes_top - 0.9 - label.height, width))
    is_known = len(style.plan.cards) == CARDS_A_GAME
    if is_known:  # The name is filled in, so that every table's card 1 is the same.
        items.append(_card_name(style, body, number, baseline - 0.4))
    items += _boxes(style, body, boxes_top)
    bottom = boxes_top + style.width / _BOXES_ACROSS

    has_par = style.plan.shows_par(style.plan.cards[number - 1]) if is_known else style.plan.has_pars
    if has_par:
        bottom += 2 + body.em
        par_type, made_par = style.one_line(body, style.width / 2, "made_par")
        items.append(rectangle(_INSET, bottom - 0.9 * body.em, body.em, body.em, _BOX))
        items.append(par_type.text(_INSET + 1.5 * body.em, bottom - 0.05 * body.em, made_par))
    height = bottom + 3.3
    suit = style.suits[number - 1]
    frame = dog_eared(style.width, height, _INSET + 1, Pen("ink", 0.3), suit.strong)
    edge = rectangle(0, 0, 2, height, Pen(None, fill=suit.strong))
    return Block(height, style.mirrored([edge, *frame, *items], style.width))


def _card_name(style: KitStyle, body: Type, number: int, baseline: float) -> Item:
    label = style.say("card_number", number=number)
    start = _INSET + body.but(face="bold").width(label) + 3
    name_type = body.but(face="own")
    name = name_type.clipped(style.plan.cards[number - 1].name, 0.5 * style.width - start)
    return name_type.text(start, baseline, name)


def _blank(style: KitStyle, body: Type, start: float, end: float, y: float, key: str, **values: object) -> list[Item]:
    """Return a label, and after it a line to write on."""
    bold, label = style.one_line(body.but(face="bold"), 0.8 * (end - start), key, **values)
    line_start = start + bold.width(label) + 2
    return [bold.text(start, y, label), line((line_start, y + 0.6), (end, y + 0.6), WRITING)]


def _sum_boxes(style: KitStyle) -> dict[str, float]:
    """Return where each box of 'hits − extras = score' starts, by the key of its label."""
    box = style.width / _BOXES_ACROSS
    last = style.width - _INSET - _SUM_BOX * box
    pitch = _SUM_PITCH * box
    return {"score": last, "extras": last - pitch, "hits": last - 2 * pitch}


def _box_labels(style: KitStyle, body: Type) -> list[tuple[float, float, Block]]:
    """Return the labels of the fold counter and of the sum's boxes, each with where it starts and its width."""
    box = style.width / _BOXES_ACROSS
    grey = body.but(colour="grey", leading=1.2)
    counter_width = 0.48 * style.width
    labels = [(float(_INSET), counter_width, style.label(grey, counter_width, "counter"))]
    width = _SUM_PITCH * box - 1
    overhang = (width - _SUM_BOX * box) / 2
    for key, left in _sum_boxes(style).items():
        labels.append((left - overhang, width, style.label(grey.but(align="centre"), width, key)))
    return labels


def _boxes(style: KitStyle, body: Type, top: float) -> list[Item]:
    """Return the fold counter, and the boxes of the sum with the signs between them."""
    box = style.width / _BOXES_ACROSS
    middle = top + box / 2
    items: list[Item] = []
    for action in range(ACTIONS):
        left = _INSET + action * box * 1.12
        items.append(rectangle(left, top, box, box, _BOX))
        items.append(centred(left + box / 2, middle, str(action + 1), body.size, colour="grey"))
    lefts = _sum_boxes(style)
    for left in lefts.values():
        items.append(rectangle(left, top, _SUM_BOX * box, box, _BOX))
    gap = (_SUM_PITCH - _SUM_BOX) * box
    for key, sign in (("extras", "−"), ("score", "=")):
        items.append(centred(lefts[key] - gap / 2, middle, sign, 1.4 * body.size, "bold"))
    return items


def _total(style: KitStyle, body: Type, team: str) -> Block:
    """Return the box for the total and, where there are several teams, this one's name or a line for it."""
    box = style.width / _BOXES_ACROSS
    box_left = style.width - _INSET - _SUM_BOX * box
    height = 1.1 * box
    best = style.plan.best_total
    key = "total_out_of" if best else "total"
    size = body.size * (1.1 if style.large else 1.4)
    bold, label = style.one_line(body.but(size=size, face="bold", align="right"), 0.33 * style.width, key, best=best)
    baseline = 0.55 * box + bold.em / 3
    items: list[Item] = [
        bold.text(box_left - 4, baseline, label),
        rectangle(box_left, 0, _SUM_BOX * box, height, Pen("accent", 0.8)),
    ]
    name_end = box_left - bold.width(label) - 10
    if team:
        name_type = bold.but(face="own-bold", colour="accent", align="left")
        name = style.display(name_type, team, name_end - _INSET, height)
        items.append(name.at(_INSET, max(height - name.height, 0) / 2, name_end - _INSET))
        height = max(height, name.height)
    elif style.plan.tables > 1:
        items += _blank(style, body, _INSET, name_end, baseline, "team")
    return Block(height, style.mirrored(items, style.width))


def _gauge(style: KitStyle, body: Type) -> Block:
    """Return a ring whose radius is the tolerance, at its true size, and how to use it."""
    radius = float(style.plan.tolerance)
    if radius > _LARGEST_RING:
        return stack([style.subheading(body, style.width, "gauge"), style.paragraph(body, "gauge_ruler")])
    x = max(17, radius + 4)
    y = max(9, radius + 1.5)

    def upright(at: float, colour: str) -> Item:
        return line((at, 1), (at, 2 * y - 1), Pen(colour, 0.2))

    ring = [
        Circle(x, y, radius, Pen("ink", 0.2, "pale")),
        line((0, y), (2 * x, y), Pen("ink", 0.2)),
        upright(x, "rule"),
        upright(x - radius, "ink"),
        upright(x + radius, "ink"),
        Circle(x, y, 0.6 if style.large else 0.35, Pen(None, fill="ink")),
    ]
    words_left = 2 * x + 6
    width = style.width - words_left
    heading = style.subheading(body, width, "gauge", 1.1 if style.large else 1.35)
    words = style.paragraph(body, "gauge_short" if style.large else "gauge_text", width=width)
    return style.side_by_side(Block(2 * y, ring), 2 * x, stack([heading, words], 1), style.width, gap=6)
