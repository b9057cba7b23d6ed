"""The slides, which follow the evening."""

import pypdf
import pytest

import foldkit
from tests.helpers import run
from tests.publish.printed import bookmarks, page_texts, read_pdf


def slides(options):
    run(f"kit --only score --slides show.pdf {options}")
    return page_texts("show.pdf")


def first_with(texts, words):
    return next(number for number, text in enumerate(texts, 1) if words in text)


def test_each_card_has_its_turn_between_the_rules_and_the_scoreboard():
    texts = slides("--deck party --deal 3 --guests 8 --title Gala")
    box = pypdf.PdfReader("show.pdf").pages[0].mediabox
    assert box.width / box.height == pytest.approx(16 / 9)
    assert all("Gala" in text for text in texts)
    assert "Round & Revel" in texts[0]

    places = bookmarks("show.pdf")
    cards = ["Compass rose", "Paper lantern", "Butterfly"]
    assert list(places) == ["Welcome!", "Find your table", "How to play", "Open it and score", *cards, "Scoreboard"]
    assert places["Scoreboard"] == len(texts)
    for name, following in zip(cards, [*cards[1:], "Scoreboard"], strict=True):
        turn = texts[places[name] - 1 : places[following] - 1]
        card = foldkit.load_deck("party")[name]
        assert all(name in text for text in turn)
        assert all(str(line) in turn[0] for line in card.lines)
        stages = [
            "Stuck?",
            "Hint 1",
            f"Hint {card.par}",
            "Open it and score.",
            "Action 1",
            f"Action {card.par}",
            "Done!",
        ]
        order = [first_with(turn, words) for words in stages]
        assert order == sorted(set(order))
        assert not any(f"Action {card.par + 1}" in text for text in turn)


def test_par_is_explained_where_it_first_appears():
    texts = slides("--cards wide-zigzag,tall-panes,icicles")
    explained = [number for number, text in enumerate(texts, 1) if "Par is the fewest actions" in text]
    assert explained == [first_with(texts, " par ")] == [bookmarks("show.pdf")["Tall panes"]]


def test_a_room_with_no_printer_can_make_everything_and_always_sees_the_card():
    texts = slides("--own-paper --cards centre-diamond --size 16cm")
    stages = ["plain paper, scissors", "of 160 mm", "every 40 mm", "Name the marks", "No score sheet?", "How to play"]
    order = [first_with(texts, words) for words in stages]
    assert order == sorted(set(order))
    assert not any("strip" in text for text in texts)
    hints = [text for text in texts if "Hints ·" in text]
    assert len(hints) == 5
    assert all(mark in text for text in hints for mark in ("TOP", "T2", "R2", "B2", "L2"))


def test_printed_squares_need_no_slides():
    assert not any("Make your squares" in text for text in slides("--cards centre-diamond"))


def test_no_table_is_left_off_the_slides():
    texts = slides("--groups 35 --cards centre-diamond")
    for heading in ("Find your table", "Scoreboard"):
        shown = " ".join(text for text in texts if heading in text) + " "
        assert all(f"Table {table} " in shown for table in range(1, 36))
    assert sum("The whole room" in text for text in texts) == 1


@pytest.mark.slow
@pytest.mark.parametrize(
    "options",
    [
        "--lang de --theme classic --deck expert --deal 3",
        "--lang fr --theme playful --rules short --tolerance 5mm --no-diagrams --deal 3",
        "--lang es --theme ink-saver --cards harlequin",
    ],
)
def test_every_slide_can_be_read_from_the_back_of_the_room(options):
    teams = ",".join(f"{number} Wandering woodwork meadow marmalade" for number in range(15))
    slides(f"{options} --own-paper --guests 60 --teams '{teams}' --title '{'Wandering woodwork ' * 5}'")
    for number, slide in enumerate(read_pdf("show.pdf"), 1):
        assert not slide.overlaps(), number
        for letter in slide.letters:
            assert letter.size > 15.9, number
            assert 8 < letter.box.left < slide.width - 12 and 0 < letter.box.bottom < slide.height, number
