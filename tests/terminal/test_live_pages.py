"""The full-screen game without a terminal: its clock, its pictures, and its pages at any size."""

import time
from functools import partial

import pytest
from hypothesis import given, settings, strategies as st

import foldkit
from foldkit import play
from foldkit.shape.geometry.mat import TRIANGLES, Box, Fold, get_mat
from foldkit.terminal.live import board, layout, pages
from foldkit.terminal.live.board import Scene, Size, Span
from foldkit.terminal.live.game import LiveGame, Mode
from foldkit.terminal.live.layout import width_of, wrapped
from foldkit.terminal.round_words import COMMANDS
from tests.helpers import EXAMPLE_ID
from tests.shape.strategies import papers

USUAL = Size(80, 24)
SETS = [foldkit.generate("easy", seed=1), foldkit.generate(folds=2, count=2, sheet=8, seed=1)]


@pytest.fixture
def now(monkeypatch):
    seconds = [0.0]
    monkeypatch.setattr(time, "monotonic_ns", lambda: round(seconds[0] * 10**9))
    monkeypatch.setattr(time, "monotonic", lambda: seconds[0])
    return seconds


def started(source=SETS[0]):
    game = LiveGame(play(source), strict=False, blocks=True)
    game.tick(USUAL)
    return game


def typed(game, *lines):
    for line in lines:
        game.press(partial(game.obey, line) if line else game.enter)


def lines_of(game):
    return layout.lay_out(game.page(), pages.title(game.round, game.matches), game.size, blocks=True)


def text_of(game):
    return " ".join("".join(span.text for line in lines_of(game) for span in [*line, Span(" ")]).split())


def test_the_clock_runs_only_while_the_shape_is_in_play_and_on_view(now):
    game = started()

    def seconds_lost():
        before = game.round.time_left
        now[0] += 2
        game.tick(game.size)
        return before - game.round.time_left

    assert seconds_lost() == 0
    for line, lost in (("", 2), ("help", 0), ("show", 2), ("pause", 0), ("", 2), ("skip", 0), ("", 2), ("solution", 0)):
        typed(game, line)
        assert seconds_lost() == lost, line
    game.press(game.close)
    game.tick(Size(30, 10))
    typed(game, "")
    assert (seconds_lost(), game.round.folds) == (0, 0)
    game.tick(USUAL)
    assert seconds_lost() == 2 and game.next_change() < 1.01


def test_a_pause_hides_the_mat_and_refuses_folds():
    game = started()
    typed(game, "", "pause", "left e")
    assert game.page().scene is None and "The game is paused" in text_of(game) and game.round.folds == 0


def test_keys_that_come_just_too_late_do_not_reach_the_next_shape(now):
    game = started()
    typed(game, "")
    now[0] = 59.9
    game.press(game.flip)
    now[0] = 60.1
    typed(game, "")
    now[0] = 62
    typed(game, "left e")
    assert game.mode is Mode.ENDED and "Time is up." in text_of(game) and game.round.folds == 0
    typed(game, "")
    assert game.mode is Mode.PLAYING and game.round.time_left == 60


def test_hints_are_drawn():
    game = started(EXAMPLE_ID)
    typed(game, "hint")
    assert game.page().scene.clue == game.round.puzzle.steps[-1][0] and "The technique is" in text_of(game)
    assert "clue" in {span.role for line in lines_of(game) for span in line}
    typed(game, "hint", "", "hint", "")
    assert game.matches == [True]


def test_a_near_miss_is_told():
    game = started("v1s4m8-e3-ff-ff-ff-ff")
    typed(game, "right e")
    assert "Right shape, wrong place: the outline is 2 right from here." in text_of(game)


def dots_of(scene, scale):
    rows = []
    for line in board.draw(scene, Box(0, 0, scene.mat.size, scene.mat.size), scale, blocks=True)[1:]:
        cells = [(span.role or span.ground, span.ground) for span in line[2:] for _ in span.text]
        rows += zip(*cells, strict=True)
    return rows


@settings(max_examples=20)
@given(papers(), st.integers(0, 99), st.sampled_from(board.SCALES))
def test_every_triangle_shows_what_the_fold_does_to_it(case, choice, scale):
    mat, paper = case
    for fold, after in mat.folds(paper)[choice % 7 :][:1]:
        dots, flap = dots_of(Scene(mat, paper, mat.flat, fold), scale), paper & mat.masks[fold].flap
        shown = dict.fromkeys(("paper", "flap", "landing", "goal", "mat"), 0)
        for x, y in ((x, y) for x in range(mat.size) for y in range(mat.size)):
            for bit, (dx, dy) in TRIANGLES.items():
                shown[dots[y * scale + scale // 2 + dy][x * scale + scale // 2 + dx]] |= mat.square(x, y, bit)
        assert (shown["flap"], shown["paper"] | shown["landing"]) == (flap, after)
        assert (shown["landing"], shown["goal"]) == (mat.landing(paper, fold), mat.flat & ~paper & ~after)


def test_the_flap_swings_over(now):
    game, spans = started(EXAMPLE_ID), []
    typed(game, "left e")
    for now[0] in (0, 0.08, 0.16, 0.2399):
        row = dots_of(game.page().scene, 4)[11]
        spans.append((row.index("paper") if "paper" in row else None, row.count("landing")))
    assert spans == [(8, 0), (12, 0), (21, 3), (None, 6)] and game.next_change() < 0.1


def test_quarter_squares_can_be_told_apart_in_characters():
    mat = get_mat()

    def drawn(paper):
        return repr(board.draw(Scene(mat, paper, mat.square(0, 0)), Box(3, 3, 4, 4), 4, blocks=False))

    assert len({drawn(mat.square(3, 3, digit)) for digit in range(1, 16)}) == 15
    assert len({drawn(mat.flat ^ mat.square(3, 3, notch)) for notch in (0, *TRIANGLES)}) == 5


def test_a_crease_at_the_corner_of_the_mat_is_drawn():
    mat = get_mat()
    assert dots_of(Scene(mat, mat.flat, mat.flat, Fold(6, 0)), 4)[0][0] == "crease-crossing"


def test_words_wrap_by_cells():
    lines = wrapped([Span("一二三四五 and "), Span("more words", "bold")], 8)
    assert ["".join(span.text for span in line).strip() for line in lines] == ["一二三四", "五 and", "more", "words"]


ACTIONS = st.one_of(
    st.sampled_from([*COMMANDS[:-1], "", "", "", "wait 45", "preview top 1", "l a", "c3-g7", "x" * 999]),
    st.integers(0, 3),
    st.sampled_from([(1, 0), (-1, 0), (0, 1), (0, -1)]),
    st.builds(Size, st.integers(1, 140), st.integers(1, 50)),
)


@pytest.mark.slow
@settings(max_examples=20)
@given(st.sampled_from(SETS), st.lists(ACTIONS, min_size=10, max_size=25))
def test_no_page_overflows_whatever_is_pressed(batch, actions):
    game = started(batch)
    for action in actions:
        if isinstance(action, Size):
            game.tick(action)
        elif isinstance(action, str):
            typed(game, action)
        else:
            game.press(partial(game.turn, action) if isinstance(action, int) else partial(game.arrow, *action))
        if game.mode is Mode.DONE:
            break
        if layout.fits(game.page(), game.size):
            lines = lines_of(game)
            assert len(lines) <= game.size.rows - layout.FOOT and max(map(width_of, lines)) <= game.size.columns
        else:
            assert game.round.paused or game.round.over or game.page().scene.swing is not None
            assert layout.too_small(game.page(), game.size)
