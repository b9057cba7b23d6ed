"""Paper sizes, the part of a page that every home printer reaches, and the size that a region uses."""

import os
import re
import sys
from typing import NamedTuple

DEAD_BAND = 18.2  # mm at the top and the bottom: the 18 that some printers lose, and room for a line's width


class PaperSize(NamedTuple):
    name: str
    width: float
    height: float

    @property
    def bottom(self) -> float:
        """The lowest place on the page that every printer reaches."""
        return self.height - DEAD_BAND


KIT_PAPERS = {
    "a4": PaperSize("A4", 210, 297),
    "letter": PaperSize("Letter", 215.9, 279.4),
    "legal": PaperSize("Legal", 215.9, 355.6),
    "a3": PaperSize("A3", 297, 420),
    "tabloid": PaperSize("Tabloid", 279.4, 431.8),
}
BOOK_PAPERS = KIT_PAPERS | {
    "a5": PaperSize("A5", 148, 210),
    "5.5x8.5": PaperSize("5.5 x 8.5 in", 139.7, 215.9),
    "6x9": PaperSize("6 x 9 in", 152.4, 228.6),
    "7x10": PaperSize("7 x 10 in", 177.8, 254),
    "8x10": PaperSize("8 x 10 in", 203.2, 254),
}
_LETTER_REGIONS = {"BZ", "CA", "CL", "CO", "CR", "GT", "MX", "NI", "PA", "PH", "PR", "SV", "US", "VE"}
_LOCALE_VARIABLES = ("LC_ALL", "LC_PAPER", "LANG")  # the first that is set wins
_CHOSEN_REGION = r"(?i)[@;]rg=([a-z]{2})"  # as in en_GB@rg=uszzzz
_LOCALE_REGION = r"(?i)[a-z]{2,3}(?:[_-][a-z]{4})?[_-]([a-z]{2})\b"  # en_US.UTF-8, sr-Latn-RS
_MAC_SETTINGS = ("~/Library/Preferences/.GlobalPreferences.plist", "/Library/Preferences/.GlobalPreferences.plist")
_LONGEST_NAME = 85  # of a locale on Windows


def usual_paper() -> str:
    """Return the name of the paper that is usual in the user's region."""
    return "letter" if region() in _LETTER_REGIONS else "a4"


def region() -> str:
    """Return the user's region as two capitals, or an empty text if their locale names none."""
    name = _locale_name()
    match = re.search(_CHOSEN_REGION, name) or re.match(_LOCALE_REGION, name)
    return match[1].upper() if match else ""


def _locale_name() -> str:
    for variable in _LOCALE_VARIABLES:
        if os.environ.get(variable):
            return os.environ[variable]
    return _system_locale()


def _system_locale() -> str:
    """Ask Windows or macOS for the locale, since neither need put it in the environment."""
    if sys.platform == "win32":
        import ctypes

        name = ctypes.create_unicode_buffer(_LONGEST_NAME)
        ctypes.windll.kernel32.GetUserDefaultLocaleName(name, _LONGEST_NAME)
        return name.value
    if sys.platform == "darwin":
        for path in _MAC_SETTINGS:
            if locale := _mac_locale(path):
                return locale
    return ""


def _mac_locale(path: str) -> str:
    import plistlib
    from xml.parsers.expat import ExpatError

    try:
        with open(os.path.expanduser(path), "rb") as file:
            return str(plistlib.load(file)["AppleLocale"])
    except (OSError, ValueError, ExpatError, KeyError, TypeError):
        return ""
