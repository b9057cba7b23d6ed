"""What an author is told after a slip, and what counts in an excluded folder."""

import os

import pytest

import foldkit
from tests.editions.editions import built, edition
from tests.helpers import posix_only, refusal, run, write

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
