"""The playable web page: one file, made of the sources beside this module and the puzzles as JSON."""

import html
import json
import posixpath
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

_STYLES = ("base", "menus", "board", "game")
_DAY_ZERO = date(1970, 1, 1)
_IMPORT = re.compile(r'^import (\{[^}]*\}) from "(\.[^"]+)";\n', re.MULTILINE)
_EXPORT = re.compile(r"^export ((?:async function|function|class|const) (\w+))", re.MULTILINE)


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
        "script": joined("main.js"),
    }
    # One pass, so that nothing in a user's text is ever taken for a slot.
    return re.sub(r"\{\{(\w+)\}\}", lambda slot: slots[slot[1]], _source("page.html"))


def joined(entry: str) -> str:
    """An ES module and all that it needs as one script, so that the page is one file and has no build step.

    Each module becomes a function that returns its exports, and follows those that it imports. The sources keep to
    named imports, to exported declarations and to no cycles; Biome holds them to that.
    """
    modules: dict[str, str] = {}

    def add(path: str) -> str:
        """Adds the module, after those that it imports, and gives the expression for its exports."""
        exports = f'modules["{path}"]'

        def as_lookup(found: re.Match[str]) -> str:
            imported = posixpath.normpath(posixpath.join(posixpath.dirname(path), found[2]))
            return f"const {found[1]} = {add(imported)};\n"

        if path not in modules:
            source = _IMPORT.sub(as_lookup, _source(f"script/{path}"))
            names = ", ".join(name for _, name in _EXPORT.findall(source))
            body = _EXPORT.sub(r"\1", source)
            modules[path] = f"{exports} = (() => {{\n{body}return {{ {names} }};\n}})();\n"
        return exports

    add(entry)
    return "\n".join(["const modules = {};\n", *modules.values()])


def _source(path: str) -> str:
    return resources.files(__name__).joinpath(*path.split("/")).read_text(encoding="utf-8")
