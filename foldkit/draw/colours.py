"""Colours: how people type them, how well one can be read on another, and how a shade follows its main colour."""

import colorsys
import re
from bisect import bisect_left
from typing import NamedTuple

from foldkit.errors import NotationError
from foldkit.words import quoted

_HEX = re.compile("#?[0-9a-f]{6}")
_CMYK = re.compile(r"cmyk[ (]*([0-9]{1,3}(\.[0-9]{1,9})?(%|\b)[ ,/]*){4}\)?")
_LIGHTNESS_STEPS = 200
_LEAST_SATURATION = 0.3  # so that the shades of a nearly grey colour do not turn garish when it gains some colour
_COLOURFUL = 0.2  # the saturation above which a hue can be seen
_NEAR_HUE = 0.1  # as a share of the colour wheel


class Colour(NamedTuple):
    hex: str
    cmyk: tuple[float, ...] | None = None  # each ink from 0 to 1, if that is how the colour was given

    @classmethod
    def of(cls, *channels: float) -> "Colour":
        """Make a colour from its red, green and blue, each from 0 to 1."""
        levels = bytes(round(255 * channel) for channel in channels)
        return cls("#" + levels.hex())

    @property
    def rgb(self) -> list[float]:
        """The colour's red, green and blue, each from 0 to 1."""
        return [level / 255 for level in bytes.fromhex(self.hex[1:])]

    @property
    def luminance(self) -> float:
        """How bright the colour looks, from 0 to 1, as WCAG defines it."""
        red, green, blue = map(_linear, self.rgb)
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue

    def contrast(self, other: "Colour") -> float:
        """Return the contrast ratio of the two colours, from 1 to 21, as WCAG defines it."""
        darker, lighter = sorted((self.luminance, other.luminance))
        return (lighter + 0.05) / (darker + 0.05)

    def has_hue_of(self, other: "Colour") -> bool:
        """Say whether this colour could be taken for the other, as one red for another."""
        hue, _, saturation = colorsys.rgb_to_hls(*self.rgb)
        other_hue, _, _ = colorsys.rgb_to_hls(*other.rgb)
        distance = min((hue - other_hue) % 1, (other_hue - hue) % 1)
        return saturation > _COLOURFUL and distance < _NEAR_HUE

    def moved(self, old: "Colour", new: "Colour") -> "Colour":
        """Return this shade of `old` as a shade of `new`.

        It stays as bright as it was, so whatever could be read on it still can.
        """
        if old == new:
            return self
        if old == self:
            return new
        hue, _, saturation = colorsys.rgb_to_hls(*self.rgb)
        old_hue, _, old_saturation = colorsys.rgb_to_hls(*old.rgb)
        new_hue, _, new_saturation = colorsys.rgb_to_hls(*new.rgb)
        hue += new_hue - old_hue
        saturation = saturation * new_saturation / max(old_saturation, _LEAST_SATURATION)
        return _with_luminance(hue % 1, min(1, saturation), self.luminance)


def _linear(channel: float) -> float:
    """Return the light that a channel of sRGB stands for."""
    if channel <= 0.04045:
        return channel / 12.92
    return float(((channel + 0.055) / 1.055) ** 2.4)


def _with_luminance(hue: float, saturation: float, luminance: float) -> Colour:
    """Return the colour of this hue and saturation that comes nearest to the luminance."""

    def shade(step: int) -> Colour:
        return Colour.of(*colorsys.hls_to_rgb(hue, step / _LIGHTNESS_STEPS, saturation))

    brighter = bisect_left(range(_LIGHTNESS_STEPS), luminance, lo=1, key=lambda step: shade(step).luminance)
    nearest = [shade(brighter - 1), shade(brighter)]
    return min(nearest, key=lambda colour: abs(colour.luminance - luminance))


def parse_colour(typed: str) -> Colour:
    """Read a colour such as #b0003a, crimson, rgb(176, 0, 58) or cmyk(0, 100, 60, 20)."""
    text = typed.lower()
    if _HEX.fullmatch(text):
        return Colour("#" + text.removeprefix("#"))
    if _CMYK.fullmatch(text):
        return _parse_cmyk(typed)
    from PIL import ImageColor

    try:
        levels = ImageColor.getrgb(text)[:3]
        return Colour.of(*(level / 255 for level in levels))
    except ValueError:
        remedy = 'Give one such as "#b0003a", crimson or cmyk(0, 100, 60, 20).'
        raise NotationError(f"{quoted(typed)} is not a colour. {remedy}") from None


def _parse_cmyk(typed: str) -> Colour:
    percentages = re.findall(r"[0-9.]+", typed)
    amounts = tuple(float(percentage) / 100 for percentage in percentages)
    looks_like_fractions = 0 < max(amounts) <= 0.01
    if looks_like_fractions or max(amounts) > 1:
        raise NotationError(f"{quoted(typed)} must give each ink from 0 to 100, as in cmyk(0, 100, 60, 20).")
    *inks, black = amounts
    channels = [(1 - ink) * (1 - black) for ink in inks]
    return Colour.of(*channels)._replace(cmyk=amounts)
