"""Puts a worksheet's pages in order: the pupils' answer pages and the mats that they fold on, then the key."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from foldkit.draw.drawing import ACCENT, GREY, Group, Item, line
from foldkit.draw.fonts import Fonts
from foldkit.draw.papers import DEAD_BAND
from foldkit.draw.pdf import Page
from foldkit.draw.theme import Theme
from foldkit.progress import progress
from foldkit.publish.pages.flow import Flow, Leaf
from foldkit.publish.pages.headlines import headline
from foldkit.publish.pages.layout import Block, stack
from foldkit.publish.pages.plan import Numbered, Plan, check_texts
from foldkit.publish.pages.style import HEAVY_RULE, WRITING, Style, zoom
from foldkit.publish.worksheet.answers import add_rows, worked_example
from foldkit.publish.worksheet.mats import MatPages
from foldkit.shape.sets.examples import choose_lesson
from foldkit.text.wording import Wording, split_lead

_MARGIN = 15  # mm at the sides
_LOGO_WIDTH, _LOGO_HEIGHT = 36, 8.5


@dataclass(frozen=True, kw_only=True)
class WorksheetPlan(Plan):
    copies: int
    tables: int | None  # that share mats; with None, each copy has its own


class Handout:
    """It is measured first, so that its pages can be counted before any is drawn."""

    def __init__(
        self,
        plan: WorksheetPlan,
        versions: Mapping[str, Sequence[Numbered]],
        fonts: Fonts,
        wording: Wording,
        theme: Theme,
    ) -> None:
        """The versions, by their letters, are the same puzzles turned or mirrored. A lone one has no letter."""
        first = next(iter(versions.values()))
        check_texts(plan, first, fonts)
        paper, self.plan, self.theme = plan.paper, plan, theme
        self.left, self.top = _MARGIN * zoom(paper), DEAD_BAND + (12 if plan.large_print else 8 * zoom(paper))
        width, height = paper.width - 2 * self.left, paper.bottom - self.top
        self.style = Style(paper, fonts, plan.large_print, width, height, wording)
        self.mats = MatPages(self.style, first[0].puzzle.mat, plan.per_page)
        self.versions: dict[str, tuple[list[Leaf], list[Leaf]]] = {}  # the answer pages and the mats of each
        self.key: list[Leaf] = []
        opening = self._opening(first) if plan.with_puzzles else []
        for letter, puzzles in versions.items():
            if plan.with_puzzles:
                mats = Flow(self.style.height)
                self.mats.add(mats, puzzles, max(len(puzzles), math.ceil(plan.copies / (plan.tables or plan.copies))))
                self.versions[letter] = self._rows("", opening, puzzles, key=False), mats.leaves
            if plan.with_answers:
                title = " · ".join(filter(None, (self.style.say("worksheet.key"), self._version(letter))))
                how = [self.style.paragraph(self.style.note, f"worksheet.key_{way}") for way in ("match", "paper")]
                self.key += self._rows(title, [self._title(title, ""), *how], puzzles, key=True)

    @property
    def count(self) -> int:
        """Of all the pages."""
        plan, (answers, mats) = self.plan, next(iter(self.versions.values()), ([], []))
        return plan.copies * len(answers) + (plan.tables or plan.copies) * len(mats) + len(self.key)

    def _title(self, title: str, author: str) -> Block:
        style, width = self.style, _LOGO_WIDTH * self.style.zoom
        logo = self.theme.logo_in(style.width - width, -0.8, width, _LOGO_HEIGHT * style.zoom, "right")
        room, large = style.width - (width + 4 if logo else 0), replace(style.display(2), face="own-bold")
        blocks = [headline(large, title, "the title", room, 1.2 * large.pitch, style.floor, style.wording)]
        if author:
            blocks.append(
                style.paragraph(replace(style.note, face="own", colour=GREY), "worksheet.by", room, author=author)
            )
        words = stack([stack(blocks), style.rule(HEAVY_RULE), Block(0)], 0.4 * style.gap)
        return Block(words.height, [*words.items, *logo])

    def _opening(self, puzzles: Sequence[Numbered]) -> list[Block]:
        """The title, the rules, and an example that is none of the puzzles."""
        style = self.style
        rules = filter(any, (split_lead(style.wording.say(f"worksheet.{key}")) for key in ("cut", "fold", "draw")))
        plain = replace(style.body, size=(style.body.size + style.note.size) / 2, leading=1.25)
        steps = [plain.step(number, text, style.width, lead) for number, (lead, text) in enumerate(rules, 1)]
        example = choose_lesson(self.mats.mat, [puzzle.outline for _, puzzle in puzzles]).worked
        return [self._title(self.plan.title, self.plan.author), *steps, Block(0), worked_example(style, example)]

    def _rows(self, section: str, opening: Sequence[Block], puzzles: Sequence[Numbered], key: bool) -> list[Leaf]:
        flow = Flow(self.style.height)
        flow.turn(section)
        for block in opening:
            flow.add(block, 0.4 * self.style.gap)
        flow.used += 0.6 * self.style.gap
        add_rows(flow, self.style, puzzles, key)
        return flow.leaves

    def _version(self, letter: str) -> str:
        return letter and self.style.say("worksheet.version", letter=letter)

    def pages(self) -> Iterator[Page]:
        """Each copy's pages; or each table's mats, and then its pupils' answer pages. The key comes last."""
        plan, say, letters = self.plan, self.style.say, list(self.versions)
        drawn = {letter: [[leaf.draw() for leaf in part] for part in self.versions[letter]] for letter in letters}
        for index in range((plan.tables or plan.copies) if letters else 0):
            progress("Drawing copies", index, plan.tables or plan.copies)
            letter = letters[index % len(letters)]
            (answers, mats), label = drawn[letter], self._version(letter)
            if plan.tables:
                label = " · ".join(filter(None, (say("worksheet.table", number=index + 1), label)))
                yield from self._numbered(mats, [label] * len(mats), label, named=False)
                for _ in range(index, plan.copies, plan.tables):
                    yield from self._numbered(answers, [label] * len(answers), "", named=True)
            else:
                mark = say("worksheet.copy_version" if letter else "worksheet.copy", number=index + 1, letter=letter)
                yield from self._numbered(answers + mats, [label] * len(answers + mats), mark, named=True)
        sections = [leaf.section for leaf in self.key]
        yield from self._numbered([leaf.draw() for leaf in self.key], sections, say("worksheet.key"), named=False)

    def _numbered(self, bodies: Sequence[Block], labels: Sequence[str], bookmark: str, named: bool) -> Iterator[Page]:
        for number, (body, label) in enumerate(zip(bodies, labels, strict=True), 1):
            place = self.style.say("worksheet.page", page=number, pages=len(bodies)) if len(bodies) > 1 else ""
            head = Group(self._head(label, place, named), self.left, self.top - 4 * self.style.zoom)
            marks = [(0, bookmark)] if bookmark and number == 1 else []
            yield Page([head, Group(body.items, self.left, self.top, shared=self.plan.copies > 1)], marks)

    def _head(self, label: str, place: str, named: bool) -> list[Item]:
        """Loose pages stray, so each has lines for its pupil's name and the date, or else the title."""
        text, width, items = self.style.note, self.style.width, list[Item]()
        for words, setting in ((place, replace(text, colour=GREY)), (label, replace(text, face="bold", colour=ACCENT))):
            if words:
                items.append(replace(setting, align="right").text(width, 0, words))
                width -= setting.width(words) + text.em
        if not named:
            title = replace(text, face="own", colour=GREY)
            return [*items, title.text(0, 0, title.clipped(self.plan.title, width))]
        blanks = [("name", 0.0, 0.64 * width - text.em), ("date", 0.64 * width, width)]
        for key, start, end in blanks if width > 24 * text.em else [("name", 0, width)]:
            if words := self.style.say(f"worksheet.{key}"):
                items += [text.text(start, 0, words), line((start + text.width(f"{words} "), 0.5), (end, 0.5), WRITING)]
        return items
