"""`pick`: new batches from old ones, with each puzzle as its source had it."""

import dataclasses
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from foldkit import arguments, limits
from foldkit.api.in_place import InPlace, typed_by_author
from foldkit.arguments import Whole
from foldkit.editions.sources import Source, join, open_source
from foldkit.errors import ArgumentError, FoldkitError, option, warn
from foldkit.files.reading import PathName
from foldkit.files.writing import check_output, one_command
from foldkit.options.pick import PickOptions, SortKey, Span, Swap
from foldkit.shape.geometry.mat import Shape, area
from foldkit.shape.geometry.notation import puzzle_id
from foldkit.shape.geometry.polygons import silhouette
from foldkit.shape.search.grades import TECHNIQUES
from foldkit.shape.search.solver import Solver
from foldkit.shape.sets.batch import Batch, levels_used
from foldkit.shape.sets.filters import Filter
from foldkit.shape.sets.proving import examine, prove
from foldkit.shape.sets.puzzle import Claim, Puzzle
from foldkit.words import count, listing

Numbers = Whole | Iterable[Whole]
_WORKED_OUT = ("id", "min_folds", "area", "routes", "solution")  # what a search can fill in for a bare outline
_MOST_RANGES = 12  # that a note lists


@one_command()
def pick(
    *sources: Source,
    keep: Numbers | None = None,
    drop: Numbers | None = None,
    replace: str | Iterable[str] | Mapping[int, Source] = (),
    technique: str | Iterable[str] | None = None,
    difficulty: str | float | tuple[float, float] | None = None,
    max_routes: Whole | None = None,
    symmetric: bool = False,
    notched: bool = False,
    where: Callable[[Puzzle], object] | None = None,
    sort: str | Iterable[str] = (),
    reverse: bool = False,
    no_solutions: bool = False,
    title: str | None = None,
    in_place: bool = False,
    output: PathName | None = None,
    limit: Whole = limits.SEARCH_SHAPES,
) -> Batch[Claim]:
    """Join the sources' puzzles, replace some, select from them, and sort them. Each stays as its source had it."""
    options = PickOptions.of(locals())
    solver = Solver(options.limit)
    if options.output:
        check_output(options.output, makes="batch")
    old_file = InPlace(sources[0]) if options.in_place and sources else None
    if old_file:
        sources = (old_file.batch, *sources[1:])

    joined = open_source(sources, "sources")
    spares = _spares(options.replace, len(joined), solver)
    joined = _with_replacements(_completed(joined, solver), spares)

    chosen = _chosen_numbers(options, len(joined))
    unrepeated = _without_repeats(joined, chosen)
    passed = _passing(joined, unrepeated, options.filter, solver)
    if old_file or spares:
        _note_filtered_out(options, unrepeated, passed)
    batch = _new_batch(_only(joined, passed), options, solver)

    if old_file:
        old_file.save(
            batch,
            kept=set(passed) - set(spares),
            repeats=set(chosen) - set(unrepeated),
            filtered_out=set(unrepeated) - set(passed),
        )
    elif options.output:
        batch.save(options.output)
    return batch


def _only(batch: Batch[Claim], numbers: Iterable[int]) -> Batch[Claim]:
    return batch.holding(batch[number - 1] for number in numbers)


def _completed(batch: Batch[Claim], solver: Solver) -> Batch[Claim]:
    """Fill in what each bare id or outline leaves out. Whatever a puzzle does state stays, true or not."""
    bare = [number for number, claim in enumerate(batch, 1) if claim.min_folds is None]
    if not bare:
        return batch
    unsolved = batch.holding(claim.without_solution() for claim in _only(batch, bare))
    claims = list(batch.puzzles)
    for number, proved in zip(bare, prove(unsolved, solver, bare), strict=True):
        claim = claims[number - 1]
        missing = {key: getattr(proved, key) for key in _WORKED_OUT if getattr(claim, key) is None}
        claims[number - 1] = dataclasses.replace(claim, **missing)
    return batch.holding(claims)


def _spares(swaps: Sequence[Swap], last: int, solver: Solver) -> dict[int, Batch[Claim]]:
    """Return, for each number that is to be replaced, the puzzles that its replacement is chosen from."""
    spares = {}
    for swap in swaps:
        number = arguments.whole("replace", swap.number, high=last)
        if number in spares:
            raise ArgumentError(f"{option('replace')} names one puzzle twice. Keep one of them.", option="replace")
        spares[number] = _completed(open_source(swap.source, "replace"), solver)
    return spares


def _with_replacements(batch: Batch[Claim], spares: Mapping[int, Batch[Claim]]) -> Batch[Claim]:
    """Swap each of these numbers for one of its spares that is new to the batch."""
    claims = list(batch.puzzles)
    for number, spare in spares.items():
        join([batch.holding(()), spare])  # This refuses spares that are on another mat.
        all_levels = tuple(dict.fromkeys((*batch.levels, *spare.levels)))
        batch = dataclasses.replace(batch, levels=all_levels)
        taken = {claim.outline for claim in (*batch, *claims)}
        old = claims[number - 1]
        new = _best_spare(spare, old, taken)
        if not new.level and _suits_level(new, old, batch):
            new = dataclasses.replace(new, level=old.level)
        claims[number - 1] = new
    return batch.holding(claims)


def _best_spare(spares: Batch[Claim], old: Claim, taken: set[Shape]) -> Claim:
    """Return the first new spare, preferring one that looks like no other, and then one of the same folds."""
    candidates = [claim for claim in spares if claim.outline not in taken]
    if not candidates:
        message = f"{option('replace')}: {spares.origin} has no puzzle that the batch lacks. Name another."
        raise ArgumentError(message, option="replace")
    silhouettes = {silhouette(spares.mat, outline) for outline in taken}

    def drawbacks(claim: Claim) -> tuple[bool, bool]:
        is_look_alike = silhouette(spares.mat, claim.outline) in silhouettes
        return is_look_alike, claim.min_folds != old.min_folds

    return min(candidates, key=drawbacks)


def _suits_level(new: Claim, old: Claim, batch: Batch[Claim]) -> bool:
    """Say whether the new puzzle can take the level of the one that it replaces."""
    if not old.level or new.min_folds != old.min_folds:
        return False
    return area(new.outline) >= batch.level_of(old).min_area


def _chosen_numbers(options: PickOptions, last: int) -> list[int]:
    """Return the numbers that `keep` and `drop` leave, in the order of `keep`."""
    dropped = set(_numbers("drop", options.drop or (), last))
    kept = range(1, last + 1) if options.keep is None else _numbers("keep", options.keep, last)
    return [number for number in kept if number not in dropped]


def _numbers(name: str, spans: Iterable[Span], last: int) -> list[int]:
    """Return the numbers in the spans, in their order and each once."""
    numbers: dict[int, None] = {}
    for span in spans:
        end = last if span.last is None else span.last
        for number in (span.first, end):
            if not 1 <= number <= last:
                message = f"{option(name)}: there is no puzzle {number}. They are numbered 1 to {last}."
                raise ArgumentError(message, option=name)
        step = 1 if span.first <= end else -1
        numbers.update(dict.fromkeys(range(span.first, end + step, step)))
    return list(numbers)


def _without_repeats(batch: Batch[Claim], numbers: Sequence[int]) -> list[int]:
    """Keep the first puzzle with each outline, and say what goes with the others."""
    first_with: dict[Shape, int] = {}
    repeats = []
    for number in numbers:
        outline = batch[number - 1].outline
        if outline in first_with:
            repeats.append(number)
        else:
            first_with[outline] = number
    if repeats:
        warn(f"left out {count(len(repeats), 'repeat')} of an earlier outline: {_numbered(sorted(repeats))}.")
    for number in repeats:
        repeat = batch[number - 1]
        first = batch[first_with[repeat.outline] - 1]
        stays = typed_by_author(first, "level", "solution")
        lost = [each for each in typed_by_author(repeat, "level", "solution") if each not in stays]
        if lost:
            warn(f"puzzle {number} is gone, with {listing(lost)}.")
    return list(first_with.values())


def _passing(batch: Batch[Claim], numbers: list[int], filter: Filter, solver: Solver) -> list[int]:
    """Return those of the numbers whose puzzles pass the filter."""
    if not filter.used or not numbers:
        return numbers
    puzzles = prove(_only(batch, numbers), solver, numbers)
    passed = [number for number, puzzle in zip(numbers, puzzles, strict=True) if filter.allows(puzzle)]
    if not passed:
        cause = f"no puzzle passes {_filter_names(filter)}, and a batch cannot be empty."
        raise FoldkitError(f"{cause} foldkit grade shows what there is.", option=filter.used[0])
    return passed


def _note_filtered_out(options: PickOptions, numbers: list[int], passed: list[int]) -> None:
    left_out = sorted(set(numbers) - set(passed))
    if not left_out:
        return
    note = f"{_filter_names(options.filter)} left out {len(left_out):,} of the {len(numbers):,}: {_numbered(left_out)}."
    if options.replace:
        note += " A filter thins the whole batch. To choose a replacement by one, pick from the spares first."
    warn(note)


def _filter_names(filter: Filter) -> str:
    return " and ".join(option(name) for name in filter.used)


def _numbered(numbers: Sequence[int]) -> str:
    """Name rising numbers briefly, as in 'puzzles 1-3, 7'."""
    runs: list[list[int]] = []
    for number in numbers:
        if runs and number == runs[-1][-1] + 1:
            runs[-1].append(number)
        else:
            runs.append([number])
    ranges = [f"{run[0]}-{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs[:_MOST_RANGES]]
    noun = "puzzles" if len(numbers) > 1 else "puzzle"
    more = " and more" if len(runs) > _MOST_RANGES else ""
    return f"{noun} {', '.join(ranges)}{more}"


def _new_batch(batch: Batch[Claim], options: PickOptions, solver: Solver) -> Batch[Claim]:
    """Put the selected puzzles in their order, and give the batch its title and just the levels that it uses."""
    batch.check_size()
    if options.sort:
        batch = _sorted(batch, options.sort, options.reverse, solver)
    elif options.reverse:
        batch = batch.holding(reversed(batch.puzzles))
    if options.no_solutions:
        batch = batch.holding(claim.without_solution() for claim in batch)
    if options.title is not None:
        batch = dataclasses.replace(batch, title=options.title or None)
    return dataclasses.replace(batch, levels=levels_used(batch.puzzles, batch.levels))


def _sorted(batch: Batch[Claim], keys: Sequence[SortKey], reverse: bool, solver: Solver) -> Batch[Claim]:
    """Sort by each key in turn. Ties keep their order."""
    names = {key.name for key in keys}
    proved: dict[Shape, Puzzle] = {}
    if names & {"difficulty", "technique"}:
        proved = {puzzle.outline: puzzle for puzzle in prove(batch, solver)}
    counted_routes = _unstated_routes(batch, solver) if "routes" in names else {}
    values: dict[str, Callable[[Claim], Any]] = {
        "folds": lambda claim: claim.min_folds,
        "area": lambda claim: area(claim.outline),
        "routes": lambda claim: counted_routes.get(claim.outline, claim.routes or 0),
        "level": lambda claim: (claim.min_folds, claim.level or ""),
        "id": lambda claim: puzzle_id(batch.mat, claim.outline),
        "difficulty": lambda claim: proved[claim.outline].difficulty,
        "technique": lambda claim: TECHNIQUES.index(proved[claim.outline].technique),
    }
    claims = list(batch.puzzles)
    for key in reversed(keys):
        claims.sort(key=values[key.name], reverse=key.descending != reverse)
    return batch.holding(claims)


def _unstated_routes(batch: Batch[Claim], solver: Solver) -> dict[Shape, int]:
    """Count the shortest routes of the puzzles that do not say how many they have."""
    unstated = batch.holding(claim for claim in batch if claim.routes is None)
    findings = examine(unstated, solver)
    return {finding.claim.outline: finding.puzzle.routes for finding in findings if finding.puzzle}
