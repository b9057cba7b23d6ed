"""A language and a theme that nobody has, to show that no English and no default colour is built in."""

import math
import re
from pathlib import Path

import yaml
from PIL import Image

from tests.helpers import ROOT, run, write

MARK = "ø"  # in every word of the made-up language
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


def wording(path="made-up.yaml"):
    """Dates and lists come from its language's tag, which is Finnish."""

    def translated(value):
        return {key: translated(each) for key, each in value.items()} if isinstance(value, dict) else marked(value)

    english = yaml.load(run("wording").stdout, yaml.BaseLoader)
    return write(
        path, {key: translated(part) for key, part in english.items() if isinstance(part, dict)} | {"language": "fi"}
    )


def theme(path="made-up-theme.yaml", logo=False):
    """Only the main colours are given, so every shade has to follow."""
    colours = {"accent": "#7a1fa2", "ink": "#33200f", "crease": "#1b7a2b", "highlight": "#9fd0ff", "ground": "#f0f4ff"}
    if logo:
        Image.new("RGBA", (300, 100), "#e6007e").save(Path(path).with_name("logo.png"))
    return write(path, {"colours": colours} | ({"logo": "logo.png"} if logo else {}))
