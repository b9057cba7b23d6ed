import re

import pytest
from hypothesis import given

from foldkit.errors import IllegalMove, NotationError
from foldkit.shape.geometry.mat import area, get_mat
from foldkit.shape.geometry.notation import (
    crossing_name,
    make_fold,
    move_name,
    parse_id,
    parse_move,
    parse_outline,
    puzzle_id,
)
from foldkit.shape.geometry.polygons import corner_name, loops, parse_corners
from tests.helpers import EXAMPLE, EXAMPLE_ID, EXAMPLE_MOVES
from tests.shape.strategies import papers

MAT = get_mat()


@given(papers())
def test_each_fold_shrinks_the_paper_by_half_at_most(case):
    mat, paper = case
    assert all(area(paper) / 2 <= area(after) < area(paper) for _, after in mat.folds(paper))


@given(papers())
def test_one_fold_agrees_with_all_folds(case):
    mat, paper = case
    assert {fold: after for fold in mat.masks if (after := mat.fold(paper, fold))} == dict(mat.folds(paper))


@given(papers())
def test_outlines_ids_moves_and_corners_survive_writing_and_reading(case):
    mat, paper = case
    assert parse_outline(mat, mat.rows(paper)) == paper
    assert re.fullmatch("[a-z0-9-]+", puzzle_id(mat, paper))
    assert parse_id(puzzle_id(mat, paper)) == (mat, paper)
    assert all(parse_move(mat, move_name(mat, paper, fold)) == fold for fold, _ in mat.folds(paper))
    if len(boundary := loops(mat, paper)) == 1:
        assert parse_corners(mat, " ".join(map(corner_name, boundary[0]))) == paper
        assert parse_corners(mat, " ".join(map(corner_name, boundary[0][::-1]))) == paper


def test_a_diagonal_is_named_by_its_leftmost_crossing_on_the_paper():
    paper, names = MAT.flat, []
    for move in EXAMPLE_MOVES:
        names.append(move_name(MAT, paper, parse_move(MAT, move)))
        paper = make_fold(MAT, paper, parse_move(MAT, move))
    assert (MAT.rows(paper), puzzle_id(MAT, paper)) == (EXAMPLE, EXAMPLE_ID)
    assert names == ["lower-left c4", "upper-left d5"]


@pytest.mark.parametrize(
    ("usual", "spellings"),
    [
        ("left e", ["LEFT  E", "l e", "le", "left e4", "fold left e"]),
        ("bottom 4", ["b4", "bottom c4", "B 4"]),
        ("lower-left c4", ["ll c4", "llc4", "lower left d5", "Lower–Left c 4", "lowerleft a2"]),
    ],
)
def test_spellings_of_a_move(usual, spellings):
    assert {parse_move(MAT, spelling) for spelling in spellings} == {parse_move(MAT, usual)}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("left 4", "needs a letter"),
        ("top e", "needs a number"),
        ("ul c", "needs a crossing"),
        ("left j", "off the mat"),
        ("top 0", "off the mat"),
        ("lefft e", "Did you mean 'left'"),
        ("top ٤", "not a fold"),
    ],
)
def test_malformed_moves(text, message):
    with pytest.raises(NotationError, match=message):
        parse_move(MAT, text)


def test_illegal_moves_say_why():
    with pytest.raises(IllegalMove, match="no paper on the left side"):
        make_fold(MAT, MAT.flat, parse_move(MAT, "right c"))
    small = get_mat(4, 4)
    with pytest.raises(IllegalMove, match=r"off the mat.*can move: right d"):
        make_fold(small, small.flat, parse_move(small, "left d"))


@pytest.mark.parametrize(
    "text", ["v2s4m8-a1-f", "v1s4m7-a1-f", "v1s4m8-h1-ff", "v1s4m8-a1-ff-f", "v1s4m8-a1-0", "v1s4m8"]
)
def test_malformed_ids(text):
    with pytest.raises(NotationError, match="is not a puzzle id"):
        parse_id(text)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("c3 g3", "three corners"),
        ("c3 g3 g6", "neither"),
        ("c3 g3 c7 g7", "cross"),
        ("c3 e3 g3", "nothing"),
        ("c3+ d3+ d4", "neither"),
        ("c3 g3 z9", "off the mat"),
        ("i3+ g3 g7", "off the mat"),
    ],
)
def test_malformed_corners(text, message):
    with pytest.raises(NotationError, match=message):
        parse_corners(MAT, text)


def test_an_id_is_right_when_the_same_digits_break_into_other_rows():
    """Ids are remembered by their digits, and sliding those over the end of a row makes another shape."""
    mat = get_mat()
    for digits in (0xF6, 0x3F00000C, 0x100000F00F, 0x900000000F):
        for zeros in [*range(20), *range(20, 0, -1), 53, 54]:
            outline = digits << (4 * zeros)
            box = mat.box(outline)
            assert puzzle_id(mat, outline) == f"v1s4m8-{crossing_name(box[:2])}-{'-'.join(mat.cropped(outline))}"
