"""The languages that the game ships, and those that the user's system asks for."""

import os
import re
import sys
from functools import cache
from pathlib import Path

from game.system.paths import ASSETS

SOURCE_LANGUAGE = "en"  # of the messages in the code, so it needs no catalogue
CATALOGUES = ASSETS / "locale"

_VARIABLES = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")  # in gettext's order


@cache
def languages() -> tuple[str, ...]:
    """The codes of the languages that have both a catalogue and words, English first."""
    codes = sorted(path.stem for path in CATALOGUES.glob("*.mo"))
    return SOURCE_LANGUAGE, *(code for code in codes if (ASSETS / "words" / code).is_dir())


def system_language() -> str:
    """The first of the user's preferred languages that the game ships, or else English."""
    return next((code for code in preferred_languages() if code in languages()), SOURCE_LANGUAGE)


def preferred_languages() -> list[str]:
    """The codes of the user's languages, best first, whether or not the game ships them."""
    named = next(filter(None, map(os.environ.get, _VARIABLES)), None)
    return [language_of_locale(name) for name in (named.split(":") if named else _desktop_locales())]


def language_of_locale(name: str) -> str:
    """Gives "pt" for "pt_BR.UTF-8" or "pt-BR"."""
    return re.split(r"[-_.@]", name)[0].lower()


def _desktop_locales() -> list[str]:
    """Windows and macOS set no variable for a program that is started from the desktop."""
    if sys.platform == "win32":
        import ctypes
        import locale

        return [locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")]
    if sys.platform == "darwin":
        import plistlib

        try:
            preferences = (Path.home() / "Library/Preferences/.GlobalPreferences.plist").read_bytes()
            return list(plistlib.loads(preferences).get("AppleLanguages", ()))
        except OSError, ValueError:
            return []
    return []
