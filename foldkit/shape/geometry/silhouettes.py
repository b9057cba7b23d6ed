"""What look-alikes have in common."""

from functools import lru_cache

from foldkit.shape.geometry.mat import Mat, Shape

Silhouette = tuple[str, ...]


def silhouette(mat: Mat, shape: Shape) -> Silhouette:
    """The same for shapes that are equal after turning, mirroring or sliding, on whatever mat."""
    left, top, _, _ = mat.box(shape)
    return _least_twin(mat, shape << 4 * (top * mat.size + left))


@lru_cache(maxsize=65536)
def _least_twin(mat: Mat, shape: Shape) -> Silhouette:
    return min(map(mat.cropped, mat.twins(shape)))
