"""What can be typed in a round of Fold the Shape, on either kind of screen."""

from foldkit.arguments import parse_number
from foldkit.errors import NotationError
from foldkit.shape.geometry.mat import PARTS
from foldkit.words import quoted, suggestion

COMMANDS = (
    *("undo", "hint", "help", "pause", "preview", "resume", "restart"),
    *("skip", "show", "solution", "folds", "wait", "quit"),
)
UNDONE = "Took back one fold. It stays in the count."
RESTARTED = "The sheet is flat again. The folds stay in the count."
NO_SOLUTION_YET = "a solution is shown once its shape has ended unmatched. Try hint, or skip first."
_OTHER_NAMES = {"?": "help", "z": "undo", "q": "quit", "exit": "quit"}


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
