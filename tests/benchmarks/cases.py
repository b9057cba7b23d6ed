"""What the benchmark runs, and the target for each case."""

import shlex
import time
from pathlib import Path
from typing import NamedTuple


class Job(NamedTuple):
    """A command that is timed. The jobs of a turn share a new folder, whose parent has the shared inputs."""

    command: str
    needs: tuple["Job", ...] = ()  # the jobs that make its input
    output: str | None = None  # the file whose size is measured
    watched: str | None = None  # For `build --watch`: the edition to change. The time is from that change.
    status: int = 0


class Target(NamedTuple):
    """A job that may take `most` times as long as a baseline."""

    work: str
    job: Job
    most: float
    megabytes: int | None = None
    baseline: str = "B"
    decodes: bool = False  # whether it may take D more, to start the decoder of users' files


class Growth(NamedTuple):
    """A large job that may take `most` times the time and memory of a small one."""

    work: str
    sizes: str
    small: Job
    large: Job
    most: float


class Comparison(NamedTuple):
    """A job that may take `most_time` times as long as in another checkout, and make a file `most_size` as large."""

    work: str
    job: Job
    most_time: float | None = None
    most_size: float | None = None


def foldkit(words, *needs, **details):
    return Job(f"foldkit {words}", needs, **details)


def hard_batch(size):
    return foldkit(f"generate --level hard --seed 1 --count {size} -o {size}.json")


def on_hard_batch(words, size):
    """A job on a batch of so many hard puzzles, whose name replaces BATCH in the words."""
    return foldkit(words.replace("BATCH", f"{size}.json"), hard_batch(size))


def growth_with_puzzles(work, words, most, small=1_000, large=10_000):
    sizes = f"{small:,} → {large:,} puzzles"
    return Growth(work, sizes, on_hard_batch(words, small), on_hard_batch(words, large), most)


def deck(size):
    return foldkit(f"reveal generate --seed 1 --count {size} -o {size}.yaml")


def many_chapters(chapters):
    copy = Job(f"cp -R ../chapters-{chapters} .")
    return foldkit(f"build chapters-{chapters}/edition.yaml", copy)


B = Job("../plain_census")
S = Job("python -c 'import click'")
# D is the time of the first of these less that of the second.
DECODER = Job("""python -c 'import chardet; chardet.detect(b"left e")'""")
BARE_PYTHON = Job("python -c pass")

NEAREST_TO_A_T = 'nearest --corners "c3 g3 g4 f4 f7 d7 d4 c4"'
SYMMETRIC = "generate --sheet 6 --folds 5 --count 30 --difficulty 3-5 --symmetric"
BASIC_DECK = shlex.quote(str(Path(__file__).parents[2] / "patterns" / "deck.yaml"))
NEXT_YEAR = time.localtime().tm_year + 1

HELP = foldkit("--help")
KIT = foldkit("kit -o kit.pdf", output="kit.pdf")
VERIFY_BATCH = on_hard_batch("verify BATCH", 27_762)
VERIFY_GALLERY = foldkit("verify gallery-6")
VERIFY_LARGE_GALLERY = foldkit("verify gallery-home")
SHEET_8 = foldkit("generate --sheet 8 --folds 6 --seed 1 -o sheet-8.json")
BOOK_PUZZLES = foldkit("generate --level easy:20 --level standard:50 --level hard:50 --seed 1 -o graded.json")
BOOK = foldkit("book graded.json --paper 6x9 -o book.pdf --cover cover.pdf", BOOK_PUZZLES, output="book.pdf")
YEAR = foldkit("generate --level standard:365 --seed 1 -o year.json")
YEAR_OF_PICTURES = foldkit("export year.json --format png --daily 2027-01-01 -o days", YEAR)
BUILD_BOOK = foldkit("build book/book.yaml", foldkit("new book book"))
BUILD_YEAR = foldkit("build daily/daily.yaml", foldkit("new daily daily"))
REDEAL_A_DAY = foldkit(f"build daily/daily.yaml --redeal {NEXT_YEAR}-03-16", BUILD_YEAR)
WATCH_BOOK = foldkit("build draft/book.yaml --watch", foldkit("new book draft"), watched="draft/book.yaml")

TARGETS = [
    Target("`census`, the whole game", foldkit("census"), 0.25, megabytes=40),
    Target("`solve` a ten-fold outline", foldkit("solve v1s4m8-e6-6e0-3f8"), 0.25),
    Target("`generate` all 27,762 hard outlines, with solutions and routes", hard_batch(27_762), 0.75),
    Target("`verify` that batch of 27,762", VERIFY_BATCH, 0.75),
    Target("`grade` that batch of 27,762", on_hard_batch("grade BATCH --json", 27_762), 2),
    Target("`census --sheet 5`", foldkit("census --sheet 5"), 3, megabytes=150),
    Target("`generate --sheet 5 --folds 10`", foldkit("generate --sheet 5 --folds 10 --seed 1"), 4, megabytes=200),
    Target(f"`{SYMMETRIC}`", foldkit(f"{SYMMETRIC} --seed 1"), 2),
    Target("`generate --sheet 8 --folds 6`", SHEET_8, 2, megabytes=300),
    Target("`verify` that round on sheet 8", foldkit("verify sheet-8.json", SHEET_8), 6, megabytes=300),
    Target("`verify gallery-6`", VERIFY_GALLERY, 0.3),
    Target("`verify gallery-home`, the largest set on sheet 8", VERIFY_LARGE_GALLERY, 1),
    Target("`nearest` to a T that no sheet is found to fold", foldkit(NEAREST_TO_A_T), 1),
    Target("`nearest` to that T with `--sheet 6`", foldkit(f"{NEAREST_TO_A_T} --sheet 6"), 2.5),
    Target("`nearest` to each of 127 outlines", foldkit("nearest ../sketches.json --json"), 8),
    Target("`book` of 120 puzzles, with its cover", BOOK, 1.5),
    Target("`export` a year of PNG days", YEAR_OF_PICTURES, 10, megabytes=250),
    Target("`build` a new book of 120, with cover and page", BUILD_BOOK, 2),
    Target("`build` that book again, with nothing changed", foldkit("build book/book.yaml", BUILD_BOOK), 0.5),
    Target("`build --watch`, from a change of text to the new book", WATCH_BOOK, 1),
    Target("`build` a year again, with nothing changed", foldkit("build daily/daily.yaml", BUILD_YEAR), 0.5),
    Target("`build` a year again, with one day redealt", REDEAL_A_DAY, 1),
    Target("`verify` the expert deck, with its 12 pars", foldkit("verify expert"), 5),
    Target("`verify` the basic deck, with its 12 pars", foldkit(f"verify {BASIC_DECK}"), 10, baseline="S"),
    Target("`generate` one hard round", hard_batch(2), 2.5, baseline="S"),
    Target("`play` a hard round from an empty pipe", on_hard_batch("play BATCH", 2), 3, baseline="S", decodes=True),
    Target("`--help`", HELP, 2, baseline="S"),
]

GROWTHS = [
    Growth("`generate`", "1,000 → 10,000 puzzles", hard_batch(1_000), hard_batch(10_000), 10),
    growth_with_puzzles("`verify`", "verify BATCH", 10),
    growth_with_puzzles("`export --format html`", "export BATCH --format html -o page.html", 10),
    growth_with_puzzles("`play`, with no moves", "play BATCH --result played-BATCH", 10),
    Growth(
        "`score`, with no two times alike",
        "10,000 → 100,000 attempts",
        foldkit("score ../times-10000.json"),
        foldkit("score ../times-100000.json"),
        12,
    ),
    growth_with_puzzles("`book`", "book BATCH", 12, small=100, large=1_000),
    Growth("`build`, five puzzles to a chapter", "12 → 120 chapters", many_chapters(12), many_chapters(120), 6),
    Growth("`kit`", "1 → 50 groups", KIT, foldkit("kit --groups 50"), 5),
    Growth("`kit`", "basic → expert deck", KIT, foldkit("kit --deck expert"), 1.5),
    Growth("`kit`", "12 → 120 cards", KIT, foldkit("kit --deck 120.yaml", deck(120)), 10),
    Growth("`reveal generate`", "12 → 120 cards", deck(12), deck(120), 10),
]

# The targets of these hold beside release 1.2.0. Beside any other checkout, the ratios are only reported.
RELEASE_WITH_TARGETS = "1.2.0"
NEW_SINCE_THAT_RELEASE = [WATCH_BOOK, VERIFY_LARGE_GALLERY]  # so these are never compared
COMPARISONS = [
    Comparison("`verify` a batch of 27,762", VERIFY_BATCH, most_time=0.8),
    Comparison("`verify gallery-6`", VERIFY_GALLERY, most_time=0.8),
    Comparison("`kit`", KIT, most_time=1.3, most_size=1.2),
    Comparison("`book` of 120 puzzles, with its cover", BOOK, most_time=1.3, most_size=1.2),
    Comparison("`generate` one hard round", hard_batch(2)),
    Comparison("`--help`", HELP),
]

LARGE_SEARCHES = [
    foldkit("generate --sheet 8 --level hard --seed 1"),
    foldkit("generate --sheet 6 --folds 7 --seed 1"),
    foldkit("census --sheet 8 --folds 5"),
    foldkit("census --sheet 6"),
    foldkit("generate --sheet 6 --folds 6:300 --seed 1"),
    foldkit("generate --sheet 6 --folds 10 --seed 1"),
    foldkit("generate --sheet 8 --folds 7 --seed 1"),
    foldkit("generate --sheet 8 --folds 8 --seed 1", status=2),
    foldkit("census --sheet 7", status=2),
]
