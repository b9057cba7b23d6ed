"""Lengths as people type them, held exactly in millimetres."""

import re
from fractions import Fraction

from foldkit.errors import NotationError
from foldkit.words import quoted

_UNITS = {"mm": Fraction(1), "cm": Fraction(10)} | dict.fromkeys(("in", "inch", "inches", '"'), Fraction("25.4"))
_LENGTH = re.compile(r'([0-9]{1,6}(?:\.[0-9]{1,9}|,[0-9]{1,2})?|\.[0-9]{1,9})\s*([a-z"]*)')


def parse_length(text: str, bare_unit: str = "") -> Fraction:
    """Millimetres from '15cm', '280 mm' or '8in'. A bare number counts only in `bare_unit`."""
    match = _LENGTH.fullmatch(text.strip().lower())
    if not match or (unit := match[2] or bare_unit) not in _UNITS:
        raise NotationError(f"{quoted(text)} is not a length. Give a number and a unit: 15cm, 280mm or 8in.")
    return Fraction(match[1].replace(",", ".")) * _UNITS[unit]


def length_name(millimetres: Fraction | float) -> str:
    return f"{float(millimetres):.2f}".rstrip("0").rstrip(".") + " mm"
