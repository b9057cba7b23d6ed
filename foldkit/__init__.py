"""Generate, prove, play and print two paper-folding games. docs/python.md is a tour."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from foldkit.errors import (
        ArgumentError as ArgumentError,
        CheckFailed as CheckFailed,
        FileError as FileError,
        FoldkitError as FoldkitError,
        FoldkitWarning as FoldkitWarning,
        IllegalMove as IllegalMove,
        NotationError as NotationError,
        SearchLimit as SearchLimit,
    )
    from foldkit.library.dealing import load as load
    from foldkit.library.editing import pick as pick
    from foldkit.library.generating import generate as generate, generate_volumes as generate_volumes
    from foldkit.library.grading import Grades as Grades, grade as grade
    from foldkit.library.kits import kit as kit
    from foldkit.library.playing import score as score
    from foldkit.library.solving import (
        Answer as Answer,
        Census as Census,
        Nearest as Nearest,
        census as census,
        nearest as nearest,
        outlines as outlines,
        solve as solve,
    )
    from foldkit.library.verifying import Report as Report, verify as verify
    from foldkit.progress import reporting as reporting
    from foldkit.reveal.deck import Card as Card, Deck as Deck
    from foldkit.reveal.sheet import Sheet as Sheet
    from foldkit.shape.geometry.paper import Paper as Paper
    from foldkit.shape.play.result import Result as Result
    from foldkit.shape.play.round import Round as Round
    from foldkit.shape.sets.batch import Batch as Batch
    from foldkit.shape.sets.puzzle import Claim as Claim, Puzzle as Puzzle

__version__ = "1.1.0"

_HOMES = {
    "errors": "ArgumentError CheckFailed FileError FoldkitError FoldkitWarning IllegalMove NotationError SearchLimit",
    "library.dealing": "load",
    "library.editing": "pick",
    "library.generating": "generate generate_volumes",
    "library.grading": "Grades grade",
    "library.kits": "kit",
    "library.playing": "score",
    "library.solving": "Answer Census Nearest census nearest outlines solve",
    "library.verifying": "Report verify",
    "progress": "reporting",
    "reveal.deck": "Card Deck",
    "reveal.sheet": "Sheet",
    "shape.geometry.paper": "Paper",
    "shape.play.result": "Result",
    "shape.play.round": "Round",
    "shape.sets.batch": "Batch",
    "shape.sets.puzzle": "Claim Puzzle",
}
_HOME_OF = {name: home for home, names in _HOMES.items() for name in names.split()}
__all__ = [*_HOME_OF]


def __dir__() -> list[str]:
    return [*__all__, "__version__"]


if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        """Load a name on first use, so that each program pays only for what it needs."""
        if name not in _HOME_OF:
            raise AttributeError(f"module 'foldkit' has no attribute {name!r}")
        return getattr(import_module(f"foldkit.{_HOME_OF[name]}"), name)
