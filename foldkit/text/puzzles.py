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

_LONGEST_BAR = 40  # characters, in the census


def squares(shape: Shape) -> str:
    """Give a shape's area, as in "8 squares"."""
    return count(area(shape), "square")


def fold_phrase(mat: Mat, paper: Shape, fold: Fold) -> str:
    """Describe a fold, as in "the left part over vertical line e"."""
    return f"the {PARTS[fold.part]} part over {crease_name(mat, paper, fold)}"


def describe(mat: Mat, subject: str, shape: Shape) -> str:
    """Give a shape's area and its corners in sentences, for someone who cannot see a drawing."""
    from foldkit.text.wording_file import built_in_wording

    corners = built_in_wording().corners(mat, shape)
    return f"{subject} covers {squares(shape)}. {corners}"


def heading(mat: Mat, number: int, outline: Shape, *facts: str | None) -> str:
    """Return the two lines above a puzzle: its number with whatever facts are known, and its id."""
    known = [fact for fact in facts if fact]
    summary = ", ".join([*known, squares(outline)])
    return f"Puzzle {number}: {summary}\nid: {puzzle_id(mat, outline)}"


def outline_text(mat: Mat, outline: Shape, words: bool, ink: Ink, width: int) -> str:
    """List an outline's corners and draw it beside the flat sheet. With `words`, only describe it."""
    if words:
        return describe(mat, "The outline", outline)
    borders = [" ".join(map(corner_name, loop)) for loop in loops(mat, outline)]
    panels = [Panel("Sheet", {"paper": mat.flat}), Panel("Outline", {"outline": outline})]
    return f"corners: {'; '.join(borders)}\n{draw(mat, panels, ink, width)}"


def solution_facts(puzzle: Puzzle | None) -> str:
    """Say how many folds and shortest routes a puzzle has. None is an outline that cannot be folded."""
    if puzzle is None:
        return "cannot be reached"
    return f"{count(puzzle.min_folds, 'fold')}, {count(puzzle.routes, 'shortest route')}"


def steps_text(mat: Mat, steps: tuple[Step, ...], outline: Shape, words: bool, ink: Ink, width: int) -> str:
    """List a route's folds, and draw them on as much of the mat as the route uses. With `words`, describe them."""
    papers_after = [paper for _, paper in steps[1:]] + [outline]
    lines = []
    panels = []
    for index, (fold, paper) in enumerate(steps):
        after = papers_after[index]
        move = f"{index + 1}. {move_name(mat, paper, fold)}"
        if words:
            lines.append(f"{move}. Fold {fold_phrase(mat, paper, fold)}. {describe(mat, 'The paper', after)}")
        else:
            lines.append(f"{move + ':':<20}{squares(paper)} become {area(after):g}")
            panels.append(fold_panel(move, mat, paper, fold))
    if not words:
        panels.append(Panel("Outline", {"outline": outline}))
        lines.append(draw(mat, panels, ink, width, window=mat.box(mat.flat, *papers_after)))
    return "\n".join(lines)


def census_text(depths: Sequence[tuple[int, int, int]]) -> str:
    """Return the census as a table with bars. Each depth has its folds, its outlines, and those up to symmetry."""
    most = max((outlines for _, outlines, _ in depths), default=1)
    rows = [["folds", "outlines", "twins once", ""]]
    all_outlines = 0
    all_up_to_symmetry = 0
    for folds, outlines, up_to_symmetry in depths:
        bar = "#" * round(_LONGEST_BAR * outlines / most)
        rows.append([str(folds), f"{outlines:,}", f"{up_to_symmetry:,}", bar or "."])
        all_outlines += outlines
        all_up_to_symmetry += up_to_symmetry
    rows.append(["all", f"{all_outlines:,}", f"{all_up_to_symmetry:,}"])
    return f"{table(rows, left=[3])}\nWith the flat sheet: {count(all_outlines + 1, 'shape')}."
