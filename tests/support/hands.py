"""A player with one device, who works the game through SDL's event queue alone."""

import ctypes
from collections import Counter
from functools import cache
from itertools import pairwise
from pathlib import Path

import pygame
import pytest

from game.input.actions import KEYBOARD, Device
from game.text.translation import _ as translated
from game.ui.widgets.options import Stepper

KEY_NAMES = {"confirm": "return", "back": "escape", "next": "tab", "hint": "h", "pause": "p", "lab": "l"}
PAD_BUTTONS = {"confirm": 0, "back": 1, "lab": 2, "hint": 3, "pause": 6, "next": 10}
PAD_BUTTONS |= {"up": 11, "down": 12, "left": 13, "right": 14}


class Hand:
    def __init__(self, game):
        self.game = game

    def widget(self, key):
        page = self.game.scene.page
        found = self.game.find(key)
        assert found, f"no {key!r} on {self.game.showing}: {[w.id for w in page.root.walk() if w.focusable]}"
        return found

    def choose(self, *keys):
        for key in keys:
            self.press_widget(key)
            self.game.finish_jobs()

    def set(self, key, value):
        """Steps an option until it shows the value."""
        for _ in range(80):
            if self.widget(key).value in (value, translated(value)):
                return
            self.step_option(key, 1)
        raise AssertionError(f"{key} never showed {value}")

    def type(self, text):
        """On the keyboard on screen."""
        self.choose(*({" ": "Space"}.get(char, char) for char in text))

    def solve(self):
        for target in self.game.state.unfound:
            self.trace(target.cells)

    def put_down(self):
        pass


class Pointing(Hand):
    def tap(self, position):
        self.down(position)
        self.up(position)

    def drag(self, *positions):
        self.down(positions[0])
        for position in positions[1:]:
            self.move(position)
        self.up(positions[-1])

    def centre(self, cell):
        return self.game.scene.board.lattice.centre(cell)

    def trace(self, cells):
        self.drag(*map(self.centre, cells))

    def reveal(self, key):
        """Scrolls by dragging until the part of the widget that is pressed shows, and returns that part."""
        for _ in range(200):
            page, widget = self.game.scene.page, self.widget(key)
            part = getattr(widget, "value_rect", widget.rect)
            if page.visible_part(widget).collidepoint(part.center):
                return part
            view = next(s for s in page.root.walk() if hasattr(s, "viewport") and widget in s.walk()).rect
            way = 1 if part.centery < view.centery else -1
            self.drag((view.right - 2, view.centery), (view.right - 2, view.centery + way * view.height // 2))
        raise AssertionError(f"{key} cannot be scrolled into view")

    def press_widget(self, key):
        self.tap(self.reveal(key).center)

    def step_option(self, key, sign):
        self.reveal(key)
        self.tap(self.widget(key).arrow(sign).center)

    def pause(self):
        self.choose("pause")


class Mouse(Pointing):
    def down(self, position, button=1):
        self.game.send(pygame.MOUSEBUTTONDOWN, pos=position, button=button, touch=False)

    def move(self, position):
        self.game.send(pygame.MOUSEMOTION, pos=position, rel=(0, 0), buttons=(0, 0, 0), touch=False)

    def up(self, position):
        self.game.send(pygame.MOUSEBUTTONUP, pos=position, button=1, touch=False)


class Touch(Pointing):
    def down(self, position, finger=0):
        self._send(pygame.FINGERDOWN, position, finger)
        # SDL echoes a touch as a mouse event.
        self.game.send(pygame.MOUSEBUTTONDOWN, pos=position, button=1, touch=True)

    def move(self, position, finger=0):
        self._send(pygame.FINGERMOTION, position, finger)

    def up(self, position, finger=0):
        self._send(pygame.FINGERUP, position, finger)
        self.game.send(pygame.MOUSEBUTTONUP, pos=position, button=1, touch=True)

    def _send(self, kind, position, finger):
        width, height = self.game.shell.style.window
        self.game.send(kind, touch_id=1, finger_id=finger, x=position[0] / width, y=position[1] / height)


class Stepping(Hand):
    """Moves by the four directions alone, so that whatever it reaches needs no Tab."""

    def reach(self, key):
        tried = Counter()
        for _ in range(600):
            focus, goal = self.game.scene.page.focus, self.widget(key)
            if focus is goal:
                return
            if focus.id == "board":
                self.press("next")
                continue
            here, there = focus.rect, goal.rect
            gains = {"up": here.top - there.bottom, "down": there.top - here.bottom}
            if not isinstance(focus, Stepper):
                gains |= {"left": here.left - there.right, "right": there.left - here.right}
            place = focus.id, getattr(focus, "picked", 0), here.y
            way = min(gains, key=lambda name: (tried[place, name], -gains[name]))
            tried[place, way] += 1
            self.press(way)
        raise AssertionError(f"{key} cannot be reached on {self.game.showing}")

    def press_widget(self, key):
        self.reach(key)
        self.press("confirm")

    def step_option(self, key, sign):
        self.reach(key)
        self.press("right" if sign > 0 else "left")

    def cursor(self):
        scene = self.game.scene
        player = scene.seats.player_of(self.device) if scene.seats.devices else scene.state.turn
        return scene.game.selections[player].cursor

    def walk(self, start, end):
        down, right = end[0] - start[0], end[1] - start[1]
        for way in ["down"] * down + ["up"] * -down + ["right"] * right + ["left"] * -right:
            self.press(way)

    def trace(self, cells):
        while self.game.scene.page.focus is not self.game.scene.board:
            self.press("next")
        self.walk(self.cursor(), cells[0])
        self.press("confirm")
        for start, end in pairwise(cells):
            self.walk(start, end)
        self.press("confirm")

    def pause(self):
        self.press("pause")


class Keyboard(Stepping):
    device = KEYBOARD

    def hold(self, name, mod=0):
        self.game.send(pygame.KEYDOWN, key=pygame.key.key_code(KEY_NAMES.get(name, name)), mod=mod)

    def let_go(self, name):
        self.game.send(pygame.KEYUP, key=pygame.key.key_code(KEY_NAMES.get(name, name)), mod=0)

    def press(self, name, mod=0):
        self.hold(name, mod)
        self.let_go(name)

    def type(self, text):
        for char in text:
            if char.isascii():
                self.press("space" if char == " " else char.lower())
            self.game.send(pygame.TEXTINPUT, text=char)


@cache
def _sdl():
    """The SDL library that pygame has loaded, for its virtual gamepads."""
    package = Path(pygame.__file__).parent
    found = [*package.parent.glob("pygame_ce.libs/libSDL2-2*"), *package.glob("SDL2.dll")]
    found += package.glob(".dylibs/libSDL2-2*")
    if not found:
        pytest.skip("this pygame does not bundle SDL")
    sdl = ctypes.CDLL(str(found[0]))
    sdl.SDL_JoystickOpen.restype = ctypes.c_void_p
    return sdl


class Pad(Stepping):
    """A virtual pad, which SDL reports just as it would a real one."""

    # SDL's type of joystick, then its axes, buttons and hats.
    build = 1, 6, 15, 0

    def __init__(self, game):
        super().__init__(game)
        self._handle = ctypes.c_void_p(_sdl().SDL_JoystickOpen(_sdl().SDL_JoystickAttachVirtual(*self.build)))
        self.device = Device("pad", _sdl().SDL_JoystickInstanceID(self._handle))
        game.frame()

    def hold(self, name, value=1):
        _sdl().SDL_JoystickSetVirtualButton(self._handle, PAD_BUTTONS.get(name, name), value)
        self.game.frame()

    def let_go(self, name):
        self.hold(name, 0)

    def press(self, name):
        self.hold(name)
        self.let_go(name)

    def tilt(self, x, y, first_axis=0):
        """The right stick's axes start at 2. The triggers' start at 4, and rest at -1."""
        for axis, share in enumerate((x, y), first_axis):
            _sdl().SDL_JoystickSetVirtualAxis(self._handle, axis, ctypes.c_int16(round(share * 32767)))
        self.game.frame()

    def put_down(self):
        """Unplugs it."""
        sdl = _sdl()
        for index in range(sdl.SDL_NumJoysticks()):
            if sdl.SDL_JoystickGetDeviceInstanceID(index) == self.device.number:
                sdl.SDL_JoystickClose(self._handle)
                sdl.SDL_JoystickDetachVirtual(index)
                return


class ArcadeStick(Pad):
    """A stick and two buttons on a joystick for which SDL has no controller mapping."""

    build = 3, 2, 2, 1
    _TILTS = (("up", (0, -1)), ("down", (0, 1)), ("left", (-1, 0)), ("right", (1, 0)))

    def hold(self, name, value=1):
        if tilt := dict(self._TILTS).get(name):
            self.tilt(tilt[0] * value, tilt[1] * value)
        else:
            super().hold(name, value)

    def hat(self, bits):
        """1 is up, 2 right, 4 down and 8 left."""
        _sdl().SDL_JoystickSetVirtualHat(self._handle, 0, bits)
        self.game.frame()

    def trace(self, cells):
        """A straight word, by one flick along it."""
        self.walk(self.cursor(), cells[0])
        self.press("confirm")
        self.tilt(cells[1][1] - cells[0][1], cells[1][0] - cells[0][0])
        self.tilt(0, 0)
        self.press("confirm")

    def pause(self):
        self.press("back")


class Switch(Hand):
    """Has only the space bar, and waits for the scanning highlight to reach what it wants."""

    def __init__(self, game):
        super().__init__(game)
        self.presses = 0

    def press_on(self, wanted):
        """Waits until `wanted` is true of the highlighted item."""
        shell = self.game.shell
        for _ in range(200):
            if (item := shell.scanner.item) and wanted(item):
                self.presses += 1
                Keyboard(self.game).type(" ")
                return item
            for _ in range(shell.settings.scan_ms // 250):
                self.game.app.frame(250)
        raise AssertionError(f"scanning never reached it on {self.game.showing}")

    def press_label(self, label):
        self.press_on(lambda item: item.label == label)

    def press_at(self, position):
        """Goes down through the levels. `position` is asked each time, since the page may scroll."""
        while self.press_on(lambda item: not item.label and item.rect.collidepoint(position())).items:
            pass

    def press_widget(self, key):
        self.press_at(lambda: self.widget(key).rect.center)

    def step_option(self, key, sign):
        self.press_on(lambda item: item.rect.collidepoint(self.widget(key).rect.center))
        self.press_label("Next" if sign > 0 else "Previous")

    def trace(self, cells):
        """Takes each cell until the word is found."""
        board = self.game.scene.board
        for cell in cells:
            self.press_at(lambda cell=cell: board.lattice.centre(cell))
            if not board.game.selection.chosen:
                return


HANDS = {
    "switch": Switch,
    "stick": ArcadeStick,
    "mouse": Mouse,
    "touch": Touch,
    "keyboard": Keyboard,
    "pad": Pad,
}
