"""The options of `kit`."""

import math
import re
from fractions import Fraction

from foldkit import arguments, limits
from foldkit.draw.papers import KIT_PAPERS
from foldkit.errors import ArgumentError, option
from foldkit.options import kinds
from foldkit.options.declaring import Kind, Schema, declare
from foldkit.options.reveal import DeckOptions, ToleranceOptions
from foldkit.options.shared import LargePrintOptions, PaperOptions, StyleOptions, output_option
from foldkit.publish.kit.plan import PART_NAMES, PARTS, RULES, SMALLEST_SIDE, largest_side
from foldkit.reveal import rules as game_rules
from foldkit.reveal.deck import Card
from foldkit.words import count, length_name, listing, quoted, suggestion

_LONGEST_TEAM_NAME = 40  # characters
_COMMAS = "[,\u060c\u3001\uff0c]"  # Arabic, Chinese and Japanese keyboards type commas of their own.
_BETWEEN_PARTS = r"\s,_+-"  # the characters that may stand between the names of parts


def _part_spellings() -> dict[str, str]:
    """Return the name of the part that each word stands for."""
    spellings = dict.fromkeys(("sheet", "sheets", "scoresheet", "scoresheets"), "score")
    for part in PART_NAMES:
        spellings |= dict.fromkeys((part, part.removesuffix("s"), f"{part}s"), part)
    return spellings


def _parts_named(name: str, value: object) -> frozenset[str]:
    """Return the parts that a text such as 'squares,cards' or 'score sheet' names."""
    text = arguments.text(name, value)
    if not text:
        return frozenset()
    tidy = re.sub("score.board", "scoreboard", text.lower())
    tidy = re.sub("table.sign", "sign", tidy)
    words = re.findall(f"[^{_BETWEEN_PARTS}]+", tidy) or [text]
    spellings = _part_spellings()
    for word in words:
        if word not in spellings:
            remedy = f"{suggestion(word, PART_NAMES)} Use {listing(PART_NAMES, 'or')}."
            raise ArgumentError(f"{option(name)}: there is no part {quoted(word)}.{remedy}")
    return frozenset(spellings[word] for word in words)


def _parts_schema() -> Schema:
    words = [*_part_spellings(), "board", "boards", "table"]
    any_word = "|".join(kinds.in_any_case(word) for word in words)
    pattern = f"^([{_BETWEEN_PARTS}]*({any_word}))*[{_BETWEEN_PARTS}]*$"
    return {"type": "string", "pattern": pattern, "examples": list(PART_NAMES)}


def _card(name: str, value: object) -> Card | str:
    if not isinstance(value, Card | str):
        raise arguments.wrong(name, "a Card, a card's name or its lines", value)
    return value


def _team_names(name: str, value: object) -> tuple[str, ...]:
    """Return the names in one text with commas between them, or in a list, where a name may have a comma."""
    typed = re.split(_COMMAS, value) if isinstance(value, str) else arguments.several(value)
    names = [arguments.title(name, each, _LONGEST_TEAM_NAME) for each in typed]
    names = [team for team in names if team]
    if typed and not names:
        raise arguments.wrong(name, "names with commas between them, such as Owls,Herons", value)
    seen = set()
    for team in names:
        if team.casefold() in seen:
            raise ArgumentError(f"{option(name)}: two teams are named {quoted(team)}. Rename one.")
        seen.add(team.casefold())
    return tuple(names)


_TEAMS_SCHEMA = {"type": [*kinds.WORD["type"], "array"], "items": {**kinds.WORD, "maxLength": _LONGEST_TEAM_NAME}}


class KitOptions(DeckOptions, ToleranceOptions, PaperOptions, LargePrintOptions, StyleOptions):
    """The options of `kit`, and of an edition's `make: kit`."""

    output: str = output_option("PDF", default="out/kit.pdf")
    slides: str | None = declare(kinds.output_file(), "Also write slides that run the whole evening, as a 16:9 PDF.")
    title: str = declare(kinds.line(), "The party's name, for every page.")
    guests: int | None = declare(
        kinds.whole(high=arguments.HUGE),
        "How many people play. They are shared evenly among the tables. "
        f"Unless --groups or --teams sets the tables, there are as few as seat at most {game_rules.ACTIONS} each.",
    )
    groups: int | None = declare(
        kinds.whole(high=arguments.HUGE), "How many tables there are. Each gets its own pages."
    )
    teams: tuple[str, ...] = declare(
        Kind(_team_names, "NAMES", _TEAMS_SCHEMA, absent=()),
        "The teams' names, with commas between them, in place of --groups. Each team has a table, "
        "and its name goes on its pages, on a sign for that table, and on the scoreboard.",
    )
    cards: tuple[Card | str, ...] = declare(
        kinds.repeated(Kind(_card, "NAMES", kinds.WORD)),
        "Print only the cards with these names, with commas between them.",
    )
    deal: int | None = declare(
        kinds.whole(),
        "Give every table the same N cards. Your own come first, and the rest are spread evenly through the deck.",
    )
    seed: str | None = declare(kinds.seed(), "Draw the dealt cards at random. The same text draws the same cards.")
    answers: bool = declare(kinds.flag(), "Add pages for the host: hints, and each card's best route in diagrams.")
    rules: str = declare(kinds.choice(RULES), "The short rules are one page of pictures, for children.", default="full")
    own_paper: bool = declare(
        kinds.flag(),
        "Print no squares, but how to make them from plain or origami paper. The square can then be of any size.",
    )
    size: Fraction | None = declare(
        kinds.length(),
        "The square's side, such as 15cm, 280mm or 8in. Default: 20cm.",
        manual="The ticks, the tolerance and the numbers in the rules follow it.",
    )
    squares: int = declare(
        kinds.whole(0, limits.SPARE_SQUARES),
        "Add N spare squares to each table's four.",
        default=0,
    )
    only: tuple[frozenset[str], ...] = declare(
        kinds.repeated(Kind(_parts_named, "PARTS", _parts_schema(), choices=PART_NAMES)),
        f"Print only these parts, with commas between them: {', '.join(PART_NAMES)}.",
    )
    diagrams: bool = declare(kinds.flag(), "Draw each card's lines, or leave that to the players.", default=True)

    def cross_check(self) -> None:
        self._check_tables()
        self._check_size()
        self.tolerance_on(self.side)
        if self.seed is not None and self.deal is None:
            cause = f"{option('seed')} draws the cards that are dealt. Give {option('deal')} too."
            raise ArgumentError(cause, option="seed")

    @property
    def tables(self) -> int:
        """The number of tables. Unless it is given, there are as few as give every guest one of a card's actions."""
        if self.teams:
            return len(self.teams)
        if self.groups:
            return self.groups
        return math.ceil((self.guests or 1) / game_rules.ACTIONS)

    @property
    def parts(self) -> tuple[str, ...]:
        """The names of the parts to print, in the kit's order."""
        chosen: set[str] = set().union(*self.only)
        if not chosen:
            applies = {"always": True, "for several tables": self.tables > 1, "for teams": bool(self.teams)}
            chosen = {part.name for part in PARTS if applies.get(part.printed)}
        if self.answers:
            chosen.add("answers")
        return tuple(name for name in PART_NAMES if name in chosen)

    @property
    def side(self) -> Fraction:
        """The square's side, in millimetres."""
        return game_rules.SIDE_MM if self.size is None else self.size

    def _check_tables(self) -> None:
        if self.teams and self.groups not in (None, len(self.teams)):
            teams = count(len(self.teams), "team")
            cause = f"{option('teams')} names {teams}, but {option('groups')} is {self.groups}."
            remedy = f"Each team has one table, so leave out {option('groups')}, or name a team for each."
            raise ArgumentError(f"{cause} {remedy}", option="groups")
        name = next((name for name in ("teams", "groups") if name in self.given), "guests")
        if self.tables > limits.GROUPS:
            cause = f"{option(name)} asks for {self.tables:,} tables; the limit is {limits.GROUPS}."
            raise ArgumentError(f"{cause} Print a kit twice.", option=name)
        if self.guests and self.guests < self.tables:
            cause = f"{count(self.guests, 'guest')} cannot fill {self.tables} tables."
            raise ArgumentError(f"{cause} Use fewer {option(name)}.", option=name)

    def _check_size(self) -> None:
        if not self.side:
            raise arguments.wrong("size", "longer than 0", 0, " Give the square's side, such as 20cm.")
        if self.own_paper or "squares" not in self.parts:
            return
        square = f"a {length_name(self.side)} square"
        own_paper = f"With {option('own_paper')}, any size goes."
        if self.side < SMALLEST_SIDE:
            smallest = option("size", f"{SMALLEST_SIDE}mm")
            raise ArgumentError(f"{square} is too small. Use {smallest} or more. {own_paper}", option="size")

        largest = largest_side(self.paper_size)
        if self.side > largest:
            cause = f"{square} does not fit on {self.paper_size.name}; the largest that does is {largest} mm."
            papers = [option("paper", name) for name, paper in KIT_PAPERS.items() if self.side <= largest_side(paper)]
            remedy = f"It would fit with {listing(papers, 'or')}, or lower" if papers else "No paper takes it, so lower"
            raise ArgumentError(f"{cause} {remedy} {option('size')}. {own_paper}", option="size")
