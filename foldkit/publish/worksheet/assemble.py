"""This module puts a worksheet's pages in order, and gives each its heading."""

import math
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from foldkit.draw.drawing import ACCENT, GREY, Group, Item, line
from foldkit.draw.papers import DEAD_BAND
from foldkit.draw.pdf import Page
from foldkit.progress import progress
from foldkit.publish.pages.layout import Block, Leaf
from foldkit.publish.pages.style import WRITING, Numbered, PuzzleStyle, dotted
from foldkit.publish.worksheet.answer_pages import answer_pages, instructions, key_pages
from foldkit.publish.worksheet.mat_pages import MatPages
from foldkit.publish.worksheet.plan import WorksheetPlan

_MARGIN = 15  # mm at the sides
_SHORTEST_LINE_WITH_DATE = 24  # ems
_NAME_SHARE = 0.64  # of the line that it shares with the date


class Version(NamedTuple):
    """The versions of a worksheet have the same puzzles, turned or mirrored."""

    letter: str  # empty if there is only one version
    answers: list[Leaf]
    mats: list[Leaf]
    key: list[Leaf]


class _Labelled(NamedTuple):
    label: str  # such as "Table 2 · Version B"
    body: Block


class Worksheet:
    """A worksheet measures its first version at once, which is enough to count the pages of all."""

    def __init__(self, plan: WorksheetPlan, letters: Sequence[str], puzzles: Sequence[Numbered]) -> None:
        self.plan = plan
        self.letters = letters
        self.left = _MARGIN * plan.zoom
        self.top = DEAD_BAND + (12 if plan.large_print else 8 * plan.zoom)
        self.style = PuzzleStyle(plan, plan.paper.width - 2 * self.left, plan.paper.bottom - self.top)
        self.mat_pages = MatPages(self.style, plan, puzzles[0].puzzle.mat)
        self.instructions = instructions(self.style, plan, puzzles) if plan.with_puzzles else []

        self.first = self._version(letters[0], puzzles)
        self.pages_before_key = plan.copies * len(self.first.answers) + plan.sets_of_mats * len(self.first.mats)
        self.page_count = self.pages_before_key + len(letters) * len(self.first.key)

    def _version(self, letter: str, puzzles: Sequence[Numbered]) -> Version:
        plan = self.plan
        answers = []
        mats = []
        key = []
        if plan.with_puzzles:
            answers = answer_pages(self.style, self.instructions, puzzles)
            pupils_sharing = math.ceil(plan.copies / plan.sets_of_mats)
            mats = self.mat_pages.pages(puzzles, sheets=max(len(puzzles), pupils_sharing))
        if plan.with_answers:
            key = key_pages(self.style, plan, self._key_label(letter), puzzles)
        return Version(letter, answers, mats, key)

    def _version_name(self, letter: str) -> str:
        return self.style.say("worksheet.version", letter=letter) if letter else ""

    def _key_label(self, letter: str) -> str:
        return dotted(self.style.say("worksheet.key"), self._version_name(letter))

    def pages(self, later_versions: Iterable[Sequence[Numbered]]) -> Iterator[Page]:
        """Draw every page, given the puzzles of the versions after the first. The key comes last."""
        versions = [self.first]
        for letter, puzzles in zip(self.letters[1:], later_versions, strict=False):
            versions.append(self._version(letter, puzzles))
        if self.plan.with_puzzles:
            yield from self._pupils_pages(versions)

        key = []
        for version in versions:
            label = self._key_label(version.letter)
            key += [_Labelled(label, leaf.draw()) for leaf in version.key]
        yield from self._bundle(key, self.style.say("worksheet.key"), for_pupil=False)

    def _pupils_pages(self, versions: Sequence[Version]) -> Iterator[Page]:
        """Draw each version once, and hand the versions out in turn to the tables or to the pupils."""
        plan = self.plan
        answers = {version.letter: _drawn(version.answers) for version in versions}
        mats = {version.letter: _drawn(version.mats) for version in versions}
        for index in range(plan.sets_of_mats):
            progress("Drawing copies", index, plan.sets_of_mats)
            letter = self.letters[index % len(self.letters)]
            if plan.tables:
                pupils = len(range(index, plan.copies, plan.tables))
                yield from self._table_pages(index + 1, letter, mats[letter], answers[letter], pupils)
            else:
                yield from self._copy_pages(index + 1, letter, answers[letter] + mats[letter])

    def _table_pages(
        self, number: int, letter: str, mats: list[Block], answers: list[Block], pupils: int
    ) -> Iterator[Page]:
        label = dotted(self.style.say("worksheet.table", number=number), self._version_name(letter))
        yield from self._bundle([_Labelled(label, body) for body in mats], label, for_pupil=False)
        for _ in range(pupils):
            yield from self._bundle([_Labelled(label, body) for body in answers], "", for_pupil=True)

    def _copy_pages(self, number: int, letter: str, bodies: list[Block]) -> Iterator[Page]:
        key = "worksheet.copy_version" if letter else "worksheet.copy"
        bookmark = self.style.say(key, number=number, letter=letter)
        label = self._version_name(letter)
        yield from self._bundle([_Labelled(label, body) for body in bodies], bookmark, for_pupil=True)

    def _bundle(self, pages: Sequence[_Labelled], bookmark: str, for_pupil: bool) -> Iterator[Page]:
        """Number pages that belong together, and give each its heading."""
        for number, page in enumerate(pages, 1):
            place = ""
            if len(pages) > 1:
                place = self.style.say("worksheet.page", page=number, pages=len(pages))
            heading = Group(self._heading(page.label, place, for_pupil), self.left, self.top - 4 * self.style.zoom)
            body = Group(page.body.items, self.left, self.top, shared=self.plan.copies > 1)
            bookmarks = [(0, bookmark)] if bookmark and number == 1 else []
            yield Page([heading, body], bookmarks)

    def _heading(self, label: str, place: str, for_pupil: bool) -> list[Item]:
        """Loose pages stray, so each one is headed with lines for its pupil's name and the date, or with the title."""
        note = self.style.note
        place_type = note.but(colour=GREY, align="right")
        label_type = note.but(face="bold", colour=ACCENT, align="right")
        room = self.style.width
        items: list[Item] = []
        for text, setting in ((place, place_type), (label, label_type)):
            if text:
                items.append(setting.text(room, 0, text))
                room -= setting.width(text) + note.em

        if not for_pupil:
            title_type = note.but(face="own", colour=GREY)
            items.append(title_type.text(0, 0, title_type.clipped(self.plan.title, room)))
        elif room > _SHORTEST_LINE_WITH_DATE * note.em:
            date_start = _NAME_SHARE * room
            items += self._blank("worksheet.name", 0, date_start - note.em)
            items += self._blank("worksheet.date", date_start, room)
        else:
            items += self._blank("worksheet.name", 0, room)
        return self.style.mirrored(items)

    def _blank(self, key: str, start: float, end: float) -> list[Item]:
        """Draw a word, and a line to write on after it."""
        word = self.style.say(key)
        if not word:
            return []
        note = self.style.note
        line_start = start + note.width(f"{word} ")
        return [note.text(start, 0, word), line((line_start, 0.5), (end, 0.5), WRITING)]


def _drawn(leaves: Sequence[Leaf]) -> list[Block]:
    return [leaf.draw() for leaf in leaves]
