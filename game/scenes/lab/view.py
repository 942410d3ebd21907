"""What the views share: each turns one of the engine's steps into a picture, a sentence and figures."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple, Protocol

from game.engine.exercises import shortened
from game.engine.progress import OnProgress
from game.engine.search import Trace
from game.scenes.lab.picture import Picture
from game.system.jobs import Job, Jobs
from game.text.translation import N_
from game.ui.palette import Palette


class _Matching(Protocol):
    @property
    def is_partial(self) -> bool: ...

    @property
    def is_match(self) -> bool: ...


# Plain backtracking can run for years, so counting its steps has to give up somewhere.
MOST_COUNTED = 10_000_000
_STEPS_PER_TURN = 200
# More than this would be a smear along the scrubber.
_MOST_LANDMARKS = 120
_LONGEST_NAME = 20
_LONGEST_MEASURED = 9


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
    is_match: bool = False
    # In a race, the pruned search's board.
    rival: Picture | None = None


class Measurement(NamedTuple):
    length: int
    steps: int
    bound: int


class View[Step](ABC):
    code: Sequence[str]
    # The names of the jumps to the next landmark and to the end.
    jumps = N_("Next partial match"), N_("Final match")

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


class SearchView[SearchStep: _Matching](View[SearchStep]):
    """A search's trace is lazy, so a scout runs ahead of it. That counts the steps, and makes jumps short."""

    def __init__(self, steps: Callable[[SearchStep | None], Iterator[SearchStep]], letters: str) -> None:
        super().__init__(Trace(steps))
        self.letters = letters
        # For the word cut to each length in turn.
        self.measured: list[Measurement] = []
        self._has_measured = False
        self._steps = steps
        self._scout = Trace(steps)
        self._scouted = False

    @abstractmethod
    def measure(self, word: str, on_progress: OnProgress) -> Measurement | None:
        """Runs the search for another word. None if it takes too long to count."""

    @property
    def total(self) -> int | None:
        return self._scout.total if self.trace.total is None else self.trace.total

    @property
    def extent(self) -> int:
        return max(self._scout.known, self.trace.known)

    def is_landmark(self, step: SearchStep) -> bool:
        return step.is_partial or step.is_match

    def unfinished_work(self) -> list[Callable[[OnProgress], None]]:
        work = {self._scout_ahead: self._scouted, self._measure_lengths: self._has_measured}
        return [each for each, is_done in work.items() if not is_done]

    def take_results(self) -> None:
        if self._scouted:
            self.trace.learn_from(self._scout)

    def _measure_lengths(self, on_progress: OnProgress) -> None:
        measured = []
        for length in range(2, min(len(self.letters), _LONGEST_MEASURED) + 1):
            if (measurement := self.measure(shortened(self.letters, length), on_progress)) is None:
                break
            measured.append(measurement)
        self.measured, self._has_measured = measured, True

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
            scout.work(min(_STEPS_PER_TURN, MOST_COUNTED - scout.known))
            on_progress(0)
        self.landmarks, self._scouted = few(landmarks), True


def few(landmarks: list[int]) -> list[int]:
    return landmarks if len(landmarks) <= _MOST_LANDMARKS else []


def named(letters: str) -> str:
    """A word short enough for a sentence."""
    return letters if len(letters) <= _LONGEST_NAME else f"{letters[: _LONGEST_NAME - 1]}…"
