"""The files of a folder of pictures or crease patterns: their names, and their bytes."""

import hashlib
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from foldkit.draw.papers import PaperSize
from foldkit.draw.pictures import Picture, ground
from foldkit.draw.style import Style
from foldkit.draw.svg import to_svg
from foldkit.files.writing import json_text
from foldkit.progress import progress, tracked
from foldkit.publish.pictures import figures
from foldkit.publish.pictures.daily import Day, answer_strip, card
from foldkit.shape.sets.puzzle import Puzzle
from foldkit.text.wording import ENGLISH

_AT_ONCE = 12  # The pictures of so many puzzles are encoded together, which is quicker for PNG.

NamedBytes = tuple[str, bytes]


class Subject(NamedTuple):
    """A puzzle to draw, and its day if it has one."""

    puzzle: Puzzle
    day: Day | None = None

    @property
    def stem(self) -> str:
        """The start of the name of each of its files."""
        return str(self.day.date) if self.day else self.puzzle.id


@dataclass(frozen=True)
class PictureFolder:
    """How a folder's files are drawn. `pixels` is a PNG's width, and `bare_width` that of bare art in millimetres."""

    format: str
    style: Style
    steps: bool
    pixels: int
    bare_width: float | None

    def names(self, subject: Subject) -> list[str]:
        """Return the names of one puzzle's files, in the order of its pictures."""
        stems = [subject.stem]
        if subject.day or self.bare_width:
            stems.append(f"{subject.stem}-answer")
        if self.steps:
            stems += [f"{subject.stem}-step-{number}" for number in range(1, subject.puzzle.min_folds + 1)]
        return [f"{stem}.{self.format}" for stem in stems]

    def made_from(self, subject: Subject) -> str:
        """Return a digest of all that one puzzle's files are made from. The style's has foldkit's version in it."""
        puzzle = subject.puzzle
        settings = (self.style.digest, self.format, self.steps, self.pixels, self.bare_width)
        title = subject.day.title if subject.day else None
        facts = (puzzle.id, puzzle.name, puzzle.level, puzzle.solution)
        return hashlib.sha256(repr((settings, title, subject.stem, facts)).encode()).hexdigest()[:16]

    def files(self, subjects: Sequence[Subject]) -> Iterator[NamedBytes]:
        """Yield the name and the bytes of each file of these puzzles."""
        if self.format == "fold":
            yield from self._crease_patterns(subjects)
        elif subjects:
            yield from self._picture_files(subjects)

    def _crease_patterns(self, subjects: Sequence[Subject]) -> Iterator[NamedBytes]:
        from foldkit.publish.pictures.crease_pattern import puzzle_pattern

        for subject in tracked("Drawing", subjects, len(subjects)):
            (name,) = self.names(subject)
            yield name, json_text(puzzle_pattern(subject.puzzle)).encode()

    def _picture_files(self, subjects: Sequence[Subject]) -> Iterator[NamedBytes]:
        if self.format != "svg" and not self.bare_width:  # An SVG leaves its letters to its viewer.
            self._check_text(subjects)
        encode = self._encoder()
        for start in range(0, len(subjects), _AT_ONCE):
            progress("Drawing", start, len(subjects))
            pictures: list[Picture] = []
            names: list[str] = []
            for subject in subjects[start : start + _AT_ONCE]:
                pictures += self._pictures(subject)
                names += self.names(subject)
            yield from zip(names, encode(pictures), strict=True)

    def _pictures(self, subject: Subject) -> Iterator[Picture]:
        puzzle = subject.puzzle
        wording = self.style.wording
        theme = self.style.theme
        if self.bare_width:
            yield figures.bare_puzzle(puzzle, wording, self.bare_width)
            yield figures.bare_answer(puzzle, wording, self.bare_width)
        elif subject.day:
            yield card(subject.day)
            yield answer_strip(subject.day)
        else:
            yield figures.outline_picture(puzzle, wording, theme)
        if self.steps:
            yield from figures.step_pictures(puzzle, wording, theme, self.bare_width)

    def _encoder(self) -> Callable[[list[Picture]], Sequence[bytes]]:
        if self.format == "png":
            from foldkit.draw.png import PngWriter

            return PngWriter(self.pixels, self.style.fonts, self.style.theme).write
        encode = self._svg if self.format == "svg" else self._pdf
        return lambda pictures: list(map(encode, pictures))

    def _svg(self, picture: Picture) -> bytes:
        return to_svg(*picture, theme=self.style.theme, language=self.style.wording.language).encode()

    def _pdf(self, picture: Picture) -> bytes:
        from foldkit.draw.pdf import Page, paint

        background = ground(picture.width, picture.height, picture.background)
        page = Page([*background, *picture.backdrop, *picture.items])
        return paint(
            [page],
            PaperSize("", picture.width, picture.height),
            self.style.fonts,
            picture.title,
            self.style.wording.language or ENGLISH,
            subject=picture.description,
            theme=self.style.theme,
        )

    def _check_text(self, subjects: Sequence[Subject]) -> None:
        """Refuse, before the work, any text that would show as empty boxes."""
        wording = self.style.wording
        fonts = self.style.fonts
        self.style.check_words("pictures", "shape")
        for puzzle, day in subjects:
            fonts.check(wording.puzzle_name(puzzle) or "", "the name")
            fonts.check(wording.level(puzzle.level or ""), "the level")
            if day:
                fonts.check(day.title, "the title")
                fonts.check(wording.date(day.date), "the date")
