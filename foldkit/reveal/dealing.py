"""Dealing a few cards from a deck. A seed must deal the same cards for ever."""

from collections.abc import Sequence

from foldkit.reveal.deck import Card
from foldkit.reveal.deck_file import is_built_in, party_deck
from foldkit.seeds import Dice


def deal_hand(cards: Sequence[Card], number: int, seed: str | None) -> list[Card]:
    """Deal so many cards. The host's own go first, so that a card made for a guest is not left out for one of ours.

    The built-in cards keep the later places of the hand that they would give alone. So a card of the host's takes the
    place of the party deck's warm-up.
    """
    own = [card for card in cards if not is_built_in(card)]
    built_in = [card for card in cards if is_built_in(card)]
    if not own or not built_in:
        return _deal(cards, number, seed)
    if len(own) > number:
        return _deal(own, number, seed)
    places_left = number - len(own)
    alone = _deal(built_in, min(number, len(built_in)), seed)
    return own + alone[len(alone) - places_left :]


def _deal(cards: Sequence[Card], number: int, seed: str | None) -> list[Card]:
    """Deal by the seed. With no seed, spread the hand evenly, so that a graded deck gives a graded hand."""
    if seed is None:
        middles = [((2 * part + 1) * len(cards) - 1) // (2 * number) for part in range(number)]
        return [cards[middle] for middle in middles]
    dice = Dice(seed, "deal")

    def roll(card: Card) -> int:
        return dice.roll(*card.pattern)

    if tuple(cards) != party_deck().cards:
        return sorted(cards, key=roll)[:number]
    # A party starts with a warm-up whatever the seed, so one card is drawn from each of so many equal parts.
    hand = []
    for part in range(number):
        start = part * len(cards) // number
        end = (part + 1) * len(cards) // number
        hand.append(min(cards[start:end], key=roll))
    return hand
