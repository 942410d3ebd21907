"""Arcade: a countdown over boards that grow. The curve is tuned with tools/tune_arcade.py."""

from copy import replace
from typing import override

from msgspec import Struct

from game.engine.directions import LEVELS, Level, PathRule
from game.engine.events import Cleared, Found, Missed, Reason
from game.engine.modes.base import BaseRules, Result, ended, with_find, with_points
from game.engine.puzzle import Spec, Target
from game.engine.rng import Rng
from game.engine.state import Find, Run, Start, State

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


class Combo(Struct, frozen=True):
    factor: int = 1
    until: int = 0


def multiplier(state: State[Combo], now: int) -> int:
    """What the next find is multiplied by."""
    return state.own.factor if now < state.own.until else 1


def gold_word(state: State, now: int) -> Target | None:
    if not isinstance(state.own, Combo) or now >= state.dealt_at + GOLD_MS:
        return None
    target = Rng(state.puzzle.spec.seed).choice(state.puzzle.listed)
    return None if target.letters in state.finds else target


def _extended(state: State[Combo], full_ms: int) -> tuple[State[Combo], int]:
    left = state.time_left(state.at)
    added = min(full_ms * max(0, LAST_BONUS_MS - state.at) // LAST_BONUS_MS, FULL_CLOCK_MS - left)
    return replace(state, deadline=state.at + left + added), added


class Arcade(BaseRules[Combo]):
    stopped = "finished"

    @override
    def begin(self, start: Start) -> Combo:
        return Combo()

    @override
    def time_limit(self, start: Start) -> int:
        return FULL_CLOCK_MS

    @override
    def board_spec(self, run: Run, path: PathRule, index: int) -> Spec:
        level = LEVELS[sum(index >= first for first in _HARDER_FROM[run.level])]
        side = min(5 + index, 12) if path == "line" else min(5 + index // 3, 7)
        tiled = path == "snake" and level == "hard"
        draw = None if tiled else min(3 + index // 2, 8 if path == "line" else 6)
        return replace(super().board_spec(run, path, index), level=level, rows=side, cols=side, draw=draw)

    @override
    def next_board(self, state: State[Combo]) -> Spec | None:
        if state.unfound or state.start.run is None:
            return None
        return self.board_spec(state.start.run, state.puzzle.spec.path, state.board_index + 1)

    @override
    def claim(self, state: State[Combo], find: Find) -> Result[Combo]:
        gold, factor = find.target == gold_word(state, state.at), multiplier(state, state.at)
        find = replace(find, points=find.points * factor * (GOLD_FACTOR if gold else 1))
        state, added = _extended(with_find(state, find), FIND_MS)
        state = replace(state, own=Combo(min(factor + 1, MAX_COMBO), state.at + COMBO_MS))
        found = Found(find, gold, added)
        if state.unfound:
            return state, [found]
        points = CLEAR_POINTS * (state.board_index + 1)
        state, added = _extended(with_points(state, 0, points), CLEAR_MS)
        return state, [found, Cleared(points, added)]

    @override
    def miss(self, state: State[Combo], missed: Missed) -> Result[Combo]:
        left = max(0, state.time_left(state.at) - MISS_MS)
        state = replace(state, deadline=state.at + left, own=Combo())
        missed = replace(missed, cost=Reason("seconds_lost", {"count": MISS_MS // 1000}))
        return (state, [missed]) if left else ended(state, "finished", missed)
