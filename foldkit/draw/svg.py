"""Drawings as SVG. Text stays text, so it can be searched, and set in any script."""

import base64
from collections.abc import Sequence
from html import escape

from foldkit.draw.bidi import runs_right_to_left
from foldkit.draw.drawing import POINT, WHITE, Circle, Group, Image, Item, Path, Pen, Text
from foldkit.draw.pictures import captioned, ground, plain_view
from foldkit.draw.theme import Theme, default_theme
from foldkit.shape.geometry.mat import Mat, Shape
from foldkit.text import locales
from foldkit.text.puzzles import describe

_ANCHORS = {"left": "start", "centre": "middle", "right": "end"}
_RTL_ANCHORS = {"left": "end", "centre": "middle", "right": "start"}


def to_svg(
    items: Sequence[Item],
    width: float,
    height: float,
    title: str,
    description: str = "",
    background: str | None = WHITE,
    backdrop: Sequence[Item] = (),
    theme: Theme | None = None,
    language: str | None = None,
) -> str:
    """Return a whole SVG document that is so many millimetres wide and high."""
    theme = theme or default_theme()
    family = escape(theme.typeface.css)
    spoken = f' xml:lang="{escape(language)}"' if language else ""
    on_rtl_page = locales.is_right_to_left(language)
    elements = _elements([*ground(width, height, background), *backdrop, *items], theme, on_rtl_page)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width:g}mm" height="{height:g}mm" '
        f'viewBox="0 0 {width:g} {height:g}" role="img"{spoken} font-family="{family}" '
        'fill-rule="evenodd" stroke-linecap="round" stroke-linejoin="round">\n'
        f"<title>{escape(title)}</title>\n<desc>{escape(description)}</desc>\n"
        f"{elements}</svg>\n"
    )


def paper_picture(mat: Mat, shape: Shape, caption: str) -> str:
    """Return an SVG document of a shape on its mat, as a notebook shows it."""
    figure = plain_view(mat).outline(shape)
    picture = captioned(figure, caption, describe(mat, "It", shape))
    return to_svg(*picture)


def _elements(items: Sequence[Item], theme: Theme, on_rtl_page: bool) -> str:
    return "".join(_element(item, theme, on_rtl_page) + "\n" for item in items)


def _element(item: Item, theme: Theme, on_rtl_page: bool) -> str:
    if isinstance(item, Group):
        transform = f"translate({item.x:g} {item.y:g}) scale({item.scale:g})"
        return f'<g transform="{transform}">\n{_elements(item.items, theme, on_rtl_page)}</g>'
    if isinstance(item, Path):
        return f'<path d="{_path_data(item)}" {_pen_attributes(item.pen, theme)}/>'
    if isinstance(item, Circle):
        place = f'cx="{item.x:.2f}" cy="{item.y:.2f}" r="{item.radius:.2f}"'
        return f"<circle {place} {_pen_attributes(item.pen, theme)}/>"
    if isinstance(item, Image):
        box = f'x="{item.x:.2f}" y="{item.y:.2f}" width="{item.width:.2f}" height="{item.height:.2f}"'
        data = base64.b64encode(item.data).decode()
        return f'<image {box} href="data:{item.media_type};base64,{data}"/>'
    return _text_element(item, theme, on_rtl_page)


def _path_data(path: Path) -> str:
    ending = "Z" if path.closed else ""
    data = ""
    for stroke in path.strokes:
        points = " ".join(f"{x:.2f},{y:.2f}" for x, y in stroke)
        data += f"M{points}{ending}"
    return data


def _text_element(text: Text, theme: Theme, on_rtl_page: bool) -> str:
    is_rtl = runs_right_to_left(text.text, on_rtl_page)
    anchors = _RTL_ANCHORS if is_rtl else _ANCHORS
    attributes = (
        f'x="{text.x:.2f}" y="{text.y:.2f}" font-size="{text.size * POINT:.2f}" '
        f'fill="{theme.hex(text.colour)}" text-anchor="{anchors[text.align]}"'
    )
    if is_rtl:
        attributes += ' direction="rtl"'
    if "italic" in text.face:
        attributes += ' font-style="italic"'
    if "bold" in text.face:
        attributes += ' font-weight="bold"'
    return f"<text {attributes}>{escape(text.text)}</text>"


def _pen_attributes(pen: Pen, theme: Theme) -> str:
    fill = theme.hex(pen.fill) if pen.fill else "none"
    attributes = f'fill="{fill}"'
    if pen.stroke:
        attributes += f' stroke="{theme.hex(pen.stroke)}" stroke-width="{pen.width:g}"'
    if pen.dash:
        lengths = " ".join(f"{length:g}" for length in pen.dash)
        attributes += f' stroke-dasharray="{lengths}"'
    return attributes
