"""The player's history. Each round is a result file of its own, so no write can harm another round."""

import os
from dataclasses import dataclass, replace
from datetime import UTC, datetime

from foldkit import limits
from foldkit.errors import FileError, FoldkitError, warn
from foldkit.files.documents import Document
from foldkit.files.reading import files_below
from foldkit.shape.geometry.mat import Mat, get_mat
from foldkit.shape.play.result import Result, read_result
from foldkit.shape.play.scoring import RoundScore, score_round
from foldkit.shape.search.solver import Solver
from foldkit.shape.sets.levels import Level
from foldkit.shape.sets.proving import prove
from foldkit.words import count


@dataclass(frozen=True)
class RecordedRound:
    file: str
    played_at: datetime
    mat: Mat
    round: RoundScore
    manual: bool

    @property
    def level(self) -> Level | None:
        """The level of all the round's shapes, if they share one."""
        first, *others = self.round.shapes
        alike = all(shape.puzzle.level == first.puzzle.level for shape in others)
        return first.level if first.puzzle.level and alike else None

    @property
    def label(self) -> str:
        levelled = any(shape.puzzle.level for shape in self.round.shapes)
        name = self.level.name if self.level else "mixed" if levelled else "no level"
        return name if self.mat == get_mat() else f"{name}, sheet {self.mat.sheet}, mat {self.mat.size}"

    @property
    def remarks(self) -> list[str]:
        """Why this is not an ordinary round of its level, if it is not."""
        shapes = len(self.round.shapes)
        remarks = list(self.round.aids)
        if self.manual:
            remarks.append("manual clock")
        if self.level is None or self.level.shapes != shapes:
            remarks.append(count(shapes, "shape"))
        return remarks

    def to_json(self) -> dict[str, object]:
        return {
            "file": self.file,
            "played_at": self.played_at.isoformat(),
            "level": self.level.name if self.level else None,
            "sheet": self.mat.sheet,
            "mat": self.mat.size,
            "ordinary": not self.remarks,
        } | self.round.to_json()


@dataclass(frozen=True)
class Records:
    folder: str
    rounds: tuple[RecordedRound, ...]  # oldest first

    @property
    def bests(self) -> list[RecordedRound]:
        """The best ordinary round of each level on each mat; of equals, the earliest."""
        best: dict[tuple[Level | None, Mat], RecordedRound] = {}
        for entry in self.rounds:
            key = entry.level, entry.mat
            if not entry.remarks and entry.round.score > (best[key].round.score if key in best else 0):
                best[key] = entry
        return sorted(best.values(), key=lambda entry: (entry.round.shapes[0].level.folds, entry.label))

    def to_json(self) -> dict[str, object]:
        rounds, bests = ([entry.to_json() for entry in some] for some in (self.rounds, self.bests))
        return {"folder": self.folder, "rounds": rounds, "bests": bests}


def folder() -> str:
    home = os.environ.get("FOLDKIT_HOME")
    if not home:
        import platformdirs

        home = platformdirs.user_data_dir("foldkit", appauthor=False)
    return os.path.join(os.path.expanduser(home), "records")


def new_path() -> str:
    return os.path.join(folder(), f"{datetime.now(UTC):%Y%m%d-%H%M%S}-{os.urandom(6).hex()}.json")


def save_record(result: Result) -> RecordedRound:
    path = new_path()
    dated = replace(result, played_at=datetime.now(UTC).isoformat(timespec="milliseconds"))
    dated.save(path)
    return _entry(path, dated)


def load_records() -> Records:
    """A damaged entry is reported and left where it is."""
    entries = []
    for path in files_below(folder(), (".json",)) if os.path.isdir(folder()) else ():
        try:
            entries.append(_entry(path, read_result(Document(path))))
        except FoldkitError as error:
            warn(f"skipped a damaged record: {error if isinstance(error, FileError) else f'{path}: {error}'}")
    return Records(folder(), tuple(sorted(entries, key=lambda entry: entry.played_at)))


def _entry(path: str, result: Result) -> RecordedRound:
    try:
        when = datetime.fromisoformat(result.played_at or "").astimezone(UTC)
    except (ValueError, OverflowError, OSError):
        raise FileError(path, None, "'played_at' is not a date and time.") from None
    if not all(puzzle.min_folds for puzzle in result.batch):  # the score depends on it
        result = replace(result, batch=prove(replace(result.batch, origin="the round"), Solver(limits.SEARCH_SHAPES)))
    return RecordedRound(path, when, result.batch.mat, score_round(result), result.manual)
