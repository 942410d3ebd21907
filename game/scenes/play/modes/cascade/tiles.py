"""Where a well's tiles are drawn while they fall and bounce. Heights are in cells, and times in seconds."""

from msgspec import Struct

from game.engine.cascade.stack import HEIGHT, WIDTH, Slots, Stack

_GRAVITY = 75
_BOUNCE = 0.26
_GREATEST_BOUNCE = 5.5
_LEAST_IMPACT = 4
# Tiles hang over a gap for a moment, so that the eye sees the word go before they move.
_HANG = 0.11
_STAGGER = 0.035
_THROWN_SPEED = 7
_SQUASH_TIME = 0.12
_HARDEST_IMPACT = 30


class Tile(Struct):
    letter: str
    height: float
    # Downwards.
    speed: float = 0
    delay: float = 0
    # From 1 just after the hardest landing, to 0 at rest.
    squash: float = 0


class Tiles:
    def __init__(self, stack: Stack) -> None:
        self.columns = [[Tile(letter, at) for at, letter in enumerate(column)] for column in stack.columns]

    @property
    def are_moving(self) -> bool:
        return any(t.height != at or t.speed for column in self.columns for at, t in enumerate(column))

    def remove(self, slots: Slots) -> None:
        for col, height in sorted(slots, reverse=True):
            del self.columns[col][height]
            for tile in self.columns[col][height:]:
                tile.delay = 0 if tile.speed else _HANG

    def drop(self, wave: Stack) -> None:
        """Throws a wave in from above the well, one column after another."""
        for col, (column, letters) in enumerate(zip(self.columns, wave.columns, strict=True)):
            start = max(HEIGHT, column[-1].height + 1 if column else 0)
            column += [
                Tile(letter, start + 1.3 * at, _THROWN_SPEED, _STAGGER * col)
                for at, letter in enumerate(letters)
            ]

    def settle(self) -> None:
        """Puts every tile at rest in its place."""
        self.columns = [[Tile(t.letter, at) for at, t in enumerate(column)] for column in self.columns]

    def update(self, seconds: float) -> dict[int, float]:
        """Returns how hard tiles landed in each column in which any did, from 0 to 1."""
        impacts: dict[int, float] = {}
        for col in range(WIDTH):
            floor = 0.0
            for at, tile in enumerate(self.columns[col]):
                if impact := _fall(tile, at, seconds):
                    impacts[col] = max(impact, impacts.get(col, 0))
                tile.height = max(tile.height, floor)
                floor = tile.height + 1
        return impacts


def _fall(tile: Tile, rest: int, seconds: float) -> float:
    tile.squash = max(0, tile.squash - seconds / _SQUASH_TIME)
    if tile.delay > 0:
        tile.delay -= seconds
    elif tile.height > rest or tile.speed:
        tile.speed += _GRAVITY * seconds
        tile.height -= tile.speed * seconds
        if tile.height <= rest:
            speed, tile.height, tile.speed = tile.speed, rest, 0
            if speed > _LEAST_IMPACT + _GRAVITY * seconds:
                impact = min(1, speed / _HARDEST_IMPACT)
                tile.speed, tile.squash = -min(speed * _BOUNCE, _GREATEST_BOUNCE), min(1, 0.4 + impact)
                return impact
    return 0
