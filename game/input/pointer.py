"""Mouse and finger events. They share one pointer, except on the players' sides of a shared touch screen."""

from collections import defaultdict
from collections.abc import Sequence

import pygame
from pygame import Rect

from game.input.actions import MOUSE, Action, Command, Device, Point, Pointer, Wheel
from game.input.contacts import Contacts

_MOUSE_CONTACT = "mouse"


class Pointers:
    def __init__(self) -> None:
        # A finger that lands in one of these belongs to that side's own pointer until it lifts.
        self.sides: Sequence[Rect] = ()
        self._pixels = (1, 1)
        self._density = 1.0
        # By side, from 1. The mouse and all other fingers are side 0.
        self._contacts: defaultdict[int, Contacts] = defaultdict(Contacts)
        self._side_of: dict[object, int] = {}
        self._last_pressed = 0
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
        contacts = self._contacts[0]
        if event.type == pygame.MOUSEMOTION:
            hover = Pointer(MOUSE, "hover", position)
            return contacts.move(_MOUSE_CONTACT, position) if contacts.owned else [hover]
        if event.button == pygame.BUTTON_RIGHT and event.type == pygame.MOUSEBUTTONDOWN:
            return contacts.release_all() or [Command(MOUSE, "back")]
        if event.button != pygame.BUTTON_LEFT:
            return []
        if event.type == pygame.MOUSEBUTTONDOWN:
            return self._press(_MOUSE_CONTACT, MOUSE, position)
        return contacts.lift(_MOUSE_CONTACT, position)

    def translate_finger(self, event: pygame.Event) -> list[Action]:
        if getattr(event, "window", True) is None:
            return []  # A finger on a trackpad, which is not on the window.
        key = event.touch_id, event.finger_id
        position = round(event.x * self._pixels[0]), round(event.y * self._pixels[1])
        if event.type == pygame.FINGERDOWN:
            self._side_of[key] = side = Rect(position, (1, 1)).collidelist(list(self.sides)) + 1
            return self._press(key, Device("touch", side), position)
        if event.type == pygame.FINGERUP:
            return self._contacts[self._side_of.pop(key, 0)].lift(key, position)
        return self._contacts[self._side_of.get(key, 0)].move(key, position)

    def tick(self, ms: float) -> None:
        for contacts in self._contacts.values():
            contacts.tick(ms)

    def give_way(self) -> None:
        """The last press landed on nothing, so the next contact may take over from it at once."""
        self._contacts[self._last_pressed].give_way()

    def release_all(self) -> list[Action]:
        self._side_of.clear()
        return [action for contacts in self._contacts.values() for action in contacts.release_all()]

    def _press(self, key: object, device: Device, position: Point) -> list[Action]:
        self._last_pressed, contacts = device.number, self._contacts[device.number]
        contacts.span = min(self._pixels)
        return contacts.press(key, device, position)
