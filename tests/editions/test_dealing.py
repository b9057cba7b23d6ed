"""What an edition is dealt, and that it stays put."""

from itertools import combinations, pairwise
from pathlib import Path

import pytest
import yaml

import foldkit
from tests.editions.editions import CHAPTERS, built, day, edition, files, puzzle
from tests.helpers import EXAMPLE_ID, SAMPLES, read, refusal, run, write

GENTLE, TRICKY = CHAPTERS


def look_alikes(ids):
    papers = [foldkit.Paper.from_id(id) for id in ids]
    return [
        later - first for (first, one), (later, other) in combinations(enumerate(papers), 2) if one.looks_like(other)
    ]


def test_chapters_are_ramped_by_difficulty_and_open_with_trims_on_the_sheet():
    ids = built(chapters=[GENTLE | {"count": 12}, TRICKY | {"sheet": 5}])
    gentle, tricky = foldkit.load(ids[:12]), foldkit.load(ids[12:])
    grades = [each.difficulty for each in (*gentle, *tricky)]
    assert grades[3:] == sorted(grades[3:]) and grades[11] <= 3.5 and 4 <= grades[12] <= grades[-1] <= 5.5
    assert len({each.min_folds for each in (*gentle, *tricky)}) > 1 and all(id.startswith("v1s5") for id in ids[12:])
    corners = gentle[0].paper.corners.split()
    assert gentle[0].technique == "trim" and all("c" <= each[0] <= "g" and "3" <= each[1] <= "7" for each in corners)
    assert not look_alikes(ids)


def test_a_second_volume_has_nothing_like_the_first():
    chapters = [GENTLE, {"title": "Pictures", "count": 3, "source": "gallery-4"}]
    first = built(name="one.yaml", chapters=chapters)
    assert not look_alikes(first + built(name="two.yaml", chapters=chapters, exclude=["one.yaml"]))
    assert foldkit.verify("one.yaml", "two.yaml", unique=True).ok


def test_look_alikes_are_far_apart_once_the_looks_run_out():
    """The easy level has 31 silhouettes."""
    assert min(look_alikes(built(chapters=[{"level": "easy", "count": 62}]))) >= 18
    days = {"from": day(1), "to": day(93), "other": {"level": "easy"}}
    assert min(look_alikes(built(name="days.yaml", days=days))) >= 22  # a few have four days


def test_without_a_ramp_fresh_puzzles_are_mixed_and_a_source_keeps_its_order():
    grades = [each.difficulty for each in foldkit.load(built(chapters=[GENTLE | {"count": 8, "ramp": False}]))]
    assert grades[3:] != sorted(grades[3:])
    days = {"from": day(1), "to": day(6), "other": {"source": "gallery-4"}}
    assert built(name="days.yaml", days=days) == [each.id for each in foldkit.outlines("gallery-4")][:6]


def test_a_sources_look_alikes_come_last_and_distinct_stops_before_them():
    left, right, corner = (foldkit.Paper().fold(move).id for move in ("left d", "right f", "upper-left c5"))
    chapter = {"title": "#1 hits", "source": write("mine.json", {"puzzles": [left, right, corner]}), "count": 2}
    assert built(chapters=[chapter]) == [left, corner]
    edition(chapters=[chapter | {"count": 3, "distinct": True}], outputs=[])
    assert "0 unused puzzles" in refusal("build e.yaml")
    built(chapters=[chapter], outputs=[{"make": "batch", "output": "set.json"}])
    assert read("set.json")["title"] == "#1 hits"


def test_later_builds_move_nothing_that_still_fits():
    old = built(chapters=CHAPTERS)
    lock = Path("e.lock.json").read_bytes()
    assert built(chapters=CHAPTERS, title="New", seed="other") == old and Path("e.lock.json").read_bytes() == lock
    more = built(chapters=[GENTLE | {"count": 8}, TRICKY])
    assert more[:6] + more[8:] == old and len(set(more)) == 13
    renamed = [{"title": "First", "count": 2, "difficulty": "1-3.5"}, GENTLE | {"title": "Easy", "count": 8}, TRICKY]
    assert built(chapters=renamed)[2:] == more
    assert built(chapters=[TRICKY, GENTLE | {"title": "Easy", "count": 4}]) == old[6:] + old[:4]


def test_a_puzzle_that_no_longer_fits_is_replaced_in_its_place():
    old = built(chapters=[TRICKY])
    new = built(chapters=[TRICKY | {"difficulty": "5-5.5"}])
    fitting = [puzzle(id).difficulty >= 5 for id in old]
    assert [one == other for one, other in zip(old, new, strict=True)] == fitting and len(set(fitting)) == 2
    assert all(puzzle(id).difficulty >= 5 for id in new)


def test_redeal_swaps_just_one_for_its_grade_and_never_back():
    versions = [built(chapters=CHAPTERS)] + [built("--redeal 8", chapters=CHAPTERS) for _ in range(3)]
    assert len({ids[7] for ids in versions}) == 4 and len({(*ids[:7], *ids[8:]) for ids in versions}) == 1
    assert abs(puzzle(versions[1][7]).difficulty - puzzle(versions[0][7]).difficulty) < 0.21
    assert puzzle(built("--redeal 1", chapters=CHAPTERS)[0]).technique == "trim"
    assert "from 1 to 11" in refusal("build e.yaml --redeal 12")
    assert "a puzzle's number" in refusal("build e.yaml --redeal 2027-01-01")


def test_levels_sources_and_authors_solutions_are_kept():
    route = list(puzzle(EXAMPLE_ID).solutions())[-1]
    write("in/mine.json", {"puzzles": [{"id": EXAMPLE_ID, "name": "Sail", "solution": route}]})
    write("in/levels.yaml", (SAMPLES / "levels.yaml").read_text())
    name = yaml.safe_load(Path("in/levels.yaml").read_text())["levels"][0]["name"]
    chapters = [{"level": ["easy:2", f"{name}:1"], "levels": "levels.yaml"}, {"source": "mine.json"}]
    built(name="in/e.yaml", chapters=chapters)
    batch = foldkit.load("in/e.yaml")
    assert sorted(each.level for each in batch[:3]) == sorted(["easy", "easy", name])
    assert (batch[3].name, batch[3].solution) == ("Sail", route)
    run("build in/e.yaml --check")
    assert "change the source" in refusal("build in/e.yaml --redeal 4")


def test_a_calendar_goes_by_weekday_and_date_and_can_be_made_longer():
    days = {"from": "2097-01-07", "to": "2097-01-20", "monday": {"difficulty": "1-3"}, "other": {"difficulty": "4-5"}}
    days |= {"Sunday": {"source": "gallery-4"}, "2097-01-09": {"source": EXAMPLE_ID}}
    old = built(days=days)
    assert [puzzle(id).difficulty <= 3 for id in (old[0], old[1], old[7], old[8])] == [True, False, True, False]
    assert old[2] == EXAMPLE_ID and {old[6], old[13]} < {each.id for each in foldkit.outlines("gallery-4")}
    longer = built(days=days | {"to": "2097-01-31"})
    assert longer[:14] == old and len(set(longer)) == 25
    swapped = built("--redeal 2097-01-15", days=days | {"to": "2097-01-31"})
    assert [index for index in range(25) if swapped[index] != longer[index]] == [8]
    assert read("e.lock.json")["puzzles"][8]["date"] == "2097-01-15"


@pytest.mark.parametrize("change", [{day(-1): {"source": EXAMPLE_ID}}, {"from": day(0)}])
def test_a_past_day_changes_only_if_it_is_named(change):
    days = {"from": day(-1), "to": day(3), "other": {"folds": 2}}
    old = built(days=days)
    edition(days=days | change)
    before = files()
    assert f"what readers have had on {day(-1)}" in refusal("build e.yaml") and files() == before
    assert built(f"--redeal {day(-1)}..{day(0)}", days=days | change)[0] != old[0]


def test_the_future_changes_freely():
    days = {"from": day(-1), "to": day(3), "other": {"folds": 2}}
    old = built(days=days)
    assert built(days=days | {day(1): {"source": EXAMPLE_ID}}) == [*old[:2], EXAMPLE_ID, *old[3:]]


def test_a_mended_first_volume_keeps_clear_of_the_second():
    first = built(name="one.yaml", chapters=[GENTLE])
    second = built(name="two.yaml", chapters=[GENTLE], exclude=["one.yaml"])
    mended = built("--redeal 5", name="one.yaml", chapters=[GENTLE | {"count": 9}])
    assert len({*first, *mended}) == 10 and not {*mended} & {*second}
    run("build two.yaml --check")


def test_renumbered_chapters_keep_their_puzzles():
    old = built(chapters=[GENTLE | {"title": "Week 1"}, TRICKY | {"title": "Week 2"}])
    opener = {"title": "Week 1", "count": 2, "difficulty": "1-3"}
    assert built(chapters=[opener, GENTLE | {"title": "Week 2"}, TRICKY | {"title": "Week 3"}])[2:] == old


def test_a_redeal_far_from_the_old_grade_says_so():
    easy, hard = foldkit.Paper().fold("left d").id, EXAMPLE_ID
    chapter = {"source": write("mine.json", {"puzzles": [easy, hard]}), "count": 1}
    assert built(chapters=[chapter]) == [easy]
    assert "no puzzle near grade" in run("build e.yaml --redeal 1").stderr


def test_a_chapter_is_found_in_a_folder_with_a_hash():
    ids = built(name="c#d/e.yaml", chapters=CHAPTERS)
    assert [each.id for each in foldkit.load("c#d/e.yaml#2")] == ids[6:]


@pytest.mark.parametrize("level", ["easy", "standard"])
def test_neighbours_in_a_first_deal_open_with_different_folds(level):
    batch = foldkit.load(built(chapters=[{"level": level, "count": 30}]))
    first_folds = [each.steps[0][0] for each in batch]
    assert all(one != other for one, other in pairwise(first_folds))
    grades = [each.difficulty for each in batch]
    assert grades[3:] == sorted(grades[3:]) and len({each.id for each in batch}) == 30


def test_two_volumes_that_draw_on_one_set_each_get_easy_and_hard_pictures():
    chapters = [{"source": "gallery-4", "count": 12}]
    grades = sorted(each.difficulty for each in foldkit.load("gallery-4"))
    for volume in (built(name="one.yaml", chapters=chapters), built(chapters=chapters, exclude="one.yaml")):
        own = [each.difficulty for each in foldkit.load(volume)]
        assert min(own) <= grades[1] and max(own) >= grades[-2]
