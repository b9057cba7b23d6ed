"""Options as the keys of a file, such as an edition: reading their values, and giving an error its line."""

import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from foldkit import limits
from foldkit.errors import FileError, FoldkitError, options_spelt_as
from foldkit.files.fields import Field, Record
from foldkit.options.declaring import Kind, Options


def values_in(options: type[Options], fields: Mapping[str, Field]) -> dict[str, Any]:
    """Return the values of those fields that are among these options, as the public function takes them.

    Files are named from the folder of the file that the fields are in. `options(**values)` checks the values.
    """
    values = {}
    for name, field in fields.items():
        declaration = options.declared.get(name)
        if declaration and declaration.in_edition:
            values[name] = _value(name, declaration.kind, field)
    return values


def _value(name: str, kind: Kind[object], field: Field) -> object:
    if kind.read:
        return kind.read(field)
    if kind.is_flag:
        return field.flag()
    takes_a_list = kind.repeatable or "array" in kind.schema.get("type", ())
    if takes_a_list and isinstance(field.value, list):
        return [_single_value(name, kind, item) for item in field.items(limits.PUZZLES, least=0)]
    return _single_value(name, kind, field)


def _single_value(name: str, kind: Kind[object], field: Field) -> str:
    if not kind.file:
        return field.text(limits.NOTE_LENGTH, keep_lines=True, what=f"the {name}")
    path = field.file()
    if kind.is_built_in and kind.is_built_in(field.word()) and not os.path.isfile(path):
        return field.word()
    if path == "-":  # In a file, this is a name like any other, and not a standard stream.
        return os.path.join(os.curdir, path)
    return path


@contextmanager
def errors_at(record: Record, shared: Mapping[str, Field] | None = None) -> Iterator[None]:
    """Give any error that is raised inside the line of the key at fault, or else the line of the whole record.

    `shared` has the keys that the record inherits, as an output inherits the `theme` at the top of its edition.
    """
    try:
        with options_spelt_as("keys"):
            yield
    except FoldkitError as error:
        if isinstance(error, FileError) and error.file == record.field.document.name:
            raise
        fields = {**(shared or {}), **record}
        culprit = _field_at_fault(error, fields) or record.field
        located = culprit.error(str(error))
        located.status = error.status
        located.option = error.option
        raise located from None


def _field_at_fault(error: FoldkitError, fields: Mapping[str, Field]) -> Field | None:
    """Return the field of the option that the error carries, or the field that names the file that it is about."""
    if error.option and error.option in fields:
        return fields[error.option]
    if isinstance(error, FileError):
        for field in fields.values():
            if _names_file(field, error.file):
                return field
    return None


def _names_file(field: Field, file: str) -> bool:
    names = field.value if isinstance(field.value, list) else [field.value]
    paths = [os.path.join(field.document.folder, name.strip()) for name in names if isinstance(name, str)]
    return file in paths
