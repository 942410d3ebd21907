"""Classic: a miss costs one of three lives."""

from game.engine.modes.base import BaseRules

LIVES = 3


class Classic(BaseRules[None]):
    lives = LIVES
