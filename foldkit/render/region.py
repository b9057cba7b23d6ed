"""The part of the world that the user's settings name."""

import locale
import os
import re
import sys


def region() -> str:
    setting = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_PAPER", "LANG"))), "")
    if not setting and sys.platform == "win32":
        import ctypes

        setting = locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultLCID(), "")
    match = re.match(r"[a-zA-Z]{2,3}[_-]([a-zA-Z]{2})\b", setting)
    return match[1].upper() if match else ""
