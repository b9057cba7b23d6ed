"""This module makes the table of contents."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from foldkit.draw.drawing import ACCENT, GREY, Face, Item
from foldkit.publish.pages.layout import Block, Flow, stack
from foldkit.publish.pages.style import PuzzleStyle


@dataclass
class Section:
    """A section is a part of the book that the contents lists."""

    key: str  # of its heading in the wording; empty for an author's own page
    title: str
    add: Callable[[], object]  # adds its pages to the book
    about: str = ""  # a line under its title in the contents
    chapter_number: int = 0  # 0 if it is no chapter
    starts_on_front: bool = False  # of a leaf, after a blank page if need be
    page: int = 0  # known once it is added


def add_contents(flow: Flow, style: PuzzleStyle, sections: Sequence[Section]) -> None:
    """Add an entry for each section. The entries are drawn later, when their page numbers are known."""
    flow.add(style.title(style.say("book.contents")), style.gap)
    padding = _padding(style, sections, flow.room)
    for section in sections:
        draw = partial(_entry, style, section, padding)
        flow.later(draw().height, draw)


def _padding(style: PuzzleStyle, sections: Sequence[Section], room: float) -> float:
    """Return the space above and below each entry. It is less than usual if that keeps them all on one page."""
    usual = 0.9 * style.gap
    least = 0.3 * style.gap
    words_height = sum(_entry(style, section, 0).height for section in sections)
    fitting = (room - words_height) / (2 * len(sections)) - 0.01
    return fitting if least < fitting < usual else usual


def _entry(style: PuzzleStyle, section: Section, padding: float) -> Block:
    plain = style.display(1.15, "regular")
    indent = 2.2 * plain.em
    width = style.width - indent - plain.width("00000")
    lines = [plain.but(face=_title_face(section)).paragraph(section.title, width)]
    if section.about:
        lines.append(style.note.but(colour=GREY).paragraph(section.about, width))
    words = stack(lines, 0.5)

    baseline = padding + plain.baseline
    chapter_number = str(section.chapter_number or "")
    items: list[Item] = [
        plain.but(face="bold", colour=ACCENT).text(0, baseline, chapter_number),
        words.at(indent, padding, width),
        plain.but(align="right").text(style.width, baseline, str(section.page)),
    ]
    return stack([Block(words.height + 2 * padding, style.mirrored(items)), style.rule()])


def _title_face(section: Section) -> Face:
    if section.chapter_number:
        return "own-bold"
    return "regular" if section.key else "own"
