"""The pruned search and the table, against a plain search and against the known counts."""

import contextlib
import gc
import random
import sys
import tracemalloc
from concurrent.futures import ThreadPoolExecutor
from functools import cache

import pytest

import foldkit
from foldkit.errors import SearchLimit
from foldkit.shape.geometry.mat import SHEETS, get_mat
from foldkit.shape.geometry.notation import make_fold, parse_id, puzzle_id
from foldkit.shape.geometry.polygons import silhouette
from foldkit.shape.search.atlas import Atlas
from foldkit.shape.search.forerunners import Forerunners
from foldkit.shape.search.pruned import impossible, search
from foldkit.shape.search.routes import move_names
from foldkit.shape.search.solver import Solver, Undecided
from foldkit.shape.search.table import Table
from foldkit.shape.search.tracing import Tracer
from foldkit.shape.sets.levels import built_in
from tests.helpers import TEN_FOLD_ID, UNREACHABLE_ID, run, run_json, write
from tests.shape import plain

MAT = get_mat()
NO_LIMIT = 10**9


@cache
def tracer_on(mat):
    return Tracer(Table(Atlas(mat), 0, NO_LIMIT))


def tracer(sheet=4, size=None):
    return tracer_on(get_mat(sheet, size))


def table(sheet=4, size=None):
    return tracer(sheet, size).table


def replay(mat, route):
    paper = mat.flat
    for fold, before in route:
        assert before == paper
        paper = make_fold(mat, paper, fold)
    return paper


def progress_of(work):
    """The label of each report of progress that some work makes. A long step reports once in every 256 shapes."""
    labels = []
    with foldkit.reporting(lambda label, *_: labels.append(label)):
        work()
    return labels


def listed(work):
    """The layers that some work had to make."""
    return {label for label in progress_of(work) if label.startswith("Listing")}


def forget():
    """Make the process forget its searches, since what it keeps must fit in the latest limit."""
    foldkit.census(sheet=3, mat=3, folds=1, limit=20)


@pytest.mark.parametrize("folds", [1, 2, 3])
def test_the_hints_search_agrees_with_the_plain_one(folds):
    known = plain.layers(4, 8, 3)[folds]
    for outline in sorted(known) if folds < 3 else random.Random(1).sample(sorted(known), 200):
        found = search(MAT, MAT.flat, outline, folds)
        assert (found.folds, found.count, replay(MAT, next(iter(found)))) == (folds, known[outline], outline)
        assert search(MAT, MAT.flat, outline, folds - 1) is None


@pytest.mark.parametrize(
    ("sheet", "size", "depth"),
    [
        *((sheet, sheet + 4, 2) for sheet in SHEETS if sheet not in (4, 6)),  # the others go deeper, below
        *((6, 6, 2), (8, 8, 2)),
        *((4, 8, 3), (3, 3, 12), (3, 5, 4), (4, 4, 4), (5, 5, 3)),
        *(pytest.param(*case, marks=pytest.mark.slow) for case in [(4, 8, 4), (6, 8, 3), (7, 7, 3)]),
    ],
)
def test_the_table_agrees_with_the_plain_search(sheet, size, depth):
    ours, trace = table(sheet, size), tracer(sheet, size)
    for folds, known in enumerate(plain.layers(sheet, size, depth)):
        assert {shape: trace.routes(shape).count for shape in dict(ours.outlines(folds))} == known
        assert ours.count(folds)[:2] == (len(known), len({min(ours.mat.twins(shape)) for shape in known}))
        assert not any(impossible(ours.mat, shape) for shape in list(known)[::7])


def test_the_searches_agree_on_what_cannot_be_reached():
    """A 3 x 3 mat is small enough for the plain search to finish, so absence from it is proof."""
    mat, known = get_mat(3, 3), plain.layers(3, 3, 12)
    assert not known[-1]
    reachable, chance = set().union(*known), random.Random(2)
    altered = {shape ^ 1 << chance.randrange(36) for shape in chance.sample(sorted(reachable), 70)} - {0}
    assert len(altered - reachable) > 25
    together = Solver().solve(mat, dict.fromkeys(altered))
    assert {outline for outline in altered if together[outline]} == altered & reachable
    for outline in sorted(altered)[::3]:
        assert (search(mat, mat.flat, outline) is not None) == (outline in reachable)


def test_a_shape_that_runs_over_the_end_of_a_row_is_not_taken_for_a_whole_one():
    half = foldkit.Paper().fold("left e").shape
    torn = [half << 4 * by for by in range(-8, 9) if by > 0 and (half << 4 * by) & MAT.rectangle(7, 0, 8, 8)]
    torn = [shape for shape in torn if shape & MAT.rectangle(0, 0, 1, 8)]
    assert torn and list(Solver().solve(MAT, dict.fromkeys(torn, 1)).values()) == [None] * len(torn)


@pytest.mark.parametrize(("sheet", "folds"), [(3, 5), (4, 4), (5, 3), (8, 3)])
def test_every_way_of_searching_lists_the_same_routes(sheet, folds):
    mat = get_mat(sheet)
    for outline in random.Random(sheet).sample(sorted(dict(table(sheet).outlines(folds))), 3):
        routes = list(tracer(sheet).routes(outline))
        assert len(set(routes)) == tracer(sheet).routes(outline).count
        assert {replay(mat, route) for route in routes} == {outline}
        assert list(search(mat, mat.flat, outline)) == routes
        for thought in (folds, None, folds - 1, folds + 3):
            assert list(Solver().solve(mat, {outline: thought})[outline]) == routes


def test_the_deepest_layer_is_spared_for_a_few_outlines():
    few = random.Random(4).sample(sorted(dict(table().outlines(5))), 10)
    write("few.json", {"puzzles": [{"id": puzzle_id(MAT, outline), "min_folds": 5} for outline in few]})
    forget()
    layers = listed(lambda: foldkit.load("few.json"))
    assert "Listing the shapes of 4 folds" in layers
    assert "Listing the shapes of 5 folds" not in layers

    forget()
    for outline, puzzle in zip(few, foldkit.load("few.json"), strict=True):
        assert list(puzzle.solutions()) == [move_names(MAT, route) for route in tracer().routes(outline)]


def test_the_whole_game():
    assert [table().count(folds)[:2] for folds in range(1, 12)] == [
        *((36, 9), (562, 90), (5_471, 737), (31_074, 3_984), (89_985, 11_383)),
        *((114_870, 14_421), (56_612, 7_099), (9_448, 1_188), (604, 76), (8, 1), (0, 0)),
    ]
    assert len(set().union(*table().layers)) == 1_726
    outline = parse_id(TEN_FOLD_ID)[1]
    deepest = Solver().solve(MAT, {outline: None})[outline]
    assert (deepest.folds, replay(MAT, next(iter(deepest)))) == (10, outline)


def test_the_pools_their_silhouettes_and_their_single_routes():
    counts, everything = {}, set()
    for level in built_in().values():
        pool = [shape for shape in dict(table().outlines(level.folds)) if shape.bit_count() >= 4 * level.min_area]
        silhouettes = {silhouette(MAT, shape) for shape in pool}
        counts[level.name] = len(pool), len(silhouettes), sum(tracer().routes(shape).count == 1 for shape in pool)
        everything |= silhouettes
    assert counts == {"easy": (546, 31, 216), "standard": (5_031, 128, 1_192), "hard": (27_762, 411, 4_192)}
    assert len(everything) == 450


def test_other_sheets_and_mats():
    assert 1 + sum(depth.outlines for depth in foldkit.census(mat=6).depths) == 123_255
    assert [table(6).count(folds).silhouettes for folds in (2, 3)] == [74, 520]
    assert [table(8).count(folds).outlines for folds in (1, 2, 3)] == [60, 1_658, 32_797]


@pytest.mark.slow
def test_the_large_known_counts():
    whole = Table(Atlas(get_mat(5)), 0, NO_LIMIT)
    assert sum(whole.count(folds).outlines for folds in range(14)) == 4_787_374
    assert (len(set().union(*whole.layers)), whole.count(12).outlines > 0, whole.complete) == (17_071, True, True)
    assert [depth.outlines for depth in foldkit.census(sheet=8, folds=5).depths[3:]] == [491_922, 5_254_980]


def test_a_limit_is_never_an_answer():
    deep, shallow = parse_id(TEN_FOLD_ID)[1], min(dict(table().outlines(3)))
    found = Solver(2_000).solve(MAT, {deep: None, shallow: None})
    assert isinstance(found[deep], Undecided) and found[deep].ruled_out < 10
    assert list(found[shallow]) == list(tracer().routes(shallow))
    with pytest.raises(SearchLimit):
        search(MAT, MAT.flat, deep, limit=2_000)


def test_a_claim_is_refuted_as_far_as_the_search_went():
    for claimed, code, status in ((3, "min-folds", 1), (10, "limit", 2)):
        write("deep.json", {"puzzles": [{"id": TEN_FOLD_ID, "min_folds": claimed}]})
        (failure,) = run_json("verify deep.json --limit 2000 --json", status=status)["failures"]
        assert failure["code"] == code


@pytest.mark.parametrize(
    ("id", "reason"),
    [
        ("v1s8m12-e5-ff0ff-ff0ff", "not in one piece"),
        ("v1s8m12-e5-f0-0f", "not in one piece"),
        ("v1s8m12-e5-5", "not in one piece"),
        ("v1s8m12-a5-ffffffffffff", "longer than the sheet's diagonal"),
        ("v1s8m12-d4-00400-0fff0-2fff8-0fff0-00100", "no outer edge"),
        ("v1s8m12-b3" + "-ffffffff" * 8, "less paper than the sheet"),
    ],
)
def test_what_is_plainly_impossible_needs_no_search(id, reason):
    assert reason in run("solve", id, status=1).stderr
    forget()
    assert not listed(lambda: foldkit.verify(id))


def hopeless(sheet, size, number):
    """Outlines in one piece, with a hole, that nothing plain rules out."""
    ids = [f"v1s{sheet}m{size}-{letter}{row}-fff-f0f-fff" for letter in "abcde" for row in range(1, 6)]
    return {"puzzles": [{"id": each, "min_folds": 9} for each in ids[:number]]}


@pytest.mark.slow
def test_a_hundred_hopeless_claims_cost_little_more_than_one():
    write("one.json", hopeless(8, 12, 1))
    for sheet, size in ((7, 11), (7, 9), (8, 10), (8, 12)):
        write(f"many/{sheet}-{size}.json", hopeless(sheet, size, 25))
    run("generate --level hard --seed 1 -o many/good.json")
    report = run_json("verify many --limit 150000 --json", status=2)
    assert len(report["failures"]) == 100
    assert not any("good" in failure["file"] for failure in report["failures"])

    def work_to_verify(path):
        forget()
        return len(progress_of(lambda: foldkit.verify(path, limit=150_000)))

    assert work_to_verify("many") < 2 * work_to_verify("one.json")


@pytest.mark.parametrize("claims", [True, False])
def test_a_small_outline_does_not_set_the_floor_for_a_deep_one(claims):
    """Seven folds fit in this limit only if the search stops listing small shapes once the small outlines are found."""
    level = {"name": "deep", "shapes": 1, "folds": 7, "min_area": 40, "time_limit": 9, "pace_time": 9, "adjustment": 1}
    write("levels.json", {"levels": [level]})
    batch = run_json("generate --sheet 8 --levels levels.json --level standard:2 --level deep:1 --seed 1")
    write("b.json", batch if claims else {"puzzles": [puzzle["id"] for puzzle in batch["puzzles"]]})
    assert "every claim is proved" in run("verify b.json --limit 5000").stdout


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"sheet": 8, "level": "hard", "count": 150_001}, "at most 150,000"),
        ({"sheet": 8, "folds": ["3:100000", "4:60000"]}, "only 32,797"),
        ({"sheet": 6, "level": "standard", "count": 3000, "distinct": True}, "only 520"),
        ({"level": ["hard:2", "standard:5032"]}, "only 5,031"),
    ],
)
def test_a_request_that_cannot_be_met_is_refused_before_any_puzzle_is_made(options, words):
    offered = []

    def keep(puzzle):
        offered.append(puzzle)
        return True

    with pytest.raises(foldkit.FoldkitError, match=words):
        foldkit.generate(**options, where=keep)
    assert offered == []


def test_unreachable_is_proved():
    outline = parse_id("v1s4m8-c3-fff-f0f-fff")[1]
    assert Solver().solve(MAT, {outline: 4, parse_id(UNREACHABLE_ID)[1]: None}) == dict.fromkeys(
        [outline, parse_id(UNREACHABLE_ID)[1]]
    )


@pytest.mark.parametrize(
    ("sheet", "size", "depth"), [(4, 8, 3), (3, 3, 5), (3, 5, 4), (4, 4, 4), (5, 5, 3), (8, 12, 2)]
)
def test_working_back_two_folds_agrees_with_the_plain_search(sheet, size, depth, monkeypatch):
    monkeypatch.setattr("foldkit.shape.search.table._BLOCK", 7)  # These small layers then fill several blocks.
    known, chance = plain.layers(sheet, size, depth), random.Random(depth)
    for _ in range(4):
        ours = Table(Atlas(get_mat(sheet, size)), 0, NO_LIMIT)
        ours.layer(depth - 2)
        asked = [(each, n) for n in (depth - 1, depth) for each in chance.sample(sorted(known[n]), 12)]
        ours.look_ahead((), [each for each, _ in asked])
        trace = Tracer(ours)
        for outline, folds in asked:
            assert (trace.routes(outline).folds, trace.routes(outline).count) == (folds, known[folds][outline])


@pytest.mark.parametrize("sheet", [4, 6])
def test_the_forerunners_of_an_outline_are_the_papers_that_fold_into_it(sheet):
    ours, chance = table(sheet), random.Random(sheet)
    catalogue, wanted = ours.catalogue, set(chance.sample(sorted(ours.layer(3)), 25))
    forerunners = Forerunners(catalogue, wanted)
    found = wrongly = 0
    for paper in ours.layer(2) | ours.layer(3):
        truth = any(facing // 8 in wanted for facing in catalogue.children(paper, 0).facings)
        keys = {catalogue.keys[facing] for facing in catalogue.facings[paper]}
        sifted = set(forerunners.among(keys))
        if truth:
            assert sifted == keys
            found += 1
        elif sifted:
            wrongly += 1
    assert found > 30 > 10 * wrongly


def test_an_atlas_shows_each_table_what_a_new_one_would():
    def seen(atlas, smallest, folds, limit):
        ours = Table(atlas, smallest, limit)
        with contextlib.suppress(SearchLimit):
            ours.layer(folds)
        some = sorted(dict(ours.outlines(min(ours.depth, 3))))[::50]
        counts = [ours.count(each) for each in range(ours.depth + 1)]
        return ours.held, counts, [list(routes) for routes in map(Tracer(ours).routes, some)]

    shared, chance = Atlas(get_mat(4, 6)), random.Random(5)
    for smallest in (40, 30, 36, 24, 17, 28, 16, 9, 20, 0, 12):
        asked = smallest, chance.randint(2, 5), chance.choice([300, 1_500, NO_LIMIT])
        assert seen(shared, *asked) == seen(Atlas(shared.mat), *asked)


def test_a_process_searches_a_sheet_once():
    forget()
    assert listed(lambda: foldkit.census(sheet=3))
    assert not listed(lambda: foldkit.census(sheet=3)) | listed(lambda: foldkit.generate(sheet=3, folds=5))


def test_a_search_that_is_forgotten_gives_its_memory_back_at_once():
    """The commands seldom collect garbage, so the limit bounds memory only if no cycle holds a search."""
    outline = foldkit.Paper(5).fold("left e", "top 5", "upper-left e7", "right g")
    foldkit.verify(outline.id)  # This fills the small caches that a process keeps.
    forget()
    gc.disable()
    tracemalloc.start()
    try:
        foldkit.verify(outline.id)
        kept, _ = tracemalloc.get_traced_memory()
        forget()
        left, _ = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
        gc.enable()
    assert left < kept / 2


def test_what_was_kept_makes_way_for_a_search_that_needs_the_room():
    def count(limit):
        return foldkit.census(sheet=5, folds=4, min_area=19, limit=limit)

    for limit, starts_afresh in ((1_000, False), (295, True)):
        forget()
        foldkit.census(sheet=5, folds=2)  # 293 shapes, most of them too small for the next search
        assert ("Listing the shapes of 1 fold" in listed(lambda limit=limit: count(limit))) == starts_afresh
    assert count(295) == count(1_000)


def test_a_refusal_does_not_depend_on_what_was_asked_before():
    def outcomes(before):
        for limit in (60, 400, 1_000):
            before()
            try:
                yield foldkit.census(sheet=5, mat=7, folds=3, min_area=14, limit=limit).depths
            except SearchLimit:
                yield None

    afresh = list(outcomes(forget))
    assert afresh[0] is None is not afresh[-1]
    assert list(outcomes(lambda: foldkit.census(sheet=5, mat=7, folds=3))) == afresh


def test_an_interrupted_search_spoils_no_later_one():
    def interrupt(label, done, total):
        if total > 100:
            raise KeyboardInterrupt

    forget()
    with pytest.raises(KeyboardInterrupt), foldkit.reporting(interrupt):
        foldkit.census(mat=6)
    assert 1 + sum(depth.outlines for depth in foldkit.census(mat=6).depths) == 123_255


def test_threads_get_the_answers_that_one_would():
    def ask(number):
        batch = foldkit.generate(sheet=4, mat=10, folds=2 + number % 3, min_area=12 - number, seed=number)
        return batch.to_json(), foldkit.solve([puzzle.id for puzzle in batch])

    interval = sys.getswitchinterval()
    sys.setswitchinterval(1e-5)
    try:
        with ThreadPoolExecutor(4) as threads:
            together = list(threads.map(ask, range(12)))
    finally:
        sys.setswitchinterval(interval)
    assert together == list(map(ask, range(12)))
