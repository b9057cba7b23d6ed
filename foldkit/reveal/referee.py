"""The referee scores the creases on an opened sheet against a card."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from foldkit.reveal.deck import Card
from foldkit.reveal.geometry import SIDE, Segment, edges_of, merged
from foldkit.reveal.marks import MARKS, Line, segment_name
from foldkit.reveal.rules import SIDE_MM, tolerance

Chain = tuple[Segment, ...]  # Creases whose ends meet count as one bent crease.


class Target(NamedTuple):
    """How near the creases came to one of the card's lines."""

    line: Line
    hit: bool
    crease: Segment | None  # This is the crease that hit the line, or else the nearest of those that hit nothing.
    off_mm: tuple[float, ...]  # These are the distances from each of the line's marks to that crease.


@dataclass(frozen=True, repr=False)
class Verdict:
    """What an opened sheet scores, and why."""

    card: Card
    creases: tuple[Segment, ...]
    targets: tuple[Target, ...]
    extras: tuple[Chain, ...]
    partials: tuple[Chain, ...]
    side_mm: Fraction
    tolerance_mm: Fraction

    @property
    def hits(self) -> int:
        return sum(target.hit for target in self.targets)

    @property
    def score(self) -> int:
        return max(0, self.hits - len(self.extras))

    def to_json(self) -> dict[str, object]:
        return {
            "card": self.card.name,
            "hits": self.hits,
            "extras": len(self.extras),
            "partial": len(self.partials),
            "score": self.score,
            "tolerance_mm": float(self.tolerance_mm),
            "targets": [self._target_json(target) for target in self.targets],
            "extra_creases": [self._chain_name(chain) for chain in self.extras],
        }

    def _target_json(self, target: Target) -> dict[str, object]:
        return {
            "line": str(target.line),
            "hit": target.hit,
            "crease": segment_name(target.crease, self.side_mm) if target.crease else None,
            "off_mm": max(target.off_mm, default=None),
        }

    def _chain_name(self, chain: Chain) -> str:
        return " + ".join(segment_name(segment, self.side_mm) for segment in chain)

    def __repr__(self) -> str:
        return f"<Verdict on {self.card.name!r}: {self.score} of {len(self.targets)}>"

    def __str__(self) -> str:
        from foldkit.text.verdicts import verdict_text

        return verdict_text(self)


def judge(
    card: Card, creases: Iterable[Segment], side_mm: Fraction = SIDE_MM, tolerance_mm: Fraction | None = None
) -> Verdict:
    """Score some creases. Each line takes the nearest crease that no earlier line has taken, if that is near enough."""
    creases = merged(creases)
    tolerance_mm = tolerance_mm or tolerance(side_mm)

    spare = list(creases)
    hit_by = {}
    for line in card.lines:
        crease = _nearest(line, spare, side_mm)
        if crease and max(_squared_gaps(line, crease, side_mm)) <= tolerance_mm**2:
            hit_by[line] = crease
            spare.remove(crease)

    targets = []
    for line in card.lines:
        crease = hit_by.get(line) or _nearest(line, spare, side_mm)
        gaps = _squared_gaps(line, crease, side_mm) if crease else []
        off_mm = tuple(_root_rounded_up(gap) for gap in gaps)
        targets.append(Target(line, line in hit_by, crease, off_mm))

    extras, partials = _extras_and_partials(spare)
    return Verdict(card, creases, tuple(targets), extras, partials, side_mm, tolerance_mm)


def _squared_gaps(line: Line, crease: Segment, side_mm: Fraction) -> list[Fraction]:
    """Return the squares of the millimetres from each of the line's marks to a crease. Squares stay exact."""
    scale = side_mm / SIDE
    return [crease.squared_distance(MARKS[mark]) * scale**2 for mark in line]


def _nearest(line: Line, creases: Iterable[Segment], side_mm: Fraction) -> Segment | None:
    return min(creases, key=lambda crease: max(_squared_gaps(line, crease, side_mm)), default=None)


def _root_rounded_up(square: Fraction) -> float:
    """Return the square root, rounded up to hundredths so that a miss never reads as if it were near enough."""
    scaled = square * 10_000
    hundredths = math.isqrt(math.floor(scaled))
    if hundredths**2 < scaled:
        hundredths += 1
    return hundredths / 100


def _extras_and_partials(spare: Sequence[Segment]) -> tuple[tuple[Chain, ...], tuple[Chain, ...]]:
    """Sort the creases that hit no line into those that run from edge to edge, straight or bent, and the rest."""
    extras: list[Chain] = []
    partials: list[Chain] = []
    not_across = []
    for crease in spare:
        if _points_on_the_edge((crease,)) == 2:
            extras.append((crease,))
        else:
            not_across.append(crease)
    for chain in _chains(not_across):
        if _points_on_the_edge(chain) >= 2:
            extras.append(chain)
        else:
            partials.append(chain)
    return tuple(extras), tuple(partials)


def _points_on_the_edge(chain: Chain) -> int:
    ends = {end for segment in chain for end in segment.ends}
    return sum(1 for end in ends if edges_of(end))


def _chains(segments: Iterable[Segment]) -> list[Chain]:
    """Group segments wherever their ends meet."""
    chains: list[Chain] = []
    for segment in segments:
        apart = []
        joined: list[Segment] = []
        for chain in chains:
            if any(segment.start in other.ends or segment.end in other.ends for other in chain):
                joined += chain
            else:
                apart.append(chain)
        chains = [*apart, (*joined, segment)]
    return chains
