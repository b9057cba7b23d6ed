"""Daily cards, answer strips and their manifest."""

import os
import re
from dataclasses import replace
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PIL import Image

import foldkit
from tests import made_up
from tests.helpers import EXAMPLE, EXAMPLE_ID, ROOT, ids, read, run, run_json, write
from tests.publish.printed import read_pdf

SVG = "{http://www.w3.org/2000/svg}"
MOVES = ["lower-left c4", "upper-left d5"]
ARROW = {"outline": EXAMPLE, "min_folds": 2, "level": "easy", "name": "Arrow", "solution": MOVES}
INSIDE = {1: (0.55, 0.2), 2: (0.8, 0.45), 4: (0.45, 0.8), 8: (0.2, 0.55)}  # a point in each triangle of a square


def texts(name):
    return [text.text for text in ElementTree.parse(name).iter(f"{SVG}text")]


def contents(folder):
    return {path.name: path.read_bytes() for path in Path(folder).iterdir()}


def redrawn(source, **options):
    """The files, the manifest aside, that one more export into `out` writes."""
    for path in Path("out").iterdir():
        os.utime(path, (0, 0))
    foldkit.export(source, "out", **{"format": "svg", "daily": "2027-01-01"} | options)
    return {path.stem for path in Path("out").iterdir() if path.stat().st_mtime} - {"manifest"}


def test_the_days_follow_the_calendar_through_several_sources(easy):
    write("five.json", run_json("generate --sheet 5 --folds 1:1 --seed 1") | {"title": "Five"})
    done = run("export easy.json five.json --format svg --daily 2028-02-27 --url https://a.example/p?x=1#old -o out")
    days, dates = read("out/manifest.json")["puzzles"], ["2028-02-27", "2028-02-28", "2028-02-29", "2028-03-01"]
    names = ids(read("easy.json")) + ids(read("five.json"))
    assert [(day["date"], day["id"]) for day in days] == list(zip(dates, names, strict=True))
    assert [day["link"] for day in days] == [f"https://a.example/p?x=1#{name}" for name in names]
    assert [day["day_link"] for day in days] == [f"https://a.example/p?x=1#{date}" for date in dates]
    assert [day["title"] for day in days] == ["Fold the Shape"] * 3 + ["Five"] and "Five" in texts("out/2028-03-01.svg")
    listed = {day[key] for day in days for key in ("picture", "answer")}
    assert listed == {f"{date}{end}.svg" for date in dates for end in ("", "-answer")}
    assert {path.name for path in Path("out").iterdir()} == listed | {"manifest.json"}
    assert "Tuesday 29 February 2028 · easy" in texts("out/2028-02-29.svg")
    assert "Wrote 4 days (8 pictures and manifest.json) to out." in done.stderr


@pytest.mark.parametrize("release", ["v1.1", "v1.2"])
def test_a_manifest_keeps_the_keys_and_values_that_sites_read(release):
    sample = ROOT / "tests" / "samples" / release / "pictures" / "manifest.json"
    write("manifest.json", sample.read_text(encoding="utf-8"))
    write("set.json", {"title": "Morning Folds", "puzzles": [ARROW]})
    run("export set.json --format png --width 100 --daily 2027-01-01 --url https://example.org/play.html -o .")
    made, stored = read("manifest.json"), read(sample)
    for day, old in zip(made.pop("puzzles"), stored.pop("puzzles"), strict=True):
        assert day.keys() >= old.keys()
        assert all(day[key] == old[key] for key in old.keys() - {"alt", "answer_alt", "made_from"})
    assert made.items() >= stored.items()


def test_a_card_stands_alone_and_only_the_strip_has_the_answer():
    write("set.json", {"title": "Not this", "puzzles": [ARROW]})
    run("export set.json --format svg --steps --daily 2027-01-01 -o . --title", "<b>&Folds")
    card, strip = texts("2027-01-01.svg"), texts("2027-01-01-answer.svg")
    assert {"<b>&Folds", "Friday 1 January 2027 · easy", "Arrow"} <= set(card) and card[-3:] == ["in", "2", "folds"]
    assert "Make the dashed square fill the outline exactly." in card
    assert not re.search("left|right", Path("2027-01-01.svg").read_text(encoding="utf-8").partition("</desc>")[2])
    assert {"Answer for Friday 1 January 2027", "<b>&Folds · Arrow"} <= set(strip)
    assert [text for text in strip if text in (*MOVES, "Done")] == [*MOVES, "Done"]
    assert any(text.endswith("one of 2 shortest ways.") for text in strip)
    (day,) = read("manifest.json")["puzzles"]
    assert "link" not in day and Path("2027-01-01-step-2.svg").exists()
    assert (
        "1. Fold the lower-left part over the falling diagonal through c4. 2. Fold the upper-left" in day["answer_alt"]
    )


def test_a_puzzle_can_be_solved_from_its_alt_text():
    run("export --folds 3:12 --sheet 5 --mat 7 --seed 1 --format svg --daily 2027-01-01 -o .")
    for day in read("manifest.json")["puzzles"]:
        alt = re.sub(r"midway from (\w+) to \w+", r"\1+", day["alt"])
        size, sheet, outline, folds = re.search(
            r"mat of (\d+) .* run from a1 to h8.* corners at (.*?)\..* are (.*?)\..* takes (\d+) folds", alt
        ).groups()
        sheet, outline = (
            foldkit.Paper.from_corners(corners.replace(" and", ","), 5, size) for corners in (sheet, outline)
        )
        assert sheet.fold(*day["solution"]) == outline and int(folds) == len(day["solution"]) == 3


@pytest.mark.parametrize(("sheet", "mat"), [(4, 8), (6, 10)])
def test_the_cards_pixels_show_the_outline_the_sheet_and_the_bare_mat(sheet, mat):
    run(f"export --folds 3:2 --sheet {sheet} --seed 4 --format png --daily 2027-01-01 -o . --width 600")
    for day in read("manifest.json")["puzzles"]:
        (puzzle,) = foldkit.load(day["id"])
        with Image.open(day["picture"]) as card:
            grey = card.convert("L")  # they must differ in grey too
        left, top, cell = 70, 162.5, 460 / mat
        for y, row in enumerate(puzzle.to_json()["outline"]):
            for x, digit in enumerate(row):
                for bit, (dx, dy) in INSIDE.items():
                    shade = grey.getpixel((left + (x + dx) * cell, top + (y + dy) * cell))
                    seen = "outline" if shade < 150 else "sheet" if shade < 245 else "mat"
                    bare = "sheet" if 2 <= x < mat - 2 and 2 <= y < mat - 2 else "mat"
                    assert seen == ("outline" if int(digit, 16) & bit else bare)


@pytest.mark.parametrize(
    ("folds", "sheet", "title", "name"),
    [
        (1, 3, "W" * 100, "M" * 60),
        (4, 4, "Fold the Shape", None),
        (5, 4, "Long words " * 9, "A boat " * 8),
        (2, 8, "A", "B"),
    ],
)
def test_text_stays_on_the_picture_and_clear_of_other_text(folds, sheet, title, name):
    claim = foldkit.generate(folds=folds, count=1, sheet=sheet, seed=1)[0]
    (puzzle,) = foldkit.load(foldkit.Claim(mat=claim.mat, outline=claim.outline, name=name))
    house = {"wording": made_up.wording(), "theme": made_up.theme(logo=True)} if sheet != 4 else {"lang": "de"}
    made = foldkit.export(puzzle, ".", format="pdf", daily="2027-09-29", title=title, **house)
    for (page,) in map(read_pdf, made.files[:2]):
        assert not page.overlaps() and title.replace(" ", "") in page.text().replace(" ", "")
        for _, box in page.runs():
            assert min(box) > 2 and box.right < page.width - 2 and box.bottom < page.height - 2


def test_only_the_files_that_changed_are_written_again():
    week, spare = foldkit.generate("standard", 5, seed=1), foldkit.generate("easy", 1, seed=1)[0]
    foldkit.export(week, "out", format="svg", daily="2027-01-01", steps=True)
    assert (
        redrawn(week, steps=True, url="/play.html") == set() and "day_link" in read("out/manifest.json")["puzzles"][0]
    )
    as_ids = [foldkit.Claim(mat=week.mat, outline=puzzle.outline, level="standard") for puzzle in week]
    assert redrawn(as_ids, steps=True) == set()

    mended = [*week[:2], spare, *week[3:]]
    assert redrawn(mended, steps=True) == {f"2027-01-03{end}" for end in ("", "-answer", "-step-1", "-step-2")}
    assert foldkit.export(mended, "clean", format="svg", daily="2027-01-01", steps=True).unchanged == 0
    assert contents("out") == contents("clean")  # so the third step of the old puzzle has gone

    Path("out/2027-01-05-answer.svg").unlink()
    assert {name[:10] for name in redrawn(mended, steps=True)} == {"2027-01-05"}
    with pytest.raises(foldkit.CheckFailed, match="puzzle 2"):
        redrawn([as_ids[0], replace(as_ids[1], min_folds=2), *as_ids[2:]], steps=True)


@pytest.mark.parametrize(
    ("puzzle", "options"),
    [
        ({"name": "Dart"}, {}),
        ({"level": None}, {}),
        ({"solution": None}, {}),
        *(({}, option) for option in ({"title": "New"}, {"lang": "de"}, {"theme": "classic"}, {"bare": True})),
    ],
)
def test_whatever_a_picture_shows_counts_as_a_change(puzzle, options):
    foldkit.export(write("set.json", {"puzzles": [ARROW]}), "out", format="svg", daily="2027-01-01")
    changed = {key: value for key, value in (ARROW | puzzle).items() if value}
    (before,) = read("out/manifest.json")["puzzles"]
    assert redrawn(write("set.json", {"puzzles": [changed]}), **options)
    assert read("out/manifest.json")["puzzles"][0]["made_from"] != before["made_from"]


@pytest.mark.parametrize("meanwhile", ["nothing", "the manifest is lost", "another format is exported"])
@pytest.mark.parametrize("title", [None, "New"])
def test_a_days_old_steps_are_made_to_match_its_new_answer(meanwhile, title):
    kept, old = foldkit.generate("standard", 2, seed=1)
    new, added = foldkit.generate("easy", 2, seed=1)
    daily = {"daily": "2027-01-01", "format": "svg"}
    foldkit.export([kept, old], "out", steps=True, **daily)
    write("out/2027-01-03-step-1.svg", "This is the user's own.")
    if meanwhile == "the manifest is lost":
        Path("out/manifest.json").unlink()
    elif meanwhile == "another format is exported":
        foldkit.export([kept, new], "out", daily="2027-01-01", format="pdf")

    foldkit.export([kept, new, added], "out", title=title, **daily)
    foldkit.export([kept, new], "clean", steps=True, **daily)
    steps, right_steps = ({n: data for n, data in contents(each).items() if "step" in n} for each in ("out", "clean"))
    assert steps.pop("2027-01-03-step-1.svg") == b"This is the user's own."
    assert steps == right_steps and len(steps) == 3 + 2


@pytest.mark.parametrize("damage", ["", "[1]", '{"format": "foldkit.manifest", "puzzles": [3, {"date": "x"}]}'])
def test_a_damaged_manifest_or_picture_is_made_again(easy, damage):
    run("export easy.json --format svg --daily 2027-01-01 -o out")
    whole = contents("out")
    write("out/manifest.json", damage)
    write("out/2027-01-02.svg", "<svg/>")
    assert redrawn("easy.json") == {"2027-01-02"} and contents("out") == whole


def test_a_png_has_the_same_bytes_whatever_is_drawn_with_it():
    sets = [foldkit.generate(folds=["2:1", "5:1"], seed=1), foldkit.generate(folds="1:1", sheet=5, seed=1)]
    foldkit.export(sets, "out", format="png", width=300, daily="2027-01-01")
    whole = contents("out")
    Path("out/2027-01-02.png").unlink()
    assert len(redrawn(sets, format="png", width=300)) == 1 and contents("out") == whole
    assert len(redrawn(sets, format="png", width=200)) == 6


def test_a_publisher_hears_of_repeats_and_of_days_left_out(easy):
    assert "Note" not in run("export easy.json --format svg --daily 2027-01-01 -o out").stderr
    assert "Note" not in run("export easy.json --format svg --daily 2027-01-01 -o out").stderr
    assert "2 other days" in run("export easy.json --format svg --daily 2027-01-03 -o out").stderr
    assert "the same puzzle" in run("export easy.json easy.json --format svg --daily 2027-01-01 -o out").stderr


def filled_shapes(panel):
    """The corners of each filled shape in a strip's panel, named by its labels: the mat first, the top one last."""
    labels = {text.text: float(text.get("x")) for text in panel.iter(f"{SVG}text")}
    origin, cell = labels["c"], labels["d"] - labels["c"]  # the panels start at c3
    paths = [path.get("d") for path in panel.iter(f"{SVG}path") if path.get("fill") != "none"]
    points = [re.findall(r"([0-9.]+),([0-9.]+)", path) for path in paths]
    places = [[[round((float(value) - origin) / cell) for value in point] for point in shape] for shape in points]
    return [" ".join(f"{'cdefg'[x]}{y + 3}" for x, y in shape) for shape in places]


def test_the_strip_shows_each_flap_on_its_paper_and_then_the_outline():
    write("set.json", {"puzzles": [ARROW]})
    run("export set.json --format svg --daily 2027-01-01 -o .")
    panels = ElementTree.parse("2027-01-01-answer.svg").findall(f"{SVG}g")
    assert [filled_shapes(panel)[1:] for panel in panels] == [
        ["c3 g3 g7 c7", "c4 f7 c7"],
        ["c3 g3 g7 f7 c4", "c3 f3 d5 c4"],
        ["f3 g3 g7 f7 d5"],
    ]


def test_right_to_left_words_start_on_the_right_and_the_mat_is_not_mirrored():
    write("set.json", {"puzzles": [ARROW]})

    def places(**style):
        made = foldkit.export("set.json", ".", format="pdf", daily="2027-01-01", title="Title", **style)
        (card,), (strip,) = map(read_pdf, made.files[:2])
        assert not card.overlaps() and not strip.overlaps()
        return [{text.strip(): box.left for text, box in page.runs()} for page in (card, strip)]

    card, strip = places(wording=made_up.right_to_left_wording())
    usual_card, usual_strip = places()
    assert card["Title"] > 60 > usual_card["Title"] and card["a"] == usual_card["a"]
    assert strip["1"] > 90 > usual_strip["1"]


def test_the_first_of_a_month_is_french():
    run(f"export {EXAMPLE_ID} --format svg --daily 2027-01-01 --lang fr -o .")
    assert any("1er janvier 2027" in text for text in texts("2027-01-01.svg"))
