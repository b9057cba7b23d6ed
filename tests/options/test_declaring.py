"""One declaration gives an option its check, its flag, its help and its key in a file."""

import os

import click
import pytest
from click.testing import CliRunner

from foldkit.cli.flags import flags
from foldkit.errors import ArgumentError, FileError, option
from foldkit.files.documents import Document
from foldkit.options import kinds
from foldkit.options.declaring import Options, declare
from foldkit.options.in_files import errors_at, values_in
from foldkit.options.shared import StyleOptions
from tests.helpers import write


class SizeOptions(Options):
    least: int = declare(kinds.whole(1, 9), "The least.", default=2)
    most: int | None = declare(kinds.whole(1, 9), "The most.")

    def cross_check(self):
        if self.most and self.most < self.least:
            raise ArgumentError("the least is above the most.", option="most")


class PosterOptions(SizeOptions, StyleOptions):
    top_line: str = declare(kinds.line(), "The heading.")
    framed: bool = declare(kinds.flag(), "Draw a frame.", default=True)
    sides: tuple[str, ...] = declare(kinds.repeated(kinds.choice(("front", "back"))), "Where to print.")
    copy: str | None = declare(kinds.output_file(), "A second file.")
    secret: int | None = declare(kinds.whole(), "Only for Python.", in_command=False, in_edition=False)

    def cross_check(self):
        if self.top_line and not self.framed:
            raise ArgumentError(f"a heading needs {option('framed', True)}.", option="top_line")


@click.command()
@flags(PosterOptions)
def poster(**values):
    options = PosterOptions(**values)
    click.echo(repr((options.least, options.framed, options.sides, options.top_line, options.given)))


def from_file(text):
    record = Document(write("folder/poster.yaml", text)).root.record(PosterOptions.declared)
    with errors_at(record):
        options = PosterOptions(**values_in(PosterOptions, record))
        assert options.style
    return options


def test_what_is_not_given_has_its_default():
    options = PosterOptions(least="2", most=None)
    assert (options.least, options.most, options.top_line, options.framed, options.sides) == (2, None, "", True, ())
    assert options.given == []
    with pytest.raises(TypeError, match="'lest'"):
        PosterOptions(lest=3)


def test_a_command_gets_a_flag_and_help_for_each():
    said = CliRunner().invoke(poster, "--least 3 --no-framed --sides BACK --sides front").output
    assert said == "(3, False, ('back', 'front'), '', ['framed', 'sides', 'least'])\n"
    help = " ".join(CliRunner().invoke(poster, "--help").output.split())
    assert "--least N The least. Default: 2." in help
    assert "--sides front|back Where to print. Repeatable." in help
    assert "--top-line TEXT" in help and "--lang en|de|es|fr" in help and "--secret" not in help


@pytest.mark.parametrize(
    ("values", "culprit"),
    [
        ({"least": 0}, "least"),
        ({"sides": ["front", "top"]}, "sides"),
        ({"top_line": "a\0"}, "top_line"),
        ({"most": 1}, "most"),
        ({"top_line": "Hello", "framed": False}, "top_line"),
    ],
)
def test_an_error_carries_the_name_of_its_option(values, culprit):
    with pytest.raises(ArgumentError) as refusal:
        PosterOptions(**values)
    assert refusal.value.option == culprit


def test_a_file_gives_the_same_options_and_names_files_from_its_folder():
    options = from_file("Top-Line: 2027\nframed: TRUE\nsides: [back]\ncopy: b.pdf\ntheme: classic\nsecret: 1")
    assert (options.top_line, options.framed, options.sides, options.secret) == ("2027", True, ("back",), None)
    assert (options.copy, options.theme) == (os.path.join("folder", "b.pdf"), "classic")
    assert PosterOptions.file_options("output") == ["copy"]
    assert PosterOptions.file_options("input") == ["wording", "theme", "font"]


@pytest.mark.parametrize(
    "text",
    [
        "least: 3\nmost: 1",  # The message mentions the other key first.
        "least: 3\nsides: least",
        "least: 3\ntheme: least",
        "theme: classic\nwording: missing.yaml",
    ],
)
def test_an_error_in_a_file_is_at_the_line_of_its_option(text):
    with pytest.raises(FileError) as refusal:
        from_file(text)
    assert (refusal.value.file, refusal.value.line) == ("folder/poster.yaml", 2)


def test_a_remedy_is_spelt_as_it_must_be_typed():
    with pytest.raises(ArgumentError, match="needs framed=True"):
        PosterOptions(top_line="Hello", framed=False)
    with pytest.raises(FileError, match="needs framed: true"):
        from_file("top_line: Hello\nframed: false")
