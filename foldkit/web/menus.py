"""What the page offers to play, and the JSON that its script reads. script/data.js gives the types."""

import hashlib
import json
from collections.abc import Sequence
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
    """A set, played in any order; a level, which deals rounds from its stock; or the lessons."""

    kind: Literal["set", "level", "lessons"]
    title: str
    batch: Batch
    numbers: Sequence[int] = ()  # of a set's puzzles, through the page
    level: str = ""  # its English name, which is part of its keys
    deal: int | None = None  # the shapes in a level's round
    min_area: Fraction | None = None  # of a level's stock, if it is not the level's own


def key_of(*terms: object) -> str:
    """A name in the browser's storage. Players' bests are kept under these, so this may never change."""
    return hashlib.sha256(json.dumps(terms).encode()).hexdigest()[:16]


def menu_data(menu: Menu, daily: date | None, wording: Wording) -> dict[str, object]:
    batch = menu.batch
    levels = {level.name: level.to_json() for level in map(batch.level_of, batch)}
    ids = [puzzle.id for puzzle in batch]
    # Bests are kept under what makes rounds comparable: the terms of a deal, or the very puzzles.
    deal = [menu.level, menu.deal] if menu.min_area is None else [menu.level, menu.deal, str(menu.min_area)]
    best_key = key_of(str(batch.mat), levels, deal if menu.deal else ids)
    return {
        "kind": menu.kind,
        "title": menu.title,
        "author": batch.author,
        "deal": menu.deal,
        "bestKey": None if daily or menu.kind == "lessons" else best_key,
        "key": key_of(menu.kind, daily.isoformat()) if daily else key_of(menu.kind, best_key, ids),
        "header": header("result") | batch.setting(),
        "levels": [level | {"title": wording.level(name)} for name, level in levels.items()],
        "puzzles": _puzzles(menu, list(levels), wording),
    }


def _puzzles(menu: Menu, level_names: list[str], wording: Wording) -> list[dict[str, object]]:
    batch, silhouettes = menu.batch, dict[Silhouette, int]()
    found = []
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
            data["silhouette"] = silhouettes.setdefault(silhouette(batch.mat, puzzle.outline), len(silhouettes))
        if menu.kind == "set":
            data["number"] = menu.numbers[index]
        found.append(data)
    return found
