"""The options of `wording` and `theme`, which write the files that a user's own style starts from."""

from foldkit.options import kinds
from foldkit.options.declaring import Options, declare
from foldkit.options.shared import LANGUAGES, THEMES, output_option
from foldkit.text.wording_file import PARTS


class WordingOptions(Options):
    lang: str = declare(kinds.choice(LANGUAGES), "The language to start from.", default="en")
    part: tuple[str, ...] = declare(
        kinds.repeated(kinds.choice(PARTS)),
        "Write only one part of the words. The part shape has the words for folds and levels.",
    )
    output: str = output_option("wording", default="out/wording.yaml", command_default="-")


class ThemeOptions(Options):
    theme: str = declare(kinds.choice(THEMES), "The built-in theme to start from.", default="default")
    output: str = output_option("theme", default="out/theme.yaml", command_default="-")
