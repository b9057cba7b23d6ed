"""Whatever the lesson says is true, on every sheet and mat."""

import re

import pytest

import foldkit
from foldkit import Paper
from foldkit.shape.geometry.mat import get_mat
from foldkit.shape.search.grades import TECHNIQUES, fold_techniques
from foldkit.shape.search.routes import move_names
from foldkit.shape.sets.examples import choose_lesson
from foldkit.text.lesson import example, example_words, facts, technique_words

MATS = [(3, 3), (3, 7), (4, 4), (4, 8), (5, 9), (6, 10), (7, 7), (8, 12)]


def proved(shown):
    paper = Paper(shown.mat.sheet, shown.mat.size).fold(*move_names(shown.mat, shown.steps))
    assert paper.shape == shown.outline
    return foldkit.load(paper)[0]


@pytest.mark.parametrize(("sheet", "size"), MATS)
def test_the_examples_are_shortest_and_need_their_techniques(sheet, size):
    mat = get_mat(sheet, size)
    lesson = choose_lesson(mat, ())
    assert lesson.worked == example(mat) and f"From {sheet * sheet} squares" in facts(mat)[0][1]
    puzzle = proved(lesson.worked)
    named = re.match(r"Take the outline (.*?)\. It covers (\S+) squares", example_words(lesson.worked))
    assert Paper.from_corners(named[1], sheet, size) == puzzle.paper
    assert puzzle.min_folds == 2 and float(named[2]) == puzzle.area < sheet * sheet / 2
    assert tuple(lesson.techniques) == tuple(technique_words()) == TECHNIQUES
    for technique, shown in lesson.techniques.items():
        assert (proved(shown).min_folds, proved(shown).technique) == (2, technique)
        assert fold_techniques(shown.mat, shown.steps, shown.outline)[0] == technique
        assert shown.mat == mat or size == sheet


def test_no_example_is_a_puzzle_of_the_book_turned_round():
    mat, taken = get_mat(), []
    for _ in range(12):
        lesson = choose_lesson(mat, taken)
        shown = [each.outline for each in (lesson.worked, *lesson.techniques.values())]
        assert not set(shown) & {twin for outline in taken for twin in mat.twins(outline)}
        taken += [mat.twins(outline)[4] for outline in shown]


def test_a_book_of_every_two_fold_outline_still_has_a_lesson():
    mat = get_mat()
    every = {outline for _, paper in mat.folds(mat.flat) for _, outline in mat.folds(paper)}
    assert choose_lesson(mat, every).worked == example()
