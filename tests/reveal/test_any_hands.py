"""The par of every built-in card holds for any hands. any_hands.py has the argument."""

import pytest

import foldkit
from tests.reveal.any_hands import lower_bound


@pytest.mark.parametrize("card", foldkit.load_deck(["basic", "expert"]).cards, ids=lambda card: card.name)
def test_no_flat_folding_beats_the_par_of_a_built_in_card(card):
    assert lower_bound(card.lines) == card.par
