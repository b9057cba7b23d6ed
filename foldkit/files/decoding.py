"""Bytes to text. One call of chardet names the encoding, and where that is too close to call the file is refused."""

import re
from collections.abc import Callable

from foldkit.errors import FileError
from foldkit.files.other_files import describe_other_file
from foldkit.words import quoted

Remark = Callable[[int, str], None]
"""A function that is told a line's number and a doubt about that line."""

_UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be")
_CODE_PAGES = ("windows-1250", "windows-1251", "windows-1252", "windows-1253")  # Any more would spoil French.
_NEARLY_AS_LIKELY = 0.9  # A runner-up's score, as a share of the winner's.
_CONTROLS = "".join(map(chr, [*range(0x09), *range(0x0E, 0x20)]))  # All of them but those that are white space.
_SAVE_AS_UTF8 = "Save it as UTF-8 text."
_HOW_TO_SAVE = "Save it as UTF-8: choose 'CSV UTF-8' in a spreadsheet's Save As, or the encoding UTF-8 in an editor's."


def decode(name: str, data: bytes, remark: Remark, may_guess: bool = False) -> str:
    """Return the text of the file `name`, with line feeds for line ends and no byte-order mark.

    A file that is not Unicode gets a remark. If two readings of it are nearly as likely it is refused, unless
    `may_guess` says that the likelier will do.
    """
    other_file = describe_other_file(data)
    if other_file:
        raise FileError(name, None, f"this is {other_file}")
    likely = _likely_encodings(data)
    if not likely:
        if b"\0" not in data:
            _refuse_controls(name, data.decode("ascii", "replace"))
        raise FileError(name, None, f"this is not a text file. {_SAVE_AS_UTF8}")

    encoding, *rivals = likely
    text = decode_as(name, data, encoding)
    _refuse_controls(name, text)
    if encoding.lower() in _CODE_PAGES:
        if not may_guess:
            _refuse_if_ambiguous(name, data, encoding, rivals)
        _remark_on_guess(text, encoding, remark)
    return text


def decode_as(name: str, data: bytes, encoding: str) -> str:
    try:
        return _with_line_feeds(data.decode(encoding).lstrip("\ufeff"))
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise FileError(name, line, f"this is not text in one encoding. {_SAVE_AS_UTF8}") from None


def control_character(found: str) -> str:
    return f"the control character U+{ord(found):04X} is not text. Remove it."


def _likely_encodings(data: bytes) -> list[str]:
    """Return the likeliest encoding and then any that are nearly as likely, or none if this is not text."""
    import chardet

    candidates = chardet.detect_all(
        data, ignore_threshold=True, include_encodings=_UNICODE + _CODE_PAGES, max_bytes=len(data) + 1
    )
    least = _NEARLY_AS_LIKELY * candidates[0]["confidence"]
    return [each["encoding"] for each in candidates if each["encoding"] and each["confidence"] >= least]


def _with_line_feeds(text: str) -> str:
    if "\r" not in text:
        return text
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _refuse_controls(name: str, text: str) -> None:
    offsets = [text.index(control) for control in _CONTROLS if control in text]
    if offsets:
        first = min(offsets)
        raise FileError(name, _line_at(text, first), control_character(text[first]))


def _refuse_if_ambiguous(name: str, data: bytes, encoding: str, rivals: list[str]) -> None:
    """Refuse a file that a rival encoding reads differently, and show the first word on which they differ."""
    text = decode_as(name, data, encoding)
    for rival in rivals:
        other_text = _with_line_feeds(data.decode(rival, "replace"))
        offset = _first_difference(text, other_text)
        if offset is not None:
            one = f"{_word_at(text, offset)} ({encoding.title()})"
            other = f"{_word_at(other_text, offset)} ({rival.title()})"
            cause = f"this is not Unicode, and could be read as {one} or as {other}."
            raise FileError(name, _line_at(text, offset), f"{cause} {_HOW_TO_SAVE}")


def _first_difference(text: str, other_text: str) -> int | None:
    for offset, (one, other) in enumerate(zip(text, other_text, strict=False)):
        if one != other:
            return offset
    return None


def _remark_on_guess(text: str, encoding: str, remark: Remark) -> None:
    found = re.search(r"[^\0-\x7f\xa0]", text) or re.search("\xa0", text)
    if found:
        word = _word_at(text, found.start())
        guess = f"this is not Unicode, so it was read as {encoding.title()}, which gives {word}."
        remark(_line_at(text, found.start()), f"{guess} {_SAVE_AS_UTF8}")


def _word_at(text: str, offset: int) -> str:
    """Return the word that holds this character, in quotes."""
    dividers = r"[\s\"',;]"
    before = re.split(dividers, text[max(0, offset - 30) : offset])[-1]
    after = re.split(dividers, text[offset + 1 : offset + 30])[0]
    return quoted(before + text[offset] + after)


def _line_at(text: str, offset: int) -> int:
    return text.count("\n", 0, offset) + 1
