"""What the three views share: each turns one of the engine's steps into a picture, a sentence and figures."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple, Protocol, TypeVar

from game.engine.progress import OnProgress
from game.engine.search import Trace
from game.scenes.lab.picture import Picture
from game.system.jobs import Job, Jobs
from game.ui.palette import Palette


class _Matching(Protocol):
    @property
    def is_partial(self) -> bool: ...

    @property
    def is_match(self) -> bool: ...


Step = TypeVar("Step")
SearchStep = TypeVar("SearchStep", bound=_Matching)

# Plain backtracking can run for years, so counting its steps has to give up somewhere.
MOST_COUNTED = 10_000_000
_STEPS_PER_PULSE = 200
# More than this would be a smear along the scrubber.
_MOST_LANDMARKS = 120
_LONGEST_NAME = 20


class Figure(NamedTuple):
    caption: str
    value: str
    # How full a bar under it is.
    share: float | None = None
    # Its share of the row.
    width: float = 1


class Moment(NamedTuple):
    picture: Picture
    sentence: str
    # The line of pseudocode that is lit.
    line: int | None = None
    figures: Sequence[Figure] = ()
    # How many of the word's letters have matched, and whether the next one has just failed.
    matched: int = 0
    failed: bool = False


class Jump(NamedTuple):
    caption: str
    name: str


class View[Step](ABC):
    code: Sequence[str]
    jumps = Jump("Partial", "Next partial match"), Jump("Match", "Final match")

    def __init__(self, trace: Trace[Step]) -> None:
        self.trace = trace
        # The indices of the steps that are worth jumping to.
        self.landmarks: list[int] = []
        self._jobs: list[Job[None]] = []

    @abstractmethod
    def moment(self, step: Step | None, index: int, palette: Palette) -> Moment: ...

    @abstractmethod
    def is_landmark(self, step: Step) -> bool: ...

    @abstractmethod
    def unfinished_work(self) -> list[Callable[[OnProgress], None]]:
        """What is still to be found out, off the frame."""

    @property
    def total(self) -> int | None:
        return self.trace.total

    @property
    def extent(self) -> int:
        """How many steps there are known to be."""
        return self.trace.known

    @property
    def working(self) -> bool:
        return bool(self._jobs)

    def start_work(self, jobs: Jobs, on_done: Callable[[], object]) -> None:
        def start(work: Callable[[OnProgress], None]) -> None:
            def done(_: None) -> None:
                self._jobs.remove(job)
                self.take_results()
                on_done()

            job = jobs.start(work, done)
            self._jobs.append(job)

        self.stop_work()
        for work in self.unfinished_work():
            start(work)

    def take_results(self) -> None:  # noqa: B027
        """On the main thread, whenever a piece of work has ended."""

    def stop_work(self) -> None:
        while self._jobs:
            self._jobs.pop().cancel()


class SearchView(View[SearchStep]):
    """A search's trace is lazy, so a scout runs ahead of it. That counts the steps, and makes jumps short."""

    def __init__(self, steps: Callable[[SearchStep | None], Iterator[SearchStep]]) -> None:
        super().__init__(Trace(steps))
        self._steps = steps
        self._scout = Trace(steps)
        self._scouted = False

    @property
    def total(self) -> int | None:
        return self._scout.total if self.trace.total is None else self.trace.total

    @property
    def extent(self) -> int:
        return max(self._scout.known, self.trace.known)

    def is_landmark(self, step: SearchStep) -> bool:
        return step.is_partial or step.is_match

    def unfinished_work(self) -> list[Callable[[OnProgress], None]]:
        return [] if self._scouted else [self._scout_ahead]

    def take_results(self) -> None:
        if self._scouted:
            self.trace.learn_from(self._scout)

    def _scout_ahead(self, on_progress: OnProgress) -> None:
        self._scout = scout = Trace(self._steps)
        landmarks: list[int] = []
        while True:
            if not scout.busy and scout.step and self.is_landmark(scout.step):
                landmarks.append(scout.index)
            if scout.at_end or scout.known >= MOST_COUNTED:
                break
            if len(landmarks) > _MOST_LANDMARKS:
                scout.aim_at_end()
            elif not scout.busy:
                scout.aim_at(self.is_landmark)
            scout.work(min(_STEPS_PER_PULSE, MOST_COUNTED - scout.known))
            on_progress(0)
        self.landmarks, self._scouted = few(landmarks), True


def few(landmarks: list[int]) -> list[int]:
    return landmarks if len(landmarks) <= _MOST_LANDMARKS else []


def named(letters: str) -> str:
    """A word short enough for a sentence."""
    return letters if len(letters) <= _LONGEST_NAME else f"{letters[: _LONGEST_NAME - 1]}…"
