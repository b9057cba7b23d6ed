"""Titles, broken into lines where their sense breaks."""

from dataclasses import replace
from functools import cache
from itertools import pairwise

from foldkit.publish.pages.layout import Block, Type
from foldkit.text.wording import Wording

_PAUSES = (":", "?", "!", ";", "–", "—", " -")  # a line does best to end with one
_BAD_BREAK, _PLAIN_BREAK, _BURIED_PAUSE, _EXTRA_LINE = 3, 0.6, 2, 0.4  # costs; a line that is half empty costs 0.25
_SHRINKING = 4  # the cost of type with no size at all, so that a tenth smaller costs 0.4
_STEP = 0.5  # points


def headline(style: Type, text: str, what: str, width: float, height: float, floor: float, wording: Wording) -> Block:
    """A user's text in a box. It shrinks to fit, and a little more to break well. At `floor` points it runs over."""
    style.fonts.check(text, what)
    words = text.split(" ")
    breaks = [_break_cost(before, after, wording) for before, after in pairwise(words)]
    sizes = [replace(style, size=style.size - n * _STEP) for n in range(int((style.size - floor) / _STEP) + 1)]
    choices = []
    for smaller in sizes:
        cost, lines = _best_lines(smaller, words, breaks, width)
        if lines and len(lines) * smaller.pitch <= height:
            choices.append((cost + _SHRINKING * (1 - smaller.size / style.size), smaller.lines(lines, width)))
    if choices:
        return min(choices, key=lambda choice: choice[0])[1]
    for smaller in sizes:  # a word may be wider than the box, as in scripts that have no spaces
        if (block := smaller.paragraph(text, width)).height <= height:
            break
    return block


def _best_lines(style: Type, words: list[str], breaks: list[float], width: float) -> tuple[float, tuple[str, ...]]:
    """The cheapest way to break between the words, given what each break costs. No lines if a word is too wide."""
    widths, space = [style.width(word) for word in words], style.width(" ")

    @cache
    def from_word(start: int) -> tuple[float, tuple[str, ...]]:
        ways: list[tuple[float, tuple[str, ...]]] = [(float("inf"), ())]
        for end in range(start + 1, len(words) + 1):
            length = sum(widths[start:end]) + space * (end - start - 1)
            if length > width:
                break
            line = " ".join(words[start:end])
            if start == 0 and end == len(words):
                return _BURIED_PAUSE * _pauses(words[:-1]) / 4, (line,)
            cost = (1 - length / width) ** 2 + _BURIED_PAUSE * _pauses(words[start : end - 1])
            if end == len(words):
                ways.append((cost, (line,)))
            else:
                later, rest = from_word(end)
                ways.append((cost + _EXTRA_LINE + breaks[end - 1] + later, (line, *rest)))
        return min(ways, key=lambda way: way[0])

    return from_word(0)


def _pauses(words: list[str]) -> int:
    return sum(f" {word}".endswith(_PAUSES) for word in words)


def _break_cost(before: str, after: str, wording: Wording) -> float:
    keys = ("break_before", "keep_with_next", "keep_with_number")
    starts, leaders, counted = (wording.say(f"book.{key}").lower().split() for key in keys)
    if _pauses([before]):
        return -_EXTRA_LINE
    is_counted = before.lower() in counted and after[0].isdecimal()
    if before.lower() in starts + leaders or before.isdecimal() or is_counted or _pauses([after[0]]):
        return _BAD_BREAK
    return 0 if before.endswith(",") or after.lower() in starts else _PLAIN_BREAK
