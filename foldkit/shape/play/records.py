"""Records are the player's history. Each round is a result file of its own, so no write can harm another."""

from dataclasses import dataclass
from datetime import datetime

from foldkit.shape.geometry.mat import Mat, get_mat
from foldkit.shape.play.scoring import RoundScore
from foldkit.shape.sets.levels import Level
from foldkit.words import count


@dataclass(frozen=True)
class RecordedRound:
    """A round that was played, and the file that keeps it."""

    file: str
    played_at: datetime
    mat: Mat
    round: RoundScore
    manual: bool  # whether its clock was moved by hand

    @property
    def level(self) -> Level | None:
        """The level of all the round's shapes, if they share one."""
        first, *others = self.round.shapes
        if not first.puzzle.level:
            return None
        if any(shape.puzzle.level != first.puzzle.level for shape in others):
            return None
        return first.level

    @property
    def label(self) -> str:
        """The round's level, with its sheet and mat unless those are the usual ones."""
        if self.level:
            name = self.level.name
        elif any(shape.puzzle.level for shape in self.round.shapes):
            name = "mixed"
        else:
            name = "no level"
        if self.mat == get_mat():
            return name
        return f"{name}, sheet {self.mat.sheet}, mat {self.mat.size}"

    @property
    def remarks(self) -> list[str]:
        """The reasons why this is not an ordinary round of its level. An ordinary round has none."""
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
            **self.round.to_json(),
        }


@dataclass(frozen=True)
class Records:
    folder: str
    rounds: tuple[RecordedRound, ...]  # oldest first

    @property
    def bests(self) -> list[RecordedRound]:
        """The best ordinary round of each level on each mat. Of rounds with equal scores, the earliest counts."""
        best: dict[tuple[Level | None, Mat], RecordedRound] = {}
        for entry in self.rounds:
            if entry.remarks:
                continue
            key = (entry.level, entry.mat)
            to_beat = best[key].round.score if key in best else 0
            if entry.round.score > to_beat:
                best[key] = entry
        return sorted(best.values(), key=_fewest_folds_first)

    def to_json(self) -> dict[str, object]:
        return {
            "folder": self.folder,
            "rounds": [entry.to_json() for entry in self.rounds],
            "bests": [entry.to_json() for entry in self.bests],
        }


def _fewest_folds_first(entry: RecordedRound) -> tuple[int, str]:
    first_shape = entry.round.shapes[0]
    return first_shape.level.folds, entry.label
