"""What a spreadsheet saves, a deck as CSV or a list of ids, as the values that its YAML would have."""

import csv
import io
import re
from typing import Any

from foldkit import limits
from foldkit.errors import FileError
from foldkit.files.values import Parsed, Path, line_finder
from foldkit.words import as_seen, quoted

_SWITCHES = ("expert", "free")
_ON = (
    "true",
    "yes",
    "y",
    "x",
    "1",
    "wahr",
    "ja",
    "vrai",
    "oui",
    "verdadero",
    "sí",
    "si",
)  # spreadsheets translate these
_OFF = ("false", "no", "n", "0", "falsch", "nein", "faux", "non", "falso")
_TOP = 4_000  # characters, within which the header or the first id must stand
_ID = r"v[0-9]+s[0-9]+m[0-9]+-"


def deck_header(text: str) -> tuple[int, str] | None:
    """The number of lines above the row that names a deck's columns, and what divides its cells."""
    for above, line in enumerate(as_seen(text[:_TOP]).lower().split("\n")):
        for divider in ",;\t|":
            cells = [cell.strip(' "') for cell in line.split(divider)]
            if "name" in cells and any(map(_holds_lines, cells)):
                return above, divider
    return None


def _holds_lines(column: str) -> bool:
    """One column may have all of a card's lines, or each line may have its own."""
    return bool(re.fullmatch("lines|line ?[0-9]{1,2}", column))


def parse_deck(name: str, text: str, above: int, divider: str) -> Parsed:
    text = re.sub(f'" +(?=[{divider}\n])', '"', as_seen(text) + "\n")
    rows = csv.reader(io.StringIO(text.split("\n", above)[-1]), delimiter=divider, skipinitialspace=True, strict=True)
    cards: list[dict[str, object]] = []
    lines: dict[Path, dict[Any, int]] = {("cards",): {}}
    line = above + 1
    try:
        columns = [cell.strip().lower() for cell in next(rows)]
        if twice := next((column for column in columns if column and columns.count(column) > 1), None):
            raise FileError(name, line, f"two columns are named {quoted(twice)}. Keep one of them.")
        while (line := above + rows.line_num + 1) and (row := next(rows, None)) is not None:
            if any(map(str.strip, row[len(columns) :])):
                cause = f"this row has more cells than the header. Put a text that holds {divider!r} in double quotes."
                raise FileError(name, line, cause)
            if card := _card(columns, row):
                lines["cards",][len(cards)] = line
                cards.append(card)
            if len(cards) > limits.CARDS:
                raise FileError(name, line, f"the deck has too many cards; the limit is {limits.CARDS:,}. Use fewer.")
    except csv.Error:
        cause = 'a quote in this row is not closed, or text follows it. Inside a quoted cell, write " twice.'
        raise FileError(name, line, cause) from None
    return Parsed({"cards": cards}, line_finder(lines, above + 1))


def _card(columns: list[str], row: list[str]) -> dict[str, object]:
    card: dict[str, Any] = {}
    for number, (column, cell) in enumerate(zip(columns, map(str.strip, row), strict=False), 1):
        if not cell:
            continue
        if column in _SWITCHES and cell.lower() in _ON + _OFF:
            cell = "true" if cell.lower() in _ON else "false"
        if _holds_lines(column):
            card["lines"] = f"{card['lines']}, {cell}" if "lines" in card else cell
        else:
            card[column or f"column {number}"] = cell
    return card


def is_id_list(text: str) -> bool:
    """Comments and a column's heading may come first."""
    return bool(re.match(rf'(?i)(?:[\s,;"]++|#.*+|ids?\b(?!:))*+{_ID}[^:#\n]*+(?!:)', as_seen(text[:_TOP])))


def parse_ids(name: str, text: str) -> Parsed:
    ids: list[str] = []
    lines: dict[Path, dict[Any, int]] = {("puzzles",): {}}
    line, counted, comment_line = 1, 0, None
    for word in re.finditer(r'#.*|[^\s,;"#]+', text := as_seen(text)):
        line, counted = line + text.count("\n", counted, word.start()), word.start()
        if word[0].startswith("#"):
            comment_line = comment_line or line
        elif re.match(_ID, word[0].lower()):
            lines["puzzles",][len(ids)] = line
            ids.append(word[0])
        elif ids:
            raise FileError(
                name, line, f"{quoted(word[0])} is not a puzzle id. Give one a line, and put # before a remark."
            )
        if len(ids) > limits.PUZZLES:
            raise FileError(name, line, f"the list has too many ids; the limit is {limits.PUZZLES:,}. Use fewer.")
    return Parsed({"puzzles": ids}, line_finder(lines, 1), comment_line=comment_line, is_id_list=True)
