"""The playable web page: one file, made of the sources beside this module and the puzzles as JSON."""

import html
import json
import re
from collections.abc import Sequence
from datetime import date
from importlib import resources

from foldkit import limits
from foldkit.shape.geometry.mat import NORMALS, PARTS
from foldkit.shape.geometry.notation import CREASE_KINDS
from foldkit.shape.play.scoring import FOLD_POINTS, MATCH_POINTS, PACE_POINTS
from foldkit.text.lesson import facts
from foldkit.web.menus import Menu, key_of, menu_data
from foldkit.web.modules import joined

_STYLES = ("base", "menus", "board", "game")
_DAY_ZERO = date(1970, 1, 1)


def web_page(title: str, menus: Sequence[Menu], lessons: Menu, daily: date | None) -> str:
    """With `daily`, the menus' puzzles come one a day from that date."""
    offered = [menu_data(menu, daily) for menu in menus]
    points = {"match": MATCH_POINTS, "folds": FOLD_POINTS, "pace": PACE_POINTS}
    data = {
        "title": title,
        "key": key_of(*(menu["saveKey"] for menu in offered)),
        "daily": (daily - _DAY_ZERO).days if daily else None,
        "menus": offered,
        "lessons": menu_data(lessons, None),
        "parts": PARTS,
        "normals": NORMALS,
        "creaseKinds": CREASE_KINDS,
        "points": points,
        "mostMoves": limits.MOVES,
    }
    slots = {name: str(value) for name, value in points.items()} | {
        "title": html.escape(title),
        "facts": "".join(f"<p><b>{lead}</b> {text}</p>" for lead, text in facts(menus[0].batch.mat)),
        "data": json.dumps(data, separators=(",", ":")).replace("<", "\\u003c"),
        "style": "\n".join(_source(f"styles/{name}.css") for name in _STYLES),
        "script": joined("script/main.js", _source),
    }
    # One pass, so that nothing in a user's text is ever taken for a slot.
    return re.sub(r"\{\{(\w+)\}\}", lambda slot: slots[slot[1]], _source("page.html"))


def _source(path: str) -> str:
    return resources.files(__name__).joinpath(*path.split("/")).read_text(encoding="utf-8")
