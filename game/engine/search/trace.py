"""A cursor over a search's steps, of which there may be far too many to keep."""

import sys
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from itertools import chain, islice

MAX_CHECKPOINTS = 4096
# Steps between checkpoints at first. Replaying so few is quick.
_FIRST_GAP = 32
_RECENT_STEPS = 240


class Trace[Step]:
    """Aim the cursor, then call `work` until it has arrived.

    A search can resume from any of its steps, so a checkpoint is just a step. When there are too many,
    every other one is dropped: memory stays bounded, and going back replays one gap at most.
    """

    def __init__(self, source: Callable[[Step | None], Iterator[Step]] | Sequence[Step]) -> None:
        """The source is a list of steps, or a search's `steps` method. The cursor starts on the first."""
        self._source = source
        self._reader = self._steps_after(0, None)
        self.step = next(self._reader, None)  # None only if there are no steps at all
        self.index = 0
        self.known = 0  # how many steps have been seen
        self.total: int | None = None  # None until the last step has been seen
        if not callable(source):
            self.known = self.total = len(source)
        elif self.step is None:
            self.total = 0
        self._reach(0, self.step)
        self._checkpoints, self._gap = [self.step], _FIRST_GAP
        self._goal: int | None = None
        self._wanted: Callable[[Step], bool] | None = None

    @property
    def busy(self) -> bool:
        return self._goal is not None

    @property
    def at_end(self) -> bool:
        return self.total is not None and self.index >= self.total - 1

    def aim(self, index: int) -> None:
        """Head for a step by number. Past either end means that end."""
        self._wanted = None
        self._goal = max(0, index if self.total is None else min(index, self.total - 1))
        self._rewind_for(self._goal)

    def aim_at(self, wanted: Callable[[Step], bool]) -> None:
        """Head for the next step that passes a test, or for the last step if none does."""
        self._wanted, self._goal = wanted, sys.maxsize
        self._read_from(self.index, self.step)

    def aim_at_end(self) -> None:
        self.aim(sys.maxsize)

    def learn_from(self, scout: Trace[Step]) -> None:
        """Takes the checkpoints of a cursor that has been further through the same steps."""
        if scout.known > self.known:
            self._checkpoints, self._gap = scout._checkpoints.copy(), scout._gap
            self.known, self.total = scout.known, scout.total
            if self._goal is not None and not self._wanted:
                self.aim(self._goal)

    def before(self, index: int) -> list[tuple[int, Step]]:
        """The most recent steps up to and including `index`, numbered. It must have been reached."""
        nearest = min(max(0, index - _RECENT_STEPS) // self._gap, len(self._checkpoints) - 1)
        first, step = nearest * self._gap, self._checkpoints[nearest]
        steps = chain([step] if step else [], self._steps_after(first + 1, step))
        return list(deque(enumerate(islice(steps, index + 1 - first), first), maxlen=_RECENT_STEPS))

    def stop(self) -> None:
        self._goal = None

    def work(self, max_steps: int) -> bool:
        """Take at most this many steps towards the aim. True once the cursor is there."""
        if self._goal is None:
            return True
        found = self._read(min(max_steps, self._goal - self._read_index))
        if found or self._read_index == self._goal or self.total in (0, self._read_index + 1):
            self._goal = None
        # The cursor follows new steps as they are read, but not a replay, which would make it jump back.
        if self._goal is None or self._read_index == self.known - 1:
            self.index, self.step = self._read_index, self._read_step
        return self._goal is None

    def _read(self, count: int) -> bool:
        """Read on, laying checkpoints. True if it stopped at a wanted step."""
        index, step, wanted, found = self._read_index, self._read_step, self._wanted, False
        due = len(self._checkpoints) * self._gap
        for step in islice(self._reader, count):
            index += 1
            if index == due:
                due = self._keep(step)
            if wanted and wanted(step):
                found = True
                break
        self._reach(index, step)
        return found

    def _reach(self, index: int, step: Step | None) -> None:
        self._read_index, self._read_step = index, step
        if self.total is None and index >= self.known:
            self.known = index + 1
            # Looking one step ahead lets the last step be known as the last.
            if next(self._steps_after(self.known, step), None) is None:
                self.total = self.known

    def _keep(self, step: Step) -> int:
        """Add a checkpoint, and say at which index the next is due."""
        self._checkpoints.append(step)
        if len(self._checkpoints) > MAX_CHECKPOINTS:
            self._checkpoints = self._checkpoints[::2]
            self._gap *= 2
        return len(self._checkpoints) * self._gap

    def _rewind_for(self, goal: int) -> None:
        nearest = min(goal // self._gap, len(self._checkpoints) - 1)
        if not nearest * self._gap <= self._read_index <= goal:
            self._read_from(nearest * self._gap, self._checkpoints[nearest])

    def _read_from(self, index: int, step: Step | None) -> None:
        self._read_index, self._read_step = index, step
        self._reader = self._steps_after(index + 1, step)

    def _steps_after(self, count: int, last: Step | None) -> Iterator[Step]:
        """What follows the first `count` steps, of which `last` is the last."""
        source = self._source
        return source(last) if callable(source) else map(source.__getitem__, range(count, len(source)))
