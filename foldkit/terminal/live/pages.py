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
from foldkit.text import built_in, rounds
from foldkit.text.lesson import example, example_words, facts, technique_words
from foldkit.words import count

SYMBOLS, IN_ASCII = "←→●○■·", "<>*o=-"
_TIME_BAR = 18  # cells
_HURRY = 10  # seconds left
_MOST_MARKS = 12  # of shapes, in the title bar
_STEERING = (("1-4", "direction"), ("←→", "move"), ("Tab", "side"))


class Ending(NamedTuple):
    """A shape that has just ended."""

    number: int
    puzzle: Puzzle
    paper: Paper
    score: ShapeScore
    timed_out: bool = False


def title(round: Round, matches: list[bool]) -> tuple[Spans, Spans]:
    """The two ends of the title bar. `matches` is for the shapes that have ended."""
    name = [Span(f" {GAME_TITLE}", "heading")]
    if round.batch.title:
        name.append(Span(f" · {round.batch.title}"))
    if len(round.batch) > _MOST_MARKS:
        return name, [Span(f"{sum(matches):,} matched ")]
    marks = [Span("● ", "good") if matched else Span("x ", "bad") for matched in matches]
    return name, marks + [Span("○ ")] * (len(round.batch) - len(matches))


def welcome(round: Round, aim: Aim, message: Spans, blocks: bool) -> Display:
    mat, left = round.batch.mat, round.time_left
    shapes = count(len(round.batch), "shape")
    plan = shapes if round.number == 1 else f"On from shape {round.number} of {len(round.batch):,}"
    time = "with no time limit" if left is None else f"with {rounds.clock(left)} for the first"
    letter, number = round_words.middle(mat)
    goal = "Fold the paper until it covers the outline exactly. The fewer folds, the better."
    tip = [Span("Try the keys on this example. In the game you can also type a fold: ")]
    tip += [Span(f"left\xa0{letter}", "key"), Span(" or "), Span(f"upper-left\xa0{letter}{number}", "key"), Span(".")]
    start = message or [Span(f"{plan}, {time}.\n"), Span("Press Enter to start.", "good")]
    return Display(
        Scene(mat, aim.paper.shape, example(mat).outline, aim.fold),
        [Passage([Span(goal, "heading")]), Passage(_legend(blocks), rank=1), Passage(tip, rank=2), Passage(start)],
        (*_STEERING, ("Enter", "start"), ("Ctrl-D", "quit"), ("?", "help")),
    )


def playing(round: Round, aim: Aim, clue: Fold | None, message: Spans, blocks: bool) -> Display:
    puzzle, paper = round.puzzle, round.paper
    counts = [Span("Folds    ", "soft"), Span(f"{round.folds} made, fewest {puzzle.min_folds}\n")]
    counts += [Span("Squares  ", "soft"), Span(f"{paper.area:g}, outline {puzzle.area:g}")]
    near_miss = rounds.near_miss(paper.mat, paper.shape, puzzle.outline)
    words = message or [Span("Or type a fold, hint, pause or skip.", "soft")]
    return Display(
        Scene(paper.mat, paper.shape, puzzle.outline, aim.fold, clue=clue),
        [
            Passage([*_heading(round, round.number, puzzle), Span("\n"), *_clock(round)]),
            Passage(counts, rank=1),
            Passage(_aim_words(aim)),
            Passage(_legend(blocks), rank=3),
            Passage([Span(near_miss, "hint")] if near_miss else [], rank=2),
            Passage(words, rank=0 if message else 4),
        ],
        (*_STEERING, ("Enter", "fold"), ("Ctrl-Z", "undo"), ("?", "help")),
    )


def ended(round: Round, ending: Ending, message: Spans) -> Display:
    puzzle, score = ending.puzzle, ending.score
    if score.matched:
        verdict = Span("Matched in the fewest folds!" if score.folds == puzzle.min_folds else "Matched!", "good")
        folds = f"{count(score.folds, 'fold')}, fewest {puzzle.min_folds}"
        time = "Untimed" if score.played.untimed else f"{float(score.seconds):.1f} seconds"
        parts = zip(("Match", folds, time), score.parts, strict=True)
        sums = [Span(f"{what:<19}{rounds.points(points):>6}\n") for what, points in parts]
        sums.append(Span(f"{'Points':<19}{rounds.points(score.points):>6}", "heading"))
    else:
        verdict = Span("Time is up." if ending.timed_out else "Skipped.", "bad")
        sums = [Span(f"No points. It can be done in {count(puzzle.min_folds, 'fold')}: press → to see how.")]
    total = [Span(f"Round score: {round.score().score}", "heading")] if round.over else []
    onward = message or [Span(f"Press Enter {'to finish' if round.over else 'for the next shape'}.", "soft")]
    return Display(
        Scene(puzzle.mat, ending.paper.shape, puzzle.outline),
        [*map(Passage, (_heading(round, ending.number, puzzle), [verdict], sums, total, onward))],
        (("Enter", "finish" if round.over else "next shape"), ("→", "solution"), ("?", "help")),
    )


def solution(ending: Ending, step: int, message: Spans, blocks: bool) -> Display:
    """The paper before each fold in turn, and then on the outline."""
    puzzle, mat = ending.puzzle, ending.puzzle.mat
    route = []
    for index, (fold, paper) in enumerate(puzzle.steps):
        mark, role = ("→", "chosen") if index == step else (" ", "soft")
        route.append(Span(f"{mark} {index + 1}. {move_name(mat, paper, fold)}\n", role))
    if step < len(puzzle.steps):
        fold, paper = puzzle.steps[step]
        scene = Scene(mat, paper, puzzle.outline, fold)
        route.append(Span("  Matched", "soft"))
    else:
        scene = Scene(mat, puzzle.outline, puzzle.outline)
        route.append(Span("→ Matched", "good"))
    title, about = [Span(f"A solution of shape {ending.number}", "heading")], technique_words()[puzzle.technique]
    technique = [Span("Its hardest kind of fold is "), Span(puzzle.technique, "heading"), Span(f". {about}")]
    notes = Passage(_legend(blocks), rank=2), Passage(technique, rank=1)
    return Display(
        scene,
        [Passage(title), Passage(route), *notes, Passage(message)],
        (("←→", "step"), ("Enter", "next step" if scene.fold else "done"), ("Esc", "back")),
    )


def paused(message: Spans) -> Display:
    words = [Span("Paused", "heading"), Span("\n\nThe clock is stopped and the mat is hidden.")]
    return Display(None, [Passage(words), Passage(message)], (("Enter", "resume"), ("?", "help")))


def help_pages(mat: Mat, size: Size) -> list[Display]:
    """The keys and two tips, all that can be typed, and an example. A small window gets more pages."""
    tips = [span for lead, text in facts(mat) for span in (Span(f"\n\n{lead} ", "heading"), Span(text))]
    keys = (("Enter", "more"), ("←", "back"), ("Esc", "close"))
    pages, rows = [], size.rows - FOOT
    for text in (
        [Span("Keys\n", "heading"), Span(built_in("terminal")["help"]["keys"]), *tips],
        [Span(round_words.help_text())],
    ):
        lines = wrapped(text, min(size.columns, 80) - 1)
        for start in range(0, len(lines), max(rows, 1)):
            joined = [span for line in lines[start : start + rows] for span in (Span("\n"), *line)]
            pages.append(Display(None, [Passage(joined[1:])], keys))
    worked = example(mat)
    fold, paper = worked.steps[-1]
    words = [Passage([Span("An example", "heading")], rank=1), Passage([Span(example_words(worked))])]
    return [*pages, Display(Scene(mat, paper, worked.outline, fold), words, (("Enter", "close"), ("←", "back")))]


def legal_folds(paper: Paper) -> Spans:
    moves = [move.split() for move in paper.legal_folds()]
    line = [Span(f"{count(len(moves), 'legal fold')}.")]
    for part in PARTS:
        if places := [place for its_part, place in moves if its_part == part]:
            line += [Span(f"\n{part} ", "soft"), Span(" ".join(places))]
    return line


def _heading(round: Round, number: int, puzzle: Puzzle) -> Spans:
    place = " · ".join(filter(None, (f"Shape {number:,} of {len(round.batch):,}", puzzle.level)))
    return [Span(f"{puzzle.name}\n", "heading"), Span(place)] if puzzle.name else [Span(place, "heading")]


def _clock(round: Round) -> Spans:
    left = round.time_left
    if left is None:
        return [Span("Untimed", "soft")]
    full, role = math.ceil(_TIME_BAR * left / round.level.time_limit), "bad" if left <= _HURRY else "time"
    return [Span(f"{rounds.clock(left)} ", role), Span("■" * full, role), Span("·" * (_TIME_BAR - full), "soft")]


def _aim_words(aim: Aim) -> Spans:
    line = []
    for direction, stroke in enumerate(CREASES):
        line += [Span(f"\xa0{direction + 1}\xa0{stroke}\xa0", "picked" if direction == aim.fold.direction else "soft")]
    line += [Span("\n"), Span(aim.move, "chosen")]
    if not aim.refusal:
        return [*line, Span(f" leaves\xa0{area(aim.after.shape):g}")]
    masks = aim.paper.mat.masks[aim.fold]
    return [*line, Span(" leaves the mat" if aim.paper.shape & masks.lost else " is no fold", "bad")]


def _legend(blocks: bool) -> Spans:
    names = (("paper", " paper   "), ("outline", " outline\n"), ("flap", " flap    "), ("landing", " its landing"))
    return [span for role, name in names for span in (swatch(role, blocks), Span(name, "soft"))]
