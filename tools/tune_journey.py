"""Sets and plots each level's par: `python -m tools.tune_journey [--write]`.

Par is the time that four in five simulated games by gamepad beat. A countdown allows half as much again.
"""

import re
import sys
from statistics import quantiles

from game.content.journey import level_start
from game.content.levels import levels_of
from game.content.worlds import WORLDS, world_ids
from game.engine.stars import has_won
from tests.support.journey_player import play_level

_GAMES = 30
# The first world is played by the youngest, so its par allows more, and the allowance then shrinks.
_FIRST_ALLOWANCE, _LAST_ALLOWANCE = 1.9, 1.0


def measured(level, slowness):
    """The par in seconds, and the share of games won."""
    ends = [play_level(level_start(level, seed=seed), seed, slowness) for seed in range(_GAMES)]
    seconds = quantiles([state.at / 1000 for state in ends], n=5)[-1]
    return int(seconds // 5 + 1) * 5, sum(map(has_won, ends)) / _GAMES


def main(write=False):
    for number, world in enumerate(world_ids()):
        slowness = (
            _FIRST_ALLOWANCE + (_LAST_ALLOWANCE - _FIRST_ALLOWANCE) * (number / (len(world_ids()) - 1)) ** 0.5
        )
        path = WORLDS / world / "levels.toml"
        head, *tables = path.read_text(encoding="utf-8").split("[[level]]")
        for index, level in enumerate(levels_of(world)):
            par, won = measured(level, slowness)
            table = re.sub(r"(?m)^par = \d+", f"par = {par}", tables[index])
            tables[index] = re.sub(r"(?m)^countdown = \d+", f"countdown = {par * 3 // 20 * 10 + 10}", table)
            print(
                f"{level.id:<11}{par:>4} s {won:>4.0%} won {'█' * (par // 5)} {' '.join(level.recipe.twists)}"
            )
        if write:
            path.write_text("[[level]]".join([head, *tables]), encoding="utf-8")


if __name__ == "__main__":
    main(write="--write" in sys.argv)
