"""The ways out for what commands make, and how they say where it went."""

import os
import stat
import sys
from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING

from foldkit.cli import console
from foldkit.errors import FoldkitError
from foldkit.files.writing import check_output, is_stdout, json_text, write_file
from foldkit.windows import is_console
from foldkit.words import count

if TYPE_CHECKING:
    from foldkit.library.books import Printed


def say_json(document: Mapping[str, object]) -> None:
    write_file("-", json_text(document))


def check_pdf_output(path: str, inputs: Iterable[str | None] = ()) -> None:
    if (is_stdout(path) and is_console(sys.stdout)) or _is_terminal_device(path):
        raise FoldkitError("a PDF cannot be shown on a terminal. Name a file with -o, or pipe it to a program.")
    check_output(path, inputs)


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


def wrote_pdf(path: str, pages: int, paper: str, chosen: bool) -> str:
    why = "" if chosen else " (the default for your locale; --paper changes it)"
    return f"Wrote {place(path)}: {count(pages, 'page')} of {paper}{why}."


def report_pages(path: str, pages: "Printed", chosen: bool) -> None:
    console.note(wrote_pdf(path, pages, pages.paper, chosen))
    for line in pages.contents:
        console.note(f"  {line}")
