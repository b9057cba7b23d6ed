"""What `help` says during a round."""

import textwrap
from string import ascii_lowercase as LETTERS

from foldkit.shape.geometry.mat import Mat
from foldkit.shape.geometry.notation import move_name
from foldkit.shape.play.scoring import FOLD_POINTS, MATCH_POINTS, PACE_POINTS
from foldkit.text import WIDTH, Ink
from foldkit.text.mats import LEGEND, Panel, draw, fold_panel

COMMANDS = f"""\
To fold, type which side swings over, and where the crease is.
  left e, right e                 the crease is vertical line e
  top 4, bottom 4                 horizontal line 4
  lower-left c4, upper-right c4   the falling diagonal (\\) through crossing c4
  upper-left c6, lower-right c6   the rising diagonal (/) through crossing c6
For short: l r t b ll ur ul lr. Or give the crease by its two ends: left c3-g7.

  preview MOVE    see a fold without making it
  folds           list the legal folds
  undo (or z)     take back a fold; it stays in the count
  restart         flatten the sheet; the folds stay in the count
  hint            the last crease first, then the next fold; it is recorded
  pause, resume   stop the clock and hide the mat
  show            see the mat again
  skip            give up this shape
  solution        see how the last unmatched shape folds
  wait SECONDS    move the clock on
  quit            end the round

A match earns {MATCH_POINTS} points, up to {FOLD_POINTS} more for few folds and up to {PACE_POINTS} for pace."""


def middle(mat: Mat) -> tuple[str, int]:
    """The lines through the middle of the mat, which make examples that are always legal."""
    return LETTERS[mat.size // 2], mat.size // 2 + 1


def first_words(mat: Mat) -> str:
    letter, number = middle(mat)
    return (
        "Fold the paper until it covers the outline exactly. Type the part that moves,\n"
        f"then its crease: left {letter}, top {number} or upper-left {letter}{number}. Type help for more."
    )


def lesson(mat: Mat, words: bool, ink: Ink) -> str:
    from foldkit.text.lesson import example, example_words, facts  # most games never ask for it

    _, outline, steps = worked = example(mat)
    paragraphs = [f"{number}. {title} {text}" for number, (title, text) in enumerate(facts(mat), 1)]
    paragraphs.append(example_words(worked))
    if words:
        return "\n".join(paragraphs)
    panels = [fold_panel(move_name(mat, paper, fold), mat, paper, fold) for fold, paper in steps]
    drawing = draw(mat, [*panels, Panel("Outline", {"outline": outline})], ink, window=mat.box(mat.flat))
    return "\n".join([*(textwrap.fill(text, WIDTH - 1) for text in paragraphs), drawing, LEGEND])
