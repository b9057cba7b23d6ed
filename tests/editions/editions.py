"""Small editions, and what their locks say."""

import datetime
from pathlib import Path

import yaml

import foldkit
from tests.helpers import read, run, write

CHAPTERS = [
    {"title": "Gentle", "count": 6, "difficulty": "1-3.5"},
    {"title": "Tricky", "count": 5, "difficulty": "4-5.5"},
]


def edition(name="e.yaml", **keys):
    return write(name, yaml.safe_dump({"seed": "s", **keys}, sort_keys=False))


def built(options="", name="e.yaml", **keys):
    """The ids in the lock, after a build."""
    run(f"build {edition(name, **keys)} {options}")
    return [entry["id"] for entry in read(name.replace(".yaml", ".lock.json"))["puzzles"]]


def puzzle(id):
    return foldkit.load(id)[0]


def day(from_today):
    return str(datetime.date.today() + datetime.timedelta(from_today))


def files(folder="."):
    return {
        str(path): (path.read_bytes(), path.stat().st_mtime_ns) for path in Path(folder).rglob("*") if path.is_file()
    }


def set_today(monkeypatch, date):
    """Let the engine take this date for today."""
    for module in ("past", "updating", "as_source", "redeal", "notes"):
        monkeypatch.setattr(f"foldkit.editions.{module}.today", lambda: date)
    monkeypatch.setattr("foldkit.api.makers.today", lambda: date)


def days_in(lock="e.lock.json"):
    return {entry["date"]: entry["id"] for entry in read(lock)["puzzles"]}


def drop_lines(name, *words):
    """Lose the puzzles that mention these words from a lock, as a bad merge would."""
    lock = read(name)
    lock["puzzles"] = [entry for entry in lock["puzzles"] if not any(word in entry.values() for word in words)]
    write(name, lock)


def moved_aside(folder="."):
    """The bytes of every file that a build has moved out of its way."""
    return [path.read_bytes() for path in Path(folder).glob(".*.replaced/**/*") if path.is_file()]
