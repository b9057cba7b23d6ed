import math
from collections import Counter
from fractions import Fraction
from functools import cache

import pytest

import foldkit
from foldkit.api.grade import rank_correlation
from foldkit.shape.search.grades import TECHNIQUES, fold_techniques
from foldkit.shape.search.routes import replay
from tests.helpers import EXAMPLE_ID, TEN_FOLD_ID, read, run, run_json, write
from tests.shape import plain, second_player

pytestmark = pytest.mark.filterwarnings("ignore:the silhouettes ran out")
GLANCE_ID, WANDERING_ID = "v1s4m8-c4-6fc0-fffc-fff9", "v1s4m8-c3-fc-3f"


@cache
def pool(level):
    return foldkit.generate(level, {"easy": 546, "standard": 5_031, "hard": 27_762}[level], seed=1)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("level", "counts"),
    [("easy", [178, 208, 64, 96]), ("standard", [568, 1_098, 1_300, 2_065]), ("hard", [848, 2_412, 8_540, 15_962])],
)
def test_the_known_techniques_and_the_spread_of_each_level(level, counts):
    found = Counter(puzzle.technique for puzzle in pool(level))
    assert [found[name] for name in TECHNIQUES] == counts
    grades = Counter(puzzle.difficulty for puzzle in pool(level))
    assert 1 <= min(grades) < max(grades) - 4 and max(grades) <= 10
    assert len(grades) >= 25 and max(grades.values()) < len(pool(level)) / 5


def test_the_difficulty_is_the_stated_models():
    """Worked out forwards and in fractions, on the plain geometry."""

    def weight(paper, outline):
        number = plain.as_number(paper, 8)
        likeness = 64 * (number & outline).bit_count() // (number | outline).bit_count()
        return Fraction(2 ** (likeness / 8)) / ((number ^ outline).bit_count() + 4)

    def chance(paper, outline, folds):
        if not folds:
            return plain.as_number(paper, 8) == outline
        choices = [(weight(after, outline), after) for after in plain.outcomes(paper, 8)]
        onward = sum(odds * chance(after, outline, folds - 1) for odds, after in choices)
        return onward / sum(odds for odds, _ in choices)

    for puzzle in pool("easy").puzzles[:6]:
        assert puzzle.difficulty == round(10 - 9 * math.pow(chance(plain.square(2, 6), puzzle.outline, 2), 1 / 8), 1)


def test_grades_are_the_same_on_every_machine():
    grades = foldkit.grade([EXAMPLE_ID, GLANCE_ID, WANDERING_ID, TEN_FOLD_ID])
    assert [each[1:3] for each in grades] == [("trim", 2.9), ("trim", 3.7), ("trim", 3.4), ("detour", 9.7)]


def test_twins_are_graded_alike_even_when_each_is_graded_alone():
    for puzzle in pool("standard").puzzles[:4]:
        twins = [foldkit.Paper.lying(puzzle.mat, twin) for twin in puzzle.mat.twins(puzzle.outline)]
        assert {foldkit.grade(twin)[0][1:3] for twin in twins} == {(puzzle.technique, puzzle.difficulty)}


def test_the_easiest_route_is_a_shortest_one_and_needs_no_more_than_any_other():
    def needs(puzzle, moves):
        return max(map(TECHNIQUES.index, fold_techniques(puzzle.mat, *replay(puzzle.mat, moves))))

    for puzzle in pool("hard").puzzles[:150]:
        assert puzzle.easiest in puzzle.solutions()
        least = min(needs(puzzle, moves) for moves in puzzle.solutions())
        assert needs(puzzle, puzzle.easiest) == least == TECHNIQUES.index(puzzle.technique)


def test_people_are_shown_the_easiest_route_and_scripts_get_the_released_one():
    released = ["lower-right c6", "lower-right b5", "top 3", "left c"]
    assert run("solve --moves", WANDERING_ID).stdout.splitlines() == released
    assert run_json("solve --json", WANDERING_ID)["puzzles"][0]["solution"] == released
    easiest = run("solve --moves --easiest", WANDERING_ID).stdout.splitlines()
    assert [foldkit.Paper().fold(*easiest[:n]).area for n in (1, 2, 3, 4)] == [8, 4, 3.5, 3]
    assert run_json("solve --json --easiest", WANDERING_ID)["puzzles"][0]["solution"] == easiest
    run("pick -o stored.json", WANDERING_ID)
    assert f"1. {easiest[0]}:" in run("solve stored.json").stdout

    own = next(
        route for route in foldkit.load(WANDERING_ID)[0].solutions() if route[0] not in (released[0], easiest[0])
    )
    write("own.json", {"puzzles": [{"id": WANDERING_ID, "solution": own}]})
    assert f"1. {own[0]}:" in run("solve own.json").stdout
    assert f"1. {easiest[0]}:" in run("solve own.json --easiest").stdout
    assert run("solve own.json --moves").stdout.splitlines() == released


def test_solve_all():
    (answer,) = run_json("solve --all --json", GLANCE_ID)["puzzles"]
    assert len({tuple(route) for route in answer["solutions"]}) == answer["routes"] > 1
    assert {foldkit.Paper().fold(*route).id for route in answer["solutions"]} == {GLANCE_ID}
    assert run("solve --all", GLANCE_ID).stdout.splitlines()[2:] == [", ".join(route) for route in answer["solutions"]]
    assert run_json("solve --all --json v1s4m8-c3-f0f", status=1)["puzzles"][0]["solutions"] == []


def test_grade_lists_each_puzzle_and_leaves_the_batch_alone(easy):
    before = read("easy.json")
    graded = run_json("grade easy.json --json")["puzzles"]
    assert [each["id"] for each in graded] == [each["id"] for each in before["puzzles"]]
    rows = [line.split() for line in run("grade easy.json").stdout.splitlines()[1:]]
    assert [row[2:] for row in rows] == [[g["technique"], str(g["difficulty"]), g["id"]] for g in graded]
    assert "difficulty" not in str(before)


def test_results_test_the_grades_on_people():
    ramp = foldkit.pick(foldkit.generate("easy", 20, 1, ramp=True), keep="1,10,19,20")
    ramp.save("ramp.json")
    first, second, third, _ = (list(puzzle.solution) for puzzle in ramp)
    rounds = [
        ["wait 4", *first, "wait 10", *second, "wait 50", "skip"],
        ["wait 8", *first, "wait 20", "left e", "undo", *second, "wait 45", "left e", "undo", "left e", "undo", *third],
        ["wait 9", *first, "wait 5", "skip", "wait 5", "skip"],
    ]
    for number, moves in enumerate(rounds):
        run(f"play ramp.json --clock manual --strict --result played/{number}.json", stdin=moves)
    write("played/other.json", {"name": "not a result"})
    report = run_json("grade ramp.json --json --results played/0.json played")
    keys = ("attempts", "match_rate", "median_seconds", "median_folds")
    assert [[each[key] for key in keys] for each in report["puzzles"]] == [
        *([3, 1, 8, 2], [3, 0.667, 15, 2.5], [3, 0.333, 45, 4], [0, None, None, None])
    ]
    assert report["agreement"] == {"puzzles": 3, "misses": 1, "seconds": 1, "extra_folds": 1}
    assert "misses 1.00" in run("grade ramp.json --results played").stdout
    assert "none of these" in run("grade --results played --", TEN_FOLD_ID).stderr


def test_rank_correlation():
    assert rank_correlation([(1, 10), (2, 30), (3, 20), (4, 1000)]) == 0.8
    assert rank_correlation([(1, 3), (1, 2), (2, 1)]) == -0.87
    assert rank_correlation([(1, 1), (2, 1), (3, 1)]) is rank_correlation([(1, 1), (2, 2)]) is None


@pytest.mark.slow
def test_a_second_player_agrees():
    found = second_player.correlations(30)
    assert found.pop("all") >= 0.85 and min(found.values()) >= 0.65


def test_perfect_play_has_no_extra_folds_to_compare():
    batch = foldkit.generate(["easy:2", "hard:2"], seed=1)
    round = foldkit.play(batch)
    for puzzle in batch:
        round.fold(*puzzle.solution)
    assert foldkit.grade(batch, results=round).agreement.extra_folds is None
