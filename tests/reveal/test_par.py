import random
from collections import deque
from functools import cache
from itertools import islice

import pytest
from hypothesis import given, settings

from foldkit import Card, Sheet, load_deck, referee, solve_card
from foldkit.reveal.clean_folds import CleanFolds
from foldkit.reveal.generator import symmetric_patterns
from foldkit.reveal.geometry import bisector, merged, through
from foldkit.reveal.marks import LINES, MARKS
from foldkit.reveal.packet import FLAT, fold, line_on_table, point_on_table
from foldkit.reveal.par import find_par, par_route
from foldkit.reveal.symmetry import twins
from tests.helpers import run, run_json
from tests.reveal.strategies import WAYS, cards

STAR_AND_GRID = "T2-B2 L2-R2 TL-BR TR-BL T1-B1 T3-B3 L1-R1 L3-R3"
TOO_HARD = "TL-R1 TL-R2 TL-R3 TL-B1 TL-B3 T1-L1 T3-B2"


def typed_hinges(packet, lines):
    marks = [point_on_table(packet, point) for point in MARKS.values()]
    return {line_on_table(packet, line) for line in WAYS} | {bisector(p, q) for p in marks for q in marks if p != q}


def hinges_on_the_lines(packet, lines):
    """Each of the card's lines as each layer carries it, whether or not a mark is there."""
    return {through(*map(layer.on_table, line.segment.ends)) for layer in packet for line in lines}


def plain_par(lines, hinges):
    """Tries every fold, and opening, from every state whose creases are all on the card. None if over six."""
    goal = merged(line.segment for line in lines)
    straights = {line.segment.straight for line in lines}
    shapes = {frozenset(): FLAT}  # a packet for each set of closed creases

    @cache
    def clean_folds(closed):
        outcomes = [fold(shapes[closed], hinge) for hinge in hinges(shapes[closed], lines)]
        clean = [(after, new) for after, new in outcomes if new and {each.straight for each in new} <= straights]
        named = [(frozenset(merged((*closed, *new))), after) for after, new in clean]
        for name, after in named:
            shapes.setdefault(name, after)
        return [name for name, _ in named]

    @cache
    def joined(creases, closed):
        return frozenset(merged((*creases, *closed)))

    flat = frozenset()
    queue, seen = deque([(0, flat, flat)]), set()
    while queue:
        actions, closed, creases = queue.popleft()
        if actions > 6:
            return None
        if creases == frozenset(goal):
            return actions
        if (closed, creases) not in seen:
            seen.add((closed, creases))
            queue.appendleft((actions, flat, creases))  # what was opened can be folded again for nothing
            for after in clean_folds(closed):
                if (more := joined(creases, after)) == creases:
                    queue.appendleft((actions, after, more))
                else:
                    queue.append((actions + 1, after, more))
    return None


def assert_clean(card):
    solution = solve_card(card)
    verdict = referee(card, solution.sheet)
    assert (verdict.score, verdict.extras, verdict.partials) == (len(card.lines), (), ())
    assert solution.sheet.actions == solution.par
    assert solution.layers == max(len(step.pressed) for step in solution.sheet.steps)
    return solution


def test_the_built_in_pars():
    pars = {card.name: assert_clean(card).par for card in load_deck()}
    assert pars == {card.name: card.par for card in load_deck()}
    assert {name: par for name, par in pars.items() if par != 4} == dict.fromkeys(
        ["Compass rose", "Shelves and a spine", "Tall panes"], 3
    )


@pytest.mark.slow
def test_the_built_in_expert_cards_are_true_thin_and_graded():
    solutions = [assert_clean(card) for card in load_deck("expert")]
    assert len(solutions) == 12 and all(each.card.expert and each.par == each.card.par for each in solutions)
    assert max(each.layers for each in solutions) == 8
    # The deck is graded by the thinnest route at par. One that keeps its landmarks in sight may be thicker, or refold.
    thinnest = {each.card: par_route(each.card.lines) for each in solutions}
    grades = [(len(card.lines) > 8, max(card.par, 4), route.layers) for card, route in thinnest.items()]
    assert grades == sorted(grades)
    steps = [step for route in thinnest.values() for step in Sheet().move(*route.moves).steps]
    assert not [step for step in steps if step.hinge and step.free]


@pytest.mark.parametrize(
    ("lines", "par"),
    [
        ("T2-B2 L2-R2 TL-BR TR-BL T2-R2 R2-B2 B2-L2 L2-T2", 4),
        ("TL-BR L1-B2 L1-B3 L2-B3 T1-R2 T1-R3 T2-R3", 4),
        (STAR_AND_GRID, 5),
    ],
)
def test_known_expert_cards(lines, par):
    assert assert_clean(Card("A", lines)).par == par


@settings(max_examples=15)
@given(cards)
def test_every_route_replays_to_a_clean_4(lines):
    assert assert_clean(Card("A", lines)).par <= 4


def test_a_crease_that_reaches_no_edge_is_found_and_can_be_typed():
    card = Card("A", STAR_AND_GRID)
    eighth, clean = Sheet().move("T2-B2", "L2-R2", "TL-BR"), CleanFolds(card.lines)
    inner = [each.layers for each in clean.hinges(eighth.packets[-1]).values() if not each.creases & clean.at_marks]
    assert inner == [8]
    loop = eighth.move("T1-B1 part 2").steps[-1].pressed
    assert {end for crease in merged(loop) for end in crease.ends} == {(x, y, 1) for x in (1, 3) for y in (1, 3)}


def test_a_plain_search_agrees_on_a_few():
    some = [*load_deck().cards[:3], *load_deck("expert").cards[:3], Card("A", TOO_HARD)]
    assert [plain_par(card.lines, hinges_on_the_lines) for card in some] == [4, 3, 3, 4, 4, 3, None]
    assert [find_par(card.lines) for card in some] == [4, 3, 3, 4, 4, 3, None]


@pytest.mark.slow
def test_a_plain_search_of_every_typed_move_agrees():
    chance = random.Random(1)
    symmetric = [[LINES[line] for line in pattern] for pattern in chance.sample(sorted(symmetric_patterns()), 250)]
    under_four = [*islice((lines for lines in symmetric if find_par(lines) < 4), 5)]
    sample = [*symmetric[:4], *under_four, *(chance.sample(LINES, 4) for _ in range(2))]
    assert len(under_four) == 5
    assert [plain_par(lines, typed_hinges) for lines in sample] == list(map(find_par, sample))


def mirrored_cards(number, seed):
    """Seven or eight lines with a mirror or two, one of which is among them."""
    chance, found = random.Random(seed), []
    while len(found) < number:
        axis, mirrors = chance.choice(
            [
                ("T2-B2", ["left to right"]),
                ("T2-B2", ["left to right", "top to bottom"]),
                ("TL-BR", ["falling diagonal"]),
            ]
        )
        lines = {list(map(str, LINES)).index(axis), *chance.sample(range(80), chance.choice([2, 3]))}
        for mirror in mirrors:
            lines |= set(twins(tuple(lines))[mirror])
        if len(lines) in (7, 8):
            found.append([LINES[line] for line in lines])
    return found


@pytest.mark.slow
def test_a_plain_search_agrees_on_expert_cards():
    drawn = mirrored_cards(12, seed=1)
    sample = [*drawn[:4], drawn[7], *drawn[10:], load_deck("expert")[4].lines]  # some of each par
    pars = list(map(find_par, sample))
    assert [plain_par(lines, hinges_on_the_lines) for lines in sample] == pars
    assert {4, 5, 6, None} <= set(pars)


def test_solve_and_show():
    assert run_json("reveal solve compass-rose --json")["solution"] == ["fold T2-B2", "fold L2-R2", "fold TL-BR"]
    shown = run("reveal show").stdout
    assert (shown.count("Par 3"), shown.count("Par 4"), max(map(len, shown.splitlines())) <= 80) == (3, 9, True)
    assert max(map(len, run("reveal show --deck expert").stdout.splitlines())) <= 80


def test_a_card_that_six_actions_cannot_make():
    assert "It cannot be done in 6 actions." in run("reveal show", TOO_HARD).stdout
    assert "no 6 actions leave its lines" in run("reveal solve", TOO_HARD, status=1).stderr
    assert "Total: 1 of 7" in run("reveal play", TOO_HARD, stdin="TL-R1").stdout


@pytest.mark.parametrize(
    ("card", "route"),
    [
        ("Four little windows", "T1-B1; T3-B3; open all; L1-R1; L3-R3"),
        ("Tall panes", "T2-B2; T1-B1; L1-R1"),
        ("Corner fan", "TL-R1; TL-R3; open all; TL-R2; open; TL-BR"),
        ("Wide zigzag", "TL-B1; T2-B3; open all; B1-T2; B3-TR"),
        ("Turning diamond", "T1-R3; open; R1-B1; open; B3-L1; open; L3-T3"),
    ],
)
def test_four_lines_fold_on_where_the_landmarks_stay_in_sight(card, route):
    assert "; ".join(solve_card(card).moves).replace("fold ", "") == route
