"""Fold & Reveal as text: cards, opened sheets, verdicts, and the packet step by step along a route."""

import math
import textwrap
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import zip_longest

from foldkit.reveal import geometry
from foldkit.reveal.deck import Card
from foldkit.reveal.geometry import SIDE, SQUARE, Point, Polygon, Segment, Straight, coordinates, edges_of
from foldkit.reveal.landmarks import Landmark, Placing, placing
from foldkit.reveal.marks import MARKS, point_name, segment_name
from foldkit.reveal.packet import Layer, Packet, flaps, hinge_stretch, marks_in_sight
from foldkit.reveal.referee import Chain, Target, Verdict
from foldkit.reveal.rules import ACTIONS, LINES_A_CARD, SIDE_MM
from foldkit.reveal.sheet import Sheet, Stage
from foldkit.text import WIDTH, Ink, side_by_side, table
from foldkit.words import count, length_name, listing

_CROSSINGS = {frozenset("|-"): "+", frozenset("/\\"): "X"}
_ROWS = 3  # from one tick to the next; there are twice as many columns
_FLAP, _HINGE = ":", "*"
_PANEL = 35  # columns, of a caption
LEGEND = f"Fold the {_FLAP * 3} part behind, along {_HINGE * 3}, through every layer."

Cell = tuple[int, int]  # a column and a row


def sheet_text(creases: Iterable[Segment], strays: Mapping[Segment, str] = {}) -> str:
    """The flat square with its marks. `strays` are creases to draw in characters of their own."""
    cells: dict[Cell, str] = {}
    for crease in creases:
        for cell, stroke in _strokes(crease).items():
            old = cells.get(cell, " ")
            cells[cell] = "*" if old in "+X*" else _CROSSINGS.get(frozenset((old, stroke)), stroke)
    for crease, character in strays.items():
        cells.update(dict.fromkeys([*_strokes(crease), _cell(geometry.centre(crease.ends))], character))
    _draw_edges(cells, SQUARE)
    return _with_marks(cells, MARKS)


def opened_text(verdict: Verdict, ink: Ink) -> str:
    """The opened sheet, on which the creases that hit no line stand out."""
    strays = {part: ink("~", "outline") for chain in verdict.partials for part in chain}
    strays |= {part: ink("#", "bad") for chain in verdict.extras for part in chain}
    extra = ", with ### for an extra crease" if verdict.extras else ""
    partial = f", {'and' if extra else 'with'} ~~~ for a partial crease" if verdict.partials else ""
    return f"The opened sheet{extra}{partial}:\n{sheet_text(verdict.creases, strays)}"


def _with_marks(cells: dict[Cell, str], marks: Iterable[str], others: Iterable[Landmark] = ()) -> str:
    for mark in marks:
        column, row = _cell(MARKS[mark])
        cells[column, row] = "+"
        column += {"L": -3, "R": 2}.get(mark[0], -1 if MARKS[mark][0] == SIDE else 0)
        row += {"T": -1, "B": 1}.get(mark[0], 0)
        cells.update({(column, row): mark[0], (column + 1, row): mark[1]})
    cells.update((_cell(other.point), other.name) for other in others if other.kind != "mark")
    columns, rows = zip(*cells, strict=True)
    across, down = range(min(-3, *columns), max(columns) + 1), range(min(rows), max(rows) + 1)
    return "\n".join("".join(cells.get((column, row), " ") for column in across).rstrip() for row in down)


@lru_cache  # a deck's cards share their edges and their lines
def _strokes(crease: Segment) -> Mapping[Cell, str]:
    """A character for each row that a steep crease crosses, or for each column of a shallow one."""
    (x0, y0), (x1, y1) = ((2 * _ROWS * x, _ROWS * y) for x, y in map(coordinates, crease.ends))
    if 2 * abs(y1 - y0) >= x1 - x0:
        stroke = "|" if x0 == x1 else "\\" if y1 > y0 else "/"
        rows = range(math.ceil(min(y0, y1)), math.floor(max(y0, y1)) + 1)
        return {(round(x0 + (x1 - x0) * (row - y0) / (y1 - y0)), row): stroke for row in rows}
    cells = {}
    for column in range(math.ceil(x0), math.floor(x1) + 1):
        y = y0 + (y1 - y0) * (column - x0) / (x1 - x0)
        row, third = divmod(math.floor((2 * y + 1) * 3 / 2), 3)
        cells[column, row] = "'-."[third]
    return cells


def card_text(card: Card, proved: bool = False) -> str:
    """A card that is `proved` and has no par is too hard."""
    drawing = sheet_text(line.segment for line in card.lines).split("\n")
    indent, names = max(map(len, drawing)) + 3, [str(line) for line in card.lines]
    beside = ["", *("  ".join(names[n : n + LINES_A_CARD]) for n in range(0, len(names), LINES_A_CARD))]
    if card.par is not None:
        beside.append(f"Par {card.par}")
    elif proved:
        beside.append(f"It cannot be done in {ACTIONS} actions.")
    beside += ["", *(row for part in card.description.split("\n") for row in textwrap.wrap(part, WIDTH - indent))]
    rows = (f"{left:<{indent}}{right}".rstrip() for left, right in zip_longest(drawing, beside, fillvalue=""))
    return "\n".join([card.name, *rows])


def _chain_text(chain: Chain, verdict: Verdict) -> str:
    """Joined creases, told by what can be seen on the sheet: its marks, its edge and its other creases."""
    creases, side_mm = verdict.creases, verdict.side_mm

    def whole(segment: Segment) -> str:
        return segment_name(geometry.chord(SQUARE, segment.straight), side_mm)

    def landmark(end: Point, segment: Segment) -> str:
        met = [other for other in creases if other != segment and not other.squared_distance(end)]
        if edges_of(end) or not met:
            return point_name(end, side_mm)
        return f"the {whole(met[0])} crease"

    if len(chain) > 1:
        along = listing(dict.fromkeys(map(whole, chain)))
        touches = dict.fromkeys(point_name(end, side_mm) for part in chain for end in part.ends if edges_of(end))
        return f"bent, along {along}; " + (f"meets the edge at {listing(touches)}" if touches else "meets no edge")
    (segment,) = chain
    if all(map(edges_of, segment.ends)):
        return whole(segment)
    start, end = sorted(segment.ends, key=lambda end: not edges_of(end))
    return f"{whole(segment)}, only from {landmark(start, segment)} to {landmark(end, segment)}"


def verdict_text(verdict: Verdict, *between: str) -> str:
    """The reasons, anything `between`, and the score."""
    rows = [[str(target.line), "hit" if target.hit else "missed", _why(target, verdict)] for target in verdict.targets]
    lines = [table(rows, left=[0, 1, 2])]
    lines += [f"extra crease (-1): {_chain_text(chain, verdict)}" for chain in verdict.extras]
    lines += [f"partial crease (free): {_chain_text(chain, verdict)}" for chain in verdict.partials]
    sums = f"{count(verdict.hits, 'hit')}, {count(len(verdict.extras), 'extra crease')}"
    within = f"within {length_name(verdict.tolerance_mm)} is in"
    return "\n".join([*lines, *between, f"Score: {verdict.score} of {len(verdict.targets)} ({sums}; {within})"])


def _why(target: Target, verdict: Verdict) -> str:
    if target.crease is None:
        return "no crease is left for it"
    off, mark = max(zip(target.off_mm, target.line, strict=True))
    crease = _chain_text((target.crease,), verdict)
    if target.hit:
        return f"{length_name(off)} off at {mark} ({crease})" if off else "exactly"
    return f"by {length_name(off)} at {mark} (the nearest crease is {crease})"


def packet_text(packet: Packet, hinge: Straight | None = None, landmarks: Iterable[Landmark] = ()) -> str:
    """The packet with the marks that are in sight and, given a hinge, the fold that is about to be made."""
    cells: dict[Cell, str] = {}
    for outline in (*dict.fromkeys(layer.outline for layer in reversed(packet[1:])), packet[0].outline):
        cells.update(dict.fromkeys(_cells_in(outline), " "))  # a layer hides what is behind it
        _draw_edges(cells, outline)
    if hinge:
        for flap in flaps(packet, hinge):
            cells.update((cell, _FLAP) for cell in _cells_in(flap) if cells.get(cell) == " ")
        cells.update(dict.fromkeys(_strokes(hinge_stretch(packet, hinge)), _HINGE))
    return _with_marks(cells, marks_in_sight(packet), landmarks)


def _cell(point: Point) -> Cell:
    x, y, w = point
    return round(2 * _ROWS * x / w), round(_ROWS * y / w)


def _cells_in(polygon: Polygon) -> Iterator[Cell]:
    columns, rows = zip(*map(_cell, polygon), strict=True)
    for column in range(min(columns), max(columns) + 1):
        for row in range(min(rows), max(rows) + 1):
            if Layer(polygon).holds((column, 2 * row, 2 * _ROWS)):
                yield column, row


def _draw_edges(cells: dict[Cell, str], outline: Polygon) -> None:
    for corner, following in geometry.sides(outline):
        cells.update(_strokes(Segment.between(corner, following)))
    cells.update(dict.fromkeys(map(_cell, outline), "+"))


def event_text(step: Stage) -> str:
    """What a move did."""
    if step.hinge:
        return f"Folded {count(len(step.pressed), 'layer')}{' along old creases. Free' if step.free else ''}."
    if step.after != step.before:
        return "Opened flat." if len(step.after) == 1 else "Opened the last fold."
    if step.move.startswith("open"):
        return "The sheet is already flat."
    return "That line cuts no layer, so nothing changes. Free." if step.free else "Passed."


def counter_text(sheet: Sheet) -> str:
    return "[x]" * sheet.actions + "[ ]" * (ACTIONS - sheet.actions)


def sheet_state_text(sheet: Sheet) -> str:
    """The creases so far and, if the sheet is folded, the packet beside them."""
    panels = [f"{counter_text(sheet)}\n{sheet_text(sheet.creases)}"]
    if sheet.layers > 1:
        panels.append(f"Folded: {count(sheet.layers, 'layer')}\n{packet_text(sheet.packets[-1])}")
    return _in_rows(panels, WIDTH)


def route_text(sheet: Sheet, width: int) -> str:
    """The packet before each fold that was made, and then the opened sheet."""
    captions, drawings, opening = [], [], []
    for step, creases in sheet.history():
        if step.hinge is None:
            opening.append(step.move)
            continue
        place = placing(step, creases)
        captions.append(", ".join([*opening, fold_caption(step, place)]))
        drawings.append(packet_text(step.before, step.hinge, place.named))
        opening = []
    numbered = (f"{number}. {caption}" for number, caption in enumerate([*captions, "open all"], 1))
    lines = [textwrap.wrap(caption, _PANEL, break_on_hyphens=False) for caption in numbered]
    tallest = max(map(len, lines))
    pairs = zip(lines, [*drawings, sheet_text(sheet.creases)], strict=True)
    panels = ["\n".join([*caption, *[""] * (tallest - len(caption)), drawing]) for caption, drawing in pairs]
    return f"{LEGEND}\n\n{_in_rows(panels, width)}"


def hint_text(sheet: Sheet, moves: Sequence[str]) -> str:
    """The fold that these moves end with."""
    *_, (step, creases) = sheet.move(*moves).history()
    place = placing(step, creases)
    told = ", ".join([*moves[:-1], fold_caption(step, place)])
    return f"{packet_text(step.before, step.hinge, place.named)}\nHint: {told}.\nTo do that, type: {'; '.join(moves)}"


def fold_caption(step: Stage, place: Placing) -> str:
    """It names only what is in sight."""
    form = {"through": "fold {}-{}", "onto": "fold {} onto {}", "edges": "fold edge {}-{} onto {}-{}"}[place.way]
    clauses = [form.format(*(landmark.name for landmark in place.landmarks)) + (" again" if step.free else "")]
    for landmark in place.named:
        if landmark.start:
            clauses.append(f"{landmark.name} is {landmark.millimetres(SIDE_MM)} mm from {landmark.start.name}")
        elif landmark.kind not in ("mark", "corner"):
            clauses.append(f"{landmark.name} is a {landmark.kind}")
    return "; ".join(clauses)


def _in_rows(panels: Sequence[str], width: int) -> str:
    drawings = [panel.split("\n") for panel in panels]
    return side_by_side(drawings, max(len(line) for drawing in drawings for line in drawing), width)
