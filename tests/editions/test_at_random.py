"""A clumsy author edits, renames, damages, builds and undoes at random, and nothing is ever lost."""

import datetime
import json
import random
import warnings
from pathlib import Path

import pytest
import yaml

import foldkit
from tests.editions.editions import files, set_today
from tests.helpers import read, write

RULES = [{"folds": 2}, {"folds": 3}, {"difficulty": "2-3"}, {"difficulty": "2-4"}, {"source": "mine.json"}]
WEEKDAYS = ["monday", "wednesday", "friday", "other"]
OUTPUTS = [
    {"make": "batch", "output": "out/set.json"},
    {"make": "batch", "output": "README.md"},
    {"make": "batch", "output": "mine.json"},
    {"make": "export", "format": "fold", "output": "out/patterns"},
    {"make": "export", "format": "svg", "output": "out/pictures"},
]
START = datetime.date(2030, 1, 1)


def date(number):
    return str(START + datetime.timedelta(number))


class Author:
    """Takes random steps, and remembers what must still be true after each."""

    def __init__(self, seed, monkeypatch):
        self.dice = random.Random(seed)
        self.monkeypatch = monkeypatch
        self.is_calendar = seed % 2 == 1
        self.name = "e0"
        self.day = 2
        self.versions = []  # of the edition, to undo to
        self.books = {}  # the ids that each version's puzzles were last built with
        self.published = {}
        self.ever_locked = set()
        self.own_bytes = set()
        self.builds = 0
        set_today(monkeypatch, date(self.day))
        self.write_own("mine.json", json.dumps({"puzzles": [each.id for each in foldkit.outlines("gallery-4")]}))
        self.write_own("README.md", "Read me.")
        days = {"from": date(0), "to": date(6), "other": RULES[0]}
        chapters = [{"title": "A", "count": 3} | RULES[0], {"title": "B", "count": 3} | RULES[3]]
        self.save(({"days": days} if self.is_calendar else {"chapters": chapters}) | {"outputs": OUTPUTS[::4]})
        self.build()

    @property
    def lock(self):
        return Path(f"{self.name}.lock.json")

    def write_own(self, path, text):
        if Path(path).is_file():
            self.own_bytes.discard(Path(path).read_bytes())  # The author may overwrite their own work.
        self.own_bytes.add(text.encode())
        write(path, text)

    def save(self, version):
        self.versions.append(json.loads(json.dumps(version)))
        write(f"{self.name}.yaml", yaml.safe_dump(self.versions[-1]))

    def current(self):
        return json.loads(json.dumps(self.versions[-1]))

    def outcome(self, **options):
        """Return the status of a build, and check that only one that succeeds writes anything."""
        before = files()
        try:
            with warnings.catch_warnings(action="ignore"):
                foldkit.build(f"{self.name}.yaml", **options)
        except foldkit.FoldkitError as error:
            assert files() == before
            return error.status
        assert files() == before or not options.get("check")
        return 0

    def build(self):
        checked = self.outcome(check=True)
        before = self.lock.read_bytes() if self.lock.exists() else None
        if self.outcome() != 0:
            assert checked == 2
            return False
        assert checked == (0 if self.lock.read_bytes() == before else 1)
        self.builds += 1
        self.last_built = self.current()
        if not self.is_calendar:
            book = [entry["id"] for entry in read(self.lock)["puzzles"]]
            assert self.books.setdefault(json.dumps(self.versions[-1]["chapters"], sort_keys=True), book) == book
        return True

    def check(self):
        lock = read(self.lock)
        known = {entry["id"] for entry in lock["puzzles"] + lock.get("spares", [])} | {*lock.get("retired", [])}
        assert self.ever_locked <= known
        self.ever_locked = known
        if self.is_calendar:
            past = {entry["date"]: entry["id"] for entry in lock["puzzles"] if entry["date"] <= date(self.day)}
            assert self.published.items() <= past.items()
            self.published = past
        assert len({entry["id"] for entry in lock["puzzles"]}) == len(lock["puzzles"])
        assert self.own_bytes <= {data for data, _ in files().values()}

    # The steps

    def edit(self):
        version = self.current()
        if self.is_calendar:
            self.edit_days(version["days"])
        else:
            self.edit_chapters(version["chapters"])
        self.save(version)

    def edit_days(self, days):
        key = self.dice.choice([*WEEKDAYS, "from", "to"])
        if key in ("from", "to"):
            days[key] = date(self.dice.randint(-1, 1) if key == "from" else self.dice.randint(3, 12))
        elif key in days and self.dice.random() < 0.3:
            del days[key]
        else:
            days[key] = self.dice.choice(RULES)

    def edit_chapters(self, chapters):
        index = self.dice.randrange(len(chapters))
        chapter = chapters[index]
        title = f"T{len(self.versions)}"
        match self.dice.choice(["count", "rule", "distinct", "rename", "split", "merge", "reorder"]):
            case "count":
                chapter["count"] = self.dice.randint(1, 5)
            case "rule":
                chapters[index] = {"title": chapter["title"], "count": chapter["count"]} | self.dice.choice(RULES)
            case "distinct":
                chapter["distinct"] = not chapter.get("distinct")
            case "rename":
                chapter["title"] = title
            case "split" if chapter["count"] > 1:
                chapter["count"] -= 1
                chapters.insert(index, chapter | {"title": title, "count": 1})
            case "merge" if index:
                chapters[index - 1]["count"] += chapters.pop(index)["count"]
            case _:
                self.dice.shuffle(chapters)

    def choose_outputs(self):
        self.save(self.current() | {"outputs": self.dice.sample(OUTPUTS, self.dice.randint(0, 2))})

    def undo(self):
        self.save(self.dice.choice(self.versions[-4:]))

    def redeal(self):
        """Swap one puzzle that readers have not had."""
        entries = enumerate(read(self.lock)["puzzles"], 1)
        numbers = [number for number, entry in entries if entry.get("date", "9999") > date(self.day)]
        if numbers and self.outcome(redeal=self.dice.choice(numbers)) == 0:
            self.books.clear()

    def rename(self):
        old_lock = self.lock
        new_name = f"e{int(self.name[1:]) + 1}"
        Path(f"{self.name}.yaml").rename(f"{new_name}.yaml")
        self.name = new_name
        if self.build():  # It shares no chapter's title and no output with the old lock, so it is a new publication.
            assert not self.is_calendar or not self.published
            Path(f".{self.name}.built.json").unlink(missing_ok=True)
        old_lock.replace(self.lock)

    def damage_a_file(self):
        outputs = sorted(path for path in Path("out").rglob("*") if path.is_file())
        path = self.dice.choice([*outputs[:3], Path(f".{self.name}.built.json")])
        if self.dice.random() < 0.7:
            self.write_own(path, f"mine {self.dice.random()}")
        elif path.exists():
            self.own_bytes.discard(path.read_bytes())
            path.unlink()

    def lose_a_past_day(self):
        whole = read(self.lock)
        lost = self.dice.choice(sorted(self.published)) if self.published else None
        left = [entry for entry in whole["puzzles"] if entry.get("date", "") != lost]
        days = self.versions[-1].get("days")
        if lost and days["from"] <= lost <= days["to"]:
            write(self.lock, whole | {"puzzles": left})
            assert not self.build()
            write(self.lock, whole)

    def wait_a_day(self):
        self.day += 1
        set_today(self.monkeypatch, date(self.day))

    def step(self):
        steps = [self.edit] * 5 + [self.undo] * 3 + [self.damage_a_file] * 2
        steps += [self.choose_outputs, self.redeal, self.rename, self.lose_a_past_day, self.wait_a_day]
        self.dice.choice(steps)()
        self.check()
        if self.dice.random() < 0.85 and not self.build() and self.dice.random() < 0.7:
            self.save(self.last_built)
            assert self.build()  # No refusal leaves the author stuck.
        self.check()


@pytest.mark.parametrize(
    ("seed", "steps"), [(0, 10), (1, 10), *(pytest.param(seed, 30, marks=pytest.mark.slow) for seed in range(2, 7))]
)
def test_nothing_is_lost_whatever_the_author_does(seed, steps, monkeypatch):
    author = Author(seed, monkeypatch)
    for _ in range(steps):
        author.step()
    assert author.builds > steps / 3
