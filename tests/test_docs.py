"""The manual and the help: examples run, and nothing is left out.

A page's `sh`, `console` and `pycon` blocks run in order, in one folder. A block after `<!-- file: NAME -->` is
saved under that name, and one after `<!-- not run -->` is left alone.
"""

import doctest
import os
import re
import shlex
import subprocess
import sysconfig
from pathlib import Path

import pytest

import foldkit
from foldkit import limits
from foldkit.draw.papers import KIT_PAPERS
from foldkit.publish.kit.plan import largest_side
from tests.generated.manual import COMMANDS
from tests.helpers import ROOT, posix_only, run, write

PAGES = {path.name: path for path in [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]}
BLOCK = re.compile(r"^(?:<!-- (.*) -->\n)?```(\w+)\n((?s:.*?))^```$", re.MULTILINE)


def text(name):
    return PAGES[name].read_text(encoding="utf-8")


def shell(script):
    env = os.environ | {"PATH": sysconfig.get_path("scripts") + os.pathsep + os.environ["PATH"]}
    streams = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    return subprocess.run(["bash", "-o", "pipefail", "-c", script], env=env, encoding="utf-8", timeout=240, **streams)


def succeeds(script):
    """A line that needs no shell runs in this process, which spares it a start and a search."""
    for line in script.splitlines():
        if line.startswith("foldkit ") and not re.search(r"[|<>;&$*\\]", line):
            run("", *shlex.split(line, comments=True)[1:])
        else:
            done = shell(line)
            assert done.returncode == 0, f"{line}\n{done.stdout}"


@posix_only
@pytest.mark.slow
@pytest.mark.parametrize(
    "name", [name for name in PAGES if re.search(r"(?<!-->)\n```(sh|console|pycon)\n", text(name))]
)
def test_the_examples_in_the_manual(name):
    names = {}
    for remark, language, body in BLOCK.findall(text(name)):
        if remark.startswith("file: "):
            write(remark.removeprefix("file: "), body)
        elif remark:
            assert remark == "not run"
        elif language == "sh":
            succeeds(body)
        elif language == "console":
            command, _, shown = body.removeprefix("$ ").partition("\n")
            assert shell(command).stdout == shown
        elif language == "pycon":
            session = doctest.DocTestParser().get_doctest(body, names, name, name, 0)
            assert doctest.DocTestRunner().run(session, clear_globs=False).failed == 0
            names = session.globs


@posix_only
@pytest.mark.slow
def test_the_examples_in_the_help():
    run("generate --level hard --seed 7 -o out/round.json")
    run("generate --level easy:5 --level standard:10 -o out/ramp.json --seed 1")
    run("play out/round.json --clock manual --result out/result.json", stdin=run("solve out/round.json --moves").stdout)
    examples = {}
    for name in sorted(["", "reveal", *COMMANDS], key=lambda name: name == "play"):  # play overwrites the result
        found = re.findall(r"^    (\S.*)$", run(f"{name} -h").stdout.partition("Examples:")[2], re.MULTILINE)
        assert any(f"foldkit {name}" in example for example in found), name
        examples |= dict.fromkeys(found)
    succeeds("\n".join(examples))


def test_the_api_is_documented():
    page = text("python.md")
    assert [name for name in foldkit.__all__ if not re.search(rf"`{name}[`(]", page)] == []
    functions = re.findall(r"^\| `([a-z_]+)\(", page, re.MULTILINE)
    assert set(functions) == {name for name in foldkit.__all__ if name.islower()}


def test_each_documented_attribute_exists():
    batch, deck = foldkit.generate("easy", seed=1), foldkit.load_deck()
    round = foldkit.play(batch)
    values = [batch, batch[0], batch[0].paper, foldkit.outlines(batch[0].id)[0], round, round.aim(), round.hint()]
    values += [round.result(), round.score(), round.score().shapes[0], foldkit.record(round), foldkit.records()]
    values += [foldkit.solve(batch)[0], foldkit.grade(batch), foldkit.verify(batch), foldkit.census(folds=1)]
    values += [foldkit.nearest(batch[0], folds=2), foldkit.export(batch, "out", format="fold"), deck, deck[0]]
    values += [foldkit.Sheet(), foldkit.play_cards(), foldkit.referee(deck[0]), foldkit.solve_card(deck[0])]
    values += [foldkit.kit(only="score"), foldkit.build(write("edition.yaml", "chapters: [{folds: 1}]"))]
    types = text("python.md").partition("## Types")[2]
    rows = dict(re.findall(r"^\| `([A-Z]\w+)[^|]*\| (`.*) \|$", types, re.MULTILINE))
    assert rows.keys() == {type(value).__name__ for value in values}
    for value in values:
        listed = re.findall(r"`([a-z_]+)", rows[type(value).__name__].partition(". ")[0])
        assert [name for name in listed if not hasattr(value, name)] == [], type(value)


LIMITS = {  # each row of the table, by some of its words
    "| a file": "JSON_BYTES", "a font": "FONT_BYTES", "| a logo": "LOGO_BYTES", "pixels": "LOGO_PIXELS",
    "values in a file": "JSON_VALUES", "values that": "ALIAS_VALUES", "characters that": "ALIAS_CHARACTERS",
    "keys at": "KEYS", "nesting": "NESTING", "stdin": "LINE_LENGTH", "in a batch": "PUZZLES", "moves": "MOVES",
    "levels in": "LEVELS", "cards in": "CARDS", "a name": "NAME_LENGTH", "a title": "TITLE_LENGTH",
    "a description": "DESCRIPTION_LENGTH", "a note": "NOTE_LENGTH", "tables in": "GROUPS", "spare": "SPARE_SQUARES",
    "pages in": "KIT_PAGES", "in a book": "BOOK_PUZZLES", "volumes": "VOLUMES", "chapters": "CHAPTERS", "days": "DAYS",
    "nearest": "NEAREST", "a search": "SEARCH_SHAPES",
}  # fmt: skip


def test_each_stated_limit_is_the_real_one():
    rows = re.findall(r"^(\|.* \|) ([0-9].*) \|$", text("formats.md").partition("## Limits")[2], re.MULTILINE)
    stated = {}
    for row, number in rows:
        name = next(name for words, name in LIMITS.items() if words in row)
        stated[name] = int(number.replace(",", "").replace(" MB", "000000"))
    assert len(stated) == len(rows) and stated == {
        name: value for name, value in vars(limits).items() if name.isupper()
    }
    assert " | ".join(f"{largest_side(paper)} mm" for paper in KIT_PAPERS.values()) in text("hosting.md")


def test_ci_runs_the_readmes_test_command():
    (command,) = re.findall(r"^python3 .*pytest.*$", text("README.md"), re.MULTILINE)
    assert f"bash -c '{command}'" in (ROOT / ".ci" / "run").read_text()


def test_links_lead_somewhere():
    links = [(page, link) for name, page in PAGES.items() for link in re.findall(r"\]\((.*?)\)", text(name))]
    for page, link in links:
        if link.startswith("https://"):
            continue
        file, _, anchor = link.partition("#")
        target = page.parent / file if file else page
        assert target.exists(), link
        if anchor:
            headings = re.findall(r"^#+ (.*)", text(target.name), re.MULTILINE)
            assert anchor in ["-".join(re.findall(r"\w+", heading.lower())) for heading in headings], link
    assert {Path(link).name for page, link in links if page.name == "README.md"} >= PAGES.keys() - {"README.md"}
