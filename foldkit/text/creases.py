"""Fold & Reveal as text: cards, a sheet in play, hints, and the packet step by step along a route."""

import textwrap
from collections.abc import Sequence
from itertools import zip_longest

from foldkit.reveal.deck import Card
from foldkit.reveal.routes import RouteStep, route_steps
from foldkit.reveal.rules import ACTIONS, LINES_A_CARD, SIDE_MM
from foldkit.reveal.sheet import Sheet, Stage
from foldkit.text import WIDTH, side_by_side
from foldkit.text.square_art import FLAP, HINGE, packet_text, sheet_text
from foldkit.words import count

_LEGEND = f"Fold the {FLAP * 3} part behind, along {HINGE * 3}, through every layer."
_CAPTION_COLUMNS = 35
_GAP = 3  # There are so many columns between a card's drawing and its words.
_FOLD_FORMS = {"through": "fold {}-{}", "onto": "fold {} onto {}", "edges": "fold edge {}-{} onto {}-{}"}


def card_text(card: Card, proved: bool = False) -> str:
    """Draw a card, with its lines, par and description beside it. If it is `proved` and has no par, it is too hard."""
    drawing = sheet_text(line.segment for line in card.lines).split("\n")
    indent = max(len(row) for row in drawing) + _GAP

    beside = [""]
    names = [str(line) for line in card.lines]
    for start in range(0, len(names), LINES_A_CARD):
        beside.append("  ".join(names[start : start + LINES_A_CARD]))
    if card.par is not None:
        beside.append(f"Par {card.par}")
    elif proved:
        beside.append(f"It cannot be done in {ACTIONS} actions.")
    beside.append("")
    for paragraph in card.description.split("\n"):
        beside += textwrap.wrap(paragraph, WIDTH - indent)

    rows = [card.name]
    for left, right in zip_longest(drawing, beside, fillvalue=""):
        rows.append((left.ljust(indent) + right).rstrip())
    return "\n".join(rows)


def event_text(step: Stage) -> str:
    """Say what a move did."""
    if step.hinge:
        layers = count(len(step.pressed), "layer")
        return f"Folded {layers} along old creases. Free." if step.free else f"Folded {layers}."
    if step.after != step.before:
        return "Opened flat." if len(step.after) == 1 else "Opened the last fold."
    if step.move.startswith("open"):
        return "The sheet is already flat."
    return "That line cuts no layer, so nothing changes. Free." if step.free else "Passed."


def counter_text(sheet: Sheet) -> str:
    """Draw the fold counter, with a cross in a box for each action that is spent."""
    return "[x]" * sheet.actions + "[ ]" * (ACTIONS - sheet.actions)


def sheet_state_text(sheet: Sheet) -> str:
    """Draw the creases so far and, if the sheet is folded, the packet beside them."""
    panels = [f"{counter_text(sheet)}\n{sheet_text(sheet.creases)}"]
    if sheet.layers > 1:
        panels.append(f"Folded: {count(sheet.layers, 'layer')}\n{packet_text(sheet.packets[-1])}")
    return _in_rows(panels, WIDTH)


def route_text(sheet: Sheet, width: int) -> str:
    """Draw the packet before each fold that was made, and then the opened sheet.

    Only the folds that cost an action have numbers. Any opening is told with the fold that follows it.
    """
    captions = []
    drawings = []
    opening = []
    for step in route_steps(sheet):
        if step.placing is None:
            opening.append(step.stage.move)
            continue
        label = "Free:" if step.number is None else f"{step.number}."
        captions.append(f"{label} {step_caption(step, opening)}")
        drawings.append(packet_text(step.stage.before, step.stage.hinge, step.placing.named))
        opening = []
    captions.append("Last: open all")
    drawings.append(sheet_text(sheet.creases))
    return f"{_LEGEND}\n\n{_in_rows(_captioned(captions, drawings), width)}"


def hint_text(sheet: Sheet, moves: Sequence[str]) -> str:
    """Draw and tell the fold that these moves end with."""
    step = route_steps(sheet.move(*moves))[-1]
    assert step.placing
    drawing = packet_text(step.stage.before, step.stage.hinge, step.placing.named)
    return f"{drawing}\nHint: {step_caption(step, before=moves[:-1])}"


def step_caption(step: RouteStep, before: Sequence[str] = ()) -> str:
    """Tell a step by what is in sight, after any moves that come `before` it.

    The caption starts with moves that can be typed. Where a fold's landmarks cannot be, its move stands beside them.
    """
    if step.placing is None:
        return "; ".join([*before, step.stage.move])
    names = [landmark.name for landmark in step.placing.landmarks]
    fold = _FOLD_FORMS[step.placing.way].format(*names)
    if not step.reads_as_a_move:
        fold += f" (type: {step.stage.move})"
    notes = []
    for landmark in step.placing.named:
        if landmark.start:
            notes.append(f"{landmark.name} is {landmark.millimetres(SIDE_MM)} mm from {landmark.start.name}.")
        elif landmark.kind != "mark":
            notes.append(f"{landmark.name} is a {landmark.kind}.")
    if step.carries_on:
        notes.append("The crease carries on across the flap.")
    moves = "; ".join([*before, fold])
    return f"{moves}. {' '.join(notes)}" if notes else moves


def _captioned(captions: Sequence[str], drawings: Sequence[str]) -> list[str]:
    """Put each caption above its drawing. All take the same number of lines, so that the drawings line up."""
    wrapped = [textwrap.wrap(caption, _CAPTION_COLUMNS, break_on_hyphens=False) for caption in captions]
    tallest = max(len(lines) for lines in wrapped)
    panels = []
    for lines, drawing in zip(wrapped, drawings, strict=True):
        padding = [""] * (tallest - len(lines))
        panels.append("\n".join([*lines, *padding, drawing]))
    return panels


def _in_rows(panels: Sequence[str], width: int) -> str:
    drawings = [panel.split("\n") for panel in panels]
    widest = max(len(line) for drawing in drawings for line in drawing)
    return side_by_side(drawings, widest, width)
