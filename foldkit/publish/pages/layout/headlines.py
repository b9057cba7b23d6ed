"""Titles, broken into lines where their sense allows.

Each way to set a title has a cost, and the cheapest wins. For scale, a line that is half empty costs 0.25.
"""

import math
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from foldkit.publish.pages.layout.blocks import Block
from foldkit.publish.pages.layout.setting import Type
from foldkit.text.wording import Wording

_PAUSES = (":", "?", "!", ";", "–", "—", " -")  # a line does best to end with one
_BAD_BREAK = 3  # such as after "the", or between "Volume" and its number
_PLAIN_BREAK = 0.6
_BURIED_PAUSE = 2  # for a pause in the middle of a line
_EXTRA_LINE = 0.4
_SHRINKING = 4  # the cost of type with no size at all, so that type a tenth smaller costs 0.4


class _Breaking(NamedTuple):
    """One way to break words into lines."""

    cost: float
    lines: tuple[str, ...]


def headline(setting: Type, text: str, width: float, height: float, floor: float, wording: Wording) -> Block:
    """Set a title in a box. It shrinks to fit, and a little more to break well. At `floor` points it runs over."""
    words = text.split(" ")
    break_costs = [_break_cost(before, after, wording) for before, after in pairwise(words)]
    best = None
    least_cost = math.inf
    for smaller in setting.sizes(floor):
        shrinking_cost = _SHRINKING * (1 - smaller.size / setting.size)
        if shrinking_cost >= least_cost:
            break
        breaking = _cheapest_breaking(smaller, words, break_costs, width)
        cost = breaking.cost + shrinking_cost
        if cost < least_cost and len(breaking.lines) * smaller.pitch <= height:
            best = smaller.lines(breaking.lines, width)
            least_cost = cost
    if best is None:  # a word may be wider than the box, as in scripts that have no spaces
        return setting.largest(lambda smaller: smaller.paragraph(text, width), height, floor)
    return best


def _cheapest_breaking(setting: Type, words: list[str], break_costs: list[float], width: float) -> _Breaking:
    """Find the cheapest way to break between the words. Its cost is infinite if a word is wider than a line."""
    word_widths = [setting.width(word) for word in words]
    space = setting.width(" ")

    @cache
    def from_word(start: int) -> _Breaking:
        ways = [_Breaking(math.inf, ())]
        for end in range(start + 1, len(words) + 1):
            length = sum(word_widths[start:end]) + space * (end - start - 1)
            if length > width:
                break
            line = " ".join(words[start:end])
            pauses_cost = _BURIED_PAUSE * sum(map(_ends_in_pause, words[start : end - 1]))
            is_last = end == len(words)
            if is_last and start == 0:  # a title on one line may be as short as it likes, and minds a pause less
                return _Breaking(pauses_cost / 4, (line,))
            cost = (1 - length / width) ** 2 + pauses_cost
            if is_last:
                ways.append(_Breaking(cost, (line,)))
            else:
                rest = from_word(end)
                cost = cost + _EXTRA_LINE + break_costs[end - 1] + rest.cost
                ways.append(_Breaking(cost, (line, *rest.lines)))
        return min(ways, key=lambda way: way.cost)

    return from_word(0)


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
    needs_its_number = before.lower() in numbered_words and after[0].isdecimal()
    if needs_next_word or needs_its_number or _ends_in_pause(after[0]):
        return _BAD_BREAK
    if before.endswith(",") or after.lower() in phrase_openers:
        return 0
    return _PLAIN_BREAK


def _listed_words(wording: Wording, key: str) -> list[str]:
    return wording.say(key).lower().split()
