"""The schema of an edition. The keys of its chapters, its days and its outputs are the declared options."""

from foldkit import limits
from foldkit.api.makers import MAKERS, PAGE_KEYS
from foldkit.editions.edition import SHARED_KEYS, WEEKDAYS
from foldkit.editions.sections import CHAPTER_KEYS, DAY_KEYS
from foldkit.options.book import OWN_PAGES, PLACES
from foldkit.options.build import SectionOptions
from foldkit.options.kinds import choice_schema
from tests.generated.schema_parts import (
    DATE,
    TEXT,
    declared_key,
    declared_keys,
    described,
    document,
    has,
    header_keys,
    list_of,
    record,
    ref,
    spellings,
    text,
)


def edition_schema(card_definitions):
    shared = {key: shared_key(key) for key in SHARED_KEYS}
    shared["title"] = text(limits.TITLE_LENGTH, "The publication's title, for each output that gives none of its own.")
    properties = header_keys("edition") | shared
    properties |= {
        "seed": described(TEXT, "Any text. It decides the first deal. Default: the file's name."),
        "exclude": declared_key(SectionOptions.declared["exclude"]),
        "pages": list_of(ref("page"), OWN_PAGES, 0, "Your own pages for the book."),
        "cards": list_of(ref("card"), limits.CARDS, 1, "Your own cards for the kit, as in a deck."),
        "chapters": list_of(ref("chapter"), limits.CHAPTERS, 1, "What puzzles each chapter has."),
        "days": described(ref("days"), "In place of chapters, a calendar that says what puzzle each day has."),
        "outputs": list_of(ref("output"), limits.CHAPTERS, 0, "What foldkit build makes."),
    }
    top = record("#", properties)
    top["anyOf"] = [has("chapters"), has("days"), has("outputs")]
    top["not"] = {
        "required": ["chapters", "days"],
        "properties": {"chapters": {"type": "array"}, "days": {"type": "object"}},
    }
    definitions = {"page": page(), **sections(), **outputs(), **card_definitions}
    return document("edition", "A publication, for foldkit build. Files are named from its folder.", top, definitions)


def shared_key(key):
    """A key at the top means what it means to the first kind of output that takes it."""
    declarations = [maker.declarations.declared.get(key) for maker in MAKERS.values()]
    return declared_key(next(filter(None, declarations)))


def page():
    properties = {
        "title": text(limits.TITLE_LENGTH, "The page's heading. A front page with no title is a dedication."),
        "text": text(limits.NOTE_LENGTH, "The page's text, in Markdown."),
        "place": described(choice_schema(PLACES), "Whether it goes before the puzzles or after them."),
    }
    return record("#/$defs/page", {key: properties[key] for key in PAGE_KEYS}, required=["text"])


def sections():
    """Return the definitions of a chapter, of a calendar, and of one of the calendar's rules."""
    keys = declared_keys(SectionOptions) | {
        "title": text(limits.TITLE_LENGTH, "The chapter's title."),
        "text": text(limits.NOTE_LENGTH, "The text that opens the chapter, in Markdown."),
    }
    date = {"type": "string", "pattern": f"^{DATE}$"}
    calendar = {"from": described(date, "The first day, as in 2027-01-31."), "to": described(date, "The last day.")}
    calendar |= dict.fromkeys(WEEKDAYS, ref("day"))
    calendar["other"] = described(ref("day"), "The puzzle of each day that has no rule of its own.")
    return {
        "chapter": record("#/$defs/chapter", {key: keys[key] for key in CHAPTER_KEYS}),
        "days": record("#/$defs/days", calendar, required=["from", "to"], more_patterns={f"^{DATE}$": ref("day")}),
        "day": record("#/$defs/day", {key: keys[key] for key in DAY_KEYS}),
    }


def outputs():
    """Return a definition for each kind of output, and the one that chooses among them by `make`."""
    make = described(choice_schema(MAKERS), "The kind of output. Its other keys are the options of that command.")
    definitions = {"output": {"type": "object", "properties": {"make": make}, "allOf": [has("make")]}}
    definitions["output"]["patternProperties"] = {spellings("make"): make}
    for kind, maker in MAKERS.items():
        keys = declared_keys(maker.declarations) | {
            "make": make,
            "chapter": text(limits.TITLE_LENGTH, "Use only the puzzles of the chapter with this title."),
        }
        keys["output"] = described(TEXT, "Where to write it, inside the edition's folder.")
        required = {"output", *(name for name, option in maker.declarations.declared.items() if option.required)}
        name = f"{kind}_output"
        definitions[name] = record(f"#/$defs/{name}", {key: keys[key] for key in maker.keys()}, sorted(required))  # noqa: SIM118
        is_this_kind = {"patternProperties": {spellings("make"): {"type": "string", "pattern": spellings(kind)}}}
        definitions["output"]["allOf"].append({"if": is_this_kind | has("make"), "then": ref(name)})
    return definitions
