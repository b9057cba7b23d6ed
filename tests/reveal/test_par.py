import random
from collections import deque
from functools import cache

from hypothesis import given

from foldkit.reveal.deck import load_deck
from foldkit.reveal.generator import symmetric_patterns
from foldkit.reveal.geometry import bisector, merged
from foldkit.reveal.marks import LINES, MARKS
from foldkit.reveal.packet import FLAT, fold, line_on_table, mark_on_table
from foldkit.reveal.par import solve_card
from foldkit.reveal.referee import judge
from tests.helpers import run, run_json
from tests.reveal.strategies import WAYS, cards, played


def plain_par(lines):
    """Tries every fold that can be typed, and opening, from every state whose creases are all on the card."""
    goal = merged(line.segment for line in lines)

    @cache
    def clean_folds(packet):
        marks = [mark_on_table(packet, mark) for mark in MARKS]
        hinges = {line_on_table(packet, line) for line in WAYS} | {
            bisector(p, q) for p in marks for q in marks if p != q
        }
        outcomes = [fold(packet, hinge) for hinge in hinges]
        return [(after, pressed) for after, pressed in outcomes if pressed and merged((*goal, *pressed)) == goal]

    queue, seen = deque([(0, (FLAT,), ())]), set()
    while True:
        actions, packets, creases = queue.popleft()
        if creases == goal:
            return actions
        if (packets, creases) not in seen:
            seen.add((packets, creases))
            queue.appendleft((actions, packets[:-1] or packets, creases))
            for after, pressed in clean_folds(packets[-1]):
                more = merged((*creases, *pressed))
                (queue.appendleft if more == creases else queue.append)(
                    (actions + (more != creases), (*packets, after), more)
                )


def assert_clean(lines):
    par = solve_card(lines)
    sheet = played(par.moves)
    verdict = judge(lines, sheet.creases)
    assert (verdict.score, verdict.extras, verdict.partials, sheet.actions) == (4, (), (), par.actions)
    return par.actions


def test_the_built_in_pars():
    pars = {card.name: assert_clean(card.lines) for card in load_deck().cards}
    assert pars == {card.name: card.par for card in load_deck().cards}
    assert sorted(name for name, par in pars.items() if par != 4) == [
        "Compass rose",
        "Shelves and a spine",
        "Tall panes",
    ]
    assert (len(pars), min(pars.values())) == (12, 3)


@given(cards)
def test_every_route_replays_to_a_clean_4(lines):
    assert assert_clean(lines) <= 4


def test_a_plain_search_agrees():
    chance = random.Random(1)
    symmetric = [[LINES[line] for line in pattern] for pattern in chance.sample(sorted(symmetric_patterns()), 250)]
    under_four = [lines for lines in symmetric if assert_clean(lines) < 4]
    sample = [*symmetric[:12], *under_four[:6], *(chance.sample(LINES, 4) for _ in range(4))]
    sample += [card.lines for card in load_deck().cards[:4]]
    assert len(under_four) >= 6
    assert [plain_par(lines) for lines in sample] == [solve_card(lines).actions for lines in sample]


def test_solve_and_show():
    assert run_json("reveal solve compass-rose --json")["solution"] == ["fold T2-B2", "fold L2-R2", "fold TL-BR"]
    shown = run("reveal show").stdout
    assert (shown.count("Par 3"), shown.count("Par 4"), max(map(len, shown.splitlines())) <= 80) == (3, 9, True)
