"""Cards and decks."""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from foldkit import arguments, limits
from foldkit.errors import FoldkitError, NotationError
from foldkit.files.documents import header
from foldkit.files.reading import PathName
from foldkit.files.writing import write_document
from foldkit.reveal.marks import LINE_NUMBER, MARKS, Line, parse_line, split_lines, split_marks
from foldkit.reveal.rules import EXPERT_LINES, FREE_LINES, LINES_A_CARD
from foldkit.reveal.symmetry import Pattern, pattern_of
from foldkit.words import DASHES, as_seen, clean_text, count, quoted, suggestion

GAME_TITLE = "Fold & Reveal"
HIGHEST_STATED_PAR = 99
KINDS = {"expert": EXPERT_LINES, "free": FREE_LINES}  # Each of these switches allows other numbers of lines than four.
Lines = str | Iterable[str | Line]
_WHERE_TO_LOOK = "foldkit reveal show lists the cards. For cards of your own, name your deck or party file with --deck."
_LINES_IN_A_NAME = 8  # A card that is named after its lines shows only so many, where all would not fit.


@dataclass(frozen=True, init=False, repr=False)
class Card:
    """A card has four lines to crease. An expert card has 7 to 12, and a `free` one has 1 to 6.

    `par` is what the card states, which may be false. `with_pars` gives cards whose par is true.
    """

    name: str
    lines: tuple[Line, ...]
    description: str
    par: int | None
    free: bool

    def __init__(
        self, name: str, lines: Lines, description: str = "", par: int | None = None, *, free: bool = False
    ) -> None:
        name = arguments.title("name", name, limits.NAME_LENGTH)
        if not name:
            raise arguments.wrong("name", "some text", name)
        free = arguments.flag("free", free)
        with arguments.naming("lines"):
            parsed = _parse_lines(lines, free)
        with arguments.naming("description"):
            description = arguments.text("description", description)
            description = clean_text(description, "the description", limits.DESCRIPTION_LENGTH, keep_lines=True)
        par = arguments.optional_whole("par", par, low=0, high=HIGHEST_STATED_PAR)
        # A frozen dataclass refuses plain assignment.
        vars(self).update(name=name, lines=parsed, description=description, par=par, free=free)

    @property
    def expert(self) -> bool:
        return len(self.lines) in EXPERT_LINES

    @property
    def pattern(self) -> Pattern:
        """The pattern is the same for cards with the same lines, however those are written."""
        return pattern_of(self.lines)

    def to_json(self) -> dict[str, object]:
        keys = {
            "name": self.name,
            "expert": self.expert,
            "free": self.free,
            "lines": [str(line) for line in self.lines],
            "description": self.description,
            "par": self.par,
        }
        return {key: value for key, value in keys.items() if value}

    def __repr__(self) -> str:
        given = [repr(self.name), repr(_written(self.lines))]
        if self.description:
            given.append(repr(self.description))
        if self.par is not None:
            given.append(f"par={self.par}")
        if self.free:
            given.append("free=True")
        return f"Card({', '.join(given)})"

    def __str__(self) -> str:
        from foldkit.text.creases import card_text

        return card_text(self)

    def _repr_svg_(self) -> str:
        from foldkit.draw.card_pictures import cards_picture

        return cards_picture([self])


@dataclass(frozen=True, init=False, repr=False)
class Deck:
    """A deck holds cards in order. It can be indexed by number or by name."""

    cards: tuple[Card, ...]
    title: str
    seed: str | None

    def __init__(self, cards: Iterable[Card], title: str | None = None, seed: str | None = None) -> None:
        given = tuple(arguments.several(cards))
        for card in given:
            if not isinstance(card, Card):
                raise arguments.wrong("cards", "a list of Card", card)
        title = arguments.title("title", title) or GAME_TITLE
        if seed is not None:
            seed = arguments.text("seed", seed)
        # A frozen dataclass refuses plain assignment.
        vars(self).update(cards=given, title=title, seed=seed)

    def __len__(self) -> int:
        return len(self.cards)

    def __iter__(self) -> Iterator[Card]:
        return iter(self.cards)

    def __getitem__(self, which: int | str) -> Card:
        if isinstance(which, str):
            return self.find(which)
        return self.cards[which]

    def named(self, name: str) -> Card | None:
        """Return the card with this name, in any case and with spaces or hyphens, or None if there is none."""
        key = name_key(name)
        for card in self.cards:
            if name_key(card.name) == key:
                return card
        return None

    def find(self, text: str) -> Card:
        """Return the card with this name, or else a new card of the lines that the text lists."""
        card = self.named(text)
        if card:
            return card
        marks = [word for word in split_marks(text) if word in MARKS]
        if len(marks) < 2:
            close = suggestion(text, (card.name for card in self.cards))
            raise NotationError(f"there is no card {quoted(text)}.{close} {_WHERE_TO_LOOK}")
        lines = _parse_lines(text)
        name = _written(lines)
        if len(name) > limits.NAME_LENGTH:
            name = f"{_written(lines[:_LINES_IN_A_NAME])} ..."
        return Card(name, lines)

    def to_json(self) -> dict[str, object]:
        document = header("deck")
        document["title"] = self.title
        if self.seed is not None:
            document["seed"] = self.seed
        document["cards"] = [card.to_json() for card in self.cards]
        return document

    def save(self, path: PathName) -> None:
        """Write the deck as JSON if the file's name ends in .json, and otherwise as YAML."""
        if not self.cards:
            raise FoldkitError("a deck cannot be empty. Give it at least one card.")
        twice = repeated_name(self.cards)
        if twice:
            raise FoldkitError(f"two cards are named {quoted(twice)}. Rename one.")
        write_document(arguments.path("path", path), self.to_json(), default="yaml")

    def __repr__(self) -> str:
        return f"<Deck {self.title!r} of {count(len(self), 'card')}>"

    def __str__(self) -> str:
        return "\n\n".join(str(card) for card in self.cards)

    def _repr_svg_(self) -> str:
        from foldkit.draw.card_pictures import cards_picture

        return cards_picture(self.cards)


# Names


def name_key(name: str) -> str:
    """Return a key that is the same for names that differ only in case, spaces, hyphens and unseen characters."""
    tidy = clean_text(as_seen(name), "the card's name", limits.LINE_LENGTH).casefold()
    with_spaces = re.sub(f"[_{re.escape(DASHES)}]", " ", tidy)
    return " ".join(with_spaces.split())


def repeated_name(cards: Iterable[Card]) -> str | None:
    """Return the name of the first card that is named like an earlier one, or None if all the names differ."""
    seen = set()
    for card in cards:
        key = name_key(card.name)
        if key in seen:
            return card.name
        seen.add(key)
    return None


# Lines


class LineFault(NamedTuple):
    """What is wrong with a card's lines. The index is None if it is their number that is wrong."""

    index_of_line: int | None
    error: NotationError


def typed_lines(text: str, chains: bool = False) -> list[str]:
    """Split one text into a card's lines. Eight marks are four pairs however they are joined, except with `chains`."""
    text = text[: limits.LINE_LENGTH]
    pairs = split_lines(text, chains=False)
    marks = split_marks(" ".join(pairs))
    if len(marks) == 2 * LINES_A_CARD and not chains:
        return pairs
    return split_lines(text)


def check_lines(texts: Sequence[str], kinds: Collection[str]) -> tuple[tuple[Line, ...], list[LineFault]]:
    """Return the good lines of a card, and every fault. `kinds` are the switches that the card has on."""
    lines: dict[int, Line] = {}
    faults = []
    for index, text in enumerate(texts):
        try:
            line = parse_line(text)
        except NotationError as error:
            faults.append(LineFault(index, error))
            continue
        if LINE_NUMBER[line] in lines:
            repeated = NotationError(f"the line {line} is given twice. Change one.", code="repeated-line")
            faults.append(LineFault(index, repeated))
        else:
            lines[LINE_NUMBER[line]] = line
    is_allowed = len(texts) == LINES_A_CARD or any(len(texts) in KINDS[kind] for kind in kinds)
    if not is_allowed:
        faults.append(LineFault(None, _wrong_number_of_lines(len(texts), kinds)))
    return tuple(lines.values()), faults


def _wrong_number_of_lines(number: int, kinds: Collection[str]) -> NotationError:
    reason = f"this has {count(number, 'line')}, but a card has {LINES_A_CARD}"
    for kind in kinds:
        reason += f", or {KINDS[kind][0]} to {KINDS[kind][-1]} if it is {kind}"
    remedy = "Add or remove some"
    for kind, numbers in KINDS.items():
        if number in numbers:
            remedy += f", or give the card '{kind}: true' in a deck or a party file"
    return NotationError(f"{reason}. {remedy}.", code="line-count")


def _parse_lines(given: object, free: bool = False) -> tuple[Line, ...]:
    """Read a card's lines from one text or from a list, and raise the first fault."""
    if isinstance(given, str):
        texts = typed_lines(given, chains=free)
    else:
        texts = [arguments.written("lines", line) for line in arguments.several(given)]
    lines, faults = check_lines(texts, KINDS if free else ["expert"])
    if faults:
        raise faults[0].error
    return lines


def is_all_marks(text: str) -> bool:
    """Tell whether a text lists lines, as opposed to names."""
    words = split_marks(" ".join(split_lines(text)))
    return all(word in MARKS for word in words)


def _written(lines: Iterable[Line]) -> str:
    return " ".join(str(line) for line in lines)
