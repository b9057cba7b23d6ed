"""Kits for a room of tables."""

import pytest

import foldkit
from tests.helpers import run
from tests.publish.printed import page_texts, read_pdf


def has_the_original_games_warnings_and_credit(text):
    wanted = ("No throwing, no climbing", "A pass uses an action", "No single player wins", "by Round & Revel")
    return all(words in text for words in wanted) and "not the original game’s" not in text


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
        assert has_the_original_games_warnings_and_credit(text)
    assert "Scoreboard" in board and "The whole room" in board and "Running order" in host


def test_one_table_is_one_team():
    text = " ".join(printed("--guests 6"))
    assert "You are all one team." in text and "Team name" not in text and "Scoreboard" not in text
    assert all(part in text for part in ("no drinks", "One left out", "print on the outside", "Choose three cards"))
    assert has_the_original_games_warnings_and_credit(text)


def test_a_deal_spreads_over_the_deck_or_follows_a_seed():
    assert names_on(printed("--only cards --deck expert --deal 3"), "expert") == [
        "Paper lantern",
        "Windmill",
        "Harlequin",
    ]
    first, again, other = (names_on(printed(f"--only cards --deal 4 --seed {seed}")) for seed in (1, 1, 2))
    assert len(first) == 4 and first == again != other


def test_three_cards_are_named_on_the_score_sheet():
    (sheet,) = printed("--only score --cards maypole,tall-panes,icicles")
    assert sheet.index("Maypole") < sheet.index("Tall panes") < sheet.index("Icicles") and "out of 18" in sheet
    assert "out of 21" in printed("--only score --cards maypole,paper-lantern,icicles")[0]


def test_large_print_explains_the_dagger_in_full():
    assert "(† marks foldkit’s own rulings)" in printed(f"--large-print --only rules --title {'W' * 60}")[0]


def test_the_host_is_told_that_the_game_has_had_no_playtest():
    assert "no live playtest" in printed("--groups 2 --only host")[0]
    assert "no live playtest" in printed("--only rules")[0]


def test_a_hundred_tables_are_all_on_the_scoreboard():
    pages = [page.replace("/1200", "").replace("/12", "") for page in printed("--groups 100 --only scoreboard")]
    numbers = [word for page in pages for word in page.partition("Total")[2].partition("Fold &")[0].split()]
    assert numbers == [*map(str, range(1, 101)), "The", "whole", "room"]


def test_a_tolerance_is_in_the_rules_and_the_gauge():
    text = " ".join(printed("--tolerance 5mm"))
    assert "The 5 mm is this kit’s choice, and not the original game’s.†" in text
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


def test_the_host_gets_a_page_only_if_it_is_asked_for():
    pages = printed("--groups 3 --only rules")
    assert len(pages) == 6 and not any("Host’s checklist" in page for page in pages)
    (host,) = printed("--groups 3 --only host")
    assert "Host’s checklist" in host


def test_the_hosts_page_agrees_with_its_own_seating():
    (crowded,), (best,) = (printed(f"--guests 60 --only host {more}") for more in ("", "--groups 15"))
    assert "10 tables of 6" in crowded and "is best" not in crowded and "everyone plans" in crowded
    assert "15 tables of 4" in best and "Three or four to a table is best" in best


def test_the_scoreboard_names_the_dealt_cards_and_their_highest_scores():
    (board,) = printed("--groups 2 --deck expert --deal 3 --only scoreboard")
    for words in ("Card 1 Paper lantern Up to 7", "Card 2 Windmill Up to 10", "Card 3 Harlequin Up to 12"):
        assert words in board
    assert board.count("/7 /10 /12 /29") == 2 and "/58" in board
    assert len(names_on(printed("--groups 2 --deal 5 --only scoreboard"))) == 5
    assert names_on(printed("--groups 2 --only scoreboard")) == []


def test_a_room_plays_its_cards_in_step_and_is_handed_paper_of_its_own():
    host, *pages = printed("--guests 14 --deal 3 --own-paper")
    assert "Plain paper for each table" in host and "the order that the host calls" in " ".join(pages)
    assert "start with card 1" in " ".join(printed("--deal 3"))


def test_fewer_cards_than_a_game_promise_no_total():
    assert "Total, out of" not in " ".join(printed("--deal 2 --only score"))
    assert "Total, out of 12" in " ".join(printed("--deal 3 --only score"))
