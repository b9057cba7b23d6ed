"""A lock never forgets: edits can be undone, and what still fits or has been published stays."""

import shutil
from pathlib import Path

import pytest

import foldkit
from tests.editions.editions import CHAPTERS, built, days_in, drop_lines, edition, files, puzzle, set_today
from tests.helpers import EXAMPLE_ID, ROOT, ids, read, refusal, run, write

GENTLE, TRICKY = CHAPTERS
TWO_FOLDS = {"title": "Two", "count": 5, "folds": 2}
DAYS = {"from": "2030-01-01", "to": "2030-01-10", "other": {"folds": 2}}  # The first is a Tuesday.
SVG = [{"make": "export", "format": "svg", "output": "days"}]


@pytest.fixture(autouse=True)
def _fifth_of_january(monkeypatch):
    set_today(monkeypatch, "2030-01-05")


EDITS = {
    "a mistyped count": [GENTLE | {"count": 1}, TRICKY],
    "a narrower range": [GENTLE | {"difficulty": "3-3.5"}, TRICKY],
    "another range": [GENTLE, TRICKY | {"difficulty": "2-4"}],
    "a chapter left out": [TRICKY],
    "merged chapters": [{"title": "All", "count": 9, "difficulty": "1-5.5"}],
    "another sheet": [GENTLE | {"sheet": 3}, TRICKY],
}


@pytest.mark.parametrize("chapters", EDITS.values(), ids=EDITS)
def test_undoing_an_edit_gives_the_same_book_and_so_does_redoing_it(chapters):
    first = built(chapters=CHAPTERS)
    edited = built(chapters=chapters)
    assert edited != first and {spare["id"] for spare in read("e.lock.json")["spares"]} == {*first} - {*edited}
    assert built(chapters=CHAPTERS) == first
    assert built(chapters=chapters) == edited


def test_undoing_an_edit_of_a_source_gives_the_same_book():
    pictures = [claim.id for claim in foldkit.outlines("gallery-4")][:6]
    chapters = [{"source": write("mine.json", {"puzzles": pictures}), "count": 3}]
    first = built(chapters=chapters)
    write("mine.json", {"puzzles": [each for each in pictures if each != first[0]]})
    assert built(chapters=chapters)[1:] == first[1:]
    write("mine.json", {"puzzles": pictures})
    assert built(chapters=chapters) == first


def test_spares_are_used_before_anything_is_dealt():
    first = built(chapters=[TWO_FOLDS])
    built(chapters=[TWO_FOLDS | {"count": 1}])
    assert built(chapters=[TWO_FOLDS | {"count": 2}, {"title": "New", "count": 4, "level": "easy"}])[:2] == first[:2]
    fitting = [each for each in first if puzzle(each).area >= 6]
    assert {*fitting} <= {*ids(read("e.lock.json"))} and len(fitting) > 2


def test_splitting_merging_and_reordering_keep_every_puzzle():
    whole = {"title": "All", "count": 10, "difficulty": "2-6"}
    first = built(chapters=[whole])
    halves = [whole | {"title": "A", "count": 5}, whole | {"title": "B", "count": 5}]
    assert built(chapters=halves) == first
    assert built(chapters=halves[::-1]) == first[5:] + first[:5]
    assert built(chapters=[whole | {"title": "A"}]) == first[5:] + first[:5]


def test_a_wide_chapter_makes_way_for_a_narrow_one():
    """Keeping the first puzzles for the chapter of the old title would leave the new one none that fit it."""
    first = built(chapters=[{"title": "All", "count": 8, "difficulty": "2-6"}])
    easy = [each for each in first if puzzle(each).difficulty <= 4]
    chapters = [
        {"title": "Easy", "count": len(easy), "difficulty": "2-4"},
        {"title": "All", "count": 8 - len(easy), "difficulty": "2-6"},
    ]
    assert 2 < len(easy) < 6 and built(chapters=chapters) == first


def test_distinct_makes_the_lock_stale_and_then_holds():
    paper = foldkit.Paper()
    twins = [paper.fold(move).id for move in ("left d", "right f", "upper-left c5")]
    chapter = {"source": write("mine.json", {"puzzles": twins[:2]}), "count": 2}
    built(chapters=[chapter])
    write("mine.json", {"puzzles": twins})
    built(chapters=[chapter])
    edition(chapters=[chapter | {"distinct": True}])
    assert "stale, first at 2" in run("build e.yaml --check", status=1).stderr
    assert built(chapters=[chapter | {"distinct": True}]) == [twins[0], twins[2]]
    run("build e.yaml --check")


def test_an_authors_own_keys_in_a_lock_are_kept():
    first = built(chapters=[TWO_FOLDS])
    lock = read("e.lock.json") | {"x-editor": "Your Name"}
    lock["puzzles"][4]["x-note"] = "A favourite"
    write("e.lock.json", lock)
    built(chapters=[TWO_FOLDS | {"count": 2}])
    assert built(chapters=[TWO_FOLDS]) == first and read("e.lock.json")["puzzles"] == lock["puzzles"]
    assert read("e.lock.json")["x-editor"] == "Your Name"


def test_a_book_that_has_lost_a_line_of_its_lock_is_refused():
    first = built(chapters=[TWO_FOLDS])
    drop_lines("e.lock.json", first[1])
    assert "lost 1 puzzle of the chapter 'Two'" in refusal("build e.yaml")
    write("e.lock.json", {key: value for key, value in read("e.lock.json").items() if key != "rules"})
    assert built(chapters=[TWO_FOLDS])[:4] == [first[0], *first[2:]]


def test_a_past_day_keeps_its_level_when_a_later_day_repeats_its_puzzle():
    days = DAYS | {"other": {"level": "easy"}}
    first = built(days=days)
    built(days=days | {"2030-01-09": {"source": first[0]}})
    run("build e.yaml --check")
    assert read("e.lock.json")["puzzles"][0]["level"] == "easy"


def test_a_changed_rule_deals_only_later_days():
    first = built(days=DAYS)
    changed = built(days=DAYS | {"other": {"folds": 3}})
    assert changed[:5] == first[:5] and [puzzle(each).min_folds for each in changed[5:]] == [3] * 5
    run("build e.yaml --check")
    assert built(days=DAYS) == first


@pytest.mark.parametrize(
    ("lost", "named"),
    [([1], "2030-01-01"), ([5], "2030-01-05"), ([2, 3, 5, 8], "2030-01-02..2030-01-03 and 2030-01-05")],
)
def test_a_gap_in_the_past_is_refused_and_just_those_days_are_named(lost, named):
    first = built(days=DAYS)
    drop_lines("e.lock.json", *(f"2030-01-0{day}" for day in lost))
    Path(".e.built.json").unlink()
    before = files()
    message = refusal("build e.yaml")
    assert f"no puzzle for {named}, which" in message and refusal("build e.yaml --check") == message
    assert files() == before
    mended = built(message.partition("afresh, use")[2].strip(" .\n"), days=DAYS)
    assert all(mended[day] == first[day] for day in range(10) if day + 1 not in lost)


@pytest.mark.parametrize("also_lost", [[], [".e.built.json"]])
def test_a_calendar_is_not_dealt_again_when_its_lock_is_lost(also_lost):
    built(days=DAYS, outputs=SVG)
    for name in ["e.lock.json", *also_lost]:
        Path(name).unlink()
    assert "it is missing, and readers may have had 2030-01-01..2030-01-05" in refusal("build e.yaml")
    run("build e.yaml --redeal 2030-01-01..2030-01-05")


def test_an_older_copy_of_the_lock_does_not_lose_published_days():
    built(days=DAYS | {"to": "2030-01-03"})
    older = Path("e.lock.json").read_text()
    built(days=DAYS)  # A calendar that has run out can be made longer.
    write("e.lock.json", older)
    assert "no puzzle for 2030-01-04..2030-01-05" in refusal("build e.yaml")


def test_a_day_that_has_gone_by_with_no_puzzle_gets_one_only_if_it_is_named():
    span = {"from": "2030-01-01", "to": "2030-01-07"}
    built(days=span | {"monday": {"folds": 2}})
    assert "leaves no day with a puzzle" in refusal("build", edition(days=span | {"tuesday": {"folds": 2}}))
    days = span | {"monday": {"folds": 2}, "2030-01-03": {"source": EXAMPLE_ID}}
    assert "with --redeal 2030-01-03." in refusal("build", edition(days=days))
    assert built("--redeal 2030-01-03", days=days)[0] == EXAMPLE_ID
    run("build e.yaml --check")


def test_a_day_that_a_merge_left_twice_must_have_one_puzzle():
    first = built(days=DAYS)
    lock = read("e.lock.json")
    write("e.lock.json", lock | {"puzzles": [*lock["puzzles"], lock["puzzles"][2]]})
    assert foldkit.build("e.yaml").puzzles == len(first)
    write("e.lock.json", lock | {"puzzles": [*lock["puzzles"], {"date": "2030-01-03", "id": EXAMPLE_ID}]})
    assert "2030-01-03 has two puzzles" in refusal("build e.yaml")


def test_a_weekly_column_has_its_days_in_the_lock_the_pictures_and_the_manifest():
    fridays = ["2030-01-04", "2030-01-11", "2030-01-18"]
    column = {"from": "2030-01-01", "to": "2030-01-20", "friday": {"folds": 2}}
    built(days=column, outputs=SVG)
    listed = {day["date"]: day["id"] for day in read("days/manifest.json")["puzzles"]}
    assert list(listed) == fridays and listed == days_in()
    assert {path.name[:10] for path in Path("days").glob("*.svg")} == {*fridays}
    run("export e.yaml --format svg --daily 2030-01-04 -o again")
    assert [day["date"] for day in read("again/manifest.json")["puzzles"]] == fridays

    built(days={"from": "2030-01-01", "to": "2030-01-20", "tuesday": {"folds": 2}}, outputs=SVG)
    assert list(days_in()) == ["2030-01-04", "2030-01-08", "2030-01-15"] and days_in()[fridays[0]] == listed[fridays[0]]
    assert len(foldkit.outlines("e.yaml")) == 3 and not Path("days/2030-01-11.svg").exists()


@pytest.mark.parametrize("folders", [("", ""), ("one/", "two/"), ("", "two/"), ("books/one/", "books/")])
def test_volumes_stay_clear_of_each_other_from_any_folder_nearby(folders):
    one, two = (f"series/{folder}{name}.yaml" for folder, name in zip(folders, "ab", strict=True))
    first = built(name=one, chapters=[TWO_FOLDS])
    second = built(name=two, chapters=[TWO_FOLDS], exclude=[str(Path(one).absolute())])
    longer = built(name=one, chapters=[TWO_FOLDS | {"count": 12}])
    assert longer[:5] == first and len({*longer, *second}) == 17
    run(f"build {two} --check")


def test_a_second_volume_leaves_the_first_ones_spares_alone():
    first = built(name="one.yaml", chapters=[TWO_FOLDS])
    built(name="one.yaml", chapters=[TWO_FOLDS | {"count": 1}])
    built(name="two.yaml", chapters=[TWO_FOLDS], exclude=["one.yaml"])
    assert built(name="one.yaml", chapters=[TWO_FOLDS]) == first


def test_the_build_that_finds_a_repeat_fails():
    one, two = "far/away/from/here/one.yaml", "two.yaml"
    built(name=one, chapters=[TWO_FOLDS])
    second = built(name=two, chapters=[TWO_FOLDS], exclude=[one])
    first = built(name=one, chapters=[TWO_FOLDS, {"source": second[2]}])
    before = files()
    for options in ("", "--check"):
        message = run(f"build {two} {options}", status=1).stderr
        assert "has 1 puzzle of this edition: 3." in message and "--redeal 3" in message and files() == before
    assert not {*first} & {*built("--redeal 3", name=two, chapters=[TWO_FOLDS], exclude=[one])}


def test_a_whole_source_does_not_take_what_it_excludes_from_another_chapter():
    one, two = (claim.id for claim in list(foldkit.outlines("gallery-4"))[:2])
    source = write("mine.json", {"puzzles": [one, two]})
    whole = {"source": source, "exclude": write("not-here.json", {"puzzles": [one]})}
    assert built(chapters=[whole, {"source": source, "count": 1}]) == [two, one]
    run("build e.yaml --check")


def test_an_exclusion_that_is_added_later_swaps_the_repeats():
    chapters = [TWO_FOLDS, {"source": "gallery-4", "difficulty": "1-3"}]
    first = built(name="one.yaml", chapters=chapters)
    chapters[1]["difficulty"] = "1-5"
    assert {*first} < {*built(name="two.yaml", chapters=chapters)}
    assert not {*first} & {*built(name="two.yaml", chapters=chapters, exclude="one.yaml")}


@pytest.mark.parametrize("name", ["book", "calendar"])
@pytest.mark.parametrize("release", ["v1.2", "v2"])
def test_a_stored_edition_passes_the_check_and_keeps_every_puzzle(release, name, monkeypatch):
    set_today(monkeypatch, "2027-01-03")
    shutil.copytree(ROOT / "tests" / "samples" / release / "editions", "in")
    stored = Path(f"in/{name}.lock.json").read_bytes()
    text = Path(f"in/{name}.yaml").read_text().partition("outputs:")[0]
    run(f"build in/{name}.yaml --check")
    run("build", write(f"in/{name}.yaml", text))
    assert Path(f"in/{name}.lock.json").read_bytes() == stored

    first = ids(read(f"in/{name}.lock.json"))
    edited = text.replace("difficulty: 1-3", "difficulty: 3-3").replace("difficulty: 3-6", "difficulty: 5-6")
    run("build", write(f"in/{name}.yaml", edited))
    assert ids(read(f"in/{name}.lock.json")) != first
    run("build", write(f"in/{name}.yaml", text))
    assert ids(read(f"in/{name}.lock.json")) == first


def test_a_stored_lock_remembers_its_last_edit():
    shutil.copytree(ROOT / "tests" / "samples" / "v2" / "editions", "in")
    (edit,) = read("in/book.lock.json")["earlier"]
    text = Path("in/book.yaml").read_text().partition("outputs:")[0]
    run("build", write("in/book.yaml", text.replace("count: 3, difficulty: 1-3.5", "count: 4, difficulty: 1-6")))
    assert ids(read("in/book.lock.json"))[:4] == edit["ids"]["Gentle"]
