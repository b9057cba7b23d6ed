"""The paper as a value that a program can hold, fold and print."""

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
    """A shape on a mat: at first, the flat sheet. It never changes, so `fold` gives a new one."""

    mat: Mat
    shape: Shape

    def __init__(self, sheet: int | str | None = SHEET, mat: int | str | None = None) -> None:
        side = SHEET if sheet is None else arguments.whole("sheet", sheet, SHEETS[0], SHEETS[-1])
        with arguments.naming("mat"):
            its_mat = get_mat(side, arguments.optional_whole("mat", mat, SHEETS[0], LARGEST_MAT))
        vars(self).update(mat=its_mat, shape=its_mat.flat)

    @classmethod
    def lying(cls, mat: Mat, shape: Shape) -> "Paper":
        paper = cls.__new__(cls)
        vars(paper).update(mat=mat, shape=shape)
        return paper

    @classmethod
    def from_id(cls, id: str) -> "Paper":
        return cls.lying(*parse_id(arguments.text("id", id)))

    @classmethod
    def from_corners(cls, corners: str, sheet: int | str | None = SHEET, mat: int | str | None = None) -> "Paper":
        """The shape inside corners given in order round it, whether or not it can be folded."""
        its_mat = cls(sheet, mat).mat
        with arguments.naming("corners"):
            return cls.lying(its_mat, parse_corners(its_mat, arguments.text("corners", corners)))

    @property
    def id(self) -> str:
        return puzzle_id(self.mat, self.shape)

    @property
    def area(self) -> float:
        return area(self.shape)

    @property
    def corners(self) -> str:
        """Clockwise from the top left. A semicolon separates further boundaries."""
        return "; ".join(" ".join(map(corner_name, loop)) for loop in loops(self.mat, self.shape))

    @property
    def symmetric(self) -> bool:
        return polygons.is_symmetric(self.mat, self.shape)

    @property
    def notched(self) -> bool:
        return polygons.is_notched(self.mat, self.shape)

    def looks_like(self, other: "Paper") -> bool:
        """Whether turning, mirroring and sliding make one the other."""
        if not isinstance(other, Paper):
            raise ArgumentError(f"other must be a Paper, not a value of type {type(other).__name__}.")
        return polygons.silhouette(self.mat, self.shape) == polygons.silhouette(other.mat, other.shape)

    def fold(self, *moves: str) -> "Paper":
        """The paper after each move in turn. A malformed move is a NotationError, an illegal one an IllegalMove."""
        shape = self.shape
        for move in moves:
            shape = make_fold(self.mat, shape, parse_move(self.mat, arguments.text("move", move)))
        return Paper.lying(self.mat, shape)

    def legal_folds(self) -> list[str]:
        return [move_name(self.mat, self.shape, fold) for fold, _ in sorted(self.mat.folds(self.shape))]

    def __repr__(self) -> str:
        return f"Paper.from_id({self.id!r})"

    def __str__(self) -> str:
        from foldkit.text.mats import shape_text

        return shape_text(self.mat, self.shape, count(self.area, "square"))

    def _repr_svg_(self) -> str:
        from foldkit.draw.svg import paper_picture

        return paper_picture(self.mat, self.shape, count(self.area, "square"))
