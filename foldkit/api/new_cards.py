"""The cards of `reveal generate`: drawn from a seed, and then named and described."""

from collections.abc import Iterator
from itertools import islice

from foldkit.errors import FoldkitError, option
from foldkit.options.reveal import GenerateDeckOptions
from foldkit.progress import tracked
from foldkit.reveal import generator
from foldkit.reveal.deck import Card
from foldkit.reveal.deck_file import built_in_deck
from foldkit.seeds import Dice
from foldkit.text import card_names
from foldkit.words import count


def four_line_cards(options: GenerateDeckOptions, seed: str) -> list[Card]:
    """Return as many cards of four lines as the options ask for, or raise an error that says how many there are."""
    takes_any = options.par is None and not options.asymmetric
    if takes_any and options.count > generator.SYMMETRIC_CARDS:
        raise _too_few(options, generator.SYMMETRIC_CARDS)
    dice = Dice(seed, "cards")
    cards = []
    taken: set[str] = set()
    for lines, par in _first(generator.four_line_cards(dice, options.par, options.asymmetric), options):
        name = card_names.name_card(lines, dice, taken)
        taken.add(name)
        cards.append(Card(name, lines, card_names.describe_card(lines), par))
    return cards


def expert_cards(options: GenerateDeckOptions, seed: str) -> list[Card]:
    """Return as many expert cards as the options ask for, or raise an error that says how many the seed gave."""
    dice = Dice(seed, "expert cards")
    cards = []
    taken = {card.name for card in built_in_deck(expert=True)}
    for lines, par in _first(generator.expert_cards(dice, options.par), options):
        name = card_names.name_expert(lines, taken)
        taken.add(name)
        cards.append(Card(name, lines, card_names.describe_expert(lines), par))
    return cards


def _first(drawn: Iterator[generator.DrawnCard], options: GenerateDeckOptions) -> list[generator.DrawnCard]:
    found = list(tracked("Proving pars", islice(drawn, options.count), options.count))
    if len(found) < options.count:
        raise _too_few(options, len(found))
    return found


def _too_few(options: GenerateDeckOptions, found: int) -> FoldkitError:
    wanted = count(options.count, "expert card" if options.expert else "card")
    if options.par is not None:
        wanted += f" of par {options.par}"
    if options.expert:
        reason = f"this seed's draws gave {found:,}. Ask for fewer"
    elif options.asymmetric:
        reason = f"the limit of {generator.ASYMMETRIC_DRAWS:,} draws gave {found:,}. Ask for fewer, or try another seed"
    else:
        more = option("asymmetric", True) if options.par is None else f"another {option('par')}"
        reason = f"{found:,} exist that are symmetric and no twin of a built-in card. Ask for fewer, or use {more}"
    return FoldkitError(f"{wanted} cannot be made: {reason}.", option="count")
