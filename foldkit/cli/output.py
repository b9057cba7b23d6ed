"""How commands print JSON, and how they say what they wrote and where."""

import os
import stat
import sys
from collections.abc import Mapping

import foldkit
from foldkit.errors import FoldkitError
from foldkit.files.writing import is_stdout, json_text, write_file
from foldkit.terminal import console
from foldkit.windows import is_console
from foldkit.words import count


def say_json(document: Mapping[str, object]) -> None:
    """Print one JSON document on stdout."""
    write_file("-", json_text(document))


def refuse_pdf_on_screen(path: str) -> None:
    """Refuse to write a PDF where its bytes would land on a terminal."""
    stdout_is_terminal = is_stdout(path) and is_console(sys.stdout)
    if stdout_is_terminal or _is_terminal_device(path):
        raise FoldkitError("a PDF cannot be shown on a terminal. Name a file with -o, or pipe it to a program.")


def _is_terminal_device(path: str) -> bool:
    try:
        if not stat.S_ISCHR(os.stat(path).st_mode):
            return False
        with open(path, "ab") as device:
            return is_console(device)
    except OSError:
        return False


def place(path: str) -> str:
    """Name an output as a note does."""
    return "stdout" if is_stdout(path) else path


def report_pages(path: str, printed: "foldkit.Printed", chosen: bool) -> None:
    """Say what a PDF holds. `chosen` is whether the user named the size of the paper."""
    why = "" if chosen else " (the default for your locale; --paper changes it)"
    console.note(f"Wrote {place(path)}: {count(printed.pages, 'page')} of {printed.paper}{why}.")
    for line in printed.contents:
        console.note(f"  {line}")
    for line in printed.advice:
        console.note(line)
