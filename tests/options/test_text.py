"""Text that will be printed keeps what a typesetter obeys, and loses only what a paste brings by accident."""

import pytest

from foldkit import arguments
from foldkit.errors import ArgumentError, NotationError
from foldkit.words import clean_markdown, printable
from tests.helpers import EXAMPLE_ID, run_json

KEPT = {
    "no-break spaces": "Dr\xa0No,\u202f10\u2007000",
    "a soft hyphen": "Geburts\xadtag",
    "a zero-width space": "สวัสดี\u200bครับ",
    "a Persian non-joiner": "می\u200cخواهم",
    "an emoji's joiner": "👩\u200d🔬",
    "a mark of direction at the end": "שלום!\u200f",
    "isolates": "\u2067שלום\u2069 3",
    "a wide space": "山田\u3000太郎",
}


@pytest.mark.parametrize("title", KEPT.values(), ids=KEPT)
def test_a_title_given_as_an_option_keeps(title):
    assert run_json("pick", EXAMPLE_ID, "--title", title)["title"] == title


@pytest.mark.parametrize(
    ("typed", "tidy"),
    [
        ("\ufeff Two \t\n words\xa0", "Two words"),
        ("\u202aAna\u202c", "Ana"),
        ("one\x0btwo\u2028three\u2003four", "one two three four"),
        ("\u200b\xa0\u200e\u200d", ""),
    ],
)
def test_what_a_paste_brings_by_accident_goes(typed, tidy):
    assert arguments.title("title", typed) == tidy


def test_soft_hyphens_do_not_count_towards_the_limit_but_cannot_be_endless():
    assert len(arguments.title("title", "ab\xadcd\xadef", longest=6)) == 8
    for too_long in ("abcdefg", "a" + "\xad" * 100 + "b"):
        with pytest.raises(ArgumentError, match="the limit is 6"):
            arguments.title("title", too_long, longest=6)


def test_markdown_keeps_its_lines_but_no_control_character():
    typed = "\r\n# Title\r\n\r\n- one  \r\n  more\r\n    - deeper\r\n"
    assert clean_markdown(typed, "the text", 100) == "# Title\n\n- one  \n  more\n    - deeper"
    with pytest.raises(NotationError, match=r"U\+001B"):
        clean_markdown("a\x1b[2J", "the text", 100)


def test_nothing_that_reorders_a_terminal_reaches_it():
    assert printable("\u2067a\u202eb") == "a\\u202eb"
