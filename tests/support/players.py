"""Simulated players. Their pace is a model's guess, not a measurement of people."""

from math import log
from typing import NamedTuple

from game.content.catalog import with_run_pack
from game.engine.modes import rules_of
from game.engine.moves import Deal, Select
from game.engine.rng import Rng
from game.engine.rules import apply, begin, due_move
from tests.support.games import wrong_pair


class Player(NamedTuple):
    # Seconds for a word on an Easy board of five rows. It grows with the board's side and its directions.
    pace: float
    miss_percent: int


PLAYERS = {"slow": Player(6.5, 12), "average": Player(4, 7), "fast": Player(2, 3), "flawless": Player(0.4, 0)}
_LEVEL_EFFORT = {"easy": 1, "intermediate": 1.15, "hard": 1.35}


def play(start, player):
    """Every state of a game in which the player takes the first seat, from the first to the last."""
    state, rng = begin(start), Rng(start.seed, 9)
    yield state
    while not state.outcome:
        puzzle = state.puzzle
        # Most words come quickly and a few take several times as long. The mean is 1.
        luck = 0.4 - 0.6 * log((1 + rng.below(1000)) / 1000)
        at = state.at + round(1000 * player.pace * puzzle.rows / 5 * _LEVEL_EFFORT[puzzle.spec.level] * luck)
        board = state.board_index
        while move := due_move(state, at):
            state = dealt(apply(state, move)[0])
            yield state
            if state.board_index != board:
                break
        if not state.outcome and state.board_index == board:
            missing = rng.below(100) < player.miss_percent
            cells = wrong_pair(puzzle) if missing else rng.choice(state.unfound).cells
            state = dealt(apply(state, Select(cells, at=at))[0])
            yield state


def dealt(state):
    """The state with its next board, if it is waiting for one."""
    rules = rules_of(state.start)
    spec = None if state.outcome else rules.next_board(state)
    if spec is None:
        return state
    spec = spec if spec.entries else with_run_pack(spec, state.board_index + 1, state.start.seed)
    return apply(state, Deal(rules.build_board(spec), at=state.at))[0]
