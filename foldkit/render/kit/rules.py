"""The pages of rules: a title, the host's checklist, and the rules in columns."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import chain, repeat

from foldkit.render.drawing import ACCENT, GREY, INK, Group, Item, Pen, rectangle
from foldkit.render.kit import figures as diagrams, wording
from foldkit.render.kit.style import LARGE_PRINT, Style
from foldkit.render.pdf.layout import Block, Type, beside, fill, stack
from foldkit.reveal.deck import GAME_TITLE
from foldkit.reveal.deck_file import built_in_deck

_GUTTER = 8


def rules_pages(style: Style, pages: Mapping[str, str]) -> list[list[Item]]:
    head = stack([_masthead(style), _checklist(style, pages), Block(0)], 4)
    heights = chain([style.height - head.height], repeat(style.height))
    if style.plan.large_print:
        blocks = _blocks(style, style.body, wording.sections(style), style.width)
        bodies = list(fill(blocks, heights, _gap(style.body)))
    else:
        bodies = _two_pages(style, [style.height - head.height, style.height])
    return [[page.at(style.left, style.top)] for page in (stack([head, bodies[0]]), *bodies[1:])]


def _gap(body: Type) -> float:
    return 0.5 * body.em


def _two_pages(style: Style, heights: list[float]) -> list[Block]:
    """Two sections in each of four columns, in the largest type that fits."""
    width, sections = (style.width - _GUTTER) / 2, list(wording.sections(style).items())
    body = replace(style.body, size=1.2 * style.body.size)
    while True:
        columns = [stack(_blocks(style, body, dict(sections[n : n + 2]), width), _gap(body)) for n in (0, 2, 4, 6)]
        pages = [beside(columns[n : n + 2], width + _GUTTER) for n in (0, 2)]
        if all(page.height <= height for page, height in zip(pages, heights, strict=True)):
            return pages
        body = replace(body, size=body.size - 0.4)


def _masthead(style: Style) -> Block:
    plan, body = style.plan, style.body
    side = 0 if plan.large_print else 5.5 * body.em
    width = style.width - 3.6 * side
    blocks = [
        replace(body, size=34 if plan.large_print else 3.4 * body.size, face="bold", leading=1.1).paragraph(
            GAME_TITLE, width
        )
    ]
    if title := plan.title or plan.deck.title * (plan.deck.title != GAME_TITLE):
        own = replace(body, size=1.6 * body.size, face="own-bold", colour=ACCENT, leading=1.2)
        blocks.append(own.fitted(title, "the title", width, 4 * body.em, LARGE_PRINT if plan.large_print else 10))
    words = stack([*blocks, replace(body, colour=GREY).paragraph(wording.TAGLINE, width)], 1)
    cards = built_in_deck().cards
    emblems = [cards[1], cards[4], cards[10]] if side else []
    pictures = [
        Group(diagrams.diagram(card.lines, side), style.width - (3 - n) * 1.15 * side + 0.15 * side, 1)
        for n, card in enumerate(emblems)
    ]
    return Block(max(words.height, side + 1), [words.at(0, 0), *pictures])


def _checklist(style: Style, pages: Mapping[str, str]) -> Block:
    body, padding = style.body, 4
    lists = wording.checklist(style, pages)
    pitch = (style.width - padding) / (1 if style.plan.large_print else len(lists))
    box = Block(0, [rectangle(0, 0.25 * body.em, 0.8 * body.em, 0.8 * body.em, Pen(INK, 0.25))])
    jobs = [
        stack(
            [
                replace(body, face="bold").paragraph(job, pitch),
                *(
                    beside([box, body.paragraph(task, pitch - padding - 1.4 * body.em)], 1.4 * body.em)
                    for task in tasks
                ),
            ],
            0.8,
        )
        for job, tasks in lists.items()
    ]
    inside = stack(
        [
            body.heading("Host’s checklist", style.width),
            stack(jobs, 2) if style.plan.large_print else beside(jobs, pitch),
        ],
        1,
    )
    height = inside.height + 6
    return Block(height, [rectangle(0, 0, style.width, height, Pen(ACCENT, 0.5)), inside.at(padding, 2.6)])


def _blocks(style: Style, body: Type, sections: Mapping[str, wording.Section], width: float) -> Iterator[Block]:
    scale, gap = min(width / diagrams.FIGURE_WIDTH, 2.1), _gap(body)
    for title, entries in sections.items():
        blocks: list[Block] = []
        for entry in entries:
            if isinstance(entry, Block):
                figure = Group(entry.items, (width - scale * diagrams.FIGURE_WIDTH) / 2, gap, scale)
                blocks.append(Block(entry.height * scale + 2 * gap, [figure]))
            elif isinstance(entry, list):
                blocks += (body.step(n, text, width, lead) for n, (lead, text) in enumerate(entry, 1))
            else:
                blocks.append(body.paragraph(entry[1], width, entry[0]))
        yield stack([Block(gap), body.heading(title, width), blocks[0]], gap / 2)
        yield from blocks[1:]
