"""The player's lasting choices."""

from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from game.engine.directions import Level, PathRule
from game.engine.limits import InputError
from game.engine.modes import mode_named
from game.storage.disk import Disk
from game.system.versioned import FORMAT, decode_versioned

ThemeName = Literal["dark", "light", "contrast"]
PadStyle = Literal["xbox", "playstation", "nintendo"]
Percent = Annotated[int, Meta(ge=0, le=100)]
Initials = Annotated[str, Meta(pattern="^[A-Z]{0,3}$")]


class Settings(Struct, frozen=True, kw_only=True):
    format: int = FORMAT
    theme: ThemeName = "dark"
    text_percent: Annotated[int, Meta(ge=100, le=200)] = 100
    volume: Percent = 70
    # None follows the system, and the pad in hand.
    reduced_motion: bool | None = None
    pad_style: PadStyle | None = None
    rumble: bool = True
    show_clock: bool = True
    fullscreen: bool = False
    speech: bool = False
    language: str | None = None  # None follows the system
    # Only what the player changed: command → key name, and command → button number.
    keys: dict[str, str] = {}
    buttons: dict[str, Annotated[int, Meta(ge=0, le=20)]] = {}

    # What the next game starts from.
    mode: str = "classic"
    level: Level = "intermediate"
    path: PathRule = "line"
    initials: Initials = ""
    # The path rules whose controls the player has shown they know.
    learnt: tuple[PathRule, ...] = ()

    def __post_init__(self) -> None:
        mode_named(self.mode)


def load_settings(disk: Disk) -> Settings:
    path = disk.folder / "settings.json"
    try:
        return decode_versioned(path.read_bytes(), Settings)
    except FileNotFoundError, NotADirectoryError:
        pass
    except (InputError, OSError) as error:
        disk.keep_aside(path, "Your settings", error)
    return Settings()


def save_settings(disk: Disk, settings: Settings) -> None:
    disk.write(disk.folder / "settings.json", msgspec.json.format(msgspec.json.encode(settings)))
