"""All the shortest routes to a shape, held in little room: routes that begin alike share their beginning."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

from foldkit.shape.geometry.mat import UNCHANGED, Fold, Mat, Shape
from foldkit.shape.geometry.notation import make_fold, move_name, parse_move

Step = tuple[Fold, Shape]  # a fold, and the paper before it
Route = tuple[Step, ...]
Arrival = tuple[Fold, Shape, "Routes"]  # a last step, and the routes to the paper before it


class Family:
    """What the routes of twins have in common."""

    __slots__ = ("count", "folds", "grade", "shape")

    def __init__(self, shape: Shape, arrivals: Sequence[Arrival]) -> None:
        self.shape = shape  # the twin that stands for all
        self.folds: int = arrivals[0][2].family.folds + 1 if arrivals else 0
        self.count: int = sum([before.family.count for _, _, before in arrivals]) or 1
        self.grade: tuple[str, float] | None = None  # kept here once it has been worked out for one twin


class Routes:
    """A shape, and the last step of each of its shortest routes.

    The arrivals are in order of fold, then paper. Taking the first each time gives the route that batches store.
    """

    __slots__ = ("_moves", "arrivals", "family", "shape", "symmetry")

    def __init__(self, shape: Shape, arrivals: Iterable[Arrival], family: Family, symmetry: int) -> None:
        self.shape, self.arrivals, self.family = shape, sorted(arrivals), family
        self.symmetry = symmetry  # which turns the family's shape into this one
        self._moves: tuple[str, ...] | None = None if self.arrivals else ()

    @classmethod
    def joining(cls, shape: Shape, arrivals: Sequence[Arrival]) -> "Routes":
        return cls(shape, arrivals, Family(shape, arrivals), UNCHANGED)

    @property
    def folds(self) -> int:
        return self.family.folds

    @property
    def count(self) -> int:
        return self.family.count

    def __iter__(self) -> Iterator[Route]:
        if not self.arrivals:
            yield ()
        for fold, paper, before in self.arrivals:
            for route in before:
                yield *route, (fold, paper)

    def moves(self, mat: Mat) -> tuple[str, ...]:
        """The first route, as text."""
        if self._moves is None:
            fold, paper, before = self.arrivals[0]
            self._moves = *before.moves(mat), move_name(mat, paper, fold)
        return self._moves


@lru_cache(maxsize=8192)  # for tracing and for grading, and the routes of a batch begin alike
def outcomes(mat: Mat, paper: Shape) -> dict[Shape, Fold]:
    """What each legal fold makes. No two end alike."""
    return {after: fold for fold, after in mat.folds(paper)}


def move_names(mat: Mat, route: Route) -> tuple[str, ...]:
    return tuple(move_name(mat, paper, fold) for fold, paper in route)


def replay(mat: Mat, moves: Iterable[str]) -> tuple[Route, Shape]:
    """The steps that these moves take from the flat sheet, and where they end."""
    steps, paper = [], mat.flat
    for move in moves:
        fold = parse_move(mat, move)
        steps.append((fold, paper))
        paper = make_fold(mat, paper, fold)
    return tuple(steps), paper
