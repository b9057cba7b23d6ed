"""Small pieces of English, lengths as people type them, and text made safe to show."""

import re
import unicodedata
from collections.abc import Iterable
from fractions import Fraction

from foldkit.errors import NotationError

_UNSAFE = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")
# What a paste brings along unseen: soft hyphens, zero-width spaces and marks of direction. Joiners and
# variation selectors are not among them, since they are part of an emoji or of a word's spelling.
INVISIBLE = "\xad\u034f\u180e\u200b\u200e\u200f\u202a\u202b\u202c\u2060\u2066\u2067\u2068\u2069\ufeff"
_UNPASTED = dict.fromkeys(map(ord, INVISIBLE), "") | {0xA0: " "}
DASHES = "-\u2010\u2011\u2012\u2013\u2014\u2212"  # what word processors make of a hyphen
_UNITS = {"mm": Fraction(1), "cm": Fraction(10)} | dict.fromkeys(("in", "inch", "inches", '"'), Fraction("25.4"))
_LENGTH = re.compile(r'([0-9]{1,6}(?:\.[0-9]{1,9}|,[0-9]{1,2})?|\.[0-9]{1,9})\s*([a-z"]*)')


def plain_number(value: Fraction | float) -> int | float:
    """The value as JSON and people write it: 3 rather than 3.0."""
    return int(value) if value == int(value) else float(value)


def count(number: Fraction | float, noun: str) -> str:
    return f"{plain_number(number):,} {noun}{'' if number == 1 else 's'}"


def listing(items: Iterable[str], last: str = "and") -> str:
    *head, tail = items
    return f"{', '.join(head)} {last} {tail}" if head else tail


def quoted(text: str) -> str:
    """Someone else's text, short enough for a message and on one line."""
    shown = text if len(text) <= 64 else text[:60] + "..."
    return "'" + printable(shown).replace("\n", "\\n") + "'"


def suggestion(word: str, choices: Iterable[str]) -> str:
    """' Did you mean ...?' when a choice is close to the word, else nothing."""
    import difflib

    by_key = {choice.casefold(): choice for choice in choices}
    close = difflib.get_close_matches(word.casefold()[:100], by_key, n=1)
    return f" Did you mean {quoted(by_key[close[0]])}?" if close else ""


def printable(text: str) -> str:
    """The text with everything that could steer a terminal, but line feeds, spelt out."""
    return _UNSAFE.sub(lambda match: ascii(match[0])[1:-1], text)


def is_pasted(text: str) -> bool:
    return not text.isascii() and any(character in text for character in "\xa0" + INVISIBLE)


def as_seen(text: str) -> str:
    """The text without invisible characters, and with plain spaces for no-break ones."""
    return text if text.isascii() else text.translate(_UNPASTED)


def clean_text(text: str, what: str, longest: int, keep_lines: bool = False) -> str:
    """A name or a title as one tidy line; or with `keep_lines`, as tidy lines of which none is empty."""
    lines = as_seen(text).splitlines() if keep_lines else [as_seen(text)]
    text = unicodedata.normalize("NFC", "\n".join(filter(None, (" ".join(line.split()) for line in lines))))
    if unsafe := _UNSAFE.search(text):
        raise NotationError(f"{what} holds the control character U+{ord(unsafe[0]):04X}. Remove it.")
    if len(text) > longest:
        raise NotationError(f"{what} {quoted(text)} has {len(text):,} characters; the limit is {longest}. Shorten it.")
    return text


def parse_length(text: str, bare_unit: str = "") -> Fraction:
    """Millimetres from '15cm', '280 mm' or '8in'. A bare number counts only in `bare_unit`."""
    match = _LENGTH.fullmatch(text.strip().lower())
    if not match or (unit := match[2] or bare_unit) not in _UNITS:
        raise NotationError(f"{quoted(text)} is not a length. Give a number and a unit: 15cm, 280mm or 8in.")
    return Fraction(match[1].replace(",", ".")) * _UNITS[unit]


def length_name(millimetres: Fraction | float) -> str:
    return f"{float(millimetres):.2f}".rstrip("0").rstrip(".") + " mm"
