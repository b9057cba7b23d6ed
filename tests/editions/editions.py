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
