"""`generate` and `generate_volumes`: fresh puzzles, as one batch or as a series."""

import os
from collections.abc import Callable, Iterable
from typing import Any

from foldkit import arguments, limits
from foldkit.arguments import Number, Whole
from foldkit.editions.sources import Source, published
from foldkit.errors import ArgumentError, option, warn
from foldkit.files.reading import PathName, file_name
from foldkit.files.writing import check_output, is_stdout, one_command, together
from foldkit.options.generate import GenerateOptions
from foldkit.shape.sets import generator
from foldkit.shape.sets.batch import Batch
from foldkit.shape.sets.puzzle import Puzzle


@one_command()
def generate(
    level: str | Iterable[str] = (),
    count: Whole | None = None,
    seed: object = None,
    *,
    folds: Whole | Iterable[Whole] | None = None,
    min_area: Number | None = None,
    levels: PathName | None = None,
    sheet: Whole | None = None,
    mat: Whole | None = None,
    technique: str | Iterable[str] | None = None,
    difficulty: str | float | tuple[float, float] | None = None,
    max_routes: Whole | None = None,
    symmetric: bool = False,
    notched: bool = False,
    where: Callable[[Puzzle], object] | None = None,
    exclude: Source = (),
    distinct: bool = False,
    ramp: bool = False,
    limit: Whole = limits.SEARCH_SHAPES,
    output: PathName | None = None,
) -> Batch:
    """Return a seeded batch of puzzles, by default one standard round. With `output`, it is also saved there."""
    options = GenerateOptions.of(locals())
    if options.output:
        check_output(options.output, makes="batch", from_seed=True)
    request = options.request(published(options.exclude))
    batch = generator.generate(request)
    if options.output:
        batch.save(options.output)
    return batch


@one_command()
def generate_volumes(volumes: Whole, output: PathName | None = None, **options: Any) -> list[Batch]:
    """Return a series of batches that share no puzzle. It takes the keywords of `generate`.

    If `output` names a folder, the batches are saved there as volume-01.json and so on.
    """
    from foldkit.shape.sets import volumes as series

    checked = GenerateOptions(output=output, **options)
    number = arguments.whole("volumes", volumes, high=limits.VOLUMES)
    folder = checked.output
    files = _volume_files(folder, number) if folder else []
    request = checked.request(published(checked.exclude))
    batches = series.generate_volumes(request, number)
    if folder:
        with together():
            for batch, file in zip(batches, files, strict=True):
                batch.save(file)
        _note_other_volumes(folder, files)
    return batches


def _volume_files(folder: str, volumes: int) -> list[str]:
    """Return the file of each volume, having checked that it can be written."""
    if is_stdout(folder):
        message = f"a series needs a folder for the volumes. Name one, as in {option('output', 'out/series')}."
        raise ArgumentError(message, option="output")
    if os.path.exists(folder) and not os.path.isdir(folder):
        raise arguments.wrong("output", "a folder for the volumes", folder)
    digits = max(2, len(str(volumes)))
    files = []
    for number in range(1, volumes + 1):
        file = os.path.join(folder, f"volume-{number:0{digits}}.json")
        if number == 1 or os.path.lexists(file):  # If one new file can go into the folder, they all can.
            check_output(file, makes="batch", from_seed=True)
        files.append(file)
    return files


def _note_other_volumes(folder: str, files: list[str]) -> None:
    from glob import glob

    present = set(glob("volume-*.json", root_dir=folder))
    others = present - {os.path.basename(file) for file in files}
    if others:
        warn(f"{file_name(folder)} also holds {min(others)}, of another series, which may repeat these puzzles.")
