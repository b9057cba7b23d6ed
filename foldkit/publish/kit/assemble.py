"""Puts the kit's pages in order, numbers them, and says where everything is."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from foldkit import limits
from foldkit.draw.drawing import Group, Item
from foldkit.draw.fonts import Fonts
from foldkit.draw.papers import PaperSize
from foldkit.draw.pdf import Page, paint
from foldkit.errors import FoldkitError
from foldkit.publish.kit.answers import answer_pages, hint_pages
from foldkit.publish.kit.cards import card_pages
from foldkit.publish.kit.host import host_pages
from foldkit.publish.kit.own_paper import beside_the_cards, own_paper_pages
from foldkit.publish.kit.plan import KitPlan
from foldkit.publish.kit.rules import rules_pages
from foldkit.publish.kit.scores import score_pages, scoreboard_pages
from foldkit.publish.kit.short_rules import short_pages
from foldkit.publish.kit.slides import SLIDE, slide_pages
from foldkit.publish.kit.squares import square_page
from foldkit.publish.kit.style import KitStyle, emboldened
from foldkit.publish.pages.layout import Block
from foldkit.reveal.rules import CARDS_A_GAME

_PART_NAMES = {"host": "host's checklist", "score": "score sheet"}


class Run(NamedTuple):
    """The pages of one part. `table` is 0 for the host's, and when there is only one."""

    table: int
    part: str
    first: int
    last: int


class _Draft(NamedTuple):
    part: str
    label: str
    items: Sequence[Item]
    table: int = 0


def make_kit(plan: KitPlan, fonts: Fonts) -> tuple[bytes, int, list[str]]:
    """The PDF, its number of pages, and lines that tell the host what is where."""
    style = KitStyle(plan, fonts)
    pack, at_the_end = _pack(style), []
    if "scoreboard" in plan.parts:
        at_the_end += _leaves(style, "scoreboard", style.say("part_scoreboard"), scoreboard_pages(style))
    if "answers" in plan.parts:
        at_the_end += _leaves(style, "answers", style.say("foot_answers"), hint_pages(style) + answer_pages(style))
    if plan.tables == 1:
        leaves = _in_front(pack + at_the_end, lambda runs: _host(style, runs) + _rules(style, runs), usual=2)
    else:
        pack = _rules(style, _runs(pack)) + pack
        _check_length(len(pack) * plan.tables)
        tables = [leaf._replace(table=table) for table in range(1, plan.tables + 1) for leaf in pack]
        leaves = _in_front(tables + at_the_end, lambda runs: _host(style, runs), usual=1)
    _check_length(len(leaves))
    pages = [_page(style, leaves, index) for index in range(len(leaves))]
    return _pdf(style, pages, plan.paper, style.say("print_hint")), len(pages), _contents(_runs(leaves))


def make_slides(plan: KitPlan, fonts: Fonts) -> tuple[bytes, int]:
    _check_length(sum(2 + sheet.actions + len(sheet.steps) for sheet in plan.answers.values()))
    style = KitStyle(replace(plan, large_print=False), fonts)
    pages = slide_pages(style)
    return _pdf(style, pages, SLIDE, subject=""), len(pages)


def _pdf(style: KitStyle, pages: list[Page], paper: PaperSize, subject: str) -> bytes:
    plan = style.plan
    title = " · ".join(filter(None, (plan.title, style.say("kit_title"))))
    return paint(pages, paper, style.fonts, title, plan.wording.language or "en", subject=subject, theme=plan.theme)


def _check_length(pages: int) -> None:
    if pages > limits.KIT_PAGES:
        raise FoldkitError(f"that is over the limit of {limits.KIT_PAGES:,} pages. Use fewer cards or groups.")


def _in_front(leaves: list[_Draft], front_for: Callable[[list[Run]], list[_Draft]], usual: int) -> list[_Draft]:
    """The leaves, after a front that gives their page numbers. Those depend on its own length, so we guess that."""
    front = front_for(_runs(leaves, start=usual + 1))
    while front and len(front) != usual:
        usual = len(front)
        front = front_for(_runs(leaves, start=usual + 1))
        front += [front[-1]._replace(items=[])] * (usual - len(front))  # so it never shrinks, and this ends
    return front + leaves


def _leaves(style: KitStyle, part: str, label: str, pages: Iterable[Block]) -> list[_Draft]:
    placed = (page.at(style.left, style.top) for page in pages)
    return [_Draft(part, label, [emboldened(page) if style.large else page]) for page in placed]


def _rules(style: KitStyle, runs: Sequence[Run]) -> list[_Draft]:
    if "rules" not in style.plan.parts:
        return []
    if style.plan.short_rules:
        return _leaves(style, "rules", style.say("part_rules"), short_pages(style))
    shared = style.plan.tables > 1  # every table has the same rules, so they cannot name pages
    places = {run.part: style.say("in_this_pack") if shared else _span(style, run.first, run.last) for run in runs}
    if "squares" in style.plan.parts and "squares" not in places:  # they share the cards' page
        places["squares"] = places["cards"]
    return _leaves(style, "rules", style.say("part_rules" if style.large else "foot_rules"), rules_pages(style, places))


def _host(style: KitStyle, runs: Sequence[Run]) -> list[_Draft]:
    if "host" not in style.plan.parts:
        return []
    contents = []
    for table, its_runs in groupby(runs, key=lambda run: run.table):
        own = list(its_runs)
        if table:
            contents.append((style.say("table", table=table), _span(style, own[0].first, own[-1].last)))
        else:
            contents += [(style.say(f"part_{run.part}"), _span(style, run.first, run.last)) for run in own]
    return _leaves(style, "host", style.say("part_host"), host_pages(style, contents))


def _pack(style: KitStyle) -> list[_Draft]:
    """A table's pages, but for the rules."""
    plan, say = style.plan, style.say
    leaves = []
    both = beside_the_cards(style) if plan.own_paper and {"cards", "squares"} <= {*plan.parts} else None
    if "cards" in plan.parts:
        leaves += _leaves(style, "cards", say("foot_cards"), [both] if both else card_pages(style))
    if "squares" in plan.parts and plan.own_paper:
        leaves += _leaves(style, "squares", say("own_paper"), [] if both else own_paper_pages(style, style.width))
    elif "squares" in plan.parts:
        pages = [square_page(style, practice=True), square_page(style, practice=False)]
        practice, plain = _leaves(style, "squares", say("foot_practice"), pages)
        labels = [say("foot_square", number=n + 1) for n in range(CARDS_A_GAME)]
        labels += [say("foot_spare")] * plan.spare_squares
        leaves += [practice, *(plain._replace(label=label) for label in labels)]
    if "score" in plan.parts:
        leaves += _leaves(style, "score", say("part_score"), score_pages(style))
    return leaves


def _page(style: KitStyle, leaves: Sequence[_Draft], index: int) -> Page:
    leaf, before = leaves[index], leaves[index - 1] if index else None
    bookmarks = []
    if leaf.table and (before is None or before.table != leaf.table):
        bookmarks.append((0, style.say("table", table=leaf.table)))
    if before is None or (before.table, before.part) != (leaf.table, leaf.part):
        bookmarks.append((1 if leaf.table else 0, style.say(f"part_{leaf.part}")))
    footer = Group(style.footer(leaf.table, leaf.label, index + 1, len(leaves)))
    return Page([Group(leaf.items, shared=bool(leaf.table)), emboldened(footer) if style.large else footer], bookmarks)


def _runs(leaves: Sequence[_Draft], start: int = 1) -> list[Run]:
    runs = []
    for (table, part), run in groupby(leaves, key=lambda leaf: (leaf.table, leaf.part)):
        length = len(list(run))
        runs.append(Run(table, part, start, start + length - 1))
        start += length
    return runs


def _span(style: KitStyle, first: int, last: int) -> str:
    text = style.say("on_page", page=first) if first == last else style.say("on_pages", first=first, last=last)
    return text.replace(" ", "\xa0")


def _contents(runs: Sequence[Run]) -> list[str]:
    lines = []
    for table, own in groupby(runs, key=lambda run: run.table):
        places = [
            f"{_PART_NAMES.get(part, part)} on " + (f"page {first}" if first == last else f"pages {first}-{last}")
            for _, part, first, last in own
        ]
        lines += [f"table {table}: {', '.join(places)}"] if table else places
    return lines
