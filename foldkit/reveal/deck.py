"""Cards, decks and the deck file."""

import json
import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from foldkit import limits
from foldkit.errors import Failure, FoldkitError, NotationError
from foldkit.files.documents import Document, Field, Record, header, load
from foldkit.files.reading import PathName, pattern_file
from foldkit.reveal.marks import LINE_NUMBER, MARKS, Line, parse_line, split_lines, split_marks
from foldkit.reveal.rules import LINES_A_CARD
from foldkit.words import DASHES, clean_text, count, quoted, suggestion

GAME_TITLE = "Fold & Reveal"


@dataclass(frozen=True)
class Card:
    name: str
    lines: tuple[Line, ...]
    description: str = ""
    par: int | None = None  # as stated

    def to_json(self) -> dict[str, object]:
        keys = {"name": self.name, "lines": [str(line) for line in self.lines]}
        return keys | {key: value for key in ("description", "par") if (value := getattr(self, key))}


@dataclass(frozen=True)
class Deck:
    cards: tuple[Card, ...]
    title: str = GAME_TITLE
    seed: str | None = None

    def find(self, text: str) -> Card:
        """The card with this name, or a card made of four typed lines."""
        if card := self._named(text):
            return card
        if sum(word in MARKS for word in split_marks(text)) < 2:
            names = [card.name for card in self.cards]
            raise NotationError(
                f"there is no card {quoted(text)}.{suggestion(text, names)} foldkit reveal show lists the cards."
            )
        lines, faults = _check_lines(split_lines(text))
        if faults:
            raise faults[0][1]
        return Card(" ".join(map(str, lines)), lines)

    def choose(self, choices: Iterable[str]) -> "Deck":
        """A few of the cards. A choice is one card, or several with commas between them."""
        cards: list[Card] = []
        for choice in choices:
            whole = self._named(choice) or all(word in MARKS for word in split_marks(choice))
            cards += map(self.find, [choice] if whole else filter(str.strip, choice.split(",")))
        return Deck(tuple(dict.fromkeys(cards)), self.title)

    def _named(self, text: str) -> Card | None:
        return next((card for card in self.cards if name_key(card.name) == name_key(text)), None)

    def to_yaml(self) -> str:
        # JSON's strings are also YAML's, and stay text in every YAML reader.
        lines = [f"{key}: {value}" for key, value in header("deck").items()]
        lines.append(f"title: {json.dumps(self.title, ensure_ascii=False)}")
        lines += [] if self.seed is None else [f"seed: {json.dumps(self.seed)}"]
        lines.append("cards:")
        for card in self.cards:
            for index, (key, value) in enumerate(card.to_json().items()):
                text = f"[{', '.join(value)}]" if isinstance(value, list) else json.dumps(value, ensure_ascii=False)
                lines.append(f"  {' ' if index else '-'} {key}: {text}")
        return "\n".join(lines) + "\n"


def name_key(name: str) -> str:
    """The same for names that differ only in case, spaces and hyphens."""
    tidy = clean_text(name, "the card's name", limits.LINE_LENGTH).casefold()
    return " ".join(re.sub(f"[_{re.escape(DASHES)}]", " ", tidy).split())


class Entry(NamedTuple):
    """A well-formed card, its number in the file, and its fields there."""

    card: Card
    number: int
    record: Record


class DeckFile(NamedTuple):
    deck: Deck  # of the well-formed cards
    entries: list[Entry]
    failures: list[Failure]
    size: int  # well-formed or not


def load_deck(path: PathName | None = None) -> Deck:
    """The deck in a file, or the built-in one."""
    found = load(pattern_file("deck.yaml") if path is None else path, read_deck)
    if found.failures:
        raise FoldkitError("\n".join(map(str, found.failures)))
    return found.deck


def read_deck(document: Document) -> DeckFile:
    top = document.top("deck", "title", "seed", "cards")
    items = top["cards"].items(limits.CARDS)
    entries, failures, named = [], [], dict[str, Field]()
    for number, item in enumerate(items, 1):
        record = item.record(("name", "lines", "description", "par"))
        name = record["name"].text(limits.NAME_LENGTH)
        if not name:
            raise record["name"].error("the name is empty. Give the card one.")
        typed = _typed_lines(record["lines"])
        lines, faults = _check_lines([text for text, _ in typed])
        places = [(record["lines"] if index is None else typed[index][1], error) for index, error in faults]
        if (first := named.setdefault(name_key(name), record["name"])) is not record["name"]:
            error = NotationError(f"line {first.line} has the same name. Rename one.", code="repeated-name")
            places.append((record["name"], error))
        for field, error in places:
            failures.append(Failure(document.name, number, error.code, f"card {quoted(name)}: {error}", field.line))
        description = record["description"].text(limits.DESCRIPTION_LENGTH) if "description" in record else ""
        par = record["par"].integer(0, 99) if "par" in record else None
        if not faults:
            entries.append(Entry(Card(name, lines, description, par), number, record))
    title = top["title"].text(limits.TITLE_LENGTH) if "title" in top else ""
    seed = top["seed"].word(strip=False) if "seed" in top else None
    return DeckFile(
        Deck(tuple(entry.card for entry in entries), title or GAME_TITLE, seed), entries, failures, len(items)
    )


def _typed_lines(field: Field) -> list[tuple[str, Field]]:
    """Each line as it was typed, with its place: one text for all, or a list of texts or of pairs."""
    if isinstance(field.value, str):
        return [(text, field) for text in split_lines(field.word()[: limits.LINE_LENGTH])]
    items = field.items(100, least=0)
    return [(", ".join(item.words(100)) if isinstance(item.value, list) else item.word(), item) for item in items]


def _check_lines(texts: list[str]) -> tuple[tuple[Line, ...], list[tuple[int | None, NotationError]]]:
    """The good lines, and each fault with the index of the text that has it."""
    lines: dict[int, Line] = {}
    faults: list[tuple[int | None, NotationError]] = []
    for index, text in enumerate(texts):
        try:
            line = parse_line(text)
            if lines.setdefault(LINE_NUMBER[line], line) is not line:
                raise NotationError(f"the line {line} is given twice. Change one.", code="repeated-line")
        except NotationError as error:
            faults.append((index, error))
    if len(texts) != LINES_A_CARD:
        reason = f"this has {count(len(texts), 'line')}, but a card has {LINES_A_CARD}. Add or remove some."
        faults.append((None, NotationError(reason, code="line-count")))
    return tuple(lines.values()), faults
