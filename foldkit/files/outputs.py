"""What an output may be named, and what it may replace. Commands ask before they start their work."""

import os
import re
from collections.abc import Iterable, Mapping
from contextlib import closing
from typing import NamedTuple

from foldkit import limits
from foldkit.errors import ArgumentError, FileError, option
from foldkit.files.documents import Document
from foldkit.files.drafts import Draft, Workspace
from foldkit.files.groups import current_collection
from foldkit.files.inputs import not_as_input, note_input, note_output, one_command
from foldkit.files.kinds import KINDS, kind_with_keys
from foldkit.files.reading import read_bytes, read_text
from foldkit.files.streams import PathName, file_name, is_stdout, is_stream

_NEVER_REPLACED = ("edition", "lock", "built", "levels", "theme", "wording")
_WRITTEN_BY_PEOPLE_TOO = ("batch", "deck")
_OUR_JSON_STARTS = rb'\{\s+"format": "foldkit\.(\w+)"'
_AUTHORS_KEY = r"name|note|title|author|x[-_][\w-]*"
_KEYS_OF_A_GENERATED_CARD = {"name", "lines", "description", "par"}
_OTHER_SUFFIXES = {
    "a web page": ("html", "htm", "xhtml"),
    "a picture": ("png", "jpg", "jpeg", "gif", "svg", "webp", "bmp", "tif", "tiff", "heic", "avif", "eps"),
    "a text file": ("txt", "md", "markdown", "rst", "tex"),
    "a data file": ("json", "yaml", "yml", "toml", "xml", "fold"),
    "a spreadsheet": ("csv", "tsv", "xls", "xlsx", "ods", "numbers"),
    "a word processor's document": ("doc", "docx", "odt", "rtf", "pages"),
    "a presentation": ("ppt", "pptx", "odp", "key"),
    "an e-book": ("epub", "mobi"),
    "a PostScript file": ("ps",),
    "an archive": ("zip", "gz", "tar"),
}


class _Occupant(NamedTuple):
    """One of foldkit's files, found where an output is to go."""

    kind: str
    is_typed: bool  # It shows signs of a person's hand, so no command could make it again.


@one_command()
def check_output(
    path: PathName, *, makes: str | None = None, inputs: Iterable[PathName] = (), from_seed: bool = False
) -> None:
    """Find out before the work that an output can be written, and that writing it loses nothing.

    `makes` is what the output will be: one of foldkit's kinds of file, such as "batch", or a format, such as "pdf".
    `inputs` are files that the command depends on, besides those that the reader opens.
    `from_seed` says that a seed alone makes the output, so a name or a note in an earlier one is a person's.
    """
    check_name(path, makes)
    if current_collection() is not None:
        return
    for source in inputs:
        note_input(source)
    note_output(path)
    if is_stdout(path) or is_stream(path):
        return
    if os.path.isfile(path):
        _check_occupant(path, makes, from_seed)
    with closing(Workspace()) as workspace:
        Draft(path, bytes(4096), workspace)


def check_outputs(paths: Mapping[str, str | None], *, makes: str | None = None) -> None:
    """Check several outputs, given by the names of their options. No two of them may be the same file."""
    options_by_file: dict[str, str] = {}
    for name, path in paths.items():
        if path is None:
            continue
        file = "-" if is_stdout(path) else os.path.realpath(path)
        earlier = options_by_file.setdefault(file, name)
        if earlier != name:
            raise ArgumentError(f"{option(earlier)} and {option(name)} name the same file. Give each its own.")
        check_output(path, makes=makes)


def check_name(path: PathName, makes: str | None) -> None:
    """Refuse to write a PDF under a name that claims another format, since other programs go by the name."""
    if makes != "pdf":
        return
    stem, suffix = os.path.splitext(path)
    for claimed, suffixes in _OTHER_SUFFIXES.items():
        if suffix[1:].lower() in suffixes:
            cause = f"this writes a PDF, but {suffix} names {claimed}. Name it {file_name(stem)}.pdf."
            raise FileError(file_name(path), None, cause)


def check_starter(path: PathName, data: bytes) -> None:
    """Refuse to write a file that is meant for editing over one that differs, as that may hold a user's edits."""
    if is_stdout(path) or is_stream(path) or not os.path.isfile(path):
        return
    with not_as_input():
        present = read_bytes(path, limits.JSON_BYTES)
    if present.strip() and present != data:
        cause = "it is there already, and differs from what would be written. Choose another name, or remove it first."
        raise FileError(file_name(path), None, cause)


def _check_occupant(path: PathName, makes: str | None, from_seed: bool) -> None:
    """Of foldkit's own files, an output may replace only one of its own kind that a command wrote."""
    with not_as_input():
        occupant = _occupant(path, from_seed)
    if occupant is None:
        return
    what = KINDS[occupant.kind].noun
    if occupant.kind in _NEVER_REPLACED or (makes is not None and makes != occupant.kind):
        raise FileError(
            file_name(path), None, f"this is {what}, and the output would overwrite it. Choose another name."
        )
    if occupant.is_typed and occupant.kind in _WRITTEN_BY_PEOPLE_TOO:
        cause = f"this is {what} that was written or edited by hand, and the output would overwrite it."
        raise FileError(file_name(path), None, f"{cause} Choose another name, or remove it first.")


def _occupant(path: PathName, from_seed: bool) -> _Occupant | None:
    """Return what the file is, or None if it is none of foldkit's files."""
    kind = _kind_of_our_json(path)
    may_be_edited = kind == "deck" or (from_seed and _may_have_authors_keys(path))
    if kind in KINDS and not may_be_edited:  # This spares the parsing of a large batch.
        return _Occupant(kind, is_typed=False)
    try:
        document = Document(path)
        kind = document.kind()
    except FileError:
        kind = _kind_of_broken_file(path)
        return _Occupant(kind, is_typed=True) if kind else None
    if kind is None:
        return None
    if "format" not in document.fields or document.comment_line is not None:
        return _Occupant(kind, is_typed=True)
    if kind == "deck":
        return _Occupant(kind, is_typed=not _is_generated_deck(document))
    return _Occupant(kind, is_typed=from_seed and _has_authors_keys(document))


def _may_have_authors_keys(path: PathName) -> bool:
    """Search a JSON file's text for such a key, wherever it stands."""
    try:
        data = read_bytes(path, limits.JSON_BYTES)
    except FileError:
        return False
    return re.search(f'"(?:{_AUTHORS_KEY})":'.encode(), data) is not None


def _has_authors_keys(batch: Document) -> bool:
    """Say whether a batch, or any of its puzzles, has a key that only an author gives."""
    keys = set(batch.fields)
    puzzles = batch.fields.get("puzzles")
    if puzzles and isinstance(puzzles.value, list):
        for puzzle in puzzles.value:
            keys.update(puzzle if isinstance(puzzle, dict) else ())
    return any(re.fullmatch(_AUTHORS_KEY, key) for key in keys)


def _is_generated_deck(deck: Document) -> bool:
    """A generated deck has its seed, and each of its cards has a description, a par and no key of an author's."""
    cards = deck.fields.get("cards")
    if "seed" not in deck.fields or cards is None or not isinstance(cards.value, list):
        return False
    return all(isinstance(card, dict) and card.keys() - {"expert"} == _KEYS_OF_A_GENERATED_CARD for card in cards.value)


def _kind_of_our_json(path: PathName) -> str | None:
    """Return the kind of a file that starts as foldkit starts its JSON."""
    try:
        with open(path, "rb") as file:
            start = re.match(_OUR_JSON_STARTS, file.read(100))
    except OSError:
        return None
    return start[1].decode() if start else None


def _kind_of_broken_file(path: PathName) -> str | None:
    """Go by the keys that start its lines, so that a slip of the keyboard does not cost a file its protection."""
    try:
        text = read_text(path, remark=lambda line, doubt: None, may_guess=True)
    except FileError:
        return None
    stated = re.search(r"""(?m)^[\s{]*+"?format"?: *["']?foldkit\.(\w+)""", text[:10_000])
    if stated and stated[1] in KINDS:
        return stated[1]
    if re.search(r"(?i)\bname\b.*\blines\b", text.partition("\n")[0]):  # This is the heading of a CSV file.
        return "deck"
    keys = re.findall(r'(?m)^(?:\{?[ \t]{0,4}"|)(\w++)"?:', text)
    keys = [key.lower() for key in keys]
    return "edition" if "outputs" in keys else kind_with_keys(keys)
