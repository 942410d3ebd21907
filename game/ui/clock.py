"""The clock of everything that moves by itself, such as a world and the mascot."""

# Slow movement looks the same at half the frame rate, and costs half as much.
_TICK_MS = 1000 / 30
_DROWSY_AFTER_MS = 45_000
_RESTS_AFTER_MS = 60_000


class AmbientClock:
    """It stops a minute after the last input, so that a game left alone draws nothing."""

    def __init__(self) -> None:
        self.ms = 0.0
        self.idle_ms = 0.0
        self._exact_ms = 0.0

    @property
    def drowsy(self) -> bool:
        return self.idle_ms >= _DROWSY_AFTER_MS

    @property
    def resting(self) -> bool:
        return self.idle_ms >= _RESTS_AFTER_MS

    def wake(self) -> None:
        self.idle_ms = 0

    def rest(self) -> None:
        self.idle_ms = _RESTS_AFTER_MS

    def update(self, ms: float) -> bool:
        """Returns whether `ms` changed."""
        if self.resting:
            return False
        self.idle_ms += ms
        self._exact_ms += ms
        before, self.ms = self.ms, (self._exact_ms + 1) // _TICK_MS * _TICK_MS
        return self.ms != before
