"""Moving through a trace by hand or in time, a frame's worth of steps at most."""

from collections.abc import Callable
from typing import Any, NamedTuple

from game.engine.search import Trace
from game.text.translation import _, pgettext

# A flash is two changes, so a picture that changes six times a second cannot flash more than three times.
BEAT_MS = 1000 / 6
# About a millisecond of searching, which is enough for a short jump to land at once.
_STEPS_PER_FRAME = 600


class Speed(NamedTuple):
    steps_per_second: int

    @property
    def label(self) -> str:
        if thousands := self.steps_per_second // 1000:
            return _("{thousands}k/s").format(thousands=thousands)
        return _("{steps}/s").format(steps=self.steps_per_second)


SPEEDS = tuple(map(Speed, (2, 6, 24, 96, 3_000, 100_000)))


class Playback:
    """`on_show` is called when the trace's step should be put on screen."""

    def __init__(self, trace: Trace[Any], on_show: Callable[[], object]) -> None:
        self.trace, self._on_show = trace, on_show
        self.speed = SPEEDS[0]
        self.playing = False
        self._since_shown = 0.0

    @property
    def seeking(self) -> bool:
        """Whether a jump is still on its way."""
        return self.trace.busy and not self.playing

    @property
    def action_name(self) -> str:
        """What `toggle` would do."""
        return _("Pause") if self.playing else _("Stop") if self.seeking else pgettext("playback", "Play")

    def load(self, trace: Trace[Any], playing: bool) -> None:
        self.trace, self.playing = trace, playing and not trace.at_end
        self._show()

    def toggle(self) -> None:
        if self.playing or self.seeking:
            self.stop()
            return
        if self.trace.at_end:
            self.go_to(0)
        self.playing = not self.trace.at_end
        self._show()

    def halt(self) -> None:
        self.playing = False
        self.trace.stop()

    def stop(self) -> None:
        self.halt()
        self._show()

    def next_speed(self) -> None:
        self.speed = SPEEDS[(SPEEDS.index(self.speed) + 1) % len(SPEEDS)]

    def step(self, count: int) -> None:
        self.go_to(self.trace.index + count)

    def go_to(self, index: int) -> None:
        self.trace.aim(index)
        self._set_off()

    def head_for(self, index: int) -> None:
        """Leaves the work to the next update, as a drag can report many times in one frame."""
        self.playing = False
        self.trace.aim(index)

    def go_to_next(self, wanted: Callable[[Any], bool]) -> None:
        self.trace.aim_at(wanted)
        self._set_off()

    def go_to_end(self) -> None:
        self.trace.aim_at_end()
        self._set_off()

    def update(self, ms: float, calm: bool) -> None:
        """When `calm`, the picture changes half as often, and moves twice as far each time."""
        if not (self.playing or self.trace.busy):
            return
        trace, rate = self.trace, self.speed.steps_per_second
        beat = max(BEAT_MS * (1 + calm), 1000 / rate if self.playing else 0)
        self._since_shown += ms
        due = round(self._since_shown) >= round(beat)
        if due and self.playing:
            trace.aim(trace.index + round(rate * beat / 1000))
        arrived = trace.work(_STEPS_PER_FRAME)
        if due or (arrived and not self.playing):
            self.playing = self.playing and not trace.at_end
            self._show()

    def _set_off(self) -> None:
        self.playing = False
        self.trace.work(_STEPS_PER_FRAME)
        self._show()

    def _show(self) -> None:
        self._since_shown = 0
        self._on_show()
