"""Joins the page's ES modules into one script, so that the page is one file and needs no build step.

Each module becomes a function that returns its exports, and follows those that it imports. The sources keep to
named imports, to exported declarations and to no cycles; Biome holds them to that.
"""

import posixpath
import re
from collections.abc import Callable

_IMPORT = re.compile(r'^import (\{[^}]*\}) from "(\.[^"]+)";\n', re.MULTILINE)
_EXPORT = re.compile(r"^export ((?:async function|function|class|const) (\w+))", re.MULTILINE)


def joined(entry: str, read: Callable[[str], str]) -> str:
    """The entry module and all that it needs. `read` gives a module's source by its path."""
    modules: dict[str, str] = {}

    def add(path: str) -> str:
        """Adds the module, after those that it imports, and gives the expression for its exports."""
        exports = f'modules["{path}"]'

        def as_lookup(found: re.Match[str]) -> str:
            imported = posixpath.normpath(posixpath.join(posixpath.dirname(path), found[2]))
            return f"const {found[1]} = {add(imported)};\n"

        if path not in modules:
            source = _IMPORT.sub(as_lookup, read(path))
            names = ", ".join(name for _, name in _EXPORT.findall(source))
            body = _EXPORT.sub(r"\1", source)
            modules[path] = f"{exports} = (() => {{\n{body}return {{ {names} }};\n}})();\n"
        return exports

    add(entry)
    return "\n".join(["const modules = {};\n", *modules.values()])
