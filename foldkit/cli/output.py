"""The ways out for what commands make, and how they say where it went."""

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
    write_file("-", json_text(document))


def refuse_pdf_on_screen(path: str) -> None:
    if (is_stdout(path) and is_console(sys.stdout)) or _is_terminal_device(path):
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
    return "stdout" if is_stdout(path) else path


def report_pages(path: str, pages: "foldkit.Printed", chosen: bool) -> None:
    """`chosen` is whether the user named the paper."""
    why = "" if chosen else " (the default for your locale; --paper changes it)"
    console.note(f"Wrote {place(path)}: {count(pages, 'page')} of {pages.paper}{why}.")
    for line in pages.contents:
        console.note(f"  {line}")
    for line in pages.advice:
        console.note(line)
