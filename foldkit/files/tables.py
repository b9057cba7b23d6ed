"""What a spreadsheet saves, a deck or a batch as CSV, or a list of ids, as the values that its YAML would have."""

import io
import re
from typing import Any, NamedTuple

from foldkit import limits
from foldkit.errors import FileError
from foldkit.files.values import Parsed, line_finder
from foldkit.words import as_seen, quoted

_SWITCHES = ("expert", "free")
# A spreadsheet saves TRUE and FALSE in its own language.
_ON = ("true", "yes", "y", "x", "1", "wahr", "ja", "vrai", "oui", "verdadero", "sí", "si")
_OFF = ("false", "no", "n", "0", "falsch", "nein", "faux", "non", "falso")
_MOST_ROWS = {"cards": limits.CARDS, "puzzles": limits.PUZZLES}
_TOP = 4_000  # characters, within which the header or the first id must stand
_ID = r"v[0-9]+s[0-9]+m[0-9]+-"


class Heading(NamedTuple):
    """The row that names the columns."""

    line: int
    divider: str
    items: str  # what the rows are: "cards" or "puzzles"


def find_heading(text: str) -> Heading | None:
    top = as_seen(text[:_TOP]).lower()
    for line, row in enumerate(top.split("\n"), 1):
        for divider in sorted(",;\t|", key=row.count, reverse=True):
            cells = [cell.strip().strip('"').strip() for cell in row.split(divider)]
            if "name" in cells and any(map(_holds_lines, cells)):
                return Heading(line, divider, "cards")
            if "id" in cells and re.search(_ID, top):
                return Heading(line, divider, "puzzles")
    return None


def _holds_lines(column: str) -> bool:
    """One column may have all of a card's lines, or each line may have its own."""
    return bool(re.fullmatch("lines|line ?[0-9]{1,2}", column))


def parse_table(name: str, text: str, heading: Heading) -> Parsed:
    import csv

    line, divider, key = heading
    text = re.sub(f'" +(?=[{divider}\n])', '"', as_seen(text).split("\n", line - 1)[-1] + "\n")
    rows = csv.reader(io.StringIO(text), delimiter=divider, skipinitialspace=True, strict=True)
    items: list[dict[str, object]] = []
    lines: dict[int, int] = {}
    try:
        columns = [cell.strip().lower() for cell in next(rows)]
        if twice := next((column for column in columns if column and columns.count(column) > 1), None):
            raise FileError(name, line, f"two columns are named {quoted(twice)}. Keep one of them.")
        line = heading.line + rows.line_num
        for row in rows:
            if any(map(str.strip, row[len(columns) :])):
                cause = f"this row has more cells than the header. Put a text that holds {divider!r} in double quotes."
                raise FileError(name, line, cause)
            if item := _item(columns, row):
                lines[len(items)] = line
                items.append(item)
            if len(items) > _MOST_ROWS[key]:
                raise FileError(name, line, f"there are too many {key}; the limit is {_MOST_ROWS[key]:,}. Use fewer.")
            line = heading.line + rows.line_num
    except csv.Error:
        cause = 'a quote in this row is not closed, or text follows it. Inside a quoted cell, write " twice.'
        raise FileError(name, line, cause) from None
    return Parsed({key: items}, line_finder({(key,): lines}, heading.line), table="csv")


def _item(columns: list[str], row: list[str]) -> dict[str, object]:
    item: dict[str, Any] = {}
    for number, (column, cell) in enumerate(zip(columns, map(str.strip, row), strict=False), 1):
        if not cell:
            continue
        if column in _SWITCHES and cell.lower() in _ON + _OFF:
            cell = "true" if cell.lower() in _ON else "false"
        if _holds_lines(column):
            item["lines"] = f"{item['lines']}, {cell}" if "lines" in item else cell
        else:
            item[column or f"column {number}"] = cell
    return item


def is_id_list(text: str) -> bool:
    """Comments and a column's heading may come first."""
    return bool(re.match(rf'(?i)(?:[\s,;"]++|#.*+|ids?\b(?!:))*+{_ID}[^:#\n]*+(?!:)', as_seen(text[:_TOP])))


def parse_ids(name: str, text: str) -> Parsed:
    ids: list[str] = []
    lines: dict[int, int] = {}
    line, counted, comment_line = 1, 0, None
    for word in re.finditer(r'#.*|[^\s,;"#]+', text := as_seen(text)):
        line, counted = line + text.count("\n", counted, word.start()), word.start()
        if word[0].startswith("#"):
            comment_line = comment_line or line
        elif re.match(_ID, word[0].lower()):
            lines[len(ids)] = line
            ids.append(word[0])
        elif ids:
            cause = f"{quoted(word[0])} is not a puzzle id. Give one a line, and put # before a remark."
            raise FileError(name, line, cause)
        if len(ids) > limits.PUZZLES:
            raise FileError(name, line, f"the list has too many ids; the limit is {limits.PUZZLES:,}. Use fewer.")
    return Parsed({"puzzles": ids}, line_finder({("puzzles",): lines}, 1), comment_line=comment_line, table="ids")
