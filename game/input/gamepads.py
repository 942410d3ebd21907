"""Gamepads. The only module that touches pygame's provisional controller interface."""

import math
from contextlib import suppress
from typing import cast

import pygame
from pygame._sdl2 import controller

from game.input.actions import Action, Captured, Command, CommandName, Device, Unplugged
from game.input.bindings import BUTTONS, STEPS, Bindings
from game.input.repeat import HeldDirections
from game.storage.settings import PadStyle

# The stick engages further out than it lets go, so that a wobble at the edge is not many presses.
ENGAGE, LET_GO = 0.55, 0.35
_FULL_TILT = 32767
# Past this share of the tilt, an axis is part of the direction: diagonals get 30°, the others 60°.
_DIAGONAL_SHARE = 0.5
_STYLE_MARKS: dict[PadStyle, tuple[str, ...]] = {
    "playstation": ("ps3", "ps4", "ps5", "playstation", "dualshock", "dualsense", "sony"),
    "nintendo": ("nintendo", "switch", "joy-con"),
}


def style_of(name: str) -> PadStyle:
    named = (style for style, marks in _STYLE_MARKS.items() if any(mark in name.lower() for mark in marks))
    return next(named, "xbox")


class _Pad:
    def __init__(self, number: int, handle: controller.Controller | None) -> None:
        self.handle = handle
        self.style = style_of(handle.name if handle else "")
        self.held = HeldDirections(Device("pad", number))
        self.stick = [0.0, 0.0]
        self._engaged: tuple[int, int] | None = None

    def tick(self, ms: float) -> list[Action]:
        # Read here and not per event, since the two axes of one flick arrive apart.
        x, y = self.stick
        tilt = math.hypot(x, y)
        if tilt < (LET_GO if self._engaged else ENGAGE):
            self._engaged = None
            self.held.release("stick")
            return [*self.held.tick(ms)]
        down, right = (round(math.copysign(abs(axis) > _DIAGONAL_SHARE * tilt, axis)) for axis in (y, x))
        straight = (down, 0) if abs(y) >= abs(x) else (0, right)
        before, self._engaged = self._engaged, (down, right)
        if before is None or before[0] * down + before[1] * right < 0:
            return [self.held.press("stick", (down, right), straight)]
        self.held.steer("stick", (down, right), straight)
        return [*self.held.tick(ms)]


class Gamepads:
    def __init__(self) -> None:
        self.bindings = Bindings(BUTTONS, {})
        self._pads: dict[int, _Pad] = {}

    def start(self) -> None:
        """Pads that are already plugged in then announce themselves, as later ones do."""
        with suppress(pygame.error):
            pygame.joystick.init()
            controller.init()

    def style(self, device: Device) -> PadStyle:
        return self._pads[device.number].style if device.number in self._pads else "xbox"

    def translate(self, event: pygame.Event, capturing: bool) -> list[Action]:
        if event.type == pygame.CONTROLLERDEVICEADDED:
            # It may be gone again already.
            with suppress(pygame.error):
                handle = controller.Controller(event.device_index)
                number = handle.as_joystick().get_instance_id()
                self._pads[number] = _Pad(number, handle)
            return []
        device = Device("pad", event.instance_id)
        if event.type == pygame.CONTROLLERDEVICEREMOVED:
            gone = self._pads.pop(device.number, None)
            if gone and gone.handle:
                gone.handle.quit()
            return [Unplugged(device)]
        pad = self._pads.get(device.number) or self._pads.setdefault(device.number, _Pad(device.number, None))
        if event.type == pygame.CONTROLLERAXISMOTION:
            if event.axis < len(pad.stick):
                pad.stick[event.axis] = event.value / _FULL_TILT
            return []
        if event.type == pygame.CONTROLLERBUTTONUP:
            pad.held.release(event.button)
            return []
        if capturing:
            return [Captured(device, event.button)]
        name = self.bindings.name_of(event.button)
        if name in STEPS:
            return [pad.held.press(event.button, STEPS[name])]
        return [Command(device, cast(CommandName, name))] if name else []

    def tick(self, ms: float) -> list[Action]:
        return [action for pad in self._pads.values() for action in pad.tick(ms)]

    def rumble(self, device: Device, strength: float, ms: int) -> None:
        pad = self._pads.get(device.number) if device.kind == "pad" else None
        if pad and pad.handle:
            with suppress(pygame.error):
                pad.handle.rumble(strength, strength, ms)

    def release_all(self) -> None:
        for pad in self._pads.values():
            pad.held.release_all()
            pad.stick = [0.0, 0.0]
