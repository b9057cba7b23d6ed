"""The score sheet, with the fold counters and the gauge."""

from dataclasses import replace
from itertools import repeat

from foldkit.render.drawing import ACCENT, GREY, INK, PALE, RULE, Circle, Item, Pen, Text, centred, line, rectangle
from foldkit.render.kit.style import Style
from foldkit.render.kit.wording import BEST_TOTAL, scoring_steps
from foldkit.render.pdf.layout import Block, beside, fill, stack
from foldkit.reveal.rules import ACTIONS, CARDS_A_GAME, tolerance

_BOX, _WRITING = Pen(INK, 0.35), Pen(GREY, 0.2)


def score_pages(style: Style) -> list[list[Item]]:
    body = replace(style.body, size=style.body.size * (1 if style.plan.large_print else 1.1))
    steps = [body.step(n, text, style.width, lead) for n, (lead, text) in enumerate(scoring_steps(style), 1)]
    blocks = [
        replace(body, size=26, face="bold", leading=1.1).paragraph("Score sheet", style.width),
        *(_card_panel(style, body.size, number) for number in range(1, CARDS_A_GAME + 1)),
        _total(style, body.size),
        stack([body.heading("Scoring a card", style.width), *steps], 1),
        _gauge(style, body.size),
    ]
    spare = (style.height - sum(block.height for block in blocks)) / len(blocks)
    return [[page.at(style.left, style.top)] for page in fill(blocks, repeat(style.height), min(max(spare, 3.5), 9))]


def _card_panel(style: Style, size: float, number: int) -> Block:
    width, em = style.width, replace(style.body, size=size).em
    box, first_row = width / 15.5, 2.6 * em
    second_row = first_row + 1.9 * em
    height = second_row + 2 + box + 4
    items: list[Item] = [rectangle(0, 0, width, height, Pen(ACCENT, 0.4))]
    for label, start, end in ((f"Card {number}", 5, width * 0.5), ("Who folds first", width * 0.53, width - 5)):
        blank = start + style.fonts.width(label, "bold", size) + 2
        items += [
            Text(start, first_row, label, size, "bold"),
            line((blank, first_row + 0.6), (end, first_row + 0.6), _WRITING),
        ]
    items.append(
        Text(5, second_row, "Fold counter: one box an action" if size < 16 else "Fold counter", size, colour=GREY)
    )
    for action in range(ACTIONS):
        x = 5 + action * box * 1.12
        items += [
            rectangle(x, second_row + 2, box, box, _BOX),
            centred(x + box / 2, second_row + 2 + box / 2, str(action + 1), size, colour=GREY),
        ]
    labels = ("Hits", "Extra creases" if size < 16 else "Extras", "Score")
    for column, (label, sign) in enumerate(zip(labels, ("", "−", "="), strict=True)):
        x = width - 5 - box * (1.7 + 2.55 * (2 - column))
        items += [
            Text(x + 0.85 * box, second_row, label, size, align="centre", colour=GREY),
            rectangle(x, second_row + 2, 1.7 * box, box, _BOX),
            centred(x - 0.425 * box, second_row + 2 + box / 2, sign, 1.4 * size, "bold"),
        ]
    return Block(height, items)


def _total(style: Style, size: float) -> Block:
    box = style.width / 15.5
    x = style.width - 5 - 1.7 * box
    label = centred(x - 4, 0.6 * box, f"Total, out of {BEST_TOTAL}", 1.4 * size, "bold")._replace(align="right")
    return Block(1.2 * box, [label, rectangle(x, 0, 1.7 * box, 1.2 * box, Pen(ACCENT, 0.8))])


def _gauge(style: Style, size: float) -> Block:
    """A ring whose radius is the tolerance, at its true size."""
    body, radius, left = replace(style.body, size=size), float(tolerance(style.plan.side)), 42
    gauge: list[Item] = [
        Circle(17, 10, radius, Pen(INK, 0.2, PALE)),
        line((0, 10), (34, 10), Pen(INK, 0.2)),
        *(
            line((17 + side * radius, 2), (17 + side * radius, 18), Pen(RULE if side == 0 else INK, 0.2))
            for side in (-1, 0, 1)
        ),
        Circle(17, 10, 0.35, Pen(None, fill=INK)),
    ]
    text = (
        "Lay the square’s edge along the level line, with its mark on the dot. The ring and the two dark uprights "
        f"are {style.tolerance} from the dot. A crease that reaches the ring is in."
    )
    words = stack(
        [body.heading(f"The {style.tolerance} gauge", style.width - left), body.paragraph(text, style.width - left)], 1
    )
    return beside([Block(20, gauge), words], left)
