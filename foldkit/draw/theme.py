"""A look: a colour for each role that drawings name, and perhaps a font and a logo."""

import colorsys
import io
import re
from bisect import bisect_left
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from foldkit import limits
from foldkit.draw.drawing import ACCENT, INK, RED, WHITE, Align, Image, Item
from foldkit.draw.typeface import FAMILIES, SANS, SERIF, Typeface
from foldkit.errors import FileError, NotationError
from foldkit.files.documents import Document, Field
from foldkit.files.reading import pattern_file, read_bytes
from foldkit.words import quoted

_READ_ON = {  # each colour of text, and what it is set on
    **dict.fromkeys(("ink", "grey", "accent", "crease"), "white"),
    **dict.fromkeys(("on_band", "on_band_small"), "band"),
    "on_highlight": "highlight",
    **dict.fromkeys(("on_cover", "on_cover_small", "on_cover_subtitle"), "cover"),
}
_GROUNDS = ("ground", "pale")  # ink is set on these too
_READABLE = 4  # the least contrast of text. WCAG asks for 3 of large type, and 4.5 of small.
_NEAR_HUE = 0.1  # of the colour wheel
_SPARE_CREASE = "#1560bd"  # for when the accent is as red as a crease


class Colour(NamedTuple):
    hex: str
    cmyk: tuple[float, ...] | None = None  # from 0 to 1, if that is how it was given

    @classmethod
    def of(cls, *channels: float) -> "Colour":
        return cls("#" + bytes(round(255 * channel) for channel in channels).hex())

    @property
    def rgb(self) -> list[float]:
        return [channel / 255 for channel in bytes.fromhex(self.hex[1:])]

    @property
    def luminance(self) -> float:
        red, green, blue = (each / 12.92 if each <= 0.04045 else ((each + 0.055) / 1.055) ** 2.4 for each in self.rgb)
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue

    def contrast(self, other: "Colour") -> float:
        darker, lighter = sorted((self.luminance, other.luminance))
        return (lighter + 0.05) / (darker + 0.05)

    def moved(self, old: "Colour", new: "Colour") -> "Colour":
        """This shade of `old`, as a shade of `new`. It stays as light, so whatever could be read on it still can."""
        if old == new:
            return self
        if old == self:
            return new
        (hue, _, strength), before, after = (colorsys.rgb_to_hls(*each.rgb) for each in (self, old, new))
        hue += after[0] - before[0]
        strength = min(1, strength * after[2] / max(before[2], 0.3))

        def shade(light: int) -> Colour:
            return Colour.of(*colorsys.hls_to_rgb(hue % 1, light / 200, strength))

        above = bisect_left(range(200), self.luminance, lo=1, key=lambda light: shade(light).luminance)
        return min(shade(above - 1), shade(above), key=lambda each: abs(each.luminance - self.luminance))


@dataclass(frozen=True, eq=False)
class Theme:
    colours: Mapping[str, Colour]
    typeface: Typeface = SANS
    logo: Image | None = None  # at the origin, and a millimetre for each pixel
    files: tuple[str, ...] = ()  # that it was read from

    def colour(self, role: str) -> Colour:
        return Colour(role) if role.startswith("#") else self.colours[role]

    def hex(self, role: str) -> str:
        return self.colour(role).hex

    def moved(self, shade: str, role: str) -> str:
        """A colour that goes with the default theme's role, as it goes with this one's."""
        return Colour(shade).moved(default_theme().colours[role], self.colours[role]).hex

    @property
    def is_cmyk(self) -> bool:
        return any(colour.cmyk for colour in self.colours.values())

    def logo_in(self, x: float, y: float, width: float, height: float, align: Align = "left") -> list[Item]:
        """The logo, if there is one, as large as fits the box."""
        if self.logo is None:
            return []
        scale = min(width / self.logo.width, height / self.logo.height)
        across, down = scale * self.logo.width, scale * self.logo.height
        left = x + (width - across) * {"left": 0, "centre": 0.5, "right": 1}[align]
        return [self.logo._replace(x=left, y=y + (height - down) / 2, width=across, height=down)]


def theme_file(name: str) -> str:
    return pattern_file(f"theme-{name}.yaml")


@cache
def _defaults() -> tuple[dict[str, Colour], dict[str, str]]:
    """The default colours, and the role that each shade follows."""
    top = Document(theme_file("default")).root.entries()
    follows = {shade: role for role, shades in top["x_shades"].entries().items() for shade in shades.words(100)}
    return {role: _colour(field) for role, field in top["colours"].entries().items()}, follows


@cache
def default_theme() -> Theme:
    return Theme(_defaults()[0], files=(theme_file("default"),))


def read_theme(document: Document) -> Theme:
    top = document.top("theme", "colours", "colors", "font", "bold_font", "logo")
    defaults, fields = _defaults()[0], dict[str, Field]()
    for key in ("colors", "colours"):
        if key in top:
            top[key].record(defaults)  # notes the unknown ones
            fields |= {role: field for role, field in top[key].entries().items() if role in defaults}
    given = {role: colour for role, field in fields.items() if (colour := _colour(field)) != defaults[role]}
    colours = _completed(given)
    for text, ground in [*_READ_ON.items(), *((INK, ground) for ground in _GROUNDS)]:
        culprit = next((role for role in (text, ground) if role in given), None)
        if culprit and (contrast := colours[text].contrast(colours[ground])) < _READABLE:
            cause = f"{quoted(text)} on {quoted(ground)} is too faint to read: the contrast is {contrast:.1f} to 1"
            document.remark(fields[culprit].line, f"{cause}, and text needs {_READABLE}. Make one of them darker.")

    typeface = SANS
    if "font" in top:
        typeface = FAMILIES.get(top["font"].word().lower()) or _typeface(top["font"])
    if "bold_font" in top:
        typeface = typeface._replace(bold=_typeface(top["bold_font"]).regular)
    logo = _logo(top["logo"]) if "logo" in top else None
    files = [document.name, *filter(None, (typeface.regular, typeface.bold)), *([top["logo"].file()] if logo else [])]
    return Theme(colours, typeface, logo, tuple(files))


def _completed(given: Mapping[str, Colour]) -> dict[str, Colour]:
    """Every role's colour. What is not given goes with what is."""
    defaults, follows = _defaults()
    colours = defaults | dict(given)
    if RED not in given and ACCENT in given and _is_like(colours[ACCENT], colours[RED]):
        colours[RED] = Colour(_SPARE_CREASE)
    for shade, role in follows.items():
        if shade not in given:
            colours[shade] = defaults[shade].moved(defaults[role], colours[role])
    for text, ground in _READ_ON.items():
        if text.startswith("on_") and text not in given and colours[text].contrast(colours[ground]) < _READABLE:
            colours[text] = max(colours[INK], colours[WHITE], key=colours[ground].contrast)
    return colours


def _is_like(one: Colour, other: Colour) -> bool:
    (hue, _, strength), (other_hue, _, _) = colorsys.rgb_to_hls(*one.rgb), colorsys.rgb_to_hls(*other.rgb)
    return strength > 0.2 and min((hue - other_hue) % 1, (other_hue - hue) % 1) < _NEAR_HUE


def _colour(field: Field) -> Colour:
    if field.value is None:
        example = f'{field.path[-1]}: "#b0003a"'
        raise field.error(f"{field.label} has no colour, since YAML takes # for a comment. Use quotes: {example}")
    text = f"cmyk({', '.join(field.words(4))})" if isinstance(field.value, list) else field.word()
    with field.located():
        return parse_colour(text)


def parse_colour(typed: str) -> Colour:
    text = typed.lower()
    if re.fullmatch("#?[0-9a-f]{6}", text):
        return Colour("#" + text[-6:])
    if re.fullmatch(r"cmyk[ (]*([0-9]{1,3}(\.[0-9]{1,9})?(%|\b)[ ,/]*){4}\)?", text):
        *inks, black = amounts = tuple(float(number) / 100 for number in re.findall(r"[0-9.]+", text))
        if 0 < max(amounts) <= 0.01 or max(amounts) > 1:
            raise NotationError(f"{quoted(typed)} must give each ink from 0 to 100, as in cmyk(0, 100, 60, 20).")
        return Colour.of(*((1 - ink) * (1 - black) for ink in inks))._replace(cmyk=amounts)
    from PIL import ImageColor

    try:
        return Colour.of(*(channel / 255 for channel in ImageColor.getrgb(text)[:3]))
    except ValueError:
        remedy = 'Give one such as "#b0003a", crimson or cmyk(0, 100, 60, 20).'
        raise NotationError(f"{quoted(typed)} is not a colour. {remedy}") from None


def _typeface(field: Field) -> Typeface:
    from foldkit.draw.fonts import load_font

    path = field.file()
    try:
        return Typeface(load_font(path).face.familyName.decode("latin-1"), "sans-serif", path, path)
    except FileError as error:
        raise field.error(f"{error} Without a file, there is {SANS.family} or {SERIF.family}.") from None


def _logo(field: Field) -> Image:
    from PIL import Image as Pillow

    path = field.file()
    try:
        data = read_bytes(path, limits.LOGO_BYTES)
        with Pillow.open(io.BytesIO(data), formats=("PNG", "JPEG")) as picture:
            if picture.width * picture.height > limits.LOGO_PIXELS:
                raise field.error(f"the logo is over the limit of {limits.LOGO_PIXELS:,} pixels. Use a smaller one.")
            picture.load()
            return Image(0, 0, picture.width, picture.height, data, Pillow.MIME[picture.format or "PNG"])
    except FileError as error:
        raise field.error(error.cause if error.line else str(error)) from None
    except (OSError, ValueError, SyntaxError, Pillow.DecompressionBombError):
        raise field.error(f"{quoted(field.word())} is not a whole PNG or JPEG. Save it as one of those.") from None
