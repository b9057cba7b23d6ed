"""Reads a PDF back, in millimetres from the top left, with none of the code that drew it."""

import math
import re
from collections import defaultdict
from itertools import pairwise
from typing import NamedTuple

import pdfplumber
import pypdf
import pypdfium2

MM = 25.4 / 72
SIDE_MARGIN, DEAD_BAND = 6.35, 18
MARKS = {"TL": (0, 0), "TR": (4, 0), "BL": (0, 4), "BR": (4, 4)}
for _n in (1, 2, 3):
    MARKS |= {f"T{_n}": (_n, 0), f"B{_n}": (_n, 4), f"L{_n}": (0, _n), f"R{_n}": (4, _n)}


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def of(cls, thing):
        return cls(*(thing[key] * MM for key in ("x0", "top", "x1", "bottom")))

    @property
    def size(self):
        return self.right - self.left, self.bottom - self.top

    @property
    def middle(self):
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    def holds(self, other, slack=0.01):
        return self.has(other[:2], slack) and self.has(other[2:], slack)

    def has(self, point, slack=0.01):
        x, y = point
        return self.left - slack <= x <= self.right + slack and self.top - slack <= y <= self.bottom + slack

    def meets(self, other, slack=0.05):
        across = min(self.right, other.right) - max(self.left, other.left)
        return across > slack and min(self.bottom, other.bottom) - max(self.top, other.top) > slack

    def mark(self, name):
        """Where a mark is, if this box is the square."""
        x, y = MARKS[name]
        return self.left + self.size[0] * x / 4, self.top + self.size[1] * y / 4


class Letter(NamedTuple):
    text: str
    box: Box  # from the top of a capital to the foot of a descender
    size: float


class Stroke(NamedTuple):
    box: Box
    points: list
    width: float
    dashed: bool
    filled: bool

    def joins(self, one, other, within=0.05):
        ways = (self.points, self.points[::-1])
        return len(self.points) == 2 and any(max(map(math.dist, way, (one, other))) <= within for way in ways)


class Page:
    def __init__(self, page):
        self.width, self.height = page.width * MM, page.height * MM
        self.letters = [self._letter(char) for char in page.chars]
        self.rectangles = [Box.of(thing) for thing in page.rects]
        self.strokes = [self._stroke(thing) for thing in page.lines + page.curves + page.rects]

    def _stroke(self, thing):
        points, dashed = [(x * MM, y * MM) for x, y in thing["pts"]], bool(thing["dash"] and thing["dash"][0])
        return Stroke(Box.of(thing), points, thing["linewidth"] * MM, dashed and thing["stroke"], thing["fill"])

    def _letter(self, char):
        left, _, right, _ = Box.of(char)
        baseline, em = self.height - char["matrix"][5] * MM, char["size"] * MM
        return Letter(char["text"], Box(left, baseline - 0.72 * em, right, baseline + 0.2 * em), char["size"])

    def runs(self, within=None):
        """Each unbroken run of text with its box, in the order in which it was set."""
        letters = [letter for letter in self.letters if within is None or within.has(letter.box.middle)]
        groups = [letters[:1]] if letters else []
        for before, letter in pairwise(letters):
            if abs(letter.box.left - before.box.right) > 0.05 or abs(letter.box.top - before.box.top) > 0.05:
                groups.append([])
            groups[-1].append(letter)
        return [
            ("".join(letter.text for letter in run), run[0].box._replace(right=run[-1].box.right)) for run in groups
        ]

    def text(self, within=None):
        return " ".join(" ".join(text for text, _ in self.runs(within)).split())

    def squares(self, side, within=0.05):
        return [box for box in self.rectangles if max(abs(length - side) for length in box.size) <= within]

    def overlaps(self):
        runs = [run for run in self.runs() if run[0].strip()]
        return [(a, b) for n, (a, one) in enumerate(runs) for b, other in runs[:n] if one.meets(other)]

    def trespasses(self, but=None):
        """What a printer might lose. The outline and the ticks of the square `but` may go nearer the sides."""
        safe = Box(SIDE_MARGIN, DEAD_BAND, self.width - SIDE_MARGIN, self.height - DEAD_BAND)
        tall = safe._replace(left=0, right=self.width)
        strokes = [
            s for s in self.strokes if not (tall if but and but.holds(s.box) else safe).holds(s.box, -s.width / 2)
        ]
        return strokes + [letter for letter in self.letters if not safe.holds(letter.box)]


def read_pdf(path, pages=None):
    with pdfplumber.open(path, pages=pages) as pdf:
        return [Page(page) for page in pdf.pages]


def all_text(pages):
    return " ".join(page.text() for page in pages)


def operations(path):
    """The operands of each PDF operator, from every page and shared drawing."""
    found, streams = defaultdict(set), {}
    for page in pypdf.PdfReader(path).pages:
        _collect_streams(page, page.get_contents(), streams)
    for data in streams.values():
        operands = []
        for word in re.sub(rb"\((?:\\.|[^\\)])*\)|\[.*?\]", b" ", data, flags=re.DOTALL).decode("latin-1").split():
            if word[0].isalpha():
                found[word].add(tuple(operands))
                operands = []
            elif word[0] != "/":
                operands.append(float(word))
    return found


def _collect_streams(holder, stream, streams):
    streams[id(holder)] = stream.get_data()
    for form in holder["/Resources"].get("/XObject", {}).values():
        if id(form := form.get_object()) not in streams and form["/Subtype"] == "/Form":
            _collect_streams(form, form, streams)


def ink_box(path, number):
    """What holds all that is not white on a page, to a quarter of a millimetre; None if it is blank."""
    document = pypdfium2.PdfDocument(path)
    picture = document[number - 1].render(scale=4 * MM, grayscale=True).to_pil().convert("L")
    box = picture.point(lambda value: 255 - value).getbbox()
    document.close()
    return box and Box(*(pixels / 4 for pixels in box))


def picture(path, number, dpi):
    document = pypdfium2.PdfDocument(path)
    drawn = document[number - 1].render(scale=dpi / 72).to_pil().convert("RGB")
    document.close()
    return drawn


def page_texts(path):
    """Each page's text: quicker than `read_pdf`, but without places."""
    document = pypdfium2.PdfDocument(path)
    texts = [" ".join(page.get_textpage().get_text_range().split()) for page in document]
    document.close()
    return texts


def bookmarks(path):
    """The page of each, counted from 1."""
    document = pypdfium2.PdfDocument(path)
    found = {mark.get_title(): mark.get_dest().get_index() + 1 for mark in document.get_toc()}
    document.close()
    return found


def mats(page, squares):
    """For each mat on a page, from the top: its box, and the corners of each closed figure on it, in squares."""
    found = []
    borders = [s.box for s in page.strokes if abs(s.width - 0.35) < 0.01 and len(s.points) > 3]
    for mat in sorted(set(borders), key=lambda box: (round(box.top), box.left)):
        cell = mat.size[0] / squares
        figures = [s.points for s in page.strokes if len(s.points) > 2 and mat.holds(s.box, 0.05)]
        in_squares = [[((x - mat.left) / cell, (y - mat.top) / cell) for x, y in points] for points in figures]
        found.append((mat, [{(round(x, 1), round(y, 1)) for x, y in points} for points in in_squares]))
    return found


def corners(paper):
    """Those of a `Paper`, in squares."""
    named = re.findall(r"([a-z])([0-9]+)(\+?)", paper.corners)
    return {(ord(x) - ord("a") + len(half) / 2, int(y) - 1 + len(half) / 2) for x, y, half in named}
