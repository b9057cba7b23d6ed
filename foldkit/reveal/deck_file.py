"""Decks as people type them, and the two that are built in."""

import os
from functools import cache
from typing import NamedTuple

from foldkit import limits
from foldkit.errors import Failure, FoldkitError, NotationError
from foldkit.files.documents import Document, load
from foldkit.files.fields import Field, Record
from foldkit.files.reading import PathName, pattern_file
from foldkit.files.values import is_null
from foldkit.reveal.deck import HIGHEST_STATED_PAR, Card, Deck, check_lines, name_key, typed_lines
from foldkit.reveal.marks import split_lines, split_marks
from foldkit.reveal.rules import LINES_A_CARD
from foldkit.words import quoted

EXPERT_DECK = "expert"  # the name that stands for the built-in expert cards
_NO_CARDS = ("$schema", "format", "version", "title", "seed")  # among the keys that are cards' names
_SWITCHES = {"true": True, "yes": True, "false": False, "no": False}
_MOST_TYPED = 100  # lines in a list, or marks in a line; far more than are right


class PlacedCard(NamedTuple):
    """A well-formed card, its number in the deck, and its fields in the file, if there is one."""

    card: Card
    number: int
    record: Record | None = None

    def line(self, key: str = "") -> int | None:
        return None if self.record is None else self.record.get(key, self.record.field).line


class DeckFile(NamedTuple):
    """A deck, and where its parts came from."""

    name: str
    deck: Deck  # of the well-formed cards
    cards: list[PlacedCard]
    failures: list[Failure]
    size: int  # well-formed or not
    title: Field | None = None

    def failure(self, placed: PlacedCard, key: str, code: str, reason: str) -> Failure:
        return Failure(self.name, placed.number, code, f"card {quoted(placed.card.name)}: {reason}", placed.line(key))


def deck_path(name: PathName) -> PathName:
    """The file that a name stands for. Only if there is none by that name can it be the built-in expert deck."""
    if isinstance(name, str) and name.lower() == EXPERT_DECK and not os.path.isfile(name):
        return pattern_file("expert.yaml")
    return name


@cache
def built_in_deck(expert: bool = False) -> Deck:
    return open_deck(pattern_file("expert.yaml" if expert else "deck.yaml"))


def built_in_cards() -> Deck:
    """Where a name is looked for, when no deck is given."""
    return Deck([*built_in_deck(), *built_in_deck(expert=True)])


def is_built_in(card: Card) -> bool:
    """The tests prove the par of these, so nothing else need wait for that."""
    return card in built_in_deck(card.expert).cards


def open_deck(path: PathName) -> Deck:
    found = load(deck_path(path), read_deck)
    if found.failures:
        raise FoldkitError("\n".join(map(str, found.failures)))
    return found.deck


def read_deck(source: Document | Deck) -> DeckFile:
    if isinstance(source, Deck):
        placed = [PlacedCard(card, number) for number, card in enumerate(source, 1)]
        found = DeckFile("the deck", source, placed, [], len(source))
        for number in source.repeated_names():
            found.failures.append(
                found.failure(placed[number - 1], "", "repeated-name", "an earlier card has its name.")
            )
        return found
    if source.expect("deck") and source.is_card_a_line:
        top, records = _card_a_line(source)
    else:
        top = source.top("deck", "title", "seed", "cards")
        records = [_card_record(item) for item in top["cards"].items(limits.CARDS)]
    cards, failures = [], []
    for number, record in enumerate(records, 1):
        name, card, faults = _read_card(record)
        cards += [PlacedCard(card, number, record)] if card else []
        for field, error in faults:
            failures.append(Failure(source.name, number, error.code, f"card {quoted(name)}: {error}", field.line))
    title = top["title"].text(limits.TITLE_LENGTH) if "title" in top else ""
    seed = top["seed"].word(strip=False) if "seed" in top else None
    failures += _repeated_names(source.name, records)
    failures.sort(key=lambda failure: failure.line or 0)
    deck = Deck((placed.card for placed in cards), title, seed)
    return DeckFile(source.name, deck, cards, failures, len(records), top.get("title"))


def _card_record(item: Field) -> Record:
    """Release 1.0.0 left the key `expert` to authors, so any value but a switch is still theirs."""
    expert = item.entries().get("expert")
    is_ours = expert is None or is_null(expert.value) or str(expert.value).strip().lower() in _SWITCHES
    return item.record(["name", "lines", "description", "par", *(["expert"] if is_ours else [])])


def _card_a_line(document: Document) -> tuple[Record, list[Record]]:
    """The shortest form of a deck: each card is a line of its own, 'Kite: T2-L1 T2-R1 L1-B2 R1-B2'."""
    top, records = Record(document.root), []
    for key, field in document.root.entries().items():
        if key in _NO_CARDS:
            top.update({} if is_null(field.value) else {key: field})
            continue
        record = Record(field)
        record.update(name=field.key(), lines=field)
        if len(_typed(field, expert=False)) > LINES_A_CARD:
            record["expert"] = Field(document, field.path, True)
        records.append(record)
    if len(records) > limits.CARDS:
        raise document.root.error(f"the deck has {len(records):,} cards; the limit is {limits.CARDS:,}. Use fewer.")
    return top, records


def _read_card(record: Record) -> tuple[str, Card | None, list[tuple[Field, NotationError]]]:
    """Its name, the card if its lines are right, and their faults if not."""
    name = record["name"].text(limits.NAME_LENGTH, what="the name")
    if not name:
        raise record["name"].error("the name is empty. Give the card one.")
    expert = "expert" in record and _SWITCHES[str(record["expert"].value).strip().lower()]
    typed = _typed(record["lines"], expert)
    lines, faults = check_lines([text for text, _ in typed], expert)
    description = ""
    if "description" in record:
        description = record["description"].text(limits.DESCRIPTION_LENGTH, keep_lines=True)
    par = record["par"].integer(0, HIGHEST_STATED_PAR) if "par" in record else None
    places = [(record["lines"] if index is None else typed[index][1], error) for index, error in faults]
    return name, None if faults else Card(name, lines, description, par), places


def _typed(field: Field, expert: bool) -> list[tuple[str, Field]]:
    """Each line as it was typed, with its place: one text for all, or a list of texts or of pairs."""
    if isinstance(field.value, str):
        return [(text, field) for text in typed_lines(field.word(), expert)]
    typed = []
    for item in field.items(_MOST_TYPED, least=0):
        text = "-".join(item.words(_MOST_TYPED)) if isinstance(item.value, list) else item.word()
        pieces = split_lines(text[: limits.LINE_LENGTH])
        whole = pieces and all(len(split_marks(piece)) == 2 for piece in pieces)
        typed += [(piece, item) for piece in (pieces if whole else [text])]
    return typed


def _repeated_names(file: str, records: list[Record]) -> list[Failure]:
    failures, named = [], dict[str, Field]()
    for number, record in enumerate(records, 1):
        field = record["name"]
        name = field.text(limits.NAME_LENGTH, what="the name")
        if (first := named.setdefault(name_key(name), field)) is not field:
            reason = f"card {quoted(name)}: line {first.line} has the same name. Rename one."
            failures.append(Failure(file, number, "repeated-name", reason, field.line))
    return failures
