"""The page with a square to cut out, and a scale check below it."""

from dataclasses import replace

from foldkit.render.drawing import GREY, INK, POINT, XY, Group, Item, Path, Pen, centred, rectangle
from foldkit.render.kit.figures import outwards, ticks
from foldkit.render.kit.style import Style
from foldkit.render.pdf.layout import stack
from foldkit.reveal.geometry import SIDE
from foldkit.reveal.marks import MARKS

_TICK = 5  # mm; a printer that stops 6.35 mm from the side of A4 takes 1.35 of it
_CHECK_ACROSS = 100


def square_page(style: Style, practice: bool) -> list[Item]:
    side = float(style.plan.side)
    square = Group(_square(side, style.body.size if style.plan.large_print else 11, practice))
    return [
        square._replace(x=(style.plan.paper.width - side) / 2, y=style.top),
        *_scale_check(style, style.top + side + 5),
    ]


def _square(side: float, size: float, practice: bool) -> list[Item]:
    em = size * POINT
    items = [rectangle(0, 0, side, side, Pen(INK, 0.3)), *ticks(side, _TICK, Pen(INK, 0.35))]
    for mark, (x, y, _) in MARKS.items():
        dx, dy = outwards(mark)
        clear = 3 if dx and dy else _TICK + 1
        centre = x * side / SIDE - dx * (clear + 0.6 * em), y * side / SIDE - dy * (clear + 0.4 * em)
        items.append(centred(*centre, mark, size))
    items.append(centred(side / 2, _TICK + 1 + 1.75 * em, "TOP", size, "bold"))
    if practice:
        items.append(centred(side / 2, side - _TICK - 1 - 1.75 * em, "PRACTICE", size, "bold", GREY))
    return items


def _scale_check(style: Style, top: float) -> list[Item]:
    """Two rulers at a right angle, since paper can shrink one way only."""
    down = min(max(int(style.bottom - 3 - top) // 10 * 10, 30), _CHECK_ACROSS)
    strokes: list[tuple[XY, ...]] = [((0, down), (0, 0), (_CHECK_ACROSS, 0))]
    strokes += [((x, 0), (x, 2 if x % _CHECK_ACROSS else 3)) for x in range(10, _CHECK_ACROSS + 1, 10)]
    strokes += [((0, y), (2 if y < down else 3, y)) for y in range(10, down + 1, 10)]
    check = f"{_CHECK_ACROSS} mm across, {down} mm down."
    missing = f"{style.tick} outside the T1 and B1 ticks"
    if style.plan.large_print:
        texts = [
            ("Scale check:", f"{check} If not, reprint at 100%."),
            ("Cut", f"on the outline. A missing side line is {missing}, or T3 and B3."),
        ]
    else:
        texts = [
            (
                "Scale check:",
                f"this corner measures {check} If it is off, print again at 100% (Actual size), on "
                f"{style.plan.paper.name} paper. No time? Play on: the ticks are still in proportion, and the "
                f"{style.tolerance} shrinks with the square.",
            ),
            (
                "Cut along the outline:",
                f"each side is {style.side}. If your printer left out a side line, the left one lies {missing}, "
                f"and the right one {style.tick} outside T3 and B3.",
            ),
        ]
    body = replace(style.body, leading=1.15 if style.plan.large_print else 1.3)
    notes = stack(
        (body.paragraph(text, style.width - 6, lead) for lead, text in texts), 0 if style.plan.large_print else 1.5
    )
    return [Group([Path(strokes, Pen(INK, 0.3)), notes.at(6, 3.5 if style.plan.large_print else 5)], style.left, top)]
