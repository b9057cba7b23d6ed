"""`pick`: new batches from old, with each puzzle as its source had it."""

import dataclasses
import os
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, Unpack

from foldkit import arguments, limits
from foldkit.errors import ArgumentError, FileError, FoldkitError, NotationError, option, warn
from foldkit.files.reading import PathName, file_name, read_bytes
from foldkit.files.writing import check_output, json_text
from foldkit.library.dealing import FilterOptions, Whole, filter_of
from foldkit.shape.geometry.mat import Shape, area
from foldkit.shape.geometry.notation import puzzle_id
from foldkit.shape.geometry.polygons import silhouette
from foldkit.shape.search.grades import TECHNIQUES
from foldkit.shape.search.solver import Solver
from foldkit.shape.sets.batch import Batch, levels_used
from foldkit.shape.sets.filters import Filter
from foldkit.shape.sets.proving import examine, prove
from foldkit.shape.sets.puzzle import Claim
from foldkit.shape.sets.sources import Source, join, open_source, source_files
from foldkit.words import DASHES, count, quoted

Numbers = Whole | Iterable[Whole]
SORT_KEYS = ("folds", "area", "routes", "level", "id", "difficulty", "technique")
_WORKED_OUT = ("id", "min_folds", "area", "routes", "solution")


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
    output: PathName | None = None,
    limit: Whole = limits.SEARCH_SHAPES,
    **filters: Unpack[FilterOptions],
) -> Batch[Claim]:
    """The sources' puzzles joined, selected and sorted, each as its source had it. The filters are `generate`'s."""
    solver, filter = Solver(arguments.search_limit(limit)), filter_of(**filters)
    reverse = arguments.flag("reverse", reverse)
    keys = [_sort_key(key, reverse) for key in arguments.several(sort)]
    in_place, file, swaps = (
        arguments.flag("in_place", in_place),
        arguments.optional_path("output", output),
        _swaps(replace),
    )
    if in_place and file:
        raise ArgumentError(f"give {option('in_place')} or {option('output')}, not both.")
    if file:
        check_output(file, source_files([*sources, *(source for _, source in swaps)]))
    batch = open_source(sources, "sources")
    file = _file_to_rewrite(sources[0]) if in_place else file

    spares = {number: _completed(spare, solver) for number, spare in _spares(swaps, len(batch)).items()}
    batch = _replaced(_completed(batch, solver), spares)
    dropped = set() if drop is None else set(_numbers("drop", drop, len(batch)))
    kept = range(1, len(batch) + 1) if keep is None else _numbers("keep", keep, len(batch))
    batch = _thin(_select(batch, [number for number in kept if number not in dropped]), filter, solver)
    batch.check_size()
    batch = batch.holding(reversed(batch.puzzles)) if reverse and not keys else _sort(batch, keys, solver)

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
        return _parse_numbers(",".join(pieces), last) if pieces else []


def _sort_key(value: object, reverse: bool) -> tuple[str, bool]:
    """'routes' or 'routes:desc', as the key's name and whether the highest comes first."""
    name, colon, direction = arguments.text("sort", value).partition(":")
    descending = bool(colon) and arguments.choice("sort", direction, ("asc", "desc")) == "desc"
    return arguments.choice("sort", name, SORT_KEYS), descending != reverse


def _swaps(value: object) -> list[tuple[object, object]]:
    """'43=SOURCE', any number of those, or a mapping, as each number with its source."""
    if isinstance(value, Mapping):
        return list(value.items())
    typed = [arguments.text("replace", each) for each in arguments.several(value)]
    for each in typed:
        if "=" not in each:
            raise arguments.wrong("replace", "a puzzle's number, = and a source, as in 43=spare.json", each)
    return [each.partition("=")[::2] for each in typed]


def _spares(pairs: list[tuple[object, object]], last: int) -> dict[int, Batch[Claim]]:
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


def _parse_numbers(text: str, last: int) -> list[int]:
    """The numbers in '7,3,10-20', in that order and each once. '5-' runs to the last."""
    numbers: dict[int, None] = {}
    tidy = re.sub(rf"\s*[{re.escape(DASHES)}]\s*", "-", text)
    for piece in dict.fromkeys(re.findall(r"[^\s,]+", tidy) or [text]):
        match = re.fullmatch("([0-9]{1,9})(?:(-)([0-9]{1,9})?)?", piece)
        if not match:
            raise NotationError(f"{quoted(piece)} is not a number or a range. Write them like 7,3,10-20.")
        start, end = int(match[1]), int(match[3] or (last if match[2] else match[1]))
        for number in (start, end):
            if not 1 <= number <= last:
                raise NotationError(f"there is no puzzle {number}. They are numbered 1 to {last}.")
        numbers |= dict.fromkeys(range(start, end + 1) if start <= end else range(start, end - 1, -1))
    return list(numbers)


def _completed(batch: Batch[Claim], solver: Solver) -> Batch[Claim]:
    """The batch with what each bare id or outline leaves out filled in. What it does state stays, true or not."""
    bare = {number: claim for number, claim in enumerate(batch, 1) if claim.min_folds is None}
    if not bare:
        return batch
    puzzles = list(batch.puzzles)
    unsolved = batch.holding(claim.without_solution() for claim in bare.values())
    for (number, claim), puzzle in zip(bare.items(), prove(unsolved, solver, list(bare)), strict=True):
        missing = (key for key in _WORKED_OUT if getattr(claim, key) is None)
        puzzles[number - 1] = dataclasses.replace(claim, **{key: getattr(puzzle, key) for key in missing})
    return batch.holding(puzzles)


def _replaced(batch: Batch[Claim], spares: Mapping[int, Batch[Claim]]) -> Batch[Claim]:
    """The batch with some puzzles, by number, each swapped for the first of its spares that is new to it."""
    puzzles = list(batch.puzzles)
    for number, spare in spares.items():
        batch = dataclasses.replace(batch, levels=join([batch, spare]).levels)
        taken = {claim.outline for claim in (*batch, *puzzles)}
        seen = {silhouette(batch.mat, outline) for outline in taken}
        new = [claim for claim in spare if claim.outline not in taken]
        if not new:
            raise ArgumentError(
                f"{option('replace')}: {spare.origin} has no puzzle that the batch lacks. Name another."
            )
        old = puzzles[number - 1]
        chosen = min(
            new, key=lambda claim: (silhouette(batch.mat, claim.outline) in seen, claim.min_folds != old.min_folds)
        )
        fits = old.level and chosen.min_folds == old.min_folds and area(chosen.outline) >= batch.level_of(old).min_area
        puzzles[number - 1] = dataclasses.replace(chosen, level=old.level) if fits and not chosen.level else chosen
    return batch.holding(puzzles)


def _select(batch: Batch[Claim], numbers: Sequence[int]) -> Batch[Claim]:
    """The puzzles with these numbers, with no outline twice."""
    chosen: dict[Shape, Claim] = {}
    for number in numbers:
        chosen.setdefault(batch[number - 1].outline, batch[number - 1])
    if len(chosen) < len(numbers):
        warn(f"left out {count(len(numbers) - len(chosen), 'repeat')} of an earlier outline.")
    return batch.holding(chosen.values())


def _thin(batch: Batch[Claim], filter: Filter, solver: Solver) -> Batch[Claim]:
    if not filter.used or not batch:
        return batch
    passed = {
        puzzle.outline
        for puzzle in prove(batch, solver)
        if filter.allows_silhouette(batch.mat, puzzle.outline) and filter.allows_routes(puzzle)
    }
    if not passed:
        asked = " and ".join(map(option, filter.used))
        raise FoldkitError(f"no puzzle passes {asked}, and a batch cannot be empty. foldkit grade shows what there is.")
    return batch.holding(claim for claim in batch if claim.outline in passed)


def _sort(batch: Batch[Claim], keys: Sequence[tuple[str, bool]], solver: Solver) -> Batch[Claim]:
    """By each key in turn, highest first where it comes with True. Ties keep their order."""
    names = {name for name, _ in keys}
    graded = {each.outline: each for each in prove(batch, solver)} if names & {"difficulty", "technique"} else {}
    unstated = batch.holding(claim for claim in batch if claim.routes is None and "routes" in names)
    found = {each.claim.outline: each.puzzle for each in examine(unstated, solver)}

    def routes(claim: Claim) -> int:
        puzzle = found.get(claim.outline)
        return puzzle.routes if puzzle else claim.routes or 0

    values: dict[str, Callable[[Claim], Any]] = {
        "folds": lambda claim: claim.min_folds,
        "area": lambda claim: area(claim.outline),
        "routes": routes,
        "level": lambda claim: (claim.min_folds, claim.level or ""),
        "id": lambda claim: puzzle_id(batch.mat, claim.outline),
        "difficulty": lambda claim: graded[claim.outline].difficulty,
        "technique": lambda claim: TECHNIQUES.index(graded[claim.outline].technique),
    }
    puzzles = list(batch.puzzles)
    for name, descending in reversed(keys):
        puzzles.sort(key=values[name], reverse=descending)
    return batch.holding(puzzles)
