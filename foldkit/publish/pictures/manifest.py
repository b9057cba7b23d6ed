"""The manifest of a folder of days, from which a site or a script publishes them."""

from collections.abc import Sequence

from foldkit.files.documents import header
from foldkit.files.writing import json_text
from foldkit.publish.pictures import figures
from foldkit.publish.pictures.folder import PictureFolder, Subject
from foldkit.shape.search.routes import move_names

MANIFEST = "manifest.json"


def manifest_bytes(folder: PictureFolder, days: Sequence[Subject], url: str | None) -> bytes:
    """Return the manifest. With the `url` of the web page, each day also has its links."""
    listed = [_listing(folder, day, url) for day in days]
    return json_text(header("manifest") | {"puzzles": listed}).encode()


def _listing(folder: PictureFolder, subject: Subject, url: str | None) -> dict[str, object]:
    puzzle, day = subject
    assert day is not None
    wording = folder.style.wording
    picture, answer, *_ = folder.names(subject)
    listing = {
        "date": str(day.date),
        "id": puzzle.id,
        "title": day.title,
        "name": wording.puzzle_name(puzzle),
        "level": puzzle.level,
        "min_folds": puzzle.min_folds,
        "picture": picture,
        "alt": figures.task_words(puzzle, wording),
        "answer": answer,
        "answer_alt": figures.answer_words(puzzle, wording),
        "solution": move_names(puzzle.mat, puzzle.steps),
        "made_from": folder.made_from(subject),
        "link": url and f"{url}#{puzzle.id}",
        "day_link": url and f"{url}#{day.date}",
    }
    return {key: value for key, value in listing.items() if value is not None}
