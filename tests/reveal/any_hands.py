"""A lower bound on a card's par that holds for any hands. It shares no code with foldkit.

The simulator folds all the layers at once, but hands may fold only some, or refold old creases in any way. So this
search allows more than any hands can do:

- The card's lines cut each other into stretches, and the sheet into faces. A clean route creases only stretches.
- Any flat state whose folds are all creased already can be had for free, even if its layers would collide. A state is
  flat if every face has a place on the table that agrees with its neighbours', which is Kawasaki's condition.
- One action creases all the stretches that lie on one straight line in that state and that really part the sheet.

A straight line is (a, b, c), for a*x + b*y + c = 0. A set of stretches is a whole number with a bit for each.
"""

from fractions import Fraction
from functools import cache
from itertools import count, pairwise

MARKS = {"TL": (0, 0), "TR": (4, 0), "BL": (0, 4), "BR": (4, 4)}
for tick in (1, 2, 3):
    MARKS |= {f"T{tick}": (tick, 0), f"B{tick}": (tick, 4), f"L{tick}": (0, tick), f"R{tick}": (4, tick)}
UNMOVED = ((0, 0), (1, 0), (0, 1))  # A face's place is where it has carried these three points.


def through(p, q):
    a, b = q[1] - p[1], p[0] - q[0]
    scale = Fraction(a or b)
    return a / scale, b / scale, -(a * p[0] + b * p[1]) / scale


def side(straight, point):
    return straight[0] * point[0] + straight[1] * point[1] + straight[2]


def mirrored(point, straight):
    pull = 2 * side(straight, point) / (straight[0] ** 2 + straight[1] ** 2)
    return point[0] - pull * straight[0], point[1] - pull * straight[1]


def carried(point, place):
    origin, right, down = place
    return tuple(o + point[0] * (r - o) + point[1] * (d - o) for o, r, d in zip(origin, right, down, strict=True))


class Card:
    """A card's stretches and faces. A face is known by the side of each line that it lies on."""

    def __init__(self, lines):
        self.ends = [(MARKS[first], MARKS[second]) for first, second in lines]
        self.straights = [through(*ends) for ends in self.ends]
        self.stretches = []  # Each is the number of its line and the numbers of its two faces.
        faces = {}
        for line in range(len(lines)):
            for middle in self._middles_of_stretches(line):
                sides = [side(straight, middle) > 0 for straight in self.straights]
                both = [(*sides[:line], own_side, *sides[line + 1 :]) for own_side in (False, True)]
                self.stretches.append((line, *(faces.setdefault(face, len(faces)) for face in both)))
        self.neighbours = [[] for _ in faces]
        for line, one, other in self.stretches:
            self.neighbours[one].append((other, line))
            self.neighbours[other].append((one, line))

        # Places and lines on the table are numbered, since comparing fractions is slow.
        self._places = [UNMOVED]
        self._place_numbers = {UNMOVED: 0}
        self._hinge_numbers = {}
        self.folded = cache(self._folded)
        self.hinge = cache(self._hinge)
        self.parting = cache(self._parting)

    def _middles_of_stretches(self, line):
        p, q = self.ends[line]
        cuts = {Fraction(0), Fraction(1)}
        for straight in self.straights:
            at_p, at_q = side(straight, p), side(straight, q)
            if at_p * at_q < 0:
                cuts.add(at_p / (at_p - at_q))
        for start, end in pairwise(sorted(cuts)):
            along = (start + end) / 2
            yield p[0] + along * (q[0] - p[0]), p[1] + along * (q[1] - p[1])

    def _folded(self, place, line):
        """Return the place of the face on the other side of a line, if the sheet is folded there."""
        after = tuple(carried(mirrored(point, self.straights[line]), self._places[place]) for point in UNMOVED)
        if after not in self._place_numbers:
            self._place_numbers[after] = len(self._places)
            self._places.append(after)
        return self._place_numbers[after]

    def _hinge(self, place, line):
        """Return the number of the straight line on the table along which a face carries one of the card's lines."""
        on_table = through(*(carried(end, self._places[place]) for end in self.ends[line]))
        return self._hinge_numbers.setdefault(on_table, len(self._hinge_numbers))

    def _parting(self, stretches):
        """Keep only the stretches whose two faces would fall apart if the sheet were cut along all of them."""
        piece = list(range(len(self.neighbours)))

        def find(face):
            while piece[face] != face:
                face = piece[face]
            return face

        for number, (_, one, other) in enumerate(self.stretches):
            if not stretches >> number & 1:
                piece[find(one)] = find(other)
        return sum(1 << number for number, (_, one, other) in enumerate(self.stretches) if find(one) != find(other))

    def flat_states(self):
        """Yield every way to give each face a place, with the first face unmoved."""
        order = [0]
        for face in order:
            order += [other for other, _ in self.neighbours[face] if other not in order]
        places = {0: 0}

        def place_the_rest():
            if len(places) == len(order):
                yield places
                return
            face = order[len(places)]
            placed = [(places[other], line) for other, line in self.neighbours[face] if other in places]
            for place in set.intersection(*({beside, self.folded(beside, line)} for beside, line in placed)):
                places[face] = place
                yield from place_the_rest()
                del places[face]

        return place_the_rest()

    def actions(self):
        """Return what each possible action creases, with the folds of every state in which it can be made."""
        found = {}
        for places in self.flat_states():
            folds = 0
            by_hinge = {}
            for number, (line, one, other) in enumerate(self.stretches):
                if places[one] != places[other]:
                    folds |= 1 << number
                hinge = self.hinge(places[one], line)
                by_hinge[hinge] = by_hinge.get(hinge, 0) | 1 << number
            for stretches in by_hinge.values():
                found.setdefault(self.parting(stretches), set()).add(folds)
        return {creases: sorted(states, key=int.bit_count) for creases, states in found.items() if creases}


def lower_bound(lines):
    """Return a number of actions under which no flat folding can leave these lines and no other crease."""
    card = Card(lines)
    actions = card.actions()
    whole_card = (1 << len(card.stretches)) - 1
    widest = [creases for creases in actions if not any(creases & other == creases != other for other in actions)]

    @cache
    def could_cover(missing, left):
        """This only saves time. So many actions must at least cover what is missing, in whatever states."""
        if not missing or not left:
            return not missing
        lowest = missing & -missing
        return any(could_cover(missing & ~creases, left - 1) for creases in widest if creases & lowest)

    @cache
    def can_finish(creased, left):
        if creased == whole_card:
            return True
        for creases, states in actions.items():
            after = creased | creases
            if after == creased or not could_cover(whole_card & ~after, left - 1):
                continue
            if any(folds & creased == folds for folds in states) and can_finish(after, left - 1):
                return True
        return False

    return next(number for number in count(1) if can_finish(0, number))
