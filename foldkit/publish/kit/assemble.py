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
from foldkit.publish.kit.answers import answer_pages, hint_pages
from foldkit.publish.kit.cards import beside_the_cards, card_pages, own_paper_pages, square_pages
from foldkit.publish.kit.host import host_pages, score_pages, scoreboard_pages
from foldkit.publish.kit.plan import KitPlan
from foldkit.publish.kit.rules import rules_pages, short_pages
from foldkit.publish.kit.slides import SLIDE, slide_pages
from foldkit.publish.kit.style import KitStyle, emboldened
from foldkit.publish.pages.layout import Block
from foldkit.publish.pages.style import dotted
from foldkit.reveal.rules import CARDS_A_GAME

_PART_NAMES = {"host": "host's checklist", "score": "score sheet"}


class Run(NamedTuple):
    """The pages of one part. `table` is 0 for the host's, and when there is only one."""

    table: int
    part: str
    first: int
    last: int


class _KitPage(NamedTuple):
    part: str
    label: str
    items: Sequence[Item]
    table: int = 0


def make_kit(plan: KitPlan) -> tuple[bytes, int, list[str]]:
    """The PDF, its number of pages, and lines that tell the host what is where."""
    style = KitStyle(plan)
    pack = _pack(style)
    at_the_end = _part(style, "scoreboard", "part_scoreboard", scoreboard_pages)
    at_the_end += _part(style, "answers", "foot_answers", hint_pages, answer_pages)
    if plan.tables == 1:
        leaves = _in_front(pack + at_the_end, lambda runs: _host(style, runs) + _rules(style, runs), usual=2)
    else:
        pack = _rules(style, _runs(pack)) + pack
        _check_length(len(pack) * plan.tables)
        tables = [leaf._replace(table=table) for table in range(1, plan.tables + 1) for leaf in pack]
        leaves = _in_front(tables + at_the_end, lambda runs: _host(style, runs), usual=1)
    _check_length(len(leaves))
    pages = [_page(style, leaves, index) for index in range(len(leaves))]
    return plan.pdf(pages, title=_title(style), subject=style.say("print_hint")), len(pages), _contents(_runs(leaves))


def make_slides(plan: KitPlan) -> tuple[bytes, int]:
    _check_length(sum(2 + sheet.actions + len(sheet.steps) for sheet in plan.answers.values()))
    style = KitStyle(replace(plan, large_print=False))
    pages = slide_pages(style)
    return plan.pdf(pages, paper=SLIDE, title=_title(style), subject=""), len(pages)


def _title(style: KitStyle) -> str:
    return dotted(style.plan.title, style.say("kit_title"))


def _check_length(pages: int) -> None:
    if pages > limits.KIT_PAGES:
        raise FoldkitError(f"that is over the limit of {limits.KIT_PAGES:,} pages. Use fewer cards or groups.")


def _in_front(leaves: list[_KitPage], front_for: Callable[[list[Run]], list[_KitPage]], usual: int) -> list[_KitPage]:
    """The leaves, after a front that gives their page numbers. Those depend on its own length, so we guess that."""
    front = front_for(_runs(leaves, start=usual + 1))
    while front and len(front) != usual:
        usual = len(front)
        front = front_for(_runs(leaves, start=usual + 1))
        front += [front[-1]._replace(items=[])] * (usual - len(front))  # so it never shrinks, and this ends
    return front + leaves


def _part(style: KitStyle, part: str, label: str, *makers: Callable[[KitStyle], list[Block]]) -> list[_KitPage]:
    """The pages that these make, if the kit has that part. `label` is the key of their footer's words."""
    placed = (page.at(style.left, style.top) for make in makers if part in style.plan.parts for page in make(style))
    return [_KitPage(part, style.say(label), [emboldened(page) if style.large else page]) for page in placed]


def _rules(style: KitStyle, runs: Sequence[Run]) -> list[_KitPage]:
    if style.plan.short_rules:
        return _part(style, "rules", "part_rules", short_pages)
    shared = style.plan.tables > 1  # every table has the same rules, so they cannot name pages
    places = {run.part: style.say("in_this_pack") if shared else _span(style, run.first, run.last) for run in runs}
    if "squares" in style.plan.parts and "squares" not in places:  # they share the cards' page
        places["squares"] = places["cards"]
    return _part(style, "rules", "part_rules" if style.large else "foot_rules", partial(rules_pages, places=places))


def _host(style: KitStyle, runs: Sequence[Run]) -> list[_KitPage]:
    contents = []
    for table, its_runs in groupby(runs, key=lambda run: run.table):
        own = list(its_runs)
        if table:
            contents.append((style.say("table", table=table), _span(style, own[0].first, own[-1].last)))
        else:
            contents += [(style.say(f"part_{run.part}"), _span(style, run.first, run.last)) for run in own]
    return _part(style, "host", "part_host", partial(host_pages, contents=contents))


def _pack(style: KitStyle) -> list[_KitPage]:
    """A table's pages, but for the rules."""
    plan, say = style.plan, style.say
    if plan.own_paper and {"cards", "squares"} <= {*plan.parts} and (both := beside_the_cards(style)):
        leaves = _part(style, "cards", "foot_cards", lambda _: [both])
    else:
        leaves = _part(style, "cards", "foot_cards", card_pages)
        if plan.own_paper:
            leaves += _part(style, "squares", "own_paper", partial(own_paper_pages, width=style.width))
        elif "squares" in plan.parts:
            practice, plain = _part(style, "squares", "foot_practice", square_pages)
            labels = [say("foot_square", number=n + 1) for n in range(CARDS_A_GAME)]
            labels += [say("foot_spare")] * plan.spare_squares
            leaves += [practice, *(plain._replace(label=label) for label in labels)]
    return leaves + _part(style, "score", "part_score", score_pages)


def _page(style: KitStyle, leaves: Sequence[_KitPage], index: int) -> Page:
    leaf, before, bookmarks = leaves[index], leaves[index - 1], []
    if leaf.table and (index == 0 or before.table != leaf.table):
        bookmarks.append((0, style.say("table", table=leaf.table)))
    if index == 0 or (before.table, before.part) != (leaf.table, leaf.part):
        bookmarks.append((1 if leaf.table else 0, style.say(f"part_{leaf.part}")))
    footer = Group(style.footer(leaf.table, leaf.label, index + 1, len(leaves)))
    return Page([Group(leaf.items, shared=bool(leaf.table)), emboldened(footer) if style.large else footer], bookmarks)


def _runs(leaves: Sequence[_KitPage], start: int = 1) -> list[Run]:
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
