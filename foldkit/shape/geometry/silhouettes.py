"""What look-alikes have in common."""

from functools import lru_cache

from foldkit.shape.geometry.corners import loops, turn
from foldkit.shape.geometry.mat import Mat, Shape

Silhouette = tuple[str, ...]


def silhouette(mat: Mat, shape: Shape) -> Silhouette:
    """The same for shapes that are equal after turning, mirroring or sliding, on whatever mat."""
    _, _, in_the_corner = mat.cornered(shape)
    return _least_twin(mat, in_the_corner)


@lru_cache(maxsize=65536)
def _least_twin(mat: Mat, shape: Shape) -> Silhouette:
    return min(map(mat.cropped, mat.twins(shape)))


def is_symmetric(mat: Mat, shape: Shape) -> bool:
    """Whether some mirror or turn leaves the shape as it is, wherever it lies."""
    *images, itself = map(mat.cropped, mat.twins(shape))
    return itself in images


def is_notched(mat: Mat, shape: Shape) -> bool:
    """Whether the shape is not convex: it has a corner that turns inwards, a hole, or two pieces."""
    loop, *others = loops(mat, shape)
    return bool(others) or any(turn(loop[index - 2], loop[index - 1], loop[index]) < 0 for index in range(len(loop)))
