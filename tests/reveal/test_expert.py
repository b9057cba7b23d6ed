"""Expert cards in decks, in the generator and in the simulator."""

import pytest

import foldkit
from foldkit.reveal.symmetry import least_twin
from foldkit.text.card_names import describe_expert, name_expert
from tests.helpers import run, run_json, write

STAR = "T2-B2 L2-R2 TL-BR TR-BL T2-R2 R2-B2 B2-L2 L2-T2"
TANGLE = "TL-R1 TL-R2 TL-R3 T1-B2 T3-L3 L1-B3 L2-R1"


def test_verify_holds_each_kind_of_card_to_its_lines():
    cards = [
        {"name": "Fine", "expert": True, "lines": STAR, "par": 4},
        {"name": "Unmarked", "lines": STAR},
        {"name": "Five", "expert": True, "lines": "T1-B1 T2-B2 T3-B3 L1-R1 L2-R2"},
        {"name": "Tangle", "expert": True, "lines": TANGLE},
        {"name": "Boast", "expert": True, "lines": STAR, "par": 3},
    ]
    failures = run_json("verify --json", write("deck.json", {"cards": cards}), status=1)["failures"]
    assert [(each["index"], each["code"]) for each in failures] == [
        (2, "line-count"),
        (3, "line-count"),
        (4, "too-hard"),
        (5, "par"),
    ]
    assert "expert: true" in failures[0]["reason"]


def test_a_seed_keeps_its_expert_cards():
    deck = foldkit.generate_deck(3, seed=1, expert=True)
    assert [(card.name, " ".join(map(str, card.lines)), card.par) for card in deck] == [
        ("Quartered gem", "T1-L1 T2-L2 T2-B2 T2-R2 T3-R1 L2-B2 L2-R2 L3-B1 B2-R2 B3-R3", 4),
        ("Winged fans", "TL-B2 TR-B2 BL-T2 BR-T2 T1-L2 T2-B2 T3-R2 L2-B1 B3-R2", 5),
        ("Centred jewels", "T1-L3 T1-R1 T2-B2 T3-L1 T3-R3 L1-B1 L2-R2 L3-B3 B1-R3 B3-R1", 6),
    ]
    built_in = {least_twin(card.pattern) for card in foldkit.load_deck("expert")}
    assert foldkit.verify(deck, unique=True, strict=True).ok
    assert all(least_twin(card.pattern) not in built_in and foldkit.solve_card(card).layers <= 8 for card in deck)


@pytest.mark.parametrize(
    ("lines", "name", "description"),
    [
        (STAR, "Starry diamond", "A diamond and a star; alike from every side."),
        ("T2-B2 T2-L1 T2-R1 T2-L3 T2-R3 T2-BL T2-BR", "Great fan", "A fan; mirrored sideways."),
        ("TL-B1 B1-T2 T2-B3 B3-TR L1-R1 L2-R2 L3-R3", "Barred zigzag", "A zigzag and three rails; mirrored sideways."),
    ],
)
def test_names_are_read_off_the_lines(lines, name, description):
    card = foldkit.Card("Any", lines)
    assert (name_expert(card.lines, ()), describe_expert(card.lines)) == (name, description)
    assert name_expert(card.lines, [name]) != name


def test_an_expert_card_is_played_as_it_is_printed():
    moves = ["T2-B2", "L2-R2", "TL-BR", "T2-R2"]
    assert run_json("reveal play --json --strict", STAR, stdin=moves)["total"] == 8
    shown = run("reveal play", STAR, stdin=moves).stdout
    assert "Folded 8 layers" in shown and "Total: 8 of 8" in shown


def test_a_route_is_drawn_with_its_flaps_and_creases():
    drawing = run("reveal solve compass-rose").stdout
    assert "# L1 +           *:::::::::::+ R1   L1 +           |" in drawing and "|:::::::::* |" in drawing


def test_par_selects_expert_cards():
    assert [card.par for card in foldkit.generate_deck(2, seed=1, par=5, expert=True)] == [5, 5]


def test_a_game_takes_a_tolerance():
    for cards in ("compass-rose", "--seed 1"):
        assert run_json(f"reveal play {cards} --tolerance 5mm --json")["cards"][0]["tolerance_mm"] == 5


def test_bent_creases_are_named_by_what_is_on_the_sheet():
    shown = run("reveal play crossed-sails", stdin=["T1-B1", "TL-BR"]).stdout
    assert "bent, along TL-BR and T2-L2; meets the edge at TL and T2" in shown and "(50, 50)" not in shown


@pytest.mark.parametrize(("reading", "tolerance", "hits"), [(54, "3mm", 0), (55, "5mm", 1), (55.1, "5mm", 0)])
def test_the_referee_takes_a_tolerance(reading, tolerance, hits):
    assert run_json(f"reveal score tall-panes T@{reading}-B@{reading} --tolerance {tolerance} --json")["hits"] == hits
