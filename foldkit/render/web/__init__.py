"""The playable web page: one file, made of the sources beside this module and the puzzles as JSON."""

import hashlib
import html
import json
import re
from collections.abc import Sequence
from importlib import resources
from typing import NamedTuple

from foldkit import limits
from foldkit.files.documents import header
from foldkit.render.lesson import FACTS
from foldkit.shape.geometry.mat import NORMALS, PARTS
from foldkit.shape.geometry.notation import CREASE_KINDS
from foldkit.shape.geometry.silhouettes import Silhouette, silhouette
from foldkit.shape.play.result import stored_puzzle
from foldkit.shape.play.scoring import FOLD_POINTS, MATCH_POINTS, PACE_POINTS
from foldkit.shape.sets.batch import Batch

_SCRIPTS = ("rules.js", "round.js", "board.js", "summary.js", "page.js")


class Menu(NamedTuple):
    """A round on offer: a proved batch in its order, or `deal` of its puzzles drawn afresh each time."""

    name: str
    batch: Batch
    deal: int | None = None


def web_page(title: str, menus: Sequence[Menu]) -> str:
    mat = menus[0].batch.mat
    data = {
        "sheet": mat.sheet,
        "mat": mat.size,
        "parts": PARTS,
        "normals": NORMALS,
        "creaseKinds": CREASE_KINDS,
        "points": {"match": MATCH_POINTS, "folds": FOLD_POINTS, "pace": PACE_POINTS},
        "mostMoves": limits.MOVES,
        "menus": [_menu(menu) for menu in menus],
    }
    slots = {
        "title": html.escape(title),
        "facts": "".join(f"<p><b>{html.escape(lead)}</b> {html.escape(text)}</p>" for lead, text in FACTS),
        "data": json.dumps(data, separators=(",", ":")).replace("<", "\\u003c"),
        "style": _source("style.css"),
        "script": "\n".join(map(_source, _SCRIPTS)),
    }
    # One pass, so that nothing in a user's text is ever taken for a slot.
    return re.sub(r"\{\{(\w+)\}\}", lambda slot: slots[slot[1]], _source("page.html"))


def _source(name: str) -> str:
    return resources.files(__name__).joinpath(name).read_text(encoding="utf-8")


def _menu(menu: Menu) -> dict[str, object]:
    batch, numbers = menu.batch, dict[Silhouette, int]()
    levels = {level.name: level.to_json() for level in map(batch.level_of, batch.puzzles)}
    puzzles = [
        {
            "stored": stored_puzzle(puzzle),
            "level": list(levels).index(batch.level_of(puzzle).name),
            "silhouette": numbers.setdefault(silhouette(batch.mat, puzzle.outline), len(numbers)),
            "solution": [fold for fold, _ in puzzle.steps],
        }
        for puzzle in batch.puzzles
    ]
    # Bests are kept under what makes rounds comparable: the terms of a deal, or the very puzzles.
    terms = [str(batch.mat), levels, [menu.name, menu.deal] if menu.deal else [puzzle.id for puzzle in batch.puzzles]]
    return {
        "name": menu.name,
        "deal": menu.deal,
        "key": hashlib.sha256(json.dumps(terms).encode()).hexdigest()[:16],
        "header": header("result") | batch.setting(),
        "levels": list(levels.values()),
        "puzzles": puzzles,
    }
