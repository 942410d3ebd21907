"""A kiosk's one TOML file."""

import os
import re
import tomllib
from copy import replace
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from game import TITLE
from game.content.packs import load_pack
from game.engine.limits import InputError, quoted
from game.engine.modes import MODES
from game.readers.text_files import read_parsed
from game.storage.settings import Percent
from game.text.fonts import missing_script

MAX_PIN_DIGITS = 12
HexColour = Annotated[str, Meta(pattern=r"^#[0-9a-fA-F]{6}\Z")]


class Colours(Struct, frozen=True, forbid_unknown_fields=True):
    background: HexColour = "#10122B"
    text: HexColour = "#F4F4FF"
    accent: HexColour = "#FFD24A"


class Timeouts(Struct, frozen=True, forbid_unknown_fields=True):
    idle: Annotated[int, Meta(ge=10, le=3600)] = 90
    warning: Annotated[int, Meta(ge=5, le=300)] = 20


class KioskConfig(Struct, frozen=True, forbid_unknown_fields=True, kw_only=True):
    # There is no default PIN, since everyone would know it.
    pin: str
    title: Annotated[str, Meta(min_length=1, max_length=40)] = TITLE
    logo: str = ""
    packs: tuple[str, ...] = ()
    modes: Annotated[tuple[str, ...], Meta(min_length=1)] = tuple(MODES)
    board_size: Annotated[int, Meta(ge=8, le=15)] = 12
    volume: Percent = 50
    colours: Colours | None = None
    timeouts: Timeouts = Timeouts()


# What each setting must be, in an operator's terms.
_COLOUR = 'a colour in quotes, such as "#FFD24A"'
_EXPECTED = {
    "title": "1 to 40 characters in quotes",
    "logo": "a file name in quotes",
    "packs": 'a list such as ["ocean", "dinosaurs"]',
    "modes": f"a list of some of these, each in quotes: {', '.join(MODES)}",
    "board_size": "a number from 8 to 15",
    "volume": "a number from 0 to 100",
    "colours": "a section, headed [colours]",
    "colours.background": _COLOUR,
    "colours.text": _COLOUR,
    "colours.accent": _COLOUR,
    "timeouts": "a section, headed [timeouts]",
    "timeouts.idle": "a number of seconds from 10 to 3600",
    "timeouts.warning": "a number of seconds from 5 to 300",
}
_SAMPLE = """
# To change a setting, take the # from its line, and from its [section].
# title = "Word Search Studio"
# logo = "logo.png"
# packs = ["ocean", "dinosaurs"]
# modes = ["classic", "relaxed", "arcade", "versus", "hunt"]
# board_size = 12
# volume = 50

# [colours]
# background = "#10122B"
# text = "#F4F4FF"
# accent = "#FFD24A"

# [timeouts]
# idle = 90
# warning = 20
"""


def load_config(path: Path) -> KioskConfig:
    """Raises InputError, naming the file and the mistake. The logo's path comes back whole."""
    config = read_parsed(path, _parse)
    return replace(config, logo=str(path.parent / config.logo)) if config.logo else config


def create_config(path: Path) -> None:
    """A first file, with a PIN of its own that only this account can read."""
    pin = f"{int.from_bytes(os.urandom(8)) % 10**6:06}"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch(mode=0o600)
        path.write_text(f'pin = "{pin}"\n{_SAMPLE}', encoding="utf-8")
    except OSError as error:
        raise InputError(
            f"cannot write {path} ({error.strerror}): name a file with --kiosk-config"
        ) from error


def _parse(text: str) -> KioskConfig:
    try:
        table = tomllib.loads(text)
        pin = table.get("pin")
        if not (isinstance(pin, str) and pin.isascii() and pin.isdigit() and 4 <= len(pin) <= MAX_PIN_DIGITS):
            raise InputError(f'pin must be 4 to {MAX_PIN_DIGITS} digits in quotes, as in pin = "0482"')
        config = msgspec.convert(table, KioskConfig)
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise InputError(_bad_line(str(error), text)) from error
    except msgspec.ValidationError as error:
        raise InputError(_bad_setting(str(error))) from error
    if not MODES.keys() >= set(config.modes):
        raise InputError(f"modes must be {_EXPECTED['modes']}")
    if script := missing_script(config.title):
        raise InputError(f"the fonts cannot show {script}, in the title")
    return replace(config, packs=tuple(dict.fromkeys(load_pack(name).name for name in config.packs)))


def _bad_line(complaint: str, text: str) -> str:
    lines, at = text.rstrip().split("\n"), re.search(r"at line (\d+)", complaint)
    number = min(int(at[1]), len(lines)) if at else len(lines)
    advice = 'write name = "text" in straight quotes, each name once, and / in paths'
    return f"line {number}, {quoted(lines[number - 1].strip())}, cannot be read: {advice}"


def _bad_setting(complaint: str) -> str:
    place = "".join(re.findall(r" - at `\$\.([\w.]+)[^`]*`$", complaint))
    if unknown := re.match(r"Object contains unknown field `(.*?)`", complaint, re.DOTALL):
        known = [key.rpartition(".")[2] for key in ("pin", *_EXPECTED) if key.rpartition(".")[0] == place]
        section = f" under [{place}]" * bool(place)
        return f"there is no setting {quoted(unknown[1])}{section}: choose from {', '.join(known)}"
    return f"{place} must be {_EXPECTED[place]}"
