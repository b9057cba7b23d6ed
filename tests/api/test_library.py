"""The library is the product: each command is a thin call into it, and a program needs nothing else."""

import ast
import subprocess
import sys
from pathlib import Path

import pytest

import foldkit
from tests.generated.manual import COMMANDS
from tests.helpers import EXAMPLE_ID, ROOT, SAMPLES, run, write
from tests.publish.printed import page_texts

CALLS = {  # each command, some arguments, and the public function that does its work
    "generate": ("-o made.json", "generate"),
    "verify": (EXAMPLE_ID, "verify"),
    "solve": (EXAMPLE_ID, "solve"),
    "show": (EXAMPLE_ID, "outlines"),
    "grade": (EXAMPLE_ID, "grade"),
    "nearest": (EXAMPLE_ID, "nearest"),
    "pick": (f"{EXAMPLE_ID} -o made.json", "pick"),
    "census": ("", "census"),
    "play": ("--result made.json", "play"),
    "score": ("result.json", "score"),
    "records": ("", "records"),
    "book": (EXAMPLE_ID, "book"),
    "worksheet": (EXAMPLE_ID, "worksheet"),
    "export": ("--format svg -o made", "export"),
    "new": ("book made", "new"),
    "build": ("made.yaml", "build"),
    "wording": ("", "write_wording"),
    "theme": ("", "write_theme"),
    "kit": ("", "kit"),
    "reveal show": ("", "with_pars"),
    "reveal score": ("compass-rose", "referee"),
    "reveal play": ("", "play_cards"),
    "reveal solve": ("compass-rose --fold made.fold", "solve_card"),
    "reveal generate": ("-o made.yaml", "generate_deck"),
}
# For what a command does round its function: guard an input, keep a round that is left, and score several files.
HELPERS = {"source_files", "deck_files", "Sitting", "is_best", "score_files", "scores_json", "pointing_elsewhere"}
THROUGH_HELPERS = {"play": "foldkit.api.play.start_round", "score": "foldkit.api.score.score"}


class Called(Exception):
    pass


@pytest.mark.parametrize("command", COMMANDS)
def test_without_its_function_a_command_does_nothing(command, monkeypatch):
    def stop(*_, **__):
        raise Called

    words, function = CALLS[command]
    if command in THROUGH_HELPERS:
        monkeypatch.setattr(THROUGH_HELPERS[command], stop)
    else:
        monkeypatch.setitem(vars(foldkit), function, stop)
    with pytest.raises(Called):
        run(f"{command} {words}")
    assert function in foldkit.__all__ and not list(Path().iterdir())


def test_from_below_the_public_names_the_commands_take_only_constants_and_text():
    taken = {
        (node.module, alias.name)
        for path in (ROOT / "foldkit" / "cli").glob("*.py")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.ImportFrom) and not node.module.startswith("foldkit.text")
        for alias in node.names
        if node.module.startswith(("foldkit.api", "foldkit.publish", "foldkit.shape", "foldkit.reveal"))
    }
    assert {name for _, name in taken if not name.isupper()} - set(foldkit.__all__) <= HELPERS


def test_type_checkers_are_told_of_every_public_name():
    tree = ast.parse((ROOT / "foldkit" / "__init__.py").read_text(encoding="utf-8"))
    imports = [node for node in ast.walk(tree) if isinstance(node, ast.ImportFrom) and "foldkit" in node.module]
    declared = {alias.asname: node.module for node in imports for alias in node.names}
    assert declared == {name: getattr(foldkit, name).__module__ for name in foldkit.__all__}


def test_the_second_game_from_python():
    card = foldkit.load_deck("expert")["framed diamond"]
    sheet = foldkit.Sheet().move("fold T2-B2").move("L2-R2", "TL-BR")
    assert (sheet.layers, sheet.actions, foldkit.referee(card, sheet).score) == (8, 3, 4)
    assert foldkit.referee(card, sheet.move("T2-R2")).score == 8 and foldkit.solve_card(card).par == 4
    assert foldkit.verify(foldkit.Deck([card]), SAMPLES / "deck.yaml").ok


@pytest.mark.slow
def test_a_script_that_uses_only_public_names():
    script = """
import multiprocessing

import foldkit


def deal(seed):
    return foldkit.generate(["easy:6", "hard:6"], seed=seed)


if __name__ == "__main__":
    with multiprocessing.get_context("spawn").Pool(4) as pool:
        batches = pool.map(deal, range(4))
    chosen = foldkit.pick(*batches, where=lambda puzzle: puzzle.paper.notched, sort="difficulty")
    round = foldkit.play(chosen, clock="manual")
    while not round.over:
        round.fold(*round.puzzle.easiest)
    foldkit.book(chosen, "book.pdf", title="Notches", no_chapters=True)
    print(len(chosen), sum(shape.matched for shape in round.score().shapes))
"""
    done = subprocess.run([sys.executable, write("script.py", script)], capture_output=True, text=True, check=True)
    chosen, matched = map(int, done.stdout.split())
    assert 0 < chosen == matched < 48 and f"Notches {chosen} paper-folding puzzles" in page_texts("book.pdf")[0]


def test_the_library_takes_its_own_values_back():
    card, batch = foldkit.load_deck()["compass rose"], foldkit.generate("easy", seed=1)
    solution = foldkit.solve_card(card.lines)
    assert solution.par == 3 and foldkit.referee(list(map(str, card.lines)), solution.sheet.creases).score == 4
    answers = foldkit.solve(batch)
    assert foldkit.load(answers[0])[0].id == batch[0].id and foldkit.verify(answers).checked == 3
    round = foldkit.play(batch, clock="manual")
    round.fold(*batch[0].solution)
    assert [each.trial.attempts for each in foldkit.grade(batch, results=round)] == [1, 0, 0]


def test_a_deck_and_its_file_get_the_same_verdict():
    card = foldkit.load_deck()[0]
    assert [failure.code for failure in foldkit.verify(foldkit.Deck([card, card])).failures] == ["repeated-name"]
    for cards in ([], [card, card]):
        with pytest.raises(foldkit.FoldkitError):
            foldkit.Deck(cards).save("deck.yaml")
    assert not Path("deck.yaml").exists()


@pytest.mark.parametrize(
    ("name", "call"),
    [
        ("seed", lambda: foldkit.generate(seed=object())),
        ("only", lambda: foldkit.kit(only=0)),
        ("direction", lambda: foldkit.play(EXAMPLE_ID).aim().turned(4)),
        ("right", lambda: foldkit.play(EXAMPLE_ID).aim().slid(None, 0)),
        ("listener", lambda: foldkit.reporting(5).__enter__()),
        ("cards", lambda: foldkit.Deck("Kite")),
    ],
)
def test_more_wrong_arguments_are_named(name, call):
    with pytest.raises(foldkit.ArgumentError, match=f"^{name} must"):
        call()
