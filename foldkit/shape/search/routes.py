"""`Routes` holds all the shortest routes to a shape in little room, since routes share their beginnings."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

from foldkit.shape.geometry.mat import Fold, Mat, Shape
from foldkit.shape.geometry.notation import make_fold, move_name, parse_move
from foldkit.shape.geometry.symmetries import UNCHANGED

Step = tuple[Fold, Shape]  # a fold, and the paper before it
Route = tuple[Step, ...]
Arrival = tuple[Fold, Shape, "Routes"]  # the last step of some routes, and the routes to the paper before it


class Family(ABC):
    """What the routes of twins have in common."""

    __slots__ = ("difficulty", "folds", "shape", "technique")

    def __init__(self, shape: Shape, folds: int) -> None:
        self.shape = shape  # the twin that stands for them all
        self.folds = folds
        # The grade is kept here once it has been worked out for one twin.
        self.difficulty: float | None = None
        self.technique: str | None = None

    @abstractmethod
    def count(self) -> int:
        """Count the shortest routes to any one of the twins."""

    @abstractmethod
    def arrivals(self, symmetry: int) -> Iterable[Arrival]:
        """Return the arrivals at the twin that a symmetry makes of the family's shape, in any order."""


class _OneShape(Family):
    """The family of a shape whose arrivals are given, and whose twins are never asked for."""

    __slots__ = ("_arrivals", "_count")

    def __init__(self, shape: Shape, arrivals: Sequence[Arrival]) -> None:
        earlier = [before for _, _, before in arrivals]
        folds = earlier[0].folds + 1 if earlier else 0
        super().__init__(shape, folds)
        self._arrivals = arrivals
        self._count = sum(before.count for before in earlier) if earlier else 1

    def count(self) -> int:
        return self._count

    def arrivals(self, symmetry: int) -> Iterable[Arrival]:
        return self._arrivals


class Routes:
    """A shape, and the last step of each of its shortest routes. Iterating gives the whole routes."""

    __slots__ = ("_arrivals", "_moves", "family", "shape", "symmetry")

    def __init__(self, shape: Shape, family: Family, symmetry: int) -> None:
        self.shape = shape
        self.family = family
        self.symmetry = symmetry  # the one that turns the family's shape into this shape
        self._arrivals: list[Arrival] | None = None
        self._moves: tuple[str, ...] | None = None

    @classmethod
    def joining(cls, shape: Shape, arrivals: Sequence[Arrival]) -> "Routes":
        """Return the routes that end in these arrivals. With no arrivals, the shape is where routes start."""
        return cls(shape, _OneShape(shape, arrivals), UNCHANGED)

    @property
    def folds(self) -> int:
        return self.family.folds

    @property
    def count(self) -> int:
        return self.family.count()

    @property
    def arrivals(self) -> list[Arrival]:
        """The last steps, in order of fold and then of paper. They are worked out when they are first needed."""
        if self._arrivals is None:
            self._arrivals = sorted(self.family.arrivals(self.symmetry))
        return self._arrivals

    def __iter__(self) -> Iterator[Route]:
        if not self.arrivals:
            yield ()
        for fold, paper, before in self.arrivals:
            for route in before:
                yield (*route, (fold, paper))

    def moves(self, mat: Mat) -> tuple[str, ...]:
        """Return the first route as moves. This is the solution that batches store."""
        if self._moves is None:
            if not self.family.folds:
                return ()
            fold, paper, before = min(self.family.arrivals(self.symmetry))
            self._moves = (*before.moves(mat), move_name(mat, paper, fold))
        return self._moves


@lru_cache(maxsize=8192)  # Tracing and grading both ask, and the routes of a batch begin alike.
def outcomes(mat: Mat, paper: Shape) -> dict[Shape, Fold]:
    """Return each shape that one fold makes of a paper, with that fold. No two folds make the same shape."""
    return {after: fold for fold, after in mat.folds(paper)}


def move_names(mat: Mat, route: Route) -> tuple[str, ...]:
    return tuple(move_name(mat, paper, fold) for fold, paper in route)


def replay(mat: Mat, moves: Iterable[str]) -> tuple[Route, Shape]:
    """Return the route that these moves take from the flat sheet, and the paper at its end."""
    steps = []
    paper = mat.flat
    for move in moves:
        fold = parse_move(mat, move)
        steps.append((fold, paper))
        paper = make_fold(mat, paper, fold)
    return tuple(steps), paper
