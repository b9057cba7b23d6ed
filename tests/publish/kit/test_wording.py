"""The kit's languages, and a host's own wording."""

import re
from pathlib import Path

import pypdf
import pytest
import yaml

import foldkit
from foldkit.publish.kit.plan import PART_NAMES
from tests.helpers import ROOT, refusal, run, write
from tests.publish.printed import page_texts

EVERY_PAGE = f"--only {','.join(PART_NAMES)} --guests 7 --deal 2 --squares 1 --slides slides.pdf"


def language_of(path):
    return pypdf.PdfReader(path).trailer["/Root"]["/Lang"]


def test_a_language_reaches_the_cards_and_the_file():
    run("kit --lang de --cards windrose,tall-panes --size 15cm")
    text = " ".join(page_texts("out/kit.pdf"))
    assert language_of("out/kit.pdf") == "de" and "Windrose" in text and "Tall panes" not in text and "2,25 mm" in text


def test_an_empty_text_leaves_its_paragraph_out():
    run(
        "kit --only rules --wording", write("own.yaml", {"texts": {"play_plan": "", "par_text": "", "print_check": ""}})
    )
    text = " ".join(page_texts("out/kit.pdf"))
    assert "3 Take turns" in text and "6 Move on" not in text
    assert not any(words in text for words in ("Plan together", "Play for par", "scale check"))


@pytest.mark.parametrize("options", [EVERY_PAGE, "--rules short --own-paper --deal 3 --large-print"])
def test_every_text_may_be_empty(options):
    keys = yaml.safe_load(run("wording --part kit -o -").stdout)["texts"]
    run(f"kit {options} --wording", write("empty.yaml", {"texts": dict.fromkeys(keys, "")}))
    cards = " ".join(f"{card.name} {card.description}" for card in foldkit.load_deck())
    assert all(word in cards for word in re.findall(r"[A-Za-z]{3,}", " ".join(page_texts("out/kit.pdf"))))


def test_a_released_wording_still_prints():
    told = run("kit --only cards,score --deal 3 --wording", ROOT / "tests/samples/v1.1/wording.yaml").stderr
    assert "Karta wyników" in page_texts("out/kit.pdf")[1] and "Róża wiatrów" in page_texts("out/kit.pdf")[0]
    assert "some texts stay English" in told and "2 cards stay English" in told


def test_generated_cards_are_said_to_stay_english():
    run("reveal generate --count 3 --seed 1 -o made.yaml")
    write("own.yaml", {"cards": [{"name": "Drachen", "lines": "T2-L1 T2-R1 L1-B2 R1-B2"}]})
    assert "3 cards stay English" in run("kit --only cards --lang de --deck made.yaml --deck own.yaml").stderr
    assert "English" not in run("kit --only cards --lang de --deck basic --deck own.yaml").stderr
    assert "English" not in run("kit --only cards --deck made.yaml").stderr


@pytest.mark.parametrize("name", ["wording.yaml", "wording.json"])
def test_the_file_to_start_from_changes_nothing(name):
    run("wording --part kit --lang fr -o", name)
    run("verify --strict", name)
    assert (
        run("kit -o - --only cards,score --deal 1 --wording", name).stdout_bytes
        == run("kit -o - --only cards,score --deal 1 --lang fr").stdout_bytes
    )


def test_part_of_a_wording_lies_over_a_language():
    write("own.yaml", "texts:\n  idea_team: Wir <sind> ein Team.\ncard_texts:\n  compass-rose:\n    name: Stern\n")
    run("kit --wording own.yaml --lang de")
    text = " ".join(page_texts("out/kit.pdf"))
    assert "Wir <sind> ein Team." in text and "Stern" in text and "Punktezettel" in text
    run("kit --wording", write("polish.yaml", "language: pl\ntexts:\n  top: GÓRA\n"))
    assert language_of("out/kit.pdf") == "pl" and "GÓRA just names an edge" in page_texts("out/kit.pdf")[2]


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("table: Tisch", "'table' is missing the placeholder {table}"),
        ("table: Tisch {tabel}", "unknown placeholder '{tabel}'. Did you mean 'table'?"),
        ("table: Tisch {table.__class__}", "unknown placeholder"),
        ("table: Tisch {table} }", "a brace that belongs to no placeholder"),
        ("table: {table}", "Put the whole text in double quotes"),
        ("idea_team: All **one** team", "** out of place"),
        ("top: ཀ", "none of the fonts has"),
        (f"hits: {'Treffer' * 9}", "'hits' does not fit its space"),
    ],
)
def test_a_fault_is_named_with_its_line(line, words):
    write("own.yaml", f"texts:\n  team: Team\n  {line}\n")
    message = refusal("kit --wording own.yaml")
    assert message.startswith("Error: own.yaml:3: ") and words in message and not Path("out").exists()


def test_any_part_may_be_deleted():
    run("kit --only cards --wording", write("own.yaml", "card_texts:\n  Tall panes:\n  Split fan: {name: Wings}\n"))
    text = " ".join(page_texts("out/kit.pdf"))
    assert "Tall panes" in text and "Wings" in text and "Split fan" not in text


def test_slips_in_a_wording_are_laid_at_its_door():
    write(
        "own.yaml",
        "language: en\ntexts: {top: PARTE SUPERIORE}\ncard_texts: {Compas rose: {name: Sun}}\n",
    )
    notes = run("kit --wording own.yaml --lang de").stderr
    assert "own.yaml:3: no card is named 'compas rose'. Did you mean 'compass rose'?" in notes
    assert language_of("out/kit.pdf") == "de"
    write("own.yaml", f"texts:\n  top: {'ALTO ' * 30}\n")
    assert "own.yaml:2: 'top' does not fit" in refusal("kit --wording own.yaml --only cards")


def test_verify_checks_a_wording():
    write("sets/own.yaml", "texts:\n  table: Tisch\n")
    assert "own.yaml:2: 'table' is missing the placeholder" in run("verify sets", status=2).stderr
    write("sets/own.yaml", "texts:\n  top: ཀ\n")
    assert "own.yaml:2: it cannot be printed" in run("verify sets").stderr


def test_a_name_given_to_two_cards_is_pointed_out():
    write("own.yaml", "card_texts:\n  Tall panes: {name: Wings}\n  Split fan: {name: Compass Rose}\n")
    told = run("kit --only cards --wording own.yaml").stderr
    assert "own.yaml:3: another card is named 'Compass Rose'" in told and "Wings" not in told
