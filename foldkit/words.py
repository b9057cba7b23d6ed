"""Small pieces of English for messages, lengths as people type them, and text that is made safe to show."""

import re
import unicodedata
from collections.abc import Iterable
from fractions import Fraction

from foldkit.errors import NotationError

# What could steer a terminal or spoil a file: controls (but for the line feed), overrides and non-characters.
_UNSAFE = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")
# What a paste brings along unseen: soft hyphens, zero-width spaces and marks of direction. Joiners and
# variation selectors are not among them, since they are part of an emoji or of a word's spelling.
INVISIBLE = "\xad\u034f\u180e\u200b\u200e\u200f\u202a\u202b\u202c\u2060\u2066\u2067\u2068\u2069\ufeff"
_NO_BREAK_SPACE = "\xa0"
_AS_SEEN = str.maketrans(_NO_BREAK_SPACE, " ", INVISIBLE)
DASHES = "-\u2010\u2011\u2012\u2013\u2014\u2212"  # what word processors make of a hyphen

_INCH = Fraction("25.4")
_MILLIMETRES = {"mm": Fraction(1), "cm": Fraction(10), "in": _INCH, "inch": _INCH, "inches": _INCH, '"': _INCH}
_LENGTH = re.compile(r'(?P<number>[0-9]{1,6}(?:\.[0-9]{1,9}|,[0-9]{1,2})?|\.[0-9]{1,9})\s*(?P<unit>[a-z"]*)')
_LONGEST_QUOTE = 64  # characters


def plain_number(value: Fraction | float) -> int | float:
    """Return the value as JSON and people write it: 3 rather than 3.0."""
    return int(value) if value == int(value) else float(value)


def count(number: Fraction | float, noun: str) -> str:
    """Return "1 fold" or "1,200 folds"."""
    ending = "" if number == 1 else "s"
    return f"{plain_number(number):,} {noun}{ending}"


def listing(items: Iterable[str], last: str = "and") -> str:
    """Return "a, b and c". There must be at least one item."""
    *others, final = items
    if not others:
        return final
    return f"{', '.join(others)} {last} {final}"


def quoted(text: str) -> str:
    """Put someone else's text in quotes, on one line and short enough for a message."""
    if len(text) > _LONGEST_QUOTE:
        text = text[: _LONGEST_QUOTE - 4] + "..."
    one_line = printable(text).replace("\n", "\\n")
    return f"'{one_line}'"


def suggestion(word: str, choices: Iterable[str]) -> str:
    """Return " Did you mean ...?" if one of the choices is close to the word, and otherwise empty text."""
    import difflib

    spellings = {choice.casefold(): choice for choice in choices}
    close = difflib.get_close_matches(word.casefold()[:100], spellings, n=1)
    if not close:
        return ""
    return f" Did you mean {quoted(spellings[close[0]])}?"


def printable(text: str) -> str:
    """Spell out every character that could steer a terminal, but for line feeds."""
    return _UNSAFE.sub(lambda match: ascii(match[0]).strip("'"), text)


def is_pasted(text: str) -> bool:
    """Say whether the text has characters that `as_seen` would change."""
    return not text.isascii() and any(character in text for character in _NO_BREAK_SPACE + INVISIBLE)


def as_seen(text: str) -> str:
    """Return the text as a parser should read it: with no invisible characters, and with only plain spaces."""
    if text.isascii():
        return text
    return text.translate(_AS_SEEN)


def clean_text(text: str, what: str, longest: int, keep_lines: bool = False) -> str:
    """Return a name or a title as one tidy line. With `keep_lines` it may have several, of which none is empty."""
    seen = as_seen(text)
    typed_lines = seen.splitlines() if keep_lines else [seen]
    lines = [" ".join(line.split()) for line in typed_lines]
    tidy = unicodedata.normalize("NFC", "\n".join(line for line in lines if line))
    unsafe = _UNSAFE.search(tidy)
    if unsafe:
        raise NotationError(f"{what} holds the control character U+{ord(unsafe[0]):04X}. Remove it.")
    if len(tidy) > longest:
        raise NotationError(f"{what} {quoted(tidy)} has {len(tidy):,} characters; the limit is {longest}. Shorten it.")
    return tidy


def parse_length(text: str, bare_unit: str = "") -> Fraction:
    """Return the millimetres in '15cm', '280 mm' or '8in'. A number with no unit is refused, or is in `bare_unit`."""
    match = _LENGTH.fullmatch(text.strip().lower())
    unit = (match["unit"] or bare_unit) if match else None
    if not match or unit not in _MILLIMETRES:
        raise NotationError(f"{quoted(text)} is not a length. Give a number and a unit: 15cm, 280mm or 8in.")
    number = Fraction(match["number"].replace(",", "."))
    return number * _MILLIMETRES[unit]


def length_name(millimetres: Fraction | float) -> str:
    """Show a length in millimetres, with at most two decimals."""
    digits = f"{float(millimetres):.2f}"
    return digits.rstrip("0").rstrip(".") + " mm"
