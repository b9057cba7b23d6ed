"""`play`: starting a round of Fold the Shape, saving it as it goes, and what is kept when the player leaves."""

import itertools
import os
import time
from collections.abc import Iterable
from typing import NamedTuple

from foldkit import limits
from foldkit.api import records
from foldkit.api.load import load_or_deal
from foldkit.api.mistaken_source import pointing_elsewhere
from foldkit.api.score import open_result, replay
from foldkit.arguments import Number, Whole
from foldkit.editions.sources import Source
from foldkit.errors import ArgumentError, FileError, FoldkitError, option, warn
from foldkit.files.reading import PathName
from foldkit.files.writing import FileChanged, Watch, check_output, is_stdout, is_stream, one_command, together
from foldkit.options.play import PlayOptions
from foldkit.options.puzzles import DealOptions
from foldkit.shape.play.records import RecordedRound
from foldkit.shape.play.result import Result
from foldkit.shape.play.round import Round
from foldkit.shape.sets.batch import Batch
from foldkit.words import count

_SHORT_SET = 100  # shapes; a set that is no longer than this is saved after every one
_REST = 10  # A longer set is not saved again until this many times as long as the last save took has passed.


def play(
    source: Source | None = None,
    *,
    level: str | Iterable[str] = (),
    folds: Whole | Iterable[Whole] | None = None,
    count: Whole | None = None,
    min_area: Number | None = None,
    levels: PathName | None = None,
    sheet: Whole | None = None,
    mat: Whole | None = None,
    seed: object = None,
    untimed: bool = False,
    result: PathName | None = None,
    resume: PathName | Result | None = None,
    clock: str = "real",
    limit: Whole = limits.SEARCH_SHAPES,
) -> Round:
    """Start a round of the source's puzzles, or of fresh ones. Its clock is running.

    It goes on from `resume`, which needs no source. After each shape it is saved to `result`, or else to `resume`.
    """
    options = PlayOptions.of(locals())
    return start_round(source, options)


@one_command()
def start_round(source: Source | None, options: PlayOptions) -> Round:
    """Do the work of `play`, whose options have been checked."""
    path = options.result_file
    saver = None if path is None else _Saver(path)  # It watches the file from before that is read.
    document = None
    earlier = None
    if options.resume is not None:
        document, earlier = open_result(options.resume)
    if path is not None:
        check_output(path, makes="result")

    asks_for_puzzles = any(name in DealOptions.declared for name in options.given)
    if earlier and source is None and not asks_for_puzzles:
        source = earlier.batch
    batch = load_or_deal(source, options)
    if earlier:
        _check_same_puzzles(earlier, batch)
        replay(Result(batch, earlier.attempts), options.limit, document)
    if saver and document and document.comment_line and path == options.resume:
        saver.move_aside("has comments that saving would drop")
    return Round(batch, manual=options.clock == "manual", untimed=options.untimed, earlier=earlier, keep=saver)


def _check_same_puzzles(earlier: Result, batch: Batch) -> None:
    difference = _difference(earlier, batch)
    if difference:
        raise ArgumentError(
            f"{option('resume')}: that is not a result of these puzzles: {difference}. "
            "Name the set that it was played from, or name none.",
            option="resume",
        )


def _difference(earlier: Result, batch: Batch) -> str | None:
    if len(earlier.batch) != len(batch):
        return f"it has {count(len(earlier.batch), 'shape')}, and they have {len(batch):,}"
    for number, (old, new) in enumerate(zip(earlier.batch, batch, strict=True), 1):
        if old.paper != new.paper:
            return f"shape {number} differs"
    return None


class _Saver:
    """Saves a round after each shape, and returns the file that it went to.

    A stream is written only once, at the end. A program that races through a long set is not held up by saving.
    """

    def __init__(self, path: str) -> None:
        self._path = path
        self._rests_until = 0.0
        self._watch = None if is_stdout(path) or is_stream(path) else Watch(path)

    def __call__(self, round: Round, final: bool) -> str | None:
        start = time.monotonic()
        is_resting = start < self._rests_until and len(round.batch) > _SHORT_SET and not round.over
        if not final and (is_resting or not self._watch):
            return None
        try:
            self._save(round.result())
        except FileError as error:
            if final:
                raise
            warn(f"the round so far is not saved. {error}")
        end = time.monotonic()
        self._rests_until = end + _REST * (end - start)
        return self._path

    def _save(self, result: Result) -> None:
        """If something else has written the file meanwhile, that stays, and this round moves to a file beside it."""
        watches = [self._watch] if self._watch else []
        try:
            with together(*watches):
                result.save(self._path)
        except FileChanged:
            self.move_aside("was changed while this round was open")
            self._save(result)

    def move_aside(self, why: str) -> None:
        """Save to NAME-2.json from now on, or to the next such name that is free."""
        old_path = self._path
        stem, suffix = os.path.splitext(old_path)
        names = (f"{stem}-{number}{suffix}" for number in itertools.count(2))
        self._path = next(name for name in names if not os.path.lexists(name))
        self._watch = Watch(self._path)
        warn(f"{old_path} {why}, so it is left as it is. This round is saved in {self._path}.")


class Kept(NamedTuple):
    """What was kept of a round: the file of its result, and its record."""

    file: str | None
    record: RecordedRound | None


class Sitting:
    """One run of the `play` command: its round, which waits with its clock paused, and what is kept of that."""

    def __init__(self, source: str | None, options: PlayOptions, on_terminal: bool) -> None:
        if {source, options.resume, options.levels} & {"-", "/dev/stdin"}:
            raise FoldkitError("play reads its moves from stdin, so its puzzles cannot come from there. Name a file.")
        if options.result is not None:
            check_output(options.result, inputs=["-"], makes="result")  # The moves may be piped from a file.
        self._options = options
        self._is_recorded = _will_be_recorded(options.record, on_terminal)
        with pointing_elsewhere("play", source):
            self.round = start_round(source, options)
        self.round.pause()
        self.was_over = self.round.over
        self.has_fresh_seed = source is None and options.resume is None and options.seed is None

    def finish(self) -> Kept:
        """Save the round that the player leaves, and record it even if saving fails."""
        if self.was_over and self._options.result is None:  # A finished round that is resumed stays as it is.
            return Kept(None, None)
        is_recorded = self._is_recorded and not self.was_over
        self.round.pause()
        try:
            file = self.round.save()
        except FoldkitError:
            if is_recorded:
                records.record(self.round)
            raise
        record = records.as_record(file, self.round) if file else None
        if record is None and is_recorded:
            record = records.record(self.round)
        return Kept(file, record)

    def leave_unplayed(self) -> None:
        """End a round that never began. It is not recorded, and it replaces no earlier result."""
        file = self._options.result_file
        if file is not None and not os.path.exists(file):
            self.round.save()


def _will_be_recorded(asked: bool | None, on_terminal: bool) -> bool:
    """Find out before the round whether it is to be recorded, and whether it can be."""
    wanted = on_terminal if asked is None else asked
    if not wanted:
        return False
    obstacle = records.obstacle_to_recording()
    if obstacle is None:
        return True
    if asked:
        raise FoldkitError(obstacle, option="record")
    warn(f"this round will not be recorded. {obstacle}")
    return False
