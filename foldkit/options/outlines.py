"""The options of the commands that ask about outlines: `show`, `solve`, `nearest` and `census`."""

from fractions import Fraction

from foldkit import limits
from foldkit.options import kinds
from foldkit.options.declaring import Options, declare
from foldkit.options.puzzles import MatOptions
from foldkit.options.shared import FontOptions, JsonOptions, LimitOptions, PaperOptions, WordsOptions

DEEPEST = 999  # folds; no game is nearly so long


class CornersOptions(Options):
    corners: str | None = declare(
        kinds.word("TEXT"),
        'In place of SOURCE, one outline given by its corners in order, such as "c3 g3 g7".',
        manual="`c3+` is the middle of the square below and to the right of `c3`.",
    )


class OutlineOptions(CornersOptions, MatOptions):
    """One outline by its corners, with the sheet and the mat that it is for."""


class _ContactSheetOptions(Options):
    output: str | None = declare(
        kinds.output_file(),
        "Draw the outlines many to a page in this PDF. For an edition, each has its chapter or date and its grade.",
    )


class ShowOptions(OutlineOptions, WordsOptions, _ContactSheetOptions, PaperOptions, FontOptions):
    """The options of `show`. In Python, `outlines` and `contact_sheet` share its work."""


class _RouteOptions(Options):
    moves: bool = declare(
        kinds.flag(),
        "Print only the moves, to pipe into foldkit play.",
        manual="An outline that cannot be folded gets `skip`.",
        in_python=False,
    )
    easiest: bool = declare(
        kinds.flag(),
        "With --moves or --json, give the easiest shortest route in place of the one that batches store.",
    )
    all: bool = declare(kinds.flag(), "List every shortest route.", in_python=False)


class SolveOptions(OutlineOptions, _RouteOptions, WordsOptions, LimitOptions, JsonOptions):
    """The options of `solve`."""


class _NearnessOptions(Options):
    count: int = declare(kinds.whole(high=limits.NEAREST), "How many outlines to list.", default=6)
    folds: int | None = declare(
        kinds.whole(high=DEEPEST),
        "Search the outlines of up to N folds. Default: all on a sheet of up to 5 squares, else as many as is quick.",
    )


class NearestOptions(OutlineOptions, _NearnessOptions, WordsOptions, LimitOptions, JsonOptions):
    """The options of `nearest`."""


class CensusOptions(MatOptions, LimitOptions, JsonOptions):
    folds: int | None = declare(kinds.whole(high=DEEPEST), "Stop after N folds. Default: count the whole game.")
    min_area: Fraction = declare(kinds.number("SQUARES"), "Count no outline of a smaller area.", default=0)
