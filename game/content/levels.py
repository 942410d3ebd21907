"""The Journey's levels: recipes in each world's levels.toml, which work in every language."""

from functools import cache
from pathlib import Path
from typing import Annotated, Literal

from msgspec import Meta, Struct

from game.content.data_files import mistake_in, read_toml
from game.content.worlds import LEVELS_PER_WORLD, WORLDS, world_ids
from game.engine.directions import DIRECTIONS, FORWARDS, LEVEL_DIRECTIONS, Direction, Level
from game.engine.generation import SHAPES
from game.engine.limits import InputError, quoted
from game.engine.modes.rivals import RIVALS
from game.engine.puzzle import Seed
from game.engine.twists import Clues

type _Count = Annotated[int, Meta(ge=1, le=60)]
type _Seconds = Annotated[int, Meta(ge=5, le=3600)]
type Ways = Literal["right", "right-down", "forwards", "straight", "all"]

WAYS: dict[Ways, tuple[Direction, ...]] = {
    "right": ((0, 1),),
    "right-down": ((0, 1), (1, 0)),
    "forwards": FORWARDS,
    "straight": LEVEL_DIRECTIONS["intermediate"],
    "all": DIRECTIONS,
}
SNAKES: dict[str, Level] = {"bend": "easy", "free": "intermediate", "tiles": "hard"}


class Recipe(Struct, frozen=True, forbid_unknown_fields=True, kw_only=True):
    """One board."""

    size: Annotated[int, Meta(ge=4, le=15)] = 7
    # Without a number, a board of tiles takes as many words as fill it.
    words: _Count | None = None
    ways: Ways = "all"
    snakes: Literal["bend", "free", "tiles"] | None = None
    shape: str = ""
    clues: Clues = "words"
    fog: bool = False
    message: bool = False

    @property
    def twists(self) -> tuple[str, ...]:
        named = {
            "shape": self.shape,
            "tiles" if self.snakes == "tiles" else "snakes": self.snakes,
            self.clues: self.clues != "words",
            "fog": self.fog,
            "message": self.message,
        }
        return tuple(name for name, is_used in named.items() if is_used)


class LevelRecipe(Recipe, frozen=True, kw_only=True):
    name: Annotated[str, Meta(min_length=1)]
    seed: Seed
    par: _Seconds
    lives: bool = False
    # The first word is shown being drawn.
    teach: bool = False
    countdown: _Seconds | None = None
    rival: str = ""
    # Cascade is won after this many words.
    cascade: _Count | None = None
    # How fast a rival is, or how a well is built.
    pace: Level = "easy"
    # A boss's boards.
    rounds: tuple[Recipe, ...] = ()

    @property
    def mode(self) -> str:
        modes = {"boss": self.rounds, "cascade": self.cascade, "versus": self.rival, "classic": self.lives}
        return next((mode for mode, is_used in modes.items() if is_used), "relaxed")

    @property
    def twists(self) -> tuple[str, ...]:
        named = {
            "boss": self.rounds,
            "cascade": self.cascade,
            "race": self.rival,
            "countdown": self.countdown,
        }
        return *(name for name, is_used in named.items() if is_used), *super().twists


class JourneyLevel(Struct, frozen=True):
    world: str
    number: int  # in its world, from 1
    recipe: LevelRecipe

    @property
    def id(self) -> str:
        return f"{self.world}-{self.number}"


class _LevelsFile(Struct, forbid_unknown_fields=True):
    level: Annotated[tuple[LevelRecipe, ...], Meta(min_length=1)]


@cache
def levels_of(world: str) -> tuple[JourneyLevel, ...]:
    return read_levels(WORLDS / world / "levels.toml")


def read_levels(path: Path) -> tuple[JourneyLevel, ...]:
    """Raises InputError, naming the file and the field, if the file has a mistake."""
    recipes = read_toml(path, _LevelsFile).level
    for index, recipe in enumerate(recipes):
        if recipe.rival and recipe.rival not in RIVALS:
            raise mistake_in(path, f"level[{index}].rival: choose from {', '.join(RIVALS)}")
        if any(board.shape and board.shape not in SHAPES for board in (recipe, *recipe.rounds)):
            raise mistake_in(path, f"level[{index}].shape: choose from {', '.join(SHAPES)}")
    return tuple(JourneyLevel(path.parent.name, number, recipe) for number, recipe in enumerate(recipes, 1))


@cache
def level_ids() -> tuple[str, ...]:
    return tuple(f"{world}-{n}" for world in world_ids() for n in range(1, LEVELS_PER_WORLD + 1))


def level_named(id: str) -> JourneyLevel:
    """Raises InputError if there is no such level."""
    if id not in level_ids():
        raise InputError("there is no level {name}; the journey command lists them all", name=quoted(id))
    world, number = id.rsplit("-", 1)
    if int(number) > len(levels_of(world)):
        raise mistake_in(WORLDS / world / "levels.toml", f"level: there must be {LEVELS_PER_WORLD}")
    return levels_of(world)[int(number) - 1]


def level_after(id: str) -> str | None:
    ids = level_ids()
    return next(iter(ids[ids.index(id) + 1 :]), None) if id in ids else None
