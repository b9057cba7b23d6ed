"""Every word that a reader sees: a built-in language, and over it perhaps a user's own file."""

import datetime
import re
from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cache, cached_property, lru_cache
from typing import TYPE_CHECKING, NamedTuple

from foldkit.errors import warn
from foldkit.files.reading import pattern_file, pattern_names
from foldkit.reveal.deck import Card, name_key
from foldkit.reveal.deck_file import is_built_in
from foldkit.shape.geometry.mat import PARTS as FLAPS, Fold, Mat, Shape, area
from foldkit.shape.geometry.notation import place_name
from foldkit.shape.geometry.polygons import Corner, corner_name, loops
from foldkit.text import locales
from foldkit.text.directions import has_right_to_left, isolated
from foldkit.words import plain_number

if TYPE_CHECKING:
    from foldkit.shape.sets.puzzle import Claim

ENGLISH = "en"  # this wording has every key, and says which placeholders each takes
LANGUAGES = (ENGLISH, *(name for name in pattern_names("wording") if name != ENGLISH))
PLACEHOLDER = re.compile(r"\{([^{}]*)\}")
_LEAD = re.compile(r"\*\*([^*]+)\*\* ?(.*)")
_TIED_SPACE = re.compile(r" (?=[:;?!»%×])|(?<=[«×]) ")  # no line may break here, as before a colon in French
_CREASES = ("vertical", "horizontal", "falling", "rising")


class Phrase(NamedTuple):
    """One text of a wording, and the place where it was written."""

    forms: Mapping[str, str]  # by plural form; a text that has only one form has it under "other"
    file: str
    line: int
    language: str | None = None  # of a built-in text; a user's own has none
    stand_in: "Phrase | None" = None  # our text, if this one uses a placeholder that only an earlier release had

    @property
    def text(self) -> str:
        """The form to use when no number asks for another."""
        if "other" in self.forms:
            return self.forms["other"]
        return list(self.forms.values())[-1]

    @property
    def every_form(self) -> str:
        """All the forms in one text."""
        return " ".join(self.forms.values())

    @property
    def placeholders(self) -> list[str]:
        """The name of each placeholder that the text uses, in order."""
        return list(dict.fromkeys(PLACEHOLDER.findall(self.every_form)))


@dataclass(frozen=True)
class Wording:
    """The words of one language, and the sentences that they make about folds and outlines."""

    language: str | None  # a tag such as pt-BR
    texts: Mapping[str, Phrase]  # by keys such as 'book.contents'; the kit's keys have no part before them
    cards: Mapping[str, Mapping[str, Phrase]]  # a card's name and description, by the key of its name in the deck
    names: Mapping[str, Phrase]  # of puzzles, sets and levels, by the key of the name that they have
    _noted: set[str] = field(default_factory=set, compare=False)  # the notes that have been given

    def over(self, base: "Wording") -> "Wording":
        """Return this wording, with the texts of `base` in place of those that it lacks."""
        cards = dict(base.cards)
        for key, phrases in self.cards.items():
            cards[key] = {**base.cards.get(key, {}), **phrases}
        texts = dict(base.texts)
        for key, phrase in self.texts.items():
            if phrase.stand_in is not None:
                phrase = phrase._replace(stand_in=base.texts[key])
            texts[key] = phrase
        names = {**base.names, **self.names}
        return Wording(self.language or base.language, texts, cards, names)

    @property
    def is_english(self) -> bool:
        return locales.main_language(self.language or ENGLISH) == ENGLISH

    @cached_property
    def is_rtl(self) -> bool:
        """Whether pages run from right to left. They do if the language does, or if most of some part's texts do."""
        if locales.is_right_to_left(self.language):
            return True
        balance: Counter[str] = Counter()
        for key, phrase in self.texts.items():
            runs_left = not is_ours(phrase) and has_right_to_left(phrase.text)
            balance[part_of(key)] += 1 if runs_left else -1
        return max(balance.values(), default=0) > 0

    @property
    def direction(self) -> str:
        """The direction of pages, as HTML's `dir` names it."""
        return "rtl" if self.is_rtl else "ltr"

    def phrase(self, key: str, values: Collection[str] = ()) -> Phrase:
        """Look a text up. `values` names the placeholders that can be filled, besides those that our own text has.

        The first text that has to stay English gets a note.
        """
        phrase = self.texts[key]
        if phrase.stand_in is not None:
            phrase = self._usable(key, phrase, phrase.stand_in, values)
        if phrase.language == ENGLISH and not self.is_english:
            remedy = "Run foldkit verify on the wording to see in which parts."
            self._note_once(f"some texts stay English, since the wording does not have them. {remedy}")
        return phrase

    def _usable(self, key: str, old: Phrase, ours: Phrase, values: Collection[str]) -> Phrase:
        """Return a text that was written for an earlier release if it can still be filled in, and otherwise ours."""
        lacking = [name for name in old.placeholders if name not in ours.placeholders and name not in values]
        if not lacking:
            return old
        cause = f"'{key}' no longer takes {{{lacking[0]}}}, so our text is used"
        remedy = f"foldkit wording --part {part_of(key)} shows what it takes now."
        self._note_once(f"{old.file}:{old.line}: {cause}. {remedy}")
        return ours

    def _note_once(self, note: str) -> None:
        if note not in self._noted:
            self._noted.add(note)
            warn(note)

    def say(self, key: str, **values: object) -> str:
        """Return a text with the values in place of its placeholders.

        Where right-to-left text is involved, a value is isolated, so that it and the text each keep their own order.
        """
        text = _with_tied_spaces(self._form(self.phrase(key, values), values))

        def value_of(placeholder: re.Match[str]) -> str:
            name = placeholder[1]
            written = self._written(name, values[name])
            mixes_directions = has_right_to_left(text) or has_right_to_left(written)
            if mixes_directions and not written.isdecimal():
                return isolated(written)
            return written

        return PLACEHOLDER.sub(value_of, text)

    def _form(self, phrase: Phrase, values: Mapping[str, object]) -> str:
        """Choose a text's plural form by the value `count`, or else by the first number in the text."""
        if len(phrase.forms) == 1:
            return phrase.text
        for name in ("count", *phrase.placeholders):
            number = values.get(name)
            if isinstance(number, int | float | Fraction):
                form = locales.plural_form(phrase.language or self.language, number)
                return phrase.forms.get(form, phrase.text)
        return phrase.text

    def _written(self, name: str, value: object) -> str:
        """Write a placeholder's value. A whole number that is no count, such as a year, gets no separators."""
        if isinstance(value, float | Fraction):
            return self.number(value)
        if isinstance(value, int) and name == "count":
            return self.number(value)
        return str(value)

    def number(self, value: Fraction | float, decimals: int | None = None) -> str:
        """Write a number as the language does, with so many decimals or else with as many as it needs."""
        return locales.number(self.language, plain_number(value), decimals)

    def date(self, day: datetime.date, form: str = "full") -> str:
        """Write a date. The forms are full, day (with no year), date (with no weekday), month and weekday."""
        return locales.date(self.language, day, form)

    def date_formats(self) -> dict[str, list[locales.DatePart]]:
        """Return the table that `date` follows, for the web page's script to follow too."""
        return locales.date_formats(self.language)

    def listing(self, items: Iterable[str]) -> str:
        """Join items as in 'a, b and c'."""
        return locales.listing(self.language, list(items))

    def card(self, card: Card) -> Card:
        """Translate a card. Our translations are for our own cards, and not for others that have the same names."""
        texts = {"name": card.name, "description": card.description}
        for key, phrase in self.cards.get(name_key(card.name), {}).items():
            if not is_ours(phrase) or is_built_in(card):
                texts[key] = phrase.text
        return replace(card, name=texts["name"], description=texts["description"])

    def puzzle_name(self, puzzle: "Claim") -> str | None:
        """Translate a puzzle's name. Our translations are for the galleries' own pictures alone."""
        if not puzzle.name:
            return puzzle.name
        return self._translated(puzzle.name, identity=(puzzle.name, puzzle.mat, puzzle.outline))

    def set_title(self, title: str | None) -> str | None:
        """Translate the title of a set of puzzles."""
        if not title:
            return title
        return self._translated(title, identity=title)

    def level(self, name: str) -> str:
        """Translate the name of a level, whether it is built in or the user's own."""
        key = f"shape.level_{name}"
        if key in self.texts:
            return self.say(key)
        return self._translated(name, identity=None)

    def _translated(self, name: str, identity: object) -> str:
        """Look a name up. `identity` tells a built-in thing from a user's thing of the same name."""
        phrase = self.names.get(name_key(name))
        if phrase is None or phrase.text == name:
            return name
        if is_ours(phrase) and identity not in _gallery_identities():
            return name
        return phrase.text

    def move(self, mat: Mat, paper: Shape, fold: Fold) -> str:
        """Write a fold as a move, such as 'upper-left c6'."""
        place = place_name(mat, paper, fold)
        return self.say(f"shape.move_{_flap_key(fold)}", place=place)

    def crease(self, mat: Mat, paper: Shape, fold: Fold) -> str:
        """Name a fold's line, such as 'the rising diagonal through c6'."""
        place = place_name(mat, paper, fold)
        return self.say(f"shape.crease_{_CREASES[fold.direction]}", place=place)

    def fold(self, mat: Mat, paper: Shape, fold: Fold) -> str:
        """Write a fold as a sentence that says what to do."""
        crease = self.crease(mat, paper, fold)
        return self.say(f"shape.fold_{_flap_key(fold)}", crease=crease)

    def outline(self, mat: Mat, shape: Shape) -> str:
        """Describe an outline in sentences from which it could be drawn."""
        covers = self.say("shape.outline_covers", count=area(shape))
        return f"{covers} {self.corners(mat, shape)}"

    def corners(self, mat: Mat, shape: Shape) -> str:
        """List an outline's corners, with a sentence for each loop of its edge."""
        sentences: list[str] = []
        for loop in loops(mat, shape):
            key = "shape.further_corners" if sentences else "shape.corners"
            corners = self.listing(map(self._corner, loop))
            sentences.append(self.say(key, corners=corners))
        return " ".join(sentences)

    def _corner(self, corner: Corner) -> str:
        """Name a corner. One in the middle of a square is said to lie midway between two crossings."""
        x, y = corner
        is_on_a_crossing = x % 2 == 0
        if is_on_a_crossing:
            return corner_name(corner)
        start = corner_name((x - 1, y - 1))
        end = corner_name((x + 1, y + 1))
        return self.say("shape.midway", start=start, end=end)

    def by_part(self) -> dict[tuple[str, ...], Phrase]:
        """Return every phrase, under a key that starts with the name of its part."""
        phrases: dict[tuple[str, ...], Phrase] = {}
        for key, phrase in self.texts.items():
            phrases[part_of(key), key] = phrase
        for name, card in self.cards.items():
            for key, phrase in card.items():
                phrases["kit", name, key] = phrase
        for key, phrase in self.names.items():
            phrases["names", key] = phrase
        return phrases


@lru_cache(maxsize=1024)
def _with_tied_spaces(text: str) -> str:
    return _TIED_SPACE.sub("\xa0", text)


def part_of(key: str) -> str:
    """Return the part of a wording that a text's key belongs to."""
    part, _, _ = key.rpartition(".")
    return part or "kit"


def split_lead(text: str) -> tuple[str, str]:
    """Split a paragraph into the bold words that it opens with, if it has any, and the rest."""
    found = _LEAD.fullmatch(text)
    if not found:
        return "", text
    return found[1], found[2]


def is_ours(phrase: Phrase) -> bool:
    """Say whether a text is built in, rather than from a user's file."""
    return phrase.language is not None


def _flap_key(fold: Fold) -> str:
    return FLAPS[fold.part].replace("-", "_")


@cache
def _gallery_identities() -> set[object]:
    """Return the title of each built-in set, and each of its pictures as a name, a mat and an outline."""
    from foldkit.files.documents import load
    from foldkit.shape.sets.batch import BUILT_IN_SETS, read_batch

    identities: set[object] = set()
    for name in BUILT_IN_SETS:
        gallery = load(pattern_file(f"{name}.yaml"), read_batch)
        identities.add(gallery.title)
        identities.update((claim.name, claim.mat, claim.outline) for claim in gallery)
    return identities
