"""The census as a table."""

from collections.abc import Sequence

from foldkit.render.text import table
from foldkit.words import count

_BAR = 40


def census_text(depths: Sequence[tuple[int, int, int]]) -> str:
    most = max((outlines for _, outlines, _ in depths), default=1)
    rows = [["folds", "outlines", "twins once", ""]]
    for folds, outlines, families in depths:
        bar = "#" * round(_BAR * outlines / most) or "."
        rows.append([str(folds), f"{outlines:,}", f"{families:,}", bar])
    outlines, families = (sum(depth[column] for depth in depths) for column in (1, 2))
    rows.append(["all", f"{outlines:,}", f"{families:,}"])
    return f"{table(rows, left=[3])}\nWith the flat sheet: {count(outlines + 1, 'shape')}."
