"""Reads a joystick for which SDL has no controller mapping, as is true of many arcade encoders."""

from collections.abc import Mapping

import pygame
from pygame.joystick import JoystickType

# The player's set-up of each joystick, by its GUID: command → control.
type Layouts = Mapping[str, Mapping[str, str]]

FULL_TILT = 32767
# How far an axis must move to count as a press.
PRESSED = 0.6

# Control → command, until the player sets the joystick up.
_DEFAULT_LAYOUT = {
    "axis 1-": "up", "axis 1+": "down", "axis 0-": "left", "axis 0+": "right",
    "hat 0 up": "up", "hat 0 down": "down", "hat 0 left": "left", "hat 0 right": "right",
    "button 0": "confirm", "button 1": "back", "button 2": "lab", "button 3": "hint",
    "button 4": "previous", "button 5": "next", "button 7": "pause", "button 9": "pause",
}  # fmt: skip


class Joystick:
    """Its controls are buttons, each way of a hat, and each half of an axis. All have values from 0 to 1."""

    def __init__(self, handle: JoystickType) -> None:
        self.handle = handle
        self.guid = handle.get_guid()
        # The commands that it has given under the default layout, with None for a control that has none.
        self._used: set[str | None] = set()
        buttons = {f"button {number}" for number in range(handle.get_numbuttons())}
        self._defaults = {
            control: command
            for control, command in _DEFAULT_LAYOUT.items()
            if control in buttons or not control.startswith("button")
        }
        self.values: dict[str, float] = {}
        # A throttle or pedal rests at one end of its axis, and must not count as held there.
        self._resting: set[str] = set()
        for axis in range(handle.get_numaxes()):
            halves = _halves(axis, handle.get_axis(axis))
            self._resting |= {control for control, value in halves.items() if value > PRESSED}

    def commands(self, layouts: Layouts) -> dict[str, str]:
        """Control → command. The player's set-up replaces the default layout."""
        chosen = layouts.get(self.guid, {})
        return {control: command for command, control in chosen.items()} or self._defaults

    def needs_set_up(self, command: str | None, layouts: Layouts) -> bool:
        """Call for each press. True once, if a control does nothing before the default is seen to work."""
        works = {"confirm", "down"} <= self._used or self.guid in layouts
        needed = command is None and None not in self._used and not works
        self._used.add(command)
        return needed

    def read(self, event: pygame.Event) -> dict[str, bool]:
        """Updates `values`. Returns the controls that were pressed (True) or let go (False)."""
        if event.type == pygame.JOYAXISMOTION:
            values = _halves(event.axis, event.value)
        elif event.type == pygame.JOYHATMOTION:
            right, up = event.value
            ways = {"up": up, "down": -up, "left": -right, "right": right}
            values = {f"hat {event.hat} {way}": max(0, value) for way, value in ways.items()}
        else:
            values = {f"button {event.button}": float(event.type == pygame.JOYBUTTONDOWN)}
        self._resting -= {control for control, value in values.items() if value <= PRESSED}
        values = {control: value for control, value in values.items() if control not in self._resting}
        before, self.values = self.values, self.values | values
        return {
            control: value > PRESSED
            for control, value in values.items()
            if (value > PRESSED) != (before.get(control, 0) > PRESSED)
        }


def _halves(axis: int, value: float) -> dict[str, float]:
    return {f"axis {axis}-": max(0, -value), f"axis {axis}+": max(0, value)}
