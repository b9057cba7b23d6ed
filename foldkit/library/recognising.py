"""Which files in a folder are foldkit's. Other programs' YAML has keys such as `texts`, `colors` and `chapters` too."""

import os
import re
from contextlib import suppress

from foldkit.files.documents import Document, Field
from foldkit.files.tables import find_heading

_FEWEST_MARKS = 5  # four lines in a chain
_THEME_KEYS = {"version", "colours", "colors", "font", "bold_font", "logo"}


def is_ours(document: Document) -> bool:
    """A file that states no `format` must hold more than a key that any program might use."""
    kind, fields = document.kind(), document.fields
    if kind is None or "format" in fields:
        return kind is not None
    if kind == "deck" and document.is_card_a_line:
        return any(map(_is_card, fields.values()))
    if kind == "wording":
        return "card_texts" in fields or _has_our_texts(fields)
    if kind == "theme":
        return _has_our_colours(fields)
    if kind == "edition":
        outputs = fields["outputs"].value if "outputs" in fields else None
        makes = isinstance(outputs, list) and any(isinstance(each, dict) and "make" in each for each in outputs)
        return makes or os.path.isfile(f"{os.path.splitext(document.name)[0]}.lock.json")
    return True


def is_csv_deck(path: str) -> bool:
    with suppress(OSError), open(path, "rb") as file:
        head = re.sub(rb"[^\t\n\r -~]", b"", file.read(8192))  # the headings are ASCII, however the rest is encoded
        heading = find_heading(head.decode().replace("\r", "\n"))
        return heading is not None and heading.items == "cards"  # a table of ids may be anyone's notes on a set
    return False


def _is_card(field: Field) -> bool:
    """Marks that exist, and in pairs: not a list of rooms or seats."""
    typed = str(field.value)[:2000].upper() if isinstance(field.value, str | list) else ""
    mark = r"\b(?:[TBLR][1-3]|[TB][LR])\b"
    marks = re.findall(mark, typed)
    in_pairs = re.search(rf"{mark}[^,]{{1,6}}{mark}", typed) or typed.startswith("[[")
    return len(marks) >= _FEWEST_MARKS and bool(in_pairs)


def _keys(field: Field | None) -> list[str]:
    return list(field.entries()) if field and isinstance(field.value, dict) else []


def _has_our_texts(fields: dict[str, Field]) -> bool:
    from foldkit.text.wording_file import PARTS, built_in_wording

    keys = _keys(fields.get("texts"))
    if "language" in fields:
        keys += [f"{part}.{key}" for part in PARTS for key in _keys(fields.get(part))]
    ours = [key for key in keys if key in built_in_wording().texts]
    return 2 * len(ours) > len(keys) or any("_" in key for key in ours)


def _has_our_colours(fields: dict[str, Field]) -> bool:
    """Our roles and nothing else, each with a colour as a designer gives it."""
    from foldkit.draw.theme import default_theme

    colours = fields.get("colours") or fields.get("colors")
    if not colours or not _keys(colours) or fields.keys() - _THEME_KEYS:
        return False
    return all(
        role in default_theme().colours and re.fullmatch("#[0-9a-f]{6}|cmyk.*|none", str(field.value).lower())
        for role, field in colours.entries().items()
    )
