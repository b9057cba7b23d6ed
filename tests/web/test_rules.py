"""The page's copy of the rules, against foldkit's own."""

import json
import random

import pytest

import foldkit
from foldkit.shape.geometry.mat import TRIANGLES, get_mat
from foldkit.shape.geometry.notation import move_name
from foldkit.shape.search.pruned import search
from foldkit.web.bundle import bundle
from tests.web.player import THREE, html_of

pytestmark = pytest.mark.slow


def call(player, entry, function, argument):
    """Runs a function that sees the modules which `entry` needs."""
    return player.page.evaluate(f"argument => {{ {bundle(entry)}; return ({function})(argument); }}", argument)


def digits(mat, shape):
    return "".join(mat.rows(shape))


def walk(mat, length, chance):
    paper, folds = mat.flat, []
    while len(folds) < length and mat.folds(paper):
        fold, paper = chance.choice(mat.folds(paper))
        folds.append(fold)
    return paper, folds


def test_the_page_folds_and_names_moves_as_python_does(visit):
    player, chance = visit(html_of(THREE)), random.Random(1)
    for mat in (get_mat(4, 8), get_mat(5, 7), get_mat(3, 3), get_mat(8, 12)):
        papers = [walk(mat, length % 7, chance)[0] for length in range(14)]
        cases = [(paper, fold) for paper in papers for fold in mat.fold_twins]
        answers = call(
            player,
            "rules/mat.js",
            """([sheet, size, cases]) => {
              const { Mat, foldsThrough, parseMove } = modules["rules/mat.js"];
              const mat = new Mat(sheet, size);
              return JSON.stringify(JSON.parse(cases).map(([paper, fold]) => {
                const { after, refusal } = mat.fold(paper, fold);
                const offered = foldsThrough(mat.triangles(paper)).map(String).includes(String(fold));
                const name = mat.moveName(paper, fold);
                return [refusal ? null : after, offered, name, parseMove(name)];
              }));
            }""",
            [mat.sheet, mat.size, json.dumps([(digits(mat, paper), fold) for paper, fold in cases])],
        )
        kinds = set()
        for (paper, fold), (after, offered, name, parsed) in zip(cases, json.loads(answers), strict=True):
            assert (after and int(after, 16), name) == (mat.fold(paper, fold), move_name(mat, paper, fold))
            assert offered == (paper & mat.masks[fold].flap not in (0, paper)) and tuple(parsed) == fold
            kinds.add((bool(after), offered))
        assert kinds == {(True, True), (False, True), (False, False)}


def test_the_layers_that_are_drawn_cover_just_the_paper(visit):
    mat, chance = get_mat(), random.Random(2)
    walks = [walk(mat, length % 9, chance) for length in range(27)]
    places = [(x, y, bit) for y in range(mat.size) for x in range(mat.size) for bit in TRIANGLES]
    centres = [(x + 0.5 + TRIANGLES[bit][0] / 4, y + 0.5 + TRIANGLES[bit][1] / 4) for x, y, bit in places]
    piles = call(
        visit(html_of(THREE)),
        "board/layers.js",
        """([routes, centres]) => routes.map(folds => {
          const pen = new OffscreenCanvas(1, 1).getContext("2d");
          const layers = modules["board/layers.js"].layersAfter({ size: 8, margin: 2 }, folds);
          const paths = layers.map(({ corners }) => new Path2D(`M${corners.join("L")}Z`));
          return centres.map(([x, y]) => paths.filter(path => pen.isPointInPath(path, x, y)).length).join();
        })""",
        [[list(map(list, folds)) for _, folds in walks], list(map(list, centres))],
    )
    for (paper, _), text in zip(walks, piles, strict=True):
        thickness = list(map(int, text.split(",")))
        assert sum(mat.square(*place) for place, layers in zip(places, thickness, strict=True) if layers) == paper
        assert sum(thickness) == mat.flat.bit_count()  # no paper is made or lost


def test_a_hint_finds_a_shortest_way_on_or_says_how_far_to_undo(visit):
    mat, cases = get_mat(), []
    for puzzle in foldkit.generate("standard", 2, seed=3):
        cases += [(puzzle, fold, paper) for fold, paper in mat.folds(mat.flat)[::2]]
    ways = call(
        visit(html_of(THREE)),
        "rules/ways.js",
        """cases => cases.map(([outline, solution, fold]) => {
          const mat = new modules["rules/mat.js"].Mat(4, 8);
          const attempt = { mat, outline, standing: [fold], puzzle: { solution } };
          const search = modules["rules/ways.js"].searchForWay(attempt);
          let step = search.next();
          while (!step.done) step = search.next();
          const { undos, folds } = step.value;
          return [undos, folds.length, mat.folded(undos ? folds : [fold, ...folds]) === outline];
        })""",
        [
            [digits(mat, puzzle.outline), [list(step) for step, _ in puzzle.steps], list(fold)]
            for puzzle, fold, _ in cases
        ],
    )
    for (puzzle, _, paper), (undos, length, arrives) in zip(cases, ways, strict=True):
        found = search(mat, paper, puzzle.outline, most=3)
        assert arrives and (not found or (undos, length) == (0, found.folds))
    assert {undos for undos, _, _ in ways} == {0, 1}


def test_a_hint_on_the_largest_sheet_does_little_work_however_far_astray(visit):
    (puzzle,) = foldkit.generate(folds=4, count=1, sheet=8, seed=1)
    mat = puzzle.mat
    astray = ["upper-left c4", "upper-right j3", "lower-left c10", "lower-right j11", "left d", "right j", "top 4"]
    undos, triangles, longest_turn = call(
        visit(html_of(THREE)),
        "rules/ways.js",
        """([outline, solution, moves]) => {
          const { Mat, parseMove } = modules["rules/mat.js"];
          const [mat, plain] = [new Mat(8, 12), new Mat(8, 12)];
          let folded = 0;
          mat.fold = (paper, fold, triangles = mat.triangles(paper)) => {
            folded += triangles.length;
            return plain.fold(paper, fold, triangles);
          };
          const attempt = { mat, outline, standing: moves.map(parseMove), puzzle: { solution } };
          const search = modules["rules/ways.js"].searchForWay(attempt);
          let longestTurn = 0;
          for (;;) {
            const before = folded;
            const { done, value } = search.next();
            longestTurn = Math.max(longestTurn, folded - before);
            if (done) return [value.undos, folded, longestTurn];
          }
        }""",
        [digits(mat, puzzle.outline), [list(step) for step, _ in puzzle.steps], astray],
    )
    assert undos == len(astray) and triangles < 2_500_000 and longest_turn < 60_000
