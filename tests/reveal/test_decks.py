from fractions import Fraction
from itertools import combinations

import pytest

import foldkit
from foldkit import load_deck
from foldkit.reveal.generator import symmetric_patterns
from foldkit.reveal.marks import MARKS
from foldkit.reveal.symmetry import least_twin, pattern_of, twins
from tests.helpers import ROOT, refusal, run, run_json, write
from tests.publish.printed import read_pdf

FAULTY = """\
cards:
  - name: One
    lines:
      - T1-B1
      - T4-B2
      - TL-T2
      - B1-T1
  - name: one
    lines: [T1-B1, T2-B2, T3-B3]
  - name: Rose
    lines: [T2-B2, L2-R2, TL-BR, TR-BL]
    par: 4
  - name: Panes
    lines: [T1-B1, T2-B2, T3-B3, L1-R1]
  - name: Turned panes
    lines: [L1-R1, L2-R2, L3-R3, T3-B3]
"""


def generated(options):
    run(f"reveal generate {options} -o deck.yaml")
    return load_deck("deck.yaml").cards


def test_verify_lists_every_fault_with_its_line():
    report = run_json("verify --unique --json", write("d.yaml", FAULTY), status=1)
    assert [(each["code"], each["line"], each["index"]) for each in report["failures"]] == [
        *(("mark", 5, 1), ("edge", 6, 1), ("repeated-line", 7, 1), ("repeated-name", 8, 2)),
        *(("line-count", 9, 2), ("par", 12, 3), ("twin", 15, 5)),
    ]
    assert "Did you mean 'T3'" in report["failures"][0]["reason"]
    assert "twin" not in run("verify d.yaml", status=1).stdout
    assert "d.yaml:5: card 'One'" in refusal("kit --deck d.yaml")


@pytest.mark.parametrize(
    "lines",
    [
        "[T1 to B1, t2-b2, T3–B3, L1 R1]",
        "[[T1, B1], [T2, B2], [t3, b3], [L1, R1]]",
        "T1-B1, T2-B2, T3 - B3; L1 TO R1",
        "T1-B1 T2-B2 T3-B3 L1-R1",
        "['T1,B1', '[T2, B2]', T3—B3, L1->R1]",
    ],
)
def test_lines_as_people_type_them(lines):
    (card,) = load_deck(write("d.yaml", f"cards:\n- name: A\n  lines: {lines}\n")).cards
    assert list(map(str, card.lines)) == ["T1-B1", "T2-B2", "T3-B3", "L1-R1"]


def test_a_seed_keeps_its_cards():
    """Released seeds: mend the code, never this test."""
    cards = generated("--seed 1 --count 3") + generated("--seed 1 --count 1 --asymmetric")
    assert [f"{card.name}: {' '.join(map(str, card.lines))}" for card in cards] == [
        "Silver easel: TL-R1 TR-L1 L3-B2 B2-R3",
        "Lucky pinwheel: TL-B3 TR-B1 T2-B2 L1-R1",
        "Arctic basket: TL-B3 TL-R2 TR-L2 TR-B1",
        "Velvet easel: TL-B1 T3-R3 L2-R3 B2-R1",
    ]


def test_a_generated_deck_is_symmetric_new_and_true():
    cards = generated("--seed 2 --count 60")
    patterns = [pattern_of(card.lines) for card in cards + load_deck().cards]
    assert len(set(map(least_twin, patterns))) == 72
    assert all(len(set(twins(pattern).values())) < 8 for pattern in patterns[:60])
    assert len({card.name for card in cards}) == 60
    run("verify deck.yaml --unique --strict")
    assert generated("--seed 2 --count 5") == cards[:5]
    for card in cards:
        assert_described(card)


def assert_described(card):
    ends = [tuple(MARKS[mark][:2] for mark in line) for line in card.lines]
    text, numbers = card.description.lower(), ["no", "one", "two", "three", "four", "five", "six"]
    for noun, axis in (("upright", 0), ("rail", 1)):
        number = sum(a[axis] == b[axis] for a, b in ends)
        assert (noun in text) == bool(number)
        assert (f"{numbers[number]} {noun}s" in text) == (number > 1)
    points = set()
    for ((x, y), (x2, y2)), ((u, v), (u2, v2)) in combinations(ends, 2):
        if across := (x2 - x) * (v2 - v) - (y2 - y) * (u2 - u):
            along = Fraction((u - x) * (v2 - v) - (v - y) * (u2 - u), across)
            points |= {(x + along * (x2 - x), y + along * (y2 - y))} if 0 < along < 1 else set()
    assert "crossing" not in text or f"; {numbers[len(points)]} crossing" in text
    images = {
        "sideways": lambda x, y: (4 - x, y),
        "both ways": lambda x, y: (x, 4 - y),
        "upside down": lambda x, y: (4 - x, 4 - y),
        "every side": lambda x, y: (4 - y, x),
        "tl-br": lambda x, y: (y, x),
        "tr-bl": lambda x, y: (4 - y, 4 - x),
        "both diagonals": lambda x, y: (y, x),
    }
    (image,) = (image for phrase, image in images.items() if phrase in text)
    assert {frozenset(image(*end) for end in line) for line in ends} == set(map(frozenset, ends))


def test_par_selects():
    assert {card.par for card in generated("--seed 1 --count 5 --par 3")} == {3}
    run("verify deck.yaml")


def test_more_cards_than_exist_are_refused_before_the_work():
    symmetric = symmetric_patterns()
    built_in = {least_twin(pattern_of(card.lines)) for card in load_deck().cards}
    assert (len(symmetric), len(symmetric - built_in)) == (1_730, 1_719)
    assert "1,719 exist" in refusal("reveal generate --count 1720")
    work = []
    with foldkit.reporting(lambda *step: work.append(step)), pytest.raises(foldkit.FoldkitError):
        foldkit.generate_deck(1720)
    assert not work


def test_draws_that_give_too_few_cards(monkeypatch):
    monkeypatch.setattr("foldkit.reveal.generator.ASYMMETRIC_DRAWS", 30)
    assert "the limit of 30 draws gave 0" in refusal("reveal generate --count 1 --asymmetric --par 2 --seed 1")


@pytest.mark.parametrize(
    "lines", ["TL-B1, B1-T2, T2-B3 and B3-TR.", "TL-B1-T2-B3-TR", "TL to B1 to T2 to B3 to TR", "[TL-B1-T2, T2-B3-TR]"]
)
def test_lines_in_a_sentence_or_a_chain(lines):
    (card,) = load_deck(write("deck.yaml", f"cards:\n- name: W\n  lines: {lines}\n"))
    assert list(map(str, card.lines)) == ["TL-B1", "B1-T2", "T2-B3", "B3-TR"]


def test_a_card_on_each_line():
    deck = load_deck(write("deck.yaml", "title: Mine\nW: TL-B1-T2-B3-TR\nCross: TL-BR TR-BL T2-B2 L2-R2\n"))
    assert (deck.title, [card.name for card in deck], str(deck["cross"].lines[1])) == ("Mine", ["W", "Cross"], "TR-BL")


def test_a_description_keeps_its_lines():
    write("deck.yaml", "cards:\n- name: W\n  lines: TL-B1-T2-B3-TR\n  description: |\n    Zig\n    Zag\n")
    run("kit --only cards --deck deck.yaml")
    assert {"Zig", "Zag"} <= {text for text, _ in read_pdf("out/kit.pdf")[0].runs()}


@pytest.mark.parametrize(
    ("text", "words"), [("ཀ", "none of the fonts has"), ("W" * 160, "does not fit"), ("a\\nb\\nc\\nd", "does not fit")]
)
def test_verify_says_where_a_kit_would_refuse(text, words):
    write("deck.yaml", f'cards:\n- name: W\n  lines: TL-B1-T2-B3-TR\n  description: "{text}"\n')
    assert words in run("kit --deck deck.yaml", status=2).stderr
    note = run("verify deck.yaml").stderr
    assert note.startswith("Note: deck.yaml:4: card 'W': a kit cannot be printed") and words in note


def test_free_cards_are_stored_proved_and_played():
    sample = ROOT / "tests/samples/v1.2/free-deck.yaml"
    deck = load_deck(sample)
    assert [(len(card.lines), card.free, card.expert) for card in deck] == [(2, True, False), (5, True, False)]
    run("verify --strict", sample)
    deck.save("again.yaml")
    assert load_deck("again.yaml") == deck and eval(repr(deck[0]), {"Card": foldkit.Card}) == deck[0]
    moves = run("reveal solve ladder --deck again.yaml").stdout
    assert "Total: 5 of 5" in run("reveal play ladder --deck again.yaml", stdin=moves).stdout
    assert run_json("reveal score v-for-vera TL-B2 TR-B2 T2-B2 --deck again.yaml --json")["score"] == 1
    assert foldkit.solve_card(foldkit.Card("I", "T2-B2", free=True)).par == 1


@pytest.mark.parametrize(
    ("keys", "reason"),
    [
        ({"lines": "TL-B2-TR"}, "give the card 'free: true'"),
        ({"lines": "TL-B2-TR", "free": "of charge"}, "give the card 'free: true'"),
        ({"lines": [], "free": True}, "has 0 lines"),
        ({"lines": "TL-B1-T2-B3-TR-L1-R2-L3", "free": True}, "give the card 'expert: true'"),
        ({"lines": "TL-B2-TR", "free": True, "par": 1}, "its par is 2"),
    ],
)
def test_what_a_free_card_may_not_be(keys, reason):
    assert reason in run("verify", write("d.json", {"cards": [{"name": "V"} | keys]}), status=1).stdout


def test_another_value_of_free_is_the_authors():
    write("d.json", {"cards": [{"name": "W", "lines": "TL-B1-T2-B3-TR", "free": "of charge"}]})
    with pytest.warns(foldkit.FoldkitWarning, match="unknown key 'free'"):
        assert not load_deck("d.json")[0].free


def test_decks_mix():
    write("mine.yaml", "title: Mine\nW: TL-B1-T2-B3-TR\n")
    deck = load_deck(["basic", "mine.yaml", "expert", "BASIC"])
    assert (len(deck), deck.title, deck[12].name) == (25, "Mine", "W")
    assert run("reveal show w windmill tall-panes --deck mine.yaml --deck expert --deck basic").stdout.count("Par") == 3
    assert "would overwrite" in refusal("reveal solve w --deck basic --deck mine.yaml --fold mine.yaml")
    assert "reads its moves from stdin" in refusal("reveal play --deck basic --deck -")
    write("basic", "Windmill: TL-B1-T2-B3-TR\n")
    assert "two different cards are named 'Windmill'" in refusal("reveal show --deck basic --deck expert")
