"""This module turns a keyboard's apostrophes, hyphens and dots into the marks that a printed book has."""

import re

_SHORTENED = re.compile(r"(?<!\w)'(?=\d\d(?:s\b|[,.;:!?)](?![\d'])|$))|(?<= )'(?=n' )|(?<= 'n)'(?= )")  # '98, 'n'
_INSIDE_A_WORD = re.compile(r"(?<=\w)'(?=\w)")
_OPENING_QUOTE = re.compile(r"(?<!\w)'\S.*'")
_MARKS = {"---": "—", "--": "–", "...": "…"}
_TYPED_MARK = re.compile(
    r"""
      (?:https?://|www\.)\S+  # An address is matched whole, so that it stays as it is,
    | (?<!\S)--\w             # and so does an option such as --help.
    | -{2,} | \.{3,}
    """,
    re.VERBOSE,
)


def with_apostrophes(text: str) -> str:
    """Curl the apostrophes in a title or a name. A pair of straight quotation marks stays as it was typed."""
    text = _INSIDE_A_WORD.sub("’", with_shortened_words(text))
    if _OPENING_QUOTE.search(text):
        return text
    return text.replace("'", "’")


def with_shortened_words(text: str) -> str:
    """Curl the apostrophes that would be taken for quotation marks, as in the '90s and rock 'n' roll."""
    return _SHORTENED.sub("’", text)


def with_dashes(text: str) -> str:
    """Make two hyphens into a dash, three into a long dash, and three dots into an ellipsis."""
    return _TYPED_MARK.sub(lambda typed: _MARKS.get(typed[0], typed[0]), text)
