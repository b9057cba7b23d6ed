"""Puts the kit's pages in order, numbers them, and says where everything is."""

from collections.abc import Callable, Iterable, Sequence
from itertools import groupby
from typing import NamedTuple

from foldkit import limits
from foldkit.draw.drawing import Group, Item
from foldkit.draw.fonts import Fonts
from foldkit.draw.pdf import Page, paint
from foldkit.errors import FoldkitError
from foldkit.publish.kit.answers import answer_pages
from foldkit.publish.kit.cards import card_pages
from foldkit.publish.kit.checklists import host_pages
from foldkit.publish.kit.large_print import emboldened
from foldkit.publish.kit.plan import KitPlan
from foldkit.publish.kit.rules import rules_pages
from foldkit.publish.kit.score_sheet import score_page
from foldkit.publish.kit.scoreboard import scoreboard_pages
from foldkit.publish.kit.squares import square_page
from foldkit.publish.kit.style import Style
from foldkit.reveal.rules import CARDS_A_GAME


class Run(NamedTuple):
    """The pages of one part. `table` is 0 for the host's, and when there is only one."""

    table: int
    part: str
    first: int
    last: int


class _Leaf(NamedTuple):
    """A page before it has a number."""

    part: str
    label: str
    items: Sequence[Item]
    table: int = 0


def make_kit(plan: KitPlan, fonts: Fonts) -> tuple[bytes, list[Run]]:
    style = Style(plan, fonts)
    pack, at_the_end = _pack(style), _after_the_tables(style)
    if plan.tables == 1:
        leaves = _in_front(pack + at_the_end, lambda runs: _rules(style, _places(style, runs)), usual=2)
    else:
        pack = _rules(style, {leaf.part: style.say("in_this_pack") for leaf in pack}) + pack
        _check_length(len(pack) * plan.tables)
        tables = [leaf._replace(table=table) for table in range(1, plan.tables + 1) for leaf in pack]
        leaves = _in_front(tables + at_the_end, lambda runs: _host(style, runs), usual=1)
    _check_length(len(leaves))
    pages = [_page(style, leaves, index) for index in range(len(leaves))]
    title = " · ".join(filter(None, (plan.title, style.say("kit_title"))))
    pdf = paint(pages, plan.paper, fonts, title, plan.wording.language or "en", subject=style.say("print_hint"))
    return pdf, _runs(leaves)


def _check_length(pages: int) -> None:
    if pages > limits.KIT_PAGES:
        raise FoldkitError(f"that is over the limit of {limits.KIT_PAGES:,} pages. Use fewer cards or groups.")


def _in_front(leaves: list[_Leaf], front_for: Callable[[list[Run]], list[_Leaf]], usual: int) -> list[_Leaf]:
    """The leaves, after a front that gives their page numbers. Those depend on its own length, so we guess that."""
    front = front_for(_runs(leaves, start=usual + 1))
    while front and len(front) != usual:
        usual = len(front)
        front = front_for(_runs(leaves, start=usual + 1))
        front += [front[-1]._replace(items=[])] * (usual - len(front))  # so it never shrinks, and this ends
    return front + leaves


def _leaves(style: Style, part: str, label: str, pages: Iterable[Sequence[Item]]) -> list[_Leaf]:
    return [_Leaf(part, label, emboldened(items) if style.large else items) for items in pages]


def _rules(style: Style, places: dict[str, str]) -> list[_Leaf]:
    if "rules" not in style.plan.parts:
        return []
    return _leaves(style, "rules", style.say("part_rules" if style.large else "foot_rules"), rules_pages(style, places))


def _host(style: Style, runs: Sequence[Run]) -> list[_Leaf]:
    if "rules" not in style.plan.parts:
        return []
    contents = []
    for table, its_runs in groupby(runs, key=lambda run: run.table):
        own = list(its_runs)
        if table:
            contents.append((style.say("table", table=table), _span(style, own[0].first, own[-1].last)))
        else:
            contents += [(style.say(f"part_{run.part}"), _span(style, run.first, run.last)) for run in own]
    return _leaves(style, "host", style.say("part_host"), host_pages(style, contents))


def _pack(style: Style) -> list[_Leaf]:
    """A table's pages, but for the rules."""
    plan, say = style.plan, style.say
    leaves = []
    if "cards" in plan.parts:
        leaves += _leaves(style, "cards", say("foot_cards"), card_pages(style))
    if "squares" in plan.parts:
        practice, plain = _leaves(
            style, "squares", say("foot_practice"), [square_page(style, practice) for practice in (True, False)]
        )
        labels = [say("foot_square", number=n + 1) for n in range(CARDS_A_GAME)]
        labels += [say("foot_spare")] * plan.spare_squares
        leaves += [practice, *(plain._replace(label=label) for label in labels)]
    if "score" in plan.parts:
        leaves += _leaves(style, "score", say("part_score"), [score_page(style)])
    return leaves


def _after_the_tables(style: Style) -> list[_Leaf]:
    leaves = []
    if "scoreboard" in style.plan.parts:
        leaves += _leaves(style, "scoreboard", style.say("part_scoreboard"), scoreboard_pages(style))
    if "answers" in style.plan.parts:
        leaves += _leaves(style, "answers", style.say("foot_answers"), answer_pages(style))
    return leaves


def _page(style: Style, leaves: Sequence[_Leaf], index: int) -> Page:
    leaf, before = leaves[index], leaves[index - 1] if index else None
    bookmarks = []
    if leaf.table and (before is None or before.table != leaf.table):
        bookmarks.append((0, style.say("table", table=leaf.table)))
    if before is None or (before.table, before.part) != (leaf.table, leaf.part):
        bookmarks.append((1 if leaf.table else 0, style.say(f"part_{leaf.part}")))
    footer = style.footer(leaf.table, leaf.label, index + 1, len(leaves))
    return Page(
        [Group(leaf.items, shared=bool(leaf.table)), *(emboldened(footer) if style.large else footer)], bookmarks
    )


def _runs(leaves: Sequence[_Leaf], start: int = 1) -> list[Run]:
    runs = []
    for (table, part), run in groupby(leaves, key=lambda leaf: (leaf.table, leaf.part)):
        length = len(list(run))
        runs.append(Run(table, part, start, start + length - 1))
        start += length
    return runs


def _places(style: Style, runs: Sequence[Run]) -> dict[str, str]:
    return {run.part: _span(style, run.first, run.last) for run in runs}


def _span(style: Style, first: int, last: int) -> str:
    text = style.say("on_page", page=first) if first == last else style.say("on_pages", first=first, last=last)
    return text.replace(" ", "\xa0")
