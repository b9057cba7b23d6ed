"""A second simulated player, to hold the difficulty against. It shares neither geometry nor method with the first.

The model behind `difficulty` makes one run of folds by chance, and never looks back. This player searches
and undoes. It keeps every paper that it has seen, and goes on from the one that seems to have the fewest triangles
wrong, misjudging each count by a random amount. Its effort is the number of papers that it tries.

    python -m tests.shape.second_player [PUZZLES_A_LEVEL]
"""

import heapq
import math
import random
import statistics
import sys
from functools import cache

import foldkit
from foldkit.api.grade import rank_correlation
from tests.shape import plain

MISJUDGES = 4  # triangles, as a standard deviation
TRIES = 8
LEVELS = {"easy": (2, 5), "standard": (3, 4), "hard": (4, 3)}  # folds, and least area
FLAT = plain.square(2, 6)


@cache
def choices(paper):
    return [(plain.as_number(after, 8), after) for after in plain.outcomes(paper, 8)]


def papers_tried(outline, folds, chance):
    """It knows the fewest folds, as a reader does, and drops paper that is too small or too large."""
    size, waiting, seen, tried = outline.bit_count(), [(0, 0, 0, FLAT)], set(), 0
    while True:
        _, made, _, paper = heapq.heappop(waiting)
        tried += 1
        for number, after in choices(paper):
            if number == outline:
                return tried
            if size < len(after) <= size << folds - made - 1 and (number, made) not in seen:
                seen.add((number, made))
                wrong = (number ^ outline).bit_count() + chance.gauss(0, MISJUDGES)
                heapq.heappush(waiting, (wrong, made + 1, number, after))


def effort(puzzle, chance):
    return statistics.fmean(math.log(papers_tried(puzzle.outline, puzzle.min_folds, chance)) for _ in range(TRIES))


def correlations(sample):
    """With difficulty: within each level, and over all three. Each level gives so many puzzles of its whole pool."""
    chance, pairs = random.Random(1), {}
    for level, (folds, area) in LEVELS.items():
        pool = sorted(shape for shape in plain.layers(4, 8, 4)[folds] if shape.bit_count() >= 4 * area)
        papers = [foldkit.Paper.lying(foldkit.Paper().mat, shape) for shape in chance.sample(pool, sample)]
        pairs[level] = [(puzzle.difficulty, effort(puzzle, chance)) for puzzle in foldkit.load(papers)]
    pairs["all"] = [pair for some in pairs.values() for pair in some]
    return {name: rank_correlation(some) for name, some in pairs.items()}


if __name__ == "__main__":
    print(correlations(int(sys.argv[1]) if sys.argv[1:] else 500))
