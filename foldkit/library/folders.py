"""Fills a folder with pictures. A folder of days has a manifest, which tells what need not be drawn again."""

import datetime
import glob
import hashlib
import json
import os
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any

from foldkit import limits
from foldkit.draw.pictures import Picture, ground
from foldkit.draw.svg import to_svg
from foldkit.errors import ArgumentError, FileError, option, warn
from foldkit.files.documents import header
from foldkit.files.reading import file_name, read_bytes
from foldkit.files.writing import json_text, remove_file, write_file
from foldkit.library.house import House
from foldkit.progress import progress
from foldkit.publish.pictures import figures
from foldkit.publish.pictures.daily import Day
from foldkit.shape.search.routes import move_names
from foldkit.shape.search.solver import Solver
from foldkit.shape.sets.batch import Batch
from foldkit.shape.sets.proving import prove
from foldkit.shape.sets.puzzle import Claim, Puzzle
from foldkit.text.wording import ENGLISH
from foldkit.words import count

if TYPE_CHECKING:
    from foldkit.draw.png import PngWriter

MANIFEST = "manifest.json"
_AT_ONCE = 12  # puzzles whose pictures are made together

Entry = dict[str, Any]  # a day in the manifest


@dataclass(frozen=True)
class Folder:
    path: str
    format: str
    house: House
    steps: bool
    pixels: int  # across a PNG
    bare_width: float | None  # mm

    def files(self, stem: str, folds: int, daily: bool) -> list[str]:
        """Those of one puzzle, in the order of its pictures."""
        answer = [f"{stem}-answer"] if daily or self.bare_width else []
        steps = [f"{stem}-step-{number}" for number in range(1, folds + 1) if self.steps]
        return [os.path.join(self.path, f"{each}.{self.format}") for each in (stem, *answer, *steps)]

    def draw(self, jobs: Sequence[tuple[Puzzle, Day | None]]) -> list[str]:
        """Write the pictures of each puzzle, named by its day or else by its id."""
        if jobs and self.format != "svg" and not self.bare_width:
            self._check_text(jobs)
        written: list[str] = []
        for start in range(0, len(jobs), _AT_ONCE):
            progress("Drawing", start, len(jobs))
            pictures, files = list[Picture](), list[str]()
            for puzzle, day in jobs[start : start + _AT_ONCE]:
                pictures += self._pictures(puzzle, day)
                files += self.files(str(day.date) if day else puzzle.id, puzzle.min_folds, day is not None)
            for file, content in zip(files, self._encoded(pictures), strict=True):
                write_file(file, content)
            written += files
        return written

    def _pictures(self, puzzle: Puzzle, day: Day | None) -> Iterator[Picture]:
        wording, theme, width = self.house.wording, self.house.theme, self.bare_width
        if width:
            yield from (figures.bare_puzzle(puzzle, wording, width), figures.bare_answer(puzzle, wording, width))
        elif day:
            yield from (day.card(), day.answer())
        else:
            yield figures.outline_picture(puzzle, wording, theme)
        if self.steps:
            yield from figures.step_pictures(puzzle, wording, theme, width)

    def _encoded(self, pictures: list[Picture]) -> Sequence[str | bytes]:
        if self.format == "png":
            return self._png.write(pictures)
        if self.format == "svg":
            return [to_svg(*picture, theme=self.house.theme) for picture in pictures]
        return [self._pdf(picture) for picture in pictures]

    @cached_property
    def _png(self) -> "PngWriter":
        from foldkit.draw.png import PngWriter

        return PngWriter(self.pixels, self.house.fonts, self.house.theme)

    def _pdf(self, picture: Picture) -> bytes:
        from foldkit.draw.papers import PaperSize
        from foldkit.draw.pdf import Page, paint

        house, size = self.house, PaperSize("", picture.width, picture.height)
        page = Page([*ground(picture.width, picture.height, picture.background), *picture.backdrop, *picture.items])
        language = house.wording.language or ENGLISH
        return paint([page], size, house.fonts, picture.title, language, subject=picture.description, theme=house.theme)

    def _check_text(self, jobs: Sequence[tuple[Puzzle, Day | None]]) -> None:
        """Refuse before the work what would show as empty boxes. An SVG leaves its letters to its viewer."""
        wording = self.house.wording
        self.house.check_words("pictures", "shape")
        for puzzle, day in jobs:
            self.house.fonts.check(wording.puzzle_name(puzzle) or "", "the name")
            self.house.fonts.check(wording.level(puzzle.level or ""), "the level")
            if day:
                self.house.fonts.check(day.title, "the title")
                self.house.fonts.check(wording.date(day.date), "the date")


def draw_days(
    folder: Folder, sets: Sequence[tuple[str, Batch[Claim]]], first: datetime.date, url: str | None, solver: Solver
) -> tuple[list[str], int]:
    """A day for each puzzle of these titled sets. It gives all the files, and how many days were there already."""
    manifest, house = os.path.join(folder.path, MANIFEST), folder.house
    dates = iter(_calendar(first, [claim for _, batch in sets for claim in batch], folder.path))
    old, entries, days = _listed(manifest), dict[str, Entry](), list[Day]()
    for title, batch in sets:
        due = {}
        for number, (claim, date) in enumerate(zip(batch, dates, strict=False), 1):
            entries[str(date)] = entry = old.get(str(date), {})
            if not _is_current(entry, folder, title, date, claim):
                due[number] = date
        if due:
            puzzles = prove(batch.holding(batch[number - 1] for number in due), solver, list(due))
            days += (Day(title, *each, house.wording, house.theme) for each in zip(due.values(), puzzles, strict=True))
    drawn = set(folder.draw([(day.puzzle, day) for day in days]))
    entries |= {str(day.date): _entry(day, folder) for day in days}
    for name in glob.glob(f"????-??-??-step-*.{folder.format}", root_dir=folder.path):
        stem, file = name[:10], os.path.join(folder.path, name)
        if stem in old and stem in entries and old[stem].get("id") != entries[stem]["id"] and file not in drawn:
            remove_file(file)  # a step of the puzzle that this day had before
    files = []
    for stem, entry in entries.items():
        files += folder.files(stem, entry["min_folds"], daily=True)
        entry.pop("link", None)
        entry.pop("day_link", None)
        entry |= {"link": f"{url}#{entry['id']}", "day_link": f"{url}#{stem}"} if url else {}
    write_file(manifest, json_text(header("manifest") | {"puzzles": list(entries.values())}))
    return [*files, manifest], len(entries) - len(days)


def _digest(folder: Folder, title: str, date: datetime.date, claim: Claim, solution: tuple[str, ...] | None) -> str:
    """Of all that a day's files are made from. The house's has foldkit's version in it."""
    options = folder.house.digest, folder.format, folder.steps, folder.pixels, folder.bare_width
    puzzle = claim.paper.id, claim.name, claim.level, solution
    return hashlib.sha256(repr((options, title, str(date), puzzle)).encode()).hexdigest()[:16]


def _is_current(entry: Entry, folder: Folder, title: str, date: datetime.date, claim: Claim) -> bool:
    """It proves nothing: the entry was made from a puzzle that had been proved."""
    folds = entry.get("min_folds")
    return (
        _digest(folder, title, date, claim, claim.solution) in str(entry.get("made_from"))
        and entry.get("id") == claim.paper.id
        and isinstance(folds, int)
        and folds < claim.mat.size**2
        and claim.min_folds in (None, folds)
        and all(map(os.path.isfile, folder.files(str(date), folds, daily=True)))
    )


def _entry(day: Day, folder: Folder) -> Entry:
    puzzle, wording = day.puzzle, day.wording
    usual = puzzle.solution == puzzle.proof.moves(puzzle.mat)  # then the same day comes of a source that gives none
    solutions = [puzzle.solution, None] if usual else [puzzle.solution]
    entry = {
        "date": str(day.date),
        "id": puzzle.id,
        "title": day.title,
        "name": wording.puzzle_name(puzzle),
        "level": puzzle.level,
        "min_folds": puzzle.min_folds,
        "picture": f"{day.date}.{folder.format}",
        "alt": figures.task_words(puzzle, wording),
        "answer": f"{day.date}-answer.{folder.format}",
        "answer_alt": figures.answer_words(puzzle, wording),
        "solution": move_names(puzzle.mat, puzzle.steps),
        "made_from": " ".join(_digest(folder, day.title, day.date, puzzle, each) for each in solutions),
    }
    return {key: value for key, value in entry.items() if value is not None}


def _listed(manifest: str) -> dict[str, Entry]:
    """The days of the last export, by date. If there is no telling, every day is drawn."""
    try:
        return {entry["date"]: entry for entry in json.loads(read_bytes(manifest, limits.JSON_BYTES))["puzzles"]}
    except (FileError, ValueError, KeyError, TypeError, RecursionError):
        return {}


def _calendar(first: datetime.date, claims: Sequence[Claim], folder: str) -> list[datetime.date]:
    """A date for each puzzle. It warns of what a publisher would not want to learn from readers."""
    if (datetime.date.max - first).days < len(claims) - 1:
        raise ArgumentError(f"{option('daily')}: the calendar ends before the puzzles do. Start earlier.")
    dates = [first + datetime.timedelta(days) for days in range(len(claims))]
    if repeats := [name for name, uses in Counter(claim.paper.id for claim in claims).items() if uses > 1]:
        warn(f"more than one day has the same puzzle, as with {repeats[0]} ({len(repeats):,} in all).")
    present = {name[:10] for name in glob.glob("????-??-??-answer.*", root_dir=folder)}
    if others := present - set(map(str, dates)):
        warn(f"{file_name(folder)} also holds {count(len(others), 'other day')}, which the new manifest leaves out.")
    return dates
