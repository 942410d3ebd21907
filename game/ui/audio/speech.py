"""Speech, through the system's screen reader or speech service."""

import threading
from collections import deque
from collections.abc import Iterable
from contextlib import suppress
from itertools import groupby
from typing import NamedTuple

from game.text.languages import language_of_locale, preferred_languages
from game.text.translation import current_language


class _Phrase(NamedTuple):
    words: str
    language: str


class Speech:
    """Speaks from a thread of its own, since a service may take seconds to start, or stop answering."""

    def __init__(self) -> None:
        self._wanted = False
        self._speaker: threading.Thread | None = None
        self._gathered: list[_Phrase] = []
        # Each utterance cuts off the one before, so only the latest is worth keeping.
        self._next: deque[list[_Phrase]] = deque(maxlen=1)
        self._ready = threading.Event()

    @property
    def on(self) -> bool:
        """False if speech is switched off, or if no service answered when it was switched on."""
        return self._wanted and self._speaker is not None and self._speaker.is_alive()

    def switch(self, wanted: bool) -> None:
        if wanted and not self._wanted:
            self._start()
        self._wanted = wanted

    def pronounce(self, word: str, language: str) -> None:
        """Says a word for a learner of its language, even while speech is switched off."""
        if self.on:
            self.say(word, language)
        else:
            self._start()
            self._next.append([_Phrase(word, language)])
            self._ready.set()

    def say(self, words: str, language: str | None = None) -> None:
        """Adds to this frame's utterance, in a voice for `language`: by default, the language in use."""
        if words and self.on:
            phrase = words.rstrip(".").replace(" · ", ", ")
            self._gathered.append(_Phrase(phrase, language or current_language()))

    def flush(self) -> int:
        """Sends all that was said in this frame as one utterance. Returns its length in characters."""
        length = sum(len(phrase.words) for phrase in self._gathered)
        if self._gathered:
            runs = groupby(self._gathered, key=lambda phrase: phrase.language)
            self._next.append([_Phrase(_sentences(run), code) for code, run in runs])
            self._gathered = []
            self._ready.set()
        return length

    def _start(self) -> None:
        if not (self._speaker and self._speaker.is_alive()):
            self._speaker = threading.Thread(target=self._speak, name="speech", daemon=True)
            self._speaker.start()

    def _speak(self) -> None:
        # Whatever goes wrong in the native library, the game runs on without it.
        with suppress(Exception):
            service = _Service()
            while self._ready.wait():
                self._ready.clear()
                with suppress(Exception):
                    phrases = self._next.pop()
                    try:
                        service.speak(phrases)
                    except Exception:
                        # A restarted service needs a new connection.
                        service = _Service()
                        service.speak(phrases)


class _Service:
    """A connection to the best speech service that answers."""

    def __init__(self) -> None:
        import prism

        self._context = prism.Context()
        self._backend = self._context.create_best()
        # A service starts in the voice that the user set up, which is taken to speak the system's language.
        self._language = next(iter(preferred_languages()), "")

    def speak(self, phrases: list[_Phrase]) -> None:
        for index, phrase in enumerate(phrases):
            if phrase.language != self._language:
                self._choose_voice(phrase.language)
            self._backend.output(phrase.words, interrupt=index == 0)

    def _choose_voice(self, language: str) -> None:
        """Keeps the present voice if there is none for the language. A screen reader chooses its own."""
        backend, features = self._backend, self._backend.features
        if features.supports_set_voice and features.supports_get_voice_language:
            locales = [backend.get_voice_language(index).lower() for index in range(backend.voices_count)]
            # Voices are listed by region, so the first English one would be Caribbean.
            usual = language, f"{language}-{language}", f"{language}-gb", f"{language}-us"
            voices = [index for index, name in enumerate(locales) if language_of_locale(name) == language]
            if voices:
                backend.voice = min(voices, key=lambda index: locales[index] not in usual)
        self._language = language


def _sentences(phrases: Iterable[_Phrase]) -> str:
    return ". ".join(phrase.words for phrase in phrases).replace("!.", "!").replace("?.", "?")
