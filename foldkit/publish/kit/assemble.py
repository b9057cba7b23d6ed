"""Puts the kit's pages in order, numbers them, and says where everything is."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from itertools import groupby
from typing import NamedTuple

from foldkit import limits
from foldkit.draw.drawing import Group, Item
from foldkit.draw.pdf import Page
from foldkit.errors import FoldkitError
from foldkit.publish.kit.answers import answer_pages
from foldkit.publish.kit.cards import card_pages
from foldkit.publish.kit.hints import hint_pages
from foldkit.publish.kit.host import host_pages
from foldkit.publish.kit.large_print import emboldened
from foldkit.publish.kit.own_paper import own_paper_beside_cards, own_paper_pages
from foldkit.publish.kit.plan import PARTS, KitPlan
from foldkit.publish.kit.rules import rules_pages
from foldkit.publish.kit.score_sheet import score_sheet_pages
from foldkit.publish.kit.scoreboard import scoreboard_pages
from foldkit.publish.kit.short_rules import short_rules_pages
from foldkit.publish.kit.signs import sign_pages
from foldkit.publish.kit.slides import slide_pages
from foldkit.publish.kit.slides.layout import SLIDE
from foldkit.publish.kit.squares import square_pages
from foldkit.publish.kit.style import KitStyle
from foldkit.publish.pages.layout import Block
from foldkit.publish.pages.style import dotted
from foldkit.reveal.rules import CARDS_A_GAME


class Kit(NamedTuple):
    """A finished kit."""

    pdf: bytes
    pages: int
    contents: list[str]  # lines that tell the host what is where


class Slides(NamedTuple):
    """A finished slide show."""

    pdf: bytes
    pages: int


class _KitPage(NamedTuple):
    """A page that is drawn, but has no footer or number yet."""

    part: str
    footer: str
    items: Sequence[Item]
    table: int = 0  # counted from 1. It is 0 on the host's pages, and when there is only one table.


class _PageRange(NamedTuple):
    """The numbers of the pages that one part has, for one table."""

    table: int
    part: str
    first: int
    last: int


def make_kit(plan: KitPlan) -> Kit:
    """Draw the kit."""
    style = KitStyle(plan)
    pages = _pages_for_one_table(style) if plan.tables == 1 else _pages_for_several_tables(style)
    _check_length(len(pages))
    numbered = [_with_footer(style, pages, index) for index in range(len(pages))]
    pdf = plan.pdf(numbered, title=_pdf_title(style), subject=style.say("print_hint"))
    return Kit(pdf, len(pages), _summary(plan, _page_ranges(pages)))


def make_slides(plan: KitPlan) -> Slides:
    """Draw the slides."""
    _check_length(sum(4 + sheet.actions + len(sheet.steps) for sheet in plan.answers.values()))
    style = KitStyle(replace(plan, large_print=False))
    slides = slide_pages(style)
    pdf = plan.pdf(slides, paper=SLIDE, title=_pdf_title(style), subject="")
    return Slides(pdf, len(slides))


def _pdf_title(style: KitStyle) -> str:
    return dotted(style.plan.title, style.say("kit_title"))


def _check_length(pages: int) -> None:
    if pages > limits.KIT_PAGES:
        raise FoldkitError(f"that is over the limit of {limits.KIT_PAGES:,} pages. Use fewer cards or groups.")


# Which pages a kit has. A new part gets a line in one of the first three functions.


def _common_pack_pages(style: KitStyle) -> list[_KitPage]:
    """Return the pages that each table gets after its rules, and that are the same for all."""
    pages = _card_and_square_pages(style)
    if not style.plan.teams:
        pages += _part(style, "score", score_sheet_pages)
    return pages


def _own_pack_pages(style: KitStyle, table: int) -> list[_KitPage]:
    """Return the last pages of one table's pack. They show its number or its team, so each table's are drawn anew."""
    pages = []
    if style.plan.teams:
        pages += _part(style, "score", partial(score_sheet_pages, team=style.plan.team(table)))
    pages += _part(style, "signs", partial(sign_pages, table=table))
    return pages


def _closing_pages(style: KitStyle) -> list[_KitPage]:
    """Return the pages that the host gets, after all the tables' packs."""
    pages = _part(style, "scoreboard", scoreboard_pages)
    pages += _part(style, "answers", hint_pages, footer_key="foot_answers")
    pages += _part(style, "answers", answer_pages, footer_key="foot_answers")
    return pages


def _part(style: KitStyle, part: str, draw: Callable[[KitStyle], list[Block]], footer_key: str = "") -> list[_KitPage]:
    """Return the pages that `draw` makes, or none if the kit leaves this part out.

    Their footer gives the part's name, unless `footer_key` names another text.
    """
    if part not in style.plan.parts:
        return []
    pages = []
    for block in draw(style):
        drawing: Item = block.at(style.left, style.top)
        if style.large:
            drawing = emboldened(drawing)
        footer = style.say(footer_key or f"part_{part}")
        pages.append(_KitPage(part, footer, [drawing]))
    return pages


def _card_and_square_pages(style: KitStyle) -> list[_KitPage]:
    """Return the cards and the squares. Instructions for making squares share the cards' page if they fit there."""
    plan = style.plan
    if plan.own_paper and "cards" in plan.parts and "squares" in plan.parts:
        shared_page = _part(style, "cards", own_paper_beside_cards, footer_key="foot_cards")
        if shared_page:
            return shared_page
    cards = _part(style, "cards", card_pages, footer_key="foot_cards")
    if plan.own_paper:
        return cards + _part(style, "squares", own_paper_pages, footer_key="own_paper")
    return cards + _printed_squares(style)


def _printed_squares(style: KitStyle) -> list[_KitPage]:
    """Return the practice square, and copies of the plain one that differ in their footers."""
    if "squares" not in style.plan.parts:
        return []
    practice, plain = _part(style, "squares", square_pages, footer_key="foot_practice")
    footers = [style.say("foot_square", number=number) for number in range(1, CARDS_A_GAME + 1)]
    footers += [style.say("foot_spare")] * style.plan.spare_squares
    return [practice] + [plain._replace(footer=footer) for footer in footers]


def _rules_pages(style: KitStyle, ranges: Sequence[_PageRange]) -> list[_KitPage]:
    """Return the rules, whose checklist says where the other parts are."""
    if style.plan.short_rules:
        return _part(style, "rules", short_rules_pages)
    places = {}
    for pages in ranges:
        if style.plan.tables > 1:  # Every table has the same rules, so they cannot name pages.
            places[pages.part] = style.say("in_this_pack")
        else:
            places[pages.part] = _page_numbers(style, pages.first, pages.last)
    if "squares" in style.plan.parts and "squares" not in places:  # They share the cards' page.
        places["squares"] = places["cards"]
    footer_key = "part_rules" if style.large else "foot_rules"
    return _part(style, "rules", partial(rules_pages, places=places), footer_key)


def _host_pages(style: KitStyle, ranges: Sequence[_PageRange]) -> list[_KitPage]:
    """Return the host's pages, which list each table's pack and each closing part."""
    contents = []
    for table, table_ranges in _by_table(ranges):
        if table:
            pack = _page_numbers(style, table_ranges[0].first, table_ranges[-1].last)
            contents.append((style.table_name(table), pack))
            continue
        for pages in table_ranges:
            name = style.say(f"part_{pages.part}")
            contents.append((name, _page_numbers(style, pages.first, pages.last)))
    return _part(style, "host", partial(host_pages, contents=contents))


# The order of the pages, and their numbers


def _pages_for_one_table(style: KitStyle) -> list[_KitPage]:
    def draw_front(ranges: list[_PageRange]) -> list[_KitPage]:
        return _host_pages(style, ranges) + _rules_pages(style, ranges)

    rest = _common_pack_pages(style) + _own_pack_pages(style, table=1) + _closing_pages(style)
    return _front_pages(draw_front, rest, likely_length=2) + rest


def _pages_for_several_tables(style: KitStyle) -> list[_KitPage]:
    pack = _common_pack_pages(style)
    closing = _closing_pages(style)
    first_pack = pack + _own_pack_pages(style, table=1)
    rules = _rules_pages(style, _page_ranges(first_pack))
    _check_length((len(rules) + len(first_pack)) * style.plan.tables)
    rest = []
    for table in range(1, style.plan.tables + 1):
        pages = rules + pack + _own_pack_pages(style, table)
        rest += [page._replace(table=table) for page in pages]
    rest += closing
    return _front_pages(partial(_host_pages, style), rest, likely_length=1) + rest


def _front_pages(
    draw: Callable[[list[_PageRange]], list[_KitPage]], rest: list[_KitPage], likely_length: int
) -> list[_KitPage]:
    """Return the pages that go in front of the `rest`, and give the rest's page numbers.

    Those numbers depend on the front's own length, so it is drawn again until the length that it assumed is right.
    """
    length = likely_length
    front = draw(_page_ranges(rest, start=length + 1))
    while front and len(front) != length:
        length = len(front)
        front = draw(_page_ranges(rest, start=length + 1))
        blank = front[-1]._replace(items=[])
        front += [blank] * (length - len(front))  # The front never shrinks again, so this loop ends.
    return front


def _with_footer(style: KitStyle, pages: Sequence[_KitPage], index: int) -> Page:
    """Return one of the pages as the PDF takes it, with its footer and its bookmarks."""
    page = pages[index]
    starts_table = index == 0 or pages[index - 1].table != page.table
    starts_part = starts_table or pages[index - 1].part != page.part
    bookmarks = []
    if page.table and starts_table:
        bookmarks.append((0, style.table_name(page.table)))
    if starts_part:
        depth = 1 if page.table else 0
        bookmarks.append((depth, style.say(f"part_{page.part}")))

    is_the_only_team = len(style.plan.teams) == 1
    table = 1 if is_the_only_team else page.table
    footer: Item = Group(style.footer(table, page.footer, index + 1, len(pages)))
    if style.large:
        footer = emboldened(footer)
    content = Group(page.items, shared=bool(page.table))
    return Page([content, footer], bookmarks)


def _page_ranges(pages: Sequence[_KitPage], start: int = 1) -> list[_PageRange]:
    """Return the range of each part of each table, if the first of the pages has the number `start`."""
    ranges = []
    first = start
    for (table, part), members in groupby(pages, key=lambda page: (page.table, page.part)):
        last = first + len(list(members)) - 1
        ranges.append(_PageRange(table, part, first, last))
        first = last + 1
    return ranges


def _by_table(ranges: Sequence[_PageRange]) -> list[tuple[int, list[_PageRange]]]:
    groups = groupby(ranges, key=lambda pages: pages.table)
    return [(table, list(members)) for table, members in groups]


def _page_numbers(style: KitStyle, first: int, last: int) -> str:
    """Return words such as 'pages 3-4', which no line breaks."""
    words = style.say("on_page", page=first) if first == last else style.say("on_pages", first=first, last=last)
    return words.replace(" ", "\xa0")


def _summary(plan: KitPlan, ranges: Sequence[_PageRange]) -> list[str]:
    """Return the lines that the command prints: one for each table, and one for each of the host's parts."""
    titles = {part.name: part.title for part in PARTS}
    lines = []
    for table, table_ranges in _by_table(ranges):
        places = []
        for pages in table_ranges:
            numbers = f"page {pages.first}" if pages.first == pages.last else f"pages {pages.first}-{pages.last}"
            places.append(f"{titles[pages.part]} on {numbers}")
        if table:
            team = f" ({plan.team(table)})" if plan.teams else ""
            lines.append(f"table {table}{team}: {', '.join(places)}")
        else:
            lines += places
    return lines
