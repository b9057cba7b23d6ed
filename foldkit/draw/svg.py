"""Drawings as SVG. Text stays text, so it can be searched, and set in any script."""

import base64
from collections.abc import Sequence
from html import escape

from foldkit.draw.drawing import POINT, WHITE, Circle, Group, Image, Item, Path, Pen
from foldkit.draw.pictures import captioned, ground, plain_view
from foldkit.draw.theme import Theme, default_theme
from foldkit.shape.geometry.mat import Mat, Shape
from foldkit.text.puzzles import describe

_ANCHORS = {"left": "start", "centre": "middle", "right": "end"}


def to_svg(
    items: Sequence[Item],
    width: float,
    height: float,
    title: str,
    description: str = "",
    background: str | None = WHITE,
    backdrop: Sequence[Item] = (),
    theme: Theme | None = None,
) -> str:
    """A whole SVG document, so many millimetres wide and high."""
    theme = theme or default_theme()
    family = escape(f"{theme.typeface.family}, {theme.typeface.stand_ins}")
    items = [*ground(width, height, background), *backdrop, *items]
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width:g}mm" height="{height:g}mm" '
        f'viewBox="0 0 {width:g} {height:g}" role="img" font-family="{family}" '
        'fill-rule="evenodd" stroke-linecap="round" stroke-linejoin="round">\n'
        f"<title>{escape(title)}</title>\n<desc>{escape(description)}</desc>\n"
        f"{''.join(_element(item, theme) for item in items)}</svg>\n"
    )


def paper_picture(mat: Mat, shape: Shape, caption: str) -> str:
    return to_svg(*captioned(plain_view(mat).outline(shape), caption, describe(mat, "It", shape)))


def _element(item: Item, theme: Theme) -> str:
    if isinstance(item, Group):
        inside = "".join(_element(each, theme) for each in item.items)
        return f'<g transform="translate({item.x:g} {item.y:g}) scale({item.scale:g})">\n{inside}</g>\n'
    if isinstance(item, Path):
        end = "Z" if item.closed else ""
        strokes = ("M" + " ".join(f"{x:.2f},{y:.2f}" for x, y in points) + end for points in item.strokes)
        return f'<path d="{"".join(strokes)}" {_paint(item.pen, theme)}/>\n'
    if isinstance(item, Circle):
        return f'<circle cx="{item.x:.2f}" cy="{item.y:.2f}" r="{item.radius:.2f}" {_paint(item.pen, theme)}/>\n'
    if isinstance(item, Image):
        box = f'x="{item.x:.2f}" y="{item.y:.2f}" width="{item.width:.2f}" height="{item.height:.2f}"'
        return f'<image {box} href="data:{item.media_type};base64,{base64.b64encode(item.data).decode()}"/>\n'
    weight = ' font-weight="bold"' if item.face.endswith("bold") else ""
    return (
        f'<text x="{item.x:.2f}" y="{item.y:.2f}" font-size="{item.size * POINT:.2f}" fill="{theme.hex(item.colour)}" '
        f'text-anchor="{_ANCHORS[item.align]}"{weight}>{escape(item.text)}</text>\n'
    )


def _paint(pen: Pen, theme: Theme) -> str:
    stroke = f' stroke="{theme.hex(pen.stroke)}" stroke-width="{pen.width:g}"' if pen.stroke else ""
    dash = f' stroke-dasharray="{" ".join(f"{length:g}" for length in pen.dash)}"' if pen.dash else ""
    return f'fill="{theme.hex(pen.fill) if pen.fill else "none"}"{stroke}{dash}'
