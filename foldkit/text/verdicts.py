"""The referee's verdict on a sheet of Fold & Reveal, as text."""

from foldkit.reveal import geometry
from foldkit.reveal.geometry import SQUARE, Point, Segment, edges_of
from foldkit.reveal.marks import point_name, segment_name
from foldkit.reveal.referee import Chain, Target, Verdict
from foldkit.text import Ink, table
from foldkit.text.square_art import sheet_text
from foldkit.words import count, length_name, listing


def verdict_text(verdict: Verdict, *between: str) -> str:
    """Give the reasons, then any texts that go `between`, and then the score."""
    rows = []
    for target in verdict.targets:
        rows.append([str(target.line), "hit" if target.hit else "missed", _why(target, verdict)])
    lines = [table(rows, left=[0, 1, 2])]
    lines += [f"extra crease (-1): {_chain_text(chain, verdict)}" for chain in verdict.extras]
    lines += [f"partial crease (free): {_chain_text(chain, verdict)}" for chain in verdict.partials]
    lines += between
    sums = f"{count(verdict.hits, 'hit')}, {count(len(verdict.extras), 'extra crease')}"
    within = f"within {length_name(verdict.tolerance_mm)} is in"
    lines.append(f"Score: {verdict.score} of {len(verdict.targets)} ({sums}; {within})")
    return "\n".join(lines)


def opened_text(verdict: Verdict, ink: Ink) -> str:
    """Draw the opened sheet, on which the creases that hit no line stand out."""
    strays: dict[Segment, str] = {}
    for chain in verdict.partials:
        strays |= dict.fromkeys(chain, ink("~", "outline"))
    for chain in verdict.extras:
        strays |= dict.fromkeys(chain, ink("#", "bad"))
    keys = []
    if verdict.extras:
        keys.append("### for an extra crease")
    if verdict.partials:
        keys.append("~~~ for a partial crease")
    legend = f", with {', and '.join(keys)}" if keys else ""
    return f"The opened sheet{legend}:\n{sheet_text(verdict.creases, strays)}"


def _why(target: Target, verdict: Verdict) -> str:
    """Say how near the creases came to one line."""
    if target.crease is None:
        return "not creased"
    off, mark = max(zip(target.off_mm, target.line, strict=True))
    crease = _crease_text(target.crease, verdict)
    if not target.hit:
        return f"by {length_name(off)} at {mark} (the nearest crease is {crease})"
    if off:
        return f"{length_name(off)} off at {mark} ({crease})"
    return "exactly"


def _chain_text(chain: Chain, verdict: Verdict) -> str:
    """Describe joined creases by what can be seen on the sheet: its marks, its edge and its other creases."""
    if len(chain) == 1:
        return _crease_text(chain[0], verdict)
    along = listing(dict.fromkeys(_whole_line(segment, verdict) for segment in chain))
    ends = [end for segment in chain for end in segment.ends]
    on_the_edge = dict.fromkeys(point_name(end, verdict.side_mm) for end in ends if edges_of(end))
    if on_the_edge:
        return f"bent, along {along}; meets the edge at {listing(on_the_edge)}"
    return f"bent, along {along}; meets no edge"


def _crease_text(crease: Segment, verdict: Verdict) -> str:
    whole = _whole_line(crease, verdict)
    if edges_of(crease.start) and edges_of(crease.end):
        return whole
    start, end = sorted(crease.ends, key=lambda end: not edges_of(end))
    return f"{whole}, only from {_end_text(start, crease, verdict)} to {_end_text(end, crease, verdict)}"


def _whole_line(crease: Segment, verdict: Verdict) -> str:
    """Name the line that a crease would be if it ran from edge to edge."""
    return segment_name(geometry.chord(SQUARE, crease.straight), verdict.side_mm)


def _end_text(end: Point, crease: Segment, verdict: Verdict) -> str:
    """Name a crease's end by its place on the edge, or else by another crease that it stops at."""
    if not edges_of(end):
        for other in verdict.creases:
            if other != crease and other.squared_distance(end) == 0:
                return f"the {_whole_line(other, verdict)} crease"
    return point_name(end, verdict.side_mm)
