"""Reading the page's sources, and joining its JavaScript modules into one script."""

import posixpath
import re
from importlib import resources

_IMPORT = re.compile(r'^import (?P<names>\{[^}]*\}) from "(?P<path>\.[^"]+)";\n', re.MULTILINE)
_EXPORT = re.compile(r"^export (?P<declaration>(?:async function|function\*?|class|const) (?P<name>\w+))", re.MULTILINE)
_WHOLE_LINE_COMMENT = re.compile(r"^ *(//.*|/\*\*([^*]|\*(?!/))*\*/)\n", re.MULTILINE)


def read_source(path: str) -> str:
    """Return the text of one of the page's source files, such as 'styles/base.css'."""
    file = resources.files("foldkit.web").joinpath(*path.split("/"))
    return file.read_text(encoding="utf-8")


def bundle(*entries: str) -> str:
    """Return ES modules and all that they import as one script, so that the page is one file with no build step.

    Each module becomes a function that returns its exports, and stands after the modules that it imports. This works
    because the sources use only named imports and exported declarations, and have no cycles. Biome holds them to that.
    """
    wrapped: dict[str, str] = {}

    def add(path: str) -> None:
        if path in wrapped:
            return
        source = _WHOLE_LINE_COMMENT.sub("", read_source(f"script/{path}"))
        for statement in _IMPORT.finditer(source):
            add(_imported_path(path, statement))
        wrapped[path] = _as_function(path, source)

    for entry in entries:
        add(entry)
    return "\n".join(["const modules = {};\n", *wrapped.values()])


def _imported_path(importer: str, statement: re.Match[str]) -> str:
    """Return the path within script/ of the module that an import statement names."""
    folder = posixpath.dirname(importer)
    return posixpath.normpath(posixpath.join(folder, statement["path"]))


def _as_function(path: str, source: str) -> str:
    """Return a statement that runs a module and keeps its exports in `modules`."""

    def as_lookup(statement: re.Match[str]) -> str:
        return f'const {statement["names"]} = modules["{_imported_path(path, statement)}"];\n'

    exports = ", ".join(statement["name"] for statement in _EXPORT.finditer(source))
    body = _IMPORT.sub(as_lookup, source)
    body = _EXPORT.sub(r"\g<declaration>", body)
    return f'modules["{path}"] = (() => {{\n{body}return {{ {exports} }};\n}})();\n'
