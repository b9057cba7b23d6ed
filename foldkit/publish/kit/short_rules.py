"""The short rules, for children: eight pictures on one page. Lengths are in millimetres."""

from foldkit.draw.drawing import Group
from foldkit.publish.kit.masthead import masthead
from foldkit.publish.kit.panels import equal_panels
from foldkit.publish.kit.rule_pictures import EXAMPLE, Lesson, RulePictures
from foldkit.publish.kit.style import KitStyle
from foldkit.publish.pages.layout import Block, Type, stack

_SCALES = (1.45, 1.35, 1.25, 1.18, 1.12, 1.06, 1, 0.94)  # to try, as multiples of the usual type's size
_GAP = 2.5


def short_rules_pages(style: KitStyle) -> list[Block]:
    """Return one page, in the largest type that fits. Large print, or a wording too long for one page, runs on."""
    for scale in [1.2] if style.large else _SCALES:
        blocks = _blocks(style, scale)
        page = style.spread(blocks, _GAP, 1.5 * _GAP)
        if page:
            return [page]
    return style.pages(blocks, _GAP)


def short_lessons(style: KitStyle, pictures: RulePictures) -> dict[str, list[Lesson]]:
    """Return the short rules, under the key of each heading."""
    folding = "short_fold_expert" if style.plan.has_expert_cards else "short_fold"
    return {
        "short_play": [
            Lesson(["short_marks"], pictures.marks()),
            Lesson(["short_card"], pictures.card()),
            Lesson([folding], pictures.last_step(str(EXAMPLE.lines[0]))),
            Lesson(["short_turns"], pictures.turns()),
        ],
        "short_scoring": [
            pictures.all_hits(),
            pictures.one_extra(),
            pictures.one_astray(),
            Lesson(["short_total"], pictures.three_sheets()),
        ],
    }


def small_print_keys(style: KitStyle) -> list[str]:
    """Return the keys of the texts that follow the last rule."""
    return ["short_safety", "short_own_tolerance"] if style.plan.has_own_tolerance else ["short_safety"]


def _blocks(style: KitStyle, scale: float) -> list[Block]:
    """Return the title, the rows of rules under their headings, and the small print."""
    body = style.body.but(size=scale * style.body.size, leading=1.2)
    label_type = body.but(size=max(0.62 * body.size, style.floor))
    side = 38 if style.large else 22.5 * scale * style.zoom
    across = 1 if style.large else 2
    pitch = (style.width + _GAP) / across
    sections = short_lessons(style, RulePictures(style, side, label_type.size))

    blocks = [masthead(style, "short_idea")]
    for suit, (heading_key, lessons) in zip(style.suits[1:], sections.items(), strict=True):
        lessons = [lesson for lesson in lessons if style.has(*lesson.keys)]
        cells = [_cell(style, body, lesson, side, label_type.em, pitch - 3 * _GAP) for lesson in lessons]
        panels = equal_panels(cells, pitch - _GAP, _GAP, [suit])
        rows = style.rows(panels, across, pitch - _GAP, _GAP)
        if rows:
            heading = style.subheading(body, style.width, heading_key, scale=1.3)
            blocks += [stack([heading, rows[0]], 1), *rows[1:]]
    small_type = body.but(size=max(0.8 * body.size, style.floor), colour="grey")
    blocks.append(style.paragraph(small_type, *small_print_keys(style)))
    return blocks


def _cell(style: KitStyle, body: Type, lesson: Lesson, side: float, label_em: float, width: float) -> Block:
    """Return a rule's picture with its words beside it."""
    picture_width = side + 3.8 * label_em
    picture = Block(side + 3 * label_em, [Group(lesson.picture, 1.9 * label_em, 1.5 * label_em)])
    words_width = width - picture_width - _GAP
    words = [style.paragraph(body, *lesson.keys, width=words_width)]
    if lesson.arithmetic:
        words.append(body.heading(lesson.arithmetic, words_width, scale=1.15))
    return style.side_by_side(picture, picture_width, stack(words, 0.5), width, _GAP, centred=True)
