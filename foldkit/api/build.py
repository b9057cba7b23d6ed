"""`build` and `watch`, which make an edition's lock and outputs, and `new`, which writes an edition to start from."""

import datetime
import glob
import os
import warnings
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from string import Template

from foldkit import arguments, limits
from foldkit.api.makers import MAKERS as MAKERS
from foldkit.arguments import Whole
from foldkit.editions.building import Built as Built, build_edition, check_edition
from foldkit.editions.outputs import file_keys
from foldkit.editions.watching import saves
from foldkit.errors import FileError, FoldkitError
from foldkit.files.reading import PathName, file_name, pattern_file, read_bytes
from foldkit.files.schemas import schema_line
from foldkit.files.writing import Watch, together, write_file
from foldkit.options.build import STARTERS, BuildOptions


def build(edition: PathName, *, check: bool = False, redeal: Whole | datetime.date | Iterable[object] = ()) -> Built:
    """Deal what the edition's lock lacks, and make the outputs that have changed.

    With `check`, write nothing, and raise `CheckFailed` if a build would change the lock.
    """
    options = BuildOptions.of(locals())
    with _each_note_once():
        file = _edition_file(edition)
        if options.check:
            return check_edition(file, MAKERS)
        return build_edition(file, MAKERS, options.redeal)


def watch(edition: PathName) -> Iterator[Built | FoldkitError]:
    """Build the edition, and build it again whenever it or one of its files is saved. This never ends by itself.

    Yield what each build did, or the error that stopped it.
    """
    return _builds(_edition_file(edition))


def _builds(file: str) -> Iterator[Built | FoldkitError]:
    for _ in saves(file, file_keys(MAKERS, "input")):
        outcome: Built | FoldkitError
        try:
            outcome = build(file)
        except FoldkitError as error:
            outcome = error
        yield outcome


def _edition_file(edition: object) -> str:
    file = arguments.path("edition", edition)
    if file == "-":
        raise arguments.wrong("edition", "a file, as its lock and its outputs go beside it", file)
    if os.path.isdir(file):
        names = sorted(glob.glob("*.yaml", root_dir=file)) or ["NAME.yaml"]
        starters = [name for name in names if name.removesuffix(".yaml") in STARTERS]
        example = file_name(os.path.join(file, (starters or names)[0]))
        raise FileError(file_name(file), None, f"this is a folder. Name the edition in it, such as {example}.")
    return file


@contextmanager
def _each_note_once() -> Iterator[None]:
    """Hold the notes back until the end. Outputs share a wording and a theme, and would each say the same of them."""
    caught: list[warnings.WarningMessage] = []
    try:
        with warnings.catch_warnings(record=True, action="always") as recorded:
            caught = recorded if recorded is not None else []
            yield
    finally:
        by_text = {str(note.message): note.message for note in caught}
        for message in by_text.values():
            warnings.warn(message, stacklevel=4)


def new(kind: str, folder: PathName) -> str:
    """Write a short edition that builds as it is, and return its path. A calendar is for the coming year."""
    kind = arguments.choice("kind", kind, STARTERS)
    file = os.path.join(arguments.path("folder", folder), f"{kind}.yaml")
    watch = Watch(file)
    if watch.content is not None:
        raise FileError(file_name(file), None, "it is there already. Choose another folder, or remove it.")
    starter = Template(read_bytes(pattern_file(f"edition-{kind}.yaml"), limits.JSON_BYTES).decode())
    text = starter.substitute(year=datetime.date.today().year + 1, seed=arguments.seed(None))
    with together(watch):
        write_file(file, schema_line(file, "edition") + text)
    return file
