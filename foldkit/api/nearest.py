"""`nearest`: the foldable outlines that are closest to one that may not be."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import partial

from foldkit import limits
from foldkit.api.outlines import outlines_asked
from foldkit.arguments import Whole
from foldkit.editions.sources import Source
from foldkit.options.outlines import NearestOptions
from foldkit.progress import progress
from foldkit.shape.geometry.paper import Paper
from foldkit.shape.search.atlas import with_atlas
from foldkit.shape.search.nearest import Near, closest, on_a_larger_sheet


@dataclass(frozen=True)
class Nearest:
    """What `nearest` says of the outline `asked`.

    `searched_folds` is how deep the search went, or None if it covered the whole game. `larger_sheet` is the very
    shape on a larger sheet, if this sheet cannot fold it and that one can. If several outlines were asked about, all
    this is about the first, and `puzzles` has a `Nearest` for each.
    """

    asked: Paper
    outlines: tuple[Near, ...]
    searched_folds: int | None
    larger_sheet: Near | None
    several: tuple["Nearest", ...] = field(default=(), repr=False)

    @property
    def puzzles(self) -> tuple["Nearest", ...]:
        return self.several or (self,)

    def to_json(self) -> dict[str, object]:
        keys: dict[str, object] = {"sheet": self.asked.mat.sheet, "mat": self.asked.mat.size}
        if self.several:
            keys["puzzles"] = [each.to_json() for each in self.several]
            return keys
        keys["id"] = self.asked.id
        keys["searched_folds"] = self.searched_folds
        keys["outlines"] = [near._asdict() for near in self.outlines]
        keys["larger_sheet"] = None
        if self.larger_sheet:
            keys["larger_sheet"] = {"sheet": self.larger_sheet.paper.mat.sheet, **self.larger_sheet._asdict()}
        return keys


def nearest(
    source: Source | None = None,
    *,
    corners: str | None = None,
    sheet: Whole | None = None,
    mat: Whole | None = None,
    count: Whole = 6,
    folds: Whole | None = None,
    limit: Whole = limits.SEARCH_SHAPES,
) -> Nearest:
    """Find the foldable outlines that are closest to each outline, wherever they lie on the mat."""
    options = NearestOptions.of(locals())
    papers = [claim.paper for claim in outlines_asked(source, options)]
    searches = _search_each_mat(papers, options)
    answers: list[Nearest] = []
    for paper in papers:
        progress("Trying larger sheets", len(answers), len(papers))
        found, searched_folds = searches[paper]
        larger_sheet = None
        if found[0].differs:
            larger_sheet = on_a_larger_sheet(paper.mat, paper.shape, options.limit)
        answers.append(Nearest(paper, found, searched_folds, larger_sheet))
    if len(answers) == 1:
        return answers[0]
    return replace(answers[0], several=tuple(answers))


def _search_each_mat(
    papers: Sequence[Paper], options: NearestOptions
) -> dict[Paper, tuple[tuple[Near, ...], int | None]]:
    """Return each paper's closest outlines, and how deep its search went. An edition may have several mats."""
    search = partial(closest, papers, options.count, options.folds, options.limit)
    searches = {}
    for mat in dict.fromkeys(paper.mat for paper in papers):
        searches.update(with_atlas(mat, options.limit, search))
    return searches
