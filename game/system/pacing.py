"""Paces frames by a fine clock, since pygame's whole milliseconds drift against a 60th of a second."""

import time


class Pacer:
    def __init__(self, step_ms: float) -> None:
        self._step_ms = step_ms
        self._due_ms = time.perf_counter() * 1000

    def wait(self, steps: int = 1) -> float:
        """Sleeps until the next frame is due. Returns the time to play: `steps` steps, plus any missed."""
        self._due_ms += steps * self._step_ms
        late_ms = time.perf_counter() * 1000 - self._due_ms
        if late_ms < 0:
            time.sleep(-late_ms / 1000)
        missed_ms = max(0, late_ms) // self._step_ms * self._step_ms
        self._due_ms += missed_ms
        return steps * self._step_ms + missed_ms
