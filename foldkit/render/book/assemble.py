"""Puts the book's pages in order. They are made one at a time, so a long book needs little memory."""

from collections.abc import Iterator
from itertools import chain, repeat
from typing import NamedTuple

from foldkit.progress import Progress, silent
from foldkit.render.book import front
from foldkit.render.book.look import BookPlan, Look
from foldkit.render.book.puzzles import PuzzleGrid, answer
from foldkit.render.pdf.fonts import Fonts
from foldkit.render.pdf.layout import Block, fill, stack
from foldkit.render.pdf.painter import Page, paint


class Book(NamedTuple):
    pdf: bytes
    pages: int
    starts: dict[str, int]  # each section's first page


def make_book(plan: BookPlan, progress: Progress = silent) -> Book:
    look = Look(plan, Fonts(plan.font))
    labels = ["Title"]

    def pages() -> Iterator[Page]:
        yield Page([front.title_page(look).at(look.left, look.top)], [(0, "Title")])
        for label, content in _sections(look, progress):
            bookmarks = [(0, label)] * (label != labels[-1])
            labels.append(label)
            yield Page(look.page(content, label, len(labels)), bookmarks)

    pdf = paint(pages(), plan.paper, look.fonts, plan.title)
    return Book(pdf, len(labels), {label: labels.index(label) + 1 for label in dict.fromkeys(labels[1:])})


def _sections(look: Look, progress: Progress) -> Iterator[tuple[str, Block]]:
    numbered = list(enumerate(look.plan.batch.puzzles, look.plan.start_number))
    if look.plan.puzzles:
        grid = PuzzleGrid(look)
        yield from zip(repeat("How to play"), front.how_to_play(look))
        yield "Sheet and mat", front.practice_page(look)
        for start in range(0, len(numbered), grid.per_page):
            progress("Drawing puzzles", start, len(numbered))
            yield "Puzzles", grid.page(numbered[start : start + grid.per_page])

    def answers() -> Iterator[Block]:
        for done, (number, puzzle) in enumerate(numbered):
            progress("Drawing answers", done, len(numbered))
            yield from answer(look, number, puzzle)

    if look.plan.answers:
        head = stack([look.title("Answers"), look.small.paragraph(front.KEY, look.width)])
        yield from zip(repeat("Answers"), fill(chain([head], answers()), repeat(look.height), 3))
