"""The part of the world that the user's settings name."""

import os
import re
import sys

_MAC_SETTINGS = ("~/Library/Preferences/.GlobalPreferences.plist", "/Library/Preferences/.GlobalPreferences.plist")
_LONGEST_NAME = 85  # of a locale on Windows


def region() -> str:
    """Two capitals, or nothing, from a locale such as en_US.UTF-8, sr-Latn-RS or en_GB@rg=uszzzz."""
    name = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_PAPER", "LANG"))), "") or _system_locale()
    match = re.search(r"[@;]rg=([a-z]{2})", name, re.I) or re.match(
        r"[a-z]{2,3}(?:[_-][a-z]{4})?[_-]([a-z]{2})\b", name, re.I
    )
    return match[1].upper() if match else ""


def _system_locale() -> str:
    if sys.platform == "win32":
        import ctypes

        name = ctypes.create_unicode_buffer(_LONGEST_NAME)
        ctypes.windll.kernel32.GetUserDefaultLocaleName(name, _LONGEST_NAME)
        return name.value
    if sys.platform == "darwin":
        return next(filter(None, map(_mac_locale, _MAC_SETTINGS)), "")
    return ""


def _mac_locale(path: str) -> str:
    import plistlib
    from xml.parsers.expat import ExpatError

    try:
        with open(os.path.expanduser(path), "rb") as file:
            return str(plistlib.load(file)["AppleLocale"])
    except (OSError, ValueError, ExpatError, KeyError, TypeError):
        return ""
