"""Every word that a reader sees: a built-in language, and over it perhaps a user's own file."""

import datetime
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from decimal import Decimal
from fractions import Fraction
from functools import cache, lru_cache
from typing import TYPE_CHECKING, NamedTuple

from foldkit.errors import warn
from foldkit.files.reading import pattern_file, pattern_names
from foldkit.reveal.deck import Card, name_key
from foldkit.reveal.deck_file import is_built_in
from foldkit.shape.geometry.mat import PARTS as FLAPS, Fold, Mat, Shape, area
from foldkit.shape.geometry.notation import place_name
from foldkit.shape.geometry.polygons import Corner, corner_name, loops
from foldkit.words import plain_number

if TYPE_CHECKING:
    from babel import Locale

    from foldkit.shape.sets.puzzle import Claim

ENGLISH = "en"  # it has every key, and says which placeholders each takes
LANGUAGES = (ENGLISH, *(name for name in pattern_names("wording") if name != ENGLISH))
PLACEHOLDER = re.compile(r"\{([^{}]*)\}")
_LEAD = re.compile(r"\*\*([^*]+)\*\* ?(.*)")
_TIED = re.compile(r" (?=[:;?!»%×])|(?<=[«×]) ")  # spaces at which no line may break, as French has before a colon
_CREASES = ("vertical", "horizontal", "falling", "rising")


class Phrase(NamedTuple):
    forms: Mapping[str, str]  # by plural form; a text that has only one is under "other"
    file: str
    line: int
    language: str | None = None  # if it is built in

    @property
    def text(self) -> str:
        return self.forms.get("other", [*self.forms.values()][-1])


@dataclass(frozen=True)
class Wording:
    language: str | None
    texts: Mapping[str, Phrase]  # as 'book.contents'; the kit's keys have no part before them
    cards: Mapping[str, Mapping[str, Phrase]]  # a card's name and description, by the key of its name in the deck
    names: Mapping[str, Phrase]  # of puzzles, sets and levels, by the key of the name that they have
    _noted: set[str] = field(default_factory=set, compare=False)

    def over(self, base: "Wording") -> "Wording":
        """This wording, with the other's texts for those that it lacks."""
        cards = {key: {**base.cards.get(key, {}), **self.cards.get(key, {})} for key in {*base.cards, *self.cards}}
        texts, names = {**base.texts, **self.texts}, {**base.names, **self.names}
        return Wording(self.language or base.language, texts, cards, names)

    @property
    def is_english(self) -> bool:
        return (self.language or ENGLISH).partition("-")[0].lower() == ENGLISH

    def phrase(self, key: str) -> Phrase:
        """The first text of each part that has to stay English gets a note."""
        phrase, part = self.texts[key], part_of(key)
        if phrase.language == ENGLISH and not self.is_english and part not in self._noted:
            self._noted.add(part)
            warn(f"some texts stay English, such as '{key}'. foldkit wording --part {part} writes them to translate.")
        return phrase

    def say(self, key: str, **values: object) -> str:
        """The text with its values in it. Its plural form goes by `count`, or else by its first number."""
        phrase = self.phrase(key)
        text = phrase.text
        if len(phrase.forms) > 1:
            for name in ("count", *PLACEHOLDER.findall(" ".join(phrase.forms.values()))):
                if isinstance(number := values.get(name), int | float | Fraction):
                    text = phrase.forms.get(_plural_form(phrase.language or self.language, number), text)
                    break
        return PLACEHOLDER.sub(lambda found: self._value(found[1], values[found[1]]), _TIED.sub("\xa0", text))

    def _value(self, name: str, value: object) -> str:
        """A whole number that is no count, such as a year or a page's, has no separators."""
        if isinstance(value, float | Fraction) or (name == "count" and isinstance(value, int)):
            return self.number(value)
        return str(value)

    def number(self, value: Fraction | float, decimals: int | None = None) -> str:
        return _number(self.language, plain_number(value), decimals)

    def date(self, day: datetime.date) -> str:
        from babel.dates import format_date

        return format_date(day, "EEEE d MMMM y" if self.is_english else "full", _locale(self.language))

    def listing(self, items: Iterable[str]) -> str:
        from babel.lists import format_list

        return format_list(list(items), locale=_locale(self.language))

    def card(self, card: Card) -> Card:
        """The card in this wording. Our translations are of our cards, and not of others with the same names."""
        phrases = self.cards.get(name_key(card.name), {})
        texts = {key: each.text for key, each in phrases.items() if not is_ours(each) or is_built_in(card)}
        return replace(card, name=texts.get("name", card.name), description=texts.get("description", card.description))

    def puzzle_name(self, puzzle: "Claim") -> str | None:
        """Likewise, our translations are of the galleries' own pictures."""
        return puzzle.name and self._renamed(puzzle.name, (puzzle.name, puzzle.mat, puzzle.outline))

    def set_title(self, title: str | None) -> str | None:
        return title and self._renamed(title, title)

    def level(self, name: str) -> str:
        key = f"shape.level_{name}"
        return self.say(key) if key in self.texts else self._renamed(name, None)

    def _renamed(self, name: str, what: object) -> str:
        phrase = self.names.get(name_key(name))
        if phrase is None or phrase.text == name or (is_ours(phrase) and what not in _in_galleries()):
            return name
        return phrase.text

    def move(self, mat: Mat, paper: Shape, fold: Fold) -> str:
        """As in 'upper-left c6'."""
        return self.say(f"shape.move_{_flap_key(fold)}", place=place_name(mat, paper, fold))

    def crease(self, mat: Mat, paper: Shape, fold: Fold) -> str:
        """As in 'the rising diagonal through c6'."""
        return self.say(f"shape.crease_{_CREASES[fold.direction]}", place=place_name(mat, paper, fold))

    def fold(self, mat: Mat, paper: Shape, fold: Fold) -> str:
        """A sentence that says what to do."""
        return self.say(f"shape.fold_{_flap_key(fold)}", crease=self.crease(mat, paper, fold))

    def outline(self, mat: Mat, shape: Shape) -> str:
        """Sentences from which it could be drawn."""
        return f"{self.say('shape.outline_covers', count=area(shape))} {self.corners(mat, shape)}"

    def corners(self, mat: Mat, shape: Shape) -> str:
        first, *others = (self.listing(map(self._corner, loop)) for loop in loops(mat, shape))
        more = (self.say("shape.further_corners", corners=corners) for corners in others)
        return " ".join([self.say("shape.corners", corners=first), *more])

    def _corner(self, corner: Corner) -> str:
        x, y = corner
        if x % 2 == 0:
            return corner_name(corner)
        return self.say("shape.midway", start=corner_name((x - 1, y - 1)), end=corner_name((x + 1, y + 1)))

    def by_part(self) -> dict[tuple[str, ...], Phrase]:
        """Every phrase, under its part and its key."""
        phrases: dict[tuple[str, ...], Phrase] = {(part_of(key), key): each for key, each in self.texts.items()}
        phrases |= {("kit", name, key): each for name, card in self.cards.items() for key, each in card.items()}
        return phrases | {("names", key): each for key, each in self.names.items()}


def part_of(key: str) -> str:
    return key.rpartition(".")[0] or "kit"


def split_lead(text: str) -> tuple[str, str]:
    """A paragraph's opening bold words, if it has any, and the rest."""
    found = _LEAD.fullmatch(text)
    return (found[1], found[2]) if found else ("", text)


def is_ours(phrase: Phrase) -> bool:
    return phrase.language is not None


def _flap_key(fold: Fold) -> str:
    return FLAPS[fold.part].replace("-", "_")


@cache
def _in_galleries() -> set[object]:
    """Their titles, and each picture as its name and its outline."""
    from foldkit.files.documents import load
    from foldkit.shape.sets.batch import BUILT_IN_SETS, read_batch

    galleries = [load(pattern_file(f"{name}.yaml"), read_batch) for name in BUILT_IN_SETS]
    pictures = {(claim.name, claim.mat, claim.outline) for gallery in galleries for claim in gallery}
    return {*pictures, *(gallery.title for gallery in galleries)}


@cache
def _locale(language: str | None) -> "Locale":
    """Our English is British, and so are the rules for a language that Babel does not know."""
    from babel import Locale, UnknownLocaleError

    for tag in (language, language.partition("-")[0]) if language and language != ENGLISH else ():
        try:
            return Locale.parse(tag, sep="-")
        except (UnknownLocaleError, ValueError):
            continue
    return Locale("en", "GB")


@lru_cache(maxsize=1024)
def _plural_form(language: str | None, number: Fraction | float) -> str:
    if language in (None, ENGLISH):  # loading Babel would take a twentieth of a second
        return "one" if number == 1 else "other"
    return _locale(language).plural_form(plain_number(number))


@lru_cache(maxsize=1024)
def _number(language: str | None, value: float, decimals: int | None) -> str:
    if language in (None, ENGLISH):
        text = f"{Decimal(str(value)):,.{3 if decimals is None else decimals}f}"
        return text.rstrip("0").rstrip(".") if decimals is None else text
    from babel.numbers import format_decimal

    pattern = None if decimals is None else f"#,##0.{'0' * decimals}".rstrip(".")
    return format_decimal(value, pattern, _locale(language)).replace("\u202f", "\xa0")  # few fonts have the narrow one
