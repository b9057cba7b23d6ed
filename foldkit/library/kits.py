"""The party kit."""

from typing import Unpack

from foldkit.files.reading import PathName
from foldkit.files.writing import check_output, write_file
from foldkit.render.kit.plan import KitOptions, plan_kit


def kit(output: PathName = "out/kit.pdf", **options: Unpack[KitOptions]) -> int:
    """Write the party kit, with the options of `foldkit kit`, and return its number of pages."""
    from foldkit.render.kit.assemble import make_kit

    plan = plan_kit(**options)
    check_output(output, [options.get("deck"), options.get("font")])
    made = make_kit(plan)
    write_file(output, made.pdf)
    return made.pages
