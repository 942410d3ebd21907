"""Several contacts on one surface, as one pointer or one pinch.

The first contact owns the pointer and later ones are ignored, unless the owner is a resting hand.
Two fingers that land together and both move are a pinch.
"""

import math

from msgspec import Struct

from game.input.actions import Action, Device, Point, Pointer, Zoom

# How long an owner must have lain still for a newcomer's drag, or its tap, to take over.
_YIELDS_TO_DRAG_MS, _YIELDS_TO_TAP_MS = 250, 1_200
# One that has moved is more likely a finger that is thinking, and has this much longer.
_THINKING_MS = 4_000
_LONGEST_TAP_MS = 500
_TOGETHER_MS = 200
# Distances, as shares of the window's shorter side.
_TREMOR = 0.025
# Both fingers of a pinch move at least the first, before the owner has dragged as far as the second.
_PINCH_LEAST, _PINCH_MOST = 0.012, 0.15


class _Contact(Struct, eq=False):
    device: Device
    origin: Point
    position: Point
    # Where it last moved to by more than a tremor, and how long it has been there.
    settled: Point
    still_ms: float = 0
    age_ms: float = 0
    # How long the owner had been at rest when this one came down.
    found_resting_ms: float = 0
    # It came down on nothing, as a steadying hand does.
    idle: bool = False

    @property
    def resting_ms(self) -> float:
        return self.still_ms if self.settled == self.origin else self.still_ms - _THINKING_MS

    @property
    def travel(self) -> float:
        return math.dist(self.origin, self.position)


class Contacts:
    def __init__(self) -> None:
        # The window's shorter side, in pixels.
        self.span = 1
        self._contacts: dict[object, _Contact] = {}
        self._owner: _Contact | None = None
        self._pinch: tuple[_Contact, _Contact] | None = None

    @property
    def owned(self) -> bool:
        return self._owner is not None

    def tick(self, ms: float) -> None:
        for contact in self._contacts.values():
            contact.still_ms += ms
            contact.age_ms += ms

    def give_way(self) -> None:
        if self._owner:
            self._owner.idle = True

    def release_all(self) -> list[Action]:
        self._contacts.clear()
        self._pinch = None
        return self._disown()

    def press(self, key: object, device: Device, position: Point) -> list[Action]:
        owner, lost = self._owner, self._contacts.get(key)
        self._contacts[key] = contact = _Contact(device, position, position, position)
        if self._pinch and lost not in self._pinch:
            return []
        self._pinch = None
        if owner is None or owner.idle or owner is lost:
            return self._take_over(contact)
        contact.found_resting_ms = owner.resting_ms
        return []

    def move(self, key: object, position: Point) -> list[Action]:
        contact = self._contacts.get(key)
        if contact is None:
            return []
        before, contact.position = contact.position, position
        if self._pinch:
            first, second = self._pinch
            other = second if contact is first else first
            zoom = _zoom(contact.device, (before, other.position), (position, other.position))
            return [zoom] if contact in self._pinch else []
        if (owner := self._owner) and self._is_pinch(owner, contact):
            self._pinch = owner, contact
            zoom = _zoom(contact.device, (owner.origin, contact.origin), (owner.position, position))
            return [*self._disown(), zoom]
        actions: list[Action] = []
        if math.dist(position, contact.settled) > _TREMOR * self.span:
            contact.settled, contact.still_ms = position, 0
            if self._may_take_over(contact, _YIELDS_TO_DRAG_MS):
                actions = self._take_over(contact)
        return [*actions, Pointer(contact.device, "drag", position)] if contact is self._owner else []

    def lift(self, key: object, position: Point) -> list[Action]:
        # All but the drag, since a fast swipe may have no events between its two ends.
        actions = self.move(key, position)[:-1]
        contact = self._contacts.pop(key, None)
        if contact is None:
            return []
        if self._pinch:
            if contact in self._pinch:
                self._pinch = None
            return actions
        if contact.still_ms <= _LONGEST_TAP_MS and self._may_take_over(contact, _YIELDS_TO_TAP_MS):
            actions = self._take_over(contact)
        if contact is not self._owner:
            return []
        self._owner = None
        return [*actions, Pointer(contact.device, "release", position)]

    def _is_pinch(self, owner: _Contact, other: _Contact) -> bool:
        return (
            other is not owner
            and owner.device.kind == other.device.kind == "touch"
            and abs(owner.age_ms - other.age_ms) <= _TOGETHER_MS
            and min(owner.travel, other.travel) >= _PINCH_LEAST * self.span
            and owner.travel <= _PINCH_MOST * self.span
        )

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


def _zoom(device: Device, before: tuple[Point, Point], after: tuple[Point, Point]) -> Zoom:
    (old_x, old_y), (x, y) = (((a[0] + b[0]) // 2, (a[1] + b[1]) // 2) for a, b in (before, after))
    factor = max(1, math.dist(*after)) / max(1, math.dist(*before))
    return Zoom(device, factor, (x, y), (x - old_x, y - old_y))
