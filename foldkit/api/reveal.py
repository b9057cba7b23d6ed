"""The functions behind the `reveal` commands: decks, the referee, par, new cards and a game."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

from foldkit import arguments
from foldkit.api.party import open_deck_or_party
from foldkit.arguments import Whole
from foldkit.errors import ArgumentError, CheckFailed, NotationError, option
from foldkit.files.reading import PathName
from foldkit.files.writing import check_output, one_command, write_document
from foldkit.options.reveal import DeckOptions, GenerateDeckOptions, PlayOptions, ScoreOptions, SolveOptions
from foldkit.options.shared import LANGUAGES
from foldkit.progress import tracked
from foldkit.reveal import rules
from foldkit.reveal.dealing import deal_hand
from foldkit.reveal.deck import GAME_TITLE, Card, Deck, is_all_marks, name_key, repeated_name
from foldkit.reveal.deck_file import TOO_HARD, built_in_cards, built_in_deck, is_built_in
from foldkit.reveal.game import Game
from foldkit.reveal.geometry import Segment
from foldkit.reveal.landmarks import Effort
from foldkit.reveal.marks import Line, parse_crease
from foldkit.reveal.par import find_par, par_route
from foldkit.reveal.referee import Verdict, judge
from foldkit.reveal.routes import card_route, hardest_effort
from foldkit.reveal.sheet import Sheet
from foldkit.words import quoted

DeckSource = Deck | PathName | Sequence[Deck | PathName] | None
OneCard = Card | str | Sequence[str | Line]
Cards = Card | str | Iterable[Card | str]


# Decks


def load_deck(deck: DeckSource = None, cards: Cards = ()) -> Deck:
    """Return the decks that are named as one deck, by default the basic one.

    With `cards`, the deck has only those. Each is a Card, a card's name or its lines.
    """
    choices = [_card_or_text("cards", choice) for choice in arguments.several(cards)]
    if choices:
        return _chosen(choices, _deck_to_search(deck))
    decks = load_decks(deck)
    if len(decks) == 1:
        return decks[0]
    mixed = list(dict.fromkeys(card for each in decks for card in each))
    twice = repeated_name(mixed)
    if twice:
        message = f"{option('deck')}: two different cards are named {quoted(twice)}. Rename one."
        raise ArgumentError(message, option="deck")
    own_titles = [each.title for each in decks if each.title != GAME_TITLE]
    return Deck(mixed, own_titles[0] if own_titles else None)


def load_decks(deck: DeckSource) -> list[Deck]:
    """Return each of the decks that are named, by default the basic one."""
    decks = []
    for each in _named_decks(deck):
        decks += open_deck_or_party(each).decks
    return decks or [built_in_deck()]


def with_pars(deck: DeckSource = None, cards: Cards = ()) -> Deck:
    """Return the deck with each card's true par, whatever it stated. A card that six actions cannot make has None.

    The par of a built-in card is known, since the tests prove it. Every other card's is proved now.
    """
    whole = load_deck(deck, cards)
    with_par = (card if is_built_in(card) else replace(card, par=_prove_par(card)) for card in whole)
    return Deck(tracked("Proving pars", with_par, len(whole)), whole.title, whole.seed)


def deal_cards(deal: Whole = rules.CARDS_A_GAME, *, deck: DeckSource = None, seed: object = None) -> Deck:
    """Return so many of the deck's cards. Cards of your own come first, and built-in ones fill the rest.

    A seed draws the cards. Without one, they are spread evenly through the deck.
    """
    whole = load_deck(deck)
    if not whole:
        raise ArgumentError(f"{option('deck')} has no cards. Give it some.", option="deck")
    number = arguments.whole("deal", deal, high=len(whole))
    checked_seed = None if seed is None else arguments.seed(seed)
    return Deck(deal_hand(whole.cards, number, checked_seed), whole.title)


@one_command()
def generate_deck(
    count: Whole = 12,
    seed: object = None,
    *,
    par: Whole | None = None,
    asymmetric: bool = False,
    expert: bool = False,
    title: str | None = None,
    output: PathName | None = None,
) -> Deck:
    """Return a seeded deck in which no card is a twin of another or of a built-in one. It is saved to any `output`."""
    options = GenerateDeckOptions.of(locals())
    from foldkit.api import new_cards

    if options.output:
        check_output(options.output, makes="deck")
    drawn_seed = arguments.seed(options.seed)
    make = new_cards.expert_cards if options.expert else new_cards.four_line_cards
    deck = Deck(make(options, drawn_seed), options.title, drawn_seed)
    if options.output:
        deck.save(options.output)
    return deck


def _named_decks(deck: DeckSource) -> tuple[Deck | str, ...]:
    return DeckOptions(deck=deck).deck


def _deck_to_search(deck: DeckSource) -> Deck:
    """Return the cards among which a name is looked for. With no deck named, those are all the built-in cards."""
    return load_deck(deck) if _named_decks(deck) else built_in_cards()


def _card_or_text(name: str, card: object) -> Card | str:
    if not isinstance(card, Card | str):
        raise arguments.wrong(name, "a Card, a card's name or its lines", card)
    return card


def _find_card(name: str, card: object, among: Deck) -> Card:
    """Return the card that the argument `name` stands for."""
    if isinstance(card, list | tuple) and all(isinstance(line, str | Line) for line in card):
        card = " ".join(str(line) for line in card)
    card = _card_or_text(name, card)
    if isinstance(card, Card):
        return card
    found = _named(card, among)
    if found is None and not is_all_marks(card) and _named(card, built_in_cards()):
        cause = f"{quoted(card)} is a built-in card, but is not in the deck that you named."
        raise NotationError(f"{cause} The decks basic and expert have them all, so add those to {option('deck')}.")
    return found or among.find(card)


def _chosen(choices: Iterable[Card | str], among: Deck) -> Deck:
    """Return a deck of some cards. A choice is one card, or several names with commas between them."""
    singles: list[Card | str] = []
    for choice in choices:
        if isinstance(choice, Card) or is_all_marks(choice) or _named(choice, among):
            singles.append(choice)
        else:
            singles += [name.strip() for name in choice.split(",") if name.strip()]
    cards = [_find_card("cards", single, among) for single in singles]
    return Deck(list(dict.fromkeys(cards)), among.title)


def _named(name: str, among: Deck) -> Card | None:
    """Return the card that has this name in the deck, or that a kit prints under it in one of our languages."""
    card = among.named(name)
    if card or is_all_marks(name):
        return card
    from foldkit.text.wording_file import built_in_wording

    for language in LANGUAGES:
        wording = built_in_wording(language)
        for card in among:
            if name_key(wording.card(card).name) == name_key(name):
                return card
    return None


# Par


@dataclass(frozen=True)
class Solution:
    """A card's par, and its route. `layers` is the most that any of the route's folds goes through.

    Every fold of the route can be placed by what is in sight, if that is so for any route at par.
    """

    card: Card
    par: int
    moves: tuple[str, ...]
    layers: int

    @property
    def sheet(self) -> Sheet:
        """This is the sheet after the route's last move."""
        return Sheet().move(*self.moves)

    def to_json(self) -> dict[str, object]:
        return {"card": self.card.name, "par": self.par, "solution": list(self.moves), "layers": self.layers}

    def __str__(self) -> str:
        """Give the moves, and draw them in comments, so that the whole text can be piped into a game."""
        from foldkit.text import WIDTH
        from foldkit.text.creases import route_text

        drawing = route_text(self.sheet, WIDTH - len("# "))
        comments = [f"# {row}".rstrip() for row in drawing.split("\n")]
        return "\n".join([f"# {self.card.name}: par {self.par}", *self.moves, "#", *comments])

    def _repr_svg_(self) -> str:
        from foldkit.draw.card_pictures import route_picture

        return route_picture(self.card.name, self.sheet)


@one_command()
def solve_card(card: OneCard, *, deck: DeckSource = None, fold: PathName | None = None) -> Solution:
    """Prove a card's par, or raise CheckFailed if it is over six. `fold` names a file for the crease pattern."""
    options = SolveOptions.of(locals())
    chosen = _find_card("card", card, _deck_to_search(options.deck))
    if options.fold:
        check_output(options.fold, makes="fold")
    route = card_route(chosen.lines)
    if route is None:
        raise CheckFailed(f"card {quoted(chosen.name)}: {TOO_HARD}")
    if options.fold:
        from foldkit.publish.pictures.crease_pattern import card_pattern

        write_document(options.fold, card_pattern(chosen.name, route.moves))
    layers = max(len(step.pressed) for step in route.steps)
    return Solution(chosen, route.actions, route.moves, layers)


def needs_measure(card: Card) -> bool:
    """Tell whether a card can be made in its par only with a ruler. The card's par must have been proved."""
    if card.par in (None, len(card.lines)) or is_built_in(card):
        return False
    route = card_route(card.lines)
    return route is not None and hardest_effort(route) == Effort.RULER


def _prove_par(card: Card) -> int | None:
    """Find an expert card's par by way of its route, which is remembered for later. For others, that is wasted work."""
    if not card.expert:
        return find_par(card.lines)
    route = par_route(card.lines)
    return route.actions if route else None


# Playing and scoring


def referee(
    card: OneCard,
    creases: Sheet | str | Iterable[str | Line | Segment] = (),
    *,
    size: str | None = None,
    tolerance: str | None = None,
    deck: DeckSource = None,
) -> Verdict:
    """Score a simulated sheet, or the creases on a real one. A crease is 'T1-B1', or with a ruler reading 'T@52-B1'.

    If `deck` is a party file, `size` and `tolerance` are by default those of its kit.
    """
    options = ScoreOptions.of(locals())
    decks = []
    side_mm = options.size
    party_tolerance = None
    for each in options.deck:
        opened = open_deck_or_party(each)
        decks += opened.decks
        side_mm = side_mm or opened.side_mm
        party_tolerance = party_tolerance or opened.tolerance_mm
    side_mm = side_mm or rules.SIDE_MM
    tolerance_mm = options.tolerance_on(side_mm)
    if options.tolerance is None and party_tolerance:
        tolerance_mm = party_tolerance
    chosen = _find_card("card", card, _deck_to_search(decks))
    if isinstance(creases, Sheet):
        segments = list(creases.creases)
    else:
        segments = [_segment(crease, side_mm) for crease in arguments.several(creases)]
    return judge(chosen, segments, side_mm, tolerance_mm)


def _segment(crease: object, side_mm: Fraction) -> Segment:
    if isinstance(crease, Segment):
        return crease
    if isinstance(crease, Line):
        return crease.segment
    return parse_crease(arguments.text("creases", crease), side_mm)


def play_cards(
    cards: Cards = (), *, deck: DeckSource = None, seed: object = None, tolerance: str | None = None
) -> Game:
    """Start a game on simulated sheets. It has these cards, or else three that the seed deals."""
    options = PlayOptions.of(locals())
    tolerance_mm = options.tolerance_on(rules.SIDE_MM)
    named = arguments.several(cards)
    if named:
        among = _deck_to_search(options.deck)
        chosen = [_find_card("cards", card, among) for card in named]
        patterns = {card.pattern for card in chosen}
        if len(chosen) > rules.CARDS_A_GAME or len(patterns) < len(chosen):
            raise ArgumentError(f"a game is up to {rules.CARDS_A_GAME} different cards. Name fewer.")
        return Game(with_pars(Deck(chosen)).cards, tolerance_mm)
    whole = load_deck(options.deck)
    drawn_seed = arguments.seed(options.seed)
    hand = deal_cards(min(rules.CARDS_A_GAME, len(whole)), deck=whole, seed=drawn_seed)
    return Game(with_pars(hand).cards, tolerance_mm, drawn_seed)
