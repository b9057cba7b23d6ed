"""The par of every built-in card holds for any hands. any_hands.py has the argument."""

import pytest

import foldkit
from tests.reveal.any_hands import lower_bound


@pytest.mark.parametrize("deck", ["basic", pytest.param("expert", marks=pytest.mark.slow)])
def test_no_flat_folding_beats_the_par_of_a_built_in_card(deck):
    cards = foldkit.load_deck(deck)
    assert {card.name: lower_bound(card.lines) for card in cards} == {card.name: card.par for card in cards}


def test_the_bound_allows_more_than_the_simulator_does():
    """It leaves 11 of the 1,719 symmetric cards undecided, and this is one of them."""
    (card,) = foldkit.with_pars(cards="T2-B2 T2-R2 L2-B2 L2-R2")
    assert (lower_bound(card.lines), card.par) == (3, 4)
