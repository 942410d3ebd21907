"""Achievements, and the extras that stars open. Both are in assets/rewards.toml."""

from functools import cache
from typing import Annotated

from msgspec import Meta, Struct

from game.content.data_files import HexColour, read_toml
from game.system.paths import ASSETS


class Achievement(Struct, frozen=True, forbid_unknown_fields=True):
    """It is earned when a tally reaches `least`. `game.session.awards` keeps the tallies."""

    name: str
    task: str
    picture: str
    tally: str
    least: int = 1


class Hat(Struct, frozen=True, forbid_unknown_fields=True):
    id: str  # a file in assets/mascot/hats
    name: str
    stars: int


class TileSet(Struct, frozen=True, forbid_unknown_fields=True):
    id: str
    name: str
    stars: int
    # The colour under a board's letters, by day and by night, and the colours of its ribbons.
    paper: HexColour
    night_paper: HexColour
    ribbons: Annotated[tuple[HexColour, ...], Meta(min_length=8, max_length=8)]


class Rewards(Struct, frozen=True, forbid_unknown_fields=True):
    achievements: tuple[Achievement, ...]
    hats: tuple[Hat, ...]
    tile_sets: tuple[TileSet, ...]


@cache
def rewards() -> Rewards:
    return read_toml(ASSETS / "rewards.toml", Rewards)
