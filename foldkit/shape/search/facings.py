"""This module turns and mirrors a shape within its own box, by rearranging the shape's hex digits as text.

The shape lies in the bottom right corner of a frame with `stride` squares to a row. Its *text* runs from the top left
square of its box to the bottom right one, so it has the rows of the box with zeros between them. Slices of that text
are the box's rows and columns, and joining them in another order gives a mirror image or a turn. Reversing a whole
text is a half turn. Python does all of that in a few calls, which makes this quicker than `Mat.twins` for a shape
that has not been met before.
"""

from collections.abc import Callable
from operator import itemgetter

from foldkit.shape.geometry.mat import TRIANGLES, Shape
from foldkit.shape.geometry.symmetries import SYMMETRIES

_HEX_DIGITS = b"0123456789abcdef"


def _turning_table(symmetry: tuple[int, int, int, int]) -> bytes:
    """Return a table for `bytes.translate` that applies a symmetry to the triangles within each square."""
    p, q, r, s = symmetry
    triangle_at = {offset: bit for bit, offset in TRIANGLES.items()}
    image_of = {bit: triangle_at[p * x + q * y, r * x + s * y] for bit, (x, y) in TRIANGLES.items()}
    turned_digits = b""
    for digit in range(16):
        turned_digits += b"%x" % sum(image for bit, image in image_of.items() if digit & bit)
    return bytes.maketrans(_HEX_DIGITS, turned_digits)


_TURNING_TABLES = [_turning_table(symmetry) for symmetry in SYMMETRIES]


class BoxTurner:
    """The slices that turn and mirror any shape whose box has one width and height."""

    def __init__(self, stride: int, width: int, height: int) -> None:
        self._digits = (height - 1) * stride + width
        self._between_rows = b"0" * (stride - width)
        self._between_columns = b"0" * (stride - height)
        self._rows_upwards = _slicer([slice(y * stride, y * stride + width) for y in reversed(range(height))])
        self._columns = _slicer([slice(x, None, stride) for x in range(width)])

    def texts(self, shape: Shape) -> list[bytes]:
        """Return the text of a shape under each of the mat's symmetries, in their order."""
        text = b"%0*x" % (self._digits, shape)
        columns = self._columns(text)
        upside_down = self._between_rows.join(self._rows_upwards(text))
        transposed = self._between_columns.join(columns)
        turned_left = self._between_columns.join(columns[::-1])
        squares_moved = (
            upside_down[::-1],
            upside_down,
            transposed,
            transposed[::-1],
            turned_left[::-1],
            text[::-1],
            turned_left,
            text,
        )
        return list(map(bytes.translate, squares_moved, _TURNING_TABLES))


def _slicer(slices: list[slice]) -> Callable[[bytes], tuple[bytes, ...]]:
    """Return a function that cuts these slices from a text. `itemgetter` gives a tuple only for two or more."""
    if len(slices) == 1:
        return lambda text: (text[slices[0]],)
    return itemgetter(*slices)
