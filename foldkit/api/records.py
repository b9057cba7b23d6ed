"""`record` and `records`: the player's own rounds, which are kept as one result file each."""

import os
from dataclasses import replace
from datetime import UTC, datetime

from foldkit import arguments, limits
from foldkit.errors import FileError, FoldkitError, warn
from foldkit.files.documents import Document
from foldkit.files.reading import files_below
from foldkit.files.writing import check_output
from foldkit.shape.play.records import RecordedRound, Records
from foldkit.shape.play.result import Result, read_result
from foldkit.shape.play.round import Round
from foldkit.shape.play.scoring import score_round
from foldkit.shape.search.solver import Solver
from foldkit.shape.sets.proving import prove


def record(round: Round | Result) -> RecordedRound:
    """Add a round, as it stands, to the player's records."""
    if not isinstance(round, Round | Result):
        raise arguments.wrong("round", "a Round or a Result", round)
    result = round.result() if isinstance(round, Round) else round
    path = _new_file()
    now = datetime.now(UTC).isoformat(timespec="milliseconds")
    dated = replace(result, played_at=now)
    dated.save(path)
    return _recorded_round(path, dated)


def records() -> Records:
    """Return the player's recorded rounds, and the best of each level. A damaged one is noted and left where it is."""
    folder = _folder()
    files = files_below(folder, (".json",)) if os.path.isdir(folder) else ()
    rounds = []
    for path in files:
        try:
            rounds.append(_recorded_round(path, read_result(Document(path))))
        except FileError as error:
            warn(f"skipped a damaged record: {error}")
        except FoldkitError as error:
            warn(f"skipped a damaged record: {path}: {error}")
    rounds.sort(key=lambda recorded: recorded.played_at)
    return Records(folder, tuple(rounds))


def obstacle_to_recording() -> str | None:
    """Say why a round could not be recorded, or return None if it could."""
    try:
        check_output(_new_file())
    except FileError as error:
        return f"{_folder()}: {error.cause} FOLDKIT_HOME sets the place for records."
    return None


def as_record(path: str, round: Round) -> RecordedRound | None:
    """Return the round's record if the file is one already, as it is when a recorded round has been resumed."""
    in_records = os.path.realpath(path).startswith(os.path.realpath(_folder()) + os.sep)
    if not in_records:
        return None
    result = round.result()
    if not result.played_at:
        return None
    return _recorded_round(os.path.join(_folder(), os.path.basename(path)), result)


def is_best(recorded: RecordedRound) -> bool:
    """Say whether this is the player's best round of its level."""
    if recorded.remarks:
        return False
    return any(best.file == recorded.file for best in records().bests)


def _folder() -> str:
    home = os.environ.get("FOLDKIT_HOME")
    if not home:
        import platformdirs

        home = platformdirs.user_data_dir("foldkit", appauthor=False)
    return os.path.join(os.path.expanduser(home), "records")


def _new_file() -> str:
    name = f"{datetime.now(UTC):%Y%m%d-%H%M%S}-{os.urandom(6).hex()}.json"
    return os.path.join(_folder(), name)


def _recorded_round(path: str, result: Result) -> RecordedRound:
    try:
        played_at = datetime.fromisoformat(result.played_at or "").astimezone(UTC)
    except (ValueError, OverflowError, OSError):
        raise FileError(path, None, "'played_at' is not a date and time.") from None
    if not all(puzzle.min_folds for puzzle in result.batch):  # The score depends on the fewest folds.
        claims = replace(result.batch, origin="the round")
        result = replace(result, batch=prove(claims, Solver(limits.SEARCH_SHAPES)))
    return RecordedRound(path, played_at, result.batch.mat, score_round(result), result.manual)
