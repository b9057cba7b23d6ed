"""Slides that follow the evening, so that a host only has to press the next key."""

from foldkit.draw.pdf import Page
from foldkit.publish.kit.slides.layout import finished
from foldkit.publish.kit.slides.scoreboard import scoreboard_slides
from foldkit.publish.kit.slides.seating import seating_slides
from foldkit.publish.kit.slides.teaching import rules_slides, square_slides
from foldkit.publish.kit.slides.turns import turn_slides
from foldkit.publish.kit.slides.welcome import welcome_slide
from foldkit.publish.kit.style import KitStyle


def slide_pages(style: KitStyle) -> list[Page]:
    """Return all the slides, in the order of the evening."""
    slides = [welcome_slide(style)]
    slides += seating_slides(style)
    if style.plan.own_paper:
        slides += square_slides(style)
    slides += rules_slides(style)
    for card in style.plan.cards:
        slides += turn_slides(style, card)
    slides += scoreboard_slides(style)
    return [finished(style, slide, number) for number, slide in enumerate(slides, 1)]
