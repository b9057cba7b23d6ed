"""Fresh puzzles: one batch, or a series of them."""

import os
from collections.abc import Iterable
from glob import glob
from typing import Any, Unpack

from foldkit import arguments, limits
from foldkit.errors import warn
from foldkit.files.reading import PathName, file_name
from foldkit.files.writing import check_output, is_stdout
from foldkit.library.dealing import Deal, DealOptions, FilterOptions, Number, Whole, filter_of
from foldkit.shape.geometry.mat import SHEET
from foldkit.shape.sets import generator
from foldkit.shape.sets.batch import Batch
from foldkit.shape.sets.sources import Source, published, source_files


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
    deal = Deal.of(
        level=level, folds=folds, count=count, min_area=min_area, levels=levels, sheet=sheet, mat=mat, seed=seed
    )
    batch = generator.generate(_request(deal, distinct=distinct, exclude=excluded, ramp=ramp, limit=limit, **filters))
    if file:
        batch.save(file)
    return batch


def generate_volumes(volumes: Whole, output: PathName | None = None, **options: Any) -> list[Batch]:
    """A series, with the keywords of `generate`. Given a folder, it is saved there as volume-01.json and so on."""
    number = arguments.whole("volumes", volumes, high=limits.VOLUMES)
    dealing = {name: options.pop(name) for name in DealOptions.__optional_keys__ & options.keys()}
    files = []
    if folder := arguments.optional_path("output", output):
        if is_stdout(folder) or (os.path.exists(folder) and not os.path.isdir(folder)):
            raise arguments.wrong("output", "a folder for the volumes", folder)
        files = [os.path.join(folder, f"volume-{n:0{max(2, len(str(number)))}}.json") for n in range(1, number + 1)]
    inputs = source_files([dealing.get("levels"), *arguments.several(options.get("exclude"))])
    for file in files:
        check_output(file, inputs)
    batches = generator.generate_volumes(_request(Deal.of(**dealing), **options), number)
    for batch, file in zip(batches, files, strict=False):
        batch.save(file)
    if folder and (others := set(glob("volume-*.json", root_dir=folder)) - set(map(os.path.basename, files))):
        warn(f"{file_name(folder)} also holds {min(others)}, of another series, which may repeat these puzzles.")
    return batches


def _request(deal: Deal, **options: Any) -> generator.Request:
    """The deal, with the rest of `generate`'s keywords."""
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
