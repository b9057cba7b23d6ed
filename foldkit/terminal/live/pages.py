"""What each page of the full-screen game says."""

import math
from typing import NamedTuple

from foldkit.shape.geometry.mat import PARTS, Fold, Mat, area
from foldkit.shape.geometry.notation import move_name
from foldkit.shape.geometry.paper import Paper
from foldkit.shape.play.aim import Aim
from foldkit.shape.play.round import Round
from foldkit.shape.play.scoring import ShapeScore
from foldkit.shape.sets.levels import GAME_TITLE
from foldkit.shape.sets.puzzle import Puzzle
from foldkit.terminal import round_words
from foldkit.terminal.live.board import CREASES, Scene, Size, Span, Spans, swatch
from foldkit.terminal.live.layout import FOOT, Display, Passage, wrapped
from foldkit.text import WIDTH, built_in, rounds
from foldkit.text.lesson import example, example_words, facts, technique_words
from foldkit.words import count

SYMBOLS = "←→●○■·"
IN_ASCII = "<>*o=-"  # These stand in for the symbols on a terminal that lacks them.
_TIME_BAR_CELLS = 18
_HURRY_SECONDS = 10
_MOST_MARKS = 12  # The title bar has a mark for each shape, in a round of up to so many.
_STEERING = (("1-4", "direction"), ("←→", "move"), ("Tab", "side"))


class Ending(NamedTuple):
    """A shape that has just ended."""

    number: int
    puzzle: Puzzle
    paper: Paper
    score: ShapeScore
    timed_out: bool = False


def title(round: Round, matches: list[bool]) -> tuple[Spans, Spans]:
    """Return the two ends of the title bar. `matches` tells, for each shape that has ended, whether it was matched."""
    name = [Span(f" {GAME_TITLE}", "heading")]
    if round.batch.title:
        name.append(Span(f" · {round.batch.title}"))
    if len(round.batch) > _MOST_MARKS:
        return name, [Span(f"{sum(matches):,} matched ")]
    played = [Span("● ", "good") if matched else Span("x ", "bad") for matched in matches]
    to_come = [Span("○ ")] * (len(round.batch) - len(matches))
    return name, played + to_come


def welcome(round: Round, aim: Aim, message: Spans, blocks: bool) -> Display:
    """Show the first page, with an example on which to try the keys."""
    mat = round.batch.mat
    letter, number = round_words.middle(mat)
    goal = [Span("Fold the paper until it covers the outline exactly. The fewer folds, the better.", "heading")]
    tip = [
        Span("Try the keys on this example. In the game you can also type a fold: "),
        Span(f"left\xa0{letter}", "key"),
        Span(" or "),
        Span(f"upper-left\xa0{letter}{number}", "key"),
        Span("."),
    ]
    start = message or [Span(f"{_plan(round)}\n"), Span("Press Enter to start.", "good")]
    return Display(
        Scene(mat, aim.paper.shape, example(mat).outline, aim.fold),
        [Passage(goal), Passage(_legend(blocks), rank=1), Passage(tip, rank=2), Passage(start)],
        (*_STEERING, ("Enter", "start"), ("Ctrl-D", "quit"), ("?", "help")),
    )


def playing(round: Round, aim: Aim, clue: Fold | None, message: Spans, blocks: bool) -> Display:
    """Show the shape in play, with the fold that Enter would make."""
    puzzle = round.puzzle
    paper = round.paper
    counts = [
        Span("Folds    ", "soft"),
        Span(f"{round.folds} made, fewest {puzzle.min_folds}\n"),
        Span("Squares  ", "soft"),
        Span(f"{paper.area:g}, outline {puzzle.area:g}"),
    ]
    near_miss = rounds.near_miss(paper.mat, paper.shape, puzzle.outline)
    reminder = Passage([Span("Or type a fold, hint, pause or skip.", "soft")], rank=4)
    return Display(
        Scene(paper.mat, paper.shape, puzzle.outline, aim.fold, clue=clue),
        [
            Passage([*_heading(round, round.number, puzzle), Span("\n"), *_clock(round)]),
            Passage(counts, rank=1),
            Passage(_aim_words(aim)),
            Passage(_legend(blocks), rank=3),
            Passage([Span(near_miss, "hint")] if near_miss else [], rank=2),
            Passage(message) if message else reminder,
        ],
        (*_STEERING, ("Enter", "fold"), ("Ctrl-Z", "undo"), ("?", "help")),
    )


def ended(round: Round, ending: Ending, message: Spans) -> Display:
    """Show how a shape ended, and what it earned."""
    total = [Span(f"Round score: {round.score().score}", "heading")] if round.over else []
    onward = "Press Enter to finish." if round.over else "Press Enter for the next shape."
    return Display(
        Scene(ending.puzzle.mat, ending.paper.shape, ending.puzzle.outline),
        [
            Passage(_heading(round, ending.number, ending.puzzle)),
            Passage([_outcome(ending)]),
            Passage(_points(ending)),
            Passage(total),
            Passage(message or [Span(onward, "soft")]),
        ],
        (("Enter", "finish" if round.over else "next shape"), ("→", "solution"), ("?", "help")),
    )


def solution(ending: Ending, step: int, message: Spans, blocks: bool) -> Display:
    """Show the paper before one of a solution's folds or, after the last, on the outline."""
    puzzle = ending.puzzle
    mat = puzzle.mat
    route = []
    for index, (fold, paper) in enumerate(puzzle.steps):
        line = f"{index + 1}. {move_name(mat, paper, fold)}\n"
        route.append(Span(f"→ {line}", "chosen") if index == step else Span(f"  {line}", "soft"))
    if step < len(puzzle.steps):
        fold, paper = puzzle.steps[step]
        scene = Scene(mat, paper, puzzle.outline, fold)
        route.append(Span("  Matched", "soft"))
    else:
        scene = Scene(mat, puzzle.outline, puzzle.outline)
        route.append(Span("→ Matched", "good"))
    technique = [
        Span("Its hardest kind of fold is "),
        Span(puzzle.technique, "heading"),
        Span(f". {technique_words()[puzzle.technique]}"),
    ]
    return Display(
        scene,
        [
            Passage([Span(f"A solution of shape {ending.number}", "heading")]),
            Passage(route),
            Passage(_legend(blocks), rank=2),
            Passage(technique, rank=1),
            Passage(message),
        ],
        (("←→", "step"), ("Enter", "next step" if scene.fold else "done"), ("Esc", "back")),
    )


def paused(message: Spans) -> Display:
    words = [Span("Paused", "heading"), Span("\n\nThe clock is stopped and the mat is hidden.")]
    return Display(None, [Passage(words), Passage(message)], (("Enter", "resume"), ("?", "help")))


def help_pages(mat: Mat, size: Size) -> list[Display]:
    """Tell the keys and two tips, then all that can be typed, and then an example. A small window gets more pages."""
    keys_and_tips = [Span("Keys\n", "heading"), Span(built_in("terminal")["help"]["keys"])]
    for lead, text in facts(mat):
        keys_and_tips += [Span(f"\n\n{lead} ", "heading"), Span(text)]
    typed_lines = [Span(round_words.help_text())]
    return [*_text_pages(keys_and_tips, size), *_text_pages(typed_lines, size), _example_page(mat)]


def legal_folds(paper: Paper) -> Spans:
    """List the legal folds, with a line for each part that can move."""
    moves = [move.split() for move in paper.legal_folds()]
    spans = [Span(f"{count(len(moves), 'legal fold')}.")]
    for part in PARTS:
        places = [place for moving_part, place in moves if moving_part == part]
        if places:
            spans += [Span(f"\n{part} ", "soft"), Span(" ".join(places))]
    return spans


# The parts of the pages


def _text_pages(text: Spans, size: Size) -> list[Display]:
    rows = size.rows - FOOT
    lines = wrapped(text, min(size.columns, WIDTH) - 1)
    pages = []
    for start in range(0, len(lines), max(rows, 1)):
        spans: Spans = []
        for line in lines[start : start + rows]:
            spans += [Span("\n"), *line]
        pages.append(Display(None, [Passage(spans[1:])], (("Enter", "more"), ("←", "back"), ("Esc", "close"))))
    return pages


def _example_page(mat: Mat) -> Display:
    worked = example(mat)
    fold, paper = worked.steps[-1]
    words = [Passage([Span("An example", "heading")], rank=1), Passage([Span(example_words(worked))])]
    return Display(Scene(mat, paper, worked.outline, fold), words, (("Enter", "close"), ("←", "back")))


def _plan(round: Round) -> str:
    """Say how many shapes are to come, and how long there is for the first."""
    if round.number == 1:
        shapes = count(len(round.batch), "shape")
    else:
        shapes = f"On from shape {round.number} of {len(round.batch):,}"
    if round.time_left is None:
        return f"{shapes}, with no time limit."
    return f"{shapes}, with {rounds.clock(round.time_left)} for the first."


def _outcome(ending: Ending) -> Span:
    if not ending.score.matched:
        return Span("Time is up." if ending.timed_out else "Skipped.", "bad")
    if ending.score.folds == ending.puzzle.min_folds:
        return Span("Matched in the fewest folds!", "good")
    return Span("Matched!", "good")


def _points(ending: Ending) -> Spans:
    """Show the sum that gives a shape's points."""
    score = ending.score
    fewest = ending.puzzle.min_folds
    if not score.matched:
        return [Span(f"No points. It can be done in {count(fewest, 'fold')}: press → to see how.")]
    folds = f"{count(score.folds, 'fold')}, fewest {fewest}"
    time = "Untimed" if score.played.untimed else f"{float(score.seconds):.1f} seconds"
    spans = []
    for what, points in zip(("Match", folds, time), score.parts, strict=True):
        spans.append(Span(f"{what:<19}{rounds.points(points):>6}\n"))
    spans.append(Span(f"{'Points':<19}{rounds.points(score.points):>6}", "heading"))
    return spans


def _heading(round: Round, number: int, puzzle: Puzzle) -> Spans:
    place = f"Shape {number:,} of {len(round.batch):,}"
    if puzzle.level:
        place += f" · {puzzle.level}"
    if puzzle.name:
        return [Span(f"{puzzle.name}\n", "heading"), Span(place)]
    return [Span(place, "heading")]


def _clock(round: Round) -> Spans:
    left = round.time_left
    if left is None:
        return [Span("Untimed", "soft")]
    full = math.ceil(_TIME_BAR_CELLS * left / round.level.time_limit)
    empty = _TIME_BAR_CELLS - full
    role = "bad" if left <= _HURRY_SECONDS else "time"
    return [Span(f"{rounds.clock(left)} ", role), Span("■" * full, role), Span("·" * empty, "soft")]


def _aim_words(aim: Aim) -> Spans:
    """Show the four directions with their keys, and then the fold that is aimed at and what it would leave."""
    spans = []
    for direction, stroke in enumerate(CREASES):
        role = "picked" if direction == aim.fold.direction else "soft"
        spans.append(Span(f"\xa0{direction + 1}\xa0{stroke}\xa0", role))
    spans += [Span("\n"), Span(aim.move, "chosen")]
    if not aim.refusal:
        return [*spans, Span(f" leaves\xa0{area(aim.after.shape):g}")]
    leaves_the_mat = aim.paper.shape & aim.paper.mat.masks[aim.fold].lost
    return [*spans, Span(" leaves the mat" if leaves_the_mat else " is no fold", "bad")]


def _legend(blocks: bool) -> Spans:
    labels = {"paper": " paper   ", "outline": " outline\n", "flap": " flap    ", "landing": " its landing"}
    spans = []
    for role, label in labels.items():
        spans += [swatch(role, blocks), Span(label, "soft")]
    return spans
