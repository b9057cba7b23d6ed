"""`load`, and the choice between a source's puzzles and fresh ones."""

from foldkit import limits
from foldkit.arguments import Whole
from foldkit.editions.sources import Source, open_source
from foldkit.options.puzzles import DealOptions
from foldkit.options.shared import LimitOptions
from foldkit.shape.search.solver import Solver
from foldkit.shape.sets.batch import Batch
from foldkit.shape.sets.proving import prove


def load(source: Source, *, limit: Whole = limits.SEARCH_SHAPES) -> Batch:
    """Return the puzzles of a source, proved, with their ids, solutions and numbers of routes filled in."""
    options = LimitOptions.of(locals())
    return prove(open_source(source), Solver(options.limit))


def load_or_deal(source: Source | None, options: DealOptions) -> Batch:
    """Return the source's puzzles, proved. With no source, deal the fresh ones that the options ask for."""
    limit = options.limit if isinstance(options, LimitOptions) else limits.SEARCH_SHAPES
    if source is not None:
        options.refuse_beside_source()
        return load(source, limit=limit)

    from foldkit.shape.sets import generator

    request = generator.Request(options.chosen_mat(), options.parts(), options.drawn_seed, limit)
    return generator.generate(request)
