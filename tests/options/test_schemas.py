"""The schemas beside foldkit itself: both accept each good file, and both refuse each slip."""

import contextlib
import json
import re
from functools import cache
from pathlib import Path

import jsonschema
import pytest
import yaml

import foldkit
from foldkit.api.makers import MAKERS
from foldkit.files.documents import Document
from foldkit.options.build import STARTERS, SectionOptions
from foldkit.options.in_files import values_in
from tests.helpers import EXAMPLE, EXAMPLE_ID, ROOT, write

SAMPLES = ROOT / "tests" / "samples"
PATTERNS = ROOT / "patterns"


class EditorsYaml(yaml.CSafeLoader):
    """Editors read YAML 1.2, in which dates, yes and no are text."""


EditorsYaml.add_constructor("tag:yaml.org,2002:timestamp", lambda loader, node: node.value)
EditorsYaml.add_constructor(
    "tag:yaml.org,2002:bool", lambda loader, node: {"true": True, "false": False}.get(node.value.lower(), node.value)
)


@cache
def validator(kind):
    schema = json.loads((ROOT / "foldkit" / "schemas" / f"{kind}.schema.json").read_text(encoding="utf-8"))
    return jsonschema.Draft202012Validator(schema)


def complaints(kind, text):
    document = json.loads(json.dumps(yaml.load(text, EditorsYaml)))  # This makes each key a text.
    return [f"{error.json_path}: {error.message[:200]}" for error in validator(kind).iter_errors(document)]


def foldkit_accepts(kind, text):
    """An edition must have sound options. Any other file must pass verify, which here fails an unknown key too."""
    file = write(f"{kind}.yaml", text)
    if kind != "edition":
        return foldkit.verify(file, strict=True).ok
    try:
        foldkit.build(file, check=True)
    except foldkit.FoldkitError as error:
        return isinstance(error, foldkit.CheckFailed)  # All that is wrong is that it has no lock yet.
    return True


KITE = "T2-L1 T2-R1 L1-B2 R1-B2"
LEVEL = "name: mine, shapes: 2, folds: 2, min_area: 1, time_limit: 60, pace_time: 20, adjustment: 1"
ONE = "chapters: [{folds: 1, count: 1}]"
WEEK = "from: 2127-01-01, to: 2127-01-07"


def making(keys, kind="book"):
    return f"{{{ONE}, outputs: [{{make: {kind}, output: made, {keys}}}]}}"


GOOD = {
    "edition": [
        "chapters: [{folds: 2, count: 2, min-area: 3, x-why: gentle, Max Routes: '99', symmetric: null}]",
        "{x-shared: 1, title: 2027, chapters: [{level: ['easy:1', 'standard:1'], difficulty: [1, 9], ramp: 'false'}]}",
        f"chapters: [{{source: {EXAMPLE_ID}}}, {{source: [gallery-4], count: 1, difficulty: -8}}]",
        f"days: {{{WEEK}, Friday: {{folds: 1}}, 2127-01-02: {{folds: 2}}}}",
        making("paper: 6X9, per-page: 2, no_ids: true, ink: color, cover: c.pdf, spine: 8.4 mm", "Book"),
        making("format: png, width: 300, theme: classic", "export"),
        making("keep: [1], sort: 'folds:desc', technique: [trim, hidden]", "batch"),
        making("copies: 8, tables: 2", "worksheet"),
        "{cards: [{name: I, free: true, lines: T2-B2}], outputs: [{make: kit, output: k.pdf, only: 'cards,score'}]}",
        f"{{{ONE}, pages: [{{text: For you}}, {{title: Thanks, text: '*All*', place: back}}]}}",
    ],
    "batch": [
        f"puzzles: [{EXAMPLE_ID}]",
        f"[{EXAMPLE_ID}]",
        f"{{Title: 2027, x-price: 3, puzzles: [{{id: {EXAMPLE_ID}, name: Arrow, x-stars: 2, level: null}}]}}",
        f"puzzles: [{{outline: {json.dumps(EXAMPLE)}, min-folds: '2', solution: [LL c4, ul c6]}}]",
    ],
    "deck": [
        f"Kite: {KITE}",
        f"{{title: Mine, Kite: '{KITE}', Posts: [T1-B1, T2-B2, T3-B3, L2-R2]}}",
        "cards: [{name: 7, lines: 't1 to b1, t2 to b2, t3 to b3 and l2 to r2', x-by: me}]",
        "cards: [{Name: Posts, Lines: [[T1, B1], [T2, B2], [T3, B3], [L2, R2]]}]",
        "cards: [{name: W, free: yes, lines: TL-B1-T2-B3-TR}, {name: I, free: true, lines: [T2-B2]}]",
    ],
    "levels": [f"levels: [{{{LEVEL}}}]", f"Levels: [{{{LEVEL.replace('_', '-')}, x-note: hm}}]"],
    "theme": [
        "colours: {accent: '#003366', Dark-Accent: navy, ink: 'cmyk(0, 0, 0, 100)', x-mine: 1}",
        "{colors: {accent: [100, 60, 0, 20], crease: DarkRed}, font: PT Serif, bold-font: null}",
    ],
    "wording": [
        "{language: pl, shape: {folds: {one: '{count} a', few: '{count} b', many: '{count} c'}}}",
        "{language: en, Texts: {page-number: '{page}/{pages}', x-mine: 1}, names: {Heart: Love}}",
        "{language: en, card_texts: {Compass rose: {name: Rose, description: ''}}}",
    ],
}
SLIPS = {
    "edition": [
        "title: No puzzles",
        f"{{{ONE}, days: {{{WEEK}, other: {{folds: 1}}}}}}",
        "chapters: [{dificulty: 1-3}]",
        "chapters: [{difficulty: hard}]",
        "chapters: [{folds: 11}]",
        "chapters: [{level: 'easy:0'}]",
        "chapters: [{technique: trimm}]",
        f"days: {{{WEEK}, fryday: {{folds: 1}}}}",
        f"days: {{{WEEK}, friday: {{count: 2}}}}",
        making("papre: a4"),
        making("per_page: -3"),
        making("paper: classic"),
        making("no_ids: yes please"),
        making("spine: 8"),
        making("copies: 2"),
        making("paper: 6x9", "worksheet"),
        making("width: 300", "export"),
        making("in_place: true", "batch"),
        making("guests: many", "kit"),
        making("title: Mine", "poster"),
        f"{{{ONE}, outputs: [{{make: book}}]}}",
        f"{{{ONE}, outputs: [{{output: book.pdf}}]}}",
        f"{{{ONE}, pages: [{{title: Thanks}}], outputs: [{{make: book, output: b.pdf}}]}}",
    ],
    "batch": [
        "puzzles: []",
        "puzzles: [v1s4m8]",
        f"{{titel: Mine, puzzles: [{EXAMPLE_ID}]}}",
        f"{{sheet: 9, puzzles: [{EXAMPLE_ID}]}}",
        f"puzzles: [{{outline: {json.dumps(EXAMPLE)}}}]",
        f"puzzles: [{{id: {EXAMPLE_ID}, min_fold: 2}}]",
    ],
    "deck": [
        "{format: foldkit.deck, title: No cards}",
        "Kite: T2-L1 T2-R1 L1-B2 R1-B5",
        "cards: [{name: Three, lines: [T1-B1, T2-B2, T3-B3]}]",
        f"cards: [{{name: Kite, lines: {KITE}, descripton: Flies}}]",
        f"cards: [{{lines: {KITE}}}]",
        f"cards: [{{name: Kite, lines: {KITE}, par: 7}}]",
    ],
    "levels": [f"levels: [{{{LEVEL.replace('folds: 2', 'folds: 11')}}}]", "levels: [{name: mine, folds: 2}]"],
    "theme": ["colours: {acent: red}", "colours: {accent: redd}", "colours: {accent: }", "{colours: {}, lgo: a.png}"],
    "wording": [
        "shape: {folds: {several: '{count} folds'}}",
        "shape: {fodls: '{count} folds'}",
        "shape: {folds: '{cuont} folds'}",
        "language: Polish language",
        "card_texts: {Compass rose: {nmae: Rose}}",
    ],
}


def cases(texts_by_kind):
    return [(kind, text) for kind, texts in texts_by_kind.items() for text in texts]


@pytest.mark.filterwarnings("ignore::foldkit.FoldkitWarning")
@pytest.mark.parametrize(("kind", "text"), cases(GOOD))
def test_both_accept(kind, text):
    assert foldkit_accepts(kind, text)
    assert complaints(kind, text) == []


@pytest.mark.filterwarnings("ignore::foldkit.FoldkitWarning")
@pytest.mark.parametrize(("kind", "text"), cases(SLIPS))
def test_both_refuse(kind, text):
    assert not foldkit_accepts(kind, text)
    assert complaints(kind, text)


PROBES = ["-3", "0", "1", "'2'", "2.5", "2027", "word", "A4", "5mm", "1-3", "true", "'False'", "[1, 2]", "[word]", "{}"]


@pytest.mark.parametrize("definition", ["chapter", *(f"{kind}_output" for kind in MAKERS)])
def test_no_option_has_a_value_that_foldkit_takes_and_its_schema_refuses(definition):
    options = SectionOptions if definition == "chapter" else MAKERS[definition.removesuffix("_output")].declarations
    edition = validator("edition")
    probes = Document(write("probes.yaml", f"[{', '.join(PROBES)}]")).root.items(len(PROBES))
    as_editors_read = yaml.load(Path("probes.yaml").read_text(), EditorsYaml)
    taken = 0
    for name in options.edition_keys():
        key = edition.evolve(schema=edition.schema["$defs"][definition]["properties"][name])
        for field, value in zip(probes, as_editors_read, strict=True):
            with contextlib.suppress(foldkit.FoldkitError):
                options.declared[name].check(values_in(options, {name: field})[name])
                taken += 1
                assert key.is_valid(value) or name in PARSED_LATER, (name, value)
    assert taken > len(options.edition_keys())


PARSED_LATER = ("level", "folds", "keep", "drop")  # The check of each is finished once the levels or puzzles are known.


@pytest.mark.parametrize("starter", STARTERS)
def test_a_starter_names_a_schema_that_is_beside_it_and_that_it_fits(starter):
    file = Path(foldkit.new(starter, "folder"))
    text = file.read_text(encoding="utf-8")
    named = re.match(r"# yaml-language-server: \$schema=(.+)", text)[1]
    assert json.loads((file.parent / named).read_text(encoding="utf-8")) == validator("edition").schema
    assert not Path(named).is_absolute() and complaints("edition", text) == []


FILES = {
    "wording": [*PATTERNS.glob("wording-*/*"), *SAMPLES.glob("*/wording.yaml")],
    "theme": [*PATTERNS.glob("theme-*"), *SAMPLES.glob("*/theme.yaml")],
    "deck": [PATTERNS / "deck.yaml", PATTERNS / "expert.yaml", *SAMPLES.glob("*/*deck.yaml")],
    "batch": [*PATTERNS.glob("gallery-*"), *SAMPLES.glob("*/batch.json")],
    "edition": [*SAMPLES.glob("*/editions/*.yaml")],
    "lock": [*SAMPLES.glob("*/editions/*.lock.json")],
}


@pytest.mark.parametrize("kind", FILES)
def test_what_foldkit_ships_and_what_it_stored_fits(kind):
    assert len(FILES[kind]) > 1
    for file in FILES[kind]:
        assert complaints(kind, file.read_bytes()) == [], file


def test_a_lock_without_places_does_not_fit():
    assert complaints("lock", f"{{format: foldkit.lock, puzzles: [{{id: {EXAMPLE_ID}}}]}}")


@pytest.mark.slow
def test_each_schema_is_a_valid_one():
    for file in (ROOT / "foldkit" / "schemas").iterdir():
        jsonschema.Draft202012Validator.check_schema(json.loads(file.read_text(encoding="utf-8")))
