from types import SimpleNamespace

import pygame
import pytest

from game.ui.audio.sound import Sounds


@pytest.fixture
def closed_mixer():
    pygame.mixer.quit()
    yield
    pygame.mixer.quit()


@pytest.fixture
def sounds(closed_mixer):
    sounds = Sounds()
    sounds.volume = sounds.music.volume = 100
    sounds.start()
    return sounds


@pytest.fixture
def wait(monkeypatch):
    """Updates some music for a number of milliseconds, on a clock that needs no waiting."""
    clock = SimpleNamespace(ms=0)
    for module in ("music", "sound"):
        monkeypatch.setattr(f"game.ui.audio.{module}.monotonic", lambda: clock.ms / 1000)

    def run(music, ms):
        for _ in range(ms // 10):
            clock.ms += 10
            music.update(10)

    return run
