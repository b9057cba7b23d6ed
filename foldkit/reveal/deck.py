"""Cards and decks."""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass

from foldkit import arguments, limits
from foldkit.errors import FoldkitError, NotationError
from foldkit.files.documents import header
from foldkit.files.reading import PathName
from foldkit.files.writing import write_document
from foldkit.reveal.marks import LINE_NUMBER, MARKS, Line, Pattern, parse_line, pattern_of, split_lines, split_marks
from foldkit.reveal.rules import EXPERT_LINES, FREE_LINES, LINES_A_CARD
from foldkit.words import DASHES, clean_text, count, quoted, suggestion

GAME_TITLE = "Fold & Reveal"
HIGHEST_STATED_PAR = 99
KINDS = {"expert": EXPERT_LINES, "free": FREE_LINES}  # the switches that allow other numbers of lines
Lines = str | Iterable[str | Line]


@dataclass(frozen=True, init=False, repr=False)
class Card:
    """Four lines to crease; 7 to 12 on an expert card, 1 to 6 on a `free` one. `par` is as stated, not proved."""

    name: str
    lines: tuple[Line, ...]
    description: str
    par: int | None
    free: bool

    def __init__(
        self, name: str, lines: Lines, description: str = "", par: int | None = None, *, free: bool = False
    ) -> None:
        if not (name := arguments.title("name", name, limits.NAME_LENGTH)):
            raise arguments.wrong("name", "some text", name)
        free = arguments.flag("free", free)
        with arguments.naming("lines"):
            parsed = _lines(lines, free)
        with arguments.naming("description"):
            description = arguments.text("description", description)
            description = clean_text(description, "the description", limits.DESCRIPTION_LENGTH, keep_lines=True)
        par = arguments.optional_whole("par", par, low=0, high=HIGHEST_STATED_PAR)
        vars(self).update(name=name, lines=parsed, description=description, par=par, free=free)  # it is frozen

    @property
    def expert(self) -> bool:
        return len(self.lines) in EXPERT_LINES

    @property
    def pattern(self) -> Pattern:
        """The same for cards with the same lines, however they are written."""
        return pattern_of(self.lines)

    def to_json(self) -> dict[str, object]:
        keys = {"name": self.name, "expert": self.expert, "free": self.free, "lines": [*map(str, self.lines)]}
        keys |= {"description": self.description, "par": self.par}
        return {key: value for key, value in keys.items() if value}

    def __repr__(self) -> str:
        given = [repr(self.name), repr(" ".join(map(str, self.lines)))]
        given += [repr(self.description)] if self.description else []
        given += [] if self.par is None else [f"par={self.par}"]
        given += ["free=True"] if self.free else []
        return f"Card({', '.join(given)})"

    def __str__(self) -> str:
        from foldkit.text.creases import card_text

        return card_text(self)

    def _repr_svg_(self) -> str:
        from foldkit.draw.card_pictures import cards_picture

        return cards_picture([self])


@dataclass(frozen=True, init=False, repr=False)
class Deck:
    """Cards in order. Index it by number or by name."""

    cards: tuple[Card, ...]
    title: str
    seed: str | None

    def __init__(self, cards: Iterable[Card], title: str | None = None, seed: str | None = None) -> None:
        given = tuple(arguments.several(cards))
        for card in given:
            if not isinstance(card, Card):
                raise arguments.wrong("cards", "a list of Card", card)
        title = arguments.title("title", title) or GAME_TITLE
        vars(self).update(cards=given, title=title, seed=None if seed is None else arguments.text("seed", seed))

    def __len__(self) -> int:
        return len(self.cards)

    def __iter__(self) -> Iterator[Card]:
        return iter(self.cards)

    def __getitem__(self, which: int | str) -> Card:
        return self.find(which) if isinstance(which, str) else self.cards[which]

    def find(self, text: str) -> Card:
        """The card with this name, or a card made of typed lines."""
        if card := self._named(text):
            return card
        if sum(word in MARKS for word in split_marks(text)) < 2:
            close = suggestion(text, (card.name for card in self.cards))
            raise NotationError(f"there is no card {quoted(text)}.{close} foldkit reveal show lists the cards.")
        lines = _lines(text)
        name = " ".join(map(str, lines))
        return Card(name if len(name) <= limits.NAME_LENGTH else f"{' '.join(map(str, lines[:8]))} ...", lines)

    def choose(self, choices: Iterable[str | Card]) -> "Deck":
        """A few of the cards. A choice is one card, or several with commas between them."""
        cards: list[Card] = []
        for choice in choices:
            if isinstance(choice, Card):
                cards.append(choice)
            elif self._named(choice) or all(word in MARKS for word in split_marks(" ".join(split_lines(choice)))):
                cards.append(self.find(choice))
            else:
                cards += map(self.find, filter(None, map(str.strip, choice.split(","))))
        return Deck([*dict.fromkeys(cards)], self.title)

    def _named(self, text: str) -> Card | None:
        key = name_key(text)
        return next((card for card in self.cards if name_key(card.name) == key), None)

    def to_json(self) -> dict[str, object]:
        seed = {} if self.seed is None else {"seed": self.seed}
        return {**header("deck"), "title": self.title, **seed, "cards": [card.to_json() for card in self.cards]}

    def save(self, path: PathName) -> None:
        """As JSON if the name ends in .json, and else as YAML."""
        if not self.cards:
            raise FoldkitError("a deck cannot be empty. Give it at least one card.")
        if twice := [self.cards[index].name for index, _ in repeats(card.name for card in self.cards)]:
            raise FoldkitError(f"two cards are named {quoted(twice[0])}. Rename one.")
        write_document(arguments.path("path", path), self.to_json(), default="yaml")

    def __repr__(self) -> str:
        return f"<Deck {self.title!r} of {count(len(self), 'card')}>"

    def __str__(self) -> str:
        return "\n\n".join(map(str, self.cards))

    def _repr_svg_(self) -> str:
        from foldkit.draw.card_pictures import cards_picture

        return cards_picture(self.cards)


def name_key(name: str) -> str:
    """The same for names that differ only in case, spaces and hyphens."""
    tidy = clean_text(name, "the card's name", limits.LINE_LENGTH).casefold()
    return " ".join(re.sub(f"[_{re.escape(DASHES)}]", " ", tidy).split())


def repeats(names: Iterable[str]) -> list[tuple[int, int]]:
    """The index of each name that came before, and where that was."""
    first: dict[str, int] = {}
    return [(n, before) for n, name in enumerate(names) if (before := first.setdefault(name_key(name), n)) != n]


def typed_lines(text: str, chains: bool = False) -> list[str]:
    """A card's lines in one text. Eight marks are four pairs, however they are joined, unless they are `chains`."""
    pairs = split_lines(text[: limits.LINE_LENGTH], chains=False)
    if len(split_marks(" ".join(pairs))) == 2 * LINES_A_CARD and not chains:
        return pairs
    return split_lines(text[: limits.LINE_LENGTH])


def check_lines(
    texts: Sequence[str], kinds: Collection[str]
) -> tuple[tuple[Line, ...], list[tuple[int | None, NotationError]]]:
    """The good lines, and each fault with the index of the text that has it. `kinds` are the card's switches."""
    lines: dict[int, Line] = {}
    faults: list[tuple[int | None, NotationError]] = []
    for index, text in enumerate(texts):
        try:
            line = parse_line(text)
            if lines.setdefault(LINE_NUMBER[line], line) is not line:
                raise NotationError(f"the line {line} is given twice. Change one.", code="repeated-line")
        except NotationError as error:
            faults.append((index, error))
    fitting = next((kind for kind, numbers in KINDS.items() if len(texts) in numbers), None)
    if len(texts) != LINES_A_CARD and fitting not in kinds:
        ranges = "".join(f", or {KINDS[kind][0]} to {KINDS[kind][-1]} if it is {kind}" for kind in kinds)
        switch = f", or give the card '{fitting}: true' in a deck" if fitting else ""
        reason = f"this has {count(len(texts), 'line')}, but a card has {LINES_A_CARD}{ranges}"
        faults.append((None, NotationError(f"{reason}. Add or remove some{switch}.", code="line-count")))
    return tuple(lines.values()), faults


def _lines(given: object, free: bool = False) -> tuple[Line, ...]:
    written = [arguments.written("lines", line) for line in arguments.several(given)]
    texts = typed_lines(given, free) if isinstance(given, str) else written
    lines, faults = check_lines(texts, KINDS if free else ["expert"])
    if faults:
        raise faults[0][1]
    return lines
