"""Dates as editions and locks write them. A date is ISO text such as 2027-01-31, which sorts as the days do."""

import datetime
from collections.abc import Iterable
from typing import NamedTuple

from foldkit import limits
from foldkit.files.documents import Field
from foldkit.words import quoted


class Span(NamedTuple):
    """The days from one date to another, with both ends. It is written 2027-01-01..2027-01-31."""

    first: str
    last: str

    def __str__(self) -> str:
        return self.first if self.first == self.last else f"{self.first}..{self.last}"

    @property
    def length(self) -> int:
        return _day_number(self.last) - _day_number(self.first) + 1

    def has(self, date: str) -> bool:
        return self.first <= date <= self.last

    def dates(self) -> list[str]:
        start = _day_number(self.first)
        return [str(datetime.date.fromordinal(number)) for number in range(start, start + self.length)]


def today() -> str:
    return str(datetime.date.today())


def parse_date(text: str) -> str | None:
    """Return the date with its leading zeros, or None if the text is no date."""
    try:
        return str(datetime.datetime.strptime(text.strip(), "%Y-%m-%d").date())
    except ValueError:
        return None


def parse_span(text: str) -> Span | None:
    """Return the span that one date or DATE..DATE stands for, or None if the text is neither."""
    start, _, end = text.partition("..")
    first = parse_date(start)
    last = parse_date(end) if end else first
    if first is None or last is None or last < first:
        return None
    return Span(first, last)


def read_date(field: Field) -> str:
    date = parse_date(field.word())
    if date is None:
        remedy = "Give the year, the month and the day, as in 2027-01-31."
        raise field.error(f"{quoted(field.word())} is not a date. {remedy}")
    return date


def read_span(field: Field) -> Span:
    span = parse_span(field.word())
    if span is None or span.length > limits.PUZZLES:
        raise field.error(f"{quoted(field.word())} is not a date, or two such as 2027-01-01..2027-01-31.")
    return span


def read_dates(field: Field) -> frozenset[str]:
    """Read a list that `written_dates` wrote."""
    spans = [read_span(item) for item in field.items(limits.PUZZLES, least=0)]
    if sum(span.length for span in spans) > limits.PUZZLES:
        raise field.error(f"{field.label} has over {limits.PUZZLES:,} days, which is the limit. Correct it.")
    return frozenset(date for span in spans for date in span.dates())


def written_dates(dates: Iterable[str]) -> list[str]:
    """Return the dates in order, with each run of days as one span."""
    spans: list[Span] = []
    for date in sorted(dates):
        if spans and _day_number(date) == _day_number(spans[-1].last) + 1:
            spans[-1] = Span(spans[-1].first, date)
        else:
            spans.append(Span(date, date))
    return [str(span) for span in spans]


def _day_number(date: str) -> int:
    return datetime.date.fromisoformat(date).toordinal()
