"""This module draws the text on the spine, which reads downwards."""

from foldkit.draw.drawing import POINT, Item
from foldkit.publish.book.cover.style import SUBTITLE_COLOUR, TITLE_COLOUR, CoverStyle
from foldkit.publish.book.plan import BookPlan
from foldkit.publish.book.printers import SPINE_CLEARANCE
from foldkit.publish.pages.layout import Type
from foldkit.publish.pages.style import SMALLEST_TYPE

_LARGEST_TYPE = 20  # points
_USUAL_REACH = (-0.23, 0.77)  # ems from the baseline that are kept for letters, even if their ink needs less


def draw_spine(style: CoverStyle, plan: BookPlan, width: float) -> list[Item]:
    """Draw the title, the volume and the author; or nothing, if even the smallest type would be too near the folds."""
    lowest, highest = _reach(style, plan)
    fitting_size = (width - 2 * SPINE_CLEARANCE) / (highest - lowest) / POINT
    if fitting_size < SMALLEST_TYPE:
        return []
    length = style.height - 2 * style.margin
    all_words = f"{plan.title}   {plan.volume_name}      {plan.author}"
    title_type = Type(style.fonts, min(_LARGEST_TYPE, fitting_size), "own-bold", TITLE_COLOUR)
    title_type = title_type.shrunk(all_words, length, SMALLEST_TYPE)
    volume_type = title_type.but(colour=SUBTITLE_COLOUR)
    author_type = title_type.but(face="own", colour=SUBTITLE_COLOUR, align="right")

    author = author_type.clipped(plan.author, 0.4 * length)
    room = length - author_type.width(author) - volume_type.width(f"   {plan.volume_name}") - title_type.em
    title = title_type.clipped(plan.title, room)
    baseline = (width - (lowest + highest) * title_type.em) / 2
    texts = [
        title_type.text(baseline, style.margin, title),
        volume_type.text(baseline, style.margin + title_type.width(f"{title}   "), plan.volume_name),
        author_type.text(baseline, style.margin + length, author),
    ]
    return [text._replace(turn=90) for text in texts]


def _reach(style: CoverStyle, plan: BookPlan) -> tuple[float, float]:
    """Return how far the spine's ink reaches below and above its baseline, in ems upwards."""
    reaches = [
        style.fonts.ink(f"{plan.title} {plan.volume_name}", "own-bold"),
        style.fonts.ink(plan.author, "own"),
        _USUAL_REACH,
    ]
    lowest = min(low for low, _ in reaches)
    highest = max(high for _, high in reaches)
    return lowest, highest
