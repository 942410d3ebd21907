"""Sound effects and music, or silence where there is no audio device."""

from time import monotonic

import pygame

from game.system.paths import ASSETS
from game.ui.asset_files import AssetFiles
from game.ui.audio.music import Music

# An effect this long is a tune of its own, so the music is lowered under it.
FANFARE_SECONDS = 1.5

_CHANNELS = 24
_SHORTEST_REPEAT_MS = 30


class Sounds:
    def __init__(self) -> None:
        self.volume = 0  # of effects, 0 to 100
        self.available = False
        self.music = Music()
        self._files = AssetFiles()
        self._loaded: dict[str, pygame.mixer.Sound | None] = {}
        self._quiet_until_ms: dict[str, float] = {}

    def start(self) -> None:
        try:
            pygame.mixer.init(frequency=44100, buffer=512)
        except pygame.error:
            return
        pygame.mixer.set_num_channels(_CHANNELS)
        self.music.start()
        self.available = True

    def play(self, name: str) -> None:
        """Plays assets/sounds/NAME.ogg. Repeats at one instant play once, since together they would clip."""
        now = monotonic() * 1000
        if not (self.available and self.volume) or now < self._quiet_until_ms.get(name, 0):
            return
        self._quiet_until_ms[name] = now + _SHORTEST_REPEAT_MS
        if name not in self._loaded:
            self._loaded[name] = self._files.open(ASSETS / "sounds" / f"{name}.ogg", pygame.mixer.Sound)
        if sound := self._loaded[name]:
            sound.set_volume(self.volume / 100)
            sound.play()
            if sound.get_length() >= FANFARE_SECONDS:
                self.music.duck(sound.get_length() * 1000)

    def play_step(self, letters: int) -> None:
        """Plays one note higher in the music's scale for each letter in the selection."""
        self.play(f"note-{self.music.key.note(max(letters - 1, 0))}")
