"""A language and a theme that nobody has, to show that no English and no default colour is built in."""

import math
import re
from pathlib import Path

import yaml
from PIL import Image

from foldkit.publish.kit.plan import PART_NAMES
from tests.helpers import ROOT, run, write

MARK = "ø"  # in every word of the made-up language
ARABIC = "ابتجحدرسعفقكلمنهوي"
CHINESE = "折纸方形线角上下左右开合看画数分题答"
EVERY_PRODUCT = (  # commands that between them print every part of a wording, given a batch in set.json
    f"kit --only {','.join(PART_NAMES)} --guests 8 --slides slides.pdf",
    "kit --rules short --own-paper --large-print",
    "book set.json --cover cover.pdf --volume 2",
    "worksheet set.json --copies 2",
    "export set.json --format png --width 200 --daily 2027-01-01 --steps -o days",
    "export set.json --format html -o play.html",
)
DEFAULTS = yaml.safe_load((ROOT / "patterns" / "theme-default.yaml").read_text(encoding="utf-8"))["colours"]
DEFAULT_COLOURS = set(DEFAULTS.values()) - {"#ffffff"}


def marked(text):
    """Each word has the mark, and the text is a third longer. Placeholders stay."""

    def mark(word):
        return word[0] if word[0].startswith("{") else word[0] + MARK * max(1, math.floor(len(word[0]) * 0.4 + 0.5))

    return re.sub(r"\{[^}]*\}|[^\W\d_]+", mark, text)


def unmarked(text):
    """The words of three letters or more that lack the mark."""
    return {word for word in re.findall(r"[^\W\d_]{3,}", text) if MARK not in word.lower()}


def in_other_letters(text, alphabet):
    """Each Latin letter becomes one of another alphabet. Placeholders stay, and so do marks such as T1."""

    def respelt(word):
        if re.match(r"\{|[TBLR][1-3]|[TB][LR]$", word[0]):
            return word[0]
        return "".join(alphabet[ord(letter.lower()) % len(alphabet)] for letter in word[0])

    return re.sub(r"\{[^}]*\}|\b[TBLR][1-3]|[A-Za-z]+", respelt, text)


def _translation(path, translate, language):
    def translated(value):
        if isinstance(value, dict):
            return {key: translated(each) for key, each in value.items()}
        return translate(value)

    english = yaml.load(run("wording").stdout, getattr(yaml, "CBaseLoader", yaml.BaseLoader))
    parts = {key: translated(part) for key, part in english.items() if isinstance(part, dict)}
    return write(path, parts | {"language": language})


def wording(path="made-up.yaml"):
    """Dates and lists come from its language's tag, which is Finnish."""
    return _translation(path, marked, "fi")


def right_to_left_wording(path="right-to-left.yaml", language="ar"):
    """English, respelt in Arabic letters."""
    return _translation(path, lambda text: in_other_letters(text, ARABIC), language)


def chinese_wording(path="chinese.yaml"):
    """English, with a Chinese character for about every three letters, and with no spaces between them."""

    def translate(text):
        text = re.sub(f"([{CHINESE}])[{CHINESE}]{{0,2}}", r"\1", in_other_letters(text, CHINESE))
        text = re.sub(f"(?<=[{CHINESE}]) (?=[{CHINESE}])", "", text)
        return text.replace(", ", "，").replace(". ", "。")

    return _translation(path, translate, "zh-Hans")


def theme(path="made-up-theme.yaml", logo=False):
    """Only the main colours are given, so every shade has to follow."""
    colours = {"accent": "#7a1fa2", "ink": "#33200f", "crease": "#1b7a2b", "highlight": "#9fd0ff", "ground": "#f0f4ff"}
    if logo:
        Image.new("RGBA", (300, 100), "#e6007e").save(Path(path).with_name("logo.png"))
    return write(path, {"colours": colours} | ({"logo": "logo.png"} if logo else {}))
