"""The kinds of file that foldkit reads and writes, and how each is known."""

from collections.abc import Collection
from typing import NamedTuple

VERSION = 1


class Kind(NamedTuple):
    keys: tuple[str, ...]  # A file with no `format` is known by any of these. The first holds its items.
    noun: str
    taken_by: str


_WORDING_KEYS = ("texts", "card_texts", "shape", "names", "book", "worksheet", "pictures", "web", "language")

KINDS = {
    "batch": Kind(("puzzles",), "a batch", "verify, play, solve, show, pick, book or export"),
    "result": Kind(("attempts",), "a result", "foldkit score"),
    "deck": Kind(("cards",), "a deck", "verify or --deck"),
    "levels": Kind(("levels",), "a levels file", "--levels"),
    "edition": Kind(("chapters", "days"), "an edition", "foldkit build. After that, other commands take it too"),
    "wording": Kind(_WORDING_KEYS, "a wording file", "--wording"),
    "theme": Kind(("colours", "colors", "font", "bold_font", "logo"), "a theme", "--theme"),
    "lock": Kind((), "an edition's lock", "foldkit build, which finds it beside its edition"),
    "built": Kind((), "the record of an edition's last build", "foldkit build, which finds it beside its edition"),
    "progress": Kind((), "a player's progress", "the web page that saved it"),
    "manifest": Kind((), "a manifest of pictures", "the program that publishes them"),
}


def header(kind: str) -> dict[str, object]:
    """Return the keys with which every file that foldkit writes begins."""
    return {"format": f"foldkit.{kind}", "version": VERSION}


def kind_with_format(stated: str) -> str | None:
    """Return the kind that a `format` such as "foldkit.batch" names."""
    program, _, kind = stated.strip().lower().partition(".")
    return kind if program == "foldkit" and kind in KINDS else None


def kind_with_keys(keys: Collection[str]) -> str | None:
    """Return the first kind that is known by one of these top-level keys."""
    for name, kind in KINDS.items():
        if any(key in keys for key in kind.keys):
            return name
    return None
