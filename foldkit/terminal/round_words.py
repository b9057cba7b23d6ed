"""What can be typed in a round of Fold the Shape, on either kind of screen, and what `help` says."""

import textwrap
from string import ascii_lowercase as LETTERS

from foldkit.arguments import parse_number
from foldkit.errors import NotationError
from foldkit.shape.geometry.mat import PARTS, Mat
from foldkit.shape.geometry.notation import move_name
from foldkit.shape.play.scoring import FOLD_POINTS, MATCH_POINTS, PACE_POINTS
from foldkit.text import WIDTH, Ink, built_in
from foldkit.text.mats import LEGEND, Panel, draw, fold_panel
from foldkit.words import quoted, suggestion

COMMANDS = "undo hint help pause preview resume restart skip show solution folds wait quit".split()  # noqa: SIM905
UNDONE = "Took back one fold. It stays in the count."
RESTARTED = "The sheet is flat again. The folds stay in the count."
NO_SOLUTION_YET = "a solution is shown once its shape has ended unmatched. Try hint, or skip first."
_OTHER_NAMES = {"?": "help", "z": "undo", "q": "quit", "exit": "quit"}


def help_text() -> str:
    text: str = built_in("terminal")["help"]["round"]
    return text.format(match=MATCH_POINTS, economy=FOLD_POINTS, pace=PACE_POINTS)


def split(line: str) -> tuple[str, str]:
    """A line's command and what follows it. Anything else is taken for a fold, and a blank line has no command."""
    line = " ".join(line.partition("#")[0].lower().split())
    word, _, rest = line.partition(" ")
    if word == "wait":
        return word, rest.removesuffix("s")
    if word == "preview":
        return word, rest
    if not line or line in COMMANDS or line in _OTHER_NAMES:
        return _OTHER_NAMES.get(line, line), ""
    return "fold", line


def check_spelling(command: str, rest: str) -> None:
    """Refuse a line that is a slip for a command, or half of one."""
    if command == "preview" and not rest:
        raise NotationError("preview needs a fold, as in 'preview left e'.")
    if command == "wait":
        parse_number(rest)
    one_word = command == "fold" and rest.isalpha() and len(rest) > 2 and not rest.startswith(PARTS)
    if one_word and (close := suggestion(rest, COMMANDS)):
        raise NotationError(f"{quoted(rest)} is not a fold or a command.{close}")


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
