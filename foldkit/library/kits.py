"""The party kit, and the file of its wording."""

import math
import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from fractions import Fraction
from typing import TYPE_CHECKING, cast

from foldkit import arguments, limits
from foldkit.draw.papers import KIT_PAPERS, PaperSize, choose_paper
from foldkit.errors import ArgumentError, FileError, FoldkitError, option, warn
from foldkit.files.documents import load
from foldkit.files.reading import PathName
from foldkit.files.writing import check_output, write_file
from foldkit.library.cards import (
    Cards,
    DeckSource,
    deal_cards,
    deck_file,
    load_deck,
    solve_card,
    tolerance_for,
    with_pars,
)
from foldkit.library.printing import Printed
from foldkit.publish.kit.plan import PARTS, SMALLEST_SIDE, KitPlan, largest_side
from foldkit.reveal.deck import GAME_TITLE, Card, Deck, name_key
from foldkit.reveal.deck_file import TOO_HARD, built_in_cards
from foldkit.reveal.rules import ACTIONS, CARDS_A_GAME, LINES_A_CARD, SIDE_MM
from foldkit.text.wording import LANGUAGES, Wording, is_ours
from foldkit.text.wording_file import built_in_wording, read_wording
from foldkit.words import count, length_name, listing, quoted, suggestion

if TYPE_CHECKING:
    from foldkit.draw.fonts import Fonts


def kit(
    output: PathName = "out/kit.pdf",
    *,
    paper: str | None = None,
    size: str | None = None,
    title: str | None = None,
    guests: int | str | None = None,
    groups: int | str | None = None,
    squares: int | str = 0,
    only: str | Iterable[str] = (),
    cards: Cards = (),
    deck: DeckSource = None,
    deal: int | str | None = None,
    seed: object = None,
    tolerance: str | None = None,
    answers: bool = False,
    lang: str | None = None,
    wording: PathName | None = None,
    diagrams: bool = True,
    large_print: bool = False,
    font: PathName | None = None,
) -> Printed:
    """Write the party kit, and return its number of pages."""
    from foldkit.draw.fonts import Fonts
    from foldkit.publish.kit.assemble import make_kit

    wording, font = arguments.optional_path("wording", wording), arguments.optional_path("font", font)
    sheet = choose_paper(None if paper is None else arguments.choice("paper", paper, KIT_PAPERS), KIT_PAPERS)
    side, guests = _side(size, sheet), arguments.optional_whole("guests", guests, high=arguments.HUGE)
    tables = _tables(guests, arguments.optional_whole("groups", groups, high=arguments.HUGE))
    parts = _parts(only, tables, arguments.flag("answers", answers))
    check_output(arguments.path("output", output), [deck_file(deck), wording, font])
    names = arguments.several(cards)
    whole = built_in_cards() if deck is None and names else load_deck(deck)
    words = _wording(lang, wording, whole)
    chosen = _proved(_hand(whole, words, names, deal, seed))
    plan = KitPlan(
        cards=tuple(map(words.card, chosen)),
        answers={words.card(card): solve_card(card).sheet for card in chosen} if "answers" in parts else {},
        wording=words,
        title=arguments.title("title", title) or ("" if whole.title == GAME_TITLE else whole.title),
        paper=sheet,
        side=side,
        tolerance=tolerance_for(side, tolerance),
        guests=guests,
        tables=tables,
        spare_squares=arguments.whole("squares", squares, 0, limits.SPARE_SQUARES),
        parts=parts,
        diagrams=arguments.flag("diagrams", diagrams),
        large_print=arguments.flag("large_print", large_print),
    )
    _check_characters(plan, fonts := Fonts(font))
    pdf, pages, contents = make_kit(plan, fonts)
    write_file(output, pdf)
    return Printed.of(pages, sheet, contents, _advice(plan))


def _side(size: object, paper: PaperSize) -> Fraction:
    side = SIDE_MM if size is None else arguments.length("size", size)
    square = f"a {length_name(side)} square"
    if side < SMALLEST_SIDE:
        raise ArgumentError(f"{square} is too small. Use {option('size', f'{SMALLEST_SIDE}mm')} or more.")
    if side > largest_side(paper):
        cause = f"{square} does not fit on {paper.name}; the largest that does is {largest_side(paper)} mm."
        roomy = [option("paper", key) for key, other in KIT_PAPERS.items() if side <= largest_side(other)]
        remedy = f"It would fit with {listing(roomy, 'or')}, or lower" if roomy else "No paper takes it, so lower"
        raise ArgumentError(f"{cause} {remedy} {option('size')}.")
    return side


def _tables(guests: int | None, groups: int | None) -> int:
    """Unless told, as few as give every guest one of a card's actions."""
    tables = groups or math.ceil((guests or 1) / ACTIONS)
    if tables > limits.GROUPS:
        asked = option("groups" if groups else "guests")
        raise ArgumentError(f"{asked} asks for {tables:,} tables; the limit is {limits.GROUPS}. Print a kit twice.")
    if guests and guests < tables:
        raise ArgumentError(f"{count(guests, 'guest')} cannot fill {tables} tables. Use fewer {option('groups')}.")
    return tables


def _parts(only: object, tables: int, answers: bool) -> tuple[str, ...]:
    """The parts in 'squares,cards' or 'score sheet', in the kit's order."""
    spellings = {spelling: part for part in PARTS for spelling in (part, part.removesuffix("s"), f"{part}s")}
    spellings |= dict.fromkeys(("sheet", "sheets", "scoresheet", "scoresheets"), "score")
    asked = set()
    for text in (arguments.text("only", each) for each in arguments.several(only) if each != ""):
        for word in re.findall(r"[^\s,_+-]+", re.sub("score.board", "scoreboard", text.lower())) or [text]:
            if word not in spellings:
                remedy = f"{suggestion(word, PARTS)} Use {listing(PARTS, 'or')}."
                raise ArgumentError(f"{option('only')}: there is no part {quoted(word)}.{remedy}")
            asked.add(spellings[word])
    if not asked:
        asked = {"rules", "cards", "squares", "score"} | ({"scoreboard"} if tables > 1 else set())
    return tuple(part for part in PARTS if part in asked or (part == "answers" and answers))


def _wording(lang: object, path: str | None, deck: Deck) -> Wording:
    """What a host's file leaves out is in `lang`, or else in the file's own language if we have that."""
    language = None if lang is None else arguments.choice("lang", lang, LANGUAGES)
    if path is None:
        return built_in_wording(language or LANGUAGES[0])
    own = load(path, read_wording)
    stated = (own.language or "").partition("-")[0].lower()
    if language and stated in LANGUAGES and stated != language:  # left as it was in the file that they started from
        own = replace(own, language=language)
    known = {name_key(card.name) for card in (*deck, *built_in_cards())}
    for key in sorted(own.cards.keys() - known):
        phrase = next(iter(own.cards[key].values()), None)
        if phrase:
            warn(f"{phrase.file}:{phrase.line}: no card is named {quoted(key)}.{suggestion(key, known)}")
    wording = own.over(built_in_wording(language or (stated if stated in LANGUAGES else LANGUAGES[0])))
    printed = Counter(name_key(wording.card(card).name) for card in deck)
    for card in deck:
        name = own.cards.get(name_key(card.name), {}).get("name")
        if name and printed[name_key(name.text)] > 1:
            warn(f"{name.file}:{name.line}: another card is named {quoted(name.text)} too, so a table may mix them up.")
    return wording


def _hand(deck: Deck, wording: Wording, names: list[object], deal: int | str | None, seed: object) -> Deck:
    """The cards to print. They can be named as the deck has them, or as the kit prints them."""
    if names:
        originals = {wording.card(card): card for card in deck}
        named = load_deck(Deck([*deck, *originals]), cast("Cards", names))
        deck = Deck([*dict.fromkeys(originals.get(card, card) for card in named)])
    if not deck:
        raise ArgumentError(f"no card was chosen. Name at least one with {option('cards')}.")
    if deal is None:
        if seed is not None:
            raise ArgumentError(f"{option('seed')} draws the cards that are dealt. Give {option('deal')} too.")
        return deck
    dealt = set(deal_cards(deal, deck=deck, seed=seed))
    return Deck(card for card in deck if card in dealt)


def _proved(deck: Deck) -> list[Card]:
    proved = with_pars(deck).cards
    for card, true in zip(deck, proved, strict=True):
        if true.par is None:
            raise FoldkitError(f"card {quoted(card.name)}: {TOO_HARD}")
        if card.par not in (None, true.par):
            warn(f"card {quoted(card.name)} states par {card.par}, but its par is {true.par}. The kit goes by that.")
    return list(proved)


def _check_characters(plan: KitPlan, fonts: "Fonts") -> None:
    for phrase in plan.wording.phrases():
        try:
            if not is_ours(phrase):
                fonts.check(phrase.text, "the text")
        except FoldkitError as error:
            raise FileError(phrase.file, phrase.line, str(error)) from None
    fonts.check(plan.title, "the title")
    for card in plan.cards:
        fonts.check(card.name, "the name")


def _advice(plan: KitPlan) -> list[str]:
    advice = []
    if seats := plan.seats:
        tables = listing(f"{count(seats.count(size), 'table')} of {size}" for size in dict.fromkeys(seats))
        advice.append(f"Seat {count(sum(seats), 'guest')} at {tables}.")
        smaller = math.ceil(sum(seats) / LINES_A_CARD)
        if seats[0] > LINES_A_CARD and smaller <= limits.GROUPS:
            advice.append(f"For everyone to fold on every card, seat 3 or 4 to a table: {option('groups', smaller)}.")
    if "cards" in plan.parts and len(plan.cards) < CARDS_A_GAME:
        advice.append(f"Note: a game takes {CARDS_A_GAME} different cards, and this kit has {len(plan.cards)}.")
    if "cards" in plan.parts and plan.tables > 2 and len(plan.cards) > CARDS_A_GAME:
        advice.append(
            f"That is {plan.tables * len(plan.cards):,} cards to cut. "
            f"With {option('deal', CARDS_A_GAME)}, each table gets just one game's."
        )
    check = f" Each square should measure {length_name(plan.side)}." if "squares" in plan.parts else ""
    return [*advice, f"Single-sided, print at 100% (Actual size), not fit-to-page.{check}"]
