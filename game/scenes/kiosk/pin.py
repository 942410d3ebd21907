"""The operator's PIN."""

from math import ceil

from game.engine.limits import InputError
from game.text.translation import ngettext

_FREE_TRIES = 3
_LOCKED_MS = 60_000


class PinLock:
    """Three wrong tries lock it for a minute, so that a visitor cannot try every PIN."""

    def __init__(self, pin: str) -> None:
        self._pin, self._wrong, self._locked_ms = pin, 0, 0.0

    def tick(self, ms: float) -> None:
        self._locked_ms = max(0, self._locked_ms - ms)

    def check(self, digits: str) -> None:
        """Raises InputError unless the PIN is right and the lock is open."""
        if not self._locked_ms:
            if digits == self._pin:
                self._wrong = 0
                return
            self._wrong = (self._wrong + 1) % _FREE_TRIES
            if self._wrong:
                raise InputError("That is not the PIN")
            self._locked_ms = _LOCKED_MS
        seconds = ceil(self._locked_ms / 1000)
        wait = ngettext(
            "Too many tries: wait {count} second", "Too many tries: wait {count} seconds", seconds
        )
        raise InputError(wait.format(count=seconds))
