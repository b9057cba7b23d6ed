"""Where a text may be divided into characters, words and lines. ICU has the rules."""

import re
from itertools import accumulate

from icu4py.breakers import CharacterBreaker, LineBreaker, WordBreaker

_RULES = "en"  # Unicode's own. They are the strictest, and they know the words of Thai, Lao, Khmer and Burmese.
# A line ends after a dash or a slash only if three letters come before it. So T1-B1, 3–7 and e-mail stay whole.
_TOO_SOON = re.compile(r"(?<![^\W\d_]{3})[-\u2010\u2013/]\Z")


def graphemes(text: str) -> list[str]:
    """Split a text into what a reader takes for single characters, such as a letter with its accents or one emoji."""
    return list(CharacterBreaker(text, _RULES))


def word_ends(text: str) -> set[int]:
    """Return the index after each word, even in a script that has no spaces."""
    return set(accumulate(map(len, WordBreaker(text, _RULES))))


def unbroken_pieces(text: str) -> list[str]:
    """Split a text at each place where a line may end. A piece includes the spaces after it."""
    pieces: list[str] = []
    for piece in LineBreaker(text, _RULES):
        if pieces and _TOO_SOON.search(pieces[-1]):
            pieces[-1] += piece
        else:
            pieces.append(piece)
    return pieces
