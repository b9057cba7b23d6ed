"""The signatures, the commands, the schemas and the manual all agree with the declarations."""

import inspect
import re

import pytest

import foldkit
from tests.generated import generated_files
from tests.generated.manual import COMMANDS, flags_of
from tests.helpers import ROOT


def declared_options(function):
    """Return the class of options that a public function checks its parameters with, if it has one."""
    function = inspect.unwrap(function)
    call = re.search(r"(\w+)\.of\(\s*locals\(\)", inspect.getsource(function))
    return function.__globals__[call[1]] if call else None


FUNCTIONS = {name: getattr(foldkit, name) for name in foldkit.__all__ if name.islower()}
WITH_OPTIONS = [name for name, function in FUNCTIONS.items() if declared_options(function)]


def test_the_schemas_and_the_manual_are_up_to_date():
    stale = [path.name for path, text in generated_files().items() if path.read_text(encoding="utf-8") != text]
    assert stale == [], "Run python -m tests.generated, and commit what it writes."


def test_the_main_functions_check_declared_options():
    assert {"generate", "pick", "play", "solve", "book", "worksheet", "kit"} <= set(WITH_OPTIONS)


@pytest.mark.parametrize("name", WITH_OPTIONS)
def test_a_signature_has_the_declared_options_and_their_defaults(name):
    parameters = inspect.signature(FUNCTIONS[name]).parameters
    declared = declared_options(FUNCTIONS[name]).declared
    in_python = {option for option, declaration in declared.items() if declaration.in_python}
    keywords = {keyword for keyword, parameter in parameters.items() if parameter.kind == parameter.KEYWORD_ONLY}
    assert in_python - parameters.keys() == set(), "These are declared, but are not in the signature."
    assert keywords - in_python == set(), "These are in the signature, but are not declared."
    for option in in_python:
        default = parameters[option].default
        declaration = declared[option]
        if default is not inspect.Parameter.empty:
            assert declaration.check(default) == declaration.check(None), option


@pytest.mark.parametrize("command", COMMANDS)
def test_every_flag_has_a_row_in_the_manual(command):
    page = (ROOT / "docs" / "commands.md").read_text(encoding="utf-8")
    section = page.partition(f"\n## {command}\n")[2].partition("\n## ")[0]
    assert f"`foldkit {command}" in section
    assert [flag.name for flag in flags_of(command) if f"`{flag.opts[-1]}" not in section] == []
