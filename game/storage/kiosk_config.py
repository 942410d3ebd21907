"""A kiosk's TOML file."""

import json
import os
from copy import replace
from pathlib import Path
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from game import TITLE
from game.content.packs import load_pack
from game.content.venue import Title, check_drawable
from game.content.venue_toml import Mistakes, read_table, valid_fields
from game.engine.directions import Level
from game.engine.limits import InputError, quoted
from game.engine.modes import offered_modes
from game.text.languages import languages
from game.text.translation import N_, _

MAX_PIN_DIGITS = 12
MENU_ENTRIES = ("journey", "modes", "daily", "free-play", "lab", "scores", "settings")

_Names = Annotated[tuple[str, ...], Meta(description=N_('{name} must be a list such as ["one", "two"]'))]
_FileName = Annotated[str, Meta(description=N_("{name} must be a file or folder name in quotes"))]
_Switch = Annotated[bool, Meta(description=N_("{name} must be true or false, without quotes"))]
_Colour = Annotated[
    str,
    Meta(
        pattern=r"^#[0-9a-fA-F]{6}\Z", description=N_('{name} must be a colour in quotes, such as "#FFD24A"')
    ),
]
_SECTION = Meta(description=N_("{name} must be a section, headed [{name}]"))


class Colours(Struct, frozen=True):
    background: _Colour = "#10122B"
    text: _Colour = "#F4F4FF"
    accent: _Colour = "#FFD24A"


class Timeouts(Struct, frozen=True):
    idle: Annotated[int, Meta(ge=10, le=3600, description=N_("{name} must be from 10 to 3600 seconds"))] = 90
    warning: Annotated[int, Meta(ge=5, le=300, description=N_("{name} must be from 5 to 300 seconds"))] = 20


class KioskConfig(Struct, frozen=True, kw_only=True):
    # There is no default PIN, since everyone would know it.
    pin: Annotated[
        str,
        Meta(
            pattern=r"^[0-9]{4,12}\Z",
            description=N_('{name} must be 4 to 12 digits in quotes, such as "0482"'),
        ),
    ]
    title: Title = TITLE
    logo: _FileName = ""
    venue: _FileName = ""
    preset: Annotated[
        Literal["standard", "children"], Meta(description=N_('{name} must be "standard" or "children"'))
    ] = "standard"
    # The first is each visitor's at the start. An empty list means all, starting in the system's.
    languages: _Names = ()
    menu: _Names = MENU_ENTRIES
    packs: _Names = ()
    modes: _Names = offered_modes()
    level: Annotated[Level, Meta(description=N_('{name} must be "easy", "intermediate" or "hard"'))] = "easy"
    board_size: Annotated[int, Meta(ge=6, le=15, description=N_("{name} must be a number from 6 to 15"))] = 12
    lower_case: _Switch = False
    show_clock: _Switch = True
    volume: Annotated[int, Meta(ge=0, le=100, description=N_("{name} must be a number from 0 to 100"))] = 50
    colours: Annotated[Colours | None, _SECTION] = None
    timeouts: Annotated[Timeouts, _SECTION] = Timeouts()


# What `preset = "children"` changes. A setting that the file names still wins.
_CHILDREN: dict[str, Any] = {
    "menu": ("journey", "settings"),
    "packs": ("world-meadow", "world-reef", "world-jungle", "world-market", "world-castle", "world-space"),
    "modes": ("relaxed",),
    "board_size": 7,
    "lower_case": True,
    "show_clock": False,
}
_SAMPLE = """
# To change a setting, take the # from its line, and from its [section].
# title = "Word Search Studio"
# logo = "logo.png"
# venue = "lists"
# preset = "children"
# languages = ["en"]
# menu = {menu}
# packs = ["ocean", "dinosaurs"]
# modes = {modes}
# level = "easy"
# board_size = 12
# lower_case = false
# show_clock = true
# volume = 50

# [colours]
# background = "#10122B"
# text = "#F4F4FF"
# accent = "#FFD24A"

# [timeouts]
# idle = 90
# warning = 20
"""


def read_config(path: Path, lines: list[str]) -> KioskConfig:
    """Adds a line for each mistake, and uses that setting's default. `logo` and `venue` become full paths."""
    mistakes = Mistakes(lines, path)
    table = read_table(path, mistakes)
    fields = {} if table is None else valid_fields(table, KioskConfig, mistakes)
    config = (
        replace(KioskConfig(pin=""), **_CHILDREN)
        if fields.get("preset") == "children"
        else KioskConfig(pin="")
    )
    # The Journey has its own words and modes, so a file that limits those must ask for it.
    if fields.keys() & {"packs", "modes"}:
        config = replace(config, menu=tuple(entry for entry in config.menu if entry != "journey"))
    config = replace(config, **fields)
    with mistakes.caught():
        check_drawable(config.title)
    if not config.modes:
        mistakes.add(_("modes must name at least one of {known}").format(known=", ".join(offered_modes())))
    packs = []
    for name in config.packs:
        with mistakes.caught():
            packs.append(load_pack(name).name)
    return replace(
        config,
        logo=config.logo and str(path.parent / config.logo),
        venue=config.venue and str(path.parent / config.venue),
        packs=tuple(dict.fromkeys(packs)),
        modes=_among("modes", config.modes, offered_modes(), mistakes),
        menu=_among("menu", config.menu, MENU_ENTRIES, mistakes),
        languages=_among("languages", config.languages, languages(), mistakes),
    )


def create_config(path: Path, venue: str = "") -> None:
    """Writes a first file, with a random PIN, that only this account can read."""
    pin = f"{int.from_bytes(os.urandom(8)) % 10**6:06}"
    sample = _SAMPLE.format(menu=json.dumps(MENU_ENTRIES), modes=json.dumps(offered_modes()))
    if venue:
        sample = sample.replace('# venue = "lists"', f"venue = {json.dumps(venue)}")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch(mode=0o600)
        path.write_text(f'pin = "{pin}"\n{sample}', encoding="utf-8")
    except OSError as error:
        raise InputError(
            "cannot write {path} ({cause}): name a file with --kiosk-config", path=path, cause=error.strerror
        ) from error


def _among(
    setting: str, names: tuple[str, ...], known: tuple[str, ...], mistakes: Mistakes
) -> tuple[str, ...]:
    for name in names:
        if name not in known:
            mistake = _("{setting} cannot hold {name}: choose from {known}")
            mistakes.add(mistake.format(setting=setting, name=quoted(name), known=", ".join(known)))
    return tuple(dict.fromkeys(name for name in names if name in known))
