"""The bundled fixed boards: one text file for each level, one row a line."""

from game.engine.directions import Level, check_level
from game.system.paths import ASSETS


def fixed_grid(level: Level) -> tuple[str, ...]:
    check_level(level)
    return tuple((ASSETS / "boards" / f"{level}.txt").read_text(encoding="utf-8").split())
