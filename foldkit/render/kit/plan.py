"""What a kit is to hold. Everything that can be refused without drawing is refused here."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import TypedDict, Unpack

from foldkit import limits
from foldkit.errors import FoldkitError, NotationError
from foldkit.files.reading import PathName
from foldkit.lengths import length_name, parse_length
from foldkit.render.papers import DEAD_BAND, KIT_PAPERS, PaperSize, choose_paper
from foldkit.reveal.deck import Deck
from foldkit.reveal.deck_file import built_in_deck, open_deck
from foldkit.reveal.rules import ACTIONS, CARDS_A_GAME, SIDE_MM
from foldkit.words import clean_text, count, listing, quoted, suggestion

PARTS = ("rules", "cards", "squares", "score")
SMALLEST_SIDE = 100  # mm; below it the labels crowd the square
_BESIDE_SQUARE, _BELOW_SQUARE = 5, 43  # mm; below it go the scale check and the page number


def largest_side(paper: PaperSize) -> int:
    return math.floor(min(paper.width - 2 * _BESIDE_SQUARE, paper.height - 2 * DEAD_BAND - _BELOW_SQUARE) + 1e-6)


def parse_parts(text: str) -> tuple[str, ...]:
    """The parts in 'squares,cards' or 'score sheet', in the kit's order."""
    spellings = {spelling: part for part in PARTS for spelling in (part, part.rstrip("s"))}
    spellings |= dict.fromkeys(("scores", "sheet", "sheets", "scoresheet", "scoresheets"), "score")
    words = text.lower().translate(str.maketrans(",-_+", "    ")).split()
    for word in words or [text]:
        if word not in spellings:
            raise NotationError(
                f"there is no part {quoted(word)}.{suggestion(word, PARTS)} Use {listing(PARTS, 'or')}."
            )
    return tuple(part for part in PARTS if part in map(spellings.get, words))


@dataclass(frozen=True)
class KitPlan:
    deck: Deck
    paper: PaperSize
    side: Fraction
    title: str
    guests: int | None
    groups: int | None
    spare_squares: int
    parts: tuple[str, ...]
    diagrams: bool
    large_print: bool
    font: PathName | None

    def __post_init__(self) -> None:
        self._check_side()
        if not self.deck.cards:
            raise FoldkitError("no card was chosen. Name at least one with --cards.")
        if any(number is not None and number < 1 for number in (self.guests, self.groups)):
            raise FoldkitError("--guests and --groups count from 1.")
        if not 0 <= self.spare_squares <= limits.SPARE_SQUARES:
            raise FoldkitError(f"--squares takes 0 to {limits.SPARE_SQUARES} spare squares a table.")
        if self.tables > limits.GROUPS:
            raise FoldkitError(f"that is {self.tables:,} tables; the limit is {limits.GROUPS}. Print a kit twice.")
        if self.guests and self.guests < self.tables:
            raise FoldkitError(f"{count(self.guests, 'guest')} cannot fill {self.tables} tables. Use fewer --groups.")

    def _check_side(self) -> None:
        if self.side < SMALLEST_SIDE:
            raise FoldkitError(f"a {length_name(self.side)} square is too small. Use --size {SMALLEST_SIDE}mm or more.")
        if self.side > largest_side(self.paper):
            roomy = [f"--paper {key}" for key, paper in KIT_PAPERS.items() if self.side <= largest_side(paper)]
            widest = max(KIT_PAPERS.values(), key=largest_side)
            other = f"No paper takes it: the largest of all is {largest_side(widest)} mm, on {widest.name}."
            raise FoldkitError(
                f"a {length_name(self.side)} square does not fit on {self.paper.name}; the largest that does is "
                f"{largest_side(self.paper)} mm. " + (f"It would fit with {listing(roomy, 'or')}." if roomy else other)
            )

    @property
    def tables(self) -> int:
        """Unless told, as few as give every guest one of a card's actions."""
        return self.groups or math.ceil((self.guests or 1) / ACTIONS)

    @property
    def seats(self) -> list[int]:
        """The guests at each table, if their number is known."""
        each, over = divmod(self.guests or 0, self.tables)
        return [each + (table < over) for table in range(self.tables)] if self.guests else []

    @property
    def seating(self) -> str:
        """The split in words: '2 tables of 5 and 1 table of 4'."""
        sizes = sorted(set(self.seats), reverse=True)
        return listing([f"{count(self.seats.count(size), 'table')} of {size}" for size in sizes] or [""])

    @property
    def squares(self) -> int:
        """For each table: one to practise on, one a card, and the spares."""
        return 1 + CARDS_A_GAME + self.spare_squares


class KitOptions(TypedDict, total=False):
    """The options of `foldkit kit`, as they are typed."""

    paper: str | None
    size: str | None
    title: str | None
    guests: int | None
    groups: int | None
    squares: int
    only: str | Sequence[str]
    cards: str | Sequence[str]
    deck: PathName | None
    diagrams: bool
    large_print: bool
    font: PathName | None


def plan_kit(**options: Unpack[KitOptions]) -> KitPlan:
    for unknown in options.keys() - KitOptions.__optional_keys__:
        raise TypeError(f"kit() got an unexpected keyword argument {unknown!r}")
    deck, size = open_deck(path) if (path := options.get("deck")) else built_in_deck(), options.get("size")
    cards, only = (
        [some] if isinstance(some, str) else some for some in (options.get("cards", ()), options.get("only", ()))
    )
    return KitPlan(
        deck=deck.choose(cards) if cards else deck,
        paper=choose_paper(options.get("paper"), KIT_PAPERS),
        side=SIDE_MM if size is None else parse_length(str(size)),
        title=clean_text(options.get("title") or "", "the title", limits.TITLE_LENGTH),
        guests=options.get("guests"),
        groups=options.get("groups"),
        spare_squares=options.get("squares", 0),
        parts=parse_parts(",".join(only)) if only else PARTS,
        diagrams=options.get("diagrams", True),
        large_print=options.get("large_print", False),
        font=options.get("font"),
    )
