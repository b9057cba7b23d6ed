"""Generate, prove, play and print two paper-folding games. See docs/python.md."""

from typing import TYPE_CHECKING

from foldkit.errors import FoldkitError, FoldkitWarning

if TYPE_CHECKING:
    from foldkit.api import generate, kit, score, solve, verify

__version__ = "1.0.0"
__all__ = ["FoldkitError", "FoldkitWarning", "generate", "kit", "score", "solve", "verify"]


def __getattr__(name: str) -> object:
    """Load the API on first use, so that each command pays only for what it needs."""
    if name not in __all__:
        raise AttributeError(f"module 'foldkit' has no attribute {name!r}")
    from foldkit import api

    return getattr(api, name)
