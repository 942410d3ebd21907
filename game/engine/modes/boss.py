"""Boss: several boards in a row, with five lives for them all."""

from game.engine.modes.base import BaseRules


class Boss(BaseRules[None]):
    lives = 5
