"""Help for someone who gave a card's name, or a level's, where a source of puzzles belongs."""

import os
from collections.abc import Iterator
from contextlib import contextmanager

from foldkit.errors import ArgumentError, FileError
from foldkit.words import quoted


@contextmanager
def pointing_elsewhere(command: str, source: str | None) -> Iterator[None]:
    """If the block fails because there is no such file, and the name means something else, give the right command.

    `command` is one that both games have: play, show or solve.
    """
    try:
        yield
    except FileError as error:
        is_missing = source is not None and error.file == source and not os.path.lexists(source)
        advice = _advice(command, str(source)) if is_missing else None
        if advice:
            raise ArgumentError(advice, option="source") from None
        raise


def _advice(command: str, name: str) -> str | None:
    from foldkit.reveal.deck_file import built_in_cards
    from foldkit.shape.sets.levels import built_in

    card = built_in_cards().named(name)
    if card:
        argument = card.name.lower().replace(" ", "-")
        cause = f"{quoted(card.name)} is a card of the other game, Fold & Reveal."
        return f"{cause} To {command} it: foldkit reveal {command} {argument}"
    if command == "play" and name.lower() in built_in():
        return f"{quoted(name)} is a level, and not a file. To play it: foldkit play --level {name.lower()}"
    return None
