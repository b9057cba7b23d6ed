"""Rounds of Fold the Shape: `play`, `score`, `record` and `records`."""

import time
from typing import Unpack

from foldkit import arguments, limits
from foldkit.errors import ArgumentError, CheckFailed, FileError, FoldkitError, option, warn
from foldkit.files.documents import Document, load
from foldkit.files.reading import PathName
from foldkit.files.writing import check_output, is_stdout, is_stream
from foldkit.library.dealing import DealOptions, Number, Whole, load_or_deal
from foldkit.shape.play import records as history
from foldkit.shape.play.records import RecordedRound, Records
from foldkit.shape.play.result import CLOCKS, Result, read_result
from foldkit.shape.play.round import Round
from foldkit.shape.play.scoring import RoundScore, score_shape
from foldkit.shape.search.solver import Solver
from foldkit.shape.sets.batch import Batch
from foldkit.shape.sets.proving import examine
from foldkit.shape.sets.sources import Source, source_files
from foldkit.words import count, listing, plain_number


def play(
    source: Source | None = None,
    *,
    resume: PathName | Result | None = None,
    result: PathName | None = None,
    clock: str = "real",
    untimed: bool = False,
    limit: Whole = limits.SEARCH_SHAPES,
    **asked: Unpack[DealOptions],
) -> Round:
    """A round of the source's puzzles, or of fresh ones, with its clock running.

    It goes on from `resume`, which needs no source. After each shape it is saved to `result`, or else to `resume`.
    """
    manual, untimed = arguments.choice("clock", clock, CLOCKS) == "manual", arguments.flag("untimed", untimed)
    path = arguments.optional_path("result", result)
    document, earlier = (None, None) if resume is None else _open_result("resume", resume)
    if path is None and document is not None:
        path = arguments.path("resume", resume)
    if path is not None:
        check_output(path, source_files([*arguments.several(asked.get("levels")), *_names_in(source)]))
    if earlier and source is None and all(value in (None, (), []) for value in asked.values()):
        source = earlier.batch
    batch = load_or_deal(source, limit, **asked)
    if earlier:
        _check_same_puzzles(earlier, batch)
        _replay(document, Result(batch, earlier.attempts), limit)
    saver = None if path is None or is_stdout(path) or is_stream(path) else _Saver(path)  # a stream takes one result
    return Round(batch, manual=manual, untimed=untimed, earlier=earlier, after_shape=saver)


def score(
    path: PathName | Result | Round, *, min_score: Number | None = None, limit: Whole = limits.SEARCH_SHAPES
) -> RoundScore:
    """Replay a result or its file and score it, trusting nothing in it but its moves, times and aids."""
    scored = _replay(*_open_result("path", path), limit)
    if reason := shortfall(scored, min_score):
        raise CheckFailed(reason)
    return scored


def shortfall(scored: RoundScore, min_score: Number | None) -> str | None:
    """Why the round does not meet the least score, if it does not. A manual clock is no fault."""
    if min_score is None:
        return None
    least = arguments.number("min_score", min_score)
    if scored.aids:
        return f"the round is {listing(scored.aids)}, so it cannot meet {option('min_score')}."
    if scored.score < least:
        return f"the score {scored.score} is under {option('min_score', plain_number(least))}."
    return None


def record(round: Round | Result) -> RecordedRound:
    """Add a round, as it stands, to the player's records."""
    if not isinstance(round, Round | Result):
        raise arguments.wrong("round", "a Round or a Result", round)
    return history.save_record(round.result() if isinstance(round, Round) else round)


def check_records() -> None:
    """Find out before a round that it can be recorded."""
    try:
        check_output(history.new_path())
    except FileError as error:
        raise FoldkitError(f"{history.folder()}: {error.cause} FOLDKIT_HOME sets the place for records.") from None


def records() -> Records:
    """The player's recorded rounds, and the best of each level."""
    return history.load_records()


class _Saver:
    """Saves after each shape. A program can race through a long set, and then saving is kept to a small share."""

    _SHORT_SET = 100  # shapes
    _REST = 10  # times as long as the last save took

    def __init__(self, path: str) -> None:
        self._path = path
        self._saved_at = self._took = 0.0

    def __call__(self, round: Round) -> None:
        start = time.monotonic()
        too_soon = 0 <= start - self._saved_at < self._REST * self._took
        if too_soon and len(round.batch) > self._SHORT_SET and not round.over:
            return
        try:
            round.result().save(self._path)
        except FileError as error:
            warn(f"the round so far is not saved. {error}")
        self._saved_at = time.monotonic()
        self._took = self._saved_at - start


def _names_in(source: object) -> list[object]:
    return list(source) if isinstance(source, list | tuple) else [source]


def _open_result(name: str, given: object) -> tuple[Document | None, Result]:
    if isinstance(given, Round):
        return None, given.result()
    if isinstance(given, Result):
        return None, given
    return load(arguments.path(name, given), lambda document: (document, read_result(document)))


def _check_same_puzzles(earlier: Result, batch: Batch) -> None:
    if len(earlier.batch) != len(batch):
        difference = f"it has {count(len(earlier.batch), 'shape')}, and they have {len(batch):,}"
    else:
        pairs = enumerate(zip(earlier.batch, batch, strict=True), 1)
        number = next((number for number, (old, new) in pairs if old.paper != new.paper), None)
        if number is None:
            return
        difference = f"shape {number} differs"
    raise ArgumentError(
        f"{option('resume')}: that is not a result of these puzzles: {difference}. "
        "Name the set that it was played from, or name none."
    )


def _replay(document: Document | None, result: Result, limit: Whole) -> RoundScore:
    batch, shapes, failures = result.batch, [], []
    findings = examine(batch, Solver(arguments.search_limit(limit)))
    for index, (finding, played) in enumerate(zip(findings, result.attempts, strict=True)):
        reasons = finding.unplayable
        if not reasons and (puzzle := finding.puzzle):
            try:
                shapes.append(score_shape(batch, puzzle, played))
            except CheckFailed as error:
                reasons.append(str(error))
        for reason in reasons:
            place = f"{document.name}:{document.item_line('attempts', index)}: " if document else ""
            failures.append(f"{place}shape {index + 1}: {reason}")
    if failures:
        raise CheckFailed("\n".join(failures))
    return RoundScore(tuple(shapes))
