"""How each language writes numbers, dates and lists. Babel knows the rules.

A language is a tag such as pt-BR, or None for English. Plain English does without Babel where it can, since loading
Babel takes a twentieth of a second.
"""

import datetime
from decimal import Decimal
from fractions import Fraction
from functools import cache, lru_cache
from typing import TYPE_CHECKING

from foldkit.words import plain_number

if TYPE_CHECKING:
    from babel import Locale

_PLAIN_ENGLISH = (None, "en")
_MOST_DECIMALS = 3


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


def date(language: str | None, day: datetime.date) -> str:
    """Write a date in full, with its weekday."""
    from babel.dates import format_date

    is_english = main_language(language or "en") == "en"
    pattern = "EEEE d MMMM y" if is_english else "full"
    return format_date(day, pattern, _locale(language))


def listing(language: str | None, items: list[str]) -> str:
    """Join items as in 'a, b and c'."""
    from babel.lists import format_list

    return format_list(items, locale=_locale(language))
