"""Timers and easing. An easing function takes progress from 0 to 1, and gives 0 at 0 and 1 at 1."""

import math

type Place = tuple[float, float]


class Timer:
    """Runs once for a set time."""

    def __init__(self, duration_ms: float) -> None:
        self._duration, self._left = duration_ms, 0.0

    def start(self) -> None:
        self._left = self._duration

    def stop(self) -> None:
        self._left = 0

    @property
    def running(self) -> bool:
        return self._left > 0

    @property
    def progress(self) -> float:
        """From 0 to 1, and 1 at rest."""
        return 1 - self._left / self._duration

    def update(self, ms: float) -> bool:
        """Returns whether it was running."""
        was_running, self._left = self.running, max(0, self._left - ms)
        return was_running


def lerp(start: float, end: float, share: float) -> float:
    return start + (end - start) * share


def between(start: Place, end: Place, share: float) -> Place:
    return lerp(start[0], end[0], share), lerp(start[1], end[1], share)


def span(value: float, start: float, end: float) -> float:
    """How far `value` is from `start` to `end`, kept from 0 to 1. It splits one timer into phases."""
    return max(0.0, min(1.0, (value - start) / (end - start)))


def ease_in(progress: float) -> float:
    return progress * progress


def ease_out(progress: float) -> float:
    return 1 - (1 - progress) ** 3


def ease_in_out(progress: float) -> float:
    return (1 - math.cos(math.pi * progress)) / 2


def overshoot(progress: float) -> float:
    """Goes about a tenth past 1, and settles."""
    return 1 + 2.7 * (progress - 1) ** 3 + 1.7 * (progress - 1) ** 2


def hop(progress: float) -> float:
    """The height of a jump: 0 at both ends and 1 in the middle."""
    return 4 * progress * (1 - progress)


def wave(turns: float) -> float:
    """Swings between -1 and 1, once for each turn."""
    return math.sin(math.tau * turns)


def shake(progress: float) -> float:
    """A few swings between -1 and 1 that die away."""
    return wave(2.5 * progress) * (1 - progress)
