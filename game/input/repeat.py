"""Repeats a held key or d-pad direction."""

from game.engine.directions import Direction
from game.input.actions import Device, Step

DELAY_MS = 320
INTERVAL_MS = 85


class Repeat:
    def __init__(self) -> None:
        self._wait = 0.0

    def restart(self) -> None:
        self._wait = DELAY_MS

    def is_due(self, ms: float, interval_ms: float = INTERVAL_MS) -> bool:
        self._wait -= ms
        if self._wait > 0:
            return False
        self._wait += interval_ms
        return True


class HeldDirections:
    """Two directions held together repeat as a diagonal."""

    def __init__(self, device: Device) -> None:
        self._device = device
        self._held: dict[object, Step] = {}
        self._repeat = Repeat()

    def press(self, control: object, direction: Direction, straight: Direction | None = None) -> Step:
        self._repeat.restart()
        self._held[control] = step = Step(self._device, direction, straight or direction)
        return step

    def release(self, control: object) -> None:
        self._held.pop(control, None)

    def release_all(self) -> None:
        self._held.clear()

    def tick(self, ms: float) -> list[Step]:
        if not self._held or not self._repeat.is_due(ms):
            return []
        steps = list(self._held.values())
        down, right = (max(-1, min(1, sum(step.direction[axis] for step in steps))) for axis in (0, 1))
        return [Step(self._device, (down, right), steps[-1].straight, repeated=True)] if down or right else []
