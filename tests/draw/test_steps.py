"""An answer diagram, read back from its SVG, shows the fold that its caption names."""

import math
import re
from xml.etree import ElementTree

import pytest

from foldkit.draw.drawing import Text
from foldkit.draw.mat_figures import MatView
from foldkit.shape.geometry.mat import get_mat
from foldkit.shape.geometry.notation import parse_move
from tests.helpers import run, write

SVG = "{http://www.w3.org/2000/svg}"
SHEET = {(2, 2), (6, 2), (6, 6), (2, 6)}


def first_step(move):
    """The paths in the picture of one fold of the flat sheet, each with its points in squares of the mat."""
    outline = OUTLINES[move]
    write("one.json", {"puzzles": [{"outline": outline, "min_folds": 1, "solution": [move]}]})
    run("export one.json --format svg --steps -o .")
    picture = ElementTree.parse(re.search(r"id: (\S+)", run("show one.json").stdout)[1] + "-step-1.svg")
    columns = {text.text: float(text.get("x")) for text in picture.iter(f"{SVG}text")}
    origin, cell = columns["a"], columns["b"] - columns["a"]  # the mat lies as far from the top as from the left
    paths = []
    for path in picture.iter(f"{SVG}path"):
        strokes = [re.findall(r"(-?[0-9.]+),(-?[0-9.]+)", stroke) for stroke in path.get("d").split("M")[1:]]
        points = [[tuple(round((float(n) - origin) / cell, 1) for n in point) for point in s] for s in strokes]
        paths.append((path, points))
    return paths


def rows(*middle):
    return ["00000000"] * 2 + [f"00{row}00" for row in middle] + ["00000000"] * 2


OUTLINES = {
    "left d": rows("0fff", "0fff", "0fff", "0fff"),
    "bottom 6": rows("ffff", "ffff", "ffff", "0000"),
    "lower-left c3": rows("3fff", "03ff", "003f", "0003"),
}


@pytest.mark.parametrize(
    ("move", "flap", "landing", "start", "end"),
    [
        ("left d", {(2, 2), (3, 2), (3, 6), (2, 6)}, {(3, 2), (4, 2), (4, 6), (3, 6)}, (2.5, 4), (3.5, 4)),
        ("bottom 6", {(2, 5), (6, 5), (6, 6), (2, 6)}, {(2, 4), (6, 4), (6, 5), (2, 5)}, (4, 5.5), (4, 4.5)),
        ("lower-left c3", {(2, 2), (6, 6), (2, 6)}, {(2, 2), (6, 2), (6, 6)}, (3.3, 4.7), (4.7, 3.3)),
    ],
)
def test_the_flap_is_shaded_and_the_arrow_leads_to_its_landing(move, flap, landing, start, end):
    paths = first_step(move)
    filled = [set(points[0]) for path, points in paths if path.get("fill") != "none"]
    dotted = [set(points[0]) for path, points in paths if path.get("stroke-dasharray")]
    assert filled[-2:] == [SHEET, flap] and landing in dotted
    shaft, head = paths[-1][1]
    assert math.dist(shaft[0], start) < 0.15 and math.dist(shaft[-1], end) < 0.15
    assert head[1] == shaft[-1]


def test_a_small_picture_labels_just_the_crossing_that_names_its_crease():
    mat = get_mat(8)
    view = MatView(mat, side=30, label_size=7)
    items = view.step(parse_move(mat, "lower-left e3"), mat.flat)
    assert [item.text for item in items if isinstance(item, Text)] == ["e", "3"]
    assert not any(isinstance(item, Text) for item in view.grid().items)
