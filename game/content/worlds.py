"""Each world's scenery: its backdrop by day and night, and what moves in it.

Places and sizes are in the units of the backdrop's layers, which are 1600 wide and 1000 tall.
"""

from functools import cache
from pathlib import Path
from typing import Annotated, Literal

from msgspec import Meta, Struct

from game.content.data_files import HexColour, read_toml
from game.system.paths import ASSETS

type Motion = Literal["drift", "rise", "fall", "sway", "twinkle", "flutter", "bob", "spin"]

WORLDS = ASSETS / "worlds"
HOME_WORLD = "meadow"
WIDTH, HEIGHT = 1600, 1000
LEVELS_PER_WORLD = 12
_STOPS_IN_A_ROW = tuple((100 + 70 * n, 400) for n in range(LEVELS_PER_WORLD))

type _Stops = Annotated[
    tuple[tuple[int, int], ...], Meta(min_length=LEVELS_PER_WORLD, max_length=LEVELS_PER_WORLD)
]


class Lighting(Struct, frozen=True, forbid_unknown_fields=True):
    sky: Annotated[tuple[HexColour, ...], Meta(min_length=2)]  # from the top down
    layers: tuple[str, ...]  # SVG files, from the back
    deep: HexColour  # a dark colour, for outlines and word chips
    tint: HexColour = "#ffffff"  # multiplies the art that is shared with the day


class Ambient(Struct, frozen=True, forbid_unknown_fields=True):
    """Copies of one sprite, which move in an area behind everything else."""

    sprite: str
    motion: Motion
    count: Annotated[int, Meta(ge=1, le=30)]
    size: tuple[int, int]
    area: tuple[int, int, int, int]
    seconds: Annotated[float, Meta(gt=0)]  # for one crossing, turn or beat
    when: Literal["day", "night"] | None = None
    reverse: bool = False
    fixture: bool = False  # part of the backdrop, so shown even with reduced motion


class Scenery(Struct, frozen=True, forbid_unknown_fields=True):
    day: Lighting
    night: Lighting
    focus: int = WIDTH // 2  # what stays in the middle of a narrow window
    ground: tuple[int, int] = (870, 970)  # the band on which pictures stand
    water: bool = False
    sprouts: tuple[str, ...] = ()  # what grows for a found word that has no picture
    stops: _Stops = _STOPS_IN_A_ROW  # the levels' places on island.svg
    ambient: tuple[Ambient, ...] = ()


@cache
def scenery(world: str) -> Scenery:
    """Raises InputError, naming the file and the field, if the file has a mistake."""
    return read_toml(scenery_file(world), Scenery)


@cache
def world_ids() -> tuple[str, ...]:
    """In the Journey's order."""
    return tuple((WORLDS / "order.txt").read_text(encoding="ascii").split())


def scenery_file(world: str) -> Path:
    return WORLDS / world / "scenery.toml"


def art_file(world: str, name: str) -> Path:
    return WORLDS / world / f"{name}.svg"
