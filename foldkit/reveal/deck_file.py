"""Decks as people type them, the proof of what they say, and the decks that are built in."""

import os
from collections.abc import Callable, Hashable, Sequence
from functools import cache
from typing import NamedTuple

from foldkit import limits
from foldkit.errors import Failure, FoldkitError, NotationError
from foldkit.files.documents import Document, load
from foldkit.files.fields import Field, Record
from foldkit.files.reading import PathName, pattern_file
from foldkit.files.values import is_null
from foldkit.progress import tracked
from foldkit.reveal.deck import HIGHEST_STATED_PAR, KINDS, Card, Deck, check_lines, name_key, typed_lines
from foldkit.reveal.marks import split_lines, split_marks
from foldkit.reveal.rules import ACTIONS, BUILT_IN_DECKS, LINES_A_CARD
from foldkit.reveal.symmetry import least_twin
from foldkit.words import quoted

TOO_HARD = f"no {ACTIONS} actions leave its lines and no other crease. Change or remove some lines."
_DECK_KEYS = ("$schema", "format", "version", "title", "seed")  # In the shortest form, any other key is a card's name.
_SWITCHES = {"true": True, "yes": True, "false": False, "no": False}
_MOST_TYPED = 100  # This many lines in a list, or marks in a line, is far more than can be right.

# It is given a card's key and place. It remembers them, and returns the place where that key was met before, if any.
FirstPlace = Callable[[Hashable, str], str | None]


class PlacedCard(NamedTuple):
    """A well-formed card, its number in the deck, and its fields in the file, if it came from one."""

    card: Card
    number: int
    record: Record | None = None

    def line(self, key: str = "") -> int | None:
        """Return the file's line for one of the card's keys, or else for the card itself."""
        if self.record is None:
            return None
        return self.record.get(key, self.record.field).line


class DeckFile(NamedTuple):
    """A deck, and where its parts came from."""

    name: str
    deck: Deck  # It has only the cards that are well formed.
    cards: list[PlacedCard]
    failures: list[Failure]
    size: int  # This counts all the cards, well formed or not.
    title: Field | None = None

    def failure(self, placed: PlacedCard, key: str, code: str, reason: str) -> Failure:
        return Failure(self.name, placed.number, code, f"card {quoted(placed.card.name)}: {reason}", placed.line(key))


class _ReadCard(NamedTuple):
    """A card's name, and either the card or the faults in its lines, each with its field."""

    name: str
    card: Card | None
    faults: list[tuple[Field, NotationError]]


# The built-in decks


def deck_path(name: PathName) -> PathName:
    """Return the file that a deck's name stands for. A file of the same name wins over a built-in deck."""
    if isinstance(name, str) and name.lower() in BUILT_IN_DECKS and not os.path.isfile(name):
        return pattern_file(BUILT_IN_DECKS[name.lower()])
    return name


@cache
def built_in_deck(expert: bool = False) -> Deck:
    return open_deck(pattern_file(BUILT_IN_DECKS["expert" if expert else "basic"]))


@cache
def party_deck() -> Deck:
    """Return the deck for an evening, which has a few of the basic and a few of the expert cards."""
    return open_deck(pattern_file(BUILT_IN_DECKS["party"]))


def built_in_cards() -> Deck:
    """Return the basic and the expert cards, among which a name is looked for when no deck is given."""
    return Deck([*built_in_deck(), *built_in_deck(expert=True)])


def is_built_in(card: Card) -> bool:
    """Tell whether a card is one of ours. The tests prove the par of those, and that none needs a ruler."""
    return card in built_in_deck(card.expert).cards


# Reading


def open_deck(path: PathName) -> Deck:
    """Read a deck from its file, or by its name if it is built in."""
    return load(deck_path(path), well_formed_deck)


def well_formed_deck(document: Document) -> Deck:
    """Read a deck, or raise one error that lists every card that is not well formed."""
    found = read_deck(document)
    _refuse(found.failures)
    return found.deck


def deck_in(cards: Field) -> Deck:
    """Read a list of cards that stands in another file, such as a party. Faults are raised as by `well_formed_deck`."""
    found = read_card_list(cards)
    _refuse(found.failures)
    return found.deck


def read_card_list(cards: Field) -> DeckFile:
    """Read the well-formed cards of a list that stands in another file, and list what is wrong with the others."""
    name = cards.document.name
    records = [_card_record(item) for item in cards.items(limits.CARDS)]
    placed_cards, failures = _read_cards(name, records)
    deck = Deck(placed.card for placed in placed_cards)
    return DeckFile(name, deck, placed_cards, failures, len(records))


def _refuse(failures: Sequence[Failure]) -> None:
    if failures:
        raise FoldkitError("\n".join(str(failure) for failure in failures))


def read_deck(source: Document | Deck) -> DeckFile:
    """Read the cards that are well formed, and list what is wrong with the others."""
    if isinstance(source, Deck):
        placed = [PlacedCard(card, number) for number, card in enumerate(source, 1)]
        failures = _repeated_names("the deck", [(card.name, None) for card in source])
        return DeckFile("the deck", source, placed, failures, len(source))

    if source.expect("deck") and source.is_card_a_line:
        top, records = _shortest_form(source)
    else:
        top = source.top("deck", "title", "seed", "cards")
        records = [_card_record(item) for item in top["cards"].items(limits.CARDS)]
    cards, failures = _read_cards(source.name, records)
    title = top["title"].text(limits.TITLE_LENGTH) if "title" in top else ""
    seed = top["seed"].word(strip=False) if "seed" in top else None
    deck = Deck((placed.card for placed in cards), title, seed)
    return DeckFile(source.name, deck, cards, failures, len(records), top.get("title"))


def _read_cards(file: str, records: Sequence[Record]) -> tuple[list[PlacedCard], list[Failure]]:
    cards = []
    failures = []
    names = []
    for number, record in enumerate(records, 1):
        read = _read_card(record)
        names.append((read.name, record["name"].line))
        if read.card:
            cards.append(PlacedCard(read.card, number, record))
        for field, error in read.faults:
            failures.append(Failure(file, number, error.code, f"card {quoted(read.name)}: {error}", field.line))
    failures += _repeated_names(file, names)
    return cards, _by_line(failures)


def _card_record(item: Field) -> Record:
    """Return a card's fields.

    Stored decks may use the keys `expert` and `free` for an author's own notes, so these are ours only when they hold
    a switch or nothing.
    """
    entries = item.entries()
    ours = ["name", "lines", "description", "par"]
    for kind in KINDS:
        if kind not in entries or is_null(entries[kind].value) or _switch(entries[kind]) is not None:
            ours.append(kind)
    return item.record(ours)


def _switch(field: Field) -> bool | None:
    """Return the field as true or false, or None if it is neither."""
    return _SWITCHES.get(str(field.value).strip().lower())


def _shortest_form(document: Document) -> tuple[Record, list[Record]]:
    """Read a deck in which each card is a line of its own, as in 'Kite: T2-L1 T2-R1 L1-B2 R1-B2'."""
    top = Record(document.root)
    records = []
    for key, field in document.root.entries().items():
        if key in _DECK_KEYS:
            if not is_null(field.value):
                top[key] = field
            continue
        record = Record(field)
        record.update(name=field.key(), lines=field)
        if len(_typed(field, chains=False)) > LINES_A_CARD:
            record["expert"] = Field(document, field.path, True)
        records.append(record)
    if len(records) > limits.CARDS:
        raise document.root.error(f"the deck has {len(records):,} cards; the limit is {limits.CARDS:,}. Use fewer.")
    return top, records


def _read_card(record: Record) -> _ReadCard:
    name = record["name"].text(limits.NAME_LENGTH, what="the name")
    if not name:
        raise record["name"].error("the name is empty. Give the card one.")
    kinds = [kind for kind in KINDS if kind in record and _switch(record[kind])]
    typed = _typed(record["lines"], chains=bool(kinds))
    lines, faults = check_lines([text for text, _ in typed], kinds)
    description = ""
    if "description" in record:
        description = record["description"].text(limits.DESCRIPTION_LENGTH, keep_lines=True)
    par = record["par"].integer(0, HIGHEST_STATED_PAR) if "par" in record else None
    if not faults:
        return _ReadCard(name, Card(name, lines, description, par, free="free" in kinds), [])

    fields = [field for _, field in typed]
    placed_faults = []
    for index, error in faults:
        field = record["lines"] if index is None else fields[index]
        placed_faults.append((field, error))
    return _ReadCard(name, None, placed_faults)


def _typed(field: Field, chains: bool) -> list[tuple[str, Field]]:
    """Return a card's lines as typed, each with its field. They may be one text, or a list of texts or pairs."""
    if isinstance(field.value, str):
        return [(text, field) for text in typed_lines(field.word(), chains)]
    typed = []
    for item in field.items(_MOST_TYPED, least=0):
        text = "-".join(item.words(_MOST_TYPED)) if isinstance(item.value, list) else item.word()
        pieces = split_lines(text[: limits.LINE_LENGTH])
        if pieces and all(len(split_marks(piece)) == 2 for piece in pieces):
            typed += [(piece, item) for piece in pieces]
        else:
            typed.append((text, item))  # It stays whole, so that the error quotes what was typed.
    return typed


def _repeated_names(file: str, names: Sequence[tuple[str, int | None]]) -> list[Failure]:
    """Fail each card that is named like an earlier one. Each name comes with its line, if it has one."""
    first_lines: dict[str, int | None] = {}
    failures = []
    for number, (name, line) in enumerate(names, 1):
        key = name_key(name)
        if key not in first_lines:
            first_lines[key] = line
            continue
        other = f"line {first_lines[key]}" if first_lines[key] else "an earlier card"
        reason = f"card {quoted(name)}: {other} has the same name. Rename one."
        failures.append(Failure(file, number, "repeated-name", reason, line))
    return failures


# Proving


def check_deck(found: DeckFile, earlier: FirstPlace | None = None) -> list[Failure]:
    """Return all that is false in a deck. With `earlier`, a twin of a card that was met before fails too."""
    failures = list(found.failures)
    for placed in tracked("Proving pars", found.cards, len(found.cards)):
        failures += _par_failures(found, placed)
        if earlier is None:
            continue
        place = f"{found.name}:{placed.line()}" if placed.record else f"number {placed.number} of {found.name}"
        twin = earlier(least_twin(placed.card.pattern), f"card {quoted(placed.card.name)} at {place}")
        if twin:
            failures.append(found.failure(placed, "", "twin", f"it is a twin of {twin}."))
    return _by_line(failures)


def _par_failures(found: DeckFile, placed: PlacedCard) -> list[Failure]:
    """Fail a card that states a false par, or an expert card that six actions cannot make."""
    from foldkit.reveal.par import find_par  # Every wording reads decks, and most commands prove no par.
    from foldkit.reveal.routes import card_route

    card = placed.card
    if card.par is None and not card.expert:
        return []
    par = find_par(card.lines)
    if par is None:
        return [found.failure(placed, "lines", "too-hard", TOO_HARD)]
    if card.par in (None, par):
        return []
    route = card_route(card.lines)
    assert route
    reason = f"its par is {par}, not {card.par}: {'; '.join(route.moves)}."
    return [found.failure(placed, "par", "par", reason)]


def _by_line(failures: list[Failure]) -> list[Failure]:
    return sorted(failures, key=lambda failure: failure.line or 0)
