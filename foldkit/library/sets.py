"""Making batches: `generate` and `pick`."""

from collections.abc import Iterable
from dataclasses import replace

from foldkit import arguments, limits
from foldkit.files.reading import PathName
from foldkit.library.dealing import Deal, Number, Whole
from foldkit.shape.geometry.mat import SHEET
from foldkit.shape.search.solver import Solver
from foldkit.shape.sets import generator, picking
from foldkit.shape.sets.batch import Batch
from foldkit.shape.sets.proving import prove
from foldkit.shape.sets.puzzle import Claim
from foldkit.shape.sets.sources import Source, is_id, join, open_source, published


def generate(
    level: str | Iterable[str] = (),
    count: Whole | None = None,
    seed: object = None,
    *,
    folds: Whole | Iterable[Whole] | None = None,
    min_area: Number | None = None,
    sheet: Whole | None = SHEET,
    mat: Whole | None = None,
    levels: PathName | None = None,
    max_routes: Whole | None = None,
    distinct: bool = False,
    exclude: Source = (),
    limit: Whole = limits.SEARCH_SHAPES,
) -> Batch:
    """A seeded batch, by default one standard round."""
    deal = Deal.of(
        level=level, folds=folds, count=count, min_area=min_area, levels=levels, sheet=sheet, mat=mat, seed=seed
    )
    filters = generator.Filters(
        arguments.optional_whole("max_routes", max_routes, high=10**18),
        arguments.flag("distinct", distinct),
        [(claim.mat, claim.outline) for claim in published(arguments.several(exclude))],
    )
    return generator.generate(deal.mat, deal.parts(), deal.seed, Solver(arguments.search_limit(limit)), filters)


def pick(
    *sources: Source,
    keep: str | None = None,
    drop: str | None = None,
    sort: str | Iterable[str] = (),
    reverse: bool = False,
    no_solutions: bool = False,
    title: str | None = None,
    limit: Whole = limits.SEARCH_SHAPES,
) -> Batch[Claim]:
    """The sources' puzzles joined, selected and sorted, each as its source had it."""
    solver = Solver(arguments.search_limit(limit))
    batch = join([prove(open_source(each), solver) if is_id(each) else open_source(each) for each in sources])
    keys = [arguments.choice("sort", key, picking.SORT_KEYS) for key in arguments.several(sort)]
    batch = picking.sort(picking.select(batch, keep, drop), keys, reverse, solver)
    if no_solutions:
        batch = batch.holding(claim.without_solution() for claim in batch)
    return batch if title is None else replace(batch, title=arguments.title("title", title) or None)
