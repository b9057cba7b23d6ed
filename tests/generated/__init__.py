"""The files that follow from the declarations: the schemas, and the manual's tables of options and signatures.

`python -m tests.generated` writes them, and tests/options/test_generated.py fails if any is out of date.
"""

from tests.generated import manual, schemas
from tests.helpers import ROOT


def generated_files():
    """Return what each generated file should hold, by its path."""
    files = {}
    for kind, schema in schemas.all_schemas().items():
        files[ROOT / "foldkit" / "schemas" / f"{kind}.schema.json"] = schemas.json_text(schema) + "\n"
    for name, refreshed in (("commands.md", manual.with_option_tables), ("python.md", manual.with_signatures)):
        page = ROOT / "docs" / name
        files[page] = refreshed(page.read_text(encoding="utf-8"))
    return files
