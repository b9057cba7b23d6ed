"""Where the built-in typeface is."""

import fontpkg

_REGULAR, _BOLD = 400, 700


def font_file(bold: bool) -> str:
    return str(fontpkg.path("Fira Sans", weight=_BOLD if bold else _REGULAR))
