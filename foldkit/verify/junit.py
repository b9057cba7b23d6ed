"""A report as JUnit's XML, which GitLab, Jenkins and others show as test results."""

import re
from collections import defaultdict
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from foldkit.errors import Failure
from foldkit.verify.findings import UNDECIDED, Checked
from foldkit.words import printable

_COUNTED_TAGS = {"tests": "testcase", "failures": "failure", "errors": "error"}


def junit_xml(sources: list[Checked], failures: list[Failure], notes: list[Failure]) -> str:
    """Return a suite for each file. A false claim is a failure, and what could not be checked is an error."""
    failures_by_file = _by_file(failures)
    notes_by_file = _by_file(notes)
    sources_by_name = {source.name: source for source in sources}
    for name in failures_by_file:
        sources_by_name.setdefault(name, Checked(name, "", 0))  # This one could not be read.

    root = Element("testsuites", name="foldkit verify")
    for name, source in sources_by_name.items():
        root.append(_suite(source, failures_by_file[name], notes_by_file[name]))
    _add_counts(root)
    indent(root)
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(root, encoding="unicode")}\n'


def _by_file(failures: list[Failure]) -> defaultdict[str, list[Failure]]:
    by_file = defaultdict(list)
    for failure in failures:
        by_file[failure.file].append(failure)
    return by_file


def _suite(source: Checked, failures: list[Failure], notes: list[Failure]) -> Element:
    file = printable(source.name)
    suite = Element("testsuite", name=file)
    class_name = _class_name(file)
    for title, its_failures in _tests(source, failures).items():
        case = SubElement(suite, "testcase", classname=class_name, name=title, file=file)
        if its_failures:
            _add_outcome(case, its_failures)
    if notes:
        SubElement(suite, "system-err").text = printable("\n".join(str(note) for note in notes))
    _add_counts(suite)
    return suite


def _tests(source: Checked, failures: list[Failure]) -> dict[str, list[Failure]]:
    """Return the failures of each puzzle or card by its title. The file is a test too, if it fails or has no items."""
    tests: dict[str, list[Failure]] = {f"{source.item} {number}": [] for number in range(1, source.size + 1)}
    of_the_file: list[Failure] = []
    for failure in failures:
        tests.get(f"{source.item} {failure.index}", of_the_file).append(failure)
    if of_the_file or not tests:
        return {"the file": of_the_file, **tests}
    return tests


def _add_outcome(case: Element, failures: list[Failure]) -> None:
    undecided = [failure for failure in failures if failure.code in UNDECIDED]
    worst = undecided[0] if undecided else failures[0]
    if worst.line:
        case.set("line", str(worst.line))
    tag = "error" if undecided else "failure"
    outcome = SubElement(case, tag, type=worst.code, message=printable(worst.reason))
    outcome.text = printable("\n".join(f"{failure} [{failure.code}]" for failure in failures))


def _add_counts(element: Element) -> None:
    for attribute, tag in _COUNTED_TAGS.items():
        element.set(attribute, str(len(element.findall(f".//{tag}"))))


def _class_name(file: str) -> str:
    """Jenkins takes what follows the last dot for the class, so sets/first.json becomes sets.first_json."""
    parts = [part for part in re.split(r"[/\\]", file) if part.strip(".")]
    return ".".join(part.replace(".", "_") for part in parts) or "_"
