"""A `Claim` is a puzzle as a file says it is, and a `Puzzle` is one that has been proved."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, fields
from functools import cached_property
from typing import Self

from foldkit.shape.geometry.mat import Mat, Shape, area
from foldkit.shape.geometry.notation import puzzle_id
from foldkit.shape.geometry.paper import Paper
from foldkit.shape.search import grades
from foldkit.shape.search.routes import Route, Routes, move_names, replay
from foldkit.words import count

PUZZLE_KEYS = ("id", "level", "min_folds", "area", "routes", "outline", "solution")  # as `generate` writes them

# A file that claims more than these is refused as it is read.
LONGEST_ROUTE = 256  # the triangles in the largest sheet
LARGEST_CLAIMED_AREA = 10**6
MOST_ROUTES = 10**15


def without_none(keys: Mapping[str, object]) -> dict[str, object]:
    """Return the keys that have a value. A stored file leaves the others out."""
    return {key: value for key, value in keys.items() if value is not None}


@dataclass(frozen=True, kw_only=True, repr=False)
class Claim:
    """An outline and what is said about it, which may be false. A field that is None was not claimed."""

    mat: Mat
    outline: Shape
    id: str | None = None
    level: str | None = None
    min_folds: int | None = None
    area: float | None = None
    routes: int | None = None
    solution: tuple[str, ...] | None = None
    name: str | None = None
    note: str | None = None
    extra: Mapping[str, object] = field(default_factory=dict, compare=False)  # an author's own keys

    @classmethod
    def quickly(cls, values: dict[str, object]) -> Self:
        """Make a claim by setting all its fields at once. `extra` must be among them, but fields of None need not.

        The constructor of a frozen class sets them one by one, which adds 2 to 5% to the work on a large batch.
        """
        made = object.__new__(cls)
        object.__setattr__(made, "__dict__", values)
        return made

    @property
    def paper(self) -> Paper:
        """The paper as it lies when the puzzle is solved."""
        return Paper.lying(self.mat, self.outline)

    def to_json(self) -> dict[str, object]:
        claims = {
            "id": self.id,
            "name": self.name,
            "level": self.level,
            "min_folds": self.min_folds,
            "area": self.area,
            "routes": self.routes,
            "outline": self.mat.rows(self.outline),
            "solution": self.solution,
            "note": self.note,
        }
        keys = without_none(claims)
        keys.update(self.extra)
        return keys

    def without_solution(self) -> "Claim":
        claims = {each.name: getattr(self, each.name) for each in fields(Claim)}
        claims["solution"] = None
        return Claim(**claims)

    def _caption(self) -> str:
        parts = [part for part in (self.name, self.level) if part]
        if self.min_folds is not None:
            parts.append(count(self.min_folds, "fold"))
        return ", ".join(parts) or count(area(self.outline), "square")

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self.paper.id}: {self._caption()}>"

    def __str__(self) -> str:
        from foldkit.text.mats import shape_text

        return shape_text(self.mat, self.outline, self._caption())

    def _repr_svg_(self) -> str:
        from foldkit.draw.svg import paper_picture

        return paper_picture(self.mat, self.outline, self._caption())


@dataclass(frozen=True, kw_only=True, repr=False)
class Puzzle(Claim):
    """An outline with every claim made and true. It carries all its shortest routes as its proof."""

    # An empty `field()` takes away the default that a claim has.
    id: str = field()
    min_folds: int = field()
    area: float = field()
    routes: int = field()
    solution: tuple[str, ...] = field()
    proof: Routes = field(compare=False)

    @classmethod
    def proved(cls, mat: Mat, proof: Routes, level: str | None = None) -> "Puzzle":
        """Return the puzzle whose outline these routes lead to."""
        outline = proof.shape
        family = proof.family
        return cls.quickly(
            {
                "mat": mat,
                "outline": outline,
                "id": puzzle_id(mat, outline),
                "level": level,
                "min_folds": family.folds,
                "area": area(outline),
                "routes": family.count(),
                "solution": proof.moves(mat),
                "extra": {},
                "proof": proof,
            }
        )

    def solutions(self) -> Iterator[tuple[str, ...]]:
        """Yield every shortest route, one at a time."""
        return (move_names(self.mat, route) for route in self.proof)

    @property
    def technique(self) -> str:
        return grades.technique(self.mat, self.proof)

    @property
    def difficulty(self) -> float:
        return grades.difficulty(self.mat, self.proof)

    @property
    def easiest(self) -> tuple[str, ...]:
        """The shortest route that needs the easiest technique, and that a player is likeliest to find."""
        return move_names(self.mat, grades.easiest_route(self.mat, self.proof))

    @cached_property
    def steps(self) -> Route:
        """The route to show to a person: the author's own if there is one, or else the easiest."""
        stated, _ = replay(self.mat, self.solution)
        stored_by_default = next(iter(self.proof))
        if stated == stored_by_default:
            return grades.easiest_route(self.mat, self.proof)
        return stated
