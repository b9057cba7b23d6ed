"""The party kit, and its slides."""

import math
import re
from collections import Counter
from collections.abc import Iterable
from fractions import Fraction
from typing import cast

from foldkit import arguments, limits
from foldkit.api import reveal as decks
from foldkit.api.printing import Printed, check_outputs, paper_named
from foldkit.api.reveal import Cards, DeckSource
from foldkit.draw.papers import KIT_PAPERS, PaperSize
from foldkit.draw.style import Style
from foldkit.errors import ArgumentError, FoldkitError, option, warn
from foldkit.files.reading import PathName
from foldkit.files.writing import together, write_file
from foldkit.progress import tracked
from foldkit.publish.kit.plan import PARTS, RULES, SMALLEST_SIDE, KitPlan, largest_side
from foldkit.reveal.deck import GAME_TITLE, Card, Deck, name_key
from foldkit.reveal.deck_file import TOO_HARD, built_in_cards, is_built_in
from foldkit.reveal.rules import ACTIONS, CARDS_A_GAME, LINES_A_CARD, SIDE_MM
from foldkit.text.wording import ENGLISH, Wording, is_ours
from foldkit.words import count, length_name, listing, quoted, suggestion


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
    theme: PathName | None = None,
    rules: str | None = None,
    own_paper: bool = False,
    slides: PathName | None = None,
) -> Printed:
    """Write the party kit, and perhaps its `slides`. Return the kit's number of pages."""
    from foldkit.publish.kit.assemble import make_kit, make_slides

    house, slides = Style.of(lang, wording, theme, font), arguments.optional_path("slides", slides)
    sheet = paper_named(paper, KIT_PAPERS)
    guests = arguments.optional_whole("guests", guests, high=arguments.HUGE)
    tables = _tables(guests, arguments.optional_whole("groups", groups, high=arguments.HUGE))
    parts, own_paper = _parts(only, tables, arguments.flag("answers", answers)), arguments.flag("own_paper", own_paper)
    side = _side(size, sheet, is_printed="squares" in parts and not own_paper)
    output = arguments.path("output", output)
    check_outputs({"slides": slides, "output": output}, [*decks.deck_files(deck), *house.files])
    names, sources, words = arguments.several(cards), decks.load_decks(deck), house.wording
    whole = built_in_cards() if names and not deck and not isinstance(deck, Deck) else decks.load_deck(sources)
    _check_names(words, whole)
    chosen = {words.card(card): card for card in _proved(_hand(whole, words, names, deal, seed))}
    solved = tracked("Finding answers", chosen, len(chosen)) if "answers" in parts or slides else ()
    plan = KitPlan(
        cards=tuple(chosen),
        answers={printed: decks.solve_card(chosen[printed]).shown for printed in solved},
        measured=frozenset(printed for printed, card in chosen.items() if decks.needs_measure(card)),
        dealt=deal is not None,
        wording=words,
        theme=house.theme,
        fonts=house.fonts,
        title=arguments.title("title", title) or ("" if whole.title == GAME_TITLE else whole.title),
        paper=sheet,
        side=side,
        tolerance=decks.tolerance_for(side, tolerance),
        guests=guests,
        tables=tables,
        spare_squares=arguments.whole("squares", squares, 0, limits.SPARE_SQUARES),
        parts=parts,
        diagrams=arguments.flag("diagrams", diagrams),
        large_print=arguments.flag("large_print", large_print),
        short_rules=rules is not None and arguments.choice("rules", rules, RULES) == "short",
        own_paper=own_paper,
    )
    _note_english(words, chosen.values(), sources)
    house.check_words("kit")
    house.fonts.check(plan.title, "the title")
    for card in plan.cards:
        house.fonts.check(card.name, "the name")
    pdf, pages, contents = make_kit(plan)
    advice = _advice(plan)
    with together():
        if slides:
            show, length = make_slides(plan)
            write_file(slides, show)
            advice.append(f"Wrote {'stdout' if slides == '-' else slides}: {count(length, 'slide')}.")
        write_file(output, pdf)
    return Printed.of(pages, sheet, contents, advice)


def _side(size: object, paper: PaperSize, is_printed: bool) -> Fraction:
    side = SIDE_MM if size is None else arguments.length("size", size)
    square = f"a {length_name(side)} square"
    if not side:
        raise arguments.wrong("size", "longer than 0", size, " Give the square's side, such as 20cm.")
    if not is_printed or SMALLEST_SIDE <= side <= largest_side(paper):
        return side
    own = f"With {option('own_paper')}, any size goes."
    if side < SMALLEST_SIDE:
        raise ArgumentError(f"{square} is too small. Use {option('size', f'{SMALLEST_SIDE}mm')} or more. {own}")
    cause = f"{square} does not fit on {paper.name}; the largest that does is {largest_side(paper)} mm."
    roomy = [option("paper", key) for key, other in KIT_PAPERS.items() if side <= largest_side(other)]
    remedy = f"It would fit with {listing(roomy, 'or')}, or lower" if roomy else "No paper takes it, so lower"
    raise ArgumentError(f"{cause} {remedy} {option('size')}. {own}")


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
        asked = {"rules", "cards", "squares", "score"} | ({"host", "scoreboard"} if tables > 1 else set())
    return tuple(part for part in PARTS if part in asked or (part == "answers" and answers))


def _check_names(wording: Wording, deck: Deck) -> None:
    """Point out a host's texts for a card that there is not, and a name that they give to two."""
    if all(is_ours(phrase) for card in wording.cards.values() for phrase in card.values()):
        return
    known = {name_key(card.name) for card in (*deck, *built_in_cards())}
    for key in sorted(wording.cards.keys() - known):
        for phrase in list(wording.cards[key].values())[:1]:
            warn(f"{phrase.file}:{phrase.line}: no card is named {quoted(key)}.{suggestion(key, known)}")
    printed = Counter(name_key(wording.card(card).name) for card in deck)
    for card in deck:
        name = wording.cards.get(name_key(card.name), {}).get("name")
        if name and not is_ours(name) and printed[name_key(name.text)] > 1:
            warn(f"{name.file}:{name.line}: another card is named {quoted(name.text)} too, so a table may mix them up.")


def _note_english(wording: Wording, cards: Iterable[Card], sources: list[Deck]) -> None:
    """Of the cards that foldkit named. A host's own are in whatever language the host wrote."""
    if wording.is_english:
        return
    generated = {card.name for deck in sources if deck.seed is not None for card in deck}
    english = []
    for card in cards:
        name = wording.cards.get(name_key(card.name), {}).get("name")
        if (card.name in generated and not name) or (name and name.language == ENGLISH and is_built_in(card)):
            english.append(quoted(card.name))
    if english:
        cause = f"the names and descriptions of {count(len(english), 'card')} stay English, such as {english[0]}."
        warn(f"{cause} Translate them under card_texts in a wording, or in their deck.")


def _hand(deck: Deck, wording: Wording, names: list[object], deal: int | str | None, seed: object) -> Deck:
    """The cards to print. They can be named as the deck has them, or as the kit prints them."""
    if names:
        originals = {wording.card(card): card for card in deck}
        named = decks.load_deck(Deck([*deck, *originals]), cast("Cards", names))
        deck = Deck([*dict.fromkeys(originals.get(card, card) for card in named)])
    if not deck:
        raise ArgumentError(f"no card was chosen. Name at least one with {option('cards')}.")
    if deal is None:
        if seed is not None:
            raise ArgumentError(f"{option('seed')} draws the cards that are dealt. Give {option('deal')} too.")
        return deck
    dealt = set(decks.deal_cards(deal, deck=deck, seed=seed))
    return Deck(card for card in deck if card in dealt)


def _proved(deck: Deck) -> list[Card]:
    proved = decks.with_pars(deck).cards
    for card, true in zip(deck, proved, strict=True):
        if true.par is None:
            raise FoldkitError(f"card {quoted(card.name)}: {TOO_HARD}")
        if card.par not in (None, true.par):
            warn(f"card {quoted(card.name)} states par {card.par}, but its par is {true.par}. The kit goes by that.")
    return list(proved)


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
    printed = "squares" in plan.parts and not plan.own_paper
    check = f" Each square should measure {length_name(plan.side)}." if printed else ""
    return [*advice, f"Single-sided, print at 100% (Actual size), not fit-to-page.{check}"]
