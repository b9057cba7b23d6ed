"""The panels of a cover share these colours, measures and type."""

from foldkit.draw.drawing import Face
from foldkit.publish.book.plan import BookPlan
from foldkit.publish.pages.layout import Block, Type
from foldkit.publish.pages.style import PageStyle

GROUND = "cover"
TITLE_COLOUR = "on_cover"
SMALL_COLOUR = "on_cover_small"
SUBTITLE_COLOUR = "on_cover_subtitle"

# Sizes on the cover are given for a panel of this shape, and grow and shrink with it.
_DESIGN_WIDTH = 152.4  # mm
_DESIGN_HEIGHT = 1.45 * _DESIGN_WIDTH
_MARGIN = 14


class CoverStyle(PageStyle):
    """The width and the height of this style are those of the front panel, once it is trimmed."""

    def __init__(self, plan: BookPlan) -> None:
        super().__init__(plan, plan.paper.width, plan.paper.height)
        self.scale = min(self.width / _DESIGN_WIDTH, self.height / _DESIGN_HEIGHT)
        self.margin = _MARGIN * self.scale
        self.column = self.width - 2 * self.margin

    def type(self, size: float, face: Face = "own-bold", colour: str = TITLE_COLOUR, leading: float = 1.3) -> Type:
        scaled = max(size * self.scale, self.floor)
        return Type(self.fonts, scaled, face, colour, leading=leading)

    def headline_in(self, setting: Type, text: str, width: float, share: float) -> Block:
        """Set a headline in at most this share of the cover's height."""
        return self.headline(setting, text, width, share * self.height)
