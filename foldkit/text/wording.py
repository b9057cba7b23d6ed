"""Every word that the kit prints: a built-in language, and over it perhaps a host's own file."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cache
from typing import NamedTuple

from foldkit import limits
from foldkit.files.documents import Document, load
from foldkit.files.fields import Field
from foldkit.files.reading import pattern_file
from foldkit.files.values import is_null
from foldkit.reveal.deck import Card, name_key
from foldkit.reveal.deck_file import is_built_in
from foldkit.words import listing, quoted, suggestion

LANGUAGES = ("en", "de", "es", "fr")  # the first has every key, and says which placeholders each takes
LONGEST_TEXT = 600  # characters; a column of large print holds no more
_PLACEHOLDER = re.compile(r"\{([^{}]*)\}")
_LEAD = re.compile(r"\*\*([^*]+)\*\* ?(.*)")
_LANGUAGE_TAG = re.compile(r"[A-Za-z]{2,3}([-_][A-Za-z0-9]{2,8}){0,3}")


class Phrase(NamedTuple):
    text: str
    file: str
    line: int


@dataclass(frozen=True)
class Wording:
    language: str | None
    texts: Mapping[str, Phrase]
    cards: Mapping[str, Mapping[str, Phrase]]  # a card's name and description, by the key of its name in the deck

    def say(self, key: str, **values: object) -> str:
        return _PLACEHOLDER.sub(lambda found: str(values[found[1]]), self.texts[key].text)

    def over(self, base: "Wording") -> "Wording":
        """This wording, with the other's texts for those that it lacks."""
        cards = {key: {**base.cards.get(key, {}), **self.cards.get(key, {})} for key in {*base.cards, *self.cards}}
        return Wording(self.language or base.language, {**base.texts, **self.texts}, cards)

    def card(self, card: Card) -> Card:
        """The card in this wording. Our translations are of our cards, and not of others with the same names."""
        phrases = self.cards.get(name_key(card.name), {})
        texts = {key: each.text for key, each in phrases.items() if not is_ours(each) or is_built_in(card)}
        return replace(card, name=texts.get("name", card.name), description=texts.get("description", card.description))

    def phrases(self) -> list[Phrase]:
        return [*self.texts.values(), *(phrase for card in self.cards.values() for phrase in card.values())]


def split_lead(text: str) -> tuple[str, str]:
    """A paragraph's opening bold words, if it has any, and the rest."""
    found = _LEAD.fullmatch(text)
    return (found[1], found[2]) if found else ("", text)


def wording_file(language: str) -> str:
    return pattern_file(f"wording-{language}.yaml")


def is_ours(phrase: Phrase) -> bool:
    return phrase.file in _our_files()


@cache
def _our_files() -> list[str]:
    return [wording_file(language) for language in LANGUAGES]


@cache
def built_in_wording(language: str) -> Wording:
    return load(wording_file(language), lambda document: _read(document, model=None))


def read_wording(document: Document) -> Wording:
    """A host's wording, whole or in part. Each text must have the placeholders that ours has."""
    return _read(document, built_in_wording(LANGUAGES[0]))


def _read(document: Document, model: Wording | None) -> Wording:
    top = document.top("wording", "language", "texts", "card_texts")
    fields: Mapping[str, Field] = {}
    if "texts" in top:
        fields = top["texts"].record(model.texts) if model else top["texts"].entries()
    texts = {key: _phrase(field, LONGEST_TEXT) for key, field in fields.items()}
    for key, phrase in texts.items():
        if model and (fault := _fault(phrase.text, model.texts[key].text)):
            raise fields[key].error(f"{quoted(key)} {fault}")
    cards = {}
    longest = {"name": limits.NAME_LENGTH, "description": limits.DESCRIPTION_LENGTH}
    for card in top["card_texts"].entries().values() if "card_texts" in top else ():
        if is_null(card.value):  # its texts were deleted
            continue
        phrases = {
            key: _phrase(field, longest[key], key == "description") for key, field in card.record(longest).items()
        }
        cards[name_key(card.key().text(limits.NAME_LENGTH, what="the name"))] = phrases
    return Wording(_language(top["language"]) if "language" in top else None, texts, cards)


def _phrase(field: Field, longest: int, keep_lines: bool = False) -> Phrase:
    if isinstance(field.value, dict):
        raise field.error(f"YAML reads the braces in {field.label} as keys. Put the whole text in double quotes.")
    if not (text := field.text(longest, keep_lines)):
        raise field.error(f"{field.label} is empty. Give some text, or remove the line.")
    return Phrase(text, field.document.name, field.line)


def _language(field: Field) -> str:
    if not _LANGUAGE_TAG.fullmatch(tag := field.word()):
        raise field.error(f"{quoted(tag)} is not a language's tag. Give one such as en, pl or pt-BR.")
    return tag.replace("_", "-")


def _fault(text: str, model: str) -> str | None:
    """What is wrong with the text's placeholders or its bold words."""
    used, known = _PLACEHOLDER.findall(text), list(dict.fromkeys(_PLACEHOLDER.findall(model)))
    takes = f"It takes {listing(f'{{{name}}}' for name in known)}." if known else "It takes none."
    for name in used:
        if name not in known:
            return f"has the unknown placeholder {quoted(f'{{{name}}}')}.{suggestion(name, known)} {takes}"
    if set("{}") & set(_PLACEHOLDER.sub("", text)):
        return f"has a brace that belongs to no placeholder. {takes}"
    for name in known:
        if name not in used:
            return f"is missing the placeholder {{{name}}}. Put it back."
    if "**" in split_lead(text)[1]:
        return "has ** out of place. Only the first words can be bold: **Like this,** and then the rest."
    return None
