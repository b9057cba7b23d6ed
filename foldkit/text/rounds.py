"""A round as the line-by-line game tells it."""

import textwrap

from foldkit.shape.geometry.mat import PARTS
from foldkit.shape.geometry.paper import Paper
from foldkit.shape.play.aim import Aim
from foldkit.shape.play.round import Round
from foldkit.text import WIDTH, Ink, no_ink, sentences
from foldkit.text.mats import LEGEND, Panel, draw, fold_panel
from foldkit.text.tables import score_text
from foldkit.words import count


def status(round: Round) -> str:
    puzzle, left = round.puzzle, round.time_left
    title = ", ".join(filter(None, (f"Shape {round.number} of {len(round.batch)}", puzzle.name, puzzle.level)))
    time = "Untimed." if left is None else f"Time left {sentences.clock(left)}."
    return f"{title}. Fewest folds {puzzle.min_folds}, made {round.folds}. {time}"


def round_text(round: Round, words: bool = False, ink: Ink = no_ink, width: int = WIDTH) -> str:
    """The paper and the outline, or the score once the round is over."""
    if round.over:
        return score_text(round.score(), words)
    mat, paper = round.batch.mat, round.paper.shape
    if words:
        shapes = (
            sentences.describe(mat, "The paper", paper),
            sentences.describe(mat, "The outline", round.puzzle.outline),
        )
        return "\n".join((status(round), *shapes))
    return _beside_outline(round, Panel(f"Paper: {sentences.squares(paper)}", {"paper": paper}), ink, width)


def preview_text(round: Round, aim: Aim, words: bool, ink: Ink, width: int) -> str:
    mat, paper, after = round.batch.mat, aim.paper.shape, aim.after.shape
    lines = [f"This would fold {sentences.fold_phrase(mat, paper, aim.fold)}."]
    if words:
        lines.append(sentences.describe(mat, "The flap", paper & mat.masks[aim.fold].flap))
        lines.append(sentences.describe(mat, "Once it lands, the paper", after))
    else:
        lines.append(f"{LEGEND} That leaves {sentences.squares(after)}.")
        lines.append(_beside_outline(round, fold_panel(f"Preview: {aim.move}", mat, paper, aim.fold), ink, width))
    return "\n".join(lines)


def folds_text(paper: Paper, width: int = WIDTH) -> str:
    legal = paper.legal_folds()
    lines = [f"{count(len(legal), 'legal fold')}."]
    for part in PARTS:
        unbroken = [move.replace(" ", "\xa0") for move in legal if move.startswith(f"{part} ")]
        lines += textwrap.wrap(", ".join(unbroken), width - 1, subsequent_indent="  ", break_on_hyphens=False)
    return "\n".join(lines).replace("\xa0", " ")


def _beside_outline(round: Round, panel: Panel, ink: Ink, width: int) -> str:
    outline = round.puzzle.outline
    panels = [panel, Panel(f"Outline: {sentences.squares(outline)}", {"outline": outline})]
    return f"{status(round)}\n{draw(round.batch.mat, panels, ink, width)}"
