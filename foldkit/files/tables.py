"""What a spreadsheet saves: a deck or a batch as CSV, or a list of ids. Each gives the values that its YAML would."""

import io
import re
from collections.abc import Iterator
from typing import NamedTuple

from foldkit import limits
from foldkit.errors import FileError
from foldkit.files.values import Parsed, line_finder
from foldkit.words import INVISIBLE, as_seen, quoted

_DIVIDERS = ",;\t|"
_SWITCHES = ("expert", "free")  # The columns that hold true or false, which a spreadsheet saves in its own language.
_TRUE = ("true", "yes", "y", "x", "1", "wahr", "ja", "vrai", "oui", "verdadero", "sí", "si")
_FALSE = ("false", "no", "n", "0", "falsch", "nein", "faux", "non", "falso")
_MOST_ROWS = {"cards": limits.CARDS, "puzzles": limits.PUZZLES}
_TOP = 4_000  # The heading or the first id must stand within this many characters.
_START_OF_ID = r"v[0-9]+s[0-9]+m[0-9]+-"


class Heading(NamedTuple):
    """The row that names the columns."""

    line: int
    divider: str
    items: str  # What the rows are: "cards" or "puzzles".


class _Row(NamedTuple):
    line: int
    cells: list[str]


def find_heading(text: str) -> Heading | None:
    """Return the heading of a deck or a batch, if the text has one near its top. A title may come before it."""
    top = as_seen(text[:_TOP]).lower()
    has_ids = re.search(_START_OF_ID, top)
    for line, row in enumerate(top.split("\n"), 1):
        for divider in sorted(_DIVIDERS, key=row.count, reverse=True):
            columns = [cell.strip().strip('"').strip() for cell in row.split(divider)]
            if "name" in columns and any(_holds_lines(column) for column in columns):
                return Heading(line, divider, "cards")
            if "id" in columns and has_ids:
                return Heading(line, divider, "puzzles")
    return None


def _holds_lines(column: str) -> bool:
    """One column may hold all of a card's lines, or each line may have its own."""
    return bool(re.fullmatch("lines|line ?[0-9]{1,2}", column))


def parse_table(name: str, text: str, heading: Heading) -> Parsed:
    """Parse the CSV file `name`, from its heading on."""
    rows = _rows(name, text, heading)
    columns = [as_seen(cell).strip().lower() for cell in next(rows).cells]
    for column in columns:
        if column and columns.count(column) > 1:
            raise FileError(name, heading.line, f"two columns are named {quoted(column)}. Keep one of them.")

    most = _MOST_ROWS[heading.items]
    items: list[dict[str, str]] = []
    lines: dict[int, int] = {}
    for line, cells in rows:
        if not all(_is_blank(cell) for cell in cells[len(columns) :]):
            remedy = f"Put a text that holds {heading.divider!r} in double quotes."
            raise FileError(name, line, f"this row has more cells than the header. {remedy}")
        item = _item(columns, cells)
        if item:
            lines[len(items)] = line
            items.append(item)
        if len(items) > most:
            raise FileError(name, line, f"there are too many {heading.items}; the limit is {most:,}. Use fewer.")
    line_of = line_finder({(heading.items,): lines}, heading.line)
    return Parsed({heading.items: items}, line_of, table="csv")


def _rows(name: str, text: str, heading: Heading) -> Iterator[_Row]:
    """Yield the heading and each row below it, with the line on which it starts."""
    import csv

    from_heading_on = text.split("\n", heading.line - 1)[-1]
    table = _without_blanks_around_quotes(from_heading_on + "\n", heading.divider)
    reader = csv.reader(io.StringIO(table), delimiter=heading.divider, skipinitialspace=True, strict=True)
    line = heading.line
    try:
        for cells in reader:
            yield _Row(line, cells)
            line = heading.line + reader.line_num
    except csv.Error:
        cause = 'a quote in this row is not closed, or text follows it. Inside a quoted cell, write " twice.'
        raise FileError(name, line, cause) from None


def _without_blanks_around_quotes(table: str, divider: str) -> str:
    """Remove what a typist or a paste leaves around a quoted cell, apart from the spaces that `csv` skips itself."""
    blanks = f"[ \xa0{INVISIBLE}]"
    table = re.sub(f'"{blanks}++(?=[{divider}\n])', '"', table)
    if table.isascii():
        return table
    return re.sub(f'(?<![^{divider}\n]){blanks}++(?=")', " ", table)


def _is_blank(cell: str) -> bool:
    return not as_seen(cell).strip()


def _item(columns: list[str], cells: list[str]) -> dict[str, str]:
    """Return a row's cells by their columns, without the empty ones."""
    item: dict[str, str] = {}
    for number, (column, typed) in enumerate(zip(columns, cells, strict=False), 1):
        if _is_blank(typed):
            continue
        cell = typed.strip()
        if column in _SWITCHES:
            item[column] = _as_switch(cell)
        elif not _holds_lines(column):
            item[column or f"column {number}"] = cell
        elif "lines" in item:
            item["lines"] += f", {cell}"
        else:
            item["lines"] = cell
    return item


def _as_switch(cell: str) -> str:
    word = as_seen(cell).strip().lower()
    if word in _TRUE:
        return "true"
    if word in _FALSE:
        return "false"
    return cell


def is_id_list(text: str) -> bool:
    """Say whether the text starts as a list of ids does. Comments and a column's heading may come first."""
    before_it = r'(?:[\s,;"]++|#.*+|ids?\b(?!:))*+'
    id_that_is_no_key = rf"{_START_OF_ID}[^:#\n]*+(?!:)"
    return bool(re.match(before_it + id_that_is_no_key, as_seen(text[:_TOP]), re.IGNORECASE))


def parse_ids(name: str, text: str) -> Parsed:
    """Parse the file `name`, which `is_id_list` has found to be a list of ids."""
    ids: list[str] = []
    lines: dict[int, int] = {}
    comment_line = None
    for line, word in _words_and_comments(as_seen(text)):
        if word.startswith("#"):
            comment_line = comment_line or line
        elif re.match(_START_OF_ID, word.lower()):
            lines[len(ids)] = line
            ids.append(word)
        elif ids:
            cause = f"{quoted(word)} is not a puzzle id. Give one a line, and put # before a remark."
            raise FileError(name, line, cause)
        if len(ids) > limits.PUZZLES:
            raise FileError(name, line, f"the list has too many ids; the limit is {limits.PUZZLES:,}. Use fewer.")
    line_of = line_finder({("puzzles",): lines}, 1)
    return Parsed({"puzzles": ids}, line_of, comment_line=comment_line, table="ids")


def _words_and_comments(text: str) -> Iterator[tuple[int, str]]:
    """Yield each word and each comment, with the number of its line."""
    line = 1
    counted_to = 0
    for found in re.finditer(r'#.*|[^\s,;"#]+', text):
        line += text.count("\n", counted_to, found.start())
        counted_to = found.start()
        yield line, found[0]
