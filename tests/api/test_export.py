"""What `export` takes and refuses, whatever the format."""

import datetime
import pickle
from decimal import Decimal
from pathlib import Path

import pytest

import foldkit
from foldkit import export
from tests.helpers import EXAMPLE_ID, read, refusal, run, write


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("html --steps", "--steps is for svg, png and pdf"),
        ("fold --steps", "--steps is for svg, png and pdf"),
        ("svg --width 600", "--width is for png. Leave it out, or change --format svg."),
        ("svg --font my.ttf", "--font is for png"),
        ("fold --daily 2027-01-01", "--daily is for svg, png, pdf and html"),
        ("html --daily 2027-01-01 --url https://example.org", "--url is for svg, png and pdf"),
        ("svg --title Mine", "add --daily"),
        ("png --url https://example.org", "add --daily"),
        ("png --width 99", "--width must be a whole number from 100 to 4,000"),
        ("png --width 4001", "--width must be"),
        ("png --daily 1/2/2027", "--daily must be a day of the calendar as year-month-day"),
        ("html --daily 2027-02-29", "a day of the calendar"),
        (f"svg --daily 9999-12-31 {EXAMPLE_ID}", "the calendar ends"),
        ("svg --daily 2027-01-01 --url example.org/play", "--url must be the web page's address"),
        ("svg --daily 2027-01-01 --url 'https://example.org/my page'", "--url must be"),
        ("svg --daily 2027-01-01 --url javascript:alert(1)", "--url must be"),
        ("png --level easy", "--level is for fresh puzzles"),
        ("html --bare", "--bare is for svg, png and pdf"),
        ("fold --lang de", "--lang is for"),
        ("pdf --size 60mm", "add --bare"),
        ("pdf --bare --size 60", "--size: '60' is not a length"),
        ("pdf --bare --size 2cm", "--size must be a width from 30mm"),
        ("png -o -", "--output must be a folder for the png files"),
    ],
)
def test_a_wrong_option_is_named_and_nothing_is_written(options, message):
    assert message in refusal(f"export {EXAMPLE_ID} -o out --format {options}")
    assert not list(Path().glob("out/*")) and not Path("out").is_file()


def test_a_value_that_cannot_be_compared_is_refused_like_any_other():
    with pytest.raises(foldkit.ArgumentError, match=r"^font must be"):
        export(EXAMPLE_ID, "out", format="png", font=Decimal("sNaN"))


def test_an_input_is_never_overwritten():
    batch = {"puzzles": [EXAMPLE_ID]}
    write("manifest.json", batch)
    assert "overwrite" in refusal("export manifest.json --format svg --daily 2027-01-01 -o .")
    assert "must be a folder" in refusal("export manifest.json --format svg -o manifest.json")
    assert read("manifest.json") == batch


def test_an_output_named_like_a_picture_gets_a_note():
    assert "one.svg will be a folder" in run("export --format svg -o one.svg", EXAMPLE_ID).stderr


def test_the_library_takes_objects_and_tells_what_it_wrote():
    batch, heard = foldkit.generate("easy", seed=1), []
    with foldkit.reporting(lambda *report: heard.append(report)):
        made = export([batch, batch[0].paper, EXAMPLE_ID], Path("out"), format="FOLD")
    names = [*(puzzle.id for puzzle in batch), EXAMPLE_ID]
    assert made.files == tuple(str(Path("out", f"{name}.fold")) for name in names)
    assert [read(file)["foldkit:id"] for file in made.files] == names
    assert (made.puzzles, made.seed) == (4, None) and pickle.loads(pickle.dumps(made)) == made
    assert [report for report in heard if report[0] == "Drawing"] == [("Drawing", done, 4) for done in range(5)]
    assert export(list(batch), "page.html", format="html", daily=datetime.date(2027, 1, 1)).puzzles == 3


def test_the_seed_of_fresh_puzzles_deals_them_again():
    made = export(None, "out", format="svg", level="easy", daily=datetime.datetime(2027, 1, 1, 9, 30))
    days = read("out/manifest.json")["puzzles"]
    assert [day["id"] for day in days] == [puzzle.id for puzzle in foldkit.generate("easy", seed=made.seed)]
    assert days[0]["date"] == "2027-01-01"


@pytest.mark.parametrize(
    "wrong", [{"format": "gif"}, {"width": 600.5}, {"daily": 20270101}, {"steps": "no"}, {"source": []}, {"output": 3}]
)
def test_a_wrong_argument_is_named_as_python_spells_it(wrong):
    with pytest.raises(foldkit.ArgumentError, match=f"^{next(iter(wrong))} must be"):
        export(**{"source": EXAMPLE_ID, "output": "out", "format": "png"} | wrong)


@pytest.mark.parametrize("options", [{"format": "html"}, {"format": "svg", "daily": "2027-01-01"}])
def test_a_page_or_a_series_is_the_same_when_it_is_exported_again(options):
    def contents(output, **seed):
        return [Path(file).read_bytes() for file in export(None, output, level="easy", **options, **seed).files]

    assert contents("one") == contents("two") != contents("three", seed="mine")
