"""Turns a stick's tilt into steps: one for a flick, and a glide while it is held."""

import math

from game.engine.directions import DIRECTIONS, Direction
from game.input.actions import Aim, Device, Step
from game.input.repeat import Repeat

# The stick engages further out than it lets go, so that a wobble at the edge is not many presses.
ENGAGE, LET_GO = 0.5, 0.35
# The time between a glide's steps, when barely engaged and at full tilt.
SLOWEST_MS, FASTEST_MS = 260, 75
# Another direction must be this much nearer than the present one to take over.
_HYSTERESIS_DEGREES = 16
# A push along a row or column is seldom exact, so a diagonal must be this much nearer.
_DIAGONAL_HANDICAP_DEGREES = 6


class Stick:
    def __init__(self, device: Device) -> None:
        self.x = self.y = 0.0
        self._device = device
        self._aim: Aim | None = None
        self._repeat = Repeat()

    def tick(self, ms: float) -> list[Step | Aim]:
        # Read here and not per event, since the two axes of one flick arrive apart.
        tilt, before = min(1, math.hypot(self.x, self.y)), self._aim
        if tilt < LET_GO:
            self._aim = None
        if tilt < ENGAGE:
            # The angle is unsteady this near the centre, so a stick on its way back keeps its direction.
            return []
        direction = self._nearest(DIRECTIONS, before.direction if before else None)
        straight = self._nearest(DIRECTIONS[:4], before.straight if before else None)
        self._aim = Aim(self._device, direction, straight)
        if before is None or self._degrees_from(before.direction) > 120:
            self._repeat.restart()
            return [Step(self._device, direction, straight, by_stick=True)]
        if self._aim != before:
            return [self._aim]
        interval = SLOWEST_MS + (FASTEST_MS - SLOWEST_MS) * (tilt - ENGAGE) / (1 - ENGAGE)
        if self._repeat.is_due(ms, interval):
            return [Step(self._device, direction, straight, repeated=True, by_stick=True)]
        return []

    def _nearest(self, directions: tuple[Direction, ...], present: Direction | None) -> Direction:
        def cost(direction: Direction) -> float:
            handicap = _DIAGONAL_HANDICAP_DEGREES if all(direction) else 0
            bonus = _HYSTERESIS_DEGREES if direction == present else 0
            return self._degrees_from(direction) + handicap - bonus

        return min(directions, key=cost)

    def _degrees_from(self, direction: Direction) -> float:
        return abs(math.remainder(math.degrees(math.atan2(self.y, self.x) - math.atan2(*direction)), 360))
