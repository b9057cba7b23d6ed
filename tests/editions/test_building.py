"""An edition's outputs, its checks, and the edition as a SOURCE."""

import os
import shutil
from pathlib import Path

import pytest
from PIL import Image

import foldkit
from tests.editions.editions import CHAPTERS, built, edition, files
from tests.helpers import ROOT, ids, posix_only, read, refusal, run, run_json, write
from tests.publish.printed import page_texts

MIXED = [CHAPTERS[0] | {"count": 3, "text": "Start here."}, {"title": "Large", "count": 2, "folds": 2, "sheet": 5}]
DAYS = {"from": "2097-01-01", "to": "2097-01-05", "other": {"folds": 2}}
BATCH = {"make": "batch", "output": "out/set.json"}


def touched(before):
    after = files()
    return {name for name in before.keys() | after.keys() if before.get(name) != after.get(name) and name[0] != "."}


def test_one_file_makes_the_book_its_cover_and_the_rest():
    write("in/house.yaml", 'colours: {accent: "#b0003a"}')
    outputs = [
        {"make": "book", "output": "out/book.pdf", "paper": "6x9", "cover": "out/cover.pdf", "no-ids": True},
        {"make": "export", "format": "svg", "output": "out/art", "lang": "fr"},
        {"make": "worksheet", "chapter": "Large", "output": "out/class.pdf"},
        BATCH | {"no_solutions": True},
    ]
    pages = [{"title": "Welcome", "text": "One\nline.\n\nAnother.", "place": "front"}]
    keys = {"title": "Spring", "author": "The club", "lang": "de", "theme": "house.yaml", "volume": 2}
    locked = built(name="in/e.yaml", pages=pages, chapters=MIXED, outputs=outputs, **keys)
    book = " ".join(page_texts("in/out/book.pdf"))
    assert all(
        words in book for words in ("Spring", "The club", "One line. Another.", "Start here.", "Faltung", "Band 2")
    )
    assert locked[0] not in book and "Spring" in page_texts("in/out/cover.pdf")[0]
    picture = Path(f"in/out/art/{locked[4]}.svg").read_text("utf-8")
    assert "2 plis" in picture and "#b0003a" in picture and "Spring" in page_texts("in/out/class.pdf")[0]
    batches = [read(f"in/out/set-{mat}.json") for mat in ("s4m8", "s5m9")]
    assert ids(batches[0]) + ids(batches[1]) == locked and "solution" not in batches[0]["puzzles"][0]


def test_only_what_changed_is_made_again():
    outputs = [{"make": "export", "format": "svg", "output": "out/days"}, BATCH]
    built(days=DAYS, outputs=outputs)
    before = files()
    assert foldkit.build("e.yaml").kept == ("out/days", "out/set.json") and files() == before
    assert foldkit.build("e.yaml", redeal="2097-01-03").changed == ("2097-01-03",)
    remade = {f"out/days/{name}" for name in ("2097-01-03.svg", "2097-01-03-answer.svg", "manifest.json")}
    assert touched(before) == remade | {"e.lock.json", "out/set.json"}
    assert ids(read("out/days/manifest.json")) == ids(read("e.lock.json"))
    os.remove("out/days/2097-01-01.svg")
    assert foldkit.build("e.yaml").made == ("out/days",) and Path("out/days/2097-01-01.svg").exists()


def test_days_that_go_are_called_removed():
    built(days=DAYS)
    edition(days=DAYS | {"to": "2097-01-03"})
    assert "3 puzzles; 2 removed." in run("build e.yaml").stderr


def test_a_changed_theme_is_noticed_and_a_swapped_puzzles_picture_goes():
    write("house.yaml", "colours: {accent: navy}")
    old = built(
        chapters=CHAPTERS[:1], theme="house.yaml", outputs=[{"make": "export", "format": "svg", "output": "art"}]
    )
    write("house.yaml", "colours: {accent: maroon}")
    write("art/mine.txt", "stays")
    foldkit.build("e.yaml", redeal=2)
    assert {path.stem for path in Path("art").iterdir()} == {"mine", *ids(read("e.lock.json"))}
    assert "#800000" in Path(f"art/{old[0]}.svg").read_text("utf-8")


def test_check_writes_nothing_and_verify_agrees():
    def status(expected, words):
        before = files()
        assert words in run("build e.yaml --check", status=expected).stderr and files() == before
        assert foldkit.verify("." if expected == 1 else "e.yaml").status == expected

    edition(chapters=MIXED, outputs=[BATCH])
    status(1, "the lock is missing")
    assert foldkit.verify("e.yaml").status == 1
    run("build e.yaml")
    status(0, "5 puzzles")
    assert foldkit.verify(".").ok
    edition(chapters=MIXED[:1], outputs=[BATCH])
    status(1, "the lock is stale")
    edition(chapters=MIXED, outputs=[{"make": "book", "output": "b.pdf", "paper": "a9"}])
    status(2, "e.yaml:14: paper must be")


def test_a_batch_takes_picks_filters_and_its_files_spare_the_sources():
    built(chapters=MIXED, outputs=[BATCH | {"max_routes": 1000}])
    assert foldkit.build("e.yaml").kept == ("out/set-s4m8.json", "out/set-s5m9.json")
    edition(chapters=[{"source": "out/set-s4m8.json", "count": 1}, MIXED[1]], outputs=[BATCH])
    before = files()
    assert "overwrite" in refusal("build e.yaml") and files() == before


def test_verify_proves_a_lock():
    built(chapters=MIXED)
    write("e.lock.json", Path("e.lock.json").read_text().replace('"min_folds": 2}\n', '"min_folds": 3}\n'))
    assert [(each.file, each.index, each.code) for each in foldkit.verify("e.yaml").failures] == [
        ("e.lock.json", 5, "min-folds")
    ]


SLIPS = {
    "theme: classic\nchapters: [{}]\noutputs:\n  - make: book\n    output: b.pdf\n    paper: classic": (
        6,
        "paper must be",
    ),
    "chapters: [{}]\noutputs:\n  - make: book\n    output: b.html": (4, "this writes a PDF"),
    "chapters:\n  - count: 2\n    dificulty: 1-3": (3, "Did you mean 'difficulty'?"),
    "chapters:\n  - count: 2\n    difficulty: 1-30": (3, "difficulty must be a range"),
    "chapters:\n  - {count: 2}\n  - {source: missing.yaml}": (3, "no such file"),
    "chapters:\n  - {title: A}\n  - {title: A}": (3, "two chapters are named"),
    "chapters:\n  - {source: gallery-4, count: 30}": (2, "24 unused puzzles"),
    "chapters:\n  - {count: 100000}": (2, "the limit is 30,000"),
    "chapters: [{}]\nlang: xx\noutputs: [{make: book, output: b.pdf}]": (2, "lang must be"),
    "chapters: [{}]\noutputs:\n  - {make: poster, output: b.pdf}": (3, "book, worksheet, export, batch or kit"),
    "chapters: [{}]\nexclude: [gallery-4, gone.yaml]": (2, "gone.yaml"),
    "chapters: [{}]\nexclude: [.]": (2, "would read its own puzzles"),
    "chapters: [{source: gallery-4, count: 3, ramp: [true]}]": (1, "true or false"),
    "days:\n  from: 2027-01-01\n  to: 2027-01-01\n  other: {}\n  monday: {fold: 2}": (5, "Did you mean 'folds'?"),
    "chapters: [{}]\noutputs:\n  - {make: book, output: null}": (3, "has no 'output'"),
    "chapters: [{}]\noutputs:\n  - {make: batch, output: ../a.json}": (3, "not in the edition's folder"),
    "chapters: [{}]\noutputs:\n  - {make: batch, output: e.lock.json}": (3, "already uses"),
    "chapters: [{}]\noutputs:\n  - {make: batch, output: a.json}\n  - make: book\n    output: b.pdf\n    per_page: 0": (
        6,
        "per_page",
    ),
    "chapters: [{}]\npages:\n  - {title: A, text: B, place: middle}\noutputs: [{make: book, output: b.pdf}]": (
        3,
        "front or back",
    ),
    "days:\n  from: 2027-02-30\n  to: 2027-03-01": (2, "is not a date"),
    "days:\n  from: 2027-01-01\n  to: 2027-01-03\n  monday: {}": (1, "no day of 2027-01-01..2027-01-03"),
    "days:\n  from: 2027-01-01\n  to: 2027-01-05\n  other: {}\n  2028-01-01: {}": (5, "is not between"),
}


@pytest.mark.parametrize("text", SLIPS, ids=[cause for _, cause in SLIPS.values()])
def test_a_slip_is_named_with_its_line_before_anything_is_written(text):
    line, cause = SLIPS[text]
    message = refusal("build", write("in/e.yaml", text))
    assert f"e.yaml:{line}: " in message and cause in message and list(files()) == [str(Path("in/e.yaml"))]


@posix_only
def test_a_link_does_not_lead_a_build_out_of_its_folder():
    edition("in/e.yaml", chapters=CHAPTERS, outputs=[BATCH])
    Path("elsewhere").mkdir()
    os.symlink("../elsewhere", "in/out")
    assert "not in the edition's folder" in refusal("build in/e.yaml") and not files("elsewhere")


def test_commands_take_an_edition_as_a_source():
    edition(title="Spring", chapters=MIXED)
    assert "foldkit build" in refusal("show e.yaml")
    locked = built(title="Spring", chapters=MIXED)
    assert ids(run_json("solve e.yaml --json")) == ids(run_json("grade e.lock.json --json")) == locked
    assert all(id in run("show e.yaml").stdout for id in locked)
    run("show e.yaml -o sheet.pdf")
    run("book e.yaml -o book.pdf")
    assert "Spring" in page_texts("book.pdf")[0] and "Large" in " ".join(page_texts("book.pdf"))
    assert len(foldkit.export("e.yaml", "art", format="svg").files) == 5
    assert "e.yaml#2" in refusal("play e.yaml") and ids(run_json("pick e.yaml#large")) == locked[3:]
    assert len(foldkit.play("e.yaml#1").batch) == 3 and "Did you mean 'Large'?" in refusal("show e.yaml#Lage")
    assert not set(ids(run_json("generate --folds 2:200 --exclude e.yaml --seed s"))) & set(locked)
    assert "overwrite" in refusal("pick e.yaml#1 -o e.lock.json")
    assert "edition" in refusal("pick e.yaml#1 --in-place --drop 1") + refusal("pick e.lock.json --in-place --drop 1")


@pytest.mark.parametrize("name", ["book", "calendar"])
def test_stored_editions_and_their_locks_open_whole(name):
    shutil.copytree(ROOT / "tests" / "samples" / "v1.2" / "editions", "in")
    assert foldkit.verify(f"in/{name}.yaml", strict=True).ok
    assert [each.id for each in foldkit.outlines(f"in/{name}.yaml")] == ids(read(f"in/{name}.lock.json"))


@pytest.mark.slow
@pytest.mark.parametrize("kind", ["book", "daily", "class"])
def test_a_new_edition_builds_as_it_is_and_to_the_same_bytes(kind):
    file = foldkit.new(kind, "one")
    assert "there already" in refusal(f"new {kind} one")
    write(file, Path(file).read_text().replace("-12-31", "-01-07").replace("copies: 28", "copies: 8"))  # to be quick
    shutil.copytree("one", "two")
    run(f"build {file}")
    assert foldkit.build(f"two/{kind}.yaml").puzzles == {"book": 120, "daily": 7, "class": 8}[kind]
    one, two = ({name[3:]: data for name, (data, _) in files(folder).items()} for folder in ("one", "two"))
    assert one == two and len(one) > 4


@pytest.mark.parametrize("change", [{"count": 4}, {"title": "Other"}])
def test_an_edition_that_has_outgrown_its_lock_is_no_source(change):
    built(chapters=MIXED[:1])
    edition(chapters=[MIXED[0] | change])
    assert "changed since its lock" in refusal("show e.yaml")


def test_an_output_cannot_be_another_outputs_folder():
    edition(chapters=CHAPTERS, outputs=[{"make": "batch", "output": name} for name in ("site", "site/set.json")])
    before = files()
    assert "it is a folder" in refusal("build e.yaml") and files() == before


def test_another_locales_paper_makes_a_worksheet_again(monkeypatch):
    edition(chapters=CHAPTERS, outputs=[{"make": "worksheet", "output": "sheet.pdf"}])
    for locale in ("en_GB.UTF-8", "en_US.UTF-8"):
        monkeypatch.setenv("LC_ALL", locale)
        assert foldkit.build("e.yaml").made == ("sheet.pdf",)


def test_a_damaged_lock_is_reported_once():
    built(chapters=CHAPTERS)
    lock = read("e.lock.json")
    lock["puzzles"][0]["min_folds"] = 9
    write("e.lock.json", lock)
    assert len(foldkit.verify("e.lock.json", "e.yaml").failures) == 1


@pytest.mark.filterwarnings("ignore:KDP")
def test_check_draws_nothing():
    outputs = [{"make": "book", "output": "b.pdf"}, {"make": "export", "format": "png", "output": "art"}]
    built(chapters=MIXED[:1])
    edition(chapters=MIXED[:1], outputs=outputs)
    heard = set()
    with foldkit.reporting(lambda label, done, total: heard.add(label)):
        foldkit.build("e.yaml", check=True)
        while_checking = set(heard)
        foldkit.build("e.yaml")
    assert "Drawing" in heard - while_checking and len(heard - while_checking) > 1


@pytest.mark.parametrize(
    ("output", "words"),
    [
        ({"make": "book", "title": "ཀ"}, "none of the fonts has"),
        ({"make": "worksheet", "title": "ཀ"}, "none of the fonts has"),
        ({"make": "book", "cover": "c.pdf", "cover_art": "gone.png"}, "no such file"),
        ({"make": "kit", "cards": "Nonesuch"}, "Nonesuch"),
    ],
)
def test_check_finds_what_would_stop_an_output(output, words):
    built(chapters=MIXED[:1])
    edition(chapters=MIXED[:1], outputs=[output | {"output": "out.pdf"}])
    assert words in refusal("build e.yaml --check")


def test_a_party_needs_no_chapters_and_has_the_hosts_own_cards():
    card = {"name": "Own cross", "lines": ["T2-B2", "L2-R2", "TL-BR", "TR-BL"]}
    kit = {"make": "kit", "output": "kit.pdf", "only": "cards", "deal": 3}
    told = run("build", edition(title="Our party", cards=[card], outputs=[kit])).stderr
    assert "Own cross" in page_texts("kit.pdf")[0] and "Our party" in page_texts("kit.pdf")[0]
    assert "print at 100%" in told and not Path("e.lock.json").exists() and foldkit.verify("e.yaml").ok
    assert foldkit.build("e.yaml").kept == ("kit.pdf",)
    edition(title="Our party", cards=[card | {"name": "Renamed"}], outputs=[kit])
    assert foldkit.build("e.yaml").made == ("kit.pdf",)
    assert "needs puzzles" in refusal("build", edition(outputs=[BATCH]))


def test_a_book_gets_its_dedication_its_imprint_and_its_cover_art():
    Image.new("RGB", (40, 60), "navy").save("art.png")
    book = {"make": "book", "output": "b.pdf", "cover": "c.pdf", "paper": "a4"}
    keys = {"imprint": "Your Press", "cover_art": "art.png", "pages": [{"text": "For *you*"}], "chapters": MIXED[:1]}
    built(outputs=[book, {"make": "book", "output": "no-cover.pdf", "answers": "only"}], **keys)
    pages = page_texts("b.pdf")
    assert "Your Press" in pages[0] and "For you" in map(str.strip, pages)
    Image.new("RGB", (40, 60), "maroon").save("art.png")
    assert "Made b.pdf and c.pdf.\nUnchanged: no-cover.pdf" in run("build e.yaml").stderr


def test_a_note_about_a_wording_comes_once():
    write("words.yaml", "language: it\nshape: {game_title: Piega}")
    outputs = [{"make": "export", "format": each, "output": f"out/{each}"} for each in ("html", "svg")]
    told = run("build", edition(wording="words.yaml", chapters=MIXED[:1], outputs=outputs)).stderr
    assert told.count("English") == 1


def test_a_contact_sheet_of_an_edition_has_places_and_grades():
    locked = built(chapters=MIXED)
    run("show e.yaml#Large -o sheet.pdf")
    (page,) = page_texts("sheet.pdf")
    assert page.count("Large") == 2 and "4–5" in page and f"{foldkit.load(locked[4])[0].difficulty:.1f}" in page
    built(name="days.yaml", days=DAYS)
    run("show days.yaml -o sheet.pdf")
    assert "2097-01-05" in page_texts("sheet.pdf")[0]


def test_building_a_folder_points_to_its_edition():
    assert f"such as {foldkit.new('class', 'school')}." in refusal("build school")


def test_new_names_a_schema_that_is_there():
    first_line = Path(foldkit.new("daily", "year")).read_text().splitlines()[0]
    assert "edition" in read(Path("year", first_line.removeprefix("# yaml-language-server: $schema=")))["title"]
