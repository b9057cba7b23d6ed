"""Reads a PDF back, in millimetres from the top left, with none of the code that drew it."""

import ctypes
import math
import re
from collections import defaultdict
from functools import lru_cache
from itertools import combinations, islice, pairwise
from typing import NamedTuple

import pypdf
import pypdfium2

MM = 25.4 / 72
SIDE_MARGIN, DEAD_BAND = 6.35, 18
_WORD = re.compile(r"\((?:\\.|[^\\)])*\)|\[.*?\]|[^\s(\[]+", re.DOTALL)
_UNSEEN = {"BT", "n", "J", "j", "g", "G", "rg", "RG", "k", "K"}  # operators that place nothing
MARKS = {"TL": (0, 0), "TR": (4, 0), "BL": (0, 4), "BR": (4, 4)}
for _n in (1, 2, 3):
    MARKS |= {f"T{_n}": (_n, 0), f"B{_n}": (_n, 4), f"L{_n}": (0, _n), f"R{_n}": (4, _n)}


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def around(cls, points):
        xs, ys = zip(*points, strict=True)
        return cls(min(xs), min(ys), max(xs), max(ys))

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
    text: str  # a ligature or a syllable has several characters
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


class _State(NamedTuple):
    """Our drawings are moved and scaled, but never turned."""

    x: float
    y: float
    scale: float = MM
    width: float = 0
    dashed: bool = False

    def at(self, x, y):
        return self.x + self.scale * x, self.y - self.scale * y


def _operations(stream):
    """Each operator with its operands. A general PDF reader takes ten times as long."""
    return _parsed(stream.get_data())


@lru_cache(maxsize=256)
def _parsed(data):
    found, operands = [], []
    for word in _WORD.findall(data.decode("latin-1")):
        if word[0].isalpha():
            found.append((word, operands))
            operands = []
        else:
            operands.append(word if word[0] in "/([" else float(word))
    return found


def _glyphs(font):
    """The text and the width in ems of each code."""
    mappings = font["/ToUnicode"].get_data().partition(b"endcodespacerange")[2]
    texts = {int(code, 16): text for code, text in re.findall(r"<(\w{4})> <(\w+)>", mappings.decode())}
    _, widths = font["/DescendantFonts"][0]["/W"]
    return [
        (bytes.fromhex(texts.get(code, "")).decode("utf-16-be"), float(width) / 1000)
        for code, width in enumerate(widths)
    ]


def _shown(array, glyphs):
    """The text of each glyph in the operand of TJ, and how many ems it moves the pen, with its kerning."""
    shown = []
    for codes, kerning in re.findall(r"<(\w+)>([-.\d]*)", array):
        shown += [glyphs[int(codes[start : start + 4], 16)] for start in range(0, len(codes), 4)]
        if kerning:
            text, width = shown[-1]
            shown[-1] = (text, width - float(kerning) / 1000)
    return shown


class Page:
    def __init__(self, page, fonts):
        self.width, self.height = page.mediabox.width * MM, page.mediabox.height * MM
        self.letters, self.rectangles, self.strokes, self._fonts = [], [], [], fonts
        self._read(page.get_contents(), page["/Resources"], _State(0, self.height))

    def _read(self, stream, resources, state):
        saved, paths, text = [], [], []
        for operator, values in _operations(stream):
            if operator == "m":
                paths.append([state.at(*values)])
            elif operator in ("l", "c"):
                paths[-1].append(state.at(*values[-2:]))
            elif operator == "h":
                paths[-1] += paths[-1][:1] if paths[-1][0] != paths[-1][-1] else []
            elif operator in ("S", "f*", "B*"):
                for points in paths:
                    self._stroke(points, state, operator)
                paths = []
            elif operator == "q":
                saved.append(state)
            elif operator == "Q":
                state = saved.pop()
            elif operator == "cm":
                assert values[1:3] == [0, 0]
                state = _State(*state.at(*values[4:]), state.scale * values[0], state.width, state.dashed)
            elif operator == "w":
                state = state._replace(width=state.scale * values[0])
            elif operator == "d":
                state = state._replace(dashed=values[0] != "[]")
            elif operator == "Do":
                if (form := resources["/XObject"][values[0]])["/Subtype"] == "/Form":
                    self._read(form, form["/Resources"], state)
            elif operator in ("Tm", "Tf", "TJ"):
                text.append((operator, values))
            elif operator == "ET":
                self._set(text, resources, state)
                text = []
            else:
                assert operator in _UNSEEN, f"this reader does not know {operator}"

    def _stroke(self, points, state, operator):
        box = Box.around(points)
        upright = all(x0 == x1 or y0 == y1 for (x0, y0), (x1, y1) in pairwise(points))
        if upright and len(points) == 5 and points[0] == points[-1]:
            self.rectangles.append(box)
            points = points[:4]
        self.strokes.append(Stroke(box, points, state.width, state.dashed and operator != "f*", operator != "S"))

    def _set(self, text, resources, state):
        for operator, values in text:
            if operator == "Tm":
                way = complex(*values[:2])
                pen = complex(*values[4:])
            elif operator == "Tf":
                name, size = values
            else:
                if name not in self._fonts:
                    self._fonts[name] = _glyphs(resources["/Font"][name])
                for letter, width in _shown(values[0], self._fonts[name]):
                    corners = (pen + way * size * corner for corner in (0.72j, width - 0.2j))
                    box = Box.around([state.at(corner.real, corner.imag) for corner in corners])
                    self.letters.append(Letter(letter, box, round(size * state.scale / MM, 6)))
                    pen += way * size * width

    def runs(self, within=None):
        """Each unbroken run of text with its box, in the order in which it was set. Each is read from the left."""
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
        pairs = combinations((run for run in self.runs() if run[0].strip()), 2)
        return [(a, b) for (a, one), (b, other) in pairs if one.top < other.bottom and one.meets(other)]

    def trespasses(self, but=None):
        """What a printer might lose. The outline and the ticks of the square `but` may go nearer the sides."""
        safe = Box(SIDE_MARGIN, DEAD_BAND, self.width - SIDE_MARGIN, self.height - DEAD_BAND)
        tall = safe._replace(left=0, right=self.width)
        strokes = [
            s for s in self.strokes if not (tall if but and but.holds(s.box) else safe).holds(s.box, -s.width / 2)
        ]
        return strokes + [letter for letter in self.letters if not safe.holds(letter.box)]


def read_pdf(path, pages=None):
    every, fonts = pypdf.PdfReader(path).pages, {}
    return [Page(page, fonts) for number, page in enumerate(every, 1) if pages is None or number in pages]


def all_text(pages):
    return " ".join(page.text() for page in pages)


def operations(path):
    """The operands of each PDF operator, from every page and shared drawing."""
    found, streams = defaultdict(set), {}
    for page in pypdf.PdfReader(path).pages:
        _collect_streams(page, page.get_contents(), streams)
    for stream in streams.values():
        for operator, values in _operations(stream):
            found[operator].add(tuple(value for value in values if isinstance(value, float)))
    return found


def _collect_streams(holder, stream, streams):
    streams[id(holder)] = stream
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


def embedded_fonts(path):
    """The name of each font that any page lists. It is an error if one is not embedded."""
    names = set()
    for page in pypdf.PdfReader(path).pages:
        for font in page["/Resources"]["/Font"].values():
            described = font.get_object()["/DescendantFonts"][0]
            assert described["/FontDescriptor"]["/FontFile2"].get_data()
            names.add(described["/BaseFont"].partition("+")[2])
    return names


def collisions(path, slack=0.2):
    """Each pair of glyphs, on different lines, whose ink boxes overlap by more than so many mm. Each has its page."""
    document = pypdfium2.PdfDocument(path)
    found = []
    for number, page in enumerate(document, 1):
        glyphs = sorted(_inked_glyphs(page.get_textpage()), key=lambda glyph: glyph[0].top)
        for index, (box, baseline, text) in enumerate(glyphs):
            for other_box, other_baseline, other_text in islice(glyphs, index + 1, None):
                if other_box.top > box.bottom:
                    break
                if abs(baseline - other_baseline) > 0.01 and box.meets(other_box, slack):
                    found.append((number, text, other_text))
    document.close()
    return found


def _inked_glyphs(text_page):
    """The ink's box, the baseline and the text of each upright glyph. Here y counts up, so `top` is the lower edge."""
    x, y = ctypes.c_double(), ctypes.c_double()
    for index in range(text_page.count_chars()):
        character = chr(pypdfium2.raw.FPDFText_GetUnicode(text_page, index))
        if not character.isspace() and not pypdfium2.raw.FPDFText_GetCharAngle(text_page, index):
            pypdfium2.raw.FPDFText_GetCharOrigin(text_page, index, x, y)
            yield Box(*(MM * edge for edge in text_page.get_charbox(index))), MM * y.value, character
