"""The playable web page: one file, made of the sources beside this module and the puzzles as JSON."""

import html
import json
import posixpath
import re
import tomllib
from collections.abc import Sequence
from datetime import date
from importlib import resources

from foldkit import limits
from foldkit.draw import embedded
from foldkit.draw.theme import Theme
from foldkit.shape.geometry.mat import NORMALS, PARTS, area
from foldkit.shape.play.scoring import FOLD_POINTS, MATCH_POINTS, PACE_POINTS
from foldkit.text.wording import ENGLISH, Wording
from foldkit.web.menus import Menu, key_of, menu_data

_STYLES = ("base", "menus", "board", "game")
_DAY_ZERO = date(1970, 1, 1)
_MARKS = 16
_WORDS = ("web.", "shape.fold", "shape.crease_", "shape.fact_")  # how the keys start that the script needs
_IMPORT = re.compile(r'^import (\{[^}]*\}) from "(\.[^"]+)";\n', re.MULTILINE)
_COMMENT = re.compile(r"^ *(//.*|/\*\*([^*]|\*(?!/))*\*/)\n", re.MULTILINE)  # on lines of its own
_EXPORT = re.compile(r"^export ((?:async function|function|class|const) (\w+))", re.MULTILINE)


def web_page(
    title: str, menus: Sequence[Menu], lessons: Menu, daily: date | None, wording: Wording, theme: Theme
) -> str:
    """With `daily`, the puzzles come one a day from that date. The title is the author's own, or empty."""
    offered, whole = [menu_data(menu, daily, wording) for menu in menus], area(menus[0].batch.mat.flat)
    marks, heading = _marks(title, menus, daily), wording.set_title(title) or wording.say("shape.game_title")
    data = {
        "title": heading,
        "key": key_of(*(menu["key"] for menu in offered)),
        "marks": marks,
        "edition": key_of(marks),
        "daily": (daily - _DAY_ZERO).days if daily else None,
        "menus": offered,
        "lessons": menu_data(lessons, None, wording),
        "parts": PARTS,
        "normals": NORMALS,
        "points": {"match": MATCH_POINTS, "folds": FOLD_POINTS, "pace": PACE_POINTS},
        "areas": {"whole": whole, "half": whole / 2, "quarter": whole / 4},
        "mostMoves": limits.MOVES,
        "words": {key.removeprefix("web."): _forms(wording, key) for key in wording.texts if key.startswith(_WORDS)},
    }
    fonts = embedded.font_rules(theme, json.dumps(data, ensure_ascii=False))
    slots = {
        "language": wording.language or ENGLISH,
        "title": html.escape(heading),
        "no_script": html.escape(wording.say("web.no_script")),
        "logo": embedded.logo(theme),
        "data": json.dumps(data, separators=(",", ":")).replace("<", "\\u003c"),
        "style": "\n".join(_source(f"styles/{name}.css") for name in _STYLES) + fonts,
        "script": joined("main.js"),
    }
    for name, shade in tomllib.loads(_source("shades.toml")).items():
        for time, (role, default) in (("day", shade[:2]), ("night", shade[-2:])):
            slots[f"{time}_{name}"] = digits = theme.moved(default[:7], role)[1:] + default[7:]  # then any opacity
            slots[time] = f"{slots.get(time, '')}--{name}: #{digits}; "
    # One pass, so that nothing in a user's text is ever taken for a slot.
    return re.sub(r"\{\{(\w+)\}\}", lambda slot: slots[slot[1]], _source("page.html"))


def _marks(title: str, menus: Sequence[Menu], daily: date | None) -> list[str]:
    """The lowest hashes of the page's puzzles and levels: a sample that a few changes leave nearly as it was."""
    hashes = {key_of(title, menu.level, menu.deal, str(menu.batch.mat)) for menu in menus if menu.deal}
    for menu in menus:
        for number, puzzle in zip(menu.numbers, menu.batch, strict=False):
            hashes.add(key_of(title, puzzle.id, daily and daily.toordinal() + number))
    return [each[:8] for each in sorted(hashes)[:_MARKS]]


def _forms(wording: Wording, key: str) -> str | dict[str, str | None]:
    phrase = wording.phrase(key)
    return {**phrase.forms, "other": phrase.text, "language": phrase.language} if len(phrase.forms) > 1 else phrase.text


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
            source = _IMPORT.sub(as_lookup, _COMMENT.sub("", _source(f"script/{path}")))
            names = ", ".join(name for _, name in _EXPORT.findall(source))
            body = _EXPORT.sub(r"\1", source)
            modules[path] = f"{exports} = (() => {{\n{body}return {{ {names} }};\n}})();\n"
        return exports

    add(entry)
    return "\n".join(["const modules = {};\n", *modules.values()])


def _source(path: str) -> str:
    return resources.files(__name__).joinpath(*path.split("/")).read_text(encoding="utf-8")
