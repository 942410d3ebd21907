"""Speech, through the system's screen reader or speech service."""

from contextlib import suppress
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    import prism


class Speech:
    def __init__(self) -> None:
        self._context: prism.Context | None = None
        self._voice: prism.Backend | None = None
        self._pending: list[str] = []

    @property
    def on(self) -> bool:
        return self._voice is not None

    def switch(self, wanted: bool) -> None:
        """Stays off where no service answers."""
        if not wanted:
            self._voice = None
        elif self._voice is None:
            # Whatever goes wrong in the native library, the game runs without it.
            with suppress(Exception):
                import prism

                self._context = self._context or prism.Context()
                self._voice = self._context.create_best()

    def say(self, words: str) -> None:
        if self._voice and words:
            self._pending.append(words)

    def flush(self) -> None:
        """Says all that one frame brought as one utterance, cutting off the one before."""
        words, self._pending = ". ".join(part.rstrip(".") for part in self._pending), []
        if self._voice and words:
            with suppress(Exception):
                self._voice.output(words.replace(" · ", ", "), interrupt=True)
