"""Opening the game's window, and keeping it open through an unexpected error."""

import os
from pathlib import Path

from game.engine.limits import InputError
from game.engine.state import Start

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

import pygame

from game.app import App, start_video
from game.scenes import launch
from game.scenes.menu import Menu
from game.scenes.stage import Stage
from game.storage.store import Store, data_folder

# Errors with no sound frame between them, after which the game stops trying.
_MOST_ERRORS = 3


def run(
    *,
    data_dir: Path | None,
    fullscreen: bool,
    kiosk: bool = False,
    kiosk_config: Path | None = None,
    start: Start | None = None,
) -> int:
    stage = Stage(Store(data_folder(data_dir)), Menu)
    stage.fullscreen |= fullscreen
    try:
        start_video(keep_awake=stage.kiosk)
        app = App(stage)
    except pygame.error as error:
        raise InputError(f"no window could be opened: {error}") from error
    try:
        open_first_scene(stage, start)
        app.start()
        app.run()
        return 0
    finally:
        app.close()


def open_first_scene(stage: Stage, start: Start | None) -> None:
    if start:
        launch.play(stage, start)
        return
    games = stage.store.unfinished()
    if not any(launch.resume(stage, saved, paused=True) for saved in games):
        stage.reset(Menu(stage, unfinished=[]))
