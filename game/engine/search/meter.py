"""Counts a search's work and reports progress by it, since the engine has no clock."""

from collections.abc import Callable

from game.engine.progress import OnProgress

_WORK_PER_REPORT = 4_000


class Meter:
    """Work is measured in steps of plain backtracking: other kinds are charged roughly what they cost."""

    __slots__ = ("_next_report", "_on_progress", "checks", "done", "on_path", "steps", "work")

    def __init__(self, on_progress: OnProgress) -> None:
        self.steps = self.checks = self.work = 0
        self.done = 0.0
        # Told of the pruned search's path whenever that changes, for the lab.
        self.on_path: Callable[[list[int]], object] | None = None
        self._on_progress = on_progress
        self._next_report = _WORK_PER_REPORT

    def spend(self, work: int) -> None:
        self.work += work
        if self.work >= self._next_report:
            self._next_report = self.work + _WORK_PER_REPORT
            self._on_progress(self.done)
