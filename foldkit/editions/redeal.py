"""Which puzzles `--redeal` names."""

import datetime
import re
from collections.abc import Collection, Iterable, Sequence
from itertools import groupby
from typing import NamedTuple

from foldkit import arguments
from foldkit.editions.dates import parse_span, today
from foldkit.editions.edition import Edition
from foldkit.editions.lock import Lock
from foldkit.errors import ArgumentError, option, warn
from foldkit.shape.sets.puzzle import Claim
from foldkit.words import listing

_MOST_RANGES = 12  # in a message


class Redeal(NamedTuple):
    """`claims` are the locked puzzles to retire, by id. `dates` are the days that may change, though they are past."""

    claims: dict[str, Claim]
    dates: set[str]


def read_redeal(values: Iterable[object], edition: Edition, lock: Lock, built_dates: Collection[str]) -> Redeal:
    """Read numbers, dates, and ranges of either such as 7..9 or 2027-03-01..2027-03-07.

    `built_dates` are days that are known to have been built, although the lock may have lost them.
    """
    dealt = lock.dealt_dates().union(built_dates)
    numbers: set[int] = set()
    dates: set[str] = set()
    for value in values:
        if isinstance(value, datetime.date):
            dates.update(_dates(value.isoformat()[:10], edition, dealt))
        elif isinstance(value, str) and edition.by == "chapter" and re.fullmatch("[0-9]+-[0-9]+", value):
            numbers.update(_numbers(value.replace("-", ".."), edition, lock))  # Other options write a range so.
        elif isinstance(value, str) and "-" in value:
            dates.update(_dates(value, edition, dealt))
        else:
            numbers.update(_numbers(value, edition, lock))
    claims = {}
    for number, entry in enumerate(lock.entries, 1):
        if number in numbers or entry.place in dates:
            claims[entry.id] = entry.claim
            if lock.by == "date":
                dates.add(entry.place)
    return Redeal(claims, dates)


def _numbers(value: object, edition: Edition, lock: Lock) -> range:
    if not lock.entries:
        raise ArgumentError(f"nothing is dealt yet. Build once without {option('redeal')}.", option="redeal")
    ends = value.split("..", 1) if isinstance(value, str) else [value]
    total = len(lock.entries)
    offset = _start_number(edition) - 1
    if offset:
        typed = arguments.whole("redeal", ends[-1])
        counting = f"{option('redeal')} counts from 1, but the book counts from {offset + 1}."
        if total < typed <= total + offset and typed > offset:
            raise ArgumentError(f"{counting} For the book's puzzle {typed}, give {typed - offset}.", option="redeal")
        if typed <= total:
            warn(f"{counting} So {typed} is the book's puzzle {typed + offset}.")
    first = arguments.whole("redeal", ends[0], high=total)
    last = arguments.whole("redeal", ends[-1], first, total)
    first_place = lock.entries[first - 1].place
    if lock.by == "date" and first_place <= today():
        last_place = lock.entries[last - 1].place
        dates = first_place if first == last else f"{first_place}..{last_place}"
        cause = f"puzzle {first} is that of {first_place}, which readers may have had."
        remedy = f"To go ahead all the same, give dates: {option('redeal', dates)}."
        raise ArgumentError(f"{cause} {remedy}", option="redeal")
    return range(first, last + 1)


def _start_number(edition: Edition) -> int:
    """Return the number that the edition's book prints on its first puzzle."""
    for output in edition.outputs:
        keys = output.entries()
        if "start_number" in keys and keys["start_number"].value and "chapter" not in keys:
            return arguments.whole("start_number", keys["start_number"].word())
    return 1


def _dates(text: str, edition: Edition, dealt: Collection[str]) -> list[str]:
    known = set(dealt)
    if edition.span:
        known.update(edition.span.dates())
    if not known:
        raise arguments.wrong("redeal", "a puzzle's number", text)
    span = parse_span(text)
    if span is None or span.first not in known or span.last not in known:
        raise arguments.wrong("redeal", f"a day from {min(known)} to {max(known)}", text)
    if not any(map(span.has, (*edition.places, *dealt))):
        raise arguments.wrong("redeal", "a day that has a puzzle", text)
    return [date for date in known if span.has(date)]


def naming(chosen: Collection[str], labels: Sequence[str]) -> tuple[str, str]:
    """Return just the chosen dates or numbers for a message, and the options that name them. `labels` has them all."""
    ranges = []
    for is_chosen, group in groupby(labels, lambda label: label in chosen):
        if is_chosen:
            first, *others = group
            ranges.append(f"{first}..{others[-1]}" if others else first)
    shown = ranges[:_MOST_RANGES]
    options = " ".join(option("redeal", each) for each in shown)
    if shown != ranges:
        return listing([*shown, "more"]), f"{options} and so on"
    return listing(shown), options
