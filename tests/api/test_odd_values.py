"""Values that Python itself cannot write out: numbers of thousands of digits, and halves of characters."""

import contextlib
import inspect
from fractions import Fraction
from pathlib import Path

import pytest

import foldkit
from tests.helpers import EXAMPLE_ID

HUGE = 10**5000
NUMBERS = [HUGE, Fraction(1, HUGE), (HUGE, HUGE), {HUGE: HUGE}, "9" * 5000]
PATHS = ["a\ud800", Path("a\ud800")]
DEALING = ["level", "folds", "count", "min_area", "levels", "sheet", "mat", "seed"]
FILTERS = ["technique", "difficulty", "max_routes"]
CALLS = {  # the least work that each can be given, and the options that it takes in a bundle
    "generate": ({"level": "easy", "count": 1}, FILTERS),
    "load": ({"source": EXAMPLE_ID}, []),
    "solve": ({"source": EXAMPLE_ID}, []),
    "grade": ({"source": EXAMPLE_ID}, []),
    "census": ({"folds": 1}, []),
    "play": ({"level": "easy", "count": 1}, DEALING),
    "score": ({"path": "r.json"}, []),
    "export": ({"source": EXAMPLE_ID, "output": "out", "format": "fold"}, []),
    "generate_deck": ({"count": 1, "asymmetric": True}, []),
    "deal_cards": ({}, []),
    "referee": ({"card": "Tall panes"}, []),
    "solve_card": ({"card": "Tall panes"}, []),
    "Card": ({"name": "W", "lines": "TL-B1-T2-B3-TR"}, []),
    "Paper": ({}, []),
}


@pytest.mark.filterwarnings("ignore::foldkit.FoldkitWarning")
@pytest.mark.parametrize("name", CALLS)
def test_no_argument_lets_out_an_error_of_pythons(name):
    function, (given, bundled) = getattr(foldkit, name), CALLS[name]
    foldkit.play(EXAMPLE_ID, result="r.json").save()
    function(**given)
    named = [key for key, each in inspect.signature(function).parameters.items() if each.kind is not each.VAR_KEYWORD]
    for key in [*named, *bundled]:
        for value in [*NUMBERS, *PATHS]:
            with contextlib.suppress(foldkit.FoldkitError):
                function(**given | {key: value})


@pytest.mark.parametrize("path", PATHS, ids=["text", "path"])
def test_half_a_character_is_no_path(path):
    batch = foldkit.load(EXAMPLE_ID)
    for call in (batch.save, foldkit.load, foldkit.load_deck, foldkit.kit, lambda path: foldkit.book(batch, path)):
        with pytest.raises(foldkit.ArgumentError, match=r"must be the name of a file.*a\\ud800"):
            call(path)


def test_a_huge_seed_is_named():
    with pytest.raises(foldkit.ArgumentError, match="seed holds a number with too many digits"):
        foldkit.generate("easy", seed=HUGE)
