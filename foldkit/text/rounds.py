"""A round of Fold the Shape as plain text: how it stands, what a move did, its score, and the records."""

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
from foldkit.shape.play.records import RecordedRound, Records
from foldkit.shape.play.round import Round
from foldkit.shape.play.scoring import RoundScore, ShapeScore, two_decimals
from foldkit.text import WIDTH, Ink, no_ink, table
from foldkit.text.mats import LEGEND, Panel, draw, fold_panel
from foldkit.text.puzzles import describe, fold_phrase, squares
from foldkit.words import count, listing

_NO_BREAK_SPACE = "\xa0"


def clock(time_left: float) -> str:
    """Show seconds as minutes and seconds, rounded up."""
    minutes, seconds = divmod(math.ceil(time_left), 60)
    return f"{minutes}:{seconds:02}"


def coverage(paper: Shape, outline: Shape) -> str:
    """Compare the areas of the paper and the outline."""
    return f"The paper covers {squares(paper)}; the outline covers {area(outline):g}."


def near_miss(mat: Mat, paper: Shape, outline: Shape) -> str | None:
    """Say what is off, if the paper has the outline's shape but does not lie on it."""
    if paper == outline or silhouette(mat, paper) != silhouette(mat, outline):
        return None
    if mat.cropped(paper) != mat.cropped(outline):
        return "Right shape, wrong place: the outline is turned or mirrored."
    here = mat.box(paper)
    there = mat.box(outline)
    right = there.left - here.left
    down = there.top - here.top
    offsets = []
    if right:
        offsets.append(f"{right} right" if right > 0 else f"{-right} left")
    if down:
        offsets.append(f"{down} down" if down > 0 else f"{-down} up")
    return f"Right shape, wrong place: the outline is {listing(offsets)} from here."


def outcome(number: int, shape: ShapeScore) -> str:
    """Say how one shape of a round went."""
    if not shape.matched:
        return f"Shape {number} is unmatched: 0 points."
    seconds = count(round(shape.seconds, 1), "second")
    return f"Shape {number} matched in {count(shape.folds, 'fold')} and {seconds}: {points(shape.points)} points."


def points(value: Fraction) -> str:
    return str(two_decimals(value))


def status(round: Round) -> str:
    """Say which shape is being played, how many folds have been made, and how much time is left."""
    puzzle = round.puzzle
    facts = [f"Shape {round.number} of {len(round.batch)}", puzzle.name, puzzle.level]
    title = ", ".join(fact for fact in facts if fact)
    time_left = round.time_left
    time = "Untimed." if time_left is None else f"Time left {clock(time_left)}."
    return f"{title}. Fewest folds {puzzle.min_folds}, made {round.folds}. {time}"


def round_text(round: Round, words: bool = False, ink: Ink = no_ink, width: int = WIDTH) -> str:
    """Show the paper and the outline, or the score once the round is over."""
    if round.over:
        return score_text(round.score(), words)
    mat = round.batch.mat
    paper = round.paper.shape
    if words:
        lines = [status(round), describe(mat, "The paper", paper), describe(mat, "The outline", round.puzzle.outline)]
        return "\n".join(lines)
    panel = Panel(f"Paper: {squares(paper)}", {"paper": paper})
    return _beside_outline(round, panel, ink, width)


def preview_text(round: Round, aim: Aim, words: bool, ink: Ink, width: int) -> str:
    """Show what a fold would do."""
    mat = round.batch.mat
    paper = aim.paper.shape
    after = aim.after.shape
    lines = [f"This would fold {fold_phrase(mat, paper, aim.fold)}."]
    if words:
        flap = paper & mat.masks[aim.fold].flap
        lines.append(describe(mat, "The flap", flap))
        lines.append(describe(mat, "Once it lands, the paper", after))
    else:
        panel = fold_panel(f"Preview: {aim.move}", mat, paper, aim.fold)
        lines.append(f"{LEGEND} That leaves {squares(after)}.")
        lines.append(_beside_outline(round, panel, ink, width))
    return "\n".join(lines)


def _beside_outline(round: Round, panel: Panel, ink: Ink, width: int) -> str:
    outline = round.puzzle.outline
    panels = [panel, Panel(f"Outline: {squares(outline)}", {"outline": outline})]
    return f"{status(round)}\n{draw(round.batch.mat, panels, ink, width)}"


def folds_text(paper: Paper) -> str:
    """List the legal folds, with a paragraph for each part that can be folded over."""
    legal = paper.legal_folds()
    lines = [f"{count(len(legal), 'legal fold')}."]
    for part in PARTS:
        moves = [move for move in legal if move.startswith(f"{part} ")]
        paragraph = ", ".join(move.replace(" ", _NO_BREAK_SPACE) for move in moves)  # A move stays on one line.
        lines += textwrap.wrap(paragraph, WIDTH - 1, subsequent_indent="  ", break_on_hyphens=False)
    return "\n".join(lines).replace(_NO_BREAK_SPACE, " ")


def hint_text(hint: Hint) -> str:
    """Put a hint into words, which follow "Hint: "."""
    if hint.undos:
        return f"undo {count(hint.undos, 'fold')}; no way on from here was found."
    if hint.last is None:
        return f"fold {hint.move}. From here it takes {count(hint.folds, 'fold')}."

    from foldkit.text.lesson import technique_clue  # Most games never ask for it.

    puzzle = hint.puzzle
    return (
        f"a shortest route ends with a crease on {crease_name(puzzle.mat, puzzle.outline, hint.last)}.\n"
        f"The technique is {puzzle.technique}: {technique_clue(puzzle.technique)}.\n"
        "Ask again for the next fold."
    )


def score_text(round: RoundScore, words: bool = False) -> str:
    """Show a round's score as a table, or with `words` as sentences."""
    total = f"Round score: {round.score}"
    if round.aids:
        total += f" ({', '.join(round.aids)})"
    if words:
        outcomes = [outcome(number, shape) for number, shape in enumerate(round.shapes, 1)]
        return "\n".join([*outcomes, total])
    rows = [["#", "level", "folds", "undos", "restarts", "time", "match", "economy", "pace", "points"]]
    rows += [_score_row(number, shape) for number, shape in enumerate(round.shapes, 1)]
    adjustments = dict.fromkeys(f"{float(shape.level.adjustment):g}" for shape in round.shapes)
    key = f"Folds are made/fewest. The score is the mean of points x adjustment ({', '.join(adjustments)})."
    return f"{table(rows, left=[1])}\n{key}\n{total}"


def _score_row(number: int, shape: ShapeScore) -> list[str]:
    match, economy, pace = shape.parts
    return [
        str(number),
        shape.puzzle.level or "-",
        f"{shape.folds}/{shape.puzzle.min_folds}",
        str(shape.undos),
        str(shape.restarts),
        f"{float(shape.seconds):.1f}s",
        str(match),
        points(economy),
        points(pace),
        points(shape.points),
    ]


def records_text(records: Records) -> str:
    """List the player's rounds, and then the best of each level."""
    rounds = [["played", "level", "matched", "score", ""]]
    rounds += [_record_row(recorded) for recorded in records.rounds]
    bests = [[best.label, str(best.round.score), _local_time(best.played_at)] for best in records.bests]
    return (
        f"{table(rounds, left=[0, 1, 4])}\n\n"
        "Your bests, from rounds of the usual length against a real clock, with no hint:\n"
        f"{table(bests, left=[0]) or 'None yet.'}"
    )


def _record_row(recorded: RecordedRound) -> list[str]:
    shapes = recorded.round.shapes
    matched = sum(shape.matched for shape in shapes)
    return [
        _local_time(recorded.played_at),
        recorded.label,
        f"{matched} of {len(shapes)}",
        str(recorded.round.score),
        ", ".join(recorded.remarks),
    ]


def _local_time(moment: datetime) -> str:
    """Show a moment in the user's time zone. At the ends of the calendar, where that may fail, it stays in UTC."""
    with contextlib.suppress(OverflowError, ValueError, OSError):
        moment = moment.astimezone()
    return moment.replace(tzinfo=None).isoformat(" ", "minutes")
