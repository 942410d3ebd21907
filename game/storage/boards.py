"""The bundled fixed boards: one text file for each level, one row a line."""

from game.engine.directions import LEVELS, Level
from game.engine.limits import InputError
from game.paths import ASSETS


def fixed_grid(level: Level) -> tuple[str, ...]:
    if level not in LEVELS:
        raise InputError(f"unknown level {level!r}: choose from {', '.join(LEVELS)}")
    return tuple((ASSETS / "boards" / f"{level}.txt").read_text(encoding="utf-8").split())
