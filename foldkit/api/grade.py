"""How hard puzzles are, by the model and by the results of people who played them."""

import os
import statistics
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from foldkit import arguments, limits
from foldkit.api.deal_options import Whole
from foldkit.editions.sources import Source, open_source
from foldkit.errors import CheckFailed, warn
from foldkit.files.documents import Document
from foldkit.files.reading import PathName, file_name, files_below
from foldkit.progress import tracked
from foldkit.shape.geometry.paper import Paper
from foldkit.shape.play.result import Result, read_result
from foldkit.shape.play.round import Round
from foldkit.shape.play.scoring import ShapeScore, score_shape
from foldkit.shape.search.solver import Solver
from foldkit.shape.sets.batch import Batch
from foldkit.shape.sets.proving import prove
from foldkit.shape.sets.puzzle import Puzzle
from foldkit.words import plain_number

_FEWEST_TO_COMPARE = 3  # puzzles


class Playtest(NamedTuple):
    """How people did at one puzzle. The medians are of the matches."""

    attempts: int
    match_rate: float | None
    median_seconds: float | None
    median_folds: float | None


class Graded(NamedTuple):
    id: str
    technique: str
    difficulty: float
    puzzle: Puzzle
    trial: Playtest | None

    def to_json(self) -> dict[str, object]:
        keys = {"id": self.id, "technique": self.technique, "difficulty": self.difficulty}
        return keys | {"min_folds": self.puzzle.min_folds} | (self.trial._asdict() if self.trial else {})


class Agreement(NamedTuple):
    """Rank correlations with difficulty, from -1 to 1, where 1 is full agreement. None if too little was played."""

    puzzles: int
    misses: float | None
    seconds: float | None
    extra_folds: float | None


@dataclass(frozen=True)
class Grades:
    puzzles: tuple[Graded, ...]
    agreement: Agreement | None

    def __iter__(self) -> Iterator[Graded]:
        return iter(self.puzzles)

    def __len__(self) -> int:
        return len(self.puzzles)

    def __getitem__(self, index: int) -> Graded:
        return self.puzzles[index]

    def to_json(self) -> dict[str, object]:
        mat = self.puzzles[0].puzzle.mat
        agreement = {"agreement": self.agreement._asdict()} if self.agreement else {}
        return {"sheet": mat.sheet, "mat": mat.size, "puzzles": [each.to_json() for each in self]} | agreement


def grade(
    source: Source,
    *,
    results: PathName | Result | Round | Iterable[PathName | Result | Round] = (),
    limit: Whole = limits.SEARCH_SHAPES,
) -> Grades:
    """Each puzzle's technique and difficulty; given results, or folders of them, also how people did."""
    batch = prove(open_source(source, mixed=True), Solver(arguments.search_limit(limit)))
    asked = arguments.several(results)
    played = _attempts(batch, asked) if asked else {}
    puzzles = []
    for puzzle in tracked("Grading", batch, len(batch)):
        trial = _trial(played.get(puzzle.paper, [])) if asked else None
        puzzles.append(Graded(puzzle.id, puzzle.technique, puzzle.difficulty, puzzle, trial))
    if asked and not played:
        warn("none of these puzzles was played in those results.")
    return Grades(tuple(puzzles), _agreement(puzzles) if asked else None)


def _attempts(batch: Batch, sources: Iterable[object]) -> dict[Paper, list[ShapeScore]]:
    """The attempts at the batch's puzzles, replayed. A shape that a round never reached is no attempt."""
    papers = {puzzle.paper for puzzle in batch}
    found: dict[Paper, list[ShapeScore]] = {}
    for name, result in _results(sources):
        for number, (claim, played) in enumerate(zip(result.batch, result.attempts, strict=True), 1):
            if claim.paper in papers and (played.moves or played.milliseconds):
                try:
                    found.setdefault(claim.paper, []).append(score_shape(result.batch, claim, played))
                except CheckFailed as error:
                    raise CheckFailed(f"{name}: shape {number}: {error}") from None
    return found


def _results(sources: Iterable[object]) -> Iterator[tuple[str, Result]]:
    """Each result once, with its name. A folder may hold other files too."""
    seen = set()
    for source in sources:
        if isinstance(source, Result | Round):
            yield "the result", source.result() if isinstance(source, Round) else source
            continue
        path = arguments.path("results", source)
        for file in files_below(path) if os.path.isdir(path) else [path]:
            if os.path.realpath(file) not in seen:
                seen.add(os.path.realpath(file))
                document = Document(file)
                if file == path or document.kind() == "result":
                    yield file_name(file), read_result(document)


def _trial(attempts: Sequence[ShapeScore]) -> Playtest:
    matches = [attempt for attempt in attempts if attempt.matched]
    rate = round(len(matches) / len(attempts), 3) if attempts else None
    if not matches:
        return Playtest(len(attempts), rate, None, None)
    seconds = statistics.median(match.seconds for match in matches)
    folds = statistics.median(match.folds for match in matches)
    return Playtest(len(attempts), rate, plain_number(seconds), plain_number(folds))


def _agreement(puzzles: Sequence[Graded]) -> Agreement:
    misses, seconds, extra_folds = [], [], []
    for each in puzzles:
        _, rate, median_seconds, median_folds = each.trial or Playtest(0, None, None, None)
        if rate is not None:
            misses.append((each.difficulty, 1 - rate))
        if median_seconds is not None and median_folds is not None:
            seconds.append((each.difficulty, median_seconds))
            extra_folds.append((each.difficulty, median_folds - each.puzzle.min_folds))
    return Agreement(len(misses), rank_correlation(misses), rank_correlation(seconds), rank_correlation(extra_folds))


def rank_correlation(pairs: Sequence[tuple[float, float]]) -> float | None:
    """Spearman's, or None if there are too few pairs, or one side never varies."""
    sides = list(zip(*pairs, strict=True))
    if len(pairs) < _FEWEST_TO_COMPARE or any(len(set(side)) == 1 for side in sides):
        return None
    return round(statistics.correlation(_ranks(sides[0]), _ranks(sides[1])), 2)


def _ranks(values: Sequence[float]) -> list[float]:
    """Equal values share the mean of their ranks."""
    ordered = sorted(values)
    return [(bisect_left(ordered, value) + bisect_right(ordered, value)) / 2 for value in values]
