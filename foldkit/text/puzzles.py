"""Puzzles, their solutions and the census, as the commands print them."""

from collections.abc import Sequence

from foldkit.shape.geometry.mat import PARTS, Fold, Mat, Shape, area
from foldkit.shape.geometry.notation import crease_name, move_name, puzzle_id
from foldkit.shape.geometry.polygons import corner_name, loops
from foldkit.shape.search.routes import Step
from foldkit.shape.sets.puzzle import Puzzle
from foldkit.text import Ink, table
from foldkit.text.mats import Panel, draw, fold_panel
from foldkit.words import count

_CENSUS_BAR = 40  # characters


def squares(shape: Shape) -> str:
    return count(area(shape), "square")


def fold_phrase(mat: Mat, paper: Shape, fold: Fold) -> str:
    return f"the {PARTS[fold.part]} part over {crease_name(mat, paper, fold)}"


def describe(mat: Mat, subject: str, shape: Shape) -> str:
    from foldkit.text.wording_file import built_in_wording

    return f"{subject} covers {squares(shape)}. {built_in_wording().corners(mat, shape)}"


def heading(mat: Mat, number: int, outline: Shape, *facts: str | None) -> str:
    return f"Puzzle {number}: {', '.join(filter(None, (*facts, squares(outline))))}\nid: {puzzle_id(mat, outline)}"


def outline_text(mat: Mat, outline: Shape, words: bool, ink: Ink, width: int) -> str:
    if words:
        return describe(mat, "The outline", outline)
    corners = "; ".join(" ".join(map(corner_name, loop)) for loop in loops(mat, outline))
    panels = [Panel("Sheet", {"paper": mat.flat}), Panel("Outline", {"outline": outline})]
    return f"corners: {corners}\n{draw(mat, panels, ink, width)}"


def solution_facts(puzzle: Puzzle | None) -> str:
    if puzzle is None:
        return "cannot be reached"
    return f"{count(puzzle.min_folds, 'fold')}, {count(puzzle.routes, 'shortest route')}"


def steps_text(mat: Mat, steps: tuple[Step, ...], outline: Shape, words: bool, ink: Ink, width: int) -> str:
    """Each fold in words, and then drawn on as much of the mat as the route uses."""
    afters = [paper for _, paper in steps[1:]] + [outline]
    lines, panels = [], []
    for number, ((fold, paper), after) in enumerate(zip(steps, afters, strict=False), 1):
        move = f"{number}. {move_name(mat, paper, fold)}"
        if words:
            lines.append(f"{move}. Fold {fold_phrase(mat, paper, fold)}. {describe(mat, 'The paper', after)}")
        else:
            lines.append(f"{move + ':':<20}{squares(paper)} become {area(after):g}")
            panels.append(fold_panel(move, mat, paper, fold))
    if not words:
        window = mat.box(mat.flat, *afters)
        lines.append(draw(mat, [*panels, Panel("Outline", {"outline": outline})], ink, width, window))
    return "\n".join(lines)


def census_text(depths: Sequence[tuple[int, int, int]]) -> str:
    most = max((outlines for _, outlines, _ in depths), default=1)
    rows = [["folds", "outlines", "twins once", ""]]
    for folds, outlines, families in depths:
        bar = "#" * round(_CENSUS_BAR * outlines / most) or "."
        rows.append([str(folds), f"{outlines:,}", f"{families:,}", bar])
    outlines, families = (sum(depth[column] for depth in depths) for column in (1, 2))
    rows.append(["all", f"{outlines:,}", f"{families:,}"])
    return f"{table(rows, left=[3])}\nWith the flat sheet: {count(outlines + 1, 'shape')}."
