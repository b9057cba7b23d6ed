"""`grade`: how hard puzzles are, by the model and by the results of people who played them."""

import os
import statistics
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from foldkit import limits
from foldkit.arguments import Whole
from foldkit.editions.sources import Source, open_source
from foldkit.errors import CheckFailed, warn
from foldkit.files.documents import Document
from foldkit.files.reading import PathName, file_name, files_below
from foldkit.options.play import GradeOptions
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
    """How people did at one puzzle. The medians are of the attempts that matched the outline."""

    attempts: int
    match_rate: float | None
    median_seconds: float | None
    median_folds: float | None


class Graded(NamedTuple):
    """One puzzle's grade. `trial` is None unless results were given."""

    id: str
    technique: str
    difficulty: float
    puzzle: Puzzle
    trial: Playtest | None

    def to_json(self) -> dict[str, object]:
        keys: dict[str, object] = {
            "id": self.id,
            "technique": self.technique,
            "difficulty": self.difficulty,
            "min_folds": self.puzzle.min_folds,
        }
        if self.trial:
            keys.update(self.trial._asdict())
        return keys


class Agreement(NamedTuple):
    """How well difficulty agrees with how people did, over the `puzzles` that were played.

    Each figure is a rank correlation from -1 to 1, where 1 is full agreement. It is None if too little was played.
    """

    puzzles: int
    misses: float | None
    seconds: float | None
    extra_folds: float | None


@dataclass(frozen=True)
class Grades:
    """The grades of a source's puzzles, in order. `agreement` is None unless results were given."""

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
        keys: dict[str, object] = {"sheet": mat.sheet, "mat": mat.size}
        keys["puzzles"] = [graded.to_json() for graded in self.puzzles]
        if self.agreement:
            keys["agreement"] = self.agreement._asdict()
        return keys


def grade(
    source: Source,
    *,
    results: PathName | Result | Round | Iterable[PathName | Result | Round] = (),
    limit: Whole = limits.SEARCH_SHAPES,
) -> Grades:
    """Give each puzzle its technique and its difficulty. With results, or folders of them, say how people did too."""
    options = GradeOptions.of(locals())
    batch = prove(open_source(source, mixed=True), Solver(options.limit))
    attempts = _attempts(batch, options.results) if options.results else {}
    puzzles = []
    for puzzle in tracked("Grading", batch, len(batch)):
        trial = _playtest(attempts.get(puzzle.paper, [])) if options.results else None
        puzzles.append(Graded(puzzle.id, puzzle.technique, puzzle.difficulty, puzzle, trial))
    if not options.results:
        return Grades(tuple(puzzles), None)
    if not attempts:
        warn("none of these puzzles was played in those results.")
    return Grades(tuple(puzzles), _agreement(puzzles))


def _attempts(batch: Batch, sources: Iterable[str | Result]) -> dict[Paper, list[ShapeScore]]:
    """Replay the attempts at the batch's puzzles. A shape that a round never reached is no attempt."""
    papers = {puzzle.paper for puzzle in batch}
    scores: dict[Paper, list[ShapeScore]] = {}
    for name, result in _named_results(sources):
        shapes = zip(result.batch, result.attempts, strict=True)
        for number, (claim, attempt) in enumerate(shapes, 1):
            was_reached = attempt.moves or attempt.milliseconds
            if claim.paper not in papers or not was_reached:
                continue
            try:
                score = score_shape(result.batch, claim, attempt)
            except CheckFailed as error:
                raise CheckFailed(f"{name}: shape {number}: {error}") from None
            scores.setdefault(claim.paper, []).append(score)
    return scores


def _named_results(sources: Iterable[str | Result]) -> Iterator[tuple[str, Result]]:
    """Give each result once, with the name that a message calls it by. A folder may hold other files too."""
    seen = set()
    for source in sources:
        if isinstance(source, Result):
            yield "the result", source
            continue
        is_folder = os.path.isdir(source)
        files = files_below(source) if is_folder else [source]
        for file in files:
            real_path = os.path.realpath(file)
            if real_path in seen:
                continue
            seen.add(real_path)
            document = Document(file)
            if not is_folder or document.kind() == "result":
                yield file_name(file), read_result(document)


def _playtest(attempts: Sequence[ShapeScore]) -> Playtest:
    if not attempts:
        return Playtest(0, None, None, None)
    matches = [attempt for attempt in attempts if attempt.matched]
    match_rate = round(len(matches) / len(attempts), 3)
    if not matches:
        return Playtest(len(attempts), match_rate, None, None)
    seconds = statistics.median(match.seconds for match in matches)
    folds = statistics.median(match.folds for match in matches)
    return Playtest(len(attempts), match_rate, plain_number(seconds), plain_number(folds))


def _agreement(puzzles: Sequence[Graded]) -> Agreement:
    misses = []
    seconds = []
    extra_folds = []
    for graded in puzzles:
        trial = graded.trial
        if trial is None or trial.match_rate is None:
            continue
        misses.append((graded.difficulty, 1 - trial.match_rate))
        if trial.median_seconds is not None and trial.median_folds is not None:
            seconds.append((graded.difficulty, trial.median_seconds))
            extra_folds.append((graded.difficulty, trial.median_folds - graded.puzzle.min_folds))
    return Agreement(
        puzzles=len(misses),
        misses=rank_correlation(misses),
        seconds=rank_correlation(seconds),
        extra_folds=rank_correlation(extra_folds),
    )


def rank_correlation(pairs: Sequence[tuple[float, float]]) -> float | None:
    """Return Spearman's rank correlation, or None if there are too few pairs or one side never varies."""
    if len(pairs) < _FEWEST_TO_COMPARE:
        return None
    xs, ys = zip(*pairs, strict=True)
    if len(set(xs)) == 1 or len(set(ys)) == 1:
        return None
    return round(statistics.correlation(_ranks(xs), _ranks(ys)), 2)


def _ranks(values: Sequence[float]) -> list[float]:
    """Return each value's rank. Equal values share the mean of their ranks."""
    ordered = sorted(values)
    return [(bisect_left(ordered, value) + bisect_right(ordered, value)) / 2 for value in values]
