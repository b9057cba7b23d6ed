"""The record of what a build wrote: a hidden file beside the edition, with a digest of each output.

The record says which files need not be made again, and which ones foldkit may replace or remove. It can be deleted.
Everything is then made again, and any file that turns out to differ is moved aside first.
"""

import hashlib
import json
import os
import zlib
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from foldkit import limits
from foldkit.editions.dates import parse_span, written_dates
from foldkit.errors import FileError
from foldkit.files.documents import header
from foldkit.files.reading import read_bytes

RECORD_SUFFIX = ".built.json"


class Written(NamedTuple):
    """A file that a build wrote: a digest of all that it was made from, and a digest of its bytes."""

    made_from: str
    digest: str

    def matches(self, data: bytes) -> bool:
        """Tell whether these are the bytes that were written. Release 1.2.0 noted their length and their CRC."""
        if "-" in self.digest:
            return self.digest == f"{len(data)}-{zlib.crc32(data):08x}"
        return self.digest == digest_of(data)


@dataclass(frozen=True)
class BuildRecord:
    """`files` are named from the edition's folder, with / between folders. `dates` are a calendar's built days.

    `made_from` is a digest of all that the whole build depended on. `ids_by_date` has the puzzle that each day was
    built with, and `edits` is how many edits the lock remembered then. They show when a lock is older than the build.
    """

    files: Mapping[str, Written] = field(default_factory=dict)
    dates: frozenset[str] = frozenset()
    made_from: str = ""
    ids_by_date: Mapping[str, str] = field(default_factory=dict)
    edits: int = 0

    def to_json(self) -> dict[str, object]:
        files = []
        for name, written in sorted(self.files.items()):
            files.append({"file": name, "made_from": written.made_from, "sha256": written.digest})
        calendar = {
            "dates": written_dates(self.dates),
            "days": [{"date": date, "id": puzzle_id} for date, puzzle_id in self.ids_by_date.items()],
            "edits": self.edits,
        }
        calendar_keys = {key: value for key, value in calendar.items() if value}
        return header("built") | {"made_from": self.made_from} | calendar_keys | {"files": files}


def digest_of(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def record_file_of(edition_file: str) -> str:
    folder, name = os.path.split(edition_file)
    stem, _ = os.path.splitext(name)
    return os.path.join(folder, f".{stem}{RECORD_SUFFIX}")


def read_record(file: str) -> BuildRecord | None:
    """Return the record in a file. A missing one is empty, and a damaged one gives None."""
    if not os.path.lexists(file):
        return BuildRecord()
    try:
        stored = json.loads(read_bytes(file, limits.JSON_BYTES))
        record = _from_json(stored) if "format" in stored else _from_json_of_1_2(stored)
    except (FileError, ValueError, OverflowError, TypeError, KeyError, AttributeError, RecursionError):
        return None
    has_only_names = all(name and "\0" not in name for name in record.files)
    return record if has_only_names else None


def _from_json(stored: Any) -> BuildRecord:
    files = {str(line["file"]): Written(str(line["made_from"]), str(line["sha256"])) for line in stored["files"]}
    dates: set[str] = set()
    for text in stored.get("dates", []):
        span = parse_span(text)
        if span is None or span.length + len(dates) > limits.PUZZLES:
            raise ValueError(text)
        dates.update(span.dates())
    ids_by_date = {str(day["date"]): str(day["id"]) for day in stored.get("days", [])}
    edits = int(stored.get("edits", 0))
    return BuildRecord(files, frozenset(dates), str(stored.get("made_from", "")), ids_by_date, edits)


def _from_json_of_1_2(stored: Any) -> BuildRecord:
    """Read the build log of release 1.2.0. What its files were made from is not known, so all are made again."""
    files = {}
    for _, digests in stored.values():
        for name, digest in digests.items():
            files[name] = Written("", str(digest))
    return BuildRecord(files)
