"""Words: those for readers, which a wording holds, and the plain text that the commands print."""

from collections.abc import Callable, Sequence
from functools import cache
from itertools import zip_longest
from typing import Any

from foldkit.files.documents import Document
from foldkit.files.reading import pattern_file

WIDTH = 80
_GAP = 3  # columns between drawings
Ink = Callable[[str, str], str]
"""Colours a text for its role: paper, outline, flap, landing, grid, good, bad or title."""


def no_ink(text: str, role: str) -> str:
    return text


@cache
def built_in(name: str) -> Any:
    """The mappings, lists and texts in patterns/NAME.yaml."""
    return Document(pattern_file(f"{name}.yaml")).root.value


def table(rows: Sequence[Sequence[str]], left: Sequence[int] = ()) -> str:
    """Columns flush right, but for those listed in `left`."""
    widths = [max(map(len, column)) for column in zip_longest(*rows, fillvalue="")]
    lines = (
        "  ".join(cell.ljust(widths[n]) if n in left else cell.rjust(widths[n]) for n, cell in enumerate(row))
        for row in rows
    )
    return "\n".join(line.rstrip() for line in lines)


def side_by_side(drawings: Sequence[Sequence[str]], each: int, width: int) -> str:
    """Drawings that are `each` columns wide, in rows of as many as fit."""
    across = max(1, (width + _GAP) // (each + _GAP))
    bands = (zip_longest(*drawings[start : start + across], fillvalue="") for start in range(0, len(drawings), across))
    gap = " " * _GAP
    return "\n\n".join("\n".join(gap.join(part.ljust(each) for part in row).rstrip() for row in band) for band in bands)
