"""`Paper` is the paper as a value that a program can hold, fold and print."""

from dataclasses import dataclass

from foldkit import arguments
from foldkit.errors import ArgumentError
from foldkit.shape.geometry import polygons
from foldkit.shape.geometry.mat import LARGEST_MAT, SHEET, SHEETS, Mat, Shape, area, get_mat
from foldkit.shape.geometry.notation import make_fold, move_name, parse_id, parse_move, puzzle_id
from foldkit.shape.geometry.polygons import corner_name, loops, parse_corners
from foldkit.words import count


@dataclass(frozen=True, init=False, repr=False)
class Paper:
    """A shape on a mat, which is at first the flat sheet. A paper never changes, so `fold` returns a new one."""

    mat: Mat
    shape: Shape

    def __init__(self, sheet: int | str | None = SHEET, mat: int | str | None = None) -> None:
        if sheet is None:
            sheet = SHEET
        sheet_side = arguments.whole("sheet", sheet, SHEETS[0], SHEETS[-1])
        with arguments.naming("mat"):
            mat_side = arguments.optional_whole("mat", mat, SHEETS[0], LARGEST_MAT)
            its_mat = get_mat(sheet_side, mat_side)
        vars(self).update(mat=its_mat, shape=its_mat.flat)  # A frozen class cannot assign to its fields.

    @classmethod
    def lying(cls, mat: Mat, shape: Shape) -> "Paper":
        """Return the paper that has this shape on this mat, with no checks."""
        paper = cls.__new__(cls)
        vars(paper).update(mat=mat, shape=shape)
        return paper

    @classmethod
    def from_id(cls, id: str) -> "Paper":
        mat, shape = parse_id(arguments.text("id", id))
        return cls.lying(mat, shape)

    @classmethod
    def from_corners(cls, corners: str, sheet: int | str | None = SHEET, mat: int | str | None = None) -> "Paper":
        """Return the shape inside corners that are given in order round it, whether or not it can be folded."""
        its_mat = cls(sheet, mat).mat
        with arguments.naming("corners"):
            shape = parse_corners(its_mat, arguments.text("corners", corners))
        return cls.lying(its_mat, shape)

    @property
    def id(self) -> str:
        return puzzle_id(self.mat, self.shape)

    @property
    def area(self) -> float:
        return area(self.shape)

    @property
    def corners(self) -> str:
        """The corners, clockwise from the top left. A semicolon comes before each further boundary."""
        boundaries = []
        for loop in loops(self.mat, self.shape):
            boundaries.append(" ".join(map(corner_name, loop)))
        return "; ".join(boundaries)

    @property
    def symmetric(self) -> bool:
        return polygons.is_symmetric(self.mat, self.shape)

    @property
    def notched(self) -> bool:
        return polygons.is_notched(self.mat, self.shape)

    def looks_like(self, other: "Paper") -> bool:
        """Say whether turning, mirroring and sliding can make this paper into the other."""
        if not isinstance(other, Paper):
            raise ArgumentError(f"other must be a Paper, not a value of type {type(other).__name__}.")
        return polygons.silhouette(self.mat, self.shape) == polygons.silhouette(other.mat, other.shape)

    def fold(self, *moves: str) -> "Paper":
        """Return the paper after each move in turn.

        A malformed move raises NotationError, and an illegal one raises IllegalMove.
        """
        shape = self.shape
        for move in moves:
            fold = parse_move(self.mat, arguments.text("move", move))
            shape = make_fold(self.mat, shape, fold)
        return Paper.lying(self.mat, shape)

    def legal_folds(self) -> list[str]:
        folds = sorted(self.mat.folds(self.shape))
        return [move_name(self.mat, self.shape, fold) for fold, _ in folds]

    def __repr__(self) -> str:
        return f"Paper.from_id({self.id!r})"

    def __str__(self) -> str:
        from foldkit.text.mats import shape_text

        return shape_text(self.mat, self.shape, count(self.area, "square"))

    def _repr_svg_(self) -> str:
        from foldkit.draw.svg import paper_picture

        return paper_picture(self.mat, self.shape, count(self.area, "square"))
