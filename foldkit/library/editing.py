"""New batches from old: `pick`."""

import dataclasses
import os
from collections.abc import Iterable, Mapping
from typing import Unpack

from foldkit import arguments, limits
from foldkit.errors import ArgumentError, FileError, option
from foldkit.files.reading import file_name, read_bytes
from foldkit.files.writing import json_text
from foldkit.library.dealing import Whole
from foldkit.shape.search.solver import Solver
from foldkit.shape.sets import picking
from foldkit.shape.sets.batch import Batch, levels_used
from foldkit.shape.sets.filters import Filter, FilterOptions
from foldkit.shape.sets.puzzle import Claim
from foldkit.shape.sets.sources import Source, open_source

Numbers = Whole | Iterable[Whole]


def pick(
    *sources: Source,
    keep: Numbers | None = None,
    drop: Numbers | None = None,
    replace: str | Iterable[str] | Mapping[int, Source] = (),
    sort: str | Iterable[str] = (),
    reverse: bool = False,
    no_solutions: bool = False,
    title: str | None = None,
    in_place: bool = False,
    limit: Whole = limits.SEARCH_SHAPES,
    **filters: Unpack[FilterOptions],
) -> Batch[Claim]:
    """The sources' puzzles joined, selected and sorted, each as its source had it. The filters are `generate`'s."""
    solver, filter = Solver(arguments.search_limit(limit)), Filter.of(**filters)
    reverse = arguments.flag("reverse", reverse)
    keys = [_sort_key(key, reverse) for key in arguments.several(sort)]
    batch = open_source(sources, "sources")
    file = _file_to_rewrite(sources[0]) if arguments.flag("in_place", in_place) else None

    spares = {number: picking.completed(spare, solver) for number, spare in _spares(replace, len(batch)).items()}
    batch = picking.replaced(picking.completed(batch, solver), spares)
    dropped = set() if drop is None else set(_numbers("drop", drop, len(batch)))
    kept = range(1, len(batch) + 1) if keep is None else _numbers("keep", keep, len(batch))
    batch = picking.thin(picking.select(batch, [number for number in kept if number not in dropped]), filter, solver)
    batch.check_size()
    batch = batch.holding(reversed(batch.puzzles)) if reverse and not keys else picking.sort(batch, keys, solver)

    if arguments.flag("no_solutions", no_solutions):
        batch = batch.holding(claim.without_solution() for claim in batch)
    if title is not None:
        batch = dataclasses.replace(batch, title=arguments.title("title", title) or None)
    batch = dataclasses.replace(batch, levels=levels_used(batch.puzzles, batch.levels))
    if file:
        batch.save(file)
    return batch


def _numbers(name: str, value: object, last: int) -> list[int]:
    pieces = [each if isinstance(each, str) else str(arguments.whole(name, each)) for each in arguments.several(value)]
    with arguments.naming(name):
        return picking.parse_numbers(",".join(pieces), last) if pieces else []


def _sort_key(value: object, reverse: bool) -> tuple[str, bool]:
    """'routes' or 'routes:desc', as the key's name and whether the highest comes first."""
    name, colon, direction = arguments.text("sort", value).partition(":")
    descending = bool(colon) and arguments.choice("sort", direction, ("asc", "desc")) == "desc"
    return arguments.choice("sort", name, picking.SORT_KEYS), descending != reverse


def _spares(value: object, last: int) -> dict[int, Batch[Claim]]:
    """'43=SOURCE', any number of those, or a mapping, as each number with its source."""
    pairs: list[tuple[object, object]] = list(value.items()) if isinstance(value, Mapping) else []
    for each in () if isinstance(value, Mapping) else arguments.several(value):
        number, equals, source = arguments.text("replace", each).partition("=")
        if not equals:
            raise arguments.wrong("replace", "a puzzle's number, = and a source, as in 43=spare.json", each)
        pairs.append((number, source))
    spares = {arguments.whole("replace", number, high=last): open_source(source, "replace") for number, source in pairs}
    if len(spares) < len(pairs):
        raise ArgumentError(f"{option('replace')} names one puzzle twice. Keep one of them.")
    return spares


def _file_to_rewrite(first: Source) -> str:
    """The first source, if it is a file that can be written again with nothing lost."""
    if not isinstance(first, str | os.PathLike) or first == "-" or not os.path.isfile(first):
        raise ArgumentError(f"{option('in_place')} rewrites the first source, so that must be a batch file.")
    if read_bytes(first, limits.JSON_BYTES).count(b"#") > json_text(open_source(first).to_json()).count("#"):
        cause = f"its comments would be lost. Turn them into note: keys, or leave out {option('in_place')}."
        raise FileError(file_name(first), None, cause)
    return os.fspath(first)
