"""A theme is a look: a colour for each role that drawings name, and perhaps a font and a logo."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

from foldkit.draw.colours import Colour, parse_colour
from foldkit.draw.drawing import ACCENT, INK, RED, WHITE, Align, Image, Item
from foldkit.draw.images import fitting, load_image, reduced
from foldkit.draw.typeface import FAMILIES, SANS, SERIF, Typeface
from foldkit.errors import FileError
from foldkit.files.documents import Document, Field
from foldkit.files.fields import Record
from foldkit.files.reading import pattern_file
from foldkit.words import quoted

_TEXT_ON_GROUND = (  # the role of each colour of text, and of what it is set on
    ("ink", "white"),
    ("grey", "white"),
    ("accent", "white"),
    ("crease", "white"),
    ("on_band", "band"),
    ("on_band_small", "band"),
    ("on_highlight", "highlight"),
    ("on_cover", "cover"),
    ("on_cover_small", "cover"),
    ("on_cover_subtitle", "cover"),
    ("ink", "ground"),
    ("ink", "pale"),
)
_READABLE = 4  # the least contrast of text. WCAG asks for 3 of large type, and 4.5 of small.
_SPARE_CREASE = "#1560bd"  # for when the accent is as red as a crease
_LOGO_PIXELS = 2000  # the most that are kept each way: over 500 to an inch at the largest size that a logo has
_MOST_SHADES = 100  # that follow one colour


@dataclass(frozen=True, eq=False)
class Theme:
    colours: Mapping[str, Colour]
    typeface: Typeface = SANS
    logo: Image | None = None  # at the origin, with a millimetre for each pixel
    files: tuple[str, ...] = ()  # that the theme was read from

    def colour(self, role: str) -> Colour:
        """Return the colour of a role. A colour that is given as #rrggbb stands for itself."""
        if role.startswith("#"):
            return Colour(role)
        return self.colours[role]

    def hex(self, role: str) -> str:
        return self.colour(role).hex

    def moved(self, shade: str, role: str) -> str:
        """Take a shade that goes with a role in the default theme, and return the one that goes with it in this."""
        default = default_theme().colours[role]
        return Colour(shade).moved(default, self.colours[role]).hex

    @property
    def is_cmyk(self) -> bool:
        return any(colour.cmyk for colour in self.colours.values())

    def logo_in(self, x: float, y: float, width: float, height: float, align: Align = "left") -> list[Item]:
        """Return the logo as large as fits the box, or nothing if the theme has none."""
        if self.logo is None:
            return []
        return [fitting(self.logo, x, y, width, height, align)]


def theme_file(name: str) -> str:
    """Return the path of a built-in theme."""
    return pattern_file(f"theme-{name}.yaml")


@cache
def default_theme() -> Theme:
    fields = _default_file()["colours"].entries()
    colours = {role: _read_colour(field) for role, field in fields.items()}
    return Theme(colours, files=(theme_file("default"),))


@cache
def _default_file() -> dict[str, Field]:
    return Document(theme_file("default")).root.entries()


def _followed_roles() -> dict[str, str]:
    """Return, for the role of each shade, the role of the main colour that it follows."""
    followed = {}
    for role, shades in _default_file()["x_shades"].entries().items():
        for shade in shades.words(_MOST_SHADES):
            followed[shade] = role
    return followed


def read_theme(document: Document) -> Theme:
    """Read a theme's file. Whatever the file leaves out goes with what it gives."""
    top = document.top("theme", "colours", "colors", "font", "bold_font", "logo")
    colours = _read_colours(top, document)
    typeface = SANS
    if "font" in top:
        typeface = FAMILIES.get(top["font"].word().lower()) or _read_typeface(top["font"])
    if "bold_font" in top:
        typeface = typeface._replace(bold=_read_typeface(top["bold_font"]).regular)
    files = [document.name, *filter(None, (typeface.regular, typeface.bold))]
    logo = None
    if "logo" in top:
        logo = _read_logo(top["logo"])
        files.append(top["logo"].file())
    return Theme(colours, typeface, logo, tuple(files))


def _read_colours(top: Record, document: Document) -> dict[str, Colour]:
    """Return every role's colour, and remark on any that the file makes too faint to read."""
    defaults = default_theme().colours
    fields = _colour_fields(top)
    changed = {}
    for role, field in fields.items():
        colour = _read_colour(field)
        if colour != defaults[role]:
            changed[role] = colour
    colours = _completed(changed)

    for text, ground in _TEXT_ON_GROUND:
        culprit = text if text in changed else ground
        contrast = colours[text].contrast(colours[ground])
        if culprit in changed and contrast < _READABLE:
            cause = f"{quoted(text)} on {quoted(ground)} is too faint to read: the contrast is {contrast:.1f} to 1"
            document.remark(fields[culprit].line, f"{cause}, and text needs {_READABLE}. Make one of them darker.")
    return colours


def _colour_fields(top: Record) -> dict[str, Field]:
    """Return the file's colours by their roles, under either spelling of the key."""
    roles = default_theme().colours
    fields = {}
    for key in ("colors", "colours"):
        if key not in top:
            continue
        top[key].record(roles)  # this notes the roles that we do not know
        for role, field in top[key].entries().items():
            if role in roles:
                fields[role] = field
    return fields


def _completed(changed: Mapping[str, Colour]) -> dict[str, Colour]:
    """Return a colour for every role. The roles that were not changed follow those that were."""
    defaults = default_theme().colours
    colours = {**defaults, **changed}
    if ACCENT in changed and RED not in changed and colours[ACCENT].has_hue_of(colours[RED]):
        colours[RED] = Colour(_SPARE_CREASE)
    for shade, role in _followed_roles().items():
        if shade not in changed:
            colours[shade] = defaults[shade].moved(defaults[role], colours[role])
    for text, ground in _TEXT_ON_GROUND:
        is_ours_to_choose = text.startswith("on_") and text not in changed
        if is_ours_to_choose and colours[text].contrast(colours[ground]) < _READABLE:
            colours[text] = max(colours[INK], colours[WHITE], key=colours[ground].contrast)
    return colours


def _read_colour(field: Field) -> Colour:
    if field.value is None:
        example = f'{field.path[-1]}: "#b0003a"'
        raise field.error(f"{field.label} has no colour, since YAML takes # for a comment. Use quotes: {example}")
    if isinstance(field.value, list):
        inks = ", ".join(field.words(4))
        text = f"cmyk({inks})"
    else:
        text = field.word()
    with field.located():
        return parse_colour(text)


def _read_typeface(field: Field) -> Typeface:
    """Return the typeface of a font file that the theme names."""
    from foldkit.draw.font_files import load_font

    path = field.file()
    try:
        family = load_font(path).family
    except FileError as error:
        raise field.error(f"{error} Without a file, there is {SANS.family} or {SERIF.family}.") from None
    return Typeface(family, "sans-serif", regular=path, bold=path)


def _read_logo(field: Field) -> Image:
    path = field.file()
    try:
        logo = load_image(path, "the logo")
    except FileError as error:
        raise field.error(str(error)) from None
    return reduced(logo, _LOGO_PIXELS, _LOGO_PIXELS)
