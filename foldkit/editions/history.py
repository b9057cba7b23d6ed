"""The lock's memory of edits, by which undoing one gives the same book in the same order.

Fit alone could not do that. After a range is narrowed and widened again, the puzzles that came in fit as well as those
that left. So the lock has a digest of the edition's rules, and for each edit the digest and the ids from before it.
"""

from foldkit.editions.lock import Earlier, Lock

_REMEMBERED_EDITS = 100  # Older ones are forgotten, but their puzzles stay as spares.

IdsByPlace = dict[str, list[str]]


def ids_under(rules_digest: str | None, lock: Lock) -> IdsByPlace | None:
    """Return the ids that each place had when the edition last had these rules, or None if it never had them.

    Places that were added since then are in the result too. That does no harm, as these rules do not ask for them.
    """
    ids = lock.ids_by_place()
    if lock.rules_digest == rules_digest:
        return ids
    for edit in lock.earlier:
        ids |= {place: list(its_ids) for place, its_ids in edit.ids.items()}
        if edit.rules_digest == rules_digest:
            return ids
    return None


def ids_before_first_edit(lock: Lock) -> IdsByPlace | None:
    """Return the ids that release 1.2.0 had locked, if there has been just one edit since. Its rules are unknown."""
    if lock.earlier and lock.earlier[0].rules_digest is None:
        return ids_under(None, lock)
    return None


def has_moved_on(lock: Lock, place: str, puzzle_id: str, edits_then: int) -> bool:
    """Tell whether the lock took a puzzle out of a place at some time after it remembered so many edits."""
    if any(claim.paper.id == puzzle_id for claim in lock.retired):
        return True
    newer_edits = len(lock.earlier) - edits_then
    if len(lock.earlier) == _REMEMBERED_EDITS:  # The list has stopped growing, so any of them may be newer.
        newer_edits = _REMEMBERED_EDITS
    return any(puzzle_id in edit.ids.get(place, ()) for edit in lock.earlier[: max(newer_edits, 0)])


def remembered_edits(old: Lock, new: Lock) -> list[Earlier]:
    """Return what the new lock is to remember: the step back to the old one, and the steps before that."""
    if new.rules_digest == old.rules_digest or not old.entries:
        return list(old.earlier)
    now = new.ids_by_place()
    changed = {place: ids for place, ids in old.ids_by_place().items() if ids != now.get(place)}
    return [Earlier(old.rules_digest, changed), *old.earlier][:_REMEMBERED_EDITS]
