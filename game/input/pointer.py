"""The mouse and every finger, as one pointer that a single contact owns at a time.

The first contact owns it, and later ones are ignored, unless the owner turns out to be a resting hand.
"""

import math

import pygame
from msgspec import Struct

from game.input.actions import MOUSE, TOUCH, Action, Command, Device, Point, Pointer, Wheel

# How long an owner must have lain still for a newcomer's drag, or its tap, to take over.
_YIELDS_TO_DRAG_MS, _YIELDS_TO_TAP_MS = 250, 1_200
# One that has moved is more likely a finger that is thinking, and has this much longer.
_THINKING_MS = 4_000
_LONGEST_TAP_MS = 500
_STILL_SHARE_OF_WINDOW = 0.025
_MOUSE_CONTACT = "mouse"


class _Contact(Struct, eq=False):
    device: Device
    origin: Point
    # Where it last moved to by more than a tremor, and how long it has been there.
    settled: Point
    still_ms: float = 0
    # How long the owner had been at rest when this one came down.
    found_resting_ms: float = 0
    # It came down on nothing, as a steadying hand does.
    idle: bool = False

    @property
    def resting_ms(self) -> float:
        return self.still_ms - _THINKING_MS * (self.settled != self.origin)


class Pointers:
    def __init__(self) -> None:
        self._pixels = (1, 1)
        self._density = 1.0
        self._contacts: dict[object, _Contact] = {}
        self._owner: _Contact | None = None
        self._mouse: Point = (0, 0)

    def resize(self, pixels: Point, density: float) -> None:
        """`density` is pixels per window unit: the mouse reports in the latter on high-DPI screens."""
        self._pixels, self._density = pixels, density

    def translate_mouse(self, event: pygame.Event) -> list[Action]:
        if getattr(event, "touch", False):
            return []  # An echo of a finger.
        if event.type == pygame.MOUSEWHEEL:
            return [Wheel(MOUSE, getattr(event, "precise_y", event.y), self._mouse)]
        self._mouse = position = round(event.pos[0] * self._density), round(event.pos[1] * self._density)
        if event.type == pygame.MOUSEMOTION:
            return (
                self._move(_MOUSE_CONTACT, position) if self._owner else [Pointer(MOUSE, "hover", position)]
            )
        if event.button == pygame.BUTTON_RIGHT and event.type == pygame.MOUSEBUTTONDOWN:
            return self.release_all() or [Command(MOUSE, "back")]
        if event.button != pygame.BUTTON_LEFT:
            return []
        if event.type == pygame.MOUSEBUTTONDOWN:
            return self._press(_MOUSE_CONTACT, MOUSE, position)
        return self._lift(_MOUSE_CONTACT, position)

    def translate_finger(self, event: pygame.Event) -> list[Action]:
        if getattr(event, "window", True) is None:
            return []  # A finger on a trackpad, which is not on the window.
        key = event.touch_id, event.finger_id
        position = round(event.x * self._pixels[0]), round(event.y * self._pixels[1])
        if event.type == pygame.FINGERDOWN:
            return self._press(key, TOUCH, position)
        return self._lift(key, position) if event.type == pygame.FINGERUP else self._move(key, position)

    def tick(self, ms: float) -> None:
        for contact in self._contacts.values():
            contact.still_ms += ms

    def give_way(self) -> None:
        """The owner came down on nothing, so the next contact may take over at once."""
        if self._owner:
            self._owner.idle = True

    def release_all(self) -> list[Action]:
        self._contacts.clear()
        return self._disown()

    def _press(self, key: object, device: Device, position: Point) -> list[Action]:
        owner, lost = self._owner, self._contacts.get(key)
        self._contacts[key] = contact = _Contact(device, position, position)
        if owner is None or owner.idle or owner is lost:
            return self._take_over(contact)
        contact.found_resting_ms = owner.resting_ms
        return []

    def _move(self, key: object, position: Point) -> list[Action]:
        contact = self._contacts.get(key)
        if contact is None:
            return []
        actions: list[Action] = []
        if math.dist(position, contact.settled) > _STILL_SHARE_OF_WINDOW * min(self._pixels):
            contact.settled, contact.still_ms = position, 0
            if self._may_take_over(contact, _YIELDS_TO_DRAG_MS):
                actions = self._take_over(contact)
        return [*actions, Pointer(contact.device, "drag", position)] if contact is self._owner else []

    def _lift(self, key: object, position: Point) -> list[Action]:
        # All but the drag, since a fast swipe may have no events between its two ends.
        actions = self._move(key, position)[:-1]
        contact = self._contacts.pop(key, None)
        if contact is None:
            return []
        if contact.still_ms <= _LONGEST_TAP_MS and self._may_take_over(contact, _YIELDS_TO_TAP_MS):
            actions = self._take_over(contact)
        if contact is not self._owner:
            return []
        self._owner = None
        return [*actions, Pointer(contact.device, "release", position)]

    def _may_take_over(self, contact: _Contact, rest_ms: int) -> bool:
        owner = self._owner
        at_rest = owner is None or owner.resting_ms >= rest_ms
        return contact is not owner and contact.found_resting_ms >= rest_ms and at_rest

    def _take_over(self, contact: _Contact) -> list[Action]:
        if self._owner and not self._owner.idle:
            # It may have been a finger after all, and gets the pointer back if it drags.
            self._owner.found_resting_ms = _YIELDS_TO_DRAG_MS
        cancelled, self._owner = self._disown(), contact
        return [*cancelled, Pointer(contact.device, "press", contact.origin)]

    def _disown(self) -> list[Action]:
        owner, self._owner = self._owner, None
        return [Pointer(owner.device, "cancel", owner.settled)] if owner else []
