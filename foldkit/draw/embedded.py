"""A theme's font and logo, made small and put into a web page."""

import base64
import io

from foldkit.draw.theme import Theme
from foldkit.draw.typeface import SANS

_LOGO_PIXELS = (600, 180)  # three times its room


def font_rules(theme: Theme, text: str) -> str:
    """The theme's own typeface, cut down to the text's characters and the Latin ones that dates may need."""
    if theme.typeface == SANS:
        return ""
    from fontTools import subset, ttLib

    rules = f':root {{ --sans: "House", {theme.typeface.stand_ins}; --serif: var(--sans); }}\n'
    for path, weight in {theme.typeface.file(bold): 700 if bold else 400 for bold in (True, False)}.items():
        font, data = ttLib.TTFont(path, fontNumber=0, recalcTimestamp=False), io.BytesIO()
        options = subset.Options(hinting=False)
        options.drop_tables += ["FFTM", "TTFA"]  # the notes of font editors, of which it would warn
        cutter = subset.Subsetter(options)
        cutter.populate(unicodes=[*range(0x180), *map(ord, text + text.upper())])
        cutter.subset(font)
        font.flavor = "woff"
        font.save(data)
        rules += f'@font-face {{ font-family: "House"; font-weight: {weight}; src: url({_url("font/woff", data)}); }}\n'
    return rules


def logo(theme: Theme) -> str:
    if theme.logo is None:
        return ""
    from PIL import Image

    picture, data = Image.open(io.BytesIO(theme.logo.data)).convert("RGBA"), io.BytesIO()
    picture.thumbnail(_LOGO_PIXELS)
    picture.save(data, "PNG")
    return f'<img class="logo" alt="" src="{_url("image/png", data)}">'


def _url(media_type: str, data: io.BytesIO) -> str:
    return f"data:{media_type};base64,{base64.b64encode(data.getvalue()).decode()}"
