"""Speech, through the system's screen reader or speech service."""

import threading
from collections import deque
from contextlib import suppress


class Speech:
    """It speaks from a thread of its own, since a service may take seconds to start, or stop answering."""

    def __init__(self) -> None:
        self._wanted = False
        self._speaker: threading.Thread | None = None
        self._gathered: list[str] = []
        # Each utterance cuts off the one before, so only the latest is worth keeping.
        self._next: deque[str] = deque(maxlen=1)
        self._ready = threading.Event()

    @property
    def on(self) -> bool:
        """It goes off by itself where no service answers."""
        return self._wanted and self._speaker is not None and self._speaker.is_alive()

    def switch(self, wanted: bool) -> None:
        if wanted and not self._wanted and not (self._speaker and self._speaker.is_alive()):
            self._speaker = threading.Thread(target=self._speak, name="speech", daemon=True)
            self._speaker.start()
        self._wanted = wanted

    def say(self, words: str) -> None:
        if words and self.on:
            self._gathered.append(words.rstrip("."))

    def flush(self) -> None:
        """Sends all that one frame brought as one utterance."""
        if self._gathered:
            self._next.append(". ".join(self._gathered).replace(" · ", ", "))
            self._gathered = []
            self._ready.set()

    def _speak(self) -> None:
        # Whatever goes wrong in the native library, the game runs on without it.
        with suppress(Exception):
            import prism

            context = prism.Context()
            voice = context.create_best()
            while self._ready.wait():
                self._ready.clear()
                with suppress(Exception):
                    voice.output(self._next.pop(), interrupt=True)
