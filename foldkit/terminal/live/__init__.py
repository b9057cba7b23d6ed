"""The full-screen game, drawn as lines of spans. A span names its role, and the terminal picks the colours."""

import re
import unicodedata
from typing import NamedTuple


class Span(NamedTuple):
    text: str
    role: str = ""
    ground: str = ""  # the role whose colour lies behind it


Spans = list[Span]


class Size(NamedTuple):
    columns: int
    rows: int


def width_of(line: Spans) -> int:
    """In cells, of which a Chinese character takes two."""
    wide = sum(unicodedata.east_asian_width(character) in "WF" for span in line for character in span.text)
    return sum(len(span.text) for span in line) + wide


def wrapped(line: Spans, width: int) -> list[Spans]:
    """Broken at spaces and line feeds, or inside a word that is longer than a line. Indents are kept."""
    lines: list[Spans] = [[]]
    for span in line:
        for piece in re.findall(r"\n| +|[^ \n]+", span.text):
            whole = width_of([Span(piece)]) <= width
            for text in [piece] if whole or piece.isspace() else piece:
                if text == "\n" or width_of([*lines[-1], Span(text)]) > width:
                    lines.append([])
                    if text == "\n" or text.startswith(" "):
                        continue
                lines[-1].append(span._replace(text=text))
    return lines
