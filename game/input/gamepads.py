"""Gamepads and joysticks. The only module that touches pygame's provisional controller interface."""

from contextlib import suppress
from typing import cast

import pygame
from pygame._sdl2 import controller

from game.engine.directions import Direction
from game.input.actions import (
    Action,
    Captured,
    Command,
    CommandName,
    Device,
    JoystickInput,
    Step,
    Unplugged,
    Zoom,
)
from game.input.bindings import BUTTONS, STEPS, Bindings
from game.input.joysticks import FULL_TILT, Joystick, Layouts
from game.input.repeat import HeldDirections
from game.input.stick import Stick
from game.storage.settings import PadStyle

_STYLE_MARKS: dict[PadStyle, tuple[str, ...]] = {
    "playstation": ("ps3", "ps4", "ps5", "playstation", "dualshock", "dualsense", "sony"),
    "nintendo": ("nintendo", "switch", "joy-con"),
}
_RIGHT_STICK: dict[Direction, CommandName] = {
    (0, 1): "next_match",
    (0, -1): "previous_match",
    (1, 0): "next_letter",
    (-1, 0): "previous_letter",
}
_TRIGGER_DEAD_ZONE = 0.15
# How long a fully squeezed trigger takes to double or halve the zoom.
_DOUBLING_MS = 600


def style_of(name: str) -> PadStyle:
    named = (style for style, marks in _STYLE_MARKS.items() if any(mark in name.lower() for mark in marks))
    return next(named, "xbox")


class _Pad:
    def __init__(self, number: int, handle: controller.Controller | None = None) -> None:
        self.device, self.handle = Device("pad", number), handle
        self.style = style_of(handle.name if handle else "")
        self.held = HeldDirections(self.device)
        # By SDL's numbers: the left stick, the right stick, and the two triggers.
        self.axes = [0.0] * 6
        self._left, self._right = Stick(self.device), Stick(self.device)

    def press(self, control: object, name: str | None) -> list[Action]:
        if name in STEPS:
            return [self.held.press(control, STEPS[name])]
        return [Command(self.device, cast(CommandName, name))] if name in BUTTONS else []

    def tick(self, ms: float) -> list[Action]:
        self._left.x, self._left.y, self._right.x, self._right.y, zoom_out, zoom_in = self.axes
        actions: list[Action] = [*self.held.tick(ms), *self._left.tick(ms)]
        for step in self._right.tick(ms):
            if isinstance(step, Step):
                actions.append(Command(self.device, _RIGHT_STICK[step.straight]))
        if ms and abs(zoom_in - zoom_out) > _TRIGGER_DEAD_ZONE:
            actions.append(Zoom(self.device, 2 ** ((zoom_in - zoom_out) * ms / _DOUBLING_MS)))
        return actions


class Gamepads:
    def __init__(self) -> None:
        self.bindings = Bindings(BUTTONS, {})
        self.layouts: Layouts = {}
        # The pads that have no controller mapping.
        self.joysticks: dict[Device, Joystick] = {}
        self._pads: dict[Device, _Pad] = {}

    def start(self) -> None:
        """Starts SDL's pad support, which then sends an event for each pad that is already plugged in."""
        with suppress(pygame.error):
            pygame.joystick.init()
            controller.init()

    def style(self, device: Device) -> PadStyle:
        return self._pads[device].style if device in self._pads else "xbox"

    def button_for(self, device: Device, command: str) -> int | None:
        """The controller button that a prompt shows, or None if the pad has no control for the command."""
        if joystick := self.joysticks.get(device):
            has = command in joystick.commands(self.layouts).values()
            return BUTTONS[command][0] if has and command in BUTTONS else None
        return self.bindings.control_for(command) if command in BUTTONS else None

    def translate(self, event: pygame.Event, capturing: bool) -> list[Action]:
        if event.type == pygame.CONTROLLERDEVICEADDED:
            # It may be gone again already.
            with suppress(pygame.error):
                handle = controller.Controller(event.device_index)
                pad = _Pad(handle.as_joystick().get_instance_id(), handle)
                self._pads[pad.device] = pad
            return []
        device = Device("pad", event.instance_id)
        if device in self.joysticks:
            return []
        if event.type == pygame.CONTROLLERDEVICEREMOVED:
            gone = self._pads.pop(device, None)
            if gone and gone.handle:
                gone.handle.quit()
            return [Unplugged(device)]
        pad = self._pads.get(device) or self._pads.setdefault(device, _Pad(device.number))
        if event.type == pygame.CONTROLLERAXISMOTION:
            pad.axes[event.axis] = event.value / FULL_TILT
            return []
        if event.type == pygame.CONTROLLERBUTTONUP:
            pad.held.release(event.button)
            return []
        if capturing:
            return [Captured(device, event.button)]
        return pad.press(event.button, self.bindings.name_of(event.button))

    def translate_joystick(self, event: pygame.Event, capturing: bool) -> list[Action]:
        """Translates an unmapped joystick's events. SDL sends them for mapped pads too; those are ignored."""
        if event.type == pygame.JOYDEVICEADDED:
            with suppress(pygame.error):
                if not controller.is_controller(event.device_index):
                    handle = pygame.joystick.Joystick(event.device_index)
                    pad = _Pad(handle.get_instance_id())
                    self._pads[pad.device], self.joysticks[pad.device] = pad, Joystick(handle)
            return []
        device = Device("pad", event.instance_id)
        if device not in self.joysticks:
            return []
        if event.type == pygame.JOYDEVICEREMOVED:
            self.joysticks.pop(device).handle.quit()
            del self._pads[device]
            return [Unplugged(device)]
        return self._read_joystick(self._pads[device], self.joysticks[device], event, capturing)

    def tick(self, ms: float) -> list[Action]:
        return [action for pad in self._pads.values() for action in pad.tick(ms)]

    def rumble(self, device: Device, strength: float, ms: int) -> None:
        pad = self._pads.get(device)
        if pad and pad.handle:
            with suppress(pygame.error):
                pad.handle.rumble(strength, strength, ms)

    def release_all(self) -> None:
        for pad in self._pads.values():
            pad.held.release_all()
            pad.axes = [0.0] * len(pad.axes)

    def _read_joystick(self, pad: _Pad, joystick: Joystick, event: pygame.Event, raw: bool) -> list[Action]:
        """A direction on an axis tilts the left stick. On a hat or button it is a d-pad press."""
        commands = {} if raw else joystick.commands(self.layouts)
        changes = joystick.read(event)
        on_axes = {c: STEPS[name] for c, name in commands.items() if name in STEPS and c.startswith("axis")}
        pad.axes[:2] = (
            sum(joystick.values.get(control, 0) * way[axis] for control, way in on_axes.items())
            for axis in (1, 0)
        )
        actions: list[Action] = []
        for control, pressed in changes.items():
            if not pressed:
                pad.held.release(control)
            elif raw or joystick.needs_set_up(commands.get(control), self.layouts):
                actions.append(JoystickInput(pad.device, control))
            elif control not in on_axes:
                actions += pad.press(control, commands.get(control))
        return actions
