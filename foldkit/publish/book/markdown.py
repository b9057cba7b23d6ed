"""This module reads an author's Markdown into paragraphs of styled text. It knows nothing of pages."""

import re
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from foldkit.errors import FoldkitError
from foldkit.publish.book.punctuation import with_dashes, with_shortened_words
from foldkit.publish.pages.layout import Span
from foldkit.words import quoted

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.rules_core import StateCore
    from markdown_it.token import Token
    from markdown_it.tree import SyntaxTreeNode as Node

Quotes = tuple[str, str, str, str]  # The marks open and close a quotation, and then one inside a quotation.
PLAIN_QUOTES: Quotes = ('"', '"', "'", "'")

_DEEPEST = 5  # lists and quotations inside one another
_BULLETS = ("•", "–")
# These rules would hide or change what was typed: entities such as &amp;, definitions of links, indented code, and
# blocks of HTML. A single tag is still read as one, so that its quotation marks and hyphens are left alone.
_RULES_LEFT_OUT = ("entity", "reference", "code", "html_block")


class LineEnds(Enum):
    """This says what the end of a typed line means, inside a paragraph."""

    SPACE = auto()  # as in any Markdown
    NEW_LINE = auto()
    NEW_PARAGRAPH = auto()


class Paragraph(NamedTuple):
    spans: Sequence[Span]
    heading: int = 0  # its level from 1 to 6, or 0 if it is no heading
    depth: int = 0  # how many lists and quotations it is inside
    marker: str = ""  # the bullet or the number, if it starts an item of a list
    is_close: bool = False  # whether it is in a list that was typed without blank lines
    opens_list: bool = False
    is_quoted: bool = False  # typed after >
    is_divider: bool = False  # typed as --- or ***

    @property
    def text(self) -> str:
        return "".join(span.text for span in self.spans)


def line_ends_of(text: str) -> LineEnds:
    """Where blank lines part the paragraphs, other line ends are only the typist's. With none, each line is one."""
    has_blank_line = re.search(r"\n\s*\n", text.strip())
    return LineEnds.SPACE if has_blank_line else LineEnds.NEW_PARAGRAPH


def read_markdown(text: str, line_ends: LineEnds, quotes: Quotes = PLAIN_QUOTES) -> list[Paragraph]:
    """Return a text's paragraphs, with its straight quotation marks made into these. HTML stays text."""
    if not text:
        return []
    from markdown_it.tree import SyntaxTreeNode

    tree = SyntaxTreeNode(_parser(quotes).parse(text))
    return list(_paragraphs(tree.children, 0, line_ends))


@lru_cache(maxsize=4)
def _parser(quotes: Quotes) -> "MarkdownIt":
    from markdown_it import MarkdownIt

    class Parser(MarkdownIt):
        def normalizeLink(self, url: str) -> str:
            """Keep an address as it was typed, since people read it here."""
            return url

    parser = Parser("commonmark", {"html": True, "typographer": True, "quotes": list(quotes)})
    parser.core.ruler.before("smartquotes", "punctuation", _set_punctuation)
    parser.core.ruler.after("smartquotes", "apostrophes", _curl_unpaired_quotes)
    return parser.enable("smartquotes").disable(_RULES_LEFT_OUT)


def _set_punctuation(state: "StateCore") -> None:
    """Set dashes. The library's own rule for them is not used, since it also makes the (c) of a list into ©."""
    for token in _plain_tokens(state):
        token.content = with_dashes(with_shortened_words(token.content))


def _curl_unpaired_quotes(state: "StateCore") -> None:
    """A single quotation mark that nothing closes is an apostrophe, as in 'tis."""
    for token in _plain_tokens(state):
        token.content = token.content.replace("'", "’")


def _plain_tokens(state: "StateCore") -> Iterator["Token"]:
    """List the runs of ordinary text. Code, tags and characters after a backslash are tokens of other types."""
    for block in state.tokens:
        yield from (token for token in block.children or () if token.type == "text")


def _paragraphs(nodes: Sequence["Node"], depth: int, line_ends: LineEnds) -> Iterator[Paragraph]:
    if depth > _DEEPEST:
        raise FoldkitError(f"the text has lists or quotations more than {_DEEPEST} deep. Use fewer levels.")
    for node in nodes:
        if node.type == "paragraph" and _is_table(node.children[0].content):
            yield Paragraph([Span(node.children[0].content)], depth=depth)
        elif node.type == "paragraph":
            for spans in _typed_paragraphs(node, line_ends):
                yield Paragraph(spans, depth=depth, is_close=node.hidden)
        elif node.type == "heading":
            level = int(node.tag.removeprefix("h"))
            yield Paragraph(list(_spans(node.children, " ")), heading=level, depth=depth)
        elif node.type == "hr":
            yield Paragraph([], is_divider=True)
        elif node.type == "fence":
            lines = f"{node.info}\n{node.content}".strip("\n")
            yield Paragraph([Span(lines)], depth=depth)
        elif node.type == "blockquote":
            for paragraph in _paragraphs(node.children, depth + 1, _inside(line_ends)):
                yield paragraph._replace(is_quoted=True)
        else:
            first, *others = _list_items(node, depth + 1, _inside(line_ends))
            yield first._replace(opens_list=True)
            yield from others


def _is_table(typed: str) -> bool:
    """A table cannot be set, so its rows are printed as they were typed and not run together."""
    rows = typed.splitlines()
    return len(rows) > 1 and all(row.lstrip().startswith("|") for row in rows)


def _inside(line_ends: LineEnds) -> LineEnds:
    """Inside a list or a quotation, the end of a line never starts a paragraph."""
    return LineEnds.SPACE if line_ends == LineEnds.NEW_PARAGRAPH else line_ends


def _list_items(node: "Node", depth: int, line_ends: LineEnds) -> Iterator[Paragraph]:
    first_number = int(node.attrs.get("start", 1))
    bullet = _BULLETS[(depth - 1) % len(_BULLETS)]
    for number, item in enumerate(node.children, first_number):
        marker = f"{number}{item.markup}" if node.type == "ordered_list" else bullet
        paragraphs = list(_paragraphs(item.children, depth, line_ends))
        starts_with_text = bool(paragraphs) and paragraphs[0].depth == depth
        if not starts_with_text:
            paragraphs.insert(0, Paragraph([Span("")], depth=depth, is_close=True))
        yield paragraphs[0]._replace(marker=marker)
        yield from paragraphs[1:]


def _typed_paragraphs(node: "Node", line_ends: LineEnds) -> list[list[Span]]:
    """Return the spans of one paragraph of Markdown, which may be several if each of its lines is a paragraph."""
    line_end = {LineEnds.SPACE: " ", LineEnds.NEW_LINE: "\n", LineEnds.NEW_PARAGRAPH: "\u2029"}[line_ends]
    paragraphs: list[list[Span]] = [[]]
    for span in _spans(node.children, line_end):
        if span.text == "\u2029":  # This is Unicode's paragraph separator.
            paragraphs.append([])
        else:
            paragraphs[-1].append(span)
    return [spans for spans in paragraphs if spans]


def _spans(nodes: Sequence["Node"], line_end: str, bold: bool = False, italic: bool = False) -> Iterator[Span]:
    for node in nodes:
        if node.type in ("text", "code_inline", "html_inline"):
            yield Span(re.sub("[ \n]+", " ", node.content), bold, italic)
        elif node.type == "softbreak":
            yield Span(line_end, bold, italic)
        elif node.type == "hardbreak":
            yield Span("\n", bold, italic)
        elif node.type == "image":
            source = quoted(str(node.attrs["src"]))
            raise FoldkitError(f"the text has the picture {source}, and a book's text can hold only words. Remove it.")
        else:
            is_bold = bold or node.type == "strong"
            is_italic = italic or node.type == "em"
            yield from _spans(node.children, line_end, is_bold, is_italic)
            if node.type == "link" and node.markup != "autolink" and _address(node):
                yield Span(f" ({_address(node)})", bold, italic)


def _address(link: "Node") -> str:
    """Paper cannot be clicked, so a link's address is printed after its words, with its title if it has one."""
    words = "".join(child.content for child in link.children)
    return ", ".join(str(value) for value in link.attrs.values() if value not in ("", words))
