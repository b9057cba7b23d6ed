"""Telling foldkit's files from those of other programs, in a folder that holds both."""

import os
import re

from foldkit.files.documents import Document, Field

_MARK = r"\b(?:[TBLR][1-3]|[TB][LR])\b"
_FEWEST_MARKS = 5  # Four lines in a chain have this many.
_THEME_KEYS = {"version", "colours", "colors", "font", "bold_font", "logo"}
_DESIGNERS_COLOUR = "#[0-9a-f]{6}|cmyk.*|none"


def is_plainly_ours(document: Document) -> bool:
    """Other programs have keys such as `texts` and `chapters` too, so a file with no `format` needs more than those."""
    kind = document.kind()
    fields = document.fields
    if kind is None:
        return False
    if "format" in fields:
        return True
    if kind == "deck" and document.is_card_a_line:
        return any(_is_card(field) for field in fields.values())
    if kind == "wording":
        return "card_texts" in fields or _has_our_texts(fields)
    if kind == "theme":
        return _has_our_colours(fields)
    if kind == "edition":
        stem, _ = os.path.splitext(document.name)
        return _makes_something(fields.get("outputs")) or os.path.isfile(f"{stem}.lock.json")
    return True


def _is_card(field: Field) -> bool:
    """Say whether a value has enough marks that exist, and in pairs. A list of rooms or seats has not."""
    if not isinstance(field.value, str | list):
        return False
    typed = str(field.value)[:2000].upper()
    marks = re.findall(_MARK, typed)
    is_in_pairs = typed.startswith("[[") or re.search(rf"{_MARK}[^,]{{1,6}}{_MARK}", typed)
    return len(marks) >= _FEWEST_MARKS and bool(is_in_pairs)


def _makes_something(outputs: Field | None) -> bool:
    if outputs is None or not isinstance(outputs.value, list):
        return False
    return any(isinstance(output, dict) and "make" in output for output in outputs.value)


def _has_our_texts(fields: dict[str, Field]) -> bool:
    """Say whether most of a file's texts have our keys, or any has a key that no other program would use."""
    from foldkit.text.wording_file import PARTS, built_in_wording

    keys = list(_entries(fields.get("texts")))
    if "language" in fields:
        for part in PARTS:
            keys += [f"{part}.{key}" for key in _entries(fields.get(part))]
    ours = [key for key in keys if key in built_in_wording().texts]
    return len(ours) > len(keys) / 2 or any("_" in key for key in ours)


def _has_our_colours(fields: dict[str, Field]) -> bool:
    """Say whether a file has our roles and nothing else, each with a colour as a designer gives it."""
    from foldkit.draw.theme import default_theme

    colours = _entries(fields.get("colours") or fields.get("colors"))
    if not colours or fields.keys() - _THEME_KEYS:
        return False
    for role, colour in colours.items():
        if role not in default_theme().colours or not re.fullmatch(_DESIGNERS_COLOUR, str(colour.value).lower()):
            return False
    return True


def _entries(field: Field | None) -> dict[str, Field]:
    if field is None or not isinstance(field.value, dict):
        return {}
    return field.entries()
