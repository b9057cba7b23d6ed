"""Rounds of Fold the Shape: `score`."""

from foldkit import arguments, limits
from foldkit.errors import CheckFailed
from foldkit.files.documents import load
from foldkit.files.reading import PathName
from foldkit.library.dealing import Whole
from foldkit.shape.play.result import Result, read_result
from foldkit.shape.play.scoring import RoundScore, score_shape
from foldkit.shape.search.solver import Solver
from foldkit.shape.sets.proving import examine


def score(path: PathName | Result, *, limit: Whole = limits.SEARCH_SHAPES) -> RoundScore:
    """Replay a result or its file and score it, trusting nothing in it but its moves, times and aids."""
    if isinstance(path, Result):
        document, result = None, path
    else:
        document, result = load(arguments.path("path", path), lambda found: (found, read_result(found)))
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
