"""The schemas of the files that people type. Results and locks, which only foldkit writes, have theirs by hand."""

import json

from foldkit import limits
from foldkit.draw.theme import default_theme
from foldkit.options.kinds import in_any_case
from foldkit.reveal.deck import KINDS
from foldkit.reveal.rules import ACTIONS, LINES_A_CARD
from foldkit.shape.geometry.mat import LARGEST_MAT, MARGIN, SHEET, SHEETS
from foldkit.shape.sets.levels import LARGEST_AREA, LONGEST_TIME, MOST_FOLDS
from foldkit.text.wording_file import LONGEST_TEXT, built_in_wording, released_texts
from tests.generated.edition_schema import edition_schema
from tests.generated.schema_parts import (
    OWN_KEY,
    TEXT,
    described,
    document,
    has,
    header_keys,
    list_of,
    number,
    or_absent,
    record,
    ref,
    spellings,
    text,
)

WIDTH = 120
MARK = "([TtBb][LlRr1-3]|[LlRr][1-3])"
LINE = f"^{MARK}-{MARK}$"
WORDING_SECTIONS = ("texts", "shape", "book", "worksheet", "pictures", "web")


def all_schemas():
    return {
        "batch": batch_schema(),
        "deck": deck_schema(),
        "edition": edition_schema(card_definitions()),
        "levels": levels_schema(),
        "theme": theme_schema(),
        "wording": wording_schema(),
    }


def json_text(value, indent=0, used=0):
    """Write JSON with each value on one line if it fits there."""
    line = json.dumps(value)
    if indent + used + len(line) < WIDTH or not isinstance(value, dict | list):
        return line
    inner = indent + 2
    if isinstance(value, list):
        opening, closing = "[]"
        members = [json_text(each, inner) for each in value]
    else:
        opening, closing = "{}"
        keys = [f"{json.dumps(key)}: " for key in value]
        members = [key + json_text(each, inner, len(key)) for key, each in zip(keys, value.values(), strict=True)]
    body = ",\n".join(" " * inner + member for member in members)
    return f"{opening}\n{body}\n{' ' * indent}{closing}"


def level_definition():
    properties = {
        "name": {**text(limits.NAME_LENGTH), "pattern": "^[^:]+$"},
        "shapes": number("integer", 1, 1000, "The number of shapes in a round."),
        "folds": number("integer", 1, MOST_FOLDS, "The fewest folds that each outline needs."),
        "min_area": number("number", 0, LARGEST_AREA, "The smallest outline, in squares."),
        "time_limit": number("number", 1, LONGEST_TIME, "The seconds allowed for each shape."),
        "pace_time": number("number", 1, LONGEST_TIME, "A match within so many seconds earns all the points for pace."),
        "adjustment": number("number", 0, 100, "The points are multiplied by this."),
    }
    return record("#/$defs/level", properties, required=list(properties))


def levels_schema():
    top = record("#", header_keys("levels") | {"levels": list_of(ref("level"), limits.LEVELS)}, required=["levels"])
    return document("levels", "Levels of your own, for --levels.", top, {"level": level_definition()})


def batch_schema():
    row = {"type": ["string", "number"], "pattern": rf"^\s*[0-9a-fA-F]{{{SHEETS[0]},{LARGEST_MAT}}}\s*$"}
    digits = "A text for each row of the mat, with a hex digit for each square: north 1, east 2, south 4, west 8."
    puzzle = {
        "id": ref("id"),
        "name": {"description": f"Text of up to {limits.NAME_LENGTH} characters is printed. Any other value is kept."},
        "note": {"description": "Text for yourself, which is kept and never printed."},
        "level": text(limits.NAME_LENGTH),
        "min_folds": number("integer", 1, 4 * LARGEST_AREA, "The length of a shortest route."),
        "outline": list_of(row, LARGEST_MAT, SHEETS[0], digits),
        "area": number("number", 0, LARGEST_AREA, "In squares."),
        "routes": number("integer", 1, 10**15, "How many shortest routes there are."),
        "solution": list_of({"type": "string"}, 4 * LARGEST_AREA, 1, "The moves of a shortest route, such as left e."),
    }
    by_id_or_outline = {"anyOf": [has("id"), {"allOf": [has("outline"), has("min_folds")]}]}
    definitions = {
        "id": {"type": "string", "pattern": r"^\s*[vV]1[sS][3-8][mM][0-9]+-[a-lA-L][0-9]+(-[0-9a-fA-F]+)+\s*$"},
        "puzzle": record("#/$defs/puzzle", puzzle) | by_id_or_outline,
        "level": level_definition(),
    }
    properties = header_keys("batch") | {
        "title": text(limits.TITLE_LENGTH),
        "author": {"description": f"Text of up to {limits.TITLE_LENGTH} characters is printed. Any other is kept."},
        "note": puzzle["note"],
        "seed": TEXT,
        "sheet": number("integer", SHEETS[0], SHEETS[-1], f"The sheet's side in squares. Default: {SHEET}."),
        "mat": number("integer", SHEETS[0], LARGEST_MAT, f"The mat's side. Default: the sheet's + {MARGIN}."),
        "levels": list_of(ref("level"), limits.LEVELS, 0, "Each level that is used and is not built in."),
        "options": {"description": "What generate was asked. It is not checked."},
        "puzzles": list_of({"if": {"type": "string"}, "then": ref("id"), "else": ref("puzzle")}, limits.PUZZLES),
    }
    definitions["batch"] = record("#/$defs/batch", properties, required=["puzzles"])
    top = {"if": {"type": "array"}, "then": list_of(ref("id"), limits.PUZZLES), "else": ref("batch")}
    return document("batch", "Puzzles of Fold the Shape. foldkit verify proves what they claim.", top, definitions)


def card_definitions():
    """Lines can be typed in many ways. They are counted only where each item of a list is plainly one line."""
    words = rf"{in_any_case('and')}|{in_any_case('to')}"
    marks = {"type": "string", "pattern": rf"^([^A-Za-z0-9]|{words})*({MARK}([^A-Za-z0-9]|{words})*)+$"}
    pair = {"type": "array", "items": marks}
    lines = {"anyOf": [marks, {"type": "array", "minItems": 1, "items": {"anyOf": [marks, pair]}}]}
    properties = {
        "name": text(limits.NAME_LENGTH, shortest=1),
        "lines": described(ref("lines"), "The card's lines, each between two marks, such as T1-B1."),
        "description": text(limits.DESCRIPTION_LENGTH),
        "par": number("integer", 1, ACTIONS, "The fewest actions that make the card. foldkit verify proves it."),
    }
    counts = [lines_numbering([LINES_A_CARD])]
    for kind, allowed in KINDS.items():
        properties[kind] = {"description": f"true allows {allowed[0]} to {allowed[-1]} lines."}
        is_on = {"anyOf": [{"const": True}, {"type": "string", "pattern": spellings("true", "yes")}]}
        counts.append({"allOf": [has(kind), {"patternProperties": {spellings(kind): is_on}}, lines_numbering(allowed)]})
    card = record("#/$defs/card", properties, required=["name", "lines"])
    return {"card": card | {"anyOf": counts}, "lines": lines}


def lines_numbering(allowed):
    plain_list = {"type": "array", "items": {"type": "string", "pattern": LINE}}
    counted = {"minItems": allowed[0], "maxItems": allowed[-1], "uniqueItems": True}
    return {"properties": {"lines": {"if": plain_list, "then": counted}}}


def deck_schema():
    head = header_keys("deck") | {"title": text(limits.TITLE_LENGTH), "seed": TEXT}
    full = record("#/$defs/deck", head | {"cards": list_of(ref("card"), limits.CARDS)}, required=["cards"])
    short = record("#/$defs/short", head) | {"additionalProperties": ref("lines")}
    short["not"] = {"propertyNames": {"pattern": f"{spellings(*head)}|{OWN_KEY}"}}  # It has at least one card.
    short["description"] = "The shortest form has a card on each line, as in 'Kite: T2-L1 T2-R1 L1-B2 R1-B2'."
    top = {"if": has("cards"), "then": ref("deck"), "else": ref("short")}
    definitions = {"deck": full, "short": short, **card_definitions()}
    return document("deck", "Cards for Fold & Reveal. foldkit verify proves their pars.", top, definitions)


def theme_schema():
    from PIL import ImageColor

    forms = r"^\s*(#[0-9a-fA-F]{3,4}|#?[0-9a-fA-F]{6}|#[0-9a-fA-F]{8}|[a-zA-Z]{3,4}\s*\(.*\))\s*$"
    capitalised_name = {"type": "string", "pattern": "^[A-Z][A-Za-z]+$"}
    colour = {
        "description": 'Such as "#b0003a", crimson, cmyk(0, 100, 60, 20) or [0, 100, 60, 20].',
        "anyOf": [
            {"type": "string", "pattern": forms},
            {"enum": list(ImageColor.colormap)},
            capitalised_name,
            {"type": "integer", "minimum": 0, "maximum": 999999},
            list_of({"type": "number", "minimum": 0, "maximum": 100}, 4, 4),
        ],
    }
    roles = list(default_theme().colours)
    colours = {
        "type": "object",
        "properties": dict.fromkeys(roles, ref("colour")),
        "patternProperties": {spellings(*roles): ref("colour"), OWN_KEY: {}},
        "additionalProperties": False,
    }
    properties = header_keys("theme") | {
        "font": {"description": "A font file, or Fira Sans or PT Serif.", "type": "string"},
        "bold_font": {"description": "A font file for bold text.", "type": "string"},
        "logo": {"description": "A picture's file.", "type": "string"},
        "colours": ref("colours"),
        "colors": ref("colours"),
    }
    description = "A look. Every key is optional, and files are named from the theme's folder."
    return document("theme", description, record("#", properties), {"colour": colour, "colours": colours})


def wording_texts():
    """Return the placeholders that each text may have, by its key. Those of earlier releases are still accepted."""
    texts = {key: set(phrase.placeholders) for key, phrase in built_in_wording().texts.items()}
    for key, earlier in released_texts().items():
        if key in texts:
            texts[key].update(*earlier)
    return texts


def wording_schema():
    definitions = {"any_text": any_text()}
    sections = {section: {} for section in WORDING_SECTIONS}
    for key, placeholders in wording_texts().items():
        section, _, name = key.rpartition(".")
        definition = "text_with_" + "_".join(sorted(placeholders)) if placeholders else "text"
        definitions[definition] = text_with(sorted(placeholders))
        sections[section or "texts"][name] = ref(definition)
    definitions["retired_text"] = {"description": "Only earlier releases printed this text.", "deprecated": True}
    for key in released_texts().keys() - built_in_wording().texts.keys():
        section, _, name = key.rpartition(".")
        sections[section or "texts"][name] = ref("retired_text")

    card = {"name": text(limits.NAME_LENGTH, shortest=1), "description": text(limits.DESCRIPTION_LENGTH)}
    definitions["card"] = or_absent(record("#/$defs/card", card))
    properties = header_keys("wording") | {
        "language": {
            "description": "A tag such as pl or pt-BR. It gives the plural rules, the dates and the direction.",
            "type": "string",
            "pattern": "^[A-Za-z]{2,3}([-_][A-Za-z0-9]{2,8}){0,3}$",
        },
        "card_texts": {"type": "object", "additionalProperties": ref("card")},
        "names": {"type": "object", "additionalProperties": or_absent(text(limits.TITLE_LENGTH, shortest=1))},
    }
    for section, texts in sections.items():
        # There are too many keys to spell each in every case, so one with a capital letter is let through.
        other_spellings = "[A-Z]|^({})$".format("|".join(sorted(texts)).replace("_", "[-_ ]"))
        properties[section] = {
            "type": "object",
            "properties": dict(sorted(texts.items())),
            "patternProperties": {other_spellings: ref("any_text"), OWN_KEY: {}},
            "additionalProperties": False,
        }
    description = "Words for readers. Every key is optional, and foldkit wording writes them all."
    return document("wording", description, record("#", properties), dict(sorted(definitions.items())))


def any_text():
    """Return the schema of one of a wording's texts, or of its plural forms."""
    forms = {
        "type": "object",
        "minProperties": 1,
        "propertyNames": {"enum": ["zero", "one", "two", "few", "many", "other"]},
        "additionalProperties": text(LONGEST_TEXT),
    }
    return {"anyOf": [text(LONGEST_TEXT), forms, {"type": "null"}]}


def text_with(placeholders):
    """Return the schema of a text that may have only these placeholders."""
    pattern = "^[^{}]*$"
    description = ""
    if placeholders:
        pattern = rf"^([^{{}}]|\{{({'|'.join(placeholders)})\}})*$"
        description = "Placeholders: " + " ".join(f"{{{name}}}" for name in placeholders)
    braces = {"pattern": pattern, "patternErrorMessage": f"Unknown placeholder. {description or 'It takes none.'}"}
    schema = {"allOf": [ref("any_text")], **braces, "additionalProperties": {"pattern": pattern}}
    return described(schema, description)
