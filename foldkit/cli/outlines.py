"""How `show` and `solve` are given their outlines: by SOURCE, or by --corners."""

import click

from foldkit.cli import options
from foldkit.cli.dealing import chosen_mat, mat_options
from foldkit.errors import FoldkitError
from foldkit.shape.geometry.corners import parse_corners
from foldkit.shape.geometry.mat import Mat, Shape
from foldkit.shape.geometry.notation import parse_id
from foldkit.shape.sets.batch import Puzzle, load_batch
from foldkit.shape.sets.sources import is_id

outline_options = options.together(
    click.argument("source", required=False, type=options.PATH),
    click.option("--corners", metavar="TEXT", help="An outline by its corners, in order, in place of SOURCE."),
    mat_options,
)


def given_outlines(
    source: str | None, corners: str | None, sheet: int | None, mat: int | None
) -> tuple[Mat, list[tuple[Shape, Puzzle | None]]]:
    """Each outline, with its puzzle if it came from a batch."""
    if corners is not None and source is None:
        its_mat = chosen_mat(sheet, mat)
        return its_mat, [(parse_corners(its_mat, corners), None)]
    if source is None or corners is not None:
        raise click.UsageError("Give either SOURCE (a batch file or a puzzle id) or --corners.")
    if (sheet, mat) != (None, None):
        raise FoldkitError("SOURCE has a sheet and a mat of its own. Use --sheet and --mat with --corners.")
    if is_id(source):
        its_mat, outline = parse_id(source)
        return its_mat, [(outline, None)]
    batch = load_batch(source)
    return batch.mat, [(puzzle.outline, puzzle) for puzzle in batch.puzzles]
