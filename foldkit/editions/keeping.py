"""Which of a lock's puzzles stay in the edition, and where."""

from collections.abc import Callable
from dataclasses import dataclass

from foldkit.editions import history
from foldkit.editions.dealing import silhouette_of
from foldkit.editions.lock import Lock
from foldkit.editions.matching import Layout, Slots, match_chapters
from foldkit.editions.ordering import in_section_order
from foldkit.editions.past import Past
from foldkit.editions.sections import Section, in_dealing_order
from foldkit.shape.geometry.polygons import Silhouette
from foldkit.shape.sets.puzzle import Puzzle


@dataclass(frozen=True)
class Keeper:
    """Decides what stays. `find` gives the proved puzzle for an id in the old lock, or None if it may not come back."""

    sections: list[Section]
    old: Lock
    past: Past
    find: Callable[[str], Puzzle | None]

    def layout(self, rules_digest: str) -> Layout:
        """Return every section's slots, with the puzzles that stay in them."""
        remembered = history.ids_under(rules_digest, self.old)
        if remembered is not None:  # The rules have not changed, or an edit has been undone.
            return self._layout_from(remembered, by_title=True)

        # Release 1.2.0 stored no digest. So the first edit after it counts as undone if its puzzles all fit again.
        before_first_edit = history.ids_before_first_edit(self.old)
        if before_first_edit is not None:
            layout = self._layout_from(before_first_edit, by_title=True)
            if self._is_exactly(layout, before_first_edit):
                return layout

        layout = self._layout_from(self.old.ids_by_place(), by_title=False)
        return self._without_look_alikes(layout)

    def _layout_from(self, ids: history.IdsByPlace, by_title: bool) -> Layout:
        old = {place: [self.find(each) for each in its_ids] for place, its_ids in ids.items()}
        layout = {section: self._whole_source(section) for section in self.sections if section.takes_all}
        taken = {puzzle.id for puzzle in self.past.puzzles.values()}
        for slots in layout.values():
            taken.update(puzzle.id for puzzle in slots if puzzle)
        others = [section for section in self.sections if not section.takes_all]
        if self.sections[0].is_chapter:
            layout |= match_chapters(others, old, taken, by_title)
        else:
            layout |= self._match_days(others, old, taken)
        return {section: layout[section] for section in self.sections}

    def _whole_source(self, section: Section) -> Slots:
        """Return all of a source but what is excluded. One that was locked here in spite of an exclusion stays."""
        if not self.past.open_places(section):
            return []
        other_places = {place for other in self.sections if other is not section for place in other.places}
        locked_here = {entry.id for entry in self.old.entries if entry.place not in other_places}
        puzzles = []
        for puzzle in section.source.values():
            against = [exclusion.name for exclusion in section.exclusions if puzzle.id in exclusion.claims]
            stays = puzzle.id in locked_here and all(map(self.old.was_clear_of, against))
            if not against or stays or section.is_one_puzzle:
                puzzles.append(puzzle)
        if not puzzles:
            raise section.record.field.error("every puzzle of the source is excluded. Give this chapter another.")
        return list(in_section_order(section, puzzles))

    def _match_days(self, sections: list[Section], old: dict[str, Slots], taken: set[str]) -> Layout:
        """Return the slots of the days that are open, each with its old puzzle if that still fits."""
        layout: Layout = {}
        taken = set(taken)
        for section in in_dealing_order(sections):
            layout[section] = []
            for date in self.past.open_places(section):
                puzzle = old[date][0] if old.get(date) else None
                kept = section.take(puzzle) if puzzle and puzzle.id not in taken else None
                layout[section].append(kept)
                if kept:
                    taken.add(kept.id)
        return layout

    def _is_exactly(self, layout: Layout, ids: history.IdsByPlace) -> bool:
        """Tell whether the layout has just these ids, each in its place, and no gap."""
        for section, slots in self._without_look_alikes(layout).items():
            expected = [each for place in self.past.open_places(section) for each in ids.get(place, [])]
            if [puzzle and puzzle.id for puzzle in slots] != expected:
                return False
        return True

    def _without_look_alikes(self, layout: Layout) -> Layout:
        """Return the layout with a gap wherever a `distinct` section has a silhouette that was dealt before it."""
        if not any(section.options.distinct for section in self.sections):
            return layout
        seen: set[Silhouette] = set()
        thinned: Layout = {}
        for section in in_dealing_order(self.sections):
            published = [self.past.puzzles[date] for date in section.places if date in self.past.puzzles]
            seen.update(map(silhouette_of, published))
            is_strict = section.options.distinct and not section.takes_all
            excluded: set[Silhouette] = set()
            for exclusion in section.exclusions if is_strict else ():
                excluded.update(map(silhouette_of, exclusion.claims.values()))
            thinned[section] = list(layout[section])
            for index, puzzle in enumerate(layout[section]):
                if puzzle is None:
                    continue
                look = silhouette_of(puzzle)
                if is_strict and (look in seen or look in excluded):
                    thinned[section][index] = None
                seen.add(look)
        return {section: thinned[section] for section in layout}
