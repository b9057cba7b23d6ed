"""Filling the slots of page.html with the page's data, words, colours, styles and script."""

import html
import json
import re
import tomllib
from collections.abc import Sequence
from datetime import date

from foldkit import limits
from foldkit.draw import embedded
from foldkit.draw.theme import Theme
from foldkit.shape.geometry.mat import NORMALS, PARTS, area
from foldkit.shape.play.scoring import FOLD_POINTS, MATCH_POINTS, PACE_POINTS
from foldkit.text.wording import ENGLISH, Wording
from foldkit.web.bundle import bundle, read_source
from foldkit.web.menus import Menu, key_of, menu_data

_STYLESHEETS = ("base", "menus", "board", "game")
_DAY_ZERO = date(1970, 1, 1)
_MOST_MARKS = 16
_MARK_LENGTH = 8
_SCRIPT_TEXTS = ("web.", "shape.fold", "shape.crease_", "shape.fact_")  # The script needs the keys that start so.
_SLOT = re.compile(r"\{\{(\w+)\}\}")


def web_page(
    title: str, menus: Sequence[Menu], lessons: Menu, dates: Sequence[date], wording: Wording, theme: Theme
) -> str:
    """Return the page's HTML.

    The title is the author's own, or empty. A daily page has the date of each puzzle, and any other page no dates.
    """
    heading = wording.set_title(title) or wording.say("shape.game_title")
    marks = _marks(title, menus, dates)
    first_day = dates[0] if dates else None
    offered = [menu_data(menu, first_day, wording) for menu in menus]
    data = {
        "title": heading,
        "key": key_of(*(menu["key"] for menu in offered)),
        "marks": marks,
        "edition": key_of(marks),
        "days": [(day - _DAY_ZERO).days for day in dates],
        "menus": offered,
        "lessons": menu_data(lessons, None, wording),
        **_rules(menus[0]),
        "dates": wording.date_formats(),
        "words": _words(wording),
    }
    description = wording.say("web.lead").replace("**", "")
    blocked = wording.say("web.blocked")
    fonts = embedded.font_rules(theme, json.dumps(data, ensure_ascii=False))
    stylesheets = [read_source(f"styles/{name}.css") for name in _STYLESHEETS]
    slots = {
        "language": wording.language or ENGLISH,
        "direction": wording.direction,
        "title": html.escape(heading),
        "description": html.escape(description),
        "blocked": html.escape(blocked),
        "no_script": html.escape(wording.say("web.no_script")),
        "logo": embedded.logo(theme),
        "data": _json_in_html(data),
        "style": "\n".join(stylesheets) + fonts,
        "script": bundle("main.js"),
        **_colour_slots(theme),
    }
    # All slots are filled in one pass, so that nothing in a user's text is ever taken for a slot.
    return _SLOT.sub(lambda slot: slots[slot[1]], read_source("page.html"))


def _marks(title: str, menus: Sequence[Menu], dates: Sequence[date]) -> list[str]:
    """Return the lowest hashes of the page's puzzles and levels.

    A few changes to the page leave this sample nearly as it was, so a browser can recognise a page that has moved.
    """
    hashes = set()
    for menu in menus:
        if menu.deal:
            hashes.add(key_of(title, menu.level, menu.deal, str(menu.batch.mat)))
        for number, puzzle in zip(menu.numbers, menu.batch, strict=False):
            day = dates[number - 1].toordinal() + 1 if dates else None  # Browsers hold marks that were made so.
            hashes.add(key_of(title, puzzle.id, day))
    lowest = sorted(hashes)[:_MOST_MARKS]
    return [digest[:_MARK_LENGTH] for digest in lowest]


def _rules(first_menu: Menu) -> dict[str, object]:
    """Return the game's constants, so that the script keeps no copy of them."""
    sheet_area = area(first_menu.batch.mat.flat)
    return {
        "parts": PARTS,
        "normals": NORMALS,
        "points": {"match": MATCH_POINTS, "folds": FOLD_POINTS, "pace": PACE_POINTS},
        "areas": {"whole": sheet_area, "half": sheet_area / 2, "quarter": sheet_area / 4},
        "mostMoves": limits.MOVES,
    }


def _words(wording: Wording) -> dict[str, object]:
    """Return each text that the script says, or its plural forms and the language that chooses among them."""
    words: dict[str, object] = {}
    for key in wording.texts:
        if not key.startswith(_SCRIPT_TEXTS):
            continue
        phrase = wording.phrase(key)
        name = key.removeprefix("web.")
        if len(phrase.forms) > 1:
            words[name] = {**phrase.forms, "other": phrase.text, "language": phrase.language}
        else:
            words[name] = phrase.text
    return words


def _json_in_html(data: object) -> str:
    """Return JSON in which no text can close the script element that holds it."""
    return json.dumps(data, separators=(",", ":")).replace("<", "\\u003c")


def _colour_slots(theme: Theme) -> dict[str, str]:
    """Return the colours of shades.toml under this theme.

    The slots `day` and `night` declare them all as CSS variables. A slot such as `day_mat` has one colour's digits.
    """
    slots = {"day": "", "night": ""}
    for name, shade in tomllib.loads(read_source("shades.toml")).items():
        schemes = {"day": shade[:2], "night": shade[-2:]}
        for scheme, (role, default) in schemes.items():
            colour = theme.moved(default[:7], role)
            opacity = default[7:]
            digits = colour.removeprefix("#") + opacity
            slots[f"{scheme}_{name}"] = digits
            slots[scheme] += f"--{name}: #{digits}; "
    return slots
