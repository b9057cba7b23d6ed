"""The options of `generate`."""

from foldkit import limits
from foldkit.options import kinds
from foldkit.options.declaring import Options, declare
from foldkit.options.puzzles import RequestOptions
from foldkit.options.shared import output_option


class _OutputOptions(Options):
    volumes: int | None = declare(
        kinds.whole(high=limits.VOLUMES),
        "Make a series of N batches that are alike in difficulty, in the folder that -o names.",
        manual="They are named `volume-01.json` and so on, and no puzzle is in two of them.",
        in_python=False,  # Python has generate_volumes
    )
    output: str | None = output_option("batch", command_default="-")


class GenerateOptions(RequestOptions, _OutputOptions):
    """The options that ask for puzzles, and then those that say where the puzzles go."""
