"""`--self-test`: plays, saves and prints without a screen, and loads whatever a build could lack."""

import os

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

import pygame

from game import TITLE, __version__
from game.app import start_video
from game.commands.self_test import assets, libraries, playing
from game.commands.self_test.checks import passes

CHECKS = (
    libraries.check_modules,
    assets.check_fonts,
    assets.check_images,
    assets.check_pictures,
    assets.check_worlds,
    assets.check_sounds,
    assets.check_music,
    assets.check_languages,
    assets.check_dictionary,
    playing.check_game,
    playing.check_screens,
    libraries.check_printing,
    libraries.check_encodings,
    libraries.check_speech,
    libraries.check_child_processes,
)


def run() -> int:
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    start_video()
    pygame.mixer.init()
    passed = [passes(check) for check in CHECKS]
    print(f"{TITLE} {__version__}: {sum(passed)} of {len(passed)} checks passed")
    return 0 if all(passed) else 1
