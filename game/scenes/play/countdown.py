"""The 3-2-1 before a run."""

from collections.abc import Callable

from pygame import Rect

from game.shell.shell import Shell
from game.text.translation import _

_BEAT_MS = 600
_BEATS = 3


class Countdown:
    def __init__(self, shell: Shell, area: Callable[[], Rect], wanted: bool) -> None:
        self._shell, self._area = shell, area
        self._left_ms = _BEATS * _BEAT_MS if wanted else 0.0
        self._beat = 0

    @property
    def running(self) -> bool:
        return self._left_ms > 0

    def skip(self) -> None:
        if self.running:
            self._left_ms = 0
            self._shell.effects.clear()
            self._shell.sounds.play("go")
            self._shell.speech.say(_("Go!"))

    def update(self, ms: float) -> None:
        if self._left_ms <= ms:
            self.skip()
            return
        self._left_ms -= ms
        beat = int(self._left_ms // _BEAT_MS) + 1
        if beat != self._beat:
            self._beat = beat
            self._shell.effects.banner(str(beat), self._area(), _BEAT_MS, size=220)
            self._shell.sounds.play("count")
