"""The party kit, and its slides."""

import math
from collections import Counter
from collections.abc import Iterable

from foldkit import limits
from foldkit.api import reveal as decks
from foldkit.api.printing import Printed
from foldkit.api.reveal import Cards, DeckSource
from foldkit.errors import ArgumentError, FoldkitError, blaming, option, warn
from foldkit.files.reading import PathName
from foldkit.files.writing import check_outputs, one_command, together, write_file
from foldkit.options.kit import KitOptions
from foldkit.progress import tracked
from foldkit.publish.kit.plan import KitPlan
from foldkit.reveal.deck import GAME_TITLE, Card, Deck, name_key
from foldkit.reveal.deck_file import TOO_HARD, built_in_cards, is_built_in
from foldkit.reveal.routes import card_route
from foldkit.reveal.rules import CARDS_A_GAME, LINES_A_CARD
from foldkit.text.wording import ENGLISH, Wording, is_ours
from foldkit.words import count, length_name, listing, quoted, suggestion

_MOST_NAMED = 12  # of the dealt cards, in the summary


@one_command()
def kit(
    output: PathName = "out/kit.pdf",
    *,
    paper: str | None = None,
    size: str | None = None,
    title: str | None = None,
    guests: int | str | None = None,
    groups: int | str | None = None,
    teams: str | Iterable[str] = (),
    squares: int | str = 0,
    only: str | Iterable[str] = (),
    cards: Cards = (),
    deck: DeckSource = None,
    deal: int | str | None = None,
    seed: object = None,
    tolerance: str | None = None,
    answers: bool = False,
    lang: str | None = None,
    wording: PathName | None = None,
    diagrams: bool = True,
    large_print: bool = False,
    font: PathName | None = None,
    theme: PathName | None = None,
    rules: str | None = None,
    own_paper: bool = False,
    slides: PathName | None = None,
) -> Printed:
    """Write the party kit and, if `slides` names a file, its slides. Return what was printed."""
    options = KitOptions.of(locals())
    from foldkit.publish.kit.assemble import make_kit, make_slides

    check_outputs({"slides": options.slides, "output": options.output}, makes="pdf")
    plan = plan_kit(options)
    made = make_kit(plan)
    advice = _dealt_cards(plan) + _seating_advice(plan) + _card_advice(plan)
    with together():
        if options.slides:
            show = make_slides(plan)
            write_file(options.slides, show.pdf)
            place = "stdout" if options.slides == "-" else options.slides
            advice.append(f"Wrote {place}: {count(show.pages, 'slide')}.")
            advice += _slides_advice(plan)
        write_file(options.output, made.pdf)
    advice.append(_printing_advice(plan))
    return Printed.of(made.pages, plan.paper, made.contents, advice)


def plan_kit(options: KitOptions) -> KitPlan:
    """Choose the cards, prove their pars, find their answers, and check that everything can be printed."""
    style = options.style
    with blaming("deck"):
        given_decks = decks.load_decks(options.deck)
        whole_deck = built_in_cards() if options.cards and not options.deck else decks.load_deck(given_decks)
    _note_wrong_card_texts(style.wording, whole_deck)
    chosen = _hand(options, whole_deck)
    _note_own_cards_left_out(whole_deck, chosen, are_named=bool(options.cards))
    hand = _with_true_pars(chosen)
    _note_english_cards(style.wording, hand, given_decks)
    originals = {style.wording.card(card): card for card in hand}  # by the card as it is printed

    answers = {}
    if "answers" in options.parts or options.slides:
        for printed in tracked("Finding answers", originals, len(originals)):
            route = card_route(printed.lines)
            assert route, "every card has a par"
            answers[printed] = route
    measured = [printed for printed, card in originals.items() if decks.needs_measure(card)]
    decks_title = "" if whole_deck.title == GAME_TITLE else whole_deck.title

    plan = KitPlan(
        cards=tuple(originals),
        answers=answers,
        measured=frozenset(measured),
        dealt=options.deal is not None,
        wording=style.wording,
        theme=style.theme,
        fonts=style.fonts,
        title=options.title or decks_title,
        paper=options.paper_size,
        side=options.side,
        tolerance=options.tolerance_on(options.side),
        guests=options.guests,
        tables=options.tables,
        teams=options.teams,
        spare_squares=options.squares,
        parts=options.parts,
        diagrams=options.diagrams,
        large_print=options.large_print,
        short_rules=options.rules == "short",
        own_paper=options.own_paper,
        has_slides=bool(options.slides),
    )
    style.check_words("kit")
    with blaming("title"):
        style.fonts.check(plan.title, "the title")
    with blaming("teams"):
        for team in plan.teams:
            style.fonts.check(team, "the team's name")
    for card in plan.cards:
        style.fonts.check(card.name, "the name")
        if "cards" in plan.parts or plan.has_slides:
            style.fonts.check(card.description, "the description")
    return plan


# The cards


def _hand(options: KitOptions, deck: Deck) -> Deck:
    """Return the cards to print, in the deck's order. Of dealt cards, the host's own come first."""
    if options.cards:
        with blaming("cards"):
            deck = _named_cards(options.cards, deck, options.style.wording)
    if not deck:
        raise ArgumentError(f"no card was chosen. Name at least one with {option('cards')}.", option="cards")
    if options.deal is None:
        return deck
    dealt = set(decks.deal_cards(options.deal, deck=deck, seed=options.seed))
    in_order = [card for card in deck if card in dealt]
    return Deck(sorted(in_order, key=is_built_in))


def _note_own_cards_left_out(deck: Deck, hand: Deck, are_named: bool) -> None:
    """Point out the host's own cards that are not printed, if they were mixed with built-in ones."""
    if not any(is_built_in(card) for card in deck):
        return
    printed = set(hand)
    left_out = [quoted(card.name) for card in deck if card not in printed and not is_built_in(card)]
    if left_out:
        cause = f"the kit leaves out {count(len(left_out), 'card')} of your own, such as {left_out[0]}."
        if are_named:
            warn(f"{cause} To print one, add its name to the kit's {option('cards')}.")
        else:
            warn(f"{cause} Raise {option('deal')}, or name the cards to print with {option('cards')}.")


def _named_cards(names: Iterable[Card | str], deck: Deck, wording: Wording) -> Deck:
    """Return the cards with these names. A card can be named as the deck has it, or as the kit prints it."""
    originals = {wording.card(card): card for card in deck}
    found = decks.load_deck(Deck([*deck, *originals]), names)
    cards = [originals.get(card, card) for card in found]
    return Deck(list(dict.fromkeys(cards)))


def _with_true_pars(deck: Deck) -> list[Card]:
    """Return the cards with their proved pars, and refuse one that six actions cannot make."""
    proved_cards = decks.with_pars(deck).cards
    for card, proved in zip(deck, proved_cards, strict=True):
        if proved.par is None:
            raise FoldkitError(f"card {quoted(card.name)}: {TOO_HARD}", option="deck")
        if card.par not in (None, proved.par):
            warn(f"card {quoted(card.name)} states par {card.par}, but its par is {proved.par}. The kit goes by that.")
    return list(proved_cards)


def _note_wrong_card_texts(wording: Wording, deck: Deck) -> None:
    """Point out a host's texts for a card that does not exist, and a name that the host gives to two cards."""
    phrases = [phrase for texts in wording.cards.values() for phrase in texts.values()]
    if all(is_ours(phrase) for phrase in phrases):
        return
    known = {name_key(card.name) for card in (*deck, *built_in_cards())}
    for key, texts in sorted(wording.cards.items()):
        if texts and key not in known:
            phrase = next(iter(texts.values()))
            warn(f"{phrase.file}:{phrase.line}: no card is named {quoted(key)}.{suggestion(key, known)}")

    times_printed = Counter(name_key(wording.card(card).name) for card in deck)
    for card in deck:
        name = wording.cards.get(name_key(card.name), {}).get("name")
        if name and not is_ours(name) and times_printed[name_key(name.text)] > 1:
            warn(f"{name.file}:{name.line}: another card is named {quoted(name.text)} too, so a table may mix them up.")


def _note_english_cards(wording: Wording, cards: Iterable[Card], given_decks: list[Deck]) -> None:
    """Point out the cards that foldkit named and that stay English. A host's own are in the host's language."""
    if wording.is_english:
        return
    generated = {card.name for deck in given_decks if deck.seed is not None for card in deck}
    english = []
    for card in cards:
        name = wording.cards.get(name_key(card.name), {}).get("name")
        stays_english = name.language == ENGLISH and is_built_in(card) if name else card.name in generated
        if stays_english:
            english.append(quoted(card.name))
    if english:
        cause = f"the names and descriptions of {count(len(english), 'card')} stay English, such as {english[0]}."
        warn(f"{cause} Translate them under card_texts in a wording, or in their deck.")


# What the summary tells the host


def _dealt_cards(plan: KitPlan) -> list[str]:
    if not plan.dealt:
        return []
    names = [quoted(card.name) for card in plan.cards[:_MOST_NAMED]]
    if len(plan.cards) > _MOST_NAMED:
        names.append(f"{len(plan.cards) - _MOST_NAMED:,} more")
    return [f"Dealt {listing(names)}."]


def _seating_advice(plan: KitPlan) -> list[str]:
    if not plan.guests:
        return []
    tables = [f"{count(number, 'table')} of {size}" for size, number in Counter(plan.seats).items()]
    teams = " Each team has one table." if len(plan.teams) > 1 else ""
    advice = [f"Seat {count(plan.guests, 'guest')} at {listing(tables)}.{teams}"]
    small_tables = math.ceil(plan.guests / LINES_A_CARD)
    if max(plan.seats) > LINES_A_CARD and small_tables <= limits.GROUPS:
        remedy = f"name {small_tables} teams" if plan.teams else option("groups", small_tables)
        advice.append(f"For everyone to fold on every card, seat 3 or 4 to a table: {remedy}.")
    return advice


def _card_advice(plan: KitPlan) -> list[str]:
    if "cards" not in plan.parts:
        return []
    if len(plan.cards) < CARDS_A_GAME:
        return [f"Note: a game takes {CARDS_A_GAME} different cards, and this kit has {len(plan.cards)}."]
    if plan.tables > 2 and plan.has_cards_to_choose:
        cards = plan.tables * len(plan.cards)
        remedy = f"With {option('deal', CARDS_A_GAME)}, each table gets just one game's."
        return [f"That is {cards:,} cards to cut. {remedy}"]
    return []


def _slides_advice(plan: KitPlan) -> list[str]:
    advice = []
    if plan.has_cards_to_choose:
        cause = f"The slides have a turn for each of the {len(plan.cards):,} cards."
        advice.append(f"{cause} With {option('deal', CARDS_A_GAME)}, they follow just one game.")
    if plan.own_paper:
        advice.append("The slides are enough for a room with no printer: the tables need only plain paper.")
    return advice


def _printing_advice(plan: KitPlan) -> str:
    if plan.own_paper and plan.has_slides:
        return "If you print the kit too, do so single-sided, at 100% (Actual size), not fit-to-page."
    advice = "Single-sided, print at 100% (Actual size), not fit-to-page."
    if "squares" in plan.parts and not plan.own_paper:
        advice += f" Each square should measure {length_name(plan.side)}."
    return advice
