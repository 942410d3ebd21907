"""The mouse and every finger, as one pointer that a single contact owns at a time."""

import math

import pygame

from game.input.actions import MOUSE, TOUCH, Action, Command, Device, Phase, Point, Pointer, Wheel

# A finger that has lain still this long is a resting palm, and gives way to the next one.
RESTING_MS = 1_200
_STILL_SHARE_OF_WINDOW = 0.015
_MOUSE_CONTACT = "mouse"


class Pointers:
    def __init__(self) -> None:
        self._pixels = (1, 1)
        self._density = 1.0
        self._owner: object = None
        self._device = MOUSE
        self._origin: Point = (0, 0)
        self._position: Point = (0, 0)
        # None once the contact has moved.
        self._still_ms: float | None = None
        self._idle = False

    def resize(self, pixels: Point, density: float) -> None:
        """`density` is pixels per window unit: the mouse reports in the latter on high-DPI screens."""
        self._pixels, self._density = pixels, density

    def translate_mouse(self, event: pygame.Event) -> list[Action]:
        if getattr(event, "touch", False):
            return []  # An echo of a finger.
        if event.type == pygame.MOUSEWHEEL:
            return [Wheel(MOUSE, getattr(event, "precise_y", event.y), self._position)]
        position = round(event.pos[0] * self._density), round(event.pos[1] * self._density)
        if event.type == pygame.MOUSEMOTION:
            if self._owner is None:
                self._position = position
                return [Pointer(MOUSE, "hover", position)]
            return self._follow(_MOUSE_CONTACT, "drag", position)
        if event.button == pygame.BUTTON_RIGHT and event.type == pygame.MOUSEBUTTONDOWN:
            return self.release_all() or [Command(MOUSE, "back")]
        if event.button != pygame.BUTTON_LEFT:
            return []
        if event.type == pygame.MOUSEBUTTONDOWN:
            return self._press(_MOUSE_CONTACT, MOUSE, position)
        return self._follow(_MOUSE_CONTACT, "release", position)

    def translate_finger(self, event: pygame.Event) -> list[Action]:
        if getattr(event, "window", True) is None:
            return []  # A finger on a trackpad, which is not on the window.
        contact = event.touch_id, event.finger_id
        position = round(event.x * self._pixels[0]), round(event.y * self._pixels[1])
        if event.type == pygame.FINGERDOWN:
            return self._press(contact, TOUCH, position)
        return self._follow(contact, "release" if event.type == pygame.FINGERUP else "drag", position)

    def tick(self, ms: float) -> None:
        if self._still_ms is not None:
            self._still_ms += ms

    def give_way(self) -> None:
        """The contact came down on nothing, as a steadying hand does, so the next one may take over."""
        self._idle = True

    def release_all(self) -> list[Action]:
        owned, self._owner = self._owner is not None, None
        return [Pointer(self._device, "cancel", self._position)] * owned

    def _press(self, contact: object, device: Device, position: Point) -> list[Action]:
        resting = self._idle or (self._still_ms or 0) >= RESTING_MS
        if self._owner not in (None, contact) and not resting:
            return []
        cancelled = self.release_all()
        self._owner, self._device, self._still_ms, self._idle = contact, device, 0, False
        self._origin = self._position = position
        return [*cancelled, Pointer(device, "press", position)]

    def _follow(self, contact: object, phase: Phase, position: Point) -> list[Action]:
        if contact != self._owner:
            return []
        self._position = position
        if math.dist(position, self._origin) > _STILL_SHARE_OF_WINDOW * min(self._pixels):
            self._still_ms = None
        if phase == "release":
            self._owner = None
        return [Pointer(self._device, phase, position)]
