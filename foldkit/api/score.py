"""`score`: replaying the moves in a result, and scoring the round."""

from collections.abc import Iterable, Iterator
from fractions import Fraction
from typing import NamedTuple

from foldkit import limits
from foldkit.arguments import Number, Whole
from foldkit.errors import CheckFailed, FoldkitError, option
from foldkit.files.documents import Document, load
from foldkit.files.reading import PathName, file_name
from foldkit.options.play import ScoreOptions, check_result
from foldkit.shape.play.result import Result, read_result
from foldkit.shape.play.round import Round
from foldkit.shape.play.scoring import RoundScore, score_shape
from foldkit.shape.search.solver import Solver
from foldkit.shape.sets.proving import examine
from foldkit.words import listing, plain_number


def score(
    path: PathName | Result | Round, *, min_score: Number | None = None, limit: Whole = limits.SEARCH_SHAPES
) -> RoundScore:
    """Replay a result or its file, and score it. Nothing in it is trusted but its moves, its times and its aids."""
    options = ScoreOptions.of(locals())
    document, result = open_result(check_result("path", path))
    scored = replay(result, options.limit, document)
    shortfall = _shortfall(scored, options.min_score)
    if shortfall:
        raise CheckFailed(shortfall)
    return scored


class ScoredFile(NamedTuple):
    """One file of the `score` command. A round that is under the least score has both a score and an error."""

    name: str
    score: RoundScore | None
    error: FoldkitError | None


def score_files(files: Iterable[str], options: ScoreOptions) -> Iterator[ScoredFile]:
    """Score each file in turn, and go on after one that fails."""
    for file in files:
        name = file_name(file)
        try:
            scored = score(file, limit=options.limit)
        except FoldkitError as error:
            yield ScoredFile(name, None, error)
            continue
        shortfall = _shortfall(scored, options.min_score)
        yield ScoredFile(name, scored, CheckFailed(f"{name}: {shortfall}") if shortfall else None)


def scores_json(files: Iterable[ScoredFile]) -> dict[str, object]:
    """Return the document of `score --json`."""
    rounds = []
    failures = []
    for file in files:
        if file.score:
            rounds.append({"file": file.name, **file.score.to_json()})
        if file.error:
            failures.append({"file": file.name, "reason": str(file.error)})
    return {"ok": not failures, "rounds": rounds, "failures": failures}


def _shortfall(scored: RoundScore, least: Fraction | None) -> str | None:
    """Say why the round does not meet the least score, if it does not. A manual clock is no fault."""
    if least is None:
        return None
    if scored.aids:
        return f"the round is {listing(scored.aids)}, so it cannot meet {option('min_score')}."
    if scored.score < least:
        return f"the score {scored.score} is under {option('min_score', plain_number(least))}."
    return None


def open_result(source: str | Result) -> tuple[Document | None, Result]:
    """Return a result, with the document that it was read from if it is a file's."""
    if isinstance(source, Result):
        return None, source
    return load(source, lambda document: (document, read_result(document)))


def replay(result: Result, limit: int, document: Document | None = None) -> RoundScore:
    """Prove the result's puzzles, make its moves again, and score it. The document gives each failure its line."""
    findings = examine(result.batch, Solver(limit))
    shapes = []
    failures = []
    for index, (finding, attempt) in enumerate(zip(findings, result.attempts, strict=True)):
        reasons = list(finding.unplayable)
        if finding.puzzle and not reasons:
            try:
                shapes.append(score_shape(result.batch, finding.puzzle, attempt))
            except CheckFailed as error:
                reasons.append(str(error))
        for reason in reasons:
            place = f"{document.name}:{document.item_line('attempts', index)}: " if document else ""
            failures.append(f"{place}shape {index + 1}: {reason}")
    if failures:
        raise CheckFailed("\n".join(failures))
    return RoundScore(tuple(shapes))
