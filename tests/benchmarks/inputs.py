"""The inputs that the benchmark's jobs share. `python -m tests.benchmarks.inputs FOLDER` writes them.

They are made by a process of their own, because the peak memory of a job counts that of the process which starts it.
"""

import json
import random
import sys
from pathlib import Path

import foldkit

LETTERS = [  # These are hard to fold on any sheet.
    "c3 g3 g4 f4 f6 d6 d4 c4",
    "c3 d3 d5 e5 e3 f3 f6 c6",
    "d3 e3 e4 f4 f5 e5 e6 d6 d5 c5 c4 d4",
    "c3 f3 f4 e4 e5 f5 f6 c6 c5 d5 d4 c4",
    "c3 e3 e5 f5 f6 d6 d4 c4",
    "c3 f3 f4 d4 d5 e5 e6 d6 d7 c7",
    "c3 d3 d4 e4 e5 f5 f6 c6",
    "c4 e4 e3 g5 e7 e6 c6",
    "d3 e3 e4 g4 f5 e5 e6 d7 d5 c5 c4 d4",
    "c3 g3 f4 f6 g7 c7 d6 d4",
    "c3 d3 d6 g6 g7 c7",
    "c3 e3 e4 g4 g5 e5 e6 d6 d4 c4",
]


def sketches():
    """Return a batch of 127 outlines: 12 letters, 90 that the sheet can fold, and 25 folded from larger sheets."""
    chance = random.Random(1)
    ids = [foldkit.Paper.from_corners(corners).id for corners in LETTERS]
    for sheet, number in ((4, 90), (5, 13), (6, 12)):
        wanted = len(ids) + number
        while len(ids) < wanted:
            paper = randomly_folded(sheet, chance)
            _, _, place_and_rows = paper.id.partition("-")
            on_the_usual_mat = f"v1s4m8-{place_and_rows}"
            is_suitable = paper.area <= 12 and (sheet == 4 or paper.notched)
            if is_suitable and on_the_usual_mat not in ids:
                ids.append(on_the_usual_mat)
    return {"puzzles": ids}


def randomly_folded(sheet, chance):
    """Fold a sheet once for each square along its side, but not when it has become small."""
    paper = foldkit.Paper(sheet, sheet + 2)
    for _ in range(sheet):
        if paper.area > 3:
            paper = paper.fold(chance.choice(paper.legal_folds()))
    return paper


def long_round(size):
    """Return a result in which no two attempts take the same time, which is the worst case for an exact mean."""
    puzzle = foldkit.generate("hard", 1, seed=1)[0]
    stored = {"level": "hard", "min_folds": 4, "outline": puzzle.to_json()["outline"]}
    attempts = []
    for number in range(size):
        seconds = (50_000 + number) / 1000
        attempts.append({"puzzle": stored, "moves": puzzle.solution, "seconds": seconds})
    return {"attempts": attempts}


def edition(chapters):
    """Return an edition of so many chapters of five puzzles. Its one output is quick, so the dealing shows."""
    return {
        "format": "foldkit.edition",
        "version": 1,
        "title": "Many chapters",
        "seed": "1",
        "chapters": [{"title": f"Chapter {number + 1}", "count": 5, "difficulty": "3-8"} for number in range(chapters)],
        "outputs": [{"make": "batch", "output": "out/puzzles.json"}],
    }


def write_inputs(folder):
    documents = {
        "sketches.json": sketches(),
        "times-10000.json": long_round(10_000),
        "times-100000.json": long_round(100_000),
        "chapters-12/edition.yaml": edition(12),
        "chapters-120/edition.yaml": edition(120),
    }
    for name, document in documents.items():
        path = Path(folder, name)
        path.parent.mkdir(exist_ok=True)
        path.write_text(json.dumps(document), encoding="utf-8")


if __name__ == "__main__":
    write_inputs(sys.argv[1])
