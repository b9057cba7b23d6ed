"""Text: the words for readers, which a wording holds, and the plain text that the commands print."""

from collections.abc import Callable, Sequence
from functools import cache
from itertools import zip_longest
from typing import Any

from foldkit.files.documents import Document
from foldkit.files.reading import pattern_file

WIDTH = 80
_GAP = "   "  # between drawings
Ink = Callable[[str, str], str]
"""A function that colours a text for its role: paper, outline, flap, landing, grid, good, bad or title."""


def no_ink(text: str, role: str) -> str:
    """Leave the text without colour."""
    return text


@cache
def built_in(name: str) -> Any:
    """Return the mappings, lists and texts in patterns/NAME.yaml."""
    return Document(pattern_file(f"{name}.yaml")).root.value


def table(rows: Sequence[Sequence[str]], left: Sequence[int] = ()) -> str:
    """Set rows in columns. Each is flush right, unless its index is in `left`."""
    columns = zip_longest(*rows, fillvalue="")
    widths = [max(map(len, column)) for column in columns]
    lines = []
    for row in rows:
        cells = []
        for index, cell in enumerate(row):
            cells.append(cell.ljust(widths[index]) if index in left else cell.rjust(widths[index]))
        lines.append("  ".join(cells).rstrip())
    return "\n".join(lines)


def side_by_side(drawings: Sequence[Sequence[str]], each: int, width: int) -> str:
    """Set drawings that are `each` columns wide beside each other, in rows of as many as fit in `width`."""
    across = max(1, (width + len(_GAP)) // (each + len(_GAP)))
    rows = []
    for start in range(0, len(drawings), across):
        lines = []
        for pieces in zip_longest(*drawings[start : start + across], fillvalue=""):
            line = _GAP.join(piece.ljust(each) for piece in pieces)
            lines.append(line.rstrip())
        rows.append("\n".join(lines))
    return "\n\n".join(rows)
