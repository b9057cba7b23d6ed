"""The order in which text of mixed directions is seen, by Unicode's bidirectional algorithm."""

from collections.abc import Iterable
from typing import NamedTuple

from foldkit.text.directions import LEFT_TO_RIGHT_MARK, RIGHT_TO_LEFT_MARK, has_right_to_left, without_controls

_LEFT_TO_RIGHT_OVERRIDE = "\u202d"
_RIGHT_TO_LEFT_OVERRIDE = "\u202e"
_END_OF_OVERRIDE = "\u202c"
_END_OF_ISOLATE = "\u2069"
_ISOLATE_OPENERS = "\u2066\u2067\u2068"
_EMBEDDING_OPENERS = "\u202a\u202b\u202d\u202e"

# The digits among Unicode's tag characters. The algorithm carries them along with the character before them.
_TAG_DIGITS = "".join(chr(0xE0030 + digit) for digit in range(10))
_TO_TAGS = str.maketrans("0123456789", _TAG_DIGITS)
_FROM_TAGS = str.maketrans(_TAG_DIGITS, "0123456789")
# A text's own tag digits get a stand-in that behaves alike, and so does whatever would end a paragraph or a column.
_STAND_INS = str.maketrans(
    dict.fromkeys(_TAG_DIGITS, "\u200d") | dict.fromkeys("\t\n\v\r\x1c\x1d\x1e\x1f\x85\u2029", " ")
)


class Stretch(NamedTuple):
    """A part of a text that runs one way."""

    start: int
    end: int
    is_rtl: bool


def runs_right_to_left(text: str, on_rtl_page: bool) -> bool:
    """Say whether a paragraph as a whole runs from right to left.

    Text with no right-to-left letter never does, so a move or a mark is never mirrored. Other text does so on a
    right-to-left page, and elsewhere if its first letter does.
    """
    if not has_right_to_left(text):
        return False
    if on_rtl_page:
        return True
    from bidi import get_base_level

    return bool(get_base_level(text))


def stretches(text: str, is_rtl: bool) -> list[Stretch]:
    """Split a paragraph into the parts that run one way, in the order in which they are seen from the left."""
    if not has_right_to_left(text):
        return [Stretch(0, len(text), False)]
    found: list[Stretch] = []
    for index, goes_left in _seen_order(text, is_rtl):
        last = found[-1] if found else None
        if last and last.is_rtl and goes_left and last.start == index + 1:
            found[-1] = last._replace(start=index)
        elif last and not last.is_rtl and not goes_left and last.end == index:
            found[-1] = last._replace(end=index + 1)
        else:
            found.append(Stretch(index, index + 1, goes_left))
    return found


def _seen_order(text: str, is_rtl: bool) -> list[tuple[int, bool]]:
    """Return each character's index, from the left, and whether that character runs from right to left.

    The library gives only the reordered text. So each character goes in with its index after it, written in tag
    digits. Where the text runs from right to left, the digits come out reversed and before their character.
    """
    from bidi import get_display

    length = len(text)
    isolates = sum(map(text.count, _ISOLATE_OPENERS))
    embeddings = sum(map(text.count, _EMBEDDING_OPENERS))
    text += _END_OF_ISOLATE * isolates + _END_OF_OVERRIDE * embeddings  # in case any was left open
    digits = len(str(len(text)))
    labelled = ""
    for index, character in enumerate(text.translate(_STAND_INS)):
        labelled += character + f"{index:0{digits}}".translate(_TO_TAGS)
    # Tags that end a text would be parted from their character, so a mark ends it, and is taken off again.
    if is_rtl:
        seen = str(get_display(labelled + RIGHT_TO_LEFT_MARK, base_dir="R"))[1:]
    else:
        seen = str(get_display(labelled + LEFT_TO_RIGHT_MARK, base_dir="L"))[:-1]

    order = []
    for start in range(0, len(seen), digits + 1):
        entry = seen[start : start + digits + 1]
        goes_left = entry[0] in _TAG_DIGITS
        if goes_left:
            entry = entry[::-1]
        index = int(entry[1:].translate(_FROM_TAGS))
        if index < length:
            order.append((index, goes_left))
    return order


def pinned(parts: Iterable[tuple[str, bool]], is_rtl: bool) -> str:
    """Join parts, each with its direction, into a text that is seen in just this order from the left.

    A line that is cut from a paragraph needs this, since its order depends on the lines before and after it.
    `is_rtl` is the direction of that paragraph, which `runs_right_to_left` can still tell from the result.
    """
    text = RIGHT_TO_LEFT_MARK if is_rtl else LEFT_TO_RIGHT_MARK
    text += _LEFT_TO_RIGHT_OVERRIDE
    for part, goes_left in parts:
        if goes_left:
            text += _RIGHT_TO_LEFT_OVERRIDE + without_controls(part) + _END_OF_OVERRIDE + LEFT_TO_RIGHT_MARK
        else:
            text += without_controls(part)
    return text + _END_OF_OVERRIDE
