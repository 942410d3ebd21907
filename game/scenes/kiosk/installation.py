"""Loads and checks all that a kiosk's file names: settings, colours, logo, lists, pictures and worlds."""

from pathlib import Path

import pygame
from msgspec import Struct

from game.content.venue import VenueList, read_venue
from game.content.venue_toml import Mistakes
from game.engine.generation import build
from game.engine.limits import MAX_FILE_BYTES, InputError, quoted
from game.scenes.kiosk.branding import Branding, branded_palette, load_logo
from game.storage.kiosk_config import KioskConfig, read_config

# A picture is loaded within the frame in which its word is found.
MAX_PICTURE_SIDE = 2000


class Installation(Struct, frozen=True):
    config: KioskConfig
    branding: Branding
    lists: tuple[VenueList, ...]


def load_installation(path: Path, lines: list[str]) -> Installation:
    """Adds a line for each mistake. Use the result only if there is none."""
    config, mistakes = read_config(path, lines), Mistakes(lines, path)
    palette = logo = None
    with mistakes.caught():
        palette = branded_palette(config.colours) if config.colours else None
    with mistakes.caught():
        logo = load_logo(config.logo) if config.logo else None
    lists = load_venue(Path(config.venue), lines) if config.venue else ()
    return Installation(config, Branding(config.title, logo, palette), lists)


def load_venue(folder: Path, lines: list[str]) -> tuple[VenueList, ...]:
    lists = read_venue(folder, lines)
    for each in lists:
        mistakes = Mistakes(lines, each.path)
        for exhibit in each.exhibits.values():
            if exhibit.picture and exhibit.picture.file:
                with mistakes.within(quoted(exhibit.word)).caught():
                    _check_picture(exhibit.picture.file)
        if each.exhibits:
            with mistakes.caught():
                build(each.spec(side=1))
    return lists


def _check_picture(path: Path) -> None:
    try:
        too_large = (
            path.stat().st_size > MAX_FILE_BYTES or max(pygame.image.load(path).size) > MAX_PICTURE_SIDE
        )
    except pygame.error, OSError:
        raise InputError("{file} cannot be read as a picture", file=quoted(path.name)) from None
    if too_large:
        raise InputError(
            "{file} is too large: a picture may have {pixels} pixels a side and {megabytes} MB",
            file=quoted(path.name),
            pixels=MAX_PICTURE_SIDE,
            megabytes=MAX_FILE_BYTES // 1_000_000,
        )
