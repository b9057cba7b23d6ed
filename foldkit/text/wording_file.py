"""Wordings as files: ours, a user's own, and how much of that is translated."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cache

from foldkit import limits
from foldkit.files.documents import Document, Field, load
from foldkit.files.reading import pattern_file
from foldkit.files.values import is_null
from foldkit.reveal.deck import name_key
from foldkit.text import built_in
from foldkit.text.locales import main_language
from foldkit.text.wording import ENGLISH, LANGUAGES, PLACEHOLDER, Phrase, Wording, is_ours, part_of, split_lead
from foldkit.words import listing, quoted, suggestion

PARTS = ("kit", "shape", "names", "book", "worksheet", "pictures", "web")
LONGEST_TEXT = 600  # characters; a column of large print holds no more
_SECTIONS = {  # each top-level key of the file that holds texts, and what their keys start with in a Wording
    "texts": "",
    "shape": "shape.",
    "book": "book.",
    "worksheet": "worksheet.",
    "pictures": "pictures.",
    "web": "web.",
}
_LONGEST_ON_A_CARD = {"name": limits.NAME_LENGTH, "description": limits.DESCRIPTION_LENGTH}
_FORMS = ("zero", "one", "two", "few", "many", "other")
_LANGUAGE_TAG = re.compile(r"[A-Za-z]{2,3}([-_][A-Za-z0-9]{2,8}){0,3}")


def wording_files(language: str, parts: Collection[str] = PARTS) -> list[str]:
    """Return the files of a built-in wording: the head, which names the language, and then one for each part."""
    names = ["head", *(part for part in PARTS if part in parts)]
    return [pattern_file(f"wording-{language}/{name}.yaml") for name in names]


@cache
def built_in_wording(language: str = ENGLISH) -> Wording:
    """Load one of our wordings. Any text that it lacks is in English."""
    wording = Wording(None, {}, {}, {})
    for file in wording_files(language):
        wording = _read_built_in(Document(file), language).over(wording)
    if language == ENGLISH:
        return wording
    return wording.over(built_in_wording(ENGLISH))


def load_wording(path: str, lang: str | None) -> Wording:
    """Load a user's wording. What it leaves out is in `lang`, or else in its own language if we have that."""
    own = load(path, read_wording)
    stated = _built_in_language(own)
    if lang and stated and stated != lang:  # they left the language as it was in the file that they started from
        own = replace(own, language=lang)
    return own.over(built_in_wording(lang or stated or ENGLISH))


def _built_in_language(own: Wording) -> str | None:
    """Return the language of a user's wording, if it is one of ours."""
    language = main_language(own.language or "")
    return language if language in LANGUAGES else None


def untranslated(own: Wording) -> str | None:
    """Say how much of a user's wording a reader would see in English. Return None if there is nothing to say."""
    if own.is_english:
        return None
    base = built_in_wording(_built_in_language(own) or ENGLISH)
    shown = own.over(base).by_part()
    total: Counter[str] = Counter()
    left: Counter[str] = Counter()
    unfinished_parts = set()
    for key, english in _texts_to_translate().items():
        part = key[0]
        total[part] += 1
        if shown[key].forms == english.forms:
            left[part] += 1
            may_be_the_same_word = not is_ours(shown[key]) and " " not in english.text
            if not may_be_the_same_word:
                unfinished_parts.add(part)
    left = Counter({part: left[part] for part in unfinished_parts})
    if not left:
        return None
    counts = [f"{part} {left[part]} of {total[part]}" for part in PARTS if left[part]]
    return f"{left.total()} of {total.total()} texts are still untranslated: {', '.join(counts)}."


def _texts_to_translate() -> dict[tuple[str, ...], Phrase]:
    """Return the English texts that have words, and that each of our other languages says differently."""
    translations = [built_in_wording(language).by_part() for language in LANGUAGES if language != ENGLISH]
    texts = {}
    for key, english in built_in_wording(ENGLISH).by_part().items():
        words = PLACEHOLDER.sub("", english.every_form)
        always_differs = all(translation[key].forms != english.forms for translation in translations)
        if always_differs and re.search("[A-Za-z]", words):
            texts[key] = english
    return texts


def _read_built_in(document: Document, language: str) -> Wording:
    """Read one file of one of our wordings. The tests check these files, so this does not."""
    top = document.fields
    texts = {}
    for section, prefix in _SECTIONS.items():
        if section in top:
            for key, field in top[section].entries().items():
                texts[prefix + key] = _read_text(field, language)
    return Wording(_read_language(top), texts, _read_cards(top, language), _read_names(top, language))


def read_wording(document: Document) -> Wording:
    """Read a user's wording, which may be whole or a part, and may have been written for an earlier release."""
    top = document.top("wording", "language", "card_texts", "names", *_SECTIONS)
    texts = {}
    for section, prefix in _SECTIONS.items():
        if section not in top:
            continue
        for key, field in _current_fields(top[section], prefix).items():
            phrase = _read_own_text(field, prefix + key)
            has_other_plurals = phrase.forms.keys() - {"one", "other"}
            if has_other_plurals and "language" not in top:
                document.remark(field.line, "these plural forms go by a language. Add one, as in language: pl.")
            texts[prefix + key] = phrase
    cards = _read_cards(top, None)
    names = _read_names(top, None)
    return Wording(_read_language(top), texts, cards, names)


@cache
def released_texts() -> dict[str, list[list[str]]]:
    """Return each key that an earlier release had, with each set of placeholders that it has taken."""
    released = {}
    for key, sets in built_in("released-texts").items():
        released[key] = [placeholders.split() for placeholders in sets]
    return released


def _current_fields(section: Field, prefix: str) -> dict[str, Field]:
    """Return the texts in a section of a user's file, without those that only an earlier release printed.

    A key that no release has known, or that has no text, gets a note.
    """
    current = _keys_in_section(built_in_wording(ENGLISH).texts, prefix)
    released = _keys_in_section(released_texts(), prefix)
    for key, field in section.entries().items():
        if field.value is None and key in current:
            remark = f'{quoted(key)} has no text, so ours is used. To leave it out, give "".'
            section.document.remark(field.line, remark)
    fields = section.record(current | released)
    return {key: field for key, field in fields.items() if key in current}


def _keys_in_section(keys: Iterable[str], prefix: str) -> set[str]:
    part = part_of(prefix)
    return {key.removeprefix(prefix) for key in keys if part_of(key) == part}


def _read_own_text(field: Field, key: str) -> Phrase:
    """Read a user's text. It must have the placeholders that ours has, or that ours had in an earlier release."""
    phrase = _read_text(field, None)
    ours = built_in_wording(ENGLISH).texts[key]
    fault = _fault(phrase, ours.placeholders)
    if fault is None:
        return phrase
    for placeholders in released_texts().get(key, ()):
        if _fault(phrase, placeholders) is None:
            return phrase._replace(stand_in=ours)
    _, _, typed_key = key.rpartition(".")
    raise field.error(f"{quoted(typed_key)} {fault}")


def _read_text(field: Field, language: str | None) -> Phrase:
    """Read a text, or its plural forms. `language` is that of a built-in file, and None for a user's."""
    fields = _plural_fields(field) if isinstance(field.value, dict) else {"other": field}
    forms = {form: fields[form].text(LONGEST_TEXT) for form in _FORMS if form in fields}
    return Phrase(forms, field.document.name, field.line, language)


def _plural_fields(field: Field) -> dict[str, Field]:
    fields = field.entries()
    if not fields or any(each.value is None for each in fields.values()):
        raise field.error(f"YAML reads the braces in {field.label} as keys. Put the whole text in double quotes.")
    for form, each in fields.items():
        if form not in _FORMS:
            raise each.error(f"{quoted(form)} is not a plural form. Those are {listing(_FORMS)}.")
    return fields


def _read_cards(top: Mapping[str, Field], language: str | None) -> dict[str, dict[str, Phrase]]:
    cards = {}
    for card in _filled_entries(top.get("card_texts")):
        phrases = {}
        for key, field in card.record(_LONGEST_ON_A_CARD).items():
            phrases[key] = _read_name(field, _LONGEST_ON_A_CARD[key], language, is_description=key == "description")
        name_in_deck = card.key().text(limits.NAME_LENGTH, what="the name")
        cards[name_key(name_in_deck)] = phrases
    return cards


def _read_names(top: Mapping[str, Field], language: str | None) -> dict[str, Phrase]:
    names = {}
    for field in _filled_entries(top.get("names")):
        original = field.key().text(limits.TITLE_LENGTH, what="the name")
        names[name_key(original)] = _read_name(field, limits.TITLE_LENGTH, language)
    return names


def _filled_entries(section: Field | None) -> list[Field]:
    """Return the entries of a section, without those whose texts the user has deleted."""
    if section is None:
        return []
    return [entry for entry in section.entries().values() if not is_null(entry.value)]


def _read_name(field: Field, longest: int, language: str | None, is_description: bool = False) -> Phrase:
    """Read a name, or a card's description, which may have several lines or be empty."""
    text = field.text(longest, keep_lines=is_description)
    if not text and not is_description:
        raise field.error(f"{field.label} is empty. Give a name, or remove the line.")
    return Phrase({"other": text}, field.document.name, field.line, language)


def _read_language(top: Mapping[str, Field]) -> str | None:
    if "language" not in top:
        return None
    tag = top["language"].word()
    if not _LANGUAGE_TAG.fullmatch(tag):
        raise top["language"].error(f"{quoted(tag)} is not a language's tag. Give one such as en, pl or pt-BR.")
    return tag.replace("_", "-")


def _fault(phrase: Phrase, known: Sequence[str]) -> str | None:
    """Say what is wrong with a text's placeholders or its bold words, if anything is.

    The text must use each of the `known` placeholders, though one of its plural forms may spell its number out.
    """
    takes = "It takes none."
    if known:
        takes = f"It takes {listing(map(_in_braces, known))}."
    for name in phrase.placeholders:
        if name not in known:
            return f"has the unknown placeholder {quoted(_in_braces(name))}.{suggestion(name, known)} {takes}"
    for form in phrase.forms.values():
        if re.search("[{}]", PLACEHOLDER.sub("", form)):
            return f"has a brace that belongs to no placeholder. {takes}"
    for name in known:
        if phrase.every_form and name not in phrase.placeholders:
            return f"is missing the placeholder {_in_braces(name)}. Put it back."
    for form in phrase.forms.values():
        _, rest = split_lead(form)
        if "**" in rest:
            return "has ** out of place. Only the first words can be bold: **Like this,** and then the rest."
    return None


def _in_braces(name: str) -> str:
    return "{" + name + "}"
