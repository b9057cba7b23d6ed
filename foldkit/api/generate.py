"""Fresh puzzles: one batch, a series of them, or an edition's."""

import os
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from typing import Any, Unpack

from foldkit import arguments, limits
from foldkit.api.deal_options import Deal, DealOptions, FilterOptions, Number, Whole, filter_of
from foldkit.editions.sources import Source, published, source_files
from foldkit.errors import warn
from foldkit.files.reading import PathName, file_name
from foldkit.files.writing import check_output, is_stdout, together
from foldkit.shape.geometry.mat import SHEET
from foldkit.shape.sets import generator
from foldkit.shape.sets.batch import Batch
from foldkit.shape.sets.puzzle import Claim, Puzzle


def generate(
    level: str | Iterable[str] = (),
    count: Whole | None = None,
    seed: object = None,
    *,
    folds: Whole | Iterable[Whole] | None = None,
    min_area: Number | None = None,
    sheet: Whole | None = SHEET,
    mat: Whole | None = None,
    levels: PathName | None = None,
    distinct: bool = False,
    exclude: Source = (),
    ramp: bool = False,
    output: PathName | None = None,
    limit: Whole = limits.SEARCH_SHAPES,
    **filters: Unpack[FilterOptions],
) -> Batch:
    """A seeded batch, by default one standard round. Given a file, it is also saved there.

    The filters are `max_routes`, `technique`, `difficulty`, `symmetric`, `notched` and `where`.
    """
    excluded = arguments.several(exclude)
    if file := arguments.optional_path("output", output):
        check_output(file, source_files([levels, *excluded]))
    dealing = DealOptions(
        level=level, folds=folds, count=count, min_area=min_area, levels=levels, sheet=sheet, mat=mat, seed=seed
    )
    request = _request(**dealing, **filters, distinct=distinct, exclude=excluded, ramp=ramp, limit=limit)
    batch = generator.generate(request)
    if file:
        batch.save(file)
    return batch


def generate_volumes(volumes: Whole, output: PathName | None = None, **options: Any) -> list[Batch]:
    """A series, with the keywords of `generate`. Given a folder, it is saved there as volume-01.json and so on."""
    from glob import glob

    from foldkit.shape.sets import volumes as series

    number = arguments.whole("volumes", volumes, high=limits.VOLUMES)
    options["exclude"] = arguments.several(options.get("exclude"))
    files = []
    if folder := arguments.optional_path("output", output):
        if is_stdout(folder) or (os.path.exists(folder) and not os.path.isdir(folder)):
            raise arguments.wrong("output", "a folder for the volumes", folder)
        files = [os.path.join(folder, f"volume-{n:0{max(2, len(str(number)))}}.json") for n in range(1, number + 1)]
    inputs = source_files([options.get("levels"), *options["exclude"]])
    for file in files[:1] + list(filter(os.path.lexists, files[1:])):
        check_output(file, inputs)
    batches = series.generate_volumes(_request(**options), number)
    with together():
        for batch, file in zip(batches, files, strict=False):
            batch.save(file)
    if folder and (others := set(glob("volume-*.json", root_dir=folder)) - set(map(os.path.basename, files))):
        warn(f"{file_name(folder)} also holds {min(others)}, of another series, which may repeat these puzzles.")
    return batches


def deal(options: Mapping[str, Any], used: Iterable[Claim] = (), opening: bool = False) -> Batch:
    """Puzzles for `generate`'s keywords, spread over their difficulty, and each part from easy to hard.

    With no level or folds they have any folds that suit. None has a `used` outline, and their silhouettes are the
    least used. An `opening` begins with a few trims, if the difficulty has any.
    """
    from foldkit.shape.sets.graded import deal_by_grade

    request = _graded_request(options)
    request = replace(request, exclude=[*request.exclude, *((claim.mat, claim.outline) for claim in used)], ramp=False)
    return request.batch(deal_by_grade(request, opening))


def fits(options: Mapping[str, Any]) -> Callable[[Puzzle], bool]:
    """A test of whether a puzzle is all that these keywords of `generate` ask for."""
    request = _graded_request(options)
    mat, filter, excluded = request.mat, request.filter, set(request.exclude)

    def test(puzzle: Puzzle) -> bool:
        if puzzle.mat != mat or (mat, puzzle.outline) in excluded:
            return False
        in_a_part = any(part.folds in (0, puzzle.min_folds) and puzzle.area >= part.min_area for part in request.parts)
        return in_a_part and filter.allows(puzzle)

    return test


def _graded_request(options: Mapping[str, Any]) -> generator.Request:
    """With no level or folds, its one part has no folds."""
    if options.get("level") or options.get("folds"):
        return _request(**options)
    request = _request(**{**options, "folds": 1})
    return replace(request, parts=[replace(request.parts[0], folds=0)])


def _request(**options: Any) -> generator.Request:
    """`generate`'s keywords, checked."""
    deal = Deal.of(**{name: options.pop(name) for name in DealOptions.__optional_keys__ & options.keys()})
    return generator.Request(
        deal.mat,
        deal.parts(),
        deal.seed,
        limit=arguments.search_limit(options.pop("limit", limits.SEARCH_SHAPES)),
        distinct=arguments.flag("distinct", options.pop("distinct", None)),
        ramp=arguments.flag("ramp", options.pop("ramp", None)),
        exclude=[(claim.mat, claim.outline) for claim in published(arguments.several(options.pop("exclude", None)))],
        filter=filter_of(**options),
    )
