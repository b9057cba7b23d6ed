"""The player's history. Each round is a result file of its own, so no write can harm another."""

from dataclasses import dataclass
from datetime import datetime

from foldkit.shape.geometry.mat import Mat, get_mat
from foldkit.shape.play.scoring import RoundScore
from foldkit.shape.sets.levels import Level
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
