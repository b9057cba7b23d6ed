"""Fold & Reveal: decks, the referee, par, new cards and a game."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

from foldkit import arguments, limits
from foldkit.errors import ArgumentError, CheckFailed, option
from foldkit.files.reading import PathName
from foldkit.files.writing import check_output, write_document
from foldkit.lengths import length_name
from foldkit.progress import progress
from foldkit.reveal import game, rules
from foldkit.reveal.deck import Card, Deck
from foldkit.reveal.deck_file import built_in_cards, built_in_deck, deck_path, is_built_in, open_deck
from foldkit.reveal.game import Game
from foldkit.reveal.geometry import Segment
from foldkit.reveal.marks import Line
from foldkit.reveal.par import best_route
from foldkit.reveal.proving import TOO_HARD
from foldkit.reveal.readings import parse_crease
from foldkit.reveal.referee import Verdict, judge
from foldkit.reveal.sheet import Sheet
from foldkit.words import count as counted, quoted

DeckSource = Deck | PathName | None
OneCard = Card | str | Sequence[str | Line]
Cards = Card | str | Iterable[Card | str]


def load_deck(deck: DeckSource = None, cards: Cards = ()) -> Deck:
    """The basic deck, the one named 'expert', or a file's; or just some `cards`, by name or as typed lines."""
    choices = [_card_or_text("cards", choice) for choice in arguments.several(cards)]
    if deck is None:
        deck = built_in_cards() if choices else built_in_deck()
    elif not isinstance(deck, Deck):
        deck = open_deck(arguments.path("deck", deck))
    return deck.choose(choices) if choices else deck


def deck_file(deck: object) -> PathName | None:
    """The file that a deck is read from, so that no output overwrites it."""
    return None if deck is None or isinstance(deck, Deck) else deck_path(arguments.path("deck", deck))


def _card_or_text(name: str, card: object) -> Card | str:
    if not isinstance(card, Card | str):
        raise arguments.wrong(name, "a Card, a card's name or its lines", card)
    return card


def _find(deck: DeckSource, name: str, card: object) -> Card:
    if isinstance(card, list | tuple) and all(isinstance(line, str | Line) for line in card):
        card = " ".join(map(str, card))
    card, searched = _card_or_text(name, card), built_in_cards() if deck is None else load_deck(deck)
    return card if isinstance(card, Card) else searched.find(card)


def with_pars(deck: DeckSource = None, cards: Cards = ()) -> Deck:
    """The deck with each card's true par, whatever it stated. A card that six actions cannot make has None."""
    whole = load_deck(deck, cards)
    proved: list[Card] = []
    for card in whole:
        progress("Proving pars", len(proved), len(whole))
        if not is_built_in(card):
            route = best_route(card.lines)
            card = replace(card, par=route.actions if route else None)
        proved.append(card)
    progress("Proving pars", len(whole), len(whole))
    return Deck(proved, whole.title, whole.seed)


@dataclass(frozen=True)
class Solution:
    """A card's par, and a route that makes it. `layers` is the most that any of its folds goes through."""

    card: Card
    par: int
    moves: tuple[str, ...]
    layers: int

    @property
    def sheet(self) -> Sheet:
        return Sheet().move(*self.moves)

    def to_json(self) -> dict[str, object]:
        return {"card": self.card.name, "par": self.par, "solution": list(self.moves), "layers": self.layers}

    def __str__(self) -> str:
        """The moves, with all else as comments, so that it can be piped into a game."""
        from foldkit.text import WIDTH
        from foldkit.text.creases import route_text

        drawing = [f"# {row}".rstrip() for row in ["", *route_text(self.sheet, WIDTH - 2).split("\n")]]
        return "\n".join([f"# {self.card.name}: par {self.par}", *self.moves, *drawing])

    def _repr_svg_(self) -> str:
        from foldkit.draw.card_pictures import route_picture

        return route_picture(self.card.name, self.sheet)


def solve_card(card: OneCard, *, deck: DeckSource = None, fold: PathName | None = None) -> Solution:
    """Prove a card's par, or raise CheckFailed if it is over six. `fold` names a file for the crease pattern."""
    chosen = _find(deck, "card", card)
    if fold is not None:
        check_output(arguments.path("fold", fold), [deck_file(deck)])
    if (route := best_route(chosen.lines)) is None:
        raise CheckFailed(f"card {quoted(chosen.name)}: {TOO_HARD}")
    if fold is not None:
        from foldkit.publish.pictures.crease_pattern import card_pattern

        write_document(fold, card_pattern(chosen.name, route.moves))
    return Solution(chosen, route.actions, route.moves, route.layers)


def tolerance_for(side_mm: Fraction, tolerance: object) -> Fraction:
    """The argument `tolerance` in millimetres, on a square of this side."""
    if tolerance is None:
        return rules.tolerance(side_mm)
    millimetres, most = arguments.length("tolerance", tolerance), side_mm * rules.LOOSEST_TOLERANCE
    if not 0 < millimetres <= most:
        wanted = f"more than 0 and at most {length_name(most)} on a {length_name(side_mm)} square"
        raise arguments.wrong("tolerance", wanted, tolerance)
    return millimetres


def referee(
    card: OneCard,
    creases: Sheet | str | Iterable[str | Line | Segment] = (),
    *,
    size: str | None = None,
    tolerance: str | None = None,
    deck: DeckSource = None,
) -> Verdict:
    """Score a simulated sheet, or the creases on a real one: 'T1-B1', or with a ruler reading 'T@52-B1'."""
    side_mm = rules.SIDE_MM if size is None else arguments.length("size", size)
    if not side_mm:
        raise arguments.wrong("size", "longer than 0", size, " Give the side as it measures, such as 20cm.")
    chosen, tolerance_mm = _find(deck, "card", card), tolerance_for(side_mm, tolerance)
    if isinstance(creases, Sheet):
        return judge(chosen, creases.creases, side_mm, tolerance_mm)
    return judge(chosen, [_crease(each, side_mm) for each in arguments.several(creases)], side_mm, tolerance_mm)


def _crease(crease: object, side_mm: Fraction) -> Segment:
    if isinstance(crease, Segment):
        return crease
    return crease.segment if isinstance(crease, Line) else parse_crease(arguments.text("creases", crease), side_mm)


def deal_cards(deal: int | str = rules.CARDS_A_GAME, *, deck: DeckSource = None, seed: object = None) -> Deck:
    """So many of the deck's cards: drawn by the seed or, without one, spread evenly from its first to its last."""
    whole = load_deck(deck)
    if not whole:
        raise ArgumentError(f"{option('deck')} has no cards. Give it some.")
    number = arguments.whole("deal", deal, high=len(whole))
    hand = game.spread(whole.cards, number) if seed is None else game.deal(whole.cards, number, arguments.seed(seed))
    return Deck(hand, whole.title)


def play_cards(
    cards: Cards = (), *, deck: DeckSource = None, seed: object = None, tolerance: str | None = None
) -> Game:
    """A game on simulated sheets: of these cards, or else of three that the seed deals."""
    whole, tolerance_mm = load_deck(deck), tolerance_for(rules.SIDE_MM, tolerance)
    if chosen := [_find(None if deck is None else whole, "cards", card) for card in arguments.several(cards)]:
        if len(chosen) > rules.CARDS_A_GAME or len({card.pattern for card in chosen}) < len(chosen):
            raise ArgumentError(f"a game is up to {rules.CARDS_A_GAME} different cards. Name fewer.")
        return Game(with_pars(Deck(chosen)).cards, tolerance_mm)
    seed = arguments.seed(seed)
    hand = deal_cards(min(rules.CARDS_A_GAME, len(whole)) or 1, deck=whole, seed=seed)
    return Game(with_pars(hand).cards, tolerance_mm, seed)


def generate_deck(
    count: int | str = 12,
    seed: object = None,
    *,
    par: int | str | None = None,
    asymmetric: bool = False,
    expert: bool = False,
    title: str | None = None,
) -> Deck:
    """A seeded deck in which no card is a twin of another, or of a built-in one."""
    from foldkit.reveal.expert_generator import EXPERT_PARS, expert_cards
    from foldkit.reveal.generator import four_line_cards

    size, title = arguments.whole("count", count), arguments.title("title", title)
    asymmetric, seed = arguments.flag("asymmetric", asymmetric), arguments.seed(seed)
    if (asymmetric or expert) and size > limits.CARDS:
        raise ArgumentError(f"a deck holds at most {counted(limits.CARDS, 'card')}. Lower {option('count')}.")
    if not arguments.flag("expert", expert):
        wanted = arguments.optional_whole("par", par, high=rules.LINES_A_CARD)
        return Deck(four_line_cards(size, seed, wanted, asymmetric), title, seed)
    if asymmetric:
        raise ArgumentError(f"expert cards are made symmetric. Leave out {option('asymmetric')} or {option('expert')}.")
    return Deck(
        expert_cards(size, seed, arguments.optional_whole("par", par, EXPERT_PARS[0], EXPERT_PARS[-1])), title, seed
    )
