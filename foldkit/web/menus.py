"""What the page offers to play, and the JSON that its script reads. script/data.js gives the types."""

import hashlib
import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from fractions import Fraction
from typing import Literal

from foldkit.files.documents import header
from foldkit.shape.geometry.polygons import Silhouette, silhouette
from foldkit.shape.play.result import stored_puzzle
from foldkit.shape.sets.batch import Batch
from foldkit.text.wording import Wording


@dataclass(frozen=True)
class Menu:
    """One thing that the page offers to play.

    A set's puzzles are played in any order. A level deals rounds from its batch, which is called its stock. The
    lessons are the guided puzzles for a first visit.
    """

    kind: Literal["set", "level", "lessons"]
    title: str
    batch: Batch
    numbers: Sequence[int] = ()  # The numbers of a set's puzzles, counted through the whole page.
    level: str = ""  # A level's English name, which is part of its keys.
    deal: int | None = None  # How many shapes a level's round has.
    min_area: Fraction | None = None  # The least area in a level's stock, if it is not the level's own.


def key_of(*terms: object) -> str:
    """Return a name for the browser's storage. Players' progress is kept under these, so this may never change."""
    digest = hashlib.sha256(json.dumps(terms).encode())
    return digest.hexdigest()[:16]


def menu_data(menu: Menu, first_day: date | None, wording: Wording) -> dict[str, object]:
    """Return a menu as the script reads it. Only a daily page has a first day."""
    batch = menu.batch
    levels = {level.name: level.to_json() for level in map(batch.level_of, batch)}
    ids = [puzzle.id for puzzle in batch]
    best_key = _best_key(menu, levels, ids)
    has_best = not first_day and menu.kind != "lessons"
    key = key_of(menu.kind, first_day.isoformat()) if first_day else key_of(menu.kind, best_key, ids)
    return {
        "kind": menu.kind,
        "title": menu.title,
        "author": batch.author,
        "deal": menu.deal,
        "bestKey": best_key if has_best else None,
        "key": key,
        "header": header("result") | batch.setting(),
        "levels": [level | {"title": wording.level(name)} for name, level in levels.items()],
        "puzzles": _puzzle_data(menu, list(levels), wording),
    }


def _best_key(menu: Menu, levels: Mapping[str, object], ids: list[str]) -> str:
    """Return a key of what makes two rounds comparable: the terms of a level's deal, or a set's very puzzles."""
    mat = str(menu.batch.mat)
    if not menu.deal:
        return key_of(mat, levels, ids)
    terms: list[object] = [menu.level, menu.deal]
    if menu.min_area is not None:
        terms.append(str(menu.min_area))
    return key_of(mat, levels, terms)


def _puzzle_data(menu: Menu, level_names: list[str], wording: Wording) -> list[dict[str, object]]:
    """Return a menu's puzzles as the script reads them."""
    batch = menu.batch
    silhouette_numbers: dict[Silhouette, int] = {}
    puzzles = []
    for index, puzzle in enumerate(batch):
        data: dict[str, object] = {
            "stored": stored_puzzle(puzzle),
            "level": level_names.index(batch.level_of(puzzle).name),
            "solution": [fold for fold, _ in puzzle.steps],
            "technique": puzzle.technique,
        }
        if puzzle.name:
            data["name"] = wording.puzzle_name(puzzle)
        if menu.kind == "level":
            its_silhouette = silhouette(batch.mat, puzzle.outline)
            data["silhouette"] = silhouette_numbers.setdefault(its_silhouette, len(silhouette_numbers))
        if menu.kind == "set":
            data["number"] = menu.numbers[index]
        puzzles.append(data)
    return puzzles
