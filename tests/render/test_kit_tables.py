"""Kits for a room of tables."""

import pytest

import foldkit
from tests.helpers import run
from tests.render.printed import page_texts, read_pdf


def printed(options):
    run(f"kit {options}")
    return page_texts("out/kit.pdf")


def names_on(pages, deck=None):
    return [card.name for card in foldkit.load_deck(deck) if any(card.name in page for page in pages)]


def test_every_table_can_play_from_its_own_pages():
    host, *pages, board = printed("--guests 14 --deal 3 --title Gala")
    tables = [[page for page in pages if f"Gala · Table {table} ·" in page] for table in (1, 2, 3)]
    assert sum(tables, []) == pages and "Seat 14 guests at 3 tables of 4 or 5." in host  # noqa: RUF017
    for own in tables:
        text = " ".join(own)
        assert all(part in text for part in ("Set up your table", "Scissors", "Play a card", "Team name", "gauge"))
        assert len(names_on(own)) == 3 and names_on(own) == names_on(tables[0])
        assert "all one team" not in text and text.count("Scale check") == 4
    assert "Scoreboard" in board and "1 2 3 The whole room" in board


def test_one_table_is_one_team():
    text = " ".join(printed("--guests 6"))
    assert "You are all one team." in text and "Team name" not in text and "Scoreboard" not in text
    assert all(part in text for part in ("no drinks", "One left out", "print on the outside", "Choose three cards"))


def test_a_deal_spreads_over_the_deck_or_follows_a_seed():
    assert names_on(printed("--deck expert --deal 3"), "expert") == ["Paper lantern", "Windmill", "Harlequin"]
    first, again, other = (names_on(printed(f"--only cards --deal 4 --seed {seed}")) for seed in (1, 1, 2))
    assert len(first) == 4 and first == again != other


def test_three_cards_are_named_on_the_score_sheet():
    (sheet,) = printed("--only score --cards maypole,tall-panes,icicles")
    assert sheet.index("Maypole") < sheet.index("Tall panes") < sheet.index("Icicles") and "out of 18" in sheet
    assert "out of 21" in printed("--only score --cards maypole,paper-lantern,icicles")[0]


def test_large_print_explains_the_dagger_in_full():
    assert "(† marks foldkit’s own rulings)" in printed(f"--large-print --only rules --title {'W' * 60}")[0]


def test_a_hundred_tables_are_all_on_the_scoreboard():
    pages = printed("--groups 100 --only scoreboard")
    numbers = [word for page in pages for word in page.partition("Total")[2].partition("Fold &")[0].split()]
    assert numbers == [*map(str, range(1, 101)), "The", "whole", "room"]


def test_a_tolerance_is_in_the_rules_and_the_gauge():
    text = " ".join(printed("--tolerance 5mm"))
    assert "within 5 mm" in text and "3 mm" not in text
    assert any(
        stroke.box.size == pytest.approx((10, 10), abs=0.02) for stroke in read_pdf("out/kit.pdf", [9])[0].strokes
    )


def test_the_place_for_par_is_there_only_if_a_card_has_one():
    assert "We made par" in printed("--only score --cards compass-rose")[0]
    assert "We made par" not in printed("--only score --cards wide-zigzag")[0]


def test_table_sizes_at_which_everyone_folds_are_suggested():
    assert "seat 3 or 4 to a table: --groups 7" in run("kit --guests 28 --only score").stderr
    assert "seat 3 or 4" not in run("kit --guests 28 --groups 7 --only score").stderr


def test_the_built_in_cards_are_printed_with_no_search(monkeypatch):
    monkeypatch.setattr("foldkit.reveal.par._Search", None)
    monkeypatch.setattr("foldkit.library.cards.best_route", None)
    assert "Expert · 12 lines · par 6" in printed("--deck expert --only cards")[1]
