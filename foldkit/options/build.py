"""The options of `build`, and those of an edition's chapters and days."""

from foldkit import arguments
from foldkit.errors import ArgumentError, option
from foldkit.files.reading import pattern_names
from foldkit.options import kinds
from foldkit.options.declaring import Kind, Options, declare
from foldkit.options.puzzles import RequestOptions, sources

STARTERS = tuple(pattern_names("edition"))
# These are checked against the lock, once that has been read.
_PUZZLES = Kind(lambda name, value: tuple(arguments.several(value)), "NUMBER|DATE", {}, absent=(), repeatable=True)


class BuildOptions(Options):
    check: bool = declare(
        kinds.flag(),
        "Write nothing, and exit with status 1 if a build would change the lock.",
        manual="It also checks every output's options, without making the output.",
    )
    redeal: tuple[object, ...] = declare(
        _PUZZLES,
        "Swap this puzzle for another of its grade, or let a past day change. A range is written 7..9.",
        manual="The old puzzle never comes back.",
    )
    watch: bool = declare(
        kinds.flag(),
        "Build again whenever the edition or one of its files is saved, until you press Ctrl-C.",
        manual="An error is shown, and the watching goes on.",
        in_python=False,
    )

    def cross_check(self) -> None:
        given = [name for name in ("check", "redeal", "watch") if name in self.given]
        if len(given) > 1:
            message = f"{option(given[0])} does not go with {option(given[1])}. Leave one of them out."
            raise ArgumentError(message, option=given[1])


class SectionOptions(RequestOptions):
    """What a chapter or a day can ask for: fresh puzzles, as with `generate`, or those of a source."""

    source: tuple[object, ...] = declare(
        sources(),
        "Take puzzles from this file, built-in set or id. With a count, so many that are unused, and otherwise all.",
        in_command=False,
    )
