"""How each language writes numbers, dates and lists. Babel knows the rules.

A language is a tag such as pt-BR, or None for English. Plain English does without Babel where it can, since loading
Babel takes a twentieth of a second.
"""

import datetime
import re
from decimal import Decimal
from fractions import Fraction
from functools import cache, lru_cache
from typing import TYPE_CHECKING, NotRequired, TypedDict

from foldkit.words import plain_number

if TYPE_CHECKING:
    from babel import Locale

_PLAIN_ENGLISH = (None, "en")
_MOST_DECIMALS = 3
_ENGLISH_DATES = {  # each form of a date
    "full": "EEEE d MMMM y",
    "day": "EEEE d MMMM",
    "date": "d MMMM y",
    "month": "MMMM y",
    "weekday": "cccccc",
}
_SKELETONS = {"day": ("MMMMEEEEd", "MMMMEd", "MMMEd"), "month": ("yMMMM", "yMMM")}  # Babel's names, the best first
_SHORT_NAME = re.compile("'[^']*'|M{3,}|L{3,}|E+|c+")
_FIRST_OF_A_MONTH = {"fr": "1er"}  # Unicode's locale data lacks this
_SAMPLE_YEAR = 2024  # it starts on a Monday


class DateField(TypedDict):
    """A part of a date that changes. Its names are counted from Monday, from the 1st or from January."""

    field: str  # weekday, day, month or year
    names: NotRequired[list[str]]


DatePart = str | DateField


def main_language(tag: str) -> str:
    """Return the language of a tag without its script or region: pt for pt-BR."""
    language, _, _ = tag.partition("-")
    return language.lower()


@cache
def _locale(language: str | None) -> "Locale":
    """Return a language's rules. Our English is British, and so are the rules for a language that Babel lacks."""
    from babel import Locale, UnknownLocaleError

    if language is not None and language != "en":
        for tag in (language, main_language(language)):
            try:
                return Locale.parse(tag, sep="-")
            except (UnknownLocaleError, ValueError):
                continue
    return Locale("en", "GB")


@lru_cache(maxsize=1024)
def plural_form(language: str | None, count: Fraction | float) -> str:
    """Return the plural form that a count takes: zero, one, two, few, many or other."""
    if language in _PLAIN_ENGLISH:
        return "one" if count == 1 else "other"
    return _locale(language).plural_form(plain_number(count))


@lru_cache(maxsize=1024)
def number(language: str | None, value: float, decimals: int | None) -> str:
    """Write a number with so many decimals, or else with as many as it needs."""
    if language in _PLAIN_ENGLISH:
        return _english_number(Decimal(str(value)), decimals)
    from babel.numbers import format_decimal

    pattern = None
    if decimals is not None:
        pattern = ("#,##0." + "0" * decimals).rstrip(".")
    text = format_decimal(value, pattern, _locale(language))
    return text.replace("\u202f", "\xa0")  # few fonts have the narrow no-break space


def _english_number(value: Decimal, decimals: int | None) -> str:
    if decimals is not None:
        return f"{value:,.{decimals}f}"
    return f"{value:,.{_MOST_DECIMALS}f}".rstrip("0").rstrip(".")


def is_right_to_left(language: str | None) -> bool:
    if language in _PLAIN_ENGLISH:
        return False
    return _locale(language).character_order == "right-to-left"


def date(language: str | None, day: datetime.date, form: str) -> str:
    """Write a date in one of the forms of `date_formats`."""
    indexes = {"weekday": day.weekday(), "day": day.day - 1, "month": day.month - 1}
    text = ""
    for part in _date_format(language, form):
        if isinstance(part, str):
            text += part
        elif part["field"] == "year":
            text += str(day.year)
        else:
            text += part["names"][indexes[part["field"]]]
    return text


def date_formats(language: str | None) -> dict[str, list[DatePart]]:
    """Return how the language writes each form of a date, as a table that the web page's script can follow too.

    A browser's own rules differ from Babel's, and for Persian or Thai they even use another calendar.
    """
    return {form: _date_format(language, form) for form in _ENGLISH_DATES}


@cache
def _date_format(language: str | None, form: str) -> list[DatePart]:
    from babel.dates import tokenize_pattern

    parts: list[DatePart] = []
    for _, value in tokenize_pattern(_date_pattern(language, form)):
        if isinstance(value, str):
            parts.append(value)
        else:
            letter, count = value
            parts.append(_date_field(language, letter * count))
    return parts


def _date_pattern(language: str | None, form: str) -> str:
    """Return a form of date as a pattern of Unicode's locale data, in which EEEE is a weekday and MMMM a month."""
    if main_language(language or "en") == "en":
        return _ENGLISH_DATES[form]
    locale = _locale(language)
    if form == "weekday":
        return "ccc"
    if form in ("full", "date"):
        return str(locale.date_formats["full" if form == "full" else "long"].pattern)
    skeletons = locale.datetime_skeletons
    skeleton = next(name for name in _SKELETONS[form] if name in skeletons)
    return _SHORT_NAME.sub(_spelt_out, skeletons[skeleton].pattern)


def _spelt_out(field: re.Match[str]) -> str:
    """Turn a pattern's field for a short name into that for the whole name. Quoted words stay as they are."""
    return field[0] if field[0].startswith("'") else field[0][0] * 4


def _date_field(language: str | None, field: str) -> DatePart:
    """Return what a field of a pattern stands for, with its text on each weekday, day or month."""
    from babel.dates import format_date

    def written(month: int, day: int) -> str:
        sample = datetime.date(_SAMPLE_YEAR, month, day)
        return format_date(sample, field, _locale(language))

    letter = field[0]
    if letter in "yYu":
        return {"field": "year"}
    if letter in "ML":
        return {"field": "month", "names": [written(month, 1) for month in range(1, 13)]}
    if letter in "Eec":
        return {"field": "weekday", "names": [written(1, day) for day in range(1, 8)]}
    if letter == "d":
        days = [written(1, day) for day in range(1, 32)]
        days[0] = _FIRST_OF_A_MONTH.get(main_language(language or "en"), days[0])
        return {"field": "day", "names": days}
    return written(1, 1)  # the era


def listing(language: str | None, items: list[str]) -> str:
    """Join items as in 'a, b and c'."""
    from babel.lists import format_list

    return format_list(items, locale=_locale(language))
