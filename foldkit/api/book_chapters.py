"""This module turns a book's sources into its chapters."""

from collections.abc import Sequence
from itertools import chain, groupby

from foldkit import arguments, limits
from foldkit.api.load import load
from foldkit.api.printable_texts import refuse_unusable_texts
from foldkit.editions.sources import is_id, open_source
from foldkit.errors import ArgumentError, FoldkitError, option, warn
from foldkit.options.book import BookOptions
from foldkit.publish.book.plan import Chapter, folds_range
from foldkit.publish.pages.style import Numbered, capitalised, numbered
from foldkit.shape.geometry.paper import Paper
from foldkit.shape.sets.batch import Batch
from foldkit.shape.sets.puzzle import Claim, Puzzle
from foldkit.text.wording import Wording
from foldkit.words import count


def load_batches(sources: Sequence[object], options: BookOptions) -> list[Batch]:
    """Return a proved batch for each source, or one batch for all if the book has no chapters."""
    if not sources:
        raise arguments.wrong("sources", "at least one batch or puzzle", None)
    if options.openings is not None and len(options.openings) != len(sources):
        cause = f"{option('openings')} needs a text for each source: {len(sources):,}, not {len(options.openings):,}."
        raise ArgumentError(cause, option="openings")

    opened = _open_sources(sources, join_single_puzzles=not options.openings)
    if sum(len(batch) for batch in opened) > limits.BOOK_PUZZLES:
        raise FoldkitError(f"a book holds at most {limits.BOOK_PUZZLES:,} puzzles. Choose some with foldkit pick.")
    for batch in opened:
        refuse_unusable_texts(batch, with_author=not options.author)
    batches = [load(batch, limit=options.limit) for batch in opened]
    if not options.no_chapters or len(batches) == 1:
        return batches
    if len({batch.mat for batch in batches}) > 1:
        remedy = f"Leave out {option('no_chapters', True)}."
        raise ArgumentError(f"each sheet and mat needs a chapter of its own. {remedy}", option="no_chapters")
    return [load(batches, limit=options.limit)]


def _open_sources(sources: Sequence[object], join_single_puzzles: bool) -> list[Batch[Claim]]:
    """Open each source. Single puzzles that follow each other on one mat can be joined into one batch."""
    opened: list[Batch[Claim]] = []
    for are_single, run in groupby(sources, _is_single_puzzle):
        batches = [open_source(source, "sources") for source in run]
        if are_single and join_single_puzzles:
            for _, on_one_mat in groupby(batches, lambda batch: batch.mat):
                opened.append(open_source(list(on_one_mat)))
        else:
            opened += batches
    return opened


def _is_single_puzzle(source: object) -> bool:
    return isinstance(source, Claim | Paper) or is_id(source)


def make_chapters(batches: Sequence[Batch], options: BookOptions) -> list[Chapter]:
    """Return a chapter for each batch, or for each level. A lone batch is split by level unless an option says not."""
    wording = options.style.wording
    is_lone = len(batches) == 1
    by_level = options.by_level or (is_lone and not options.chapter_options)
    next_number = options.start_number
    chapters = []
    batch_numbers = []
    for index, batch in enumerate(batches):
        parts = _split_by_level(batch) if by_level else [list(batch)]
        # A lone batch's title goes to the book, and a chapter that is only a part of a batch is named for its level.
        takes_batch_title = len(parts) == 1 and not (is_lone and by_level)
        batch_title = wording.set_title(batch.title) if takes_batch_title else None
        opening = options.openings[index] if options.openings else ""
        for part in parts:
            puzzles = numbered(part, next_number, wording)
            chapters.append(Chapter(batch_title or _default_title(puzzles, wording), puzzles, opening))
            batch_numbers.append(index + 1)
            next_number += len(puzzles)

    _note_repeats(batches)
    titles = {chapter.title for chapter in chapters}
    if options.openings is None and len(titles) < len(chapters):
        return _with_set_numbers(chapters, batch_numbers, wording)
    return chapters


def _split_by_level(batch: Batch) -> list[list[Puzzle]]:
    levels: dict[str | None, list[Puzzle]] = {}
    for puzzle in batch:
        levels.setdefault(puzzle.level, []).append(puzzle)
    parts = list(levels.values())
    if list(chain(*parts)) != list(batch):
        remedy = f"{option('no_chapters', True)} keeps them."
        warn(f"the levels are mixed, so their chapters change the puzzles' order and numbers. {remedy}")
    return parts


def _default_title(puzzles: Sequence[Numbered], wording: Wording) -> str:
    """Name a chapter for its level if it has just one, and else for its numbers of folds."""
    level, *other_levels = {puzzle.level for _, puzzle in puzzles}
    if level and not other_levels:
        return capitalised(level)
    return folds_range(puzzles, wording)


def _with_set_numbers(chapters: Sequence[Chapter], batch_numbers: Sequence[int], wording: Wording) -> list[Chapter]:
    """Tell apart chapters that have the same title, as those from the volumes of a series have."""
    renamed = []
    for chapter, number in zip(chapters, batch_numbers, strict=True):
        title = wording.say("book.chapter_set", title=chapter.title, number=number)
        renamed.append(chapter._replace(title=title or chapter.title))
    return renamed


def _note_repeats(batches: Sequence[Batch]) -> None:
    ids = [puzzle.id for puzzle in chain(*batches)]
    repeats = len(ids) - len(set(ids))
    if repeats:
        warn(f"the book has {count(repeats, 'repeat')} of an earlier puzzle. foldkit pick leaves those out.")
