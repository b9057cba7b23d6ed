"""What can be typed in a round of Fold the Shape, on either kind of screen, and what `help` says."""

import textwrap
from string import ascii_lowercase as LETTERS
from typing import NamedTuple

from foldkit.arguments import parse_number
from foldkit.errors import NotationError
from foldkit.shape.geometry.mat import PARTS, Mat
from foldkit.shape.geometry.notation import move_name
from foldkit.shape.play.scoring import FOLD_POINTS, MATCH_POINTS, PACE_POINTS
from foldkit.text import WIDTH, Ink, built_in
from foldkit.text.mats import LEGEND, Panel, draw, fold_panel
from foldkit.words import quoted, suggestion

COMMANDS = (
    "undo",
    "hint",
    "help",
    "pause",
    "preview",
    "resume",
    "restart",
    "skip",
    "show",
    "solution",
    "folds",
    "wait",
    "quit",
)
UNDONE = "Took back one fold. It stays in the count."
RESTARTED = "The sheet is flat again. The folds stay in the count."
NO_SOLUTION_YET = "a solution is shown once its shape has ended unmatched. Try hint, or skip first."
_OTHER_NAMES = {"?": "help", "z": "undo", "q": "quit", "exit": "quit"}


class TypedLine(NamedTuple):
    """A line's command, and what follows it. A blank line has no command."""

    command: str
    rest: str = ""


def help_text() -> str:
    text: str = built_in("terminal")["help"]["round"]
    return text.format(match=MATCH_POINTS, economy=FOLD_POINTS, pace=PACE_POINTS)


def split(line: str) -> TypedLine:
    """Find a line's command. A line that names no command is taken for a fold."""
    without_comment, _, _ = line.partition("#")
    line = " ".join(without_comment.lower().split())
    word, _, rest = line.partition(" ")
    if word == "wait":
        return TypedLine(word, rest.removesuffix("s"))
    if word == "preview":
        return TypedLine(word, rest)
    if line in _OTHER_NAMES:
        return TypedLine(_OTHER_NAMES[line])
    if not line or line in COMMANDS:
        return TypedLine(line)
    return TypedLine("fold", line)


def check_spelling(command: str, rest: str) -> None:
    """Refuse a line that is a slip for a command, or half of one."""
    if command == "preview" and not rest:
        raise NotationError("preview needs a fold, as in 'preview left e'.")
    if command == "wait":
        parse_number(rest)
    is_one_word = rest.isalpha() and len(rest) > 2
    if command == "fold" and is_one_word and not rest.startswith(PARTS):
        close = suggestion(rest, COMMANDS)
        if close:
            raise NotationError(f"{quoted(rest)} is not a fold or a command.{close}")


def middle(mat: Mat) -> tuple[str, int]:
    """Name the two lines through the middle of the mat, which make examples that are always legal."""
    return LETTERS[mat.size // 2], mat.size // 2 + 1


def first_words(mat: Mat) -> str:
    letter, number = middle(mat)
    return (
        "Fold the paper until it covers the outline exactly. Type the part that moves,\n"
        f"then its crease: left {letter}, top {number} or upper-left {letter}{number}. Type help for more."
    )


def lesson(mat: Mat, words: bool, ink: Ink) -> str:
    """Tell the two facts that help a player, with a worked example."""
    from foldkit.text.lesson import example, example_words, facts  # Most games never ask for it.

    worked = example(mat)
    paragraphs = [f"{number}. {title} {text}" for number, (title, text) in enumerate(facts(mat), 1)]
    paragraphs.append(example_words(worked))
    if words:
        return "\n".join(paragraphs)
    panels = [fold_panel(move_name(mat, paper, fold), mat, paper, fold) for fold, paper in worked.steps]
    panels.append(Panel("Outline", {"outline": worked.outline}))
    drawing = draw(mat, panels, ink, window=mat.box(mat.flat))
    filled = [textwrap.fill(text, WIDTH - 1) for text in paragraphs]
    return "\n".join([*filled, drawing, LEGEND])
