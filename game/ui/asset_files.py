"""Opens art and audio files. A missing or damaged one is named once in the log, and then left out."""

import logging
from collections.abc import Callable
from pathlib import Path

import msgspec
import pygame

from game.engine.limits import InputError


class AssetFiles:
    def __init__(self) -> None:
        self._unreadable: set[Path] = set()

    def open[T](self, path: Path, read: Callable[[Path], T]) -> T | None:
        if path in self._unreadable:
            return None
        try:
            return read(path)
        except (OSError, UnicodeError, pygame.error, msgspec.DecodeError, InputError) as error:
            self._unreadable.add(path)
            logging.getLogger("game.assets").warning("%s is missing or damaged: %s", path, error)
            return None
