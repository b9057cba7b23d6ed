"""Wordings as files: ours, a user's own, and how much of that is translated."""

import re
from collections import Counter
from collections.abc import Collection, Mapping
from dataclasses import replace
from functools import cache

from foldkit import limits
from foldkit.files.documents import Document, Field, load
from foldkit.files.reading import pattern_file
from foldkit.files.values import is_null
from foldkit.reveal.deck import name_key
from foldkit.text.wording import ENGLISH, LANGUAGES, PLACEHOLDER, Phrase, Wording, part_of, split_lead
from foldkit.words import listing, quoted, suggestion

PARTS = ("kit", "shape", "names", "book", "worksheet", "pictures", "web")
LONGEST_TEXT = 600  # characters; a column of large print holds no more
_PREFIXES = {"texts": ""} | {part: f"{part}." for part in PARTS if part not in ("kit", "names")}
_FORMS = ("zero", "one", "two", "few", "many", "other")
_LANGUAGE_TAG = re.compile(r"[A-Za-z]{2,3}([-_][A-Za-z0-9]{2,8}){0,3}")


def wording_files(language: str, parts: Collection[str] = PARTS) -> list[str]:
    """Return the files of a built-in wording: the head, which names the language, and then one for each part."""
    names = ["head", *(part for part in PARTS if part in parts)]
    return [pattern_file(f"wording-{language}/{name}.yaml") for name in names]


@cache
def built_in_wording(language: str = ENGLISH) -> Wording:
    wording = Wording(None, {}, {}, {})
    for file in wording_files(language):
        wording = _read(Document(file), None, language).over(wording)
    return wording if language == ENGLISH else wording.over(built_in_wording())


def read_wording(document: Document) -> Wording:
    """A user's wording, whole or in part. Each text must have the placeholders that ours has."""
    return _read(document, built_in_wording(), None)


def load_wording(path: str, lang: str | None) -> Wording:
    """What the file leaves out is in `lang`, or else in the file's own language if we have that."""
    own = load(path, read_wording)
    stated = _ours_of(own)
    if lang and stated and stated != lang:  # left as it was in the file that they started from
        own = replace(own, language=lang)
    return own.over(built_in_wording(lang or stated or ENGLISH))


def _ours_of(own: Wording) -> str | None:
    language = (own.language or "").partition("-")[0].lower()
    return language if language in LANGUAGES else None


def untranslated(own: Wording) -> str | None:
    """How much of a user's wording a reader would see in English, unless English is its language."""
    if own.is_english:
        return None
    whole = own.over(built_in_wording(_ours_of(own) or ENGLISH)).by_part()
    english, *others = (built_in_wording(language).by_part() for language in LANGUAGES)
    total, left = Counter[str](), Counter[str]()
    for key, (forms, *_) in english.items():
        has_words = re.search("[A-Za-z]", PLACEHOLDER.sub("", " ".join(forms.values())))
        if has_words and all(other[key].forms != forms for other in others):
            total[key[0]] += 1
            left[key[0]] += whole[key].forms == forms
    parts = ", ".join(f"{part} {left[part]} of {total[part]}" for part in PARTS if left[part])
    return f"{left.total()} of {total.total()} texts are still untranslated: {parts}." if parts else None


def _read(document: Document, model: Wording | None, built_in: str | None) -> Wording:
    top = document.fields if built_in else document.top("wording", "language", "card_texts", "names", *_PREFIXES)
    texts, cards, names = {}, {}, {}
    for part, prefix in _PREFIXES.items():
        if part in top:
            for key, field in _fields(top[part], prefix, model).items():
                texts[prefix + key] = phrase = _text(field, built_in)
                if model and (fault := _fault(phrase, model.texts[prefix + key])):
                    raise field.error(f"{quoted(key)} {fault}")
                if phrase.forms.keys() - {"one", "other"} and "language" not in top:
                    document.remark(field.line, "these plural forms go by a language. Add one, as in language: pl.")
    longest = {"name": limits.NAME_LENGTH, "description": limits.DESCRIPTION_LENGTH}
    for card in _entries(top.get("card_texts")):
        cards[name_key(card.key().text(limits.NAME_LENGTH, what="the name"))] = {
            key: _name(field, longest[key], built_in, is_description=key == "description")
            for key, field in card.record(longest).items()
        }
    for field in _entries(top.get("names")):
        key = name_key(field.key().text(limits.TITLE_LENGTH, what="the name"))
        names[key] = _name(field, limits.TITLE_LENGTH, built_in)
    return Wording(_language(top["language"]) if "language" in top else None, texts, cards, names)


def _entries(field: Field | None) -> list[Field]:
    """But for those whose texts were deleted."""
    return [each for each in field.entries().values() if not is_null(each.value)] if field else []


def _fields(part: Field, prefix: str, model: Wording | None) -> Mapping[str, Field]:
    if model is None:
        return part.entries()
    known = {key.removeprefix(prefix) for key in model.texts if part_of(key) == part_of(prefix)}
    for key, field in part.entries().items():
        if field.value is None and key in known:
            part.document.remark(field.line, f'{quoted(key)} has no text, so ours is used. To leave it out, give "".')
    return part.record(known)


def _text(field: Field, built_in: str | None) -> Phrase:
    forms = {"other": field}
    if isinstance(field.value, dict):
        forms = field.entries()
        if not forms or any(each.value is None for each in forms.values()):
            raise field.error(f"YAML reads the braces in {field.label} as keys. Put the whole text in double quotes.")
        for form, each in forms.items():
            if form not in _FORMS:
                raise each.error(f"{quoted(form)} is not a plural form. Those are {listing(_FORMS)}.")
    texts = {form: forms[form].text(LONGEST_TEXT) for form in _FORMS if form in forms}
    return Phrase(texts, field.document.name, field.line, built_in)


def _name(field: Field, longest: int, built_in: str | None, is_description: bool = False) -> Phrase:
    text = field.text(longest, keep_lines=is_description)
    if not text and not is_description:
        raise field.error(f"{field.label} is empty. Give a name, or remove the line.")
    return Phrase({"other": text}, field.document.name, field.line, built_in)


def _language(field: Field) -> str:
    if not _LANGUAGE_TAG.fullmatch(tag := field.word()):
        raise field.error(f"{quoted(tag)} is not a language's tag. Give one such as en, pl or pt-BR.")
    return tag.replace("_", "-")


def _fault(phrase: Phrase, model: Phrase) -> str | None:
    """What is wrong with a text's placeholders or its bold words. One plural form may spell its number out."""
    text = " ".join(phrase.forms.values())
    used, known = PLACEHOLDER.findall(text), list(dict.fromkeys(PLACEHOLDER.findall(" ".join(model.forms.values()))))
    takes = f"It takes {listing(f'{{{name}}}' for name in known)}." if known else "It takes none."
    for name in used:
        if name not in known:
            return f"has the unknown placeholder {quoted(f'{{{name}}}')}.{suggestion(name, known)} {takes}"
    if any(set("{}") & set(PLACEHOLDER.sub("", form)) for form in phrase.forms.values()):
        return f"has a brace that belongs to no placeholder. {takes}"
    for name in known:
        if text and name not in used:
            return f"is missing the placeholder {{{name}}}. Put it back."
    if any("**" in split_lead(form)[1] for form in phrase.forms.values()):
        return "has ** out of place. Only the first words can be bold: **Like this,** and then the rest."
    return None
