"""A sign for each table: a page that is folded in half to stand up, with the team's name on both faces."""

from foldkit.draw.drawing import Circle, Group, Item, Path, Pen, Text, line
from foldkit.publish.kit.artwork import emblem, pleats
from foldkit.publish.kit.panels import dog_eared
from foldkit.publish.kit.style import KitStyle
from foldkit.publish.pages.layout import Block, Type, stack
from foldkit.publish.pages.style import WRITING, dotted

_FOLD_LINE = Pen("grey", 0.25, dash=(2, 1.5))
_FROM_FOLD = 9  # mm, as are the others
_PADDING = 8
_CORNER = 20
_PLEATS = 6.5


def sign_pages(style: KitStyle, table: int) -> list[Block]:
    """Return the sign of one table. Its upper face is upside down, so that both are upright once it is folded."""
    paper = style.plan.paper
    middle = paper.height / 2
    face_top = middle + _FROM_FOLD * style.zoom
    face = _face(style, table, height=style.top + style.height - face_top)
    items = [
        Group(face, style.left, face_top),
        Group(_upside_down(face), paper.width - style.left, paper.height - face_top),
        *_fold_line(style, middle),
    ]
    return [style.on_paper(items)]


def _face(style: KitStyle, table: int, height: float) -> list[Item]:
    suit = style.suit_of_table(table)
    padding = _PADDING * style.zoom
    pleat_height = _PLEATS * style.zoom
    items: list[Item] = []
    if not style.large:
        border = pleats(style.width, -pleat_height, [each.strong for each in style.suits])
        items.append(Group(border, 0, height))
    items += dog_eared(style.width, height, _CORNER * style.zoom, Pen("ink", 0.6), suit.strong)

    room = height - pleat_height - 2 * padding
    side = min(room, 0.34 * style.width)
    items.append(Group(emblem(table, side, suit), padding, padding + (room - side) / 2, width=side))
    words_left = side + 1.8 * padding
    words_width = style.width - words_left - padding
    words = _words(style, table, words_width, room)
    items.append(words.at(words_left, padding + (room - words.height) / 2, words_width))
    return style.mirrored(items, style.width)


def _words(style: KitStyle, table: int, width: float, height: float) -> Block:
    """Return the table's number, the team's name or a line to write it on, and the party's title."""
    small = Type(style.fonts, 18 * style.zoom, "bold", "accent", leading=1.2)
    number = style.label(small, width, "table", table=table)
    title_type = small.but(size=16 * style.zoom, face="own", colour="grey")
    words = dotted(style.plan.title, style.say("game_title"))
    if title_type.width(words) > width:
        words = style.plan.title or words
    title = style.display(title_type, words, width, 3 * title_type.pitch)

    room = 0.85 * height - number.height - title.height - 6
    team = style.plan.team(table)
    if team:
        name_type = Type(style.fonts, 96 * style.zoom, "own-bold", "dark_accent", leading=1.15)
        name = style.display(name_type, team, width, room)
    else:
        name = Block(room / 2, [line((0, room / 2), (width, room / 2), WRITING)])
    return stack([number, name, title], 3)


def _fold_line(style: KitStyle, y: float) -> list[Item]:
    """Draw a dashed line across the page, with the words that explain it in a gap at its middle."""
    setting, words = style.one_line(style.small.but(align="centre"), 0.8 * style.width, "sign_fold")
    middle = style.left + style.width / 2
    half_gap = setting.width(words) / 2 + setting.em
    return [
        line((style.left, y), (middle - half_gap, y), _FOLD_LINE),
        line((middle + half_gap, y), (style.left + style.width, y), _FOLD_LINE),
        setting.text(middle, y + setting.em / 3, words),
    ]


def _upside_down(items: list[Item]) -> list[Item]:
    """Return the items turned half way round about (0, 0). They include no image."""
    turned: list[Item] = []
    for item in items:
        if isinstance(item, Group):
            turned.append(item._replace(items=_upside_down(list(item.items)), x=-item.x, y=-item.y))
        elif isinstance(item, Path):
            strokes = [[(-x, -y) for x, y in stroke] for stroke in item.strokes]
            turned.append(item._replace(strokes=strokes))
        elif isinstance(item, Circle):
            turned.append(item._replace(x=-item.x, y=-item.y))
        elif isinstance(item, Text):
            turned.append(item._replace(x=-item.x, y=-item.y, turn=180))
    return turned
