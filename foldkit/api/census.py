"""`census`: how many outlines need one fold, two folds, and so on."""

import math
from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from typing import NamedTuple

from foldkit import limits
from foldkit.arguments import Number, Whole
from foldkit.options.outlines import DEEPEST, CensusOptions
from foldkit.shape.geometry.mat import Mat
from foldkit.shape.search.atlas import Atlas, with_atlas
from foldkit.shape.search.table import Table
from foldkit.words import plain_number

_TRIANGLES_A_SQUARE = 4


class Depth(NamedTuple):
    """How many outlines need exactly so many folds. `up_to_symmetry` counts turned and mirrored ones once."""

    folds: int
    outlines: int
    up_to_symmetry: int


@dataclass(frozen=True)
class Census:
    """What `census` counted on one mat."""

    mat: Mat
    min_area: Fraction
    depths: tuple[Depth, ...]

    def to_json(self) -> dict[str, object]:
        return {
            "sheet": self.mat.sheet,
            "mat": self.mat.size,
            "min_area": plain_number(self.min_area),
            "depths": [depth._asdict() for depth in self.depths],
        }


def census(
    *,
    sheet: Whole | None = None,
    mat: Whole | None = None,
    folds: Whole | None = None,
    min_area: Number = 0,
    limit: Whole = limits.SEARCH_SHAPES,
) -> Census:
    """Count the outlines that need 1, 2, 3... folds, up to `folds` or through the whole game."""
    options = CensusOptions.of(locals())
    chosen_mat = options.chosen_mat()
    depths = with_atlas(chosen_mat, options.limit, partial(_count_outlines, options))
    return Census(chosen_mat, options.min_area, depths)


def _count_outlines(options: CensusOptions, atlas: Atlas) -> tuple[Depth, ...]:
    fewest_triangles = math.ceil(_TRIANGLES_A_SQUARE * options.min_area)
    table = Table(atlas, fewest_triangles, options.limit)
    table.layer(options.folds or DEEPEST)
    depths = []
    for folds, layer in enumerate(table.layers):
        if folds and layer:
            all_outlines, up_to_symmetry = table.count(folds)[:2]
            depths.append(Depth(folds, all_outlines, up_to_symmetry))
    return tuple(depths)
