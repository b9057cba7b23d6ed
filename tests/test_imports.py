"""Imports point one way, from the commands down to the two games and the shared modules."""

import ast
import graphlib
import sys
from functools import cache

from tests.helpers import ROOT

LAYERS = [
    {"__main__"},
    {"cli"},
    {"terminal"},
    {"api"},
    {"verify"},
    {"editions"},
    {"options"},
    {"publish", "web"},
    {"draw"},
    {"text"},
    {"shape", "reveal"},
]  # the rest is shared
HOMES = {  # of each run-time dependency
    "chardet": "foldkit.files.decoding",
    "babel": "foldkit.text",
    "bidi": "foldkit.draw",
    "icu4py": "foldkit.draw",
    "manimgx_fonts": "foldkit.draw",
    "manimgx_fonts_cjk": "foldkit.draw",
    "markdown_it": "foldkit.publish.book.markdown",
    "watchfiles": "foldkit.editions.watching",
    "uharfbuzz": "foldkit.draw",
    "pypdfium2": "foldkit.draw.png",
    "click": ("foldkit.cli", "foldkit.terminal"),
    "fontpkg": "foldkit.draw",
    "fontpkg_fira_sans": "foldkit.draw",
    "fontpkg_pt_serif": "foldkit.draw",
    "platformdirs": ("foldkit.shape.play", "foldkit.api"),
    "prompt_toolkit": "foldkit.terminal",
    "PIL": "foldkit.draw",
    "fontTools": "foldkit.draw",
    "reportlab": ("foldkit.draw", "foldkit.publish.book.codes"),
    "yaml": "foldkit.files",
}
FILES = {
    ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"): path
    for path in (ROOT / "foldkit").rglob("*.py")
}


def imported(path):
    """Every module that the file imports, late imports too, but for those with which a value draws itself."""
    tree = ast.parse(path.read_text(encoding="utf-8"))
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef) and node.name in ("__str__", "_repr_svg_"):
            node.body = []
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert not node.level, f"{path} has a relative import"
            yield from (full if (full := f"{node.module}.{a.name}") in FILES else node.module for a in node.names)


@cache
def imports():
    return {name: set(imported(path)) for name, path in FILES.items() if name != "foldkit"}  # it only names the API


def part(name):
    return name.split(".")[1]


def height(name):
    return next((len(LAYERS) - index for index, layer in enumerate(LAYERS) if part(name) in layer), 0)


def test_imports_point_down():
    pairs = [(user, used) for user, names in imports().items() for used in names if used.startswith("foldkit.")]
    across = [(user, used) for user, used in pairs if part(user) != part(used) and height(used)]
    assert across and [(user, used) for user, used in across if height(user) <= height(used)] == []


def test_no_module_needs_itself():
    assert set(graphlib.TopologicalSorter(imports()).static_order()) >= imports().keys()


def test_each_dependency_stays_in_its_place():
    uses = {(user, name.partition(".")[0]) for user, names in imports().items() for name in names}
    outside = {
        (user, name) for user, name in uses if name not in {*sys.stdlib_module_names, "foldkit", "typing_extensions"}
    }
    assert outside and {name for _, name in outside} <= HOMES.keys()
    assert [(user, name) for user, name in outside if not user.startswith(HOMES[name])] == []


def test_no_product_reaches_into_another():
    def product(name):
        return name.split(".")[2] if name.startswith("foldkit.publish.") else None

    pairs = {(product(user), product(used)) for user, names in imports().items() for used in names}
    assert ("book", "pages") in pairs
    assert {(user, used) for user, used in pairs if user and used and used not in (user, "pages")} == set()
