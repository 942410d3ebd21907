"""Arcade: a countdown over boards that grow. tools/tune_arcade.py measures a tuning."""

from copy import replace
from typing import override

from msgspec import Struct

from game.engine.directions import LEVELS, Level, PathRule
from game.engine.events import Cleared, Found, Missed, Reason
from game.engine.modes.base import BaseRules, Result, ended, with_find, with_points
from game.engine.puzzle import Spec, Target
from game.engine.rng import Rng
from game.engine.state import Find, Run, Start, State

LAST_SECONDS_MS = 10_000
COMBO_MS = 7_000
MAX_COMBO = 5
GOLD_MS = 12_000
GOLD_FACTOR = 3

# For a run at each level, the boards (from 0) on which Intermediate and then Hard rules arrive.
_HARDER_FROM: dict[Level, tuple[int, int]] = {"easy": (3, 7), "intermediate": (2, 4), "hard": (1, 2)}
_FIRST_SIDE = 5


class Tuning(Struct, frozen=True, kw_only=True):
    """The numbers of one version of the rules."""

    full_clock_ms: int
    # A find adds `find_ms`, and `row_ms` more for each row by which the board has grown.
    find_ms: int
    row_ms: int = 0
    clear_ms: int
    miss_ms: int
    # Added time shrinks to nothing by this point, so no run outlasts it by more than one full clock.
    last_bonus_ms: int
    word_points: int = 0
    letter_points: int = 0
    # A cleared board scores these for each board so far, and for each second left.
    board_points: int
    second_points: int = 0


TUNINGS = (
    Tuning(
        full_clock_ms=75_000,
        find_ms=7_000,
        clear_ms=8_000,
        miss_ms=4_000,
        last_bonus_ms=285_000,
        word_points=10,
        board_points=50,
    ),
    Tuning(
        full_clock_ms=30_000,
        find_ms=3_000,
        row_ms=1_600,
        clear_ms=6_000,
        miss_ms=3_000,
        last_bonus_ms=330_000,
        letter_points=20,
        board_points=250,
        second_points=20,
    ),
)


class Combo(Struct, frozen=True):
    factor: int = 1
    until: int = 0


def multiplier(state: State[Combo], now: int) -> int:
    """What the next find is multiplied by."""
    return state.own.factor if now < state.own.until else 1


def gold_word(state: State[Combo], now: int) -> Target | None:
    if now >= state.dealt_at + GOLD_MS:
        return None
    target = Rng(state.puzzle.spec.seed).choice(state.puzzle.listed)
    return None if target.letters in state.finds else target


class Arcade(BaseRules[Combo]):
    stopped = "finished"

    def __init__(self, tuning: Tuning) -> None:
        self.tuning = tuning

    @override
    def begin(self, start: Start) -> Combo:
        return Combo()

    @override
    def time_limit(self, start: Start) -> int:
        return self.tuning.full_clock_ms

    @override
    def board_spec(self, run: Run, path: PathRule, index: int) -> Spec:
        level = LEVELS[sum(index >= first for first in _HARDER_FROM[run.level])]
        side = min(_FIRST_SIDE + index, 12) if path == "line" else min(_FIRST_SIDE + index // 3, 7)
        tiled = path == "snake" and level == "hard"
        draw = None if tiled else min(3 + index // 2, 8 if path == "line" else 6)
        return replace(super().board_spec(run, path, index), level=level, rows=side, cols=side, draw=draw)

    @override
    def next_board(self, state: State[Combo]) -> Spec | None:
        if state.unfound or state.start.run is None:
            return None
        return self.board_spec(state.start.run, state.puzzle.spec.path, state.board_index + 1)

    @override
    def feats(self, state: State[Combo]) -> dict[str, int]:
        return {"arcade-boards": state.board_index}

    @override
    def claim(self, state: State[Combo], find: Find) -> Result[Combo]:
        tuning = self.tuning
        gold, factor = find.target == gold_word(state, state.at), multiplier(state, state.at)
        points = tuning.word_points + tuning.letter_points * len(find.cells)
        find = replace(find, points=points * factor * (GOLD_FACTOR if gold else 1))
        find_ms = tuning.find_ms + tuning.row_ms * (state.puzzle.rows - _FIRST_SIDE)
        state, added = self._with_more_time(with_find(state, find), find_ms)
        state = replace(state, own=Combo(min(factor + 1, MAX_COMBO), state.at + COMBO_MS))
        found = Found(find, gold, added)
        if state.unfound:
            return state, [found]
        seconds = state.time_left(state.at) // 1000
        points = tuning.board_points * (state.board_index + 1) + tuning.second_points * seconds
        state, added = self._with_more_time(with_points(state, 0, points), tuning.clear_ms)
        return state, [found, Cleared(points, added)]

    @override
    def miss(self, state: State[Combo], missed: Missed) -> Result[Combo]:
        left = max(0, state.time_left(state.at) - self.tuning.miss_ms)
        state = replace(state, deadline=state.at + left, own=Combo())
        missed = replace(missed, cost=Reason("seconds_lost", {"count": self.tuning.miss_ms // 1000}))
        return (state, [missed]) if left else ended(state, "finished", missed)

    def _with_more_time(self, state: State[Combo], full_ms: int) -> tuple[State[Combo], int]:
        """Also returns how much was added, after shrinking and the clock's limit."""
        last, left = self.tuning.last_bonus_ms, state.time_left(state.at)
        added = min(full_ms * max(0, last - state.at) // last, self.tuning.full_clock_ms - left)
        return replace(state, deadline=state.at + left + added), added
