"""The pruned search and the table, against a plain search and against the known counts."""

import random
from functools import cache

import pytest

from foldkit.errors import SearchLimit
from foldkit.shape.geometry.mat import area, get_mat
from foldkit.shape.geometry.notation import make_fold, parse_id
from foldkit.shape.geometry.silhouettes import silhouette
from foldkit.shape.search.pruned import search
from foldkit.shape.search.solver import Solver
from foldkit.shape.search.table import Table
from foldkit.shape.sets.levels import built_in
from tests.helpers import TEN_FOLD_ID, UNREACHABLE_ID
from tests.shape import plain

MAT = get_mat()


@cache
def table(sheet=4, size=None):
    return Table(get_mat(sheet, size))


def replay(mat, solution):
    paper = mat.flat
    for fold, before in solution.steps:
        assert before == paper
        paper = make_fold(mat, paper, fold)
    return paper


@pytest.mark.parametrize("folds", [1, 2, 3, 4])
def test_the_pruned_search_agrees_with_the_plain_one(folds):
    known = plain.layers(4, 8, 4)[folds]
    for outline in sorted(known) if folds < 4 else random.Random(1).sample(sorted(known), 100):
        found = search(MAT, MAT.flat, outline, folds)
        assert (len(found.steps), found.routes, replay(MAT, found)) == (folds, known[outline], outline)
        assert search(MAT, MAT.flat, outline, folds - 1) is None


@pytest.mark.parametrize(("sheet", "size", "depth"), [(4, 8, 4), (3, 5, 4), (5, 9, 2)])
def test_the_table_agrees_with_the_plain_search(sheet, size, depth):
    ours = table(sheet, size)
    for folds, known in enumerate(plain.layers(sheet, size, depth)):
        assert {shape: ours.solve(shape).routes for shape in ours.shapes(folds)} == known


def test_the_searches_agree_on_what_cannot_be_reached():
    """A 3 x 3 mat is small enough for the plain search to finish, so absence from it is proof."""
    mat, known = get_mat(3, 3), plain.layers(3, 3, 12)
    assert not known[-1]
    reachable, chance = set().union(*known), random.Random(2)
    altered = {shape ^ 1 << chance.randrange(36) for shape in chance.sample(sorted(reachable), 150)} - {0}
    assert len(altered - reachable) > 50
    for outline in altered:
        assert (search(mat, mat.flat, outline) is not None) == (outline in reachable)
        assert (Solver(table(3, 3)).solve(outline) is not None) == (outline in reachable)


def test_near_misses_on_the_full_mat_are_not_found():
    known, chance = plain.layers(4, 8, 4), random.Random(3)
    near = {shape ^ 1 << chance.randrange(256) for shape in chance.sample(sorted(known[3]), 60)}
    for outline in near - set().union(*known):
        assert search(MAT, MAT.flat, outline, 4) is None
    assert Solver(table()).solve(parse_id(UNREACHABLE_ID)[1]) is None


@pytest.mark.parametrize(("sheet", "folds"), [(3, 5), (4, 4), (5, 3), (6, 3), (8, 3)])
def test_the_two_searches_choose_the_same_route(sheet, folds):
    mat = get_mat(sheet)
    for outline in random.Random(sheet).sample(sorted(table(sheet).shapes(folds)), 12):
        assert search(mat, mat.flat, outline) == table(sheet).solve(outline)


def test_the_solver_answers_one_fold_beyond_a_table_that_it_may_not_deepen():
    solver = Solver(Table(MAT, limit=8_000))
    for outline in random.Random(4).sample(sorted(table().shapes(4)), 30):
        assert solver.solve(outline, 4) == table().solve(outline)
        assert solver.solve(outline, 3) is None
    assert solver.table.depth == 3


def test_the_whole_game():
    assert [depth[1:] for depth in table().census()] == [
        *((36, 9), (562, 90), (5_471, 737), (31_074, 3_984), (89_985, 11_383)),
        *((114_870, 14_421), (56_612, 7_099), (9_448, 1_188), (604, 76), (8, 1)),
    ]
    outline = parse_id(TEN_FOLD_ID)[1]
    deepest = Solver(table()).solve(outline)
    assert (len(deepest.steps), replay(MAT, deepest)) == (10, outline)


def test_the_pools_their_silhouettes_and_their_single_routes():
    counts, everything = {}, set()
    for level in built_in().values():
        pool = [shape for shape in table().shapes(level.folds) if area(shape) >= level.min_area]
        silhouettes = {silhouette(MAT, shape) for shape in pool}
        counts[level.name] = len(pool), len(silhouettes), sum(table().solve(shape).routes == 1 for shape in pool)
        everything |= silhouettes
    assert counts == {"easy": (546, 31, 216), "standard": (5_031, 128, 1_192), "hard": (27_762, 411, 4_192)}
    assert len(everything) == 450


def test_other_sheets_and_mats():
    assert 1 + sum(outlines for _, outlines, _ in Table(get_mat(4, 6)).census()) == 123_255
    assert [len(table(5).shapes(folds)) for folds in (1, 2, 3, 4)] == [40, 784, 10_605, 90_845]
    assert [len({silhouette(get_mat(6), shape) for shape in table(6).shapes(n)}) for n in (2, 3)] == [74, 520]


def test_a_limit_is_never_an_answer():
    outline, solver = parse_id(TEN_FOLD_ID)[1], Solver(Table(MAT, limit=2_000))
    for _ in range(2):
        with pytest.raises(SearchLimit):
            solver.solve(outline)
    with pytest.raises(SearchLimit):
        search(MAT, MAT.flat, outline, limit=2_000)
    shallow = min(table().shapes(3))
    assert solver.solve(shallow) == table().solve(shallow)
