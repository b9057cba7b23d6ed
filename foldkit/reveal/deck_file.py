"""Decks as people type them, the proof of what they say, and the two that are built in."""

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
from foldkit.reveal.deck import HIGHEST_STATED_PAR, KINDS, Card, Deck, check_lines, repeats, typed_lines
from foldkit.reveal.marks import least_twin, split_lines, split_marks
from foldkit.reveal.par import best_route, find_par
from foldkit.reveal.rules import ACTIONS, LINES_A_CARD
from foldkit.words import quoted

_BUILT_IN = {"basic": "deck.yaml", "expert": "expert.yaml"}
_NO_CARDS = ("$schema", "format", "version", "title", "seed")  # among the keys that are cards' names
_SWITCHES = {"true": True, "yes": True, "false": False, "no": False}
_MOST_TYPED = 100  # lines in a list, or marks in a line; far more than are right
TOO_HARD = f"no {ACTIONS} actions leave its lines and no other crease. Change or remove some lines."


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
    """The file that a name stands for. Only if there is none by that name can it be a built-in deck."""
    if isinstance(name, str) and name.lower() in _BUILT_IN and not os.path.isfile(name):
        return pattern_file(_BUILT_IN[name.lower()])
    return name


@cache
def built_in_deck(expert: bool = False) -> Deck:
    return open_deck(pattern_file(_BUILT_IN["expert" if expert else "basic"]))


def built_in_cards() -> Deck:
    """Where a name is looked for, when no deck is given."""
    return Deck([*built_in_deck(), *built_in_deck(expert=True)])


def is_built_in(card: Card) -> bool:
    """The tests prove the par of these, and that none needs a ruler, so nothing else need wait for that."""
    return card in built_in_deck(card.expert).cards


def open_deck(path: PathName) -> Deck:
    found = load(deck_path(path), read_deck)
    if found.failures:
        raise FoldkitError("\n".join(map(str, found.failures)))
    return found.deck


def read_deck(source: Document | Deck) -> DeckFile:
    if isinstance(source, Deck):
        placed = [PlacedCard(card, number) for number, card in enumerate(source, 1)]
        failures = _repeated_names("the deck", [(card.name, None) for card in source])
        return DeckFile("the deck", source, placed, failures, len(source))
    if source.expect("deck") and source.is_card_a_line:
        top, records = _card_a_line(source)
    else:
        top = source.top("deck", "title", "seed", "cards")
        records = [_card_record(item) for item in top["cards"].items(limits.CARDS)]
    cards, failures, names = [], [], []
    for number, record in enumerate(records, 1):
        name, card, faults = _read_card(record)
        names.append((name, record["name"].line))
        cards += [PlacedCard(card, number, record)] if card else []
        for field, error in faults:
            failures.append(Failure(source.name, number, error.code, f"card {quoted(name)}: {error}", field.line))
    title = top["title"].text(limits.TITLE_LENGTH) if "title" in top else ""
    seed = top["seed"].word(strip=False) if "seed" in top else None
    failures += _repeated_names(source.name, names)
    failures.sort(key=lambda failure: failure.line or 0)
    deck = Deck((placed.card for placed in cards), title, seed)
    return DeckFile(source.name, deck, cards, failures, len(records), top.get("title"))


def _card_record(item: Field) -> Record:
    """Earlier releases left the keys `expert` and `free` to authors, so any value but a switch is still theirs."""
    given = {key: field for key, field in item.entries().items() if key in KINDS and not is_null(field.value)}
    ours = [key for key in KINDS if key not in given or _word(given[key]) in _SWITCHES]
    return item.record(["name", "lines", "description", "par", *ours])


def _word(field: Field) -> str:
    return str(field.value).strip().lower()


def _card_a_line(document: Document) -> tuple[Record, list[Record]]:
    """The shortest form of a deck: each card is a line of its own, 'Kite: T2-L1 T2-R1 L1-B2 R1-B2'."""
    top, records = Record(document.root), []
    for key, field in document.root.entries().items():
        if key in _NO_CARDS:
            top.update({} if is_null(field.value) else {key: field})
            continue
        record = Record(field)
        record.update(name=field.key(), lines=field)
        if len(_typed(field, chains=False)) > LINES_A_CARD:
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
    kinds = [kind for kind in KINDS if kind in record and _SWITCHES[_word(record[kind])]]
    typed = _typed(record["lines"], chains=bool(kinds))
    lines, faults = check_lines([text for text, _ in typed], kinds)
    description = ""
    if "description" in record:
        description = record["description"].text(limits.DESCRIPTION_LENGTH, keep_lines=True)
    par = record["par"].integer(0, HIGHEST_STATED_PAR) if "par" in record else None
    places = [(record["lines"] if index is None else typed[index][1], error) for index, error in faults]
    return name, None if faults else Card(name, lines, description, par, free="free" in kinds), places


def _typed(field: Field, chains: bool) -> list[tuple[str, Field]]:
    """Each line as it was typed, with its place: one text for all, or a list of texts or of pairs."""
    if isinstance(field.value, str):
        return [(text, field) for text in typed_lines(field.word(), chains)]
    typed = []
    for item in field.items(_MOST_TYPED, least=0):
        text = "-".join(item.words(_MOST_TYPED)) if isinstance(item.value, list) else item.word()
        pieces = split_lines(text[: limits.LINE_LENGTH])
        whole = pieces and all(len(split_marks(piece)) == 2 for piece in pieces)
        typed += [(piece, item) for piece in (pieces if whole else [text])]
    return typed


def _repeated_names(file: str, names: Sequence[tuple[str, int | None]]) -> list[Failure]:
    """Each name comes with its line, if it has one."""
    failures = []
    for index, first in repeats(name for name, _ in names):
        (name, line), (_, first_line) = names[index], names[first]
        other = f"line {first_line}" if first_line else "an earlier card"
        reason = f"card {quoted(name)}: {other} has the same name. Rename one."
        failures.append(Failure(file, index + 1, "repeated-name", reason, line))
    return failures


def check_deck(found: DeckFile, earlier: Callable[[Hashable, str], str | None] | None = None) -> list[Failure]:
    """What is false. `earlier` takes a key and its place, and says where it was before: a twin then fails too."""
    failures = list(found.failures)
    for placed in tracked("Proving pars", found.cards, len(found.cards)):
        card = placed.card
        par = find_par(card.lines) if card.expert or card.par is not None else None
        if card.expert and par is None:
            failures.append(found.failure(placed, "lines", "too-hard", TOO_HARD))
        elif card.par not in (None, par) and (route := best_route(card.lines)):
            reason = f"its par is {par}, not {card.par}: {'; '.join(route.moves)}."
            failures.append(found.failure(placed, "par", "par", reason))
        place = f"{found.name}:{placed.line()}" if placed.record else f"number {placed.number} of {found.name}"
        if earlier and (first := earlier(least_twin(card.pattern), f"card {quoted(card.name)} at {place}")):
            failures.append(found.failure(placed, "", "twin", f"it is a twin of {first}."))
    return sorted(failures, key=lambda failure: failure.line or 0)
