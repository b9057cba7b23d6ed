"""What an exported folder holds: each file's name and content, made one at a time."""

from collections.abc import Iterable, Iterator, Sequence
from typing import TypeVar

from foldkit.draw.pictures import Picture, outline_picture, step_pictures
from foldkit.draw.svg import to_svg
from foldkit.files.documents import header
from foldkit.files.writing import json_text
from foldkit.progress import progress
from foldkit.publish.pictures import daily
from foldkit.shape.search.routes import move_names
from foldkit.shape.sets.puzzle import Puzzle

File = tuple[str, str | bytes]
T = TypeVar("T")


def crease_patterns(puzzles: Sequence[Puzzle]) -> Iterator[File]:
    from foldkit.publish.pictures.crease_pattern import puzzle_pattern

    for puzzle in _with_progress(puzzles):
        yield f"{puzzle.id}.fold", json_text(puzzle_pattern(puzzle))


class Pictures:
    """Pictures as svg or as png. With `steps`, each fold of each solution gets one too."""

    def __init__(self, format: str, width: int, font: str | None, steps: bool) -> None:
        self.format, self.steps = format, steps
        self.png = None
        if format == "png":
            from foldkit.draw.png import PngWriter

            self.png = PngWriter(width, font)

    def by_id(self, puzzles: Sequence[Puzzle]) -> Iterator[File]:
        self._check_text(puzzles)
        for puzzle in _with_progress(puzzles):
            yield self._file(puzzle.id, outline_picture(puzzle))
            yield from self._step_files(puzzle.id, puzzle)

    def by_day(self, days: Sequence[daily.Day], url: str | None, manifest: str) -> Iterator[File]:
        """The manifest comes last, so that it never lists a picture that is missing."""
        self._check_text([day.puzzle for day in days], titles=[day.title for day in days])
        entries = []
        for day in _with_progress(days):
            puzzle = day.puzzle
            date, card, strip = day.date.isoformat(), daily.card(day), daily.answer_strip(day)
            yield self._file(date, card)
            yield self._file(f"{date}-answer", strip)
            yield from self._step_files(date, puzzle)
            entry = {
                "date": date,
                "id": puzzle.id,
                "title": day.title,
                "name": puzzle.name,
                "level": puzzle.level,
                "min_folds": puzzle.min_folds,
                "picture": f"{date}.{self.format}",
                "alt": card.description,
                "answer": f"{date}-answer.{self.format}",
                "answer_alt": strip.description,
                "solution": move_names(puzzle.mat, puzzle.steps),
                "link": url and f"{url}#{puzzle.id}",
            }
            entries.append({key: value for key, value in entry.items() if value is not None})
        yield manifest, json_text(header("manifest") | {"puzzles": entries})

    def _check_text(self, puzzles: Sequence[Puzzle], titles: Iterable[str] = ()) -> None:
        """Refuse before the first file what a PNG would show as empty boxes. An SVG leaves that to its viewer."""
        if self.png:
            for title in dict.fromkeys(titles):
                self.png.fonts.check(title, "the title")
            for puzzle in puzzles:
                self.png.fonts.check(puzzle.name or "", "the name")
                self.png.fonts.check(puzzle.level or "", "the level")

    def _file(self, stem: str, picture: Picture) -> File:
        return f"{stem}.{self.format}", self.png.write(picture) if self.png else to_svg(*picture)

    def _step_files(self, stem: str, puzzle: Puzzle) -> Iterator[File]:
        if self.steps:
            for number, picture in enumerate(step_pictures(puzzle), 1):
                yield self._file(f"{stem}-step-{number}", picture)


def _with_progress(jobs: Sequence[T]) -> Iterator[T]:
    for done, job in enumerate(jobs):
        progress("Drawing", done, len(jobs))
        yield job
