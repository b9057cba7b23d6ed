"""Whatever is typed, a parser gives a value that it can write and read again, or else one clear line."""

import contextlib
import random
import re
import shutil
import warnings
from fractions import Fraction
from pathlib import Path

import pytest
from hypothesis import settings

import foldkit
from foldkit.draw.theme import parse_colour
from foldkit.errors import FoldkitError, NotationError
from foldkit.reveal.marks import parse_crease, parse_line
from foldkit.shape.geometry.mat import get_mat
from foldkit.shape.geometry.notation import move_name, parse_id, parse_move, parse_outline, puzzle_id
from foldkit.shape.geometry.polygons import parse_corners
from foldkit.shape.play.aim import Aim
from foldkit.words import parse_length
from tests.cli.fuzzing import TYPED_FILES, stays_inside
from tests.helpers import EXAMPLE, EXAMPLE_ID, SAMPLES, write

MAT = get_mat()
BATCH = foldkit.generate("easy", 25, seed=1)
OLDEST = ["batch.json", "result.json", "deck.yaml", "levels.yaml"]
NEWER = ["named-batch.json", "ids.yaml", "unfinished-result.json", "expert-deck.yaml", "wording.yaml"]
PARSERS = {  # each with a good text to damage, and the way back to text if there is one
    "move": ("upper-left c6", lambda text: parse_move(MAT, text), lambda fold: move_name(MAT, MAT.flat, fold)),
    "id": (EXAMPLE_ID, parse_id, lambda found: puzzle_id(*found)),
    "outline": (" ".join(EXAMPLE), lambda text: parse_outline(MAT, text.split(" ")), lambda s: " ".join(MAT.rows(s))),
    "corners": ("c3 g3 e5+ c7", lambda text: parse_corners(MAT, text), None),
    "line": ("T1 to B1", parse_line, str),
    "crease": ("T@52.5-L@148", lambda text: parse_crease(text, Fraction(200)), None),
    "length": ("12.5 cm", parse_length, None),
    "two ends": ("left c3-g7", lambda text: Aim.named(foldkit.Paper(), text), lambda aim: aim.move),
    "card": (
        "TL-B1-T2, T2 to B3 and B3-TR",
        lambda text: foldkit.Card("W", text),
        lambda card: " ".join(map(str, card.lines)),
    ),
    "packet": ("T2-B2; fold L1-R1 part 2; TL onto BL", foldkit.Sheet().move, lambda sheet: ";".join(sheet.moves)),
    "colour": ("#b0003a", parse_colour, None),
    "inks": ("cmyk(0, 100, 60.5, 20%)", parse_colour, None),
    "css colour": ("hsl(340, 100%, 35%)", parse_colour, None),
    "difficulty": ("2.5-6", lambda text: foldkit.pick(BATCH[0], difficulty=text), None),
    "ranges": ("7,3,10-20", lambda text: foldkit.pick(BATCH, keep=text), None),
}
PIECES = [*"09afilzTB -–,.@+#:*&!\"'[]{}\t\n\0²٣ßİ\ud800", "", "", "null", "1e999", "9" * 5000]


def damaged(good, times=1):
    """Copies with one to three slips each, the same on every run. Hypothesis would spend more than the parsers do."""
    dice = random.Random(good)
    for _ in range(settings.default.max_examples * times):
        text = good
        for _ in range(dice.randint(1, 3)):
            start = dice.randint(0, len(text))
            anything = "".join(chr(dice.randrange(dice.choice([0x80, 0x500, 0x20000]))) for _ in range(2))
            piece = dice.choice([dice.choice(PIECES), anything[: dice.randint(0, 2)]])
            text = text[:start] + piece + text[start + dice.randint(0, 2) :]
        yield text


@pytest.mark.parametrize("name", PARSERS)
def test_typed_text(name):
    good, parse, spell = PARSERS[name]
    for text in damaged(good, times=4):
        try:
            value = parse(text)
        except FoldkitError as error:
            assert re.fullmatch("[^\0-\x1f\x7f-\x9f\ud800-\udfff]{20,300}", str(error)), text
        else:
            assert spell is None or parse(spell(value)) == value, text


EDITIONS = ["edition.yaml", "calendar.yaml"]
FILES = {name: text for name, text in TYPED_FILES.items() if name not in EDITIONS}
for sample in [*(SAMPLES / name for name in OLDEST), *(SAMPLES.with_name("v1.1") / name for name in NEWER)]:
    FILES[f"old-{sample.name}"] = sample.read_text(encoding="utf-8")


@pytest.mark.slow
@pytest.mark.parametrize("name", FILES)
def test_damaged_files(name):
    for text in damaged(FILES[name]):
        check_file(name, text)


def check_file(name, text):
    Path(name).write_bytes(text.encode("utf-8", "surrogatepass"))
    reasons = []
    with warnings.catch_warnings(action="ignore"):
        try:
            if name.endswith("result.json"):
                assert 0 <= foldkit.score(name, limit=20_000).score <= 10_000
            else:
                reasons = [str(failure) for failure in foldkit.verify(name, limit=20_000).failures]
        except FoldkitError as error:
            reasons = re.split(r"\n(?! )", str(error))
    assert all(reason.startswith(name) or "--limit" in reason for reason in reasons), text


@pytest.mark.slow
@pytest.mark.filterwarnings("ignore::foldkit.FoldkitWarning")
@pytest.mark.parametrize("name", [*EDITIONS, "edition.lock.json"])
def test_damaged_editions(name):
    """Either it builds and then passes its own check, or the slip has its place and nothing is written."""
    edition = name if name in EDITIONS else EDITIONS[0]
    write(f"good/{edition}", TYPED_FILES[edition])
    if name != edition:
        foldkit.build(f"good/{edition}")
    for number, text in enumerate(damaged(Path("good", name).read_text(encoding="utf-8"))):
        if not all(map(stays_inside, re.split(r"[\s,{\[\"']", text))):
            continue
        with contextlib.chdir(shutil.copytree("good", str(number))):
            Path(name).write_bytes(text.encode("utf-8", "surrogatepass"))
            before = sorted(Path().rglob("*"))
            try:
                foldkit.build(edition)
            except FoldkitError as error:
                assert str(error).startswith(edition.removesuffix("yaml")) and sorted(Path().rglob("*")) == before
            else:
                foldkit.build(edition, check=True)


@pytest.mark.parametrize(
    ("text", "millimetres"), [("15cm", 150), (" 280 MM ", 280), ("8in", "203.2"), ('8"', "203.2"), ("12,5 cm", 125)]
)
def test_lengths(text, millimetres):
    assert parse_length(text) == Fraction(millimetres)


@pytest.mark.parametrize("text", ["20", "-5cm", "1,000mm", "1e2mm", "nan cm", "٢٠cm", ""])
def test_what_is_no_length(text):
    with pytest.raises(NotationError, match="not a length"):
        parse_length(text)
