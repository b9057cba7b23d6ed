"""Every packet that can be folded without a crease off a card's lines, and every such fold.

A clean fold creases one of the card's lines in some layer, so those are all the hinges to try. Its creases end at the
sheet's edge or at earlier creases. Cut the card's lines wherever they cross, give each stretch a bit, and any clean
creases are a whole number. A packet's creases fix its shape, in whatever order they were made, so that number names
the packet too.

The richest cards have some 50,000 clean packets, but those share their pieces of paper and their positions on the
table. So all geometry is done once for a piece or a position, and remembered.
"""

from collections import deque
from collections.abc import Iterator, Sequence
from functools import cache, reduce
from itertools import pairwise
from typing import NamedTuple

from foldkit.reveal import geometry
from foldkit.reveal.geometry import SQUARE, Point, Polygon, Segment, Straight, coordinates, cuts, side_of
from foldkit.reveal.marks import MARKS, Line, image, pattern_of, symmetries_of
from foldkit.reveal.packet import FLAT, Layer, Packet

Creases = int  # a bit for each stretch


class CleanFold(NamedTuple):
    creases: Creases
    layers: int  # that it goes through


class _Position:
    """One way to lie on the table, whichever mirrors led to it. It remembers where it puts each line."""

    def __init__(self, sheet: Layer, known: dict[Polygon, "_Position"]) -> None:
        self._sheet, self._known = sheet, known
        self.on_sheet, self.on_table = cache(sheet.on_sheet), cache(self._on_table)
        self.folded = cache(self._folded)

    def _on_table(self, straight: Straight) -> Straight:
        return reduce(geometry.mirror_straight, self._sheet.mirrors, straight)

    def _folded(self, hinge: Straight) -> tuple["_Position", "_Position"]:
        """The positions after a fold: of what is on the negative side of its line on the sheet, and of the rest."""
        mirrored = Layer(SQUARE, (*self._sheet.mirrors, hinge))
        moved = self._known.setdefault(mirrored.outline, _Position(mirrored, self._known))
        straight = self.on_sheet(hinge)
        corner = next(corner for corner in SQUARE if side_of(straight, corner))
        same_signs = side_of(straight, corner) * side_of(hinge, self._sheet.on_table(corner)) > 0
        return (self, moved) if same_signs else (moved, self)


class _Laid(NamedTuple):
    """A layer on the table."""

    piece: Polygon
    position: _Position
    lines: dict[Straight, Creases]  # the card's lines inside it
    cut_by: dict[Straight, bool]  # filled in as hinges are tried
    folded: dict[Straight, list["_Laid"]]  # likewise


class CleanFolds:
    def __init__(self, lines: Sequence[Line]) -> None:
        self._straights = [line.segment.straight for line in lines]
        points = [(line.segment.straight, point) for line in lines for point in _crossings(line, self._straights)]
        self._bit = {place: 1 << index for index, place in enumerate(points)}  # of the stretch that starts there
        stretches = {frozenset((p, q)): self._bit[on, p] for (on, p), (other, q) in pairwise(points) if on == other}
        self.stretches = {bit: Segment.between(*ends) for ends, bit in stretches.items()}
        self.whole_card: Creases = sum(stretches.values())
        touching = {(on, end): bit for bit, (on, *ends) in self.stretches.items() for end in ends}
        # The stretch at each line's first mark, and then at each one's second.
        self.starts = [touching[line.segment.straight, MARKS[line[end]]] for end in (0, 1) for line in lines]
        self.at_marks: Creases = sum(set(self.starts))
        self._symmetries = [
            {bit: stretches[frozenset(image(end, name) for end in ends)] for ends, bit in stretches.items()}
            for name in symmetries_of(pattern_of(lines))
        ]
        self._positions: dict[Polygon, _Position] = {}
        self._inside, self._lay = cache(self._find_inside), cache(self._new_layer)
        self._sides, self._twins = cache(_sides), cache(self._find_twins)

    def hinges(self, packet: Packet) -> dict[Straight, CleanFold]:
        """The clean folds of one packet."""
        return dict(self._clean_folds(self._laid_out(packet)))

    def by_packet(self) -> dict[Creases, list[CleanFold]]:
        """The clean folds of every clean packet. Of packets that the card's symmetry makes twins, we fold one."""
        folds: dict[Creases, list[CleanFold]] = {}
        queue = deque([(self._twins(0), self._laid_out(FLAT))])
        seen = {0}
        while queue:
            packets, layers = queue.popleft()
            found = dict(self._clean_folds(layers))
            for twin, packet in enumerate(packets):
                if packet not in folds:
                    folds[packet] = [CleanFold(self._twins(own)[twin], thickness) for own, thickness in found.values()]
            for hinge, (creases, _) in found.items():
                if packets[0] | creases not in seen:
                    folded = [packet | more for packet, more in zip(packets, self._twins(creases), strict=True)]
                    seen.update(folded)
                    after = [piece for laid in layers for piece in laid.folded.get(hinge) or self._fold(laid, hinge)]
                    queue.append((folded, after))
        return folds

    def _find_twins(self, creases: Creases) -> list[Creases]:
        """The creases themselves, and their image under each of the card's other symmetries."""
        return [sum(to for bit, to in moves.items() if bit & creases) for moves in self._symmetries]

    def _clean_folds(self, layers: Sequence[_Laid]) -> Iterator[tuple[Straight, CleanFold]]:
        for hinge in {hinge: None for laid in layers for hinge in laid.lines}:
            creases = thickness = 0
            for piece, position, lines, cut_by, _ in layers:
                if hinge in lines:
                    creases, thickness = creases | lines[hinge], thickness + 1
                    continue
                if hinge not in cut_by:
                    cut_by[hinge] = cuts(position.on_sheet(hinge), piece)
                if cut_by[hinge]:
                    break
            else:
                yield hinge, CleanFold(creases, thickness)

    def _fold(self, laid: _Laid, hinge: Straight) -> list[_Laid]:
        halves = zip(self._sides(laid.piece, laid.position.on_sheet(hinge)), laid.position.folded(hinge), strict=True)
        laid.folded[hinge] = [self._lay(piece, position) for piece, position in halves if piece]
        return laid.folded[hinge]

    def _laid_out(self, packet: Packet) -> list[_Laid]:
        return [self._lay(piece, _Position(Layer(SQUARE, mirrors), self._positions)) for piece, mirrors in packet]

    def _new_layer(self, piece: Polygon, position: _Position) -> _Laid:
        lines = {position.on_table(straight): creases for straight, creases in self._inside(piece).items()}
        return _Laid(piece, position, lines, {}, {})

    def _find_inside(self, piece: Polygon) -> dict[Straight, Creases]:
        chords = (geometry.chord(piece, straight) for straight in self._straights if cuts(straight, piece))
        return {on: self._bit[on, end] - self._bit[on, start] for on, start, end in chords}


def _sides(piece: Polygon, straight: Straight) -> tuple[Polygon, Polygon]:
    """What lies on the negative side of a line, and on the positive. Either may be empty."""
    if not cuts(straight, piece):
        return ((), piece) if any(side_of(straight, corner) > 0 for corner in piece) else (piece, ())
    negative, positive = geometry.split(piece, straight)
    return _from_least_corner(negative), _from_least_corner(positive)


def _from_least_corner(piece: Polygon) -> Polygon:
    """So that equal pieces compare equal."""
    first = piece.index(min(piece))
    return piece[first:] + piece[:first]


def _crossings(line: Line, straights: Sequence[Straight]) -> list[Point]:
    """The line's ends and the points where the others cross it, in order."""
    own, start, end = line.segment
    crossing = (other for other in straights if cuts(other, (start, end)))
    return sorted({start, end, *(geometry.meet(own, other) for other in crossing)}, key=coordinates)
