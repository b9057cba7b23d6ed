"""This module refuses to print a batch whose author or names would be missing from the page."""

from collections.abc import Mapping

from foldkit import limits
from foldkit.errors import FileError, NotationError
from foldkit.shape.sets.batch import Batch
from foldkit.shape.sets.puzzle import Claim
from foldkit.words import clean_text


def refuse_unusable_texts(batch: Batch[Claim], with_author: bool) -> None:
    """Refuse an author or a puzzle's name that is too long, or that has a control character.

    A batch that has such a text still opens, with the text set aside among its author's own keys.
    """
    if with_author:
        _check(batch.origin, batch.extra, "author", "the author", limits.TITLE_LENGTH)
    for number, claim in enumerate(batch, 1):
        if claim.extra:
            _check(batch.origin, claim.extra, "name", f"the name of puzzle {number}", limits.NAME_LENGTH)


def _check(file: str, own_keys: Mapping[str, object], key: str, what: str, longest: int) -> None:
    text = own_keys.get(key)
    if not isinstance(text, str):
        return
    try:
        clean_text(text, what, longest)
    except NotationError as error:
        raise FileError(file, None, str(error)) from None
