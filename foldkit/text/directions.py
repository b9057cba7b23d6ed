"""Which way a text runs, and how to put one text into another without either disturbing the other's order."""

import unicodedata
from functools import lru_cache

LEFT_TO_RIGHT_MARK = "\u200e"
RIGHT_TO_LEFT_MARK = "\u200f"
CONTROLS = "\u061c\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"  # that only steer the direction
_FIRST_STRONG_ISOLATE = "\u2068"
_END_OF_ISOLATE = "\u2069"
_RIGHT_TO_LEFT_CLASSES = {"R", "AL", "AN", "RLE", "RLO", "RLI"}  # of Unicode's bidirectional algorithm
_WITHOUT_CONTROLS = dict.fromkeys(map(ord, CONTROLS))


@lru_cache(maxsize=4096)
def has_right_to_left(text: str) -> bool:
    """Say whether any of the text runs from right to left."""
    if text.isascii():
        return False
    return not _RIGHT_TO_LEFT_CLASSES.isdisjoint(map(unicodedata.bidirectional, text))


def isolated(text: str) -> str:
    """Wrap a text in the unseen characters that let it keep its own direction inside another text."""
    if not text:
        return text
    return _FIRST_STRONG_ISOLATE + text + _END_OF_ISOLATE


def without_controls(text: str) -> str:
    """Return the text without the characters that only steer its direction."""
    return text.translate(_WITHOUT_CONTROLS)
