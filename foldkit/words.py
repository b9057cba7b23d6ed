"""Small pieces of English for messages, lengths as people type them, and text that is made safe to show."""

import re
import unicodedata
from collections.abc import Iterable
from fractions import Fraction

from foldkit.errors import NotationError

# What could steer a terminal or spoil a file: controls (but for the line feed), overrides and non-characters.
_UNSAFE = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028-\u202e\ud800-\udfff\ufffe\uffff]")
# What a paste brings along unseen: soft hyphens, zero-width spaces and marks of direction. Joiners and
# variation selectors are not among them, since they are part of an emoji or of a word's spelling.
INVISIBLE = "\xad\u034f\u061c\u180e\u200b\u200e\u200f\u202a\u202b\u202c\u2060\u2066\u2067\u2068\u2069\ufeff"
_NO_BREAK_SPACE = "\xa0"
_AS_SEEN = str.maketrans(_NO_BREAK_SPACE, " ", INVISIBLE)
DASHES = "-\u2010\u2011\u2012\u2013\u2014\u2212"  # what word processors make of a hyphen

_NO_BREAK_SPACES = "\xa0\u2007\u202f"
_ORDINARY_SPACES = rf"[^\S{_NO_BREAK_SPACES}\u3000]+"  # U+3000 is the wide space of Chinese and Japanese.
_JOINERS = "\u200c\u200d"
_TRIMMED = f" {_NO_BREAK_SPACES}\u3000\xad\u200b\u2060"  # These mean nothing at either end of a line.
_STRAYS = str.maketrans("", "", "\ufeff\u202a\u202b\u202c")  # A paste brings these, and nobody types them.
_ISOLATES = str.maketrans("", "", "\u2066\u2067\u2068\u2069")
_MOST_FOR_EACH_SEEN = 4  # characters in a text, counting the invisible ones

_INCH = Fraction("25.4")
_MILLIMETRES = {"mm": Fraction(1), "cm": Fraction(10), "in": _INCH, "inch": _INCH, "inches": _INCH, '"': _INCH}
_LENGTH = r'(?P<number>[0-9]{1,6}(?:\.[0-9]{1,9}|,[0-9]{1,2})?|\.[0-9]{1,9})\s*(?P<unit>[a-z"]*)'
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
    """Spell out every character that could steer a terminal, but for line feeds. Isolates of direction are dropped."""
    if not text.isascii():
        text = text.translate(_ISOLATES)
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
    """Return a name or a title as one tidy line. With `keep_lines` it may have several, of which none is empty.

    It keeps what a typesetter obeys: no-break spaces, soft hyphens, joiners and marks of direction. So compare two
    such texts through `as_seen`.
    """
    text = _without_strays(text)
    typed_lines = text.splitlines() if keep_lines else [text]
    lines = [_tidy_line(line) for line in typed_lines]
    tidy = "\n".join(line for line in lines if line)
    return _checked(tidy, what, longest)


def clean_markdown(text: str, what: str, longest: int) -> str:
    """Return Markdown with its line breaks, its blank lines and its indentation as they were typed."""
    import textwrap

    lines = _without_strays(text).expandtabs(4).splitlines()
    return _checked(textwrap.dedent("\n".join(lines)).strip(), what, longest)


def _without_strays(text: str) -> str:
    return text if text.isascii() else text.translate(_STRAYS)


def _tidy_line(line: str) -> str:
    """Put one space for each run of ordinary ones, and trim the ends. A line that shows nothing is empty."""
    if line.isascii():
        return " ".join(line.split())
    if not as_seen(line).strip(_JOINERS + " " + _NO_BREAK_SPACES).strip():
        return ""
    return re.sub(_ORDINARY_SPACES, " ", line).strip(_TRIMMED)


def _checked(text: str, what: str, longest: int) -> str:
    """Refuse a text that has a control character, or is too long. What cannot be seen hardly counts."""
    text = unicodedata.normalize("NFC", text)
    unsafe = _UNSAFE.search(text)
    if unsafe:
        raise NotationError(f"{what} holds the control character U+{ord(unsafe[0]):04X}. Remove it.")
    length = len(text)
    if longest < length <= _MOST_FOR_EACH_SEEN * longest:
        length = len(as_seen(text))
    if length > longest:
        raise NotationError(f"{what} {quoted(text)} has {length:,} characters; the limit is {longest}. Shorten it.")
    return text


def parse_length(text: str, bare_unit: str = "") -> Fraction:
    """Return the millimetres in '15cm', '280 mm' or '8in'. A number with no unit is refused, or is in `bare_unit`."""
    match = re.fullmatch(_LENGTH, text.strip().lower())
    unit = (match["unit"] or bare_unit) if match else None
    if not match or unit not in _MILLIMETRES:
        raise NotationError(f"{quoted(text)} is not a length. Give a number and a unit: 15cm, 280mm or 8in.")
    number = Fraction(match["number"].replace(",", "."))
    return number * _MILLIMETRES[unit]


def length_name(millimetres: Fraction | float) -> str:
    """Show a length in millimetres, with at most two decimals."""
    digits = f"{float(millimetres):.2f}"
    return digits.rstrip("0").rstrip(".") + " mm"
