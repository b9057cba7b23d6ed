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
from foldkit.reveal.marks import MARKS, Line
from foldkit.reveal.packet import FLAT, Layer, Packet
from foldkit.reveal.symmetry import image, pattern_of, symmetries_of

Creases = int  # It has a bit for each stretch of the card's lines.


class CleanFold(NamedTuple):
    """The creases that a fold leaves, and the number of layers that it goes through."""

    creases: Creases
    layers: int


class _Position:
    """One way for paper to lie on the table, whichever mirrors led to it.

    A position remembers where it puts each line. `known` holds all the positions that have been met, by where each one
    puts the corners of the square.
    """

    def __init__(self, sheet: Layer, known: dict[Polygon, "_Position"]) -> None:
        self._sheet = sheet
        self._known = known
        self.on_sheet = cache(sheet.on_sheet)
        self.on_table = cache(self._on_table)
        self.folded = cache(self._folded)

    def _on_table(self, straight: Straight) -> Straight:
        return reduce(geometry.mirror_straight, self._sheet.mirrors, straight)

    def _folded(self, hinge: Straight) -> tuple["_Position", "_Position"]:
        """Return the positions after a fold, of the negative side of its line on the sheet and then of the rest."""
        mirrored = Layer(SQUARE, (*self._sheet.mirrors, hinge))
        moved = self._known.setdefault(mirrored.outline, _Position(mirrored, self._known))
        straight = self.on_sheet(hinge)
        corner = next(corner for corner in SQUARE if side_of(straight, corner))
        side_on_sheet = side_of(straight, corner)
        side_on_table = side_of(hinge, self._sheet.on_table(corner))
        if side_on_sheet * side_on_table > 0:
            return self, moved
        return moved, self


class _PlacedLayer(NamedTuple):
    """A piece of the square in one position on the table, with what has been worked out about it."""

    piece: Polygon
    position: _Position
    lines: dict[Straight, Creases]  # These are the card's lines inside the piece, as they lie on the table.
    cut_by: dict[Straight, bool]  # This and `folded` are filled in as hinges are tried.
    folded: dict[Straight, list["_PlacedLayer"]]


class CleanFolds:
    """The stretches of one card's lines, and the folds that crease nothing else."""

    def __init__(self, lines: Sequence[Line]) -> None:
        self._straights = [line.segment.straight for line in lines]

        # Each point on a line has a bit, which stands for the stretch that starts there. A line's bits run in order,
        # so the bit of one point less that of an earlier one is all the stretches between the two.
        self._bit_at: dict[tuple[Straight, Point], Creases] = {}
        self.stretches: dict[Creases, Segment] = {}
        for line in lines:
            straight = line.segment.straight
            points = _crossings(line, self._straights)
            for point in points:
                self._bit_at[straight, point] = 1 << len(self._bit_at)
            for start, end in pairwise(points):
                self.stretches[self._bit_at[straight, start]] = Segment(straight, start, end)
        self.whole_card: Creases = sum(self.stretches)

        # `starts` has the stretch at each line's first mark, and then the stretch at each line's second mark.
        self.starts = [self._stretch_at(line, line.first) for line in lines]
        self.starts += [self._stretch_at(line, line.second) for line in lines]
        self.at_marks: Creases = sum(set(self.starts))

        self._symmetries = [self._images(name) for name in symmetries_of(pattern_of(lines))]
        self._positions: dict[Polygon, _Position] = {}
        self._lines_inside = cache(self._find_lines_inside)
        self._place = cache(self._new_layer)
        self._halves = cache(_halves)
        self._twins = cache(self._find_twins)

    def hinges(self, packet: Packet) -> dict[Straight, CleanFold]:
        """Return the clean folds of one packet, by their hinges."""
        return dict(self._clean_folds(self._placed_layers(packet)))

    def by_packet(self) -> dict[Creases, list[CleanFold]]:
        """Return the clean folds of every clean packet.

        Where the card's symmetry makes twins of some packets, only one of them is folded, and the others get the
        images of its folds. This is a measured hot loop, so it is dense.
        """
        folds: dict[Creases, list[CleanFold]] = {}
        queue = deque([(self._twins(0), self._placed_layers(FLAT))])
        seen = {0}
        while queue:
            packets, layers = queue.popleft()
            found = dict(self._clean_folds(layers))
            for twin, packet in enumerate(packets):
                if packet not in folds:
                    folds[packet] = [CleanFold(self._twins(own)[twin], thickness) for own, thickness in found.values()]
            for hinge, (creases, _) in found.items():
                if packets[0] | creases in seen:
                    continue
                folded = [packet | more for packet, more in zip(packets, self._twins(creases), strict=True)]
                seen.update(folded)
                after = [piece for layer in layers for piece in layer.folded.get(hinge) or self._fold(layer, hinge)]
                queue.append((folded, after))
        return folds

    def _stretch_at(self, line: Line, mark: str) -> Creases:
        """Return the bit of the line's stretch that touches one of its marks."""
        straight = line.segment.straight
        for bit, stretch in self.stretches.items():
            if stretch.straight == straight and MARKS[mark] in stretch.ends:
                return bit
        raise AssertionError(f"{mark} is no end of {line}")

    def _images(self, symmetry: str) -> dict[Creases, Creases]:
        """Return, for the bit of each stretch, the bit of the stretch that a symmetry of the card takes it to."""
        bit_of = {stretch: bit for bit, stretch in self.stretches.items()}
        images = {}
        for bit, stretch in self.stretches.items():
            moved = Segment.between(image(stretch.start, symmetry), image(stretch.end, symmetry))
            images[bit] = bit_of[moved]
        return images

    def _find_twins(self, creases: Creases) -> list[Creases]:
        """Return the creases themselves, and then their image under each of the card's other symmetries."""
        twins = []
        for images in self._symmetries:
            twins.append(sum(moved for bit, moved in images.items() if bit & creases))
        return twins

    def _clean_folds(self, layers: Sequence[_PlacedLayer]) -> Iterator[tuple[Straight, CleanFold]]:
        """Yield each hinge that, in every layer, either lies on one of the card's lines or misses the paper.

        This is a measured hot loop, so it is dense.
        """
        for hinge in {hinge: None for layer in layers for hinge in layer.lines}:
            creases = thickness = 0
            for piece, position, lines, cut_by, _ in layers:
                if hinge in lines:
                    creases |= lines[hinge]
                    thickness += 1
                    continue
                if hinge not in cut_by:
                    cut_by[hinge] = cuts(position.on_sheet(hinge), piece)
                if cut_by[hinge]:
                    break
            else:
                yield hinge, CleanFold(creases, thickness)

    def _fold(self, layer: _PlacedLayer, hinge: Straight) -> list[_PlacedLayer]:
        """Return the one or two layers that a fold makes of this one, and remember them."""
        pieces = self._halves(layer.piece, layer.position.on_sheet(hinge))
        positions = layer.position.folded(hinge)
        layers = []
        for piece, position in zip(pieces, positions, strict=True):
            if piece:
                layers.append(self._place(piece, position))
        layer.folded[hinge] = layers
        return layers

    def _placed_layers(self, packet: Packet) -> list[_PlacedLayer]:
        layers = []
        for layer in packet:
            position = _Position(Layer(SQUARE, layer.mirrors), self._positions)
            layers.append(self._place(layer.piece, position))
        return layers

    def _new_layer(self, piece: Polygon, position: _Position) -> _PlacedLayer:
        inside = self._lines_inside(piece)
        on_table = {position.on_table(straight): creases for straight, creases in inside.items()}
        return _PlacedLayer(piece, position, on_table, cut_by={}, folded={})

    def _find_lines_inside(self, piece: Polygon) -> dict[Straight, Creases]:
        """Return the stretches inside a piece of the square, for each of the card's lines that crosses it."""
        inside = {}
        for straight in self._straights:
            if cuts(straight, piece):
                chord = geometry.chord(piece, straight)
                inside[straight] = self._bit_at[straight, chord.end] - self._bit_at[straight, chord.start]
        return inside


def _halves(piece: Polygon, straight: Straight) -> tuple[Polygon, Polygon]:
    """Return what lies on the negative side of a line, and what lies on the positive. Either may be empty."""
    if cuts(straight, piece):
        negative, positive = geometry.split(piece, straight)
        return _from_least_corner(negative), _from_least_corner(positive)
    if any(side_of(straight, corner) > 0 for corner in piece):
        return (), piece
    return piece, ()


def _from_least_corner(piece: Polygon) -> Polygon:
    """Return the same polygon from its least corner onwards, so that equal pieces compare equal."""
    first = piece.index(min(piece))
    return piece[first:] + piece[:first]


def _crossings(line: Line, straights: Sequence[Straight]) -> list[Point]:
    """Return the line's ends and the points where the other lines cross it, in order."""
    segment = line.segment
    points = set(segment.ends)
    for other in straights:
        if cuts(other, segment.ends):
            points.add(geometry.meet(segment.straight, other))
    return sorted(points, key=coordinates)
