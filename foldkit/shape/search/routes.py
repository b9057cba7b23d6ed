"""All the shortest routes to a shape, held in little room: routes that begin alike share their beginning."""

from collections.abc import Iterable, Iterator, Sequence

from foldkit.shape.geometry.mat import Fold, Mat, Shape
from foldkit.shape.geometry.notation import make_fold, move_name, parse_move

Step = tuple[Fold, Shape]  # a fold, and the paper before it
Route = tuple[Step, ...]


class Routes:
    """A shape, and each last fold of its shortest routes with the routes that lead up to that fold.

    The arrivals are in order of fold, then paper. Taking the first each time gives the route that batches store.
    """

    __slots__ = ("_moves", "arrivals", "count", "folds", "shape")

    def __init__(self, shape: Shape, arrivals: Sequence[tuple[Fold, "Routes"]] = ()) -> None:
        self.shape, self.arrivals = shape, arrivals
        self.folds: int = arrivals[0][1].folds + 1 if arrivals else 0
        self.count: int = sum([before.count for _, before in arrivals]) or 1
        self._moves: tuple[str, ...] | None = None if arrivals else ()

    def __iter__(self) -> Iterator[Route]:
        if not self.arrivals:
            yield ()
        for fold, before in self.arrivals:
            for route in before:
                yield *route, (fold, before.shape)

    def moves(self, mat: Mat) -> tuple[str, ...]:
        """The first route, as text."""
        if self._moves is None:
            fold, before = self.arrivals[0]
            self._moves = *before.moves(mat), move_name(mat, before.shape, fold)
        return self._moves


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
