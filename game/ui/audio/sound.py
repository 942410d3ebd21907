"""Sound effects, or silence where there is no audio device."""

from contextlib import suppress

import pygame

from game.system.paths import ASSETS

_HIGHEST_STEP = 14


class Sounds:
    def __init__(self) -> None:
        self.volume = 0
        self.available = False
        self._loaded: dict[str, pygame.mixer.Sound] = {}

    def start(self) -> None:
        with suppress(pygame.error):
            pygame.mixer.init(frequency=44100, buffer=512)
            self.available = True

    def play(self, name: str) -> None:
        if not (self.available and self.volume):
            return
        if name not in self._loaded:
            self._loaded[name] = pygame.mixer.Sound(ASSETS / "sounds" / f"{name}.wav")
        self._loaded[name].set_volume(self.volume / 100)
        self._loaded[name].play()

    def play_step(self, letters: int) -> None:
        """One step higher for each letter in the selection."""
        self.play(f"step-{min(letters - 1, _HIGHEST_STEP):02}")
