"""JSON Schemas for editors, which complete and check the files that people type.

A file names its schema in a comment on its first line. The schema is copied into a hidden folder beside the file, so
that the name is a relative one: it works with no network, and in any checkout of the folder.
"""

import os
from contextlib import suppress

from foldkit.files.reading import PathName
from foldkit.files.writing import is_stdout, is_stream, write_file

_INSTALLED = os.path.join(os.path.dirname(os.path.dirname(os.path.abspath(__file__))), "schemas")
_FOLDER = ".foldkit"  # It is hidden, so it is left out when a folder's batches are read.


def schema_line(path: PathName, kind: str) -> str:
    """Copy the schema of this kind of file beside `path`, and return the line that the YAML file must begin with.

    A stream has no folder to copy it into, so it gets no line. Call this in the same `together()` as the file is
    written in.
    """
    if is_stdout(path) or is_stream(path):
        return ""
    _copy_schema(path, kind)
    return f"# yaml-language-server: $schema={_FOLDER}/{kind}.schema.json\n"


def refresh_schema(path: PathName, kind: str) -> None:
    """If there is a copy of the schema beside `path`, make it that of this release."""
    if os.path.isfile(_place_of_copy(path, kind)):
        _copy_schema(path, kind)


def _place_of_copy(path: PathName, kind: str) -> str:
    return os.path.join(os.path.dirname(path), _FOLDER, f"{kind}.schema.json")


def _copy_schema(path: PathName, kind: str) -> None:
    """Write the copy, unless it is as it should be. It is no input, so it is not read through the one reader."""
    with open(os.path.join(_INSTALLED, f"{kind}.schema.json"), "rb") as file:
        schema = file.read()
    copy = _place_of_copy(path, kind)
    if os.path.isfile(copy):
        with suppress(OSError), open(copy, "rb") as file:
            if file.read(len(schema) + 1) == schema:
                return
    write_file(copy, schema)
