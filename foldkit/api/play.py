"""Rounds of Fold the Shape: `play`, `score`, `record` and `records`."""

import itertools
import os
import time
from dataclasses import replace
from datetime import UTC, datetime
from typing import Unpack

from foldkit import arguments, limits
from foldkit.api.deal_options import DealOptions, Number, Whole, load_or_deal
from foldkit.editions.sources import Source, source_files
from foldkit.errors import ArgumentError, CheckFailed, FileError, FoldkitError, option, warn
from foldkit.files.documents import Document, load
from foldkit.files.reading import PathName, files_below
from foldkit.files.writing import FileChanged, Watch, check_output, is_stdout, is_stream, together
from foldkit.shape.play.records import RecordedRound, Records
from foldkit.shape.play.result import CLOCKS, Result, read_result
from foldkit.shape.play.round import Round
from foldkit.shape.play.scoring import RoundScore, score_round, score_shape
from foldkit.shape.search.solver import Solver
from foldkit.shape.sets.batch import Batch
from foldkit.shape.sets.proving import examine, prove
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
    if path is None and resume is not None and not isinstance(resume, Result | Round):
        path = arguments.path("resume", resume)
    keep = None if path is None else _Saver(path)  # before the file is read, so that no change to it is missed
    document, earlier = (None, None) if resume is None else _open_result("resume", resume)
    if path is not None:
        names = source if isinstance(source, list | tuple) else [source]
        check_output(path, source_files([*arguments.several(asked.get("levels")), *names]))
    if earlier and source is None and all(value in (None, (), []) for value in asked.values()):
        source = earlier.batch
    batch = load_or_deal(source, limit, **asked)
    if earlier:
        _check_same_puzzles(earlier, batch)
        _replay(document, Result(batch, earlier.attempts), limit)
    if keep and document and document.comment_line and path == arguments.path("resume", resume):
        keep.move_aside("has comments that saving would drop")
    return Round(batch, manual=manual, untimed=untimed, earlier=earlier, keep=keep)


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
    result, path = round.result() if isinstance(round, Round) else round, _new_record()
    dated = replace(result, played_at=datetime.now(UTC).isoformat(timespec="milliseconds"))
    dated.save(path)
    return _entry(path, dated)


def can_record(insist: bool) -> bool:
    """Find out before a round whether it can be recorded."""
    try:
        check_output(_new_record())
    except FileError as error:
        cause = f"{_records_folder()}: {error.cause} FOLDKIT_HOME sets the place for records."
        if insist:
            raise FoldkitError(cause) from None
        warn(f"this round will not be recorded. {cause}")
        return False
    return True


def finish(round: Round, recording: bool) -> tuple[str | None, RecordedRound | None]:
    """Save a round that the player leaves, and record it even if that fails. The answer is its file and its record."""
    round.pause()
    try:
        path = round.save()
    except FoldkitError:
        if recording:
            record(round)
        raise
    in_records = path and os.path.realpath(path).startswith(os.path.realpath(_records_folder()) + os.sep)
    if path and in_records and (result := round.result()).played_at:  # a record that was resumed
        return path, _entry(os.path.join(_records_folder(), os.path.basename(path)), result)
    return path, record(round) if recording else None


def records() -> Records:
    """The player's recorded rounds, and the best of each level. A damaged one is reported and left where it is."""
    folder, entries = _records_folder(), []
    for path in files_below(folder, (".json",)) if os.path.isdir(folder) else ():
        try:
            entries.append(_entry(path, read_result(Document(path))))
        except FoldkitError as error:
            warn(f"skipped a damaged record: {error if isinstance(error, FileError) else f'{path}: {error}'}")
    return Records(folder, tuple(sorted(entries, key=lambda entry: entry.played_at)))


def _records_folder() -> str:
    home = os.environ.get("FOLDKIT_HOME")
    if not home:
        import platformdirs

        home = platformdirs.user_data_dir("foldkit", appauthor=False)
    return os.path.join(os.path.expanduser(home), "records")


def _new_record() -> str:
    return os.path.join(_records_folder(), f"{datetime.now(UTC):%Y%m%d-%H%M%S}-{os.urandom(6).hex()}.json")


def _entry(path: str, result: Result) -> RecordedRound:
    try:
        when = datetime.fromisoformat(result.played_at or "").astimezone(UTC)
    except (ValueError, OverflowError, OSError):
        raise FileError(path, None, "'played_at' is not a date and time.") from None
    if not all(puzzle.min_folds for puzzle in result.batch):  # the score depends on it
        result = replace(result, batch=prove(replace(result.batch, origin="the round"), Solver(limits.SEARCH_SHAPES)))
    return RecordedRound(path, when, result.batch.mat, score_round(result), result.manual)


class _Saver:
    """Saves after each shape, but into a stream only once. A program that races through a long set is not held up."""

    _SHORT_SET = 100  # shapes
    _REST = 10  # times as long as the last save took

    def __init__(self, path: str) -> None:
        self._path, self._due = path, 0.0
        self._watch = None if is_stdout(path) or is_stream(path) else Watch(path)

    def __call__(self, round: Round, final: bool) -> str | None:
        start = time.monotonic()
        too_soon = start < self._due and len(round.batch) > self._SHORT_SET and not round.over
        if not final and (too_soon or not self._watch):
            return None
        try:
            self._save(round.result())
        except FileError as error:
            if final:
                raise
            warn(f"the round so far is not saved. {error}")
        self._due = start + (1 + self._REST) * (time.monotonic() - start)
        return self._path

    def _save(self, result: Result) -> None:
        """If something else has written the file meanwhile, that stays, and this round moves to a file beside it."""
        try:
            with together(*filter(None, [self._watch])):
                result.save(self._path)
        except FileChanged:
            self.move_aside("was changed while this round was open")
            self._save(result)

    def move_aside(self, why: str) -> None:
        taken, (stem, suffix) = self._path, os.path.splitext(self._path)
        self._path = next(name for n in itertools.count(2) if not os.path.lexists(name := f"{stem}-{n}{suffix}"))
        self._watch = Watch(self._path)
        warn(f"{taken} {why}, so it is left as it is. This round is saved in {self._path}.")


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
