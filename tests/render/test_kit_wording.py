"""The kit's languages, and a host's own wording."""

import re
from pathlib import Path

import pypdf
import pytest
import yaml

import foldkit
from foldkit.files.documents import load
from foldkit.reveal.deck import name_key
from foldkit.text.wording import LANGUAGES
from foldkit.text.wording_file import built_in_wording, read_wording, wording_file
from tests.helpers import refusal, run, write
from tests.render.printed import page_texts

EVERY_PAGE = "--guests 7 --answers --deck expert --deal 2 --squares 1"


def language_of(path):
    return pypdf.PdfReader(path).trailer["/Root"]["/Lang"]


@pytest.mark.parametrize("lang", LANGUAGES)
def test_each_language_has_every_text_and_every_card(lang):
    wording = load(wording_file(lang), read_wording)  # as a host's is read, so its placeholders are checked
    assert wording.language == lang and wording.texts.keys() == built_in_wording("en").texts.keys()
    cards = [*foldkit.load_deck(), *foldkit.load_deck("expert")]
    assert wording.cards.keys() == {name_key(card.name) for card in cards}
    assert all((wording.card(card) == card) == (lang == "en") for card in cards)


def test_a_language_reaches_the_cards_and_the_file():
    run("kit --lang de --cards windrose,tall-panes --size 15cm")
    text = " ".join(page_texts("out/kit.pdf"))
    assert language_of("out/kit.pdf") == "de" and "Windrose" in text and "Tall panes" not in text and "2,25 mm" in text


@pytest.mark.parametrize("options", ["--answers --deal 2", EVERY_PAGE, f"{EVERY_PAGE} --large-print"])
def test_every_word_comes_from_the_wording(options):
    def narrow(text):
        return re.sub(r"(\{\w+\})|[^\W\d]", lambda found: found[1] or "i", text)

    wording = yaml.safe_load(run("reveal wording").stdout)
    wording["texts"] = {key: narrow(text) for key, text in wording["texts"].items()}
    for texts in wording["card_texts"].values():
        texts.update({key: narrow(text) for key, text in texts.items()})
    run(f"kit {options} --wording", write("wording.json", wording))
    words = set(re.findall(r"\b[^\W\d]\w*", " ".join(page_texts("out/kit.pdf"))))
    assert {word for word in words if not re.fullmatch("i+[13]?|[TBLR][1-3]|[TB][LR]", word)} == {"A4"}


@pytest.mark.parametrize("name", ["wording.yaml", "wording.json"])
def test_the_file_to_start_from_changes_nothing(name):
    run("reveal wording --lang fr -o", name)
    run("verify --strict", name)
    assert run("kit -o - --wording", name).stdout_bytes == run("kit -o - --lang fr").stdout_bytes


def test_part_of_a_wording_lies_over_a_language():
    write("own.yaml", "texts:\n  idea_team: Wir <sind> ein Team.\ncard_texts:\n  compass-rose:\n    name: Stern\n")
    run("kit --wording own.yaml --lang de")
    text = " ".join(page_texts("out/kit.pdf"))
    assert "Wir <sind> ein Team." in text and "Stern" in text and "Punktezettel" in text
    run("kit --wording", write("polish.yaml", "language: pl\ntexts:\n  top: GÓRA\n"))
    assert language_of("out/kit.pdf") == "pl" and "GÓRA sets the orientation" in page_texts("out/kit.pdf")[2]


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("table: Tisch", "'table' is missing the placeholder {table}"),
        ("table: Tisch {tabel}", "unknown placeholder '{tabel}'. Did you mean 'table'?"),
        ("table: Tisch {table.__class__}", "unknown placeholder"),
        ("table: Tisch {table} }", "a brace that belongs to no placeholder"),
        ("table: {table}", "Put the whole text in double quotes"),
        ("idea_team: All **one** team", "** out of place"),
        ("top: 上", "which the font lacks"),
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
    write("own.yaml", "language: en\ntexts: {top: PARTE SUPERIORE}\ncard_texts: {Compas rose: {name: Sun}}\n")
    notes = run("kit --wording own.yaml --lang de").stderr
    assert "own.yaml:3: no card is named 'compas rose'. Did you mean 'compass rose'?" in notes
    assert language_of("out/kit.pdf") == "de"
    assert "own.yaml:2: 'top' does not fit in 'card_reminders'" in refusal("kit --wording own.yaml --large-print")


def test_verify_checks_a_wording():
    write("sets/own.yaml", "texts:\n  table: Tisch\n")
    assert "own.yaml:2: 'table' is missing the placeholder" in run("verify sets", status=2).stderr
    write("sets/own.yaml", "texts:\n  top: 上\n")
    assert "own.yaml:2: a kit cannot be printed" in run("verify sets").stderr


def test_a_name_given_to_two_cards_is_pointed_out():
    write("own.yaml", "card_texts:\n  Tall panes: {name: Wings}\n  Split fan: {name: Compass Rose}\n")
    told = run("kit --only cards --wording own.yaml").stderr
    assert "own.yaml:3: another card is named 'Compass Rose'" in told and "Wings" not in told
