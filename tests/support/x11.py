"""The game as a process of its own, in a real window on a virtual X display."""

import os
import shutil
import subprocess
import sys
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path

import pygame
import pytest

from game import TITLE
from tests.support.hands import KEY_NAMES, Keyboard, Mouse, Touch

SCREEN = (1600, 1000)
GAME = (sys.executable, "-m", "game")

_ROOT = Path(__file__).parents[2]
# Only a failing test waits this long.
_PATIENCE_SECONDS = 60
# xdotool misplaces a window that has a title bar or a border.
_OPENBOX_SETTINGS = """<openbox_config xmlns="http://openbox.org/3.4/rc">
<theme><keepBorder>no</keepBorder></theme>
<applications><application class="*"><decor>no</decor></application></applications>
</openbox_config>"""


def wait_for(condition, what):
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while not (result := condition()):
        assert time.monotonic() < deadline, f"waited in vain for {what}"
        time.sleep(0.03)
    return result


@contextmanager
def _running(command, **options):
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.terminate()
            try:
                process.wait(10)
            except subprocess.TimeoutExpired:
                process.kill()


class Display(ExitStack):
    """Xvfb and openbox. Leaving it ends them, and every game that was opened on it."""

    def __init__(self, folder, size=SCREEN):
        super().__init__()
        if missing := [name for name in ("Xvfb", "openbox", "xdotool") if not shutil.which(name)]:
            (pytest.fail if os.environ.get("CI") else pytest.skip)(f"needs {', '.join(missing)}")
        self.folder, self.size = folder, size

    def start(self):
        # Xvfb picks a free display, prints its number when ready, and keeps its pixels in a file.
        command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-nocursor"]
        command += ["-screen", "0", "{}x{}x24".format(*self.size), "-fbdir", self.folder]
        server = self.enter_context(_running(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL))
        self.env = os.environ | {"DISPLAY": f":{int(server.stdout.readline())}", "SDL_VIDEODRIVER": "x11"}
        settings, ready = self.folder / "rc.xml", self.folder / "ready"
        settings.write_text(_OPENBOX_SETTINGS)
        command = ["openbox", "--sm-disable", "--config-file", settings, "--startup", f"touch '{ready}'"]
        self.enter_context(_running(command, env=self.env, stdout=subprocess.DEVNULL))
        wait_for(ready.exists, "openbox")
        self.xdotool("mousemove", 0, 0)

    def xdotool(self, *words, check=True):
        command = ["xdotool", *map(str, words)]
        return subprocess.run(command, env=self.env, capture_output=True, text=True, check=check).stdout

    def picture(self):
        pixels = (self.folder / "Xvfb_screen0").read_bytes()[-4 * self.size[0] * self.size[1] :]
        return pygame.image.frombytes(pixels, self.size, "BGRA")

    def open(self, *arguments, program=GAME, **env):
        """Returns once the game's window has the focus."""
        before = self.focused_game()
        process = self.enter_context(_running([*program, *arguments], env=self.env | env, cwd=_ROOT))

        def new_window():
            assert process.poll() is None, f"the game ended with status {process.returncode}"
            return (focused := self.focused_game()) != before and focused

        return Window(self, process, wait_for(new_window, "a window"))

    def focused_game(self):
        number = self.xdotool("getactivewindow", check=False).strip()
        return number and self.xdotool("getwindowname", number, check=False).strip() == TITLE and number


class Window:
    def __init__(self, display, process, number):
        self.display, self.process, self.number = display, process, number

    @property
    def rect(self):
        lines = self.display.xdotool("getwindowgeometry", "--shell", self.number).split()
        values = dict(line.split("=") for line in lines)
        return pygame.Rect([int(values[name]) for name in ("X", "Y", "WIDTH", "HEIGHT")])

    def press(self, key):
        # SDL takes a key that is pressed again within two milliseconds for the X server's own repeat.
        self.display.xdotool("key", "--delay", 0, key, "sleep", 0.003)

    def point(self, position, *then):
        self.display.xdotool("mousemove", "--window", self.number, *position, *then)

    def resize(self, size):
        self.display.xdotool("windowmove", self.number, 0, 0, "windowsize", self.number, *size)

    def expect(self, twin, area):
        """Waits until an area is, pixel for pixel, what a headless game shows once it has come to rest."""
        twin.finish_jobs()
        twin.wait(3)
        # The living backdrop shows at a rounded corner, and the two games' clocks differ.
        area = area.inflate([-twin.shell.style.px(28)] * 2)
        surface = twin.app.window.get_surface()
        wanted = pygame.image.tobytes(surface.subsurface(area), "RGB")

        def matches():
            assert self.process.poll() is None, f"the game ended with status {self.process.returncode}"
            rect, screen = self.rect, self.display.picture()
            seen = screen.subsurface(area.move(rect.topleft).clamp(screen.get_rect()))
            return rect.size == surface.size and pygame.image.tobytes(seen, "RGB") == wanted

        try:
            wait_for(matches, f"{twin.showing} to show: see the pictures in {self.display.folder}")
        except AssertionError:
            twin.screenshot(self.display.folder / "wanted.png")
            self.photograph(self.display.folder / "seen.png")
            raise

    def photograph(self, path):
        opaque = pygame.image.tobytes(self.display.picture(), "RGB")
        pygame.image.save(pygame.image.frombytes(opaque, self.display.size, "RGB"), path)


class _RealPointing:
    """Does in a real window whatever it does in a headless game, which tells it where things are."""

    def __init__(self, twin, window):
        super().__init__(twin)
        self.window = window

    def down(self, position):
        super().down(position)
        self.window.point(position, "mousedown", 1)

    def move(self, position):
        super().move(position)
        self.window.point(position)

    def up(self, position):
        super().up(position)
        self.window.point(position, "mouseup", 1)


class RealMouse(_RealPointing, Mouse):
    pass


class RealTouch(_RealPointing, Touch):
    """For a game that was started with SDL_MOUSE_TOUCH_EVENTS=1."""


class RealKeyboard(Keyboard):
    def __init__(self, twin, window):
        super().__init__(twin)
        self.window = window

    def press(self, name):
        super().press(name)
        self.window.press(KEY_NAMES.get(name, name).capitalize())
