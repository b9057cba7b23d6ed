"""`outlines`: the outlines of a source, or one that is given by its corners."""

from foldkit.arguments import Whole
from foldkit.editions.sources import Source, open_source
from foldkit.errors import ArgumentError, option
from foldkit.options.outlines import OutlineOptions
from foldkit.shape.geometry.paper import Paper
from foldkit.shape.sets.batch import Batch
from foldkit.shape.sets.puzzle import Claim


def outlines(
    source: Source | None = None, *, corners: str | None = None, sheet: Whole | None = None, mat: Whole | None = None
) -> Batch[Claim]:
    """Return the outlines of a source as it states them, or the one outline inside some corners. Nothing is proved."""
    options = OutlineOptions.of(locals())
    return outlines_asked(source, options)


def outlines_asked(source: Source | None, options: OutlineOptions) -> Batch[Claim]:
    """Return the outlines that a command is asked about: those of its source, or the one that `corners` gives."""
    if source is None and options.corners is None:
        raise ArgumentError(
            f"give either {option('source')}, such as a batch file or gallery-4, or an outline's {option('corners')}."
        )
    if source is not None and options.corners is not None:
        raise ArgumentError(f"give either {option('source')} or {option('corners')}, not both.", option="corners")
    if options.corners is not None:
        return open_source(Paper.from_corners(options.corners, options.sheet, options.mat))
    if options.sheet or options.mat:
        raise ArgumentError(
            f"{option('source')} has a sheet and a mat of its own. "
            f"Use {option('sheet')} and {option('mat')} with {option('corners')}.",
            option="sheet" if options.sheet else "mat",
        )
    return open_source(source, mixed=True)
