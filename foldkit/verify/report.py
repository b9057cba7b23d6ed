"""What `verify` found, and its forms for programs: JSON, GitHub's annotations and JUnit's XML."""

import os
import re
from collections import defaultdict
from dataclasses import dataclass, field
from typing import NamedTuple

from foldkit.errors import Failure
from foldkit.files.writing import json_text
from foldkit.words import count, listing, printable

FORMATS = ("text", "json", "github", "junit")
UNDECIDED = ("unreadable", "limit")  # the codes that mean a check could not be made
_SHOWN_BY_GITHUB = 10  # annotations of each level, for one step


class Checked(NamedTuple):
    """A file, or whatever stood for one, that could be read."""

    name: str
    item: str  # "puzzle" or "card"; empty for a file that has neither
    size: int


@dataclass
class Report:
    sources: list[Checked] = field(default_factory=list)
    failures: list[Failure] = field(default_factory=list)
    notes: list[Failure] = field(default_factory=list)  # what is worth knowing, and fails nothing

    @property
    def files(self) -> int:
        return len(self.sources)

    @property
    def puzzles(self) -> int:
        return sum(source.size for source in self.sources if source.item == "puzzle")

    @property
    def cards(self) -> int:
        return sum(source.size for source in self.sources if source.item == "card")

    @property
    def ok(self) -> bool:
        return not self.failures

    @property
    def checked(self) -> int:
        return self.puzzles + self.cards

    @property
    def status(self) -> int:
        return max((2 if failure.code in UNDECIDED else 1 for failure in self.failures), default=0)

    @property
    def summary(self) -> str:
        items = [count(number, noun) for number, noun in ((self.puzzles, "puzzle"), (self.cards, "card")) if number]
        scope = count(self.files, "file")
        if items:
            scope = f"{listing(items)} in {scope}"
        if self.ok:
            return f"{scope}; every claim is proved."
        return f"{count(len(self.failures), 'failure')}; checked {scope}."

    def in_format(self, format: str) -> str:
        if format == "json":
            return json_text(self.to_json())
        return {"text": self._to_text, "github": self.to_github, "junit": self.to_junit}[format]()

    def _to_text(self) -> str:
        return printable("".join(f"{each} [{each.code}]\n" for each in self.failures) + f"{self.summary}\n")

    def to_json(self) -> dict[str, object]:
        failures = [
            {key: value for key, value in vars(failure).items() if value is not None or key == "index"}
            for failure in self.failures
        ]
        return {"ok": self.ok, "checked": self.checked, "files": self.files, "failures": failures}

    def to_github(self) -> str:
        """Workflow commands, which GitHub shows on their lines of a pull request: one for each bad puzzle or card."""
        lines = []
        notes = sorted(self.notes, key=lambda note: note.code == "skipped")
        for level, failures in (("error", self.failures), ("warning", notes)):
            groups = defaultdict(list)
            for number, failure in enumerate(failures):
                groups[(failure.file, failure.index) if failure.index else number].append(failure)
            lines += [_annotation(level, group) for group in groups.values()]
            if len(groups) > _SHOWN_BY_GITHUB:
                more = f"GitHub shows {_SHOWN_BY_GITHUB} of these {len(groups):,} {level}s."
                lines.append(f"::notice title=foldkit::{more} The step's log has them all.")
        return "".join(f"{line}\n" for line in lines)

    def to_junit(self) -> str:
        """A suite for each file, with a test for each puzzle or card. What could not be checked is an error."""
        from xml.etree import ElementTree

        faults: dict[str, dict[int | None, list[Failure]]] = defaultdict(lambda: defaultdict(list))
        for failure in self.failures:
            faults[failure.file][failure.index].append(failure)
        notes = defaultdict(list)
        for note in self.notes:
            notes[note.file].append(str(note))
        sources = {source.name: source for source in self.sources}
        sources |= {name: Checked(name, "", 0) for name in faults if name not in sources}

        root = ElementTree.Element("testsuites", name="foldkit verify")
        for source in sources.values():
            name = printable(source.name)
            suite = ElementTree.SubElement(root, "testsuite", name=name)
            for title, failures in _tests(source, faults[source.name]).items():
                case = ElementTree.SubElement(suite, "testcase", classname=_class_name(name), name=title, file=name)
                if failures:
                    worst = next((failure for failure in failures if failure.code in UNDECIDED), failures[0])
                    if worst.line:
                        case.set("line", str(worst.line))
                    tag = "error" if worst.code in UNDECIDED else "failure"
                    outcome = ElementTree.SubElement(case, tag, type=worst.code, message=printable(worst.reason))
                    outcome.text = printable("\n".join(f"{failure} [{failure.code}]" for failure in failures))
            if notes[source.name]:
                ElementTree.SubElement(suite, "system-err").text = printable("\n".join(notes[source.name]))
        for element in (root, *root):
            for attribute, tag in (("tests", "testcase"), ("failures", "failure"), ("errors", "error")):
                element.set(attribute, str(len(element.findall(f".//{tag}"))))
        ElementTree.indent(root)
        return f'<?xml version="1.0" encoding="UTF-8"?>\n{ElementTree.tostring(root, encoding="unicode")}\n'


def _tests(source: Checked, faults: dict[int | None, list[Failure]]) -> dict[str, list[Failure]]:
    numbers = range(1, source.size + 1)
    tests = {f"{source.item} {number}": faults.get(number, []) for number in numbers}
    others = [failure for index, failures in faults.items() if index not in numbers for failure in failures]
    return {"the file": others} | tests if others or not tests else tests


def _class_name(file: str) -> str:
    """Jenkins takes what follows the last dot for the class, and the rest for its package: sets.first_json."""
    return ".".join(part.replace(".", "_") for part in re.split(r"[/\\]", file) if part.strip(".")) or "_"


def _annotation(level: str, failures: list[Failure]) -> str:
    """An id, an object and stdin are no file in the repository, so the message names them."""
    first = failures[0]
    place: dict[str, str] = {}
    message = "\n".join(map(str, failures))
    if os.path.lexists(first.file):
        place, message = {"file": _in_repository(first.file)}, "\n".join(failure.reason for failure in failures)
        if first.line:
            place["line"] = str(first.line)
    place["title"] = " ".join(["foldkit", *dict.fromkeys(failure.code for failure in failures)])
    properties = [f"{key}={_escaped(value).replace(':', '%3A').replace(',', '%2C')}" for key, value in place.items()]
    return f"::{level} {','.join(properties)}::{_escaped(message)}"


def _escaped(text: str) -> str:
    return printable(text.replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A"))


def _in_repository(path: str) -> str:
    """GitHub counts paths from the top of the checkout, wherever the step runs, and knows no links."""
    top = os.path.join(os.path.realpath(os.environ.get("GITHUB_WORKSPACE") or os.curdir), "")
    real = os.path.realpath(path) if os.path.exists(path) else os.path.abspath(path)
    return (real.removeprefix(top) if real.startswith(top) else path).replace(os.sep, "/")
