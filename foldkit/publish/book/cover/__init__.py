"""This package makes the wrap-round cover: the back, the spine and the front on one page, with bleed all round.

Each of the three panels is drawn from its own top left corner, where the cover is trimmed or folded.
"""

from foldkit.draw.drawing import Group, Pen, rectangle
from foldkit.draw.papers import PaperSize
from foldkit.draw.pdf import Page
from foldkit.publish.book.cover.back import draw_back
from foldkit.publish.book.cover.front import draw_front, draw_front_with_art, place_art
from foldkit.publish.book.cover.spine import draw_spine
from foldkit.publish.book.cover.style import GROUND, CoverStyle
from foldkit.publish.book.plan import BookPlan
from foldkit.publish.book.printers import BLEED


class Cover:
    def __init__(self, plan: BookPlan, spine: float, may_have_spine_text: bool) -> None:
        self.plan = plan
        self.style = CoverStyle(plan)
        self.spine = spine
        width = 2 * (BLEED + plan.paper.width) + spine
        height = 2 * BLEED + plan.paper.height
        self.size = PaperSize("cover", width, height)
        self.spine_text = draw_spine(self.style, plan, spine) if may_have_spine_text else []
        self.art = place_art(self.style, plan.cover_art) if plan.cover_art else None

    def pdf(self) -> bytes:
        plan = self.plan
        ground = rectangle(0, 0, self.size.width, self.size.height, Pen(None, fill=GROUND))
        width = plan.paper.width
        front = draw_front_with_art(self.style, plan, self.art) if self.art else draw_front(self.style, plan)
        panels = [
            Group(draw_back(self.style, plan), 0, width=width),
            Group(self.spine_text, width, width=self.spine),
            Group(front, width + self.spine, width=width),
        ]
        # A book that is read from right to left has its front on the left.
        in_order = self.style.mirrored(panels, 2 * width + self.spine)
        page = Page([ground, Group(in_order, BLEED, BLEED)])
        return plan.pdf([page], paper=self.size, colours="cmyk", bleed=BLEED, flatten=True, metadata=False)
