"""What `verify` found."""

from dataclasses import asdict, dataclass, field

from foldkit.errors import Failure
from foldkit.files.writing import json_text
from foldkit.verify.findings import UNDECIDED, Checked
from foldkit.words import count, listing, printable


@dataclass
class Report:
    """The files that were checked, the claims that failed, and notes, which are worth knowing but fail nothing."""

    sources: list[Checked] = field(default_factory=list)
    failures: list[Failure] = field(default_factory=list)
    notes: list[Failure] = field(default_factory=list)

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
    def checked(self) -> int:
        return self.puzzles + self.cards

    @property
    def ok(self) -> bool:
        return not self.failures

    def __bool__(self) -> bool:
        """A report is true only if all is well, so that `assert foldkit.verify(...)` can fail."""
        return self.ok

    @property
    def status(self) -> int:
        """The command's exit status: 2 if something could not be checked, 1 if a claim is false, and otherwise 0."""
        if any(failure.code in UNDECIDED for failure in self.failures):
            return 2
        return 0 if self.ok else 1

    @property
    def summary(self) -> str:
        items = []
        if self.puzzles:
            items.append(count(self.puzzles, "puzzle"))
        if self.cards:
            items.append(count(self.cards, "card"))
        scope = count(self.files, "file")
        if items:
            scope = f"{listing(items)} in {scope}"
        if self.ok:
            return f"{scope}; every claim is proved."
        return f"{count(len(self.failures), 'failure')}; checked {scope}."

    def in_format(self, format: str) -> str:
        """Return the report as "text", "json", "github" or "junit"."""
        if format == "json":
            return json_text(self.to_json())
        writers = {"text": self._to_text, "github": self.to_github, "junit": self.to_junit}
        return writers[format]()

    def to_json(self) -> dict[str, object]:
        failures = [_failure_as_json(failure) for failure in self.failures]
        return {"ok": self.ok, "checked": self.checked, "files": self.files, "failures": failures}

    def to_github(self) -> str:
        """Return workflow commands, which GitHub shows at their lines of a pull request."""
        from foldkit.verify.github import annotations

        return annotations(self.failures, self.notes)

    def to_junit(self) -> str:
        """Return JUnit's XML, with a suite for each file and a test for each puzzle or card."""
        from foldkit.verify.junit import junit_xml

        return junit_xml(self.sources, self.failures, self.notes)

    def _to_text(self) -> str:
        lines = [f"{failure} [{failure.code}]" for failure in self.failures]
        lines.append(self.summary)
        return printable("\n".join(lines) + "\n")


def _failure_as_json(failure: Failure) -> dict[str, object]:
    """Leave out a line or an id that is not known. The index stays even if it is None, which means the whole file."""
    return {key: value for key, value in asdict(failure).items() if value is not None or key == "index"}
