"""Scores the creases on an opened sheet against a card."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from typing import NamedTuple

from foldkit.reveal.deck import Card
from foldkit.reveal.geometry import SIDE, Segment, edges_of, merged
from foldkit.reveal.marks import MARKS, Line, segment_name
from foldkit.reveal.rules import SIDE_MM, tolerance

Chain = tuple[Segment, ...]


class Target(NamedTuple):
    line: Line
    hit: bool
    crease: Segment | None  # the one that hit it, or else the nearest that hit nothing
    off_mm: tuple[float, ...]  # from each of the line's marks to that crease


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
        name, targets = partial(segment_name, side_mm=self.side_mm), []
        for line, hit, crease, off_mm in self.targets:
            nearest = {"crease": name(crease) if crease else None, "off_mm": max(off_mm, default=None)}
            targets.append({"line": str(line), "hit": hit} | nearest)
        return {
            "card": self.card.name,
            "hits": self.hits,
            "extras": len(self.extras),
            "partial": len(self.partials),
            "score": self.score,
            "tolerance_mm": float(self.tolerance_mm),
            "targets": targets,
            "extra_creases": [" + ".join(map(name, chain)) for chain in self.extras],
        }

    def __repr__(self) -> str:
        return f"<Verdict on {self.card.name!r}: {self.score} of {len(self.targets)}>"

    def __str__(self) -> str:
        from foldkit.text.creases import verdict_text

        return verdict_text(self)


def judge(
    card: Card, creases: Iterable[Segment], side_mm: Fraction = SIDE_MM, tolerance_mm: Fraction | None = None
) -> Verdict:
    lines, creases, within = card.lines, merged(creases), tolerance_mm or tolerance(side_mm)
    spare = list(creases)

    def gaps(line: Line, crease: Segment) -> list[Fraction]:
        """The squares of the distances from the marks, in millimetres."""
        return [crease.squared_distance(MARKS[mark]) * (side_mm / SIDE) ** 2 for mark in line]

    def nearest(line: Line) -> Segment | None:
        return min(spare, key=lambda crease: max(gaps(line, crease)), default=None)

    hit_by = {}
    for line in lines:
        if (crease := nearest(line)) and max(gaps(line, crease)) <= within**2:
            hit_by[line] = crease
            spare.remove(crease)
    targets = []
    for line in lines:
        crease = hit_by.get(line) or nearest(line)
        off_mm = tuple(map(_root_rounded_up, gaps(line, crease))) if crease else ()
        targets.append(Target(line, line in hit_by, crease, off_mm))
    straight = [(crease,) for crease in spare if _edge_points((crease,)) == 2]
    chains = _chains([crease for crease in spare if (crease,) not in straight])
    extras = straight + [chain for chain in chains if _edge_points(chain) >= 2]
    partials = tuple(chain for chain in chains if chain not in extras)
    return Verdict(card, creases, tuple(targets), tuple(extras), partials, side_mm, within)


def _root_rounded_up(square: Fraction) -> float:
    """To hundredths, and up, so that a miss never reads as if it were within the tolerance."""
    hundredths = math.isqrt(math.floor(square * 10_000))
    return (hundredths + 1 if hundredths**2 < square * 10_000 else hundredths) / 100


def _edge_points(chain: Chain) -> int:
    return len({end for segment in chain for end in segment.ends if edges_of(end)})


def _chains(segments: list[Segment]) -> list[Chain]:
    """The segments, grouped where their ends meet."""
    chains: list[Chain] = []
    for segment in segments:
        met = [chain for chain in chains if any(end in other.ends for other in chain for end in segment.ends)]
        chains = [chain for chain in chains if chain not in met] + [(*sum(met, ()), segment)]
    return chains
