"""Fold & Reveal: decks, the referee, par, new cards and a game."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import islice

from foldkit import arguments, limits
from foldkit.errors import ArgumentError, CheckFailed, FoldkitError, option
from foldkit.files.reading import PathName
from foldkit.files.writing import check_output, write_document
from foldkit.progress import tracked
from foldkit.reveal import rules
from foldkit.reveal.deck import GAME_TITLE, Card, Deck, repeats
from foldkit.reveal.deck_file import TOO_HARD, built_in_cards, built_in_deck, deck_path, is_built_in, open_deck
from foldkit.reveal.game import Game
from foldkit.reveal.geometry import Segment
from foldkit.reveal.landmarks import RULER, hardest_effort, shown_route
from foldkit.reveal.marks import Line, parse_crease
from foldkit.reveal.par import best_route, find_par
from foldkit.reveal.referee import Verdict, judge
from foldkit.reveal.sheet import Sheet
from foldkit.seeds import Dice
from foldkit.words import count as counted, length_name, quoted

DeckSource = Deck | PathName | Sequence[Deck | PathName] | None
OneCard = Card | str | Sequence[str | Line]
Cards = Card | str | Iterable[Card | str]


def load_deck(deck: DeckSource = None, cards: Cards = ()) -> Deck:
    """The basic deck, or those named, as one; or just some `cards`, by name or as typed lines."""
    if choices := [_card_or_text("cards", choice) for choice in arguments.several(cards)]:
        return _searched(deck).choose(choices)
    decks = load_decks(deck)
    if len(decks) == 1:
        return decks[0]
    mixed = [*dict.fromkeys(card for each in decks for card in each)]
    if twice := [mixed[index].name for index, _ in repeats(card.name for card in mixed)]:
        raise ArgumentError(f"{option('deck')}: two different cards are named {quoted(twice[0])}. Rename one.")
    return Deck(mixed, next((each.title for each in decks if each.title != GAME_TITLE), None))


def load_decks(deck: DeckSource) -> list[Deck]:
    """Each deck on its own."""
    return [each if isinstance(each, Deck) else open_deck(each) for each in _given(deck)] or [built_in_deck()]


def deck_files(deck: DeckSource) -> list[PathName]:
    """The files that the decks are read from, so that no output overwrites one."""
    return [deck_path(each) for each in _given(deck) if not isinstance(each, Deck)]


def _given(deck: DeckSource) -> list[Deck | str]:
    decks = [deck] if isinstance(deck, Deck) else arguments.several(deck)
    return [each if isinstance(each, Deck) else arguments.path("deck", each) for each in decks]


def _searched(deck: DeckSource) -> Deck:
    """Where a card's name is looked for."""
    return load_deck(deck) if _given(deck) else built_in_cards()


def _card_or_text(name: str, card: object) -> Card | str:
    if not isinstance(card, Card | str):
        raise arguments.wrong(name, "a Card, a card's name or its lines", card)
    return card


def _find(deck: DeckSource, name: str, card: object) -> Card:
    if isinstance(card, list | tuple) and all(isinstance(line, str | Line) for line in card):
        card = " ".join(map(str, card))
    card, searched = _card_or_text(name, card), _searched(deck)
    return card if isinstance(card, Card) else searched.find(card)


def with_pars(deck: DeckSource = None, cards: Cards = ()) -> Deck:
    """The deck with each card's true par, whatever it stated. A card that six actions cannot make has None."""
    whole = load_deck(deck, cards)
    proved = (card if is_built_in(card) else replace(card, par=_par(card)) for card in whole)
    return Deck(tracked("Proving pars", proved, len(whole)), whole.title, whole.seed)


def _par(card: Card) -> int | None:
    """An expert card's is found by way of its route, which is then at hand. For others, that is wasted work."""
    if not card.expert:
        return find_par(card.lines)
    route = best_route(card.lines)
    return route.actions if route else None


def needs_measure(card: Card) -> bool:
    """Whether a card can be made in its par, which must be proved, only with a ruler."""
    if card.par in (None, len(card.lines)) or is_built_in(card):
        return False
    return hardest_effort(shown_route(card.lines)) == RULER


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

    @property
    def shown(self) -> Sheet:
        """The route for people: as short, and with every fold's landmarks in sight if any such route has them."""
        return shown_route(self.card.lines)

    def to_json(self) -> dict[str, object]:
        return {"card": self.card.name, "par": self.par, "solution": list(self.moves), "layers": self.layers}

    def __str__(self) -> str:
        """The moves, with all else as comments, so that it can be piped into a game."""
        from foldkit.text import WIDTH
        from foldkit.text.creases import route_text

        drawing = [f"# {row}".rstrip() for row in ["", *route_text(self.shown, WIDTH - 2).split("\n")]]
        return "\n".join([f"# {self.card.name}: par {self.par}", *self.shown.moves, *drawing])

    def _repr_svg_(self) -> str:
        from foldkit.draw.card_pictures import route_picture

        return route_picture(self.card.name, self.shown)


def solve_card(card: OneCard, *, deck: DeckSource = None, fold: PathName | None = None) -> Solution:
    """Prove a card's par, or raise CheckFailed if it is over six. `fold` names a file for the crease pattern."""
    chosen = _find(deck, "card", card)
    if fold is not None:
        check_output(arguments.path("fold", fold), deck_files(deck))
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
    if seed is None:  # the middle card of each of so many equal parts, so that a graded deck gives a graded hand
        hand = [whole[((2 * part + 1) * len(whole) - 1) // (2 * number)] for part in range(number)]
    else:  # any change here changes what users' seeds deal
        dice = Dice(arguments.seed(seed), "deal")
        hand = sorted(whole, key=lambda card: dice.roll(*card.pattern))[:number]
    return Deck(hand, whole.title)


def play_cards(
    cards: Cards = (), *, deck: DeckSource = None, seed: object = None, tolerance: str | None = None
) -> Game:
    """A game on simulated sheets: of these cards, or else of three that the seed deals."""
    whole, tolerance_mm = load_deck(deck), tolerance_for(rules.SIDE_MM, tolerance)
    if chosen := [_find(whole if _given(deck) else None, "cards", card) for card in arguments.several(cards)]:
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
    output: PathName | None = None,
) -> Deck:
    """A seeded deck in which no card is a twin of another, or of a built-in one. It is saved to any `output`."""
    size, title, seed = arguments.whole("count", count), arguments.title("title", title), arguments.seed(seed)
    asymmetric, expert = arguments.flag("asymmetric", asymmetric), arguments.flag("expert", expert)
    if (asymmetric or expert) and size > limits.CARDS:
        raise ArgumentError(f"a deck holds at most {counted(limits.CARDS, 'card')}. Lower {option('count')}.")
    if asymmetric and expert:
        raise ArgumentError(f"expert cards are made symmetric. Leave out {option('asymmetric')} or {option('expert')}.")
    if output is not None:
        check_output(arguments.path("output", output))
    deck = Deck(_new_cards(size, seed, par, asymmetric, expert), title, seed)
    if output is not None:
        deck.save(output)
    return deck


def _new_cards(size: int, seed: str, par: object, asymmetric: bool, expert: bool) -> Iterator[Card]:
    from foldkit.reveal import generator
    from foldkit.text import card_names

    dice = Dice(seed, "expert cards" if expert else "cards")
    pars = generator.EXPERT_PARS if expert else range(1, rules.LINES_A_CARD + 1)
    wanted = arguments.optional_whole("par", par, pars[0], pars[-1])
    if expert:
        drawn, supply = generator.expert_cards(dice, wanted), "this seed's draws gave {:,}. Ask for fewer"
    else:
        drawn = generator.four_line_cards(dice, wanted, asymmetric)
        more = option("asymmetric", True) if par is None else f"another {option('par')}"
        supply = "{:,} exist that are symmetric and no twin of a built-in card. Ask for fewer, or use " + more
    if asymmetric:
        supply = f"the limit of {generator.ASYMMETRIC_DRAWS:,} draws gave {{:,}}. Ask for fewer, or try another seed"
    hopeless = size > generator.SYMMETRIC_CARDS and par is None and not (asymmetric or expert)
    found = [] if hopeless else list(tracked("Proving pars", islice(drawn, size), size))
    if len(found) < size:
        kind = counted(size, "expert card" if expert else "card") + ("" if par is None else f" of par {par}")
        raise FoldkitError(
            f"{kind} cannot be made: {supply.format(generator.SYMMETRIC_CARDS if hopeless else len(found))}."
        )
    taken = {card.name for card in built_in_deck(expert=True)} if expert else set()
    for lines, actions in found:
        name = card_names.name_expert(lines, taken) if expert else card_names.name_card(lines, dice, taken)
        taken.add(name)
        describe = card_names.describe_expert if expert else card_names.describe_card
        yield Card(name, lines, describe(lines), actions)
