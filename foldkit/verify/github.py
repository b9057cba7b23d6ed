"""A report as GitHub's workflow commands, which put each failure at its line of a pull request."""

import os
from collections import defaultdict

from foldkit.errors import Failure
from foldkit.words import printable

_SHOWN_BY_GITHUB = 10  # Annotations of each level, for one step.


def annotations(failures: list[Failure], notes: list[Failure]) -> str:
    """Return an error for each bad puzzle, card or file, and a warning for each one that has notes."""
    notes = sorted(notes, key=lambda note: note.code == "skipped")  # Skipped files matter least, so they come last.
    lines = [*_lines_of_level("error", failures), *_lines_of_level("warning", notes)]
    return "".join(f"{line}\n" for line in lines)


def _lines_of_level(level: str, failures: list[Failure]) -> list[str]:
    groups = _by_item(failures)
    lines = [_annotation(level, group) for group in groups]
    if len(groups) > _SHOWN_BY_GITHUB:
        more = f"GitHub shows {_SHOWN_BY_GITHUB} of these {len(groups):,} {level}s."
        lines.append(f"::notice title=foldkit::{more} The step's log has them all.")
    return lines


def _by_item(failures: list[Failure]) -> list[list[Failure]]:
    """Put the failures of each puzzle or card together. A failure of a whole file stays by itself."""
    groups: dict[object, list[Failure]] = defaultdict(list)
    for position, failure in enumerate(failures):
        key = (failure.file, failure.index) if failure.index else position
        groups[key].append(failure)
    return list(groups.values())


def _annotation(level: str, failures: list[Failure]) -> str:
    first = failures[0]
    properties = {}
    if os.path.lexists(first.file):
        properties["file"] = _path_in_repository(first.file)
        if first.line:
            properties["line"] = str(first.line)
        messages = [failure.reason for failure in failures]
    else:  # An id, an object and stdin are no file in the repository, so the message names them.
        messages = [str(failure) for failure in failures]
    codes = dict.fromkeys(failure.code for failure in failures)
    properties["title"] = " ".join(["foldkit", *codes])

    pairs = [f"{key}={_escape_property(value)}" for key, value in properties.items()]
    message = _escape("\n".join(messages))
    return f"::{level} {','.join(pairs)}::{message}"


def _escape(text: str) -> str:
    return printable(text.replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A"))


def _escape_property(text: str) -> str:
    return _escape(text).replace(":", "%3A").replace(",", "%2C")


def _path_in_repository(path: str) -> str:
    """GitHub counts paths from the top of the checkout, wherever the step runs, and knows no links."""
    checkout = os.path.realpath(os.environ.get("GITHUB_WORKSPACE") or os.curdir)
    prefix = os.path.join(checkout, "")
    real_path = os.path.realpath(path) if os.path.exists(path) else os.path.abspath(path)
    if real_path.startswith(prefix):
        path = real_path.removeprefix(prefix)
    return path.replace(os.sep, "/")
