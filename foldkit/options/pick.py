"""The options of `pick`."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from foldkit import arguments, limits
from foldkit.errors import ArgumentError, NotationError, option
from foldkit.options import kinds
from foldkit.options.declaring import Kind, Options, declare
from foldkit.options.puzzles import FilterOptions
from foldkit.options.shared import LimitOptions, output_option
from foldkit.words import DASHES, listing, quoted

SORT_KEYS = ("folds", "area", "routes", "level", "id", "difficulty", "technique")


class Span(NamedTuple):
    """The puzzles from one number to another, which may be the lower one. A `last` of None is the batch's last."""

    first: int
    last: int | None


class SortKey(NamedTuple):
    name: str
    descending: bool


class Swap(NamedTuple):
    """A puzzle's number, and the source of its replacement. Both are checked once the batch is open."""

    number: object
    source: object


def _check_spans(name: str, value: object) -> tuple[Span, ...]:
    """Read '7,3,10-20,25-', or a list of numbers and of such texts."""
    texts = []
    for each in arguments.several(value):
        texts.append(each if isinstance(each, str) else str(arguments.whole(name, each)))
    if not texts:
        return ()
    typed = ",".join(texts)
    tidy = re.sub(rf"\s*[{re.escape(DASHES)}]\s*", "-", typed)
    pieces = re.findall(r"[^\s,]+", tidy) or [typed]
    with arguments.naming(name):
        return tuple(_parse_span(piece) for piece in dict.fromkeys(pieces))


def _parse_span(text: str) -> Span:
    match = re.fullmatch("(?P<first>[0-9]{1,9})(?:(?P<dash>-)(?P<last>[0-9]{1,9})?)?", text)
    if not match:
        raise NotationError(f"{quoted(text)} is not a number or a range. Write them like 7,3,10-20.")
    first = int(match["first"])
    if not match["dash"]:
        return Span(first, first)
    return Span(first, int(match["last"]) if match["last"] else None)


def _check_sort_key(name: str, value: object) -> SortKey:
    """Read 'routes' or 'routes:desc'."""
    key, colon, typed_direction = arguments.text(name, value).partition(":")
    direction = typed_direction.strip().lower() if colon else "asc"
    if direction not in ("asc", "desc"):
        raise arguments.wrong(name, "a key, alone or with :asc or :desc", value)
    return SortKey(arguments.choice(name, key, SORT_KEYS), direction == "desc")


def _check_swaps(name: str, value: object) -> tuple[Swap, ...]:
    """Read '43=SOURCE', any number of those, or a mapping from numbers to sources."""
    if isinstance(value, Mapping):
        return tuple(Swap(number, source) for number, source in value.items())
    swaps = []
    for each in arguments.several(value):
        number, equals, source = arguments.text(name, each).partition("=")
        if not equals:
            raise arguments.wrong(name, "a puzzle's number, = and a source, as in 43=spare.json", each)
        swaps.append(Swap(number, source))
    return tuple(swaps)


_SPAN_SCHEMA = {"type": ["integer", "string"], "minimum": 1, "pattern": rf"^[\s,]*[0-9][{DASHES}0-9\s,]*$"}
_SPANS = Kind(_check_spans, "NUMBERS", {**_SPAN_SCHEMA, "type": ["integer", "string", "array"], "items": _SPAN_SCHEMA})
_SORT_PATTERN = "^({})(:({}|{}))?$".format(
    "|".join(map(kinds.in_any_case, SORT_KEYS)), kinds.in_any_case("asc"), kinds.in_any_case("desc")
)
_SORT_KEY = Kind(
    _check_sort_key,
    "KEY[:desc]",
    {"anyOf": [{"enum": list(SORT_KEYS)}, {"type": "string", "pattern": _SORT_PATTERN}]},
    choices=SORT_KEYS,
)


class _SelectionOptions(Options):
    keep: tuple[Span, ...] | None = declare(
        _SPANS,
        "Only these puzzles, in this order, such as 7,3,10-20,25-. They are counted from 1 through all the sources.",
    )
    drop: tuple[Span, ...] | None = declare(_SPANS, "All the puzzles but these.")
    replace: tuple[Swap, ...] = declare(
        Kind(_check_swaps, "N=SOURCE", {}, absent=(), repeatable=True),
        "Swap puzzle N for one from SOURCE that the batch lacks.",
        manual="If it can, it takes one of the same number of folds that looks like no other.",
        in_edition=False,
    )


class _NewBatchOptions(Options):
    sort: tuple[SortKey, ...] = declare(
        kinds.repeated(_SORT_KEY),
        f"Order by {listing(SORT_KEYS, 'or')}, lowest first. With :desc, the highest is first.",
        manual="A second key breaks the ties of the first.",
    )
    reverse: bool = declare(kinds.flag(), "Reverse the order.")
    no_solutions: bool = declare(kinds.flag(), "Leave the solutions out.")
    title: str | None = declare(
        Kind(arguments.title, "TEXT", {**kinds.WORD, "maxLength": limits.TITLE_LENGTH}),
        "A title for the new batch, which book and export print. An empty one removes the old title.",
    )
    in_place: bool = declare(
        kinds.flag(),
        "Write the new batch over the first SOURCE.",
        manual="A file with comments is refused. If a filter or a repeat takes a puzzle out, or anything that you "
        "typed goes, a note says what, and the old file stays as `NAME.old`.",
        in_edition=False,
    )
    output: str | None = output_option("batch", command_default="-")


class PickOptions(_SelectionOptions, FilterOptions, _NewBatchOptions, LimitOptions):
    def cross_check(self) -> None:
        if self.in_place and self.output:
            raise ArgumentError(f"give {option('in_place')} or {option('output')}, not both.", option="output")
