"""A kiosk's one TOML file, and the little that it keeps."""

import os
import tomllib
from datetime import date
from itertools import product
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from game import TITLE
from game.engine.directions import LEVELS, PATH_RULES
from game.engine.limits import InputError
from game.engine.state import MODES, Mode
from game.fonts import missing_script
from game.storage.packs import load_pack
from game.storage.records import Record
from game.storage.settings import Percent, Settings
from game.storage.standings import top_ten
from game.storage.store import Store
from game.storage.text_files import read_parsed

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
    modes: Annotated[tuple[Mode, ...], Meta(min_length=1)] = MODES
    board_size: Annotated[int, Meta(ge=8, le=15)] = 12
    volume: Percent = 50
    colours: Colours | None = None
    timeouts: Timeouts = Timeouts()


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
        path.write_text(f'pin = "{pin}"\n', encoding="utf-8")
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
    except (tomllib.TOMLDecodeError, msgspec.ValidationError, RecursionError) as error:
        raise InputError(str(error).replace("$.", "")) from error
    if script := missing_script(config.title):
        raise InputError(f"the fonts cannot show {script}, in the title")
    return replace(config, packs=tuple(dict.fromkeys(load_pack(name).name for name in config.packs)))


def scored_on(day: date, records: list[Record]) -> list[Record]:
    return [record for record in records if record.finished.astimezone().date() == day]


class KioskStore(Store):
    """Settings that last for one visit, and records that are thinned to the tables of scores."""

    # One visit's records, which its results screens compare against.
    _RECENT = 30

    def __init__(self, folder: Path, config: KioskConfig) -> None:
        super().__init__(folder)
        self.settings = self._fresh = Settings(volume=config.volume, fullscreen=True, level="easy")

    def change(self, **choices: object) -> None:
        self.settings = replace(self.settings, **choices)

    def tidy(self) -> None:
        """Bounds what a visit keeps, since on a busy day one visit may run into the next."""
        self._thin(games=1, recent=self._RECENT)

    def forget_visitor(self) -> None:
        self.settings = self._fresh
        self._thin(games=0, recent=0)

    def _thin(self, games: int, recent: int) -> None:
        def worth_keeping(records: list[Record]) -> list[Record]:
            contests = product((records, scored_on(date.today(), records)), PATH_RULES, LEVELS)
            placed = {r.id for among, path, level in contests for r in top_ten(among, "arcade", path, level)}
            return [r for age, r in enumerate(records, -len(records)) if r.id in placed or age >= -recent]

        for saved in self.unfinished()[games:]:
            self.saves.remove(saved.path)
        self.records.keep_only(worth_keeping)
