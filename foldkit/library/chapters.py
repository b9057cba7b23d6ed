"""A book's chapters, from its sources."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import chain, groupby

from foldkit import arguments, limits
from foldkit.errors import ArgumentError, FoldkitError, option, warn
from foldkit.library.dealing import Whole, load
from foldkit.publish.book.plan import Chapter, capitalised, folds_range
from foldkit.publish.pages.plan import Numbered
from foldkit.shape.geometry.paper import Paper
from foldkit.shape.sets.batch import Batch
from foldkit.shape.sets.puzzle import Claim, Puzzle
from foldkit.shape.sets.sources import is_id, open_source
from foldkit.text.wording import Wording
from foldkit.words import count


def load_sources(sources: Sequence[object], as_one: bool, apart: bool, limit: Whole) -> list[Batch]:
    """A batch for each source. Single puzzles that follow each other on one mat are one source, unless `apart`."""
    if not sources:
        raise arguments.wrong("sources", "at least one batch or puzzle", None)
    opened: list[Batch[Claim]] = []
    for single, run in groupby(sources, lambda source: isinstance(source, Claim | Paper) or is_id(source)):
        batches = [open_source(source, "sources") for source in run]
        if single and not apart:
            batches = [open_source(list(same)) for _, same in groupby(batches, lambda batch: batch.mat)]
        opened += batches
    if sum(map(len, opened)) > limits.BOOK_PUZZLES:
        raise FoldkitError(f"a book holds at most {limits.BOOK_PUZZLES:,} puzzles. Choose some with foldkit pick.")
    proved = [load(batch, limit=limit) for batch in opened]
    if not as_one or len(proved) == 1:
        return proved
    if len({batch.mat for batch in proved}) > 1:
        raise ArgumentError(f"each sheet and mat needs a chapter of its own. Leave out {option('no_chapters', True)}.")
    return [load(proved, limit=limit)]


def make_chapters(
    batches: Sequence[Batch], first_number: int, by_level: bool, openings: Sequence[str] | None, wording: Wording
) -> list[Chapter]:
    """One for each batch, or for each of its levels, with the puzzles' names and levels in the readers' language."""
    chapters, sets = [], []
    for index, batch in enumerate(batches):
        parts = _levels(batch) if by_level else [list(batch)]
        keeps_title = len(parts) == 1 and (len(batches) > 1 or not by_level)
        for puzzles in parts:
            numbered = [Numbered(number, _worded(each, wording)) for number, each in enumerate(puzzles, first_number)]
            title = wording.set_title(batch.title) if keeps_title else None
            chapters.append(Chapter(title or _title(numbered, wording), numbered, openings[index] if openings else ""))
            sets.append(index + 1)
            first_number += len(puzzles)
    if openings is None and len({each.title for each in chapters}) < len(chapters):  # as a series' volumes are alike
        chapters = [
            each._replace(title=wording.say("book.chapter_set", title=each.title, number=number) or each.title)
            for each, number in zip(chapters, sets, strict=True)
        ]
    if repeats := sum(map(len, batches)) - len({puzzle.id for batch in batches for puzzle in batch}):
        warn(f"the book has {count(repeats, 'repeat')} of an earlier puzzle. foldkit pick leaves those out.")
    return chapters


def _levels(batch: Batch) -> list[list[Puzzle]]:
    levels: dict[str | None, list[Puzzle]] = {}
    for puzzle in batch:
        levels.setdefault(puzzle.level, []).append(puzzle)
    if list(chain(*levels.values())) != list(batch):
        warn(
            "the levels are mixed, so their chapters change the puzzles' order and numbers. "
            f"{option('no_chapters', True)} keeps them."
        )
    return list(levels.values())


def _worded(puzzle: Puzzle, wording: Wording) -> Puzzle:
    return replace(puzzle, name=wording.puzzle_name(puzzle), level=puzzle.level and wording.level(puzzle.level))


def _title(puzzles: Sequence[Numbered], wording: Wording) -> str:
    level, *others = {puzzle.level for _, puzzle in puzzles}
    return capitalised(level) if level and not others else folds_range(puzzles, wording)
