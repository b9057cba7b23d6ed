"""Scores, records and the census, as tables."""

import contextlib
from collections.abc import Sequence
from datetime import datetime

from foldkit.shape.play.records import Records
from foldkit.shape.play.scoring import RoundScore
from foldkit.text import table
from foldkit.text.sentences import outcome, points
from foldkit.words import count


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


def records_text(records: Records) -> str:
    rounds = [["played", "level", "matched", "score", ""]]
    for entry in records.rounds:
        matched = f"{sum(shape.matched for shape in entry.round.shapes)} of {len(entry.round.shapes)}"
        rounds.append([_local(entry.played_at), entry.label, matched, str(entry.round.score), ", ".join(entry.remarks)])
    bests = [[entry.label, str(entry.round.score), _local(entry.played_at)] for entry in records.bests]
    return (
        f"{table(rounds, left=[0, 1, 4])}\n\n"
        "Your bests, from rounds of the usual length against a real clock, with no hint:\n"
        f"{table(bests, left=[0]) or 'None yet.'}"
    )


def _local(moment: datetime) -> str:
    """In the user's time zone, or in UTC at the ends of the calendar, where that has no such date."""
    with contextlib.suppress(OverflowError, ValueError, OSError):
        moment = moment.astimezone()
    return moment.replace(tzinfo=None).isoformat(" ", "minutes")


_BAR = 40


def census_text(depths: Sequence[tuple[int, int, int]]) -> str:
    most = max((outlines for _, outlines, _ in depths), default=1)
    rows = [["folds", "outlines", "twins once", ""]]
    for folds, outlines, families in depths:
        bar = "#" * round(_BAR * outlines / most) or "."
        rows.append([str(folds), f"{outlines:,}", f"{families:,}", bar])
    outlines, families = (sum(depth[column] for depth in depths) for column in (1, 2))
    rows.append(["all", f"{outlines:,}", f"{families:,}"])
    return f"{table(rows, left=[3])}\nWith the flat sheet: {count(outlines + 1, 'shape')}."
