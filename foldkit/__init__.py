"""Generate, prove, play and print two paper-folding games. docs/python.md is a tour."""

from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:  # the one list of what is public, which `_homes` reads too
    from foldkit.api.book import book as book
    from foldkit.api.build import build as build, new as new, watch as watch
    from foldkit.api.census import Census as Census, census as census
    from foldkit.api.contact_sheet import contact_sheet as contact_sheet
    from foldkit.api.export import Export as Export, export as export
    from foldkit.api.generate import generate as generate, generate_volumes as generate_volumes
    from foldkit.api.grade import Grades as Grades, grade as grade
    from foldkit.api.kit import kit as kit
    from foldkit.api.load import load as load
    from foldkit.api.nearest import Nearest as Nearest, nearest as nearest
    from foldkit.api.outlines import outlines as outlines
    from foldkit.api.pick import pick as pick
    from foldkit.api.play import play as play
    from foldkit.api.printing import Printed as Printed
    from foldkit.api.records import record as record, records as records
    from foldkit.api.reveal import (
        Solution as Solution,
        deal_cards as deal_cards,
        generate_deck as generate_deck,
        load_deck as load_deck,
        play_cards as play_cards,
        referee as referee,
        solve_card as solve_card,
        with_pars as with_pars,
    )
    from foldkit.api.score import score as score
    from foldkit.api.solve import Answer as Answer, solve as solve
    from foldkit.api.style import write_theme as write_theme, write_wording as write_wording
    from foldkit.api.verify import verify as verify
    from foldkit.api.worksheet import worksheet as worksheet
    from foldkit.editions.building import Built as Built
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
    from foldkit.progress import reporting as reporting
    from foldkit.reveal.deck import Card as Card, Deck as Deck
    from foldkit.reveal.game import Game as Game
    from foldkit.reveal.referee import Verdict as Verdict
    from foldkit.reveal.sheet import Sheet as Sheet
    from foldkit.shape.geometry.paper import Paper as Paper
    from foldkit.shape.play.aim import Aim as Aim
    from foldkit.shape.play.hints import Hint as Hint
    from foldkit.shape.play.records import RecordedRound as RecordedRound, Records as Records
    from foldkit.shape.play.result import Result as Result
    from foldkit.shape.play.round import Round as Round
    from foldkit.shape.play.scoring import RoundScore as RoundScore, ShapeScore as ShapeScore
    from foldkit.shape.sets.batch import Batch as Batch
    from foldkit.shape.sets.puzzle import Claim as Claim, Puzzle as Puzzle
    from foldkit.verify.report import Report as Report

__version__ = "2.0.0"

# `verify` names both a public function and a folder. Python binds a folder's name here once, when it first imports the
# folder. So the folder is imported now, and its name is then set free for the function.
import_module("foldkit.verify")
del globals()["verify"]


@cache
def _homes() -> dict[str, str]:
    """Return the module of each public name, as the imports at the top of this file give it."""
    import ast

    with open(__file__, "rb") as source:
        statements = ast.parse(source.read()).body
    type_checking_block = next(statement for statement in statements if isinstance(statement, ast.If))
    homes = {}
    for statement in type_checking_block.body:
        if isinstance(statement, ast.ImportFrom):
            for alias in statement.names:
                homes[alias.name] = str(statement.module)
    return homes


def __dir__() -> list[str]:
    return [*_homes(), "__version__"]


if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        """Load a name on first use, so that each program pays only for what it needs."""
        if name == "__all__":
            return list(_homes())
        if name not in _homes():
            raise AttributeError(f"module 'foldkit' has no attribute {name!r}")
        return getattr(import_module(_homes()[name]), name)
