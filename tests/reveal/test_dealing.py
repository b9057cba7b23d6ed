"""Which cards are dealt, and the names that a card answers to."""

import pytest

import foldkit
from tests.helpers import refusal, run_json, write

INITIALS = [
    foldkit.Card("M for Mia", "BL-T1 T1-B2 B2-T3 T3-BR"),
    foldkit.Card("V for Val", "TL-B2 B2-TR", free=True),
    foldkit.Card("X for Xan", "T1-B3 T3-B1", free=True),
    foldkit.Card("T for Tom", "L1-R1 T2-B2", free=True),
]
SEEDS = [None, *range(20)]


def names(deck):
    return [card.name for card in deck]


@pytest.mark.parametrize("built_in", ["basic", "expert", "party"])
def test_the_hosts_own_cards_are_dealt_first(built_in):
    own = foldkit.Deck(INITIALS[:2])
    for seed in SEEDS:
        hand = foldkit.deal_cards(3, deck=[built_in, own], seed=seed)
        assert names(hand)[:2] == names(own) and hand[2] in foldkit.load_deck(built_in).cards


def test_more_own_cards_than_places_leave_no_place_for_ours():
    own = foldkit.Deck(INITIALS)
    for seed in SEEDS:
        assert foldkit.deal_cards(3, deck=["basic", own], seed=seed) == foldkit.deal_cards(3, deck=own, seed=seed)


def test_every_card_of_a_mixed_deck_can_be_dealt():
    assert len(set(foldkit.deal_cards(8, deck=["party", foldkit.Deck(INITIALS[:2])]))) == 8


def test_the_party_deck_has_only_cards_of_the_other_two():
    assert set(foldkit.load_deck("party")) < set(foldkit.load_deck(["basic", "expert"]))


def test_a_party_gets_a_warm_up_and_then_expert_cards_whatever_the_seed():
    hands = {foldkit.deal_cards(3, deck="party", seed=seed).cards for seed in SEEDS}
    assert len(hands) > 4
    assert {tuple(card.expert for card in hand) for hand in hands} == {(False, True, True)}


@pytest.mark.parametrize("name", ["windrose", "Rosa de los vientos", "rose-des-vents"])
def test_a_card_answers_to_the_name_that_a_kit_printed(name):
    verdict = run_json("reveal score --json", name, "T2-B2")
    assert (verdict["card"], verdict["hits"]) == ("Compass rose", 1)
    assert names(foldkit.load_deck(cards=f"{name}, tall panes")) == ["Compass rose", "Tall panes"]


def test_our_translations_do_not_name_an_authors_card():
    foldkit.Deck([foldkit.Card("Compass rose", INITIALS[0].lines)]).save("own.yaml")
    assert "is not in the deck that you named" in refusal("reveal score windrose --deck own.yaml")


def party_file(**options):
    kit = {"make": "kit", "output": "out/kit.pdf", **options}
    return write("party.yaml", {"cards": [INITIALS[1].to_json()], "outputs": [kit]})


def test_a_party_is_refereed_by_the_rules_of_its_own_kit():
    party = party_file(tolerance="5mm", size="16cm")
    verdict = run_json("reveal score v-for-val TL-B@84.5 --json --deck", party)
    assert (verdict["card"], verdict["hits"], verdict["tolerance_mm"]) == ("V for Val", 1, 5)
    assert run_json("reveal score v-for-val TL-B@84.5 --json --tolerance 3mm --deck", party)["hits"] == 0
    assert run_json("reveal score v-for-val TL-B@84.5 --json --size 20cm --deck", party)["hits"] == 0


def test_a_party_has_its_own_cards_and_those_of_its_decks():
    assert names(foldkit.load_deck(party_file(deck="basic"))) == ["V for Val", *names(foldkit.load_deck("basic"))]
    assert "this is an edition" in refusal("reveal show --deck", party_file(deck="party.yaml"))
    assert "makes no kit" in refusal("reveal show --deck", write("book.yaml", {"chapters": [{"count": 1}]}))
