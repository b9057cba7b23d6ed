"""Scores, records and the census as tables."""

from collections.abc import Sequence

from foldkit.render.text import table
from foldkit.render.text.sentences import outcome, points
from foldkit.shape.play.records import RecordedRound, bests
from foldkit.shape.play.scoring import RoundScore
from foldkit.words import count

_BAR = 40


def score_text(round: RoundScore, words: bool = False) -> str:
    total = f"Round score: {round.score}" + (f" ({', '.join(round.aids)})" if round.aids else "")
    if words:
        return "\n".join([*(outcome(number, shape) for number, shape in enumerate(round.shapes, 1)), total])
    rows = [["#", "level", "folds", "undos", "restarts", "time", "match", "economy", "pace", "points"]]
    for number, shape in enumerate(round.shapes, 1):
        match, economy, pace = shape.parts
        play = [f"{shape.folds}/{shape.puzzle.min_folds}", str(shape.undos), str(shape.restarts)]
        earned = [str(match), points(economy), points(pace), points(shape.points)]
        rows.append([str(number), shape.puzzle.level or "-", *play, f"{float(shape.seconds):.1f}s", *earned])
    factors = dict.fromkeys(f"{float(shape.level.adjustment):g}" for shape in round.shapes)
    key = f"Folds are made/fewest. The score is the mean of points x adjustment ({', '.join(factors)})."
    return f"{table(rows, left=[1])}\n{key}\n{total}"


def records_text(entries: list[RecordedRound]) -> str:
    def when(entry: RecordedRound) -> str:
        return f"{entry.played_at.astimezone():%Y-%m-%d %H:%M}"

    rounds = [["played", "level", "matched", "score", ""]]
    for entry in entries:
        matched = f"{sum(shape.matched for shape in entry.round.shapes)} of {len(entry.round.shapes)}"
        rounds.append([when(entry), entry.label, matched, str(entry.round.score), ", ".join(entry.remarks)])
    best = [[entry.label, str(entry.round.score), when(entry)] for entry in bests(entries)]
    summary = table(best, left=[0]) or "None yet."
    return (
        f"{table(rounds, left=[0, 1, 4])}\n\nYour bests, from timed rounds of the usual length with no hint:\n{summary}"
    )


def census_text(depths: Sequence[tuple[int, int, int]]) -> str:
    most = max((outlines for _, outlines, _ in depths), default=1)
    rows = [["folds", "outlines", "twins once", ""]]
    for folds, outlines, families in depths:
        rows.append([str(folds), f"{outlines:,}", f"{families:,}", "#" * round(_BAR * outlines / most) or "."])
    outlines, families = (sum(depth[column] for depth in depths) for column in (1, 2))
    rows.append(["all", f"{outlines:,}", f"{families:,}"])
    return f"{table(rows, left=[3])}\nWith the flat sheet: {count(outlines + 1, 'shape')}."
