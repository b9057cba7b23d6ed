"""What a build may write, replace and remove."""

import os
import shutil
import threading
from pathlib import Path

import pytest
from PIL import Image

import foldkit
from tests.editions.editions import built, edition, files, moved_aside, set_today
from tests.helpers import EXAMPLE_ID, ROOT, posix_only, read, refusal, run, write

CHAPTERS = [{"count": 2, "folds": 2}]
DAYS = {"from": "2097-01-01", "to": "2097-01-03", "other": {"folds": 2}}
BATCH = {"make": "batch", "output": "out/set.json"}
SVG = {"make": "export", "format": "svg", "output": "out/days"}


def test_a_single_picture_that_was_changed_is_made_again_and_the_change_is_kept():
    built(days=DAYS, outputs=[SVG])
    before = files("out")
    write("out/days/2097-01-02-answer.svg", "retouched")
    assert "changed since the last build, so foldkit moved what was there" in run("build e.yaml").stderr
    assert moved_aside() == [b"retouched"]
    after = files("out")
    assert [name for name in after if after[name] != before[name]] == [str(Path("out/days/2097-01-02-answer.svg"))]
    assert all(after[name][0] == before[name][0] for name in before)


def test_a_file_that_is_in_the_way_is_moved_aside_every_time():
    for text in ("first", "second"):
        write("README.md", text)
        built(chapters=CHAPTERS, outputs=[BATCH | {"output": "README.md"}])
    assert sorted(moved_aside()) == [b"first", b"second"]


def test_an_output_that_the_edition_no_longer_has_goes_on_the_same_terms():
    built(days=DAYS, outputs=[SVG, BATCH | {"output": "sets/a.json"}])
    write("out/days/2097-01-01.svg", "retouched")
    write("out/days/mine.txt", "stays")
    assert "Removed out/days" in run("build", edition(days=DAYS)).stderr.replace(os.sep, "/")
    assert list(files("out")) == [str(Path("out/days/mine.txt"))] and not Path("sets").exists()
    assert moved_aside() == [b"retouched"]


def test_an_old_output_that_is_now_an_input_stays():
    locked = built(chapters=CHAPTERS, outputs=[BATCH])
    assert built(chapters=[{"source": "out/set.json"}]) == locked and Path("out/set.json").exists()


@pytest.mark.parametrize("record", [None, "", "[1]", '{"format": 1, "files": [{}]}', "<<<<<<< HEAD"])
def test_without_a_record_the_same_files_are_taken_over_and_others_are_kept(record):
    built(days=DAYS, outputs=[SVG, BATCH])
    before = files("out")
    Path(".e.built.json").unlink() if record is None else write(".e.built.json", record)
    run("build e.yaml")
    assert files("out") == before and moved_aside() == ([] if record is None else [record.encode()])
    assert foldkit.build("e.yaml").made == ()


def test_a_record_cannot_make_a_build_remove_what_is_outside_its_folder():
    built(name="in/e.yaml", chapters=CHAPTERS, outputs=[BATCH])
    shutil.copy("in/out/set.json", "copy.json")
    write("in/.e.built.json", Path("in/.e.built.json").read_text().replace("out/set.json", "../copy.json"))
    run("build in/e.yaml")
    assert Path("copy.json").exists()


def test_a_book_whose_lock_was_deleted_is_kept():
    built(chapters=CHAPTERS, outputs=[BATCH])
    old = Path("out/set.json").read_bytes()
    Path("e.lock.json").unlink()
    built(chapters=CHAPTERS, outputs=[BATCH], seed="other")
    assert moved_aside() == [old]


@pytest.mark.parametrize("name", ["logo.png", "LOGO.png", "house.yaml", "mine.json", "e.yaml", "words.yaml"])
def test_an_input_is_no_output(name):
    Image.new("RGB", (8, 8)).save("logo.png")
    write("house.yaml", "logo: logo.png")
    write("words.yaml", "language: en")
    chapters = [{"source": write("mine.json", {"puzzles": [EXAMPLE_ID]})}]
    edition(theme="house.yaml", wording="words.yaml", chapters=chapters, outputs=[BATCH | {"output": name}])
    before = files()
    assert "would" in refusal("build e.yaml") and refusal("build e.yaml --check") and files() == before


@pytest.mark.parametrize("with_records", [True, False])
@pytest.mark.parametrize(
    ("second", "output"), [("two.yaml", "out/set.json"), ("two.yaml", "out/SET.json"), ("out/two.yaml", "set.json")]
)
def test_another_editions_output_is_refused(second, output, with_records):
    built(name="one.yaml", chapters=CHAPTERS, outputs=[BATCH])
    if not with_records:
        Path(".one.built.json").unlink()
    edition(second, chapters=CHAPTERS, outputs=[BATCH | {"output": output}])
    before = files()
    assert "belongs to one.yaml" in refusal("build", second) and files() == before
    run("build one.yaml")


@pytest.mark.parametrize("name", ["one.yaml", "one.lock.json", ".one.built.json", ".two.replaced/set.json"])
def test_another_editions_own_files_are_refused(name):
    built(name="one.yaml", chapters=CHAPTERS)
    edition("two.yaml", chapters=CHAPTERS, outputs=[BATCH | {"output": name}])
    before = files()
    assert "Choose another" in refusal("build two.yaml") and files() == before


def test_two_editions_cannot_share_a_lock():
    built(chapters=CHAPTERS)
    assert "would share e.lock.json with e.yaml" in refusal("build", edition("e.yml", days=DAYS))


@pytest.mark.parametrize("with_record", [True, False])
def test_a_renamed_calendar_is_refused_until_its_lock_is_renamed_too(with_record):
    built(days=DAYS, outputs=[SVG])
    pictures = files("out")
    if not with_record:
        Path(".e.built.json").unlink()
    Path("e.yaml").rename("new.yaml")
    assert "rename the lock too, to new.lock.json" in refusal("build new.yaml")
    Path("e.lock.json").rename("new.lock.json")
    run("build new.yaml")
    assert files("out") == pictures and not moved_aside() and not Path(".e.built.json").exists()


@posix_only
@pytest.mark.parametrize("name", ["out/days/2097-01-02.svg", "e.lock.json", ".e.built.json"])
def test_a_link_to_a_file_outside_is_never_written_through(name):
    built(name="in/e.yaml", days=DAYS, outputs=[SVG])
    Path("in", name).rename("outside")
    Path("in", name).symlink_to(Path("outside").absolute())
    edition("in/e.yaml", days=DAYS | {"other": {"folds": 3}}, outputs=[SVG])
    before = files()
    assert "edition's folder" in refusal("build in/e.yaml") and files() == before


@posix_only
def test_nothing_is_removed_through_a_link():
    built(name="in/e.yaml", chapters=CHAPTERS, outputs=[BATCH])
    Path("in/out").rename("published")
    Path("in/out").symlink_to("../published")
    built(name="in/e.yaml", chapters=CHAPTERS)
    assert Path("published/set.json").exists()


def during_the_build(action):
    """Return a context in which `action` runs once, as the first picture is drawn."""
    waiting = [action]
    return foldkit.reporting(lambda label, done, total: label == "Drawing" and waiting and waiting.pop()())


def test_of_two_builds_at_once_the_second_writes_nothing():
    edition(days=DAYS, outputs=[SVG])
    other_build = threading.Thread(target=foldkit.build, args=["e.yaml"])
    refused = pytest.raises(foldkit.FileError, match="something else has changed it")
    with during_the_build(lambda: other_build.start() or other_build.join()), refused:
        foldkit.build("e.yaml")
    assert foldkit.build("e.yaml").made == () and not moved_aside()


def test_a_file_that_is_saved_during_a_build_is_kept():
    built(days=DAYS, outputs=[BATCH, SVG])
    edition(days=DAYS | {"other": {"folds": 3}}, outputs=[BATCH, SVG])
    with during_the_build(lambda: write("out/set.json", "just saved")), pytest.warns(match="moved what was there to"):
        foldkit.build("e.yaml")
    assert moved_aside() == [b"just saved"]


def test_a_build_that_was_killed_before_its_record_is_finished_by_the_next():
    built(days=DAYS, outputs=[SVG])
    old_record = Path(".e.built.json").read_text()
    old_picture = Path("out/days/2097-01-03.svg").read_bytes()
    built(days=DAYS | {"other": {"folds": 3}}, outputs=[SVG])
    finished = {name: data for name, (data, _) in files().items()}
    write(".e.built.json", old_record)
    Path("out/days/2097-01-03.svg").write_bytes(old_picture)
    run("build e.yaml")
    assert {name: data for name, (data, _) in files().items()} == finished


def test_outputs_leave_out_notes_and_private_keys():
    mine = {
        "x-client": "secret",
        "note": "secret",
        "puzzles": [{"id": EXAMPLE_ID, "note": "secret", "x-fee": "secret"}],
    }
    outputs = [BATCH, *({"make": "export", "format": each, "output": f"out/{each}"} for each in ("html", "fold"))]
    built(chapters=[{"source": write("mine.json", mine)}], outputs=outputs)
    assert [name for name, (data, _) in files().items() if b"secret" in data] == ["mine.json"]
    assert "secret" in run("pick mine.json").stdout


def test_a_command_does_not_overwrite_what_its_edition_reads():
    run("generate --level easy --seed 1 -o mine.json")
    built(chapters=[{"source": "mine.json", "count": 1}])
    assert "overwrite" in refusal("pick e.yaml -o mine.json")


@pytest.mark.parametrize("record", ["built-by-1.2.0.json", "built.json", "built-with-digest.json"])
def test_a_stored_record_still_tells_foldkits_files_from_others(record):
    shutil.copytree(ROOT / "tests" / "samples" / "v2" / "records", "in")
    Path("in", record).rename("in/.e.built.json")
    write("in/edited.json", "mine now")
    assert len(read("in/set.json")["puzzles"]) == 1
    write("in/e.yaml", Path("in/e.yaml").read_text().partition("outputs:")[0])
    run("build in/e.yaml")
    assert not Path("in/set.json").exists() and moved_aside("in") == [b"mine now"]


@pytest.mark.parametrize("changed", ["source.json", "excluded/more.json", "words.yaml", "e.lock.json", "out/page.html"])
@pytest.mark.filterwarnings("ignore:.*since the last build")
def test_a_build_that_had_nothing_to_do_still_sees_the_next_change_to_any_file(changed):
    first, second, third = (claim.id for claim in list(foldkit.outlines("gallery-4"))[:3])
    write("source.json", {"puzzles": [first]})
    write("excluded/some.json", {"puzzles": [third]})
    write("words.yaml", "language: en")
    outputs = [{"make": "export", "format": "html", "output": "out/page.html"}]
    chapters = [{"source": "source.json"}, *CHAPTERS]
    locked = built(chapters=chapters, exclude="excluded", wording="words.yaml", outputs=outputs)
    assert foldkit.build("e.yaml").kept == ("out/page.html",)
    page = Path("out/page.html").read_text(encoding="utf-8")
    changes = {
        "source.json": {"puzzles": [second]},
        "excluded/more.json": {"puzzles": [locked[1]]},
        "words.yaml": "language: de",
        "e.lock.json": Path("e.lock.json").read_text().replace('"min_folds": 2', '"min_folds": 3'),
        "out/page.html": page + "retouched",
    }
    write(changed, changes[changed])
    if changed in ("excluded/more.json", "e.lock.json"):
        run("build e.yaml", status=1)
    else:
        assert foldkit.build("e.yaml").made == ("out/page.html",)


def test_a_stored_record_still_knows_the_puzzles_of_its_days(monkeypatch):
    """This record is from a build that swapped a day, and the stored lock is from before that."""
    samples = ROOT / "tests" / "samples" / "v2"
    shutil.copytree(samples / "editions", "in")
    shutil.copy(samples / "records" / "built-with-days.json", "in/.calendar.built.json")
    set_today(monkeypatch, "2027-01-05")
    assert "another puzzle for 2027-01-04 than" in refusal("build in/calendar.yaml")
