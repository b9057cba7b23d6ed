"""Paper, outlines and folds, told in words."""

import math
from fractions import Fraction

from foldkit.shape.geometry.mat import PARTS, Fold, Mat, Shape, area
from foldkit.shape.geometry.notation import crease_name
from foldkit.shape.geometry.polygons import silhouette
from foldkit.shape.play.scoring import ShapeScore, two_decimals
from foldkit.words import count, listing


def squares(shape: Shape) -> str:
    return count(area(shape), "square")


def clock(time_left: float) -> str:
    minutes, seconds = divmod(math.ceil(time_left), 60)
    return f"{minutes}:{seconds:02}"


def fold_phrase(mat: Mat, paper: Shape, fold: Fold) -> str:
    return f"the {PARTS[fold.part]} part over {crease_name(mat, paper, fold)}"


def coverage(paper: Shape, outline: Shape) -> str:
    return f"The paper covers {squares(paper)}; the outline covers {area(outline):g}."


def describe(mat: Mat, subject: str, shape: Shape) -> str:
    from foldkit.text.wording_file import built_in_wording

    return f"{subject} covers {squares(shape)}. {built_in_wording().corners(mat, shape)}"


def near_miss(mat: Mat, paper: Shape, outline: Shape) -> str | None:
    """What is off, when the paper has the outline's shape but does not lie on it."""
    if paper == outline or silhouette(mat, paper) != silhouette(mat, outline):
        return None
    if mat.cropped(paper) != mat.cropped(outline):
        return "Right shape, wrong place: the outline is turned or mirrored."
    here, there = mat.box(paper), mat.box(outline)
    ways = ((there.left - here.left, "left", "right"), (there.top - here.top, "up", "down"))
    offset = listing(f"{abs(by)} {forth if by > 0 else back}" for by, back, forth in ways if by)
    return f"Right shape, wrong place: the outline is {offset} from here."


def outcome(number: int, shape: ShapeScore) -> str:
    if not shape.matched:
        return f"Shape {number} is unmatched: 0 points."
    seconds = count(round(shape.seconds, 1), "second")
    return f"Shape {number} matched in {count(shape.folds, 'fold')} and {seconds}: {points(shape.points)} points."


def points(value: Fraction) -> str:
    return str(two_decimals(value))
