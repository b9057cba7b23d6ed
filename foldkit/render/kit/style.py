"""The measures that all the kit's pages share."""

from dataclasses import replace

from foldkit.lengths import length_name
from foldkit.render.drawing import GREY, Item, Text
from foldkit.render.kit.plan import KitPlan
from foldkit.render.papers import DEAD_BAND
from foldkit.render.pdf.fonts import Fonts
from foldkit.render.pdf.layout import Type
from foldkit.reveal.geometry import SIDE
from foldkit.reveal.rules import tolerance

LARGE_PRINT = 16  # points


class Style:
    def __init__(self, plan: KitPlan, fonts: Fonts) -> None:
        self.plan, self.fonts = plan, fonts
        zoom = plan.paper.width / 210 if plan.paper.width > 250 else 1
        self.left, self.top = 14 * zoom, DEAD_BAND
        self.width = plan.paper.width - 2 * self.left
        self.body = Type(fonts, LARGE_PRINT if plan.large_print else 9.6 * zoom)
        self.small = replace(self.body, size=LARGE_PRINT if plan.large_print else 8 * zoom, colour=GREY)
        self.bottom = plan.paper.bottom - 1.5 * self.small.em  # of all but the footer
        self.height = self.bottom - self.top
        # Lengths in the rules, which never break across lines.
        self.side, self.tick, self.tolerance = (
            length_name(length).replace(" ", "\xa0") for length in (plan.side, plan.side / SIDE, tolerance(plan.side))
        )

    def footer(self, label: str, page: int, pages: int) -> list[Item]:
        y, size = self.plan.paper.bottom - 0.3 * self.small.em, self.small.size
        return [
            Text(self.left, y, label, size, colour=GREY),
            Text(self.left + self.width, y, f"Page {page} of {pages}", size, align="right", colour=GREY),
        ]
