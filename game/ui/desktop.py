"""The desktop's clipboard, file viewer and reduced-motion preference."""

import os
import sys
from contextlib import suppress
from pathlib import Path

import pygame

_SPI_GETCLIENTAREAANIMATION = 0x1042
# Commands that print the preference, and what they print when motion is to be reduced.
_QUERIES = {
    "darwin": ("defaults read com.apple.universalaccess reduceMotion", "1"),
    "kde": ("kreadconfig6 --group KDE --key AnimationDurationFactor", "0"),
    "gnome": ("gsettings get org.gnome.desktop.interface enable-animations", "false"),
}


def prefers_reduced_motion() -> bool:
    if sys.platform == "win32":
        import ctypes

        animated = ctypes.c_int(1)
        ctypes.windll.user32.SystemParametersInfoW(_SPI_GETCLIENTAREAANIMATION, 0, ctypes.byref(animated), 0)
        return not animated.value
    import subprocess

    desktop = "kde" if "KDE" in os.environ.get("XDG_CURRENT_DESKTOP", "") else "gnome"
    command, reduced = _QUERIES.get(sys.platform, _QUERIES[desktop])
    try:
        return (
            subprocess.run(command.split(), capture_output=True, text=True, timeout=2).stdout.strip()
            == reduced
        )
    except OSError, subprocess.TimeoutExpired:
        return False


def copy(text: str) -> bool:
    with suppress(pygame.error):
        pygame.scrap.put_text(text)
        return True
    return False


def pasted() -> str:
    with suppress(pygame.error, UnicodeDecodeError):
        return pygame.scrap.get_text()
    return ""


def show(path: Path) -> bool:
    """Opens a file or folder in the user's own program. Waits a moment to learn whether that worked."""
    import subprocess

    try:
        if sys.platform == "win32":
            os.startfile(path)
            return True
        command = ["open" if sys.platform == "darwin" else "xdg-open", path.absolute()]
        quiet = subprocess.DEVNULL
        viewer = subprocess.Popen(command, stdin=quiet, stdout=quiet, stderr=quiet, start_new_session=True)
        return viewer.wait(timeout=2) == 0
    except subprocess.TimeoutExpired:
        return True  # Some openers last as long as the viewer does.
    except OSError:
        return False
