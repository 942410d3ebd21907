"""Arcade: a countdown over boards that grow. The curve is tuned with tools/tune_arcade.py."""

from copy import replace

from game.engine.directions import LEVELS, Cells, Level, PathRule
from game.engine.events import Cleared, Found, Missed
from game.engine.modes.base import Relaxed, Result, ended, with_find
from game.engine.puzzle import Spec, Target
from game.engine.rng import Rng, mix
from game.engine.state import WORD_POINTS, Find, Run, State

FULL_CLOCK_MS = 75_000
FIND_MS = 7_000
CLEAR_MS = 8_000
MISS_MS = 4_000
# Added time shrinks to nothing by this point, so no run outlasts it by more than one full clock.
LAST_BONUS_MS = 285_000
LAST_SECONDS_MS = 10_000

COMBO_MS = 7_000
MAX_COMBO = 5
GOLD_MS = 12_000
GOLD_FACTOR = 3
CLEAR_POINTS = 50

# For a run at each level, the boards (from 0) on which Intermediate and then Hard rules arrive.
_HARDER_FROM: dict[Level, tuple[int, int]] = {"easy": (3, 7), "intermediate": (2, 4), "hard": (1, 2)}


def board_spec(run: Run, path: PathRule, stage: int) -> Spec:
    """A board of a run, all but its words."""
    level = LEVELS[sum(stage >= first for first in _HARDER_FROM[run.level])]
    side = min(5 + stage, 12) if path == "line" else min(5 + stage // 3, 7)
    tiled = path == "snake" and level == "hard"
    draw = None if tiled else min(3 + stage // 2, 8 if path == "line" else 6)
    return Spec(
        kind="pack", seed=mix(run.seed, stage), level=level, path=path, rows=side, cols=side, draw=draw
    )


def multiplier(state: State, now: int) -> int:
    """What the next find is multiplied by."""
    return state.combo if now < state.combo_until else 1


def gold_word(state: State, now: int) -> Target | None:
    if state.start.mode != "arcade" or now >= state.dealt_at + GOLD_MS:
        return None
    target = Rng(state.puzzle.spec.seed).choice(state.puzzle.listed)
    return None if target.letters in state.finds else target


def time_left(state: State, now: int) -> int:
    return max(0, (state.deadline or 0) - now)


def _extended(state: State, full_ms: int) -> tuple[State, int]:
    left = time_left(state, state.at)
    added = min(full_ms * max(0, LAST_BONUS_MS - state.at) // LAST_BONUS_MS, FULL_CLOCK_MS - left)
    return replace(state, deadline=state.at + left + added), added


class Arcade(Relaxed):
    allows_help = False
    stopped = "finished"

    def begin(self, state: State) -> State:
        return replace(state, deadline=FULL_CLOCK_MS)

    def claim(self, state: State, target: Target, cells: Cells, player: int) -> Result:
        gold, factor = target == gold_word(state, state.at), multiplier(state, state.at)
        find = Find(target, cells, player, WORD_POINTS * factor * (GOLD_FACTOR if gold else 1))
        state, added = _extended(with_find(state, find), FIND_MS)
        state = replace(state, combo=min(factor + 1, MAX_COMBO), combo_until=state.at + COMBO_MS)
        found = Found(find, gold, added)
        if state.unfound:
            return state, [found]
        points = CLEAR_POINTS * (state.stage + 1)
        state, added = _extended(replace(state, scores=(state.scores[0] + points,)), CLEAR_MS)
        return state, [found, Cleared(points, added)]

    def miss(self, state: State, missed: Missed) -> Result:
        left = max(0, time_left(state, state.at) - MISS_MS)
        state = replace(state, deadline=state.at + left, combo_until=0)
        missed = replace(missed, cost=f"{MISS_MS // 1000} seconds lost")
        return (state, [missed]) if left else ended(state, "finished", missed)
