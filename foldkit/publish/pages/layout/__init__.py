"""How pages are laid out. Text is measured and placed, and never read as markup.

A `Block` is a piece of a page that has a height. A `Type` sets text as blocks, `headline` sets a title, and a `Flow`
fills pages with blocks.
"""

from foldkit.publish.pages.layout.blocks import Block, beside, fill, mirrored, rows_of, stack, tiled
from foldkit.publish.pages.layout.flow import Flow, Leaf
from foldkit.publish.pages.layout.headlines import headline
from foldkit.publish.pages.layout.setting import Span, Type

__all__ = [
    "Block",
    "Flow",
    "Leaf",
    "Span",
    "Type",
    "beside",
    "fill",
    "headline",
    "mirrored",
    "rows_of",
    "stack",
    "tiled",
]
