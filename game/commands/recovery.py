"""After an unexpected error: the game is saved, the error is logged, and play goes on if it can."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

import pygame

from game import TITLE, __version__
from game.app import RATE, App
from game.commands import SUCCESS
from game.commands.console import tell
from game.text.translation import _

# Errors in a row, each within a second of the last, after which the program exits.
_MOST_ERRORS = 3
_LOG_BYTES = 200_000
_GAVE_UP = 3


def keep_running(app: App, opening: Callable[[], object]) -> int:
    """Returns the exit status."""
    errors = 0
    while True:
        frames = app.frames
        try:
            opening()
            app.run()
            return SUCCESS
        except Exception:
            errors = 1 if app.frames - frames > RATE else errors + 1
            disk = app.shell.store.disk
            saved = _("Your latest moves are not saved yet.") if disk.trouble else _("Your game is saved.")
            message = f"{saved} {_log_error(disk.folder / 'errors.log')}"
        tell(_("an unexpected error occurred. {details}").format(details=message))
        if errors == _MOST_ERRORS:
            # A kiosk has nobody to dismiss a message, and its supervisor is waiting to start it again.
            if not app.shell.kiosk:
                with suppress(pygame.error):
                    farewell = _("The game has to close. {details}").format(details=message)
                    pygame.display.message_box(TITLE, farewell, message_type="error")
            return _GAVE_UP
        opening = partial(app.shell.recover, message)


def _log_error(path: Path) -> str:
    """Logs the error being handled, and returns a sentence that says where."""
    import logging
    import sys
    import traceback
    from logging.handlers import RotatingFileHandler

    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        log = RotatingFileHandler(path, maxBytes=_LOG_BYTES, backupCount=1, encoding="utf-8")
    except OSError as error:
        traceback.print_exception(error.__context__)
        return _("No log could be written to {path}: {cause}").format(path=path, cause=error.strerror)
    log.setFormatter(logging.Formatter(f"%(asctime)s {TITLE} {__version__} on {sys.platform}"))
    log.handle(logging.makeLogRecord({"exc_info": sys.exc_info()}))
    log.close()
    return _("The details are in {path}").format(path=path)
