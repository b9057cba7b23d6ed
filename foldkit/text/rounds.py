"""A round in words and as the line-by-line game draws it, its score, and the records."""

import contextlib
import math
import textwrap
from datetime import datetime
from fractions import Fraction

from foldkit.shape.geometry.mat import PARTS, Mat, Shape, area
from foldkit.shape.geometry.notation import crease_name
from foldkit.shape.geometry.paper import Paper
from foldkit.shape.geometry.polygons import silhouette
from foldkit.shape.play.aim import Aim
from foldkit.shape.play.hints import Hint
from foldkit.shape.play.records import Records
from foldkit.shape.play.round import Round
from foldkit.shape.play.scoring import RoundScore, ShapeScore, two_decimals
from foldkit.text import WIDTH, Ink, no_ink, table
from foldkit.text.mats import LEGEND, Panel, draw, fold_panel
from foldkit.text.puzzles import describe, fold_phrase, squares
from foldkit.words import count, listing


def clock(time_left: float) -> str:
    minutes, seconds = divmod(math.ceil(time_left), 60)
    return f"{minutes}:{seconds:02}"


def coverage(paper: Shape, outline: Shape) -> str:
    return f"The paper covers {squares(paper)}; the outline covers {area(outline):g}."


def near_miss(mat: Mat, paper: Shape, outline: Shape) -> str | None:
    """What is off, when the paper has the outline's shape but does not lie on it."""
    if paper == outline or silhouette(mat, paper) != silhouette(mat, outline):
        return None
    if mat.cropped(paper) != mat.cropped(outline):
        return "Right shape, wrong place: the outline is turned or mirrored."
    here, there = mat.box(paper), mat.box(outline)
    ways = ((there.left - here.left, "left", "right"), (there.top - here.top, "up", "down"))
    offset = listing(f"{abs(by)} {forth if by > 0 else back}" for by, back, forth in ways if by)
    return f"Right shape, wrong place: the outline is {offset} from here."


def outcome(number: int, shape: ShapeScore) -> str:
    if not shape.matched:
        return f"Shape {number} is unmatched: 0 points."
    seconds = count(round(shape.seconds, 1), "second")
    return f"Shape {number} matched in {count(shape.folds, 'fold')} and {seconds}: {points(shape.points)} points."


def points(value: Fraction) -> str:
    return str(two_decimals(value))


def status(round: Round) -> str:
    puzzle, left = round.puzzle, round.time_left
    title = ", ".join(filter(None, (f"Shape {round.number} of {len(round.batch)}", puzzle.name, puzzle.level)))
    time = "Untimed." if left is None else f"Time left {clock(left)}."
    return f"{title}. Fewest folds {puzzle.min_folds}, made {round.folds}. {time}"


def round_text(round: Round, words: bool = False, ink: Ink = no_ink, width: int = WIDTH) -> str:
    """The paper and the outline, or the score once the round is over."""
    if round.over:
        return score_text(round.score(), words)
    mat, paper = round.batch.mat, round.paper.shape
    if words:
        shapes = describe(mat, "The paper", paper), describe(mat, "The outline", round.puzzle.outline)
        return "\n".join((status(round), *shapes))
    return _beside_outline(round, Panel(f"Paper: {squares(paper)}", {"paper": paper}), ink, width)


def preview_text(round: Round, aim: Aim, words: bool, ink: Ink, width: int) -> str:
    mat, paper, after = round.batch.mat, aim.paper.shape, aim.after.shape
    lines = [f"This would fold {fold_phrase(mat, paper, aim.fold)}."]
    if words:
        lines.append(describe(mat, "The flap", paper & mat.masks[aim.fold].flap))
        lines.append(describe(mat, "Once it lands, the paper", after))
    else:
        lines.append(f"{LEGEND} That leaves {squares(after)}.")
        lines.append(_beside_outline(round, fold_panel(f"Preview: {aim.move}", mat, paper, aim.fold), ink, width))
    return "\n".join(lines)


def folds_text(paper: Paper) -> str:
    legal = paper.legal_folds()
    lines = [f"{count(len(legal), 'legal fold')}."]
    for part in PARTS:
        unbroken = [move.replace(" ", "\xa0") for move in legal if move.startswith(f"{part} ")]
        lines += textwrap.wrap(", ".join(unbroken), WIDTH - 1, subsequent_indent="  ", break_on_hyphens=False)
    return "\n".join(lines).replace("\xa0", " ")


def hint_text(hint: Hint) -> str:
    if hint.undos:
        return f"undo {count(hint.undos, 'fold')}; no way on from here was found."
    if hint.last is None:
        return f"fold {hint.move}. From here it takes {count(hint.folds, 'fold')}."
    from foldkit.text.lesson import technique_clue  # most games never ask for it

    puzzle = hint.puzzle
    return (
        f"a shortest route ends with a crease on {crease_name(puzzle.mat, puzzle.outline, hint.last)}.\n"
        f"The technique is {puzzle.technique}: {technique_clue(puzzle.technique)}.\n"
        "Ask again for the next fold."
    )


def _beside_outline(round: Round, panel: Panel, ink: Ink, width: int) -> str:
    outline = round.puzzle.outline
    panels = [panel, Panel(f"Outline: {squares(outline)}", {"outline": outline})]
    return f"{status(round)}\n{draw(round.batch.mat, panels, ink, width)}"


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
