"""Pictures in a house style, bare art for a magazine, and contact sheets."""

import re
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PIL import Image

import foldkit
from tests import made_up
from tests.helpers import EXAMPLE_ID, TEN_FOLD_ID, ids, read, refusal, run, write
from tests.publish.printed import corners, operations, page_texts, read_pdf

FINNISH = {"perjantai", "tammikuuta"}  # the made-up language's dates


def every_kind(source, **options):
    for folder, kind in (("plain", {}), ("daily", {"daily": "2027-01-01"}), ("bare", {"bare": True})):
        yield from foldkit.export(source, folder, format="svg", steps=True, **kind, **options).files


def test_no_english_and_no_default_colour_is_built_in():
    boat = next(claim for claim in foldkit.outlines("gallery-4") if claim.name == "Boat")
    house = {"wording": made_up.wording(), "theme": made_up.theme(logo=True)}
    for source in (boat, foldkit.generate("easy", 1, seed=1)):
        for file in filter(lambda file: file.endswith(".svg"), every_kind(source, **house)):
            assert made_up.unmarked(" ".join(ElementTree.parse(file).getroot().itertext())) <= FINNISH
            colours = set(re.findall("#[0-9a-f]{6}", Path(file).read_text(encoding="utf-8")))
            assert colours and not colours & made_up.DEFAULT_COLOURS
        (day,) = read("daily/manifest.json")["puzzles"]
        assert not made_up.unmarked(" ".join(day.get(key, "") for key in ("title", "name", "alt", "answer_alt")))
        assert foldkit.Paper().fold(*day["solution"]).id == day["id"]


def test_every_text_may_be_left_out():
    keys = re.findall(r"(?m)^  (\w+):", run("wording --part pictures").stdout)
    wording = write("quiet.yaml", {"pictures": dict.fromkeys(keys, "")})
    assert len(list(every_kind(EXAMPLE_ID, wording=wording))) == 12
    assert "dashed" not in Path("daily/2027-01-01.svg").read_text(encoding="utf-8")


def test_a_png_has_the_themes_own_colours_and_its_logo():
    foldkit.export(EXAMPLE_ID, ".", format="png", width=240, daily="2027-01-01", theme=made_up.theme(logo=True))
    for name in ("2027-01-01.png", "2027-01-01-answer.png"):
        with Image.open(name) as picture:
            colours = {f"#{bytes(colour).hex()}" for n, colour in picture.convert("RGB").getcolors() if n > 200}
        assert {"#7a1fa2", "#f0f4ff", "#ffffff", "#e6007e"} <= colours


@pytest.mark.parametrize(("size", "width", "sheet"), [("60mm", 60, 4), ("4cm", 40, 8), ("4in", 101.6, 4)])
def test_bare_art_has_its_true_width_and_legible_labels_and_no_words(size, width, sheet):
    (puzzle,) = foldkit.generate(folds=4 if size == "60mm" else 2, count=1, sheet=sheet, seed=1)
    for format in ("pdf", "svg", "png"):
        run(f"export {puzzle.id} --format {format} --bare --size {size} -o .")
    for stem in (puzzle.id, f"{puzzle.id}-answer"):
        (page,), picture = read_pdf(f"{stem}.pdf"), Image.open(f"{stem}.png")
        assert page.width == pytest.approx(width, abs=0.01) and not page.overlaps()
        assert ElementTree.parse(f"{stem}.svg").getroot().get("width") == f"{width:g}mm"
        assert 25.4 * picture.width / picture.info["dpi"][0] == pytest.approx(width, abs=0.01)
        assert picture.info["dpi"][0] > 500 and picture.info["Description"]
        picture.close()
        assert page.letters and min(letter.size for letter in page.letters) >= 6.999
        assert not re.search("[a-z]{2}", page.text())
        for box in [stroke.box for stroke in page.strokes] + [letter.box for letter in page.letters]:
            assert (
                min(box) > -0.1 and box.right < page.width + 0.1 and box.bottom < page.height + 0.005 * width
            )  # no digit descends


def test_a_long_answer_is_one_piece_with_its_folds_numbered():
    run(f"export {TEN_FOLD_ID} --format svg --bare --size 60mm -o .")
    numbers = ElementTree.parse(f"{TEN_FOLD_ID}-answer.svg").findall(".//*[@font-weight='bold']")
    assert [number.text for number in numbers] == [str(number) for number in range(1, 11)]


def test_a_pdf_keeps_cmyk():
    theme = write("house.yaml", {"colours": {"accent": "cmyk(10, 100, 60, 20)"}})
    for file in foldkit.export(EXAMPLE_ID, ".", format="pdf", bare=True, theme=theme).files:
        used = operations(file)
        assert (0.1, 1, 0.6, 0.2) in used["K"] and not used["rg"] | used["RG"]


def test_a_contact_sheet_numbers_outlines_as_pick_counts_them():
    batch = foldkit.generate("standard", 60, seed=1)
    write("set.json", {"puzzles": [batch[0].id, *(puzzle.id for puzzle in batch)]})  # a repeat counts too
    assert "2 pages" in run("show set.json -o sheet.pdf --paper a4").stderr
    first, last = read_pdf("sheet.pdf")
    numbers = [text for page in (first, last) for text, _ in page.runs() if text.isdecimal()]
    assert numbers == [str(number) for number in range(1, 62)] and not last.overlaps() and not last.trespasses()
    run("pick set.json --keep 61 -o one.json")
    drawn = [stroke.points for stroke in last.strokes if abs(stroke.width - 0.3) < 0.01][-1]
    (left, top), (picked,) = map(min, zip(*drawn, strict=True)), foldkit.load(ids(read("one.json"))[0])
    wanted = corners(picked.paper)
    x0, y0 = map(min, zip(*wanted, strict=True))
    cell = (max(x for x, _ in drawn) - left) / (max(x for x, _ in wanted) - x0)
    assert {(round((x - left) / cell + x0, 1), round((y - top) / cell + y0, 1)) for x, y in drawn} == wanted


def test_a_contact_sheet_names_pictures_and_spares_its_source():
    assert foldkit.contact_sheet("gallery-4").pages == 1 and "Boat" in page_texts("out/sheet.pdf")[0]
    assert "overwrite" in refusal("show", write("set", {"puzzles": [EXAMPLE_ID]}), "-o", "set")
    assert "--words" in refusal("show set.json --words -o sheet.pdf")
    assert "--output" in refusal("show set.json --paper a4")
    run("show -o sheet.pdf --corners", "c3 g3 g7")


def test_bare_art_shades_the_outline_and_nothing_else():
    def fills(file):
        shapes = ElementTree.parse(file).getroot().findall(".//{*}path")
        return [shape.get("fill") for shape in shapes if shape.get("fill") not in (None, "none", "#ffffff")]

    puzzle, answer = foldkit.export(EXAMPLE_ID, "art", format="svg", bare=True).files
    (shade,) = fills(puzzle)
    assert fills(answer).count(shade) == 1
