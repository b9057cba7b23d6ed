"""`pick`: new batches from old, with each puzzle as its source had it."""

import dataclasses
import itertools
import os
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any, Unpack

from foldkit import arguments, limits
from foldkit.api.deal_options import FilterOptions, Whole, filter_of
from foldkit.editions.sources import Source, join, open_source, source_files
from foldkit.errors import ArgumentError, FileError, FoldkitError, NotationError, option, warn
from foldkit.files.documents import load
from foldkit.files.reading import PathName
from foldkit.files.values import is_null
from foldkit.files.writing import Watch, check_output, together, write_file
from foldkit.shape.geometry.mat import Shape, area
from foldkit.shape.geometry.notation import puzzle_id
from foldkit.shape.geometry.polygons import silhouette
from foldkit.shape.search.grades import TECHNIQUES
from foldkit.shape.search.solver import Solver
from foldkit.shape.sets.batch import Batch, levels_used, read_batch
from foldkit.shape.sets.filters import Filter
from foldkit.shape.sets.levels import Level
from foldkit.shape.sets.proving import examine, prove
from foldkit.shape.sets.puzzle import Claim
from foldkit.words import DASHES, count, listing, printable, quoted

Numbers = Whole | Iterable[Whole]
SORT_KEYS = ("folds", "area", "routes", "level", "id", "difficulty", "technique")
_WORKED_OUT = ("id", "min_folds", "area", "routes", "solution")
_FILTER_THE_SPARES = "A filter thins the whole batch. To choose a replacement by one, pick from the spares first."
_MOST_RANGES = 12  # in a note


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
    in_place, file = arguments.flag("in_place", in_place), arguments.optional_path("output", output)
    swaps = _swaps(replace)
    if in_place and file:
        raise ArgumentError(f"give {option('in_place')} or {option('output')}, not both.")
    if file:
        check_output(file, source_files([*sources, *(source for _, source in swaps)]))
    rewrite = _Rewrite(sources[0]) if in_place and sources else None
    batch = open_source([rewrite.batch, *sources[1:]] if rewrite else sources, "sources")

    spares = {number: _completed(spare, solver) for number, spare in _spares(swaps, len(batch)).items()}
    batch = _replaced(_completed(batch, solver), spares)
    dropped = set() if drop is None else set(_numbers("drop", drop, len(batch)))
    kept = range(1, len(batch) + 1) if keep is None else _numbers("keep", keep, len(batch))
    chosen = [number for number in kept if number not in dropped]
    numbers = _without_repeats(batch, chosen)
    passed = _passing(batch, numbers, filter, solver)
    if len(passed) < len(numbers) and (rewrite or spares):
        out = sorted({*numbers} - {*passed})
        said = f"{_asked(filter)} left out {len(out):,} of the {len(numbers):,}: {_numbered(out)}."
        warn(f"{said} {_FILTER_THE_SPARES}" if spares else said)
    batch = batch.holding(batch[number - 1] for number in passed)
    batch.check_size()
    batch = batch.holding(reversed(batch.puzzles)) if reverse and not keys else _sort(batch, keys, solver)

    if arguments.flag("no_solutions", no_solutions):
        batch = batch.holding(claim.without_solution() for claim in batch)
    if title is not None:
        batch = dataclasses.replace(batch, title=arguments.title("title", title) or None)
    batch = dataclasses.replace(batch, levels=levels_used(batch.puzzles, batch.levels))
    if rewrite:
        gone = {*range(1, len(rewrite.batch) + 1)} - ({*passed} - {*spares})
        rewrite.save(batch, gone, asked=gone.isdisjoint({*chosen} - {*passed}), repeats={*chosen} - {*numbers})
    elif file:
        batch.save(file)
    return batch


def _numbers(name: str, value: object, last: int) -> list[int]:
    pieces = [each if isinstance(each, str) else str(arguments.whole(name, each)) for each in arguments.several(value)]
    with arguments.naming(name):
        return _parse_numbers(",".join(pieces), last) if pieces else []


def _sort_key(value: object, reverse: bool) -> tuple[str, bool]:
    """'routes' or 'routes:desc', as the key's name and whether the highest comes first."""
    name, colon, direction = arguments.text("sort", value).partition(":")
    direction = direction.strip().lower() if colon else "asc"
    if direction not in ("asc", "desc"):
        raise arguments.wrong("sort", "a key, alone or with :asc or :desc", value)
    return arguments.choice("sort", name, SORT_KEYS), (direction == "desc") != reverse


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
        join([batch.holding(()), spare])  # refuses another mat
        batch = dataclasses.replace(batch, levels=tuple(dict.fromkeys((*batch.levels, *spare.levels))))
        taken = {claim.outline for claim in (*batch, *puzzles)}
        seen = {silhouette(batch.mat, outline) for outline in taken}
        new = [claim for claim in spare if claim.outline not in taken]
        if not new:
            cause = f"{spare.origin} has no puzzle that the batch lacks. Name another."
            raise ArgumentError(f"{option('replace')}: {cause}")
        old = puzzles[number - 1]
        chosen = min(
            new, key=lambda claim: (silhouette(batch.mat, claim.outline) in seen, claim.min_folds != old.min_folds)
        )
        fits = old.level and chosen.min_folds == old.min_folds and area(chosen.outline) >= batch.level_of(old).min_area
        puzzles[number - 1] = dataclasses.replace(chosen, level=old.level) if fits and not chosen.level else chosen
    return batch.holding(puzzles)


def _without_repeats(batch: Batch[Claim], numbers: Sequence[int]) -> list[int]:
    first: dict[Shape, int] = {}
    repeats = [number for number in numbers if first.setdefault(batch[number - 1].outline, number) != number]
    if repeats:
        warn(f"left out {count(len(repeats), 'repeat')} of an earlier outline: {_numbered(sorted(repeats))}.")
    for number in repeats:
        claim = batch[number - 1]
        stays = _typed(batch[first[claim.outline] - 1], "level", "solution")
        if typed := [each for each in _typed(claim, "level", "solution") if each not in stays]:
            warn(f"puzzle {number} is gone, with {listing(typed)}.")
    return list(first.values())


def _passing(batch: Batch[Claim], numbers: list[int], filter: Filter, solver: Solver) -> list[int]:
    if not filter.used or not numbers:
        return numbers
    puzzles = prove(batch.holding(batch[number - 1] for number in numbers), solver, numbers)
    passed = [number for number, puzzle in zip(numbers, puzzles, strict=True) if filter.allows(puzzle)]
    if not passed:
        cause = f"no puzzle passes {_asked(filter)}, and a batch cannot be empty."
        raise FoldkitError(f"{cause} foldkit grade shows what there is.")
    return passed


def _asked(filter: Filter) -> str:
    return " and ".join(map(option, filter.used))


def _numbered(numbers: Sequence[int]) -> str:
    """'puzzles 1-3, 7', for numbers in order."""
    groups = itertools.groupby(enumerate(numbers), lambda pair: pair[1] - pair[0])
    runs = [[number for _, number in group] for _, group in groups]
    ranges = [f"{run[0]}-{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs[:_MOST_RANGES]]
    return f"puzzle{'s' if len(numbers) > 1 else ''} {', '.join(ranges)}{' and more' if runs[_MOST_RANGES:] else ''}"


def _typed(claim: Claim, *more: str) -> list[str]:
    """What only its author could give a puzzle again."""
    keys = {key: getattr(claim, key) for key in ("name", "note", *more)} | dict(claim.extra)
    texts = {key: "; ".join(map(str, value)) if isinstance(value, tuple) else value for key, value in keys.items()}
    return [f"its {printable(key)} {quoted(str(text))}" for key, text in texts.items() if text is not None]


def _sort(batch: Batch[Claim], keys: Sequence[tuple[str, bool]], solver: Solver) -> Batch[Claim]:
    """By each key in turn, highest first where it comes with True. Ties keep their order."""
    names = {name for name, _ in keys}
    graded = {each.outline: each for each in prove(batch, solver)} if names & {"difficulty", "technique"} else {}
    unstated = batch.holding(claim for claim in batch if claim.routes is None and "routes" in names)
    routes = {each.claim.outline: each.puzzle.routes for each in examine(unstated, solver) if each.puzzle}
    values: dict[str, Callable[[Claim], Any]] = {
        "folds": lambda claim: claim.min_folds,
        "area": lambda claim: area(claim.outline),
        "routes": lambda claim: routes.get(claim.outline, claim.routes or 0),
        "level": lambda claim: (claim.min_folds, claim.level or ""),
        "id": lambda claim: puzzle_id(batch.mat, claim.outline),
        "difficulty": lambda claim: graded[claim.outline].difficulty,
        "technique": lambda claim: TECHNIQUES.index(graded[claim.outline].technique),
    }
    puzzles = list(batch.puzzles)
    for name, descending in reversed(keys):
        puzzles.sort(key=values[name], reverse=descending)
    return batch.holding(puzzles)


class _Rewrite:
    """A batch file to be written over. Whatever it holds is kept, or is named and left in a copy of the old file."""

    def __init__(self, source: object) -> None:
        if not isinstance(source, str | os.PathLike) or source == "-" or not os.path.isfile(source):
            raise ArgumentError(f"{option('in_place')} rewrites the first source, so that must be a batch file.")
        self.path, self.watch = os.fspath(source), Watch(source)
        self.document, self.batch = load(self.path, lambda document: (document, read_batch(document)))
        if self.document.table == "csv":
            cause = f"foldkit writes no CSV. Name a new file with {option('output')}."
            raise FileError(self.document.name, None, cause)
        if line := self.document.comment_line:
            cause = f"its comments would be lost. Turn them into note: keys, or leave out {option('in_place')}."
            raise FileError(self.document.name, line, cause)

    def save(self, batch: Batch[Claim], gone: set[int], asked: bool, repeats: set[int]) -> None:
        """`gone` are the puzzles that the file loses, and `asked` is whether each went by its number."""
        typed = {number: each for number in sorted(gone - repeats) if (each := _typed(self.batch[number - 1]))}
        losses = [f"puzzle {number} is gone, with {listing(each)}." for number, each in typed.items()]
        losses += self._levels_lost(batch)
        copy = None if asked and not losses else Watch(self._free_name())
        with together(self.watch, *([copy] if copy else [])):
            if copy:
                write_file(copy.target, self.watch.content or b"")
            if self.document.table == "ids" and not batch.title:
                write_file(self.path, "".join(f"{claim.paper.id}\n" for claim in batch))
            else:
                batch.save(self.path)
        for loss in losses:
            warn(loss)
        if copy:
            with suppress(OSError):  # a private file's copy is private too, where the disk has modes
                os.chmod(copy.target, os.stat(self.path).st_mode)
            warn(f"the old file is kept as {copy.name}.")

    def _levels_lost(self, batch: Batch[Claim]) -> Iterator[str]:
        field = self.document.fields.get("levels")
        for item in field.items(limits.LEVELS, least=0) if field and not is_null(field.value) else ():
            keys = item.entries()
            name = keys["name"].text(limits.NAME_LENGTH)
            level = next((level for level in self.batch.levels if level.name == name), None)
            if level and level not in batch.levels:
                yield f"the level {quoted(name)} is gone, as no puzzle has it."
            elif own := [quoted(key) for key in keys if key not in Level.__annotations__]:
                yield f"the level {quoted(name)} lost {listing(own)}, as a level has no keys of its author's."

    def _free_name(self) -> str:
        """With an ending that keeps it out of a folder's batches."""
        names = (f"{self.path}.old{number if number > 1 else ''}" for number in itertools.count(1))
        return next(name for name in names if not os.path.lexists(name))
