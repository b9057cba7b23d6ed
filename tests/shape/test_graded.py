"""The dealer behind editions."""

from collections import Counter
from dataclasses import replace

import pytest

import foldkit
from foldkit.options.puzzles import RequestOptions
from foldkit.shape.sets.graded import GradedDealer


def deal(options, used=(), opening=False):
    """With no level or folds, the part has any folds, as in a chapter."""
    if "level" in options or "folds" in options:
        request = RequestOptions(**options).request()
    else:
        request = RequestOptions(**options, folds=1).request()
        request = replace(request, parts=[replace(request.parts[0], folds=0)])
    dealer = GradedDealer()
    dealer.use(used)
    return request.batch(dealer.deal(request, opening))


def looks(puzzles):
    """How often each silhouette comes."""
    seen = Counter()
    for puzzle in puzzles:
        seen[next(filter(puzzle.paper.looks_like, seen), puzzle.paper)] += 1
    return seen


def test_a_seed_keeps_its_puzzles():
    """If this fails, users' editions have changed: mend the code, never the test."""
    assert [puzzle.id for puzzle in deal({"seed": "spring", "count": 4, "difficulty": "2-7"}, opening=True)] == [
        "v1s4m8-c3-c0-fc-ff-ff",
        "v1s4m8-c3-ffc0-3ffc-03ff-003f",
        "v1s4m8-a5-c00-fff",
        "v1s4m8-c6-2ffc-0010",
    ]


@pytest.mark.parametrize(("sheet", "low", "high"), [(4, 2, 3.5), (4, 3, 6), (3, 4, 7), (5, 3.5, 5), (8, 2, 3)])
def test_the_grades_rise_evenly_over_the_range(sheet, low, high):
    options = {"seed": 1, "count": 12, "sheet": sheet, "difficulty": (low, high)}
    batch = deal(options)
    grades = [puzzle.difficulty for puzzle in batch]
    assert grades == sorted(grades) and low <= grades[0] <= low + 0.5 and high - 0.5 <= grades[-1] <= high
    assert (
        len(set(grades)) >= 8 and len(looks(batch)) == 12 and min(puzzle.area for puzzle in batch) >= sheet**2 * 3 / 16
    )
    assert foldkit.verify(batch).ok


def test_an_opening_is_trims_on_the_sheet_and_still_a_ramp():
    batch = deal({"seed": 2, "count": 12, "difficulty": "1-3.5"}, opening=True)
    assert [puzzle.technique for puzzle in batch.puzzles[:3]] == ["trim"] * 3
    assert not any(puzzle.outline & ~foldkit.Paper().shape for puzzle in batch.puzzles[:3])
    assert [puzzle.difficulty for puzzle in batch] == sorted(puzzle.difficulty for puzzle in batch)


def test_no_silhouette_comes_again_while_another_has_come_less():
    options, used = {"seed": 3, "level": "easy", "count": 20}, []
    for most in ({1}, {1, 2}, {1, 2}, {2, 3}):  # the level has 31
        used += deal(options, used)
        assert set(looks(used).values()) == most
    assert len({puzzle.id for puzzle in used}) == 80 and {puzzle.level for puzzle in used} == {"easy"}


def test_a_look_alike_on_another_sheet_counts_as_used():
    options = {"seed": 1, "level": "easy", "count": 10}
    used = [foldkit.outlines(corners=puzzle.paper.corners, sheet=6)[0] for puzzle in deal(options)]
    assert len(looks([*used, *deal(options, used)])) == 20


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"level": "easy", "count": 547}, "only 546"),
        ({"level": "easy", "count": 32, "distinct": True}, "only 31"),
        ({"difficulty": "1-2", "technique": "detour"}, "a wider difficulty"),
        ({"difficulty": "9.9-", "folds": 4, "limit": 4_000}, "limit of 4,000"),
    ],
)
def test_what_cannot_be_dealt_is_refused(options, words):
    with pytest.raises(foldkit.FoldkitError, match=words):
        deal(options)
