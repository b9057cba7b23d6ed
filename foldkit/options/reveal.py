"""The options of the `reveal` commands. `kit` shares those for decks and for the tolerance."""

from fractions import Fraction
from typing import TYPE_CHECKING

from foldkit import arguments, limits
from foldkit.errors import ArgumentError, option
from foldkit.options import kinds
from foldkit.options.declaring import Kind, Options, declare
from foldkit.options.shared import JsonOptions, SeedOptions, output_option
from foldkit.reveal import rules
from foldkit.words import count, length_name, listing

if TYPE_CHECKING:
    from foldkit.reveal.deck import Deck


def _check_decks(name: str, value: object) -> "tuple[Deck | str, ...]":
    """Check one deck or several. Each is a Deck, a file or the name of a built-in deck."""
    from foldkit.reveal.deck import Deck

    given = [value] if isinstance(value, Deck) else arguments.several(value)
    return tuple(each if isinstance(each, Deck) else arguments.path(name, each) for each in given)


def decks() -> "Kind[tuple[Deck | str, ...]]":
    """Any number of decks, which are used as one."""
    return Kind(
        _check_decks,
        "NAME|FILE",
        kinds.repeated(kinds.input_file()).schema,
        absent=(),
        repeatable=True,
        file="input",
        is_built_in=lambda name: name.lower() in rules.BUILT_IN_DECKS,
    )


class DeckOptions(Options):
    deck: "tuple[Deck | str, ...]" = declare(
        decks(),
        f"The cards to use: {listing([*rules.BUILT_IN_DECKS, 'your own deck or party file'], 'or')}.",
    )


class ToleranceOptions(Options):
    tolerance: Fraction | None = declare(
        kinds.length(),
        "How near a crease must come to a mark. 5mm suits children. Default: 3mm on a 20cm square.",
    )

    def tolerance_on(self, side_mm: Fraction) -> Fraction:
        """Return the tolerance in millimetres on a square of this side, and refuse one that is too loose for it."""
        if self.tolerance is None:
            return rules.tolerance(side_mm)
        most = side_mm * rules.LOOSEST_TOLERANCE
        if not 0 < self.tolerance <= most:
            wanted = f"more than 0 and at most {length_name(most)} on a {length_name(side_mm)} square"
            raise arguments.wrong("tolerance", wanted, length_name(self.tolerance))
        return self.tolerance


class ScoreOptions(ToleranceOptions, DeckOptions, JsonOptions):
    """The options of `reveal score`."""

    size: Fraction | None = declare(
        kinds.length(),
        "The side of the square that was folded. Default: 20cm.",
        manual="If `--deck` is a party file, the size and the tolerance are by default those of its kit.",
    )

    def cross_check(self) -> None:
        if self.size == 0:
            raise arguments.wrong("size", "longer than 0", "0 mm", " Give the side as it measures, such as 20cm.")


class PlayOptions(DeckOptions, SeedOptions, ToleranceOptions, JsonOptions):
    """The options of `reveal play`."""

    strict: bool = declare(kinds.flag(), "Stop with exit status 1 at the first move that is refused.", in_python=False)


class SolveOptions(DeckOptions, JsonOptions):
    """The options of `reveal solve`."""

    moves: bool = declare(
        kinds.flag(),
        "Print only the moves, to pipe into reveal play.",
        manual="They end with `done`, so that several cards can be piped into one game.",
        in_python=False,
    )
    fold: str | None = declare(
        kinds.output_file(),
        "Write the route's crease pattern to this file, in the FOLD format, or - for stdout.",
        manual="See [Crease patterns](pictures.md#crease-patterns).",
    )


class GenerateDeckOptions(SeedOptions):
    """The options of `reveal generate`."""

    count: int = declare(kinds.whole(), "How many cards to make.", default=12)
    par: int | None = declare(kinds.whole(high=rules.ACTIONS), "Make only cards of this par.")
    asymmetric: bool = declare(kinds.flag(), "Make cards with no symmetry, in place of symmetric ones.")
    expert: bool = declare(kinds.flag(), "Make cards of 7 to 12 lines, which must be folded through several layers.")
    title: str = declare(kinds.line(), "The deck's title.")
    output: str | None = output_option("deck", command_default="-")

    def cross_check(self) -> None:
        # The symmetric cards of four lines are fewer than this limit, and the generator says how many there are.
        if (self.asymmetric or self.expert) and self.count > limits.CARDS:
            message = f"a deck holds at most {count(limits.CARDS, 'card')}. Lower {option('count')}."
            raise ArgumentError(message, option="count")
        if self.asymmetric and self.expert:
            message = f"expert cards are made symmetric. Leave out {option('asymmetric')} or {option('expert')}."
            raise ArgumentError(message, option="asymmetric")
        pars = rules.EXPERT_PARS if self.expert else rules.FOUR_LINE_PARS
        arguments.optional_whole("par", self.par, pars[0], pars[-1])
