"""Titles, broken into lines where their sense allows.

Each way to set a title has a cost, and the cheapest wins. For scale, a line that is half empty costs 0.25.
"""

import math
from functools import cache
from typing import NamedTuple

from foldkit.publish.pages.layout.blocks import Block
from foldkit.publish.pages.layout.paragraphs import Paragraph
from foldkit.publish.pages.layout.setting import Type
from foldkit.text.directions import without_controls
from foldkit.text.wording import Wording

_PAUSES = (":", "?", "!", ";", "–", "—", " -", "：", "？", "！", "。", "؟")  # a line does best to end with one
_COMMAS = (",", "，", "、", "،")
_BAD_BREAK = 3  # such as after "the", or between "Volume" and its number
_BREAK_IN_A_WORD = 2  # at a hyphen, or between two characters of a Chinese word
_PLAIN_BREAK = 0.6
_BURIED_PAUSE = 2  # for a pause in the middle of a line
_EXTRA_LINE = 0.4
_SHRINKING = 4  # the cost of type with no size at all, so that type a tenth smaller costs 0.4


class _Breaking(NamedTuple):
    """One way to break a title into lines."""

    cost: float
    lines: tuple[tuple[int, int], ...]  # where each starts and ends in the text


def headline(setting: Type, text: str, width: float, height: float, floor: float, wording: Wording) -> Block:
    """Set a title in a box. It shrinks to fit, and a little more to break well. At `floor` points it runs over."""
    title = setting.measured(text)
    words = [without_controls(text[piece.start : piece.end]).strip() for piece in title.pieces]
    break_costs = _break_costs(title, words, wording)
    best = None
    least_cost = math.inf
    for smaller in setting.sizes(floor):
        shrinking_cost = _SHRINKING * (1 - smaller.size / setting.size)
        if shrinking_cost >= least_cost:
            break
        breaking = _cheapest_breaking(title, words, break_costs, width / smaller.size)
        cost = breaking.cost + shrinking_cost
        if cost >= least_cost:
            continue
        lines = [part.text for start, end in breaking.lines for part in title.line(start, end)]
        block = smaller.lines(lines, width)
        if block.height <= height:
            best = block
            least_cost = cost
    if best is None:  # a word is wider than the box, or the title is too long for it
        return setting.largest(lambda smaller: smaller.paragraph(text, width), height, floor)
    return best


def _cheapest_breaking(title: Paragraph, words: list[str], break_costs: list[float], width: float) -> _Breaking:
    """Find the cheapest way to break between the words. Its cost is infinite if a word is wider than a line."""
    pieces = title.pieces

    @cache
    def from_word(first: int) -> _Breaking:
        ways = [_Breaking(math.inf, ())]
        earlier_width = 0.0
        pauses_cost = 0.0
        for last in range(first, len(pieces)):
            length = earlier_width + pieces[last].last_width
            if length > width:
                break
            line = (pieces[first].start, pieces[last].end)
            ends_the_title = last == len(pieces) - 1
            if ends_the_title and first == 0:  # a title on one line may be as short as it likes, and minds a pause less
                return _Breaking(pauses_cost / 4, (line,))
            cost = (1 - length / width) ** 2 + pauses_cost
            if ends_the_title:
                ways.append(_Breaking(cost, (line,)))
            else:
                rest = from_word(last + 1)
                cost += _EXTRA_LINE + break_costs[last] + rest.cost
                ways.append(_Breaking(cost, (line, *rest.lines)))
            earlier_width += pieces[last].width
            pauses_cost += _BURIED_PAUSE * _ends_in_pause(words[last])
        return min(ways, key=lambda way: way.cost)

    return from_word(0)


def _break_costs(title: Paragraph, words: list[str], wording: Wording) -> list[float]:
    """Return the cost of ending a line after each word but the last."""
    from foldkit.draw.breaks import word_ends

    ends = word_ends(title.text)
    costs: list[float] = []
    for index, piece in enumerate(title.pieces[:-1]):
        is_hyphenated = title.text[piece.end - 1] in "-\xad"
        if is_hyphenated or piece.end not in ends:
            costs.append(_BREAK_IN_A_WORD)
        else:
            costs.append(_break_cost(words[index], words[index + 1], wording))
    return costs


def _ends_in_pause(word: str) -> bool:
    return f" {word}".endswith(_PAUSES)


def _break_cost(before: str, after: str, wording: Wording) -> float:
    """Return the cost of ending a line between two words. The wording lists the small words of its language."""
    phrase_openers = _listed_words(wording, "book.break_before")
    leaning_words = _listed_words(wording, "book.keep_with_next")
    numbered_words = _listed_words(wording, "book.keep_with_number")
    if _ends_in_pause(before):
        return -_EXTRA_LINE
    needs_next_word = before.lower() in phrase_openers + leaning_words or before.isdecimal()
    needs_its_number = before.lower() in numbered_words and after[:1].isdecimal()
    if needs_next_word or needs_its_number or _ends_in_pause(after[:1]):
        return _BAD_BREAK
    if before.endswith(_COMMAS) or after.lower() in phrase_openers:
        return 0
    return _PLAIN_BREAK


def _listed_words(wording: Wording, key: str) -> list[str]:
    return wording.say(key).lower().split()
