"""Typefaces, and where their files are. Nothing here loads a font, so reading a theme stays quick."""

import os
import re
from typing import NamedTuple


class Typeface(NamedTuple):
    family: str
    stand_ins: str  # for a viewer that lacks the family, as CSS lists them
    regular: str | None = None  # a user's files; a built-in family comes from its package
    bold: str | None = None

    def file(self, bold: bool, italic: bool = False) -> str:
        """Return the path of the file that holds a style. A user's file stands for its italic too."""
        own = self.bold if bold else self.regular
        return own or _installed_file(self.family, bold, italic)

    @property
    def css(self) -> str:
        """The family and its stand-ins, as the value of font-family. A name that is not plain words needs quotes."""
        if re.fullmatch("[A-Za-z]+( [A-Za-z]+)*", self.family):
            return f"{self.family}, {self.stand_ins}"
        escaped = re.sub(r"['\\]", r"\\\g<0>", self.family)
        return f"'{escaped}', {self.stand_ins}"


SANS = Typeface("Fira Sans", "Helvetica, Arial, sans-serif")
SERIF = Typeface("PT Serif", "Georgia, Times, serif")
FAMILIES = {"fira sans": SANS, "sans": SANS, "sans-serif": SANS, "pt serif": SERIF, "serif": SERIF}


def _installed_file(family: str, bold: bool, italic: bool) -> str:
    """Return a built-in font's path. Asking fontpkg for it would search every installed package, which is slow."""
    import fontpkg_fira_sans
    import fontpkg_pt_serif

    style = ("Bold" if bold else "") + ("Italic" if italic else "") or "Regular"
    if family == SERIF.family:
        return os.path.join(fontpkg_pt_serif.__path__[0], "files", f"PT_Serif-Web-{style}.ttf")
    return os.path.join(fontpkg_fira_sans.__path__[0], "files", f"FiraSans-{style}.ttf")
