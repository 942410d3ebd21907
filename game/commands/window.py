"""Opening the game's window."""

import os
import signal
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

import pygame

from game.app import App, start_video
from game.commands.console import tell
from game.commands.recovery import keep_running
from game.engine.limits import InputError
from game.engine.state import Start
from game.scenes.common import launch
from game.screens import Screens
from game.shell.shell import Shell
from game.storage.store import Store, data_folder
from game.text.translation import _

if TYPE_CHECKING:
    from game.scenes.kiosk.shell import KioskShell


def run(
    *,
    data_dir: Path | None,
    fullscreen: bool,
    kiosk: bool = False,
    kiosk_config: Path | None = None,
    start: Start | None = None,
) -> int:
    folder = data_folder(data_dir)
    shell: Shell
    if kiosk:
        shell = kiosk_shell(folder, kiosk_config)
        opening = shell.end_visit
    else:
        shell = Shell(Store(folder), Screens)
        opening = partial(open_first_scene, shell, start)
    shell.fullscreen |= fullscreen
    # SDL would report this as a request to close the window, which a kiosk refuses.
    signal.signal(signal.SIGTERM, lambda *_: setattr(shell, "running", False))
    try:
        start_video()
        app = App(shell)
    except pygame.error as error:
        raise InputError("no window could be opened: {cause}", cause=error) from error
    try:
        return keep_running(app, opening)
    finally:
        app.close()
        if trouble := shell.store.disk.trouble:
            tell(_("the latest progress could not be saved: {cause}").format(cause=trouble))


def kiosk_shell(folder: Path, config_file: Path | None) -> KioskShell:
    from game.content.venue import KIOSK_FILE
    from game.scenes.kiosk.installation import load_installation
    from game.scenes.kiosk.shell import KioskShell
    from game.storage.kiosk import kiosk_folder
    from game.storage.kiosk_config import create_config

    path = config_file or folder / KIOSK_FILE
    if config_file is None and not path.exists():
        create_config(path)
        tell(_("the operator's PIN is in {path}").format(path=path))
    mistakes: list[str] = []
    installation = load_installation(path, mistakes)
    if mistakes:
        *others, last = mistakes
        for mistake in others:
            tell(mistake)
        raise InputError(last)
    return KioskShell(kiosk_folder(folder), installation, Screens)


def open_first_scene(shell: Shell, start: Start | None) -> None:
    if start:
        launch.play(shell, start)
        return
    unfinished = shell.games.unfinished()
    if unfinished and unfinished[0].save.moves:
        launch.resume(shell, unfinished[0], paused=True)
    else:
        shell.scenes.reset()
