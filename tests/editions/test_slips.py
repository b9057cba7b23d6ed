"""What an author is told after a slip, and what counts in an excluded folder."""

import os

import pytest

import foldkit
from tests.editions.editions import built, days_in, edition, set_today
from tests.helpers import posix_only, read, refusal, run, write

CHAPTERS = [{"count": 3, "folds": 2}]


@pytest.mark.parametrize(
    ("key", "home"), [("year", "an output whose 'make' is book"), ("difficulty", "a chapter or a day")]
)
def test_a_key_at_the_top_is_sent_to_its_place(key, home):
    assert f"Move it under {home}." in refusal("build", edition(chapters=CHAPTERS, **{key: 3}))


def test_a_mistyped_set_is_named():
    message = refusal("build", edition("in/e.yaml", chapters=[{"source": "gallery-animal"}]))
    assert "e.yaml:3:" in message and "Did you mean 'gallery-animals'?" in message


def test_a_bad_card_is_given_its_own_line_alone():
    write("party.yaml", "outputs: [{make: kit, output: kit.pdf}]\ncards:\n  - {name: Zed, lines: [TL-BR]}\n")
    assert refusal("build party.yaml").startswith("Error: party.yaml:3: card 'Zed'")


def test_a_number_from_a_book_that_starts_later_is_explained():
    built(chapters=CHAPTERS)
    edition(chapters=CHAPTERS, outputs=[{"make": "book", "output": "book.pdf", "start_number": 31}])
    assert "For the book's puzzle 32, give 2." in refusal("build e.yaml --redeal 32")
    assert "from 1 to 3" in refusal("build e.yaml --redeal 34")
    assert "2 is the book's puzzle 32" in run("build e.yaml --redeal 2").stderr


@posix_only
def test_a_link_that_leads_out_is_named_as_the_cause():
    edition("in/e.yaml", chapters=CHAPTERS, outputs=[{"make": "batch", "output": "out/set.json"}])
    os.mkdir("site")
    os.symlink("../site", "in/out")
    assert "a link leads out" in refusal("build in/e.yaml")


def test_an_excluded_folder_may_hold_the_editions_own_pictures():
    foldkit.generate(folds=2, count=1, seed=1, output="site/earlier.json")
    outputs = [{"make": "export", "format": "svg", "daily": "2097-01-01", "output": "site"}]
    first = built(chapters=CHAPTERS, exclude="site", outputs=outputs)
    assert built(chapters=CHAPTERS, exclude="site", outputs=outputs) == first


@pytest.mark.parametrize(("name", "heading"), [("old.csv", "id\n"), ("old.txt", "")])
def test_tables_and_lists_of_ids_in_an_excluded_folder_count(name, heading):
    first = [puzzle.id for puzzle in foldkit.generate(folds=2, count=3, seed=1)]
    write(f"sets/{name}", heading + "\n".join(first))
    write("sets/README.txt", f"These puzzles: all are published, such as {first[0]}.\n[")
    write("sets/sales.csv", "month,copies\nMay,4\n")
    assert {puzzle.id for puzzle in foldkit.generate(folds=2, count=3, seed=1, exclude="sets")}.isdisjoint(first)


@pytest.mark.parametrize(
    ("name", "text"), [("old.json", '{"format": "foldkit.batch", "vers'), ("old.csv", "name,id\nTulip,v1s4m8-c3-zz")]
)
def test_a_damaged_batch_in_an_excluded_folder_is_refused(name, text):
    write(f"sets/{name}", text)
    assert name in refusal("generate --folds 2:1 --exclude sets")


def test_a_number_does_not_swap_a_past_day(monkeypatch):
    set_today(monkeypatch, "2030-01-03")
    first = built(days={"from": "2030-01-01", "to": "2030-01-05", "other": {"folds": 2}})
    assert "give dates: --redeal 2030-01-03..2030-01-04" in refusal("build e.yaml --redeal 3..4")
    assert "changed 2030-01-04" in run("build e.yaml --redeal 4").stderr
    assert list(days_in().values())[:3] == first[:3]


def test_a_range_to_redeal_may_have_a_hyphen():
    built(chapters=[{"count": 5, "folds": 2}])
    assert foldkit.build("e.yaml", redeal="2-4").changed == ("2", "3", "4")


def test_a_later_volume_that_excludes_nothing_is_told_how_to_mend_that():
    chapters = [{"count": 5, "folds": 2}]
    first = built(chapters=chapters, volume=1)
    assert "it excludes nothing" in run("build", edition("two.yaml", chapters=chapters, volume=2)).stderr
    assert set(first).isdisjoint(built(name="two.yaml", chapters=chapters, volume=2, exclude=["e.yaml"]))


@pytest.mark.parametrize("sources", [["mine.yaml", "gallery-4"], ["gallery-4", "mine.yaml"], ["mine.yaml", "ids.yaml"]])
def test_an_authors_name_for_a_puzzle_wins_over_its_other_sources(sources):
    picture = foldkit.outlines("gallery-4")[0]
    write("mine.yaml", {"puzzles": [{"id": picture.id, "name": "My own"}]})
    write("ids.yaml", {"puzzles": [picture.id]})
    built(chapters=[{"source": sources}])
    assert [entry["name"] for entry in read("e.lock.json")["puzzles"] if entry["id"] == picture.id] == ["My own"]


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        ("chapters: [{count: 1}]\noutput: [{make: batch, output: a.json}]", "Did you mean 'outputs'?"),
        ("chapters: [{count: 1}]\noutput: a.json", "Move it under an output"),
        ("chapter: [{count: 1}]\noutputs: [{make: batch, output: a.json}]", "Did you mean 'chapters'?"),
        ("chapters: [{count: 1, text: Start here, then go on.}]", "a comma can end it"),
    ],
)
def test_a_slip_in_a_key_gets_the_advice_that_mends_it(text, advice):
    assert advice in refusal("build", write("e.yaml", text))


def test_no_command_overwrites_the_build_record():
    built(chapters=[{"count": 1, "folds": 2}], outputs=[{"make": "batch", "output": "a.json"}])
    assert "the record of an edition's last build" in refusal("generate --seed 1 -o .e.built.json")
