"""The size at which the window opens, in points."""

import sys

import pygame

from game.ui.style import MIN_WINDOW

type Size = tuple[int, int]

_USUAL_WINDOW = (1280, 800)
_MOST_PERCENT = 92  # of the screen, to leave room for panels and the title bar
_TITLE_BAR = 40
_SPI_GETWORKAREA = 0x30


def first_size(screen: Size) -> Size:
    width, height = screen
    return (
        min(_USUAL_WINDOW[0], width, max(MIN_WINDOW[0], width * _MOST_PERCENT // 100)),
        min(_USUAL_WINDOW[1], height - _TITLE_BAR, height * _MOST_PERCENT // 100),
    )


def holds_the_game(size: Size) -> bool:
    """Whether a window is at least the size that the screens are laid out for, either way up."""
    return min(size) >= min(MIN_WINDOW) and max(size) >= max(MIN_WINDOW)


def usable_screen() -> Size:
    if sys.platform == "win32" and pygame.display.get_driver() == "windows":
        # Here SDL gives the desktop's size in pixels, taskbar included, but takes a window's in points.
        from ctypes import byref, windll, wintypes

        area, dpi = wintypes.RECT(), windll.user32.GetDpiForSystem()
        windll.user32.SystemParametersInfoW(_SPI_GETWORKAREA, 0, byref(area), 0)
        return (area.right - area.left) * 96 // dpi, (area.bottom - area.top) * 96 // dpi
    return pygame.display.get_desktop_sizes()[0]
