"""The one writer. Every file that foldkit makes goes through here.

A file is drafted beside its place and then renamed (`drafts.py`), in a group that is replaced whole or not at all
(`groups.py`). `outputs.py` and `inputs.py` say what an output may replace.
"""

import os
from collections.abc import Mapping
from typing import Literal

from foldkit import limits
from foldkit.errors import FileError
from foldkit.files.documents import syntax_of
from foldkit.files.drafts import clear_dead_drafts, explaining_faults
from foldkit.files.groups import FileChanged, Watch, collected, current_collection, together
from foldkit.files.inputs import note_input, note_output, one_command
from foldkit.files.json_emitter import json_text
from foldkit.files.json_parser import has_too_many_values
from foldkit.files.outputs import check_name, check_output, check_outputs, check_starter
from foldkit.files.streams import PathName, file_name, is_stdout, is_stream, write_to_stdout

__all__ = [
    "FileChanged",
    "Watch",
    "check_name",
    "check_output",
    "check_outputs",
    "clear_dead_drafts",
    "collected",
    "document_bytes",
    "is_stdout",
    "is_stream",
    "json_text",
    "move_file",
    "note_input",
    "one_command",
    "remove_file",
    "together",
    "write_document",
    "write_file",
    "write_starter",
]

Syntax = Literal["json", "yaml"]


def write_file(path: PathName, content: str | bytes) -> None:
    """Write bytes, or text as UTF-8, to a file or a stream. Missing folders are made."""
    data = content.encode() if isinstance(content, str) else content
    if data.startswith(b"%PDF-"):
        check_name(path, "pdf")
    collection = current_collection()
    if collection is not None:
        collection[os.fspath(path)] = data
        return
    note_output(path)
    if is_stdout(path):
        write_to_stdout(data)
    elif is_stream(path):
        with explaining_faults(path), open(path, "ab") as stream:
            stream.write(data)
    else:
        with together() as group:
            group.write(path, data)


def write_starter(path: PathName, content: str | bytes) -> None:
    """Write a file that the user is meant to edit. A file of that name is replaced only if it is empty or the same."""
    data = content.encode() if isinstance(content, str) else content
    check_starter(path, data)
    write_file(path, data)


def write_document(path: PathName, document: Mapping[str, object], default: Syntax = "json") -> None:
    """Write a document as JSON or YAML. The name's suffix says which, and `default` is for any other name."""
    write_file(path, document_bytes(path, document, default))


def document_bytes(path: PathName, document: Mapping[str, object], default: Syntax = "json") -> bytes:
    """Return what `write_document` would write. A document that could not be read back is refused."""
    name = "stdout" if is_stdout(path) else file_name(path)
    syntax = syntax_of(os.fspath(path)) or default
    try:
        if syntax == "json":
            text = json_text(document)
        else:
            from foldkit.files.yaml_emitter import yaml_text

            text = yaml_text(document)
        data = text.encode()
    except (TypeError, ValueError, RecursionError) as error:
        remedy = "Keep to text, numbers, booleans, lists and dicts."
        raise FileError(name, None, f"cannot be written: {error}. {remedy}") from None
    if len(data) > limits.JSON_BYTES or has_too_many_values(text):
        limit = f"{limits.JSON_BYTES // 10**6} MB or {limits.JSON_VALUES:,} values"
        raise FileError(name, None, f"it would be over the limit of {limit}, and could not be read. Put less in it.")
    return data


def remove_file(path: PathName) -> None:
    """Remove a file, if it is there. A folder of that name stays."""
    if current_collection() is None and not os.path.isdir(path):
        with together() as group:
            group.remove(path)


def move_file(path: PathName, destination: PathName) -> None:
    """Move a file to a name that is free, and make that name's folders. In a group, this comes before any writing."""
    with together() as group:
        group.move(path, destination)
