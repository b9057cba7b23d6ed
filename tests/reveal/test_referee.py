import pytest

from tests.helpers import refusal, run, run_json


@pytest.mark.parametrize(
    ("creases", "hits", "extras", "score"),
    [
        ("T1-B1 T3-B3 L1-R1 L3-R3", 4, 0, 4),
        ("T1-B1 T3-B3 L1-R1 L3-R3 T2-B2", 4, 1, 3),
        ("B1-T1 t3-b3 L1-R1", 3, 0, 3),
        ("T1-B1 T3-B3 L1-R1 L3-R2", 3, 1, 2),
        ("T2-B2 L2-R2", 0, 2, 0),
        ("", 0, 0, 0),
        ("T@53-B@53", 1, 0, 1),
        ("T@47-B@47", 1, 0, 1),
        ("T@53.001-B@53.001", 0, 1, 0),
        ("T@53.0003-B1", 1, 0, 1),  # to the crease, not along the edge
        ("T@5.2cm-B1 T1-B@49", 1, 1, 0),  # a target earns once
        ("T1-B1 B1-T1", 1, 0, 1),
        ("T@106-B@106 --size 40cm", 1, 0, 1),
        ("T@106.01-B@106.01 --size 40cm", 0, 1, 0),
    ],
)
def test_four_little_windows(creases, hits, extras, score):
    verdict = run_json(f"reveal score four-little-windows {creases} --json")
    assert (verdict["hits"], verdict["extras"], verdict["score"]) == (hits, extras, score)


def test_distance_is_to_the_segment_and_not_its_line():
    """This crease's line passes 2.5 mm from TL, but the crease itself ends 3.5 mm away."""
    assert run_json("reveal score compass-rose T@3.5-BR --json")["hits"] == 0
    assert run_json("reveal score compass-rose T@3-BR --json")["hits"] == 1


def test_the_verdict_is_explained():
    text = run("reveal score tall-panes T@52-B1 T@103.001-B@103.001").stdout
    assert "T1-B1  hit     2 mm off at T1" in text
    assert "T2-B2  missed  by 3.01 mm" in text
    assert "extra crease (-1): T@103-B@103" in text


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("tall-panes T@201-B1", "past the end"),
        ("tall-panes T@-2-B1", "bad reading"),
        ("tall-panes T@x-B1", "bad reading"),
        ("tall-panes X@2-B1", "no edge"),
        ("tall-panes T1-T@70", "along an edge"),
        ("tall-panes T1", "two ends"),
        ("tall-panes T1-B4", "Did you mean 'B3'"),
        ("tall-panes --size 0cm", "longer than 0"),
        ("tall-panes --size 20", "a unit"),
        ("tall-pains", "Did you mean 'Tall panes'"),
        ("'T1-B1 T2-B2'", "has 2 lines"),
    ],
)
def test_bad_readings(words, message):
    assert message in refusal(f"reveal score {words}")
