"""The options that ask for puzzles: the sheet and the mat, how many of which level, and what each must be like."""

import re
from collections.abc import Callable, Iterable
from fractions import Fraction
from functools import cached_property
from typing import TYPE_CHECKING, Any

from foldkit import arguments
from foldkit.errors import ArgumentError, NotationError, blaming, option
from foldkit.options import kinds
from foldkit.options.declaring import Kind, Options, declare
from foldkit.options.shared import LimitOptions, SeedOptions
from foldkit.shape.geometry.mat import LARGEST_MAT, MARGIN, SHEET, SHEETS, Mat
from foldkit.shape.search.grades import EASIEST, HARDEST, TECHNIQUES
from foldkit.shape.sets.levels import MOST_FOLDS, Level, find_level, load_levels, nearest_level
from foldkit.words import DASHES, count, listing, quoted

if TYPE_CHECKING:
    from foldkit.shape.sets.filters import Filter, Part
    from foldkit.shape.sets.generator import Request
    from foldkit.shape.sets.puzzle import Claim, Puzzle

DEFAULT_LEVEL = "standard"
_GRADE = r"[0-9]{1,2}(?:\.[0-9]{1,9})?"
_RANGE = rf"\s*(?P<low>{_GRADE})?\s*(?:(?P<dash>[{re.escape(DASHES)}]|to|\.\.)\s*(?P<high>{_GRADE})?\s*)?"


def _is_built_in_source(name: str) -> bool:
    from foldkit.shape.geometry.notation import looks_like_id
    from foldkit.shape.sets.batch import BUILT_IN_SETS

    return looks_like_id(name) or name.lower() in BUILT_IN_SETS


def sources() -> Kind[tuple[object, ...]]:
    """The kind of an option that names sources of puzzles. Each is checked when it is opened."""
    source = Kind(lambda name, value: value, "SOURCE", kinds.WORD, file="input", is_built_in=_is_built_in_source)
    return kinds.repeated(source)


def _check_folds(name: str, value: object) -> str:
    """Return '6' or '6:2' as text. `DealOptions.parts` parses it."""
    if isinstance(value, str):
        return value
    return str(arguments.whole(name, value))


def _check_difficulty(name: str, value: object) -> tuple[float, float]:
    """Return both ends of '3-6', '7-', '-4' or a pair. A lone whole number stands for all that round to it."""
    ends = value if isinstance(value, tuple | list) else [value]
    text = "-".join(arguments.written(name, end) for end in ends)
    error = arguments.wrong(name, f"a range within {EASIEST} to {HARDEST}, such as 3-6 or 7.5-", text)
    match = re.fullmatch(_RANGE, text)
    if not match or not (match["low"] or match["high"]):
        raise error
    low = Fraction(match["low"] or EASIEST)
    high = Fraction(match["high"] or HARDEST) if match["dash"] else low
    if not EASIEST <= low <= high <= HARDEST:
        raise error
    if not match["dash"] and match["low"].isdigit():
        low -= Fraction("0.5")
        high += Fraction("0.4")
    return float(low), float(high)


def _check_function(name: str, value: object) -> Callable[..., Any]:
    if not callable(value):
        raise arguments.wrong(name, "a function of a puzzle", value)
    return value


_COUNT_PATTERN = r"(\s*:\s*0*[1-9][0-9]*)?\s*$"
_LEVEL = Kind(arguments.text, "NAME[:N]", {**kinds.WORD, "pattern": rf"^[^:]+{_COUNT_PATTERN}"})
_FOLDS = Kind(
    _check_folds,
    "F[:N]",
    {
        "type": ["integer", "string"],
        "minimum": 1,
        "maximum": MOST_FOLDS,
        "pattern": rf"^\s*({'|'.join(map(str, range(1, MOST_FOLDS + 1)))}){_COUNT_PATTERN}",
    },
)
_DIFFICULTY = Kind(
    _check_difficulty,
    "RANGE",
    {
        "type": ["string", "number", "array"],
        "minimum": -HARDEST,  # YAML reads the range -4 as a number
        "maximum": HARDEST,
        "pattern": rf"^\s*({_GRADE})?\s*(([{DASHES}]|to|\.\.)\s*({_GRADE})?\s*)?$",
        "items": {"type": "number", "minimum": EASIEST, "maximum": HARDEST},
        "minItems": 1,
        "maxItems": 2,
    },
)


class MatOptions(Options):
    sheet: int | None = declare(
        kinds.whole(SHEETS[0], SHEETS[-1]),
        f"The side of the sheet in squares, from {SHEETS[0]} to {SHEETS[-1]}. Default: {SHEET}.",
    )
    mat: int | None = declare(
        kinds.whole(SHEETS[0], LARGEST_MAT),
        f"The side of the mat that the sheet lies on, up to {LARGEST_MAT}. Default: the sheet's side + {MARGIN}.",
        manual="The two sides must differ by an even number.",
    )

    def cross_check(self) -> None:
        self.chosen_mat()

    def chosen_mat(self) -> Mat:
        """Return the mat that `sheet` and `mat` describe."""
        from foldkit.shape.geometry.paper import Paper

        return Paper(self.sheet, self.mat).mat


class _LevelOptions(Options):
    level: tuple[str, ...] = declare(
        kinds.repeated(_LEVEL),
        f"easy, {DEFAULT_LEVEL} (the default), hard, or a level from --levels. easy:5 asks for five puzzles.",
    )
    folds: tuple[str, ...] = declare(
        kinds.repeated(_FOLDS),
        f"In place of a level, puzzles that need F folds, from 1 to {MOST_FOLDS}. 6:2 asks for two of six folds.",
    )
    count: int | None = declare(
        kinds.whole(high=arguments.HUGE),
        "How many puzzles, for each level that has no :N. Default: one round.",
    )
    min_area: Fraction | None = declare(
        kinds.number("SQUARES"),
        "The smallest area of an outline.",
        manual="It can raise a level's own, but not lower it.",
    )
    levels: str | None = declare(
        kinds.input_file(),
        "A YAML file with levels of your own.",
        manual="See [Levels](formats.md#levels).",
    )


class DealOptions(_LevelOptions, MatOptions, SeedOptions):
    """The options that ask for fresh puzzles. A command that takes a source deals these only if it has none."""

    @cached_property
    def custom_levels(self) -> tuple[Level, ...]:
        """The levels in the file that `levels` names. The file is read when this is first used."""
        if self.levels is None:
            return ()
        with blaming("levels"):
            return load_levels(self.levels)

    @cached_property
    def drawn_seed(self) -> str:
        """The seed that was given, or else a fresh one."""
        return arguments.seed(self.seed)

    def refuse_beside_source(self) -> None:
        """Refuse any of these options, for a command that has been given a source."""
        for name in self.given:
            if name in DealOptions.declared:
                message = f"{option(name)} is for fresh puzzles. Leave out either it or {option('source')}."
                raise ArgumentError(message, option=name)

    def parts(self) -> list["Part"]:
        """Return a part for each level or number of folds. One with no :N has `count` puzzles, or else a round's."""
        if self.level and self.folds:
            message = f"a level fixes its folds. Give {option('level')} or {option('folds')}, not both."
            raise ArgumentError(message, option="folds")
        if self.folds:
            asked = self.folds
            parts = [self._part_by_folds(text) for text in asked]
        else:
            asked = self.level or (DEFAULT_LEVEL,)
            parts = [self._part_by_level(text) for text in asked]
        if self.count and all(":" in text for text in asked):
            cause = f"{quoted(asked[0])} has a count after its colon, so {option('count')} would do nothing."
            raise ArgumentError(f"{cause} Leave one of them out.", option="count")
        return parts

    def _part_by_folds(self, text: str) -> "Part":
        from foldkit.shape.sets.filters import Part

        with arguments.naming("folds"):
            digits, size = self._name_and_size(text)
            if digits not in map(str, range(1, MOST_FOLDS + 1)):
                raise NotationError(f"{quoted(digits)} is not a number of folds. Give one from 1 to {MOST_FOLDS}.")
        folds = int(digits)
        return Part(size or nearest_level(folds).shapes, folds, self.min_area or Fraction(0))

    def _part_by_level(self, text: str) -> "Part":
        from foldkit.shape.sets.filters import Part

        with arguments.naming("level"):
            name, size = self._name_and_size(text)
        try:
            level = find_level(name, self.custom_levels)
        except NotationError as error:  # Its message speaks of a level already.
            raise ArgumentError(str(error), option="level") from None
        if self.min_area is not None and self.min_area < level.min_area:
            raise ArgumentError(
                f"{level.name} outlines cover {count(level.min_area, 'square')} or more. "
                f"For a lower {option('min_area')}, use {option('folds', level.folds)} in place of {option('level')}.",
                option="min_area",
            )
        return Part(size or level.shapes, level.folds, self.min_area or level.min_area, level)

    def _name_and_size(self, text: str) -> tuple[str, int | None]:
        """Split 'easy:5' at its colon. With no colon, the size is `count`."""
        name, colon, digits = text.partition(":")
        if not colon:
            return name.strip(), self.count
        if not re.fullmatch("0{0,30}[1-9][0-9]{0,8}", digits.strip()):
            raise NotationError(f"{quoted(text)} needs a count of 1 or more after the colon, as in easy:5.")
        return name.strip(), int(digits.strip())


class FilterOptions(Options):
    """The options that keep only some puzzles."""

    technique: tuple[str, ...] = declare(
        kinds.repeated(kinds.choice(TECHNIQUES, "NAME")),
        f"Only puzzles that need this kind of fold: {listing(TECHNIQUES, 'or')}.",
        manual="See [Techniques](fold-the-shape.md#techniques-ours).",
    )
    difficulty: tuple[float, float] | None = declare(
        _DIFFICULTY,
        f"Only puzzles of this difficulty, which runs from {EASIEST} to {HARDEST}: 3-6, 7.5- or -4.",
        manual="A lone `5` means 4.5 to 5.4.",
    )
    max_routes: int | None = declare(
        kinds.whole(high=arguments.HUGE),
        "Only puzzles that have at most N shortest solutions.",
    )
    symmetric: bool = declare(kinds.flag(), "Only outlines that a mirror or a turn leaves as they are.")
    notched: bool = declare(kinds.flag(), "Only outlines that have a notch, and so are not convex.")
    where: "Callable[[Puzzle], object] | None" = declare(
        Kind(_check_function, "FUNCTION", {}),
        "Only puzzles for which this function returns true.",
        in_command=False,
        in_edition=False,
    )

    @cached_property
    def filter(self) -> "Filter":
        from foldkit.shape.sets.filters import Filter

        return Filter(
            max_routes=self.max_routes,
            technique=tuple(name for name in TECHNIQUES if name in self.technique),
            difficulty=self.difficulty,
            symmetric=self.symmetric,
            notched=self.notched,
            where=self.where,
        )


class _VarietyOptions(Options):
    exclude: tuple[object, ...] = declare(
        sources(),
        "Never use the outlines of this batch, folder of batches or id, and use their look-alikes last.",
    )
    distinct: bool = declare(
        kinds.flag(),
        "Use no look-alikes at all. Those are outlines that are equal after turning, mirroring or sliding.",
    )
    ramp: bool = declare(kinds.flag(), "Order the puzzles from the easiest to the hardest.")


class RequestOptions(DealOptions, FilterOptions, _VarietyOptions, LimitOptions):
    """All that can be asked of fresh puzzles. `generate` takes these options, and so does an edition's chapter."""

    def request(self, excluded: "Iterable[Claim]" = ()) -> "Request":
        """Return the request for the generator. `excluded` has the puzzles in the sources that `exclude` names."""
        from foldkit.shape.sets.generator import Request

        return Request(
            self.chosen_mat(),
            self.parts(),
            self.drawn_seed,
            limit=self.limit,
            filter=self.filter,
            distinct=self.distinct,
            exclude=[(claim.mat, claim.outline) for claim in excluded],
            ramp=self.ramp,
        )
