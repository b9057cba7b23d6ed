"""The kinds of output that an edition can make. Each hands the edition's puzzles to one public function."""

import datetime
import os
from abc import abstractmethod
from collections.abc import Collection, Iterator
from typing import Any

import foldkit
from foldkit import arguments, limits
from foldkit.api import export
from foldkit.api.load import load
from foldkit.editions.dates import today
from foldkit.editions.edition import Edition, strict_record
from foldkit.editions.lock import Lock
from foldkit.editions.outputs import Makers, Output
from foldkit.editions.sources import join
from foldkit.errors import warn
from foldkit.files.documents import Field
from foldkit.files.writing import check_name, collected
from foldkit.options.book import OWN_PAGES, PLACES, BookOptions
from foldkit.options.export import FORMATS_OF, ExportOptions
from foldkit.options.in_files import errors_at
from foldkit.options.kit import KitOptions
from foldkit.options.pick import PickOptions
from foldkit.options.shared import PaperOptions
from foldkit.options.worksheet import WorksheetOptions
from foldkit.publish.pictures.folder import Subject
from foldkit.publish.pictures.manifest import MANIFEST, manifest_bytes
from foldkit.shape.sets.batch import Batch
from foldkit.shape.sets.puzzle import Claim
from foldkit.words import listing

PAGE_KEYS = ("title", "text", "place")
_PARTY_DECK = "party"  # Its cards fill up a party that names no deck beside its own cards.


class _MadeAtOnce(Output):
    """An output whose files all come from one call, as a book and its cover do."""

    makes: str = "pdf"

    @abstractmethod
    def write(self, lock: Lock) -> None:
        """Call the public function."""

    def contents(self, lock: Lock) -> object:
        """Return, as JSON, what the files show besides their options."""
        return [batch.to_json() for batch in self.batches(lock)]

    def plan(self, lock: Lock) -> list[tuple[str, str]]:
        made_from = self.made_from(self.contents(lock))
        for path in self.paths(lock):
            check_name(path, self.makes)
        return [(path, made_from) for path in self.paths(lock)]

    def make(self, lock: Lock, due: Collection[str]) -> Iterator[tuple[str, bytes]]:
        with collected() as files:
            self.write(lock)
        if isinstance(self.options, PaperOptions) and "paper" not in self.values:
            paper = f"{self.options.paper_size.name} paper, the default for your locale"
            self.summary.append(f"{self.values['output']} is for {paper}. The output's key 'paper' changes that.")
        yield from files.items()


class _FileForEachSheet(_MadeAtOnce):
    """An output that holds one size of sheet, so that an edition with several gives a file for each."""

    @abstractmethod
    def write_batch(self, batch: Batch[Claim], values: dict[str, Any]) -> None:
        """Call the public function for one of the files."""

    def _files(self, lock: Lock) -> dict[str, Batch[Claim]]:
        chapters = self.batches(lock)
        mats = dict.fromkeys(chapter.mat for chapter in chapters)
        if len(mats) == 1:
            return {self.values["output"]: join(chapters)}
        stem, suffix = os.path.splitext(self.values["output"])
        files = {}
        for mat in mats:
            files[f"{stem}-s{mat.sheet}m{mat.size}{suffix}"] = join([each for each in chapters if each.mat == mat])
        return files

    def paths(self, lock: Lock) -> list[str]:
        return list(self._files(lock))

    def write(self, lock: Lock) -> None:
        files = self._files(lock)
        for path, batch in files.items():
            self.write_batch(batch, self.values | {"output": path})
        if len(files) > 1:
            warn(f"a {self.record['make'].word().lower()} has one size of sheet, so this one is {listing(files)}.")


class WorksheetOutput(_FileForEachSheet):
    declarations = WorksheetOptions
    options: WorksheetOptions

    def check(self, lock: Lock) -> None:
        from foldkit.api.worksheet import plan_worksheet

        for batch in self._files(lock).values():
            plan_worksheet(load(batch), self.options)

    def write_batch(self, batch: Batch[Claim], values: dict[str, Any]) -> None:
        foldkit.worksheet(batch, **values)


class BatchOutput(_FileForEachSheet):
    declarations = PickOptions
    makes = "batch"

    def write_batch(self, batch: Batch[Claim], values: dict[str, Any]) -> None:
        foldkit.pick(batch, **values)


class BookOutput(_MadeAtOnce):
    declarations = BookOptions
    options: BookOptions

    def inherits(self, key: str) -> bool:
        return super().inherits(key) and (key != "cover_art" or "cover" in self.record)

    def completed(self, values: dict[str, Any]) -> dict[str, Any]:
        """Add the author's own pages, and the text that opens each chapter."""
        edition = self.edition
        items = edition.top["pages"].items(OWN_PAGES, least=0) if "pages" in edition.top else []
        more: dict[str, object] = {"pages": list(map(_page, items))}
        if edition.by == "chapter" and not values.get("no_chapters") and not values.get("by_level"):
            chapters = [item for item, (place,) in edition.sections.items() if self.chapter in (None, place)]
            more["openings"] = list(map(_opening, chapters))
        return values | more

    def check(self, lock: Lock) -> None:
        from foldkit.api.book import plan_book

        plan_book(self.batches(lock), self.options)

    def write(self, lock: Lock) -> None:
        foldkit.book(self.batches(lock), **self.values)


def _page(item: Field) -> dict[str, str]:
    record = strict_record(item, PAGE_KEYS)
    with errors_at(record):
        place = arguments.choice("place", record["place"].word() if "place" in record else "front", PLACES)
    title = record["title"].text(limits.TITLE_LENGTH) if "title" in record else ""
    if place == "back" and not title:
        raise item.error("a page at the back needs a 'title', for the contents. Only a dedication has none.")
    return {"title": title, "text": record["text"].markdown(limits.NOTE_LENGTH), "place": place}


def _opening(chapter: Field) -> str:
    text = chapter.entries().get("text")
    if text is None or text.value is None:
        return ""
    return text.markdown(limits.NOTE_LENGTH)


class KitOutput(_MadeAtOnce):
    declarations = KitOptions
    options: KitOptions
    needs_puzzles = False

    def __init__(self, edition: Edition, item: Field) -> None:
        from foldkit.reveal.deck_file import deck_in

        # The cards are read first, so that a fault in one is given the card's line and not the output's.
        self._own_cards = deck_in(edition.top["cards"]) if "cards" in edition.top else None
        super().__init__(edition, item)

    def completed(self, values: dict[str, Any]) -> dict[str, Any]:
        """Put the host's own cards before the decks that the output names. A party's seed is its kit's too."""
        if "seed" in self.edition.top and not self.edition.sections:
            values = {"seed": self.edition.seed} | values
        if self._own_cards is None:
            return values
        decks = arguments.several(values.get("deck")) or [_PARTY_DECK]
        return values | {"deck": [self._own_cards, *decks]}

    def contents(self, lock: Lock) -> object:
        cards = self.edition.top.get("cards")
        return cards and cards.value

    def check(self, lock: Lock) -> None:
        from foldkit.api.kit import plan_kit

        plan_kit(self.options)

    def write(self, lock: Lock) -> None:
        printed = foldkit.kit(**self.values)
        self.summary = [*printed.contents, *printed.advice]


class ExportOutput(Output):
    """A web page, or a folder in which each puzzle's files are made only when they are due."""

    declarations = ExportOptions
    options: ExportOptions

    @property
    def _format(self) -> str:
        return self.record["format"].word().lower()

    @property
    def _follows_the_calendar(self) -> bool:
        return self.edition.by == "date" and self._format in FORMATS_OF["daily"] and "daily" not in self.record

    def inherits(self, key: str) -> bool:
        if key not in FORMATS_OF or self._format not in FORMATS_OF[key]:
            return False
        has_days = self._follows_the_calendar or "daily" in self.record
        return key != "title" or has_days or self._format == "html"  # Other pictures have no title.

    def completed(self, values: dict[str, Any]) -> dict[str, Any]:
        return values | {"daily": self.edition.places[0]} if self._follows_the_calendar else values

    def _batches(self, lock: Lock) -> list[Batch]:
        self.options.refuse_beside_source()
        chapters = self.own_part(lock).batches_of(self.edition) if self.options.daily else self.batches(lock)
        return [load(chapter) for chapter in chapters]

    def _dates(self, lock: Lock) -> list[datetime.date] | None:
        if self._follows_the_calendar:
            return [datetime.date.fromisoformat(entry.place) for entry in lock.entries]
        if self.options.daily:
            return export.days_from(self.options.daily, len(self.own_part(lock).entries))
        return None

    def dates_on_disk(self) -> set[str]:
        return export.days_in_folder(self.options.output) if self._follows_the_calendar else set()

    def refuse_changed_past(self, old: Lock, new: Lock, redealt: Collection[str]) -> None:
        """With a `daily` of its own, an output counts days from there. So an edit of a chapter can shift its past."""
        if "daily" not in self.record:
            return
        was_made = os.path.isfile(self.options.output) or export.days_in_folder(self.options.output)
        if not was_made:
            return
        with self.errors():
            before = self._ids_by_date(old)
            after = self._ids_by_date(new)
        for date, puzzle_id in before.items():
            if date <= today() and after.get(date) != puzzle_id and puzzle_id not in redealt:
                cause = f"this edit would change what readers of this output have had on {date}."
                remedy = "Undo it. If nothing is published yet, delete the output's files, or start 'daily' tomorrow."
                raise self.record["daily"].error(f"{cause} {remedy}")

    def _ids_by_date(self, lock: Lock) -> dict[str, str]:
        dates = map(str, self._dates(lock) or [])
        return {date: entry.id for date, entry in zip(dates, self.own_part(lock).entries, strict=True)}

    def _subjects(self, lock: Lock) -> list[Subject]:
        return export.subjects_of(self._batches(lock), self.options, self.options.title, self._dates(lock))

    def _path(self, name: str) -> str:
        return os.path.join(self.options.output, name)

    def plan(self, lock: Lock) -> list[tuple[str, str]]:
        if self._format == "html":
            contents = [batch.to_json() for batch in self._batches(lock)]
            return [(self.options.output, self.made_from(contents, self._dates(lock)))]
        if os.path.isfile(self.options.output):
            raise arguments.wrong("output", f"a folder for the {self._format} files", self.options.output)
        folder = export.picture_folder(self.options)
        files = []
        for subject in self._subjects(lock):
            made_from = folder.made_from(subject)
            files += [(self._path(name), made_from) for name in folder.names(subject)]
        if self.options.daily:
            files.append((self._path(MANIFEST), self.made_from([made_from for _, made_from in files])))
        return files

    def make(self, lock: Lock, due: Collection[str]) -> Iterator[tuple[str, bytes]]:
        if self._format == "html":
            page = export.web_page(self._batches(lock), self.options, self.options.title, self._dates(lock))
            yield self.options.output, page.html.encode()
            return
        folder = export.picture_folder(self.options)
        subjects = self._subjects(lock)
        due_subjects = [each for each in subjects if any(self._path(name) in due for name in folder.names(each))]
        for name, data in folder.files(due_subjects):
            yield self._path(name), data
        if self._path(MANIFEST) in due:
            export.note_repeated_days(subjects)
            yield self._path(MANIFEST), manifest_bytes(folder, subjects, self.options.url)


MAKERS: Makers = {
    "book": BookOutput,
    "worksheet": WorksheetOutput,
    "export": ExportOutput,
    "batch": BatchOutput,
    "kit": KitOutput,
}
