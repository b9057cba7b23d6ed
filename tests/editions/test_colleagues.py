"""An edition in version control: merges, fresh checkouts, and records that are older than the lock."""

from pathlib import Path

import pytest

import foldkit
from tests.editions.editions import built, days_in, edition, files, moved_aside, set_today
from tests.helpers import read, refusal, run, write

TWO_FOLDS = {"title": "Two", "count": 4, "folds": 2}
DAYS = {"from": "2030-01-01", "to": "2030-01-06", "other": {"folds": 2}}  # The first is a Tuesday.
SVG = {"make": "export", "format": "svg", "output": "days"}


@pytest.fixture(autouse=True)
def _fifth_of_january(monkeypatch):
    set_today(monkeypatch, "2030-01-05")


def test_a_merge_that_kept_both_sides_of_a_swap_does_not_renumber_the_book():
    first = built(chapters=[TWO_FOLDS])
    ours = read("e.lock.json")
    run("build e.yaml --redeal 2")
    theirs = read("e.lock.json")
    both = [*ours["puzzles"][:2], *theirs["puzzles"][1:]]
    write("e.lock.json", theirs | {"puzzles": both})
    assert "1 puzzle too many for the chapter 'Two'" in refusal("build e.yaml")
    write("e.lock.json", ours | {"puzzles": [*ours["puzzles"], ours["puzzles"][0]]})  # The same line twice is harmless.
    assert built(chapters=[TWO_FOLDS]) == first


def test_a_fresh_checkout_sees_from_the_pictures_that_its_lock_is_too_old():
    built(days=DAYS | {"to": "2030-01-03"}, outputs=[SVG])
    older = Path("e.lock.json").read_text()
    built(days=DAYS, outputs=[SVG])
    write("e.lock.json", older)
    Path(".e.built.json").unlink()
    assert "no puzzle for 2030-01-04..2030-01-05" in refusal("build e.yaml")


@pytest.mark.parametrize("has_spares", [False, True])
def test_an_older_lock_does_not_take_a_past_day_back_to_its_old_puzzle(monkeypatch, has_spares):
    set_today(monkeypatch, "2029-12-01")
    if has_spares:  # The older lock then knows the puzzle that the day is swapped for.
        built(days=DAYS | {"to": "2030-02-28"})
    built(days=DAYS, outputs=[SVG])
    older = Path("e.lock.json").read_text()
    run("build e.yaml --redeal 2030-01-02")
    assert (days_in()["2030-01-02"] in older) == has_spares
    write("e.lock.json", older)
    run("build e.yaml --check")  # The day has not yet come.

    set_today(monkeypatch, "2030-01-02")
    before = files()
    for options in ("", "--check"):
        assert "another puzzle for 2030-01-02 than the last build" in refusal(f"build e.yaml {options}")
    assert files() == before

    published = Path("days/2030-01-02.svg").read_bytes()
    Path(".e.built.json").unlink()  # The message offers this, so it must lose nothing.
    run("build e.yaml")
    assert published in moved_aside()


def test_a_past_day_that_was_edited_in_the_lock_is_refused():
    built(days=DAYS, outputs=[SVG])
    other = foldkit.generate(folds=2, count=1, exclude="e.yaml", seed=1)[0]
    write("e.lock.json", Path("e.lock.json").read_text().replace(days_in()["2030-01-03"], other.id))
    assert "another puzzle for 2030-01-03" in refusal("build e.yaml")


@pytest.mark.parametrize("is_renamed", [False, True])
@pytest.mark.parametrize("is_undone", [False, True])
def test_a_lock_from_before_an_edit_does_not_change_a_day_that_has_passed_since(monkeypatch, is_undone, is_renamed):
    set_today(monkeypatch, "2029-12-01")
    versions = [DAYS, DAYS | {"tuesday": {"folds": 3}}, *([DAYS] if is_undone else [])]
    for days in versions[:-1]:
        built(days=days, outputs=[SVG])
    older = Path("e.lock.json").read_text()
    built(days=versions[-1], outputs=[SVG])

    name = "renamed" if is_renamed else "e"
    Path("e.yaml").unlink()
    Path("e.lock.json").unlink()
    edition(f"{name}.yaml", days=versions[-2], outputs=[SVG])
    write(f"{name}.lock.json", older)
    set_today(monkeypatch, "2030-01-05")
    told = refusal(f"build {name}.yaml")
    assert "another puzzle for 2030-01-01 than" in told and "delete .e.built.json" in told


def test_days_that_a_colleague_changed_are_taken_over(monkeypatch):
    set_today(monkeypatch, "2029-12-01")
    built(days=DAYS, outputs=[SVG])
    mine = days_in()
    my_record = Path(".e.built.json").read_text()
    built("--redeal 2030-01-02", days=DAYS | {"friday": {"folds": 3}}, outputs=[SVG])
    write(".e.built.json", my_record)
    set_today(monkeypatch, "2030-01-05")
    run("build e.yaml")
    assert [date for date, id in days_in().items() if id != mine[date]] == ["2030-01-02", "2030-01-04"]


def test_a_missing_lock_is_not_taken_for_a_new_edition_without_a_word():
    edition(days=DAYS)
    assert "restore its lock" in run("build e.yaml --check", status=1).stderr
    assert "this deals 4 days before today" in run("build e.yaml").stderr
    assert "Note" not in run("build e.yaml --redeal 2030-01-06").stderr

    built(name="b.yaml", chapters=[TWO_FOLDS], outputs=[{"make": "batch", "output": "set.json"}])
    run("build b.yaml --redeal 1")
    Path("b.lock.json").unlink()
    assert "b.lock.json was missing, so the puzzles were dealt afresh" in run("build b.yaml").stderr


def test_a_day_that_a_colleague_took_out_before_it_came_is_not_missed(monkeypatch):
    fridays = {"from": "2030-01-01", "to": "2030-01-06", "friday": {"folds": 2}}
    set_today(monkeypatch, "2029-12-01")
    built(days=fridays | {"tuesday": {"folds": 2}}, outputs=[SVG])
    my_record = Path(".e.built.json").read_text()
    built(days=fridays, outputs=[SVG])
    write(".e.built.json", my_record)
    set_today(monkeypatch, "2030-01-05")
    run("build e.yaml")
    assert list(days_in()) == ["2030-01-04"]


def test_a_lost_day_can_be_let_go_although_no_rule_has_it_any_more():
    span = {"from": "2030-01-01", "to": "2030-01-08"}
    built(days=span | {"friday": {"folds": 2}}, outputs=[SVG])
    Path("e.lock.json").unlink()
    edition(days=span | {"monday": {"folds": 2}}, outputs=[SVG])
    assert "use --redeal 2030-01-04." in refusal("build e.yaml")
    run("build e.yaml --redeal 2030-01-04")
    assert list(days_in()) == ["2030-01-07"]


def test_an_edit_of_a_chapter_does_not_shift_the_past_of_a_daily_output():
    later = {"title": "Three", "count": 2, "folds": 3}
    outputs = [SVG | {"daily": "2030-01-01"}]
    built(chapters=[TWO_FOLDS, later], outputs=outputs)
    edition(chapters=[TWO_FOLDS | {"count": 5}, later], outputs=outputs)
    before = files()
    assert "have had on 2030-01-05" in refusal("build e.yaml") and files() == before
    built("--redeal 2", chapters=[TWO_FOLDS, later | {"count": 3}], outputs=outputs)
    built(chapters=[TWO_FOLDS | {"count": 5}, later], outputs=[SVG | {"daily": "2030-01-06"}])


def test_the_check_and_the_build_both_say_when_only_the_rules_have_changed():
    built(chapters=[TWO_FOLDS])
    edition(chapters=[TWO_FOLDS | {"title": "Renamed"}])
    assert "although every puzzle can stay" in run("build e.yaml --check", status=1).stderr
    assert "the lock now matches" in run("build e.yaml").stderr
    assert "none added or changed" in run("build e.yaml").stderr
