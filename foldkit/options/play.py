"""The options of `play`, and of the commands that read its results: `score` and `grade`."""

import os
from fractions import Fraction
from typing import TYPE_CHECKING

from foldkit import arguments
from foldkit.options import kinds
from foldkit.options.declaring import Kind, Options, declare
from foldkit.options.puzzles import DealOptions
from foldkit.options.shared import JsonOptions, LimitOptions, WordsOptions

if TYPE_CHECKING:
    from foldkit.shape.play.result import Result


def check_result(name: str, value: object) -> "str | Result":
    """Check the name of a result's file. Python may also give a `Result`, or a `Round` as it stands."""
    if not isinstance(value, str | os.PathLike):
        from foldkit.shape.play.result import Result
        from foldkit.shape.play.round import Round

        if isinstance(value, Round):
            return value.result()
        if isinstance(value, Result):
            return value
    return arguments.path(name, value)


def _result(metavar: str) -> "Kind[str | Result]":
    return Kind(check_result, metavar, kinds.WORD, file="input")


class _RoundOptions(Options):
    untimed: bool = declare(kinds.flag(), "Play with no time limit, and so with no points for pace.")
    result: str | None = declare(
        kinds.output_file(),
        "Save the round's result in this file, after each shape and however the round ends.",
        manual="If something else changes the file meanwhile, that change stays, and the round goes to `NAME-2.json`.",
    )
    resume: "str | Result | None" = declare(
        _result("RESULT"),
        "Go on from where this result stops, and save to it. SOURCE may be left out.",
    )
    clock: str = declare(
        kinds.choice(("real", "manual")),
        "A manual clock moves only when you type 'wait SECONDS', which suits scripts.",
        default="real",
    )
    record: bool | None = declare(
        Kind(arguments.flag, None, {"type": "boolean"}),
        "Whether the round goes into foldkit records. By default it does on a terminal, and not in a pipe.",
        in_python=False,
    )
    plain: bool = declare(kinds.flag(), "Play line by line, and not on the whole screen.", in_python=False)
    strict: bool = declare(
        kinds.flag(),
        "Stop with exit status 1 at the first line that is refused.",
        manual="Otherwise a refused line is explained, and costs nothing. Input that ends early is no error "
        "either way, so check the result with `score --min-score`.",
        in_python=False,
    )


class PlayOptions(DealOptions, _RoundOptions, WordsOptions, LimitOptions):
    @property
    def result_file(self) -> str | None:
        """The file that the round is saved to: `result`, or else the file that it is resumed from."""
        if self.result is None and isinstance(self.resume, str):
            return self.resume
        return self.result


class ScoreOptions(LimitOptions, JsonOptions):
    min_score: Fraction | None = declare(
        kinds.number("NUMBER"),
        "Fail a round that scores less than this, or that was played with hints or with no time limit.",
    )


class GradeOptions(LimitOptions, JsonOptions):
    results: "tuple[str | Result, ...]" = declare(
        kinds.repeated(_result("PATH...")),
        "Set the grades beside how people did in these result files, or folders of them.",
    )
