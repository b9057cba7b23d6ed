"""Puzzles and their solutions as SVG pictures."""

from collections.abc import Iterator, Sequence
from html import escape

from foldkit.render.drawing import POINT, WHITE, Circle, Group, Item, Path, Pen, centred, rectangle
from foldkit.render.mat_figures import MatView
from foldkit.render.text.sentences import describe, fold_phrase
from foldkit.shape.geometry.mat import Mat, Shape
from foldkit.shape.geometry.notation import move_name
from foldkit.shape.sets.puzzle import Puzzle
from foldkit.words import count

_SIDE, _MARGIN, _CAPTION = 80, 3, 7
_ANCHORS = {"left": "start", "centre": "middle", "right": "end"}


def pictures(mat: Mat, puzzle: Puzzle, steps: bool) -> Iterator[tuple[str, str]]:
    """A proved puzzle's pictures, each under a name that depends on the outline alone."""
    view = MatView(mat, _SIDE, label_size=8)
    caption = " · ".join(filter(None, (puzzle.level, count(puzzle.min_folds, "fold"))))
    yield (
        f"{puzzle.id}.svg",
        _picture(view.outline(puzzle.outline), caption, describe(mat, "The outline", puzzle.outline)),
    )
    for number, (fold, paper) in enumerate(puzzle.steps if steps else (), 1):
        caption, told = f"{number}. {move_name(mat, paper, fold)}", f"Fold {fold_phrase(mat, paper, fold)}."
        yield f"{puzzle.id}-step-{number}.svg", _picture(view.step(fold, paper), caption, told)


def paper_picture(mat: Mat, shape: Shape, caption: str) -> str:
    return _picture(MatView(mat, _SIDE, label_size=8).outline(shape), caption, describe(mat, "It", shape))


def _picture(figure: Sequence[Item], caption: str, description: str) -> str:
    width, height = _SIDE + 2 * _MARGIN, _SIDE + 2 * _MARGIN + _CAPTION
    size = min(11, _SIDE / POINT / len(caption))  # no letter is much wider than its size
    items: list[Item] = [
        rectangle(0, 0, width, height, Pen(None, fill=WHITE)),
        Group(figure, _MARGIN, _MARGIN),
        centred(width / 2 + 1.5, height - _MARGIN - 3, caption, size),
    ]
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}mm" height="{height}mm" '
        f'viewBox="0 0 {width} {height}" role="img" font-family="Fira Sans, Helvetica, Arial, sans-serif" '
        'fill-rule="evenodd" stroke-linecap="round" stroke-linejoin="round">\n'
        f"<title>{escape(caption)}</title>\n<desc>{escape(description)}</desc>\n"
        f"{''.join(map(_element, items))}</svg>\n"
    )


def _element(item: Item) -> str:
    if isinstance(item, Group):
        inside = "".join(map(_element, item.items))
        return f'<g transform="translate({item.x:g} {item.y:g}) scale({item.scale:g})">\n{inside}</g>\n'
    if isinstance(item, Path):
        strokes = ("M" + " ".join(f"{x:.2f},{y:.2f}" for x, y in points) + "Z" * item.closed for points in item.strokes)
        return f'<path d="{"".join(strokes)}" {_paint(item.pen)}/>\n'
    if isinstance(item, Circle):
        return f'<circle cx="{item.x:.2f}" cy="{item.y:.2f}" r="{item.radius:.2f}" {_paint(item.pen)}/>\n'
    weight = ' font-weight="bold"' * item.face.endswith("bold")
    return (
        f'<text x="{item.x:.2f}" y="{item.y:.2f}" font-size="{item.size * POINT:.2f}" fill="{item.colour}" '
        f'text-anchor="{_ANCHORS[item.align]}"{weight}>{escape(item.text)}</text>\n'
    )


def _paint(pen: Pen) -> str:
    stroke = f' stroke="{pen.stroke}" stroke-width="{pen.width:g}"' if pen.stroke else ""
    dash = f' stroke-dasharray="{" ".join(map(str, pen.dash))}"' if pen.dash else ""
    return f'fill="{pen.fill or "none"}"{stroke}{dash}'
