"""Simulated Arcade players. Their pace is a model's guess, not a measurement of people."""

from typing import NamedTuple

from game.content.catalog import run_start, with_run_pack
from game.engine.modes import rules_of
from game.engine.moves import Deal, Select
from game.engine.rng import Rng
from game.engine.rules import apply, begin, due_move
from tests.support.games import wrong_pair


class Player(NamedTuple):
    # Seconds for a word on the first board. It grows with the board's side and its directions.
    pace: float
    miss_percent: int


PLAYERS = {"slow": Player(6.5, 12), "average": Player(4, 7), "fast": Player(2, 3), "flawless": Player(0.4, 0)}
_LEVEL_EFFORT = {"easy": 1, "intermediate": 1.15, "hard": 1.35}


def play_run(run, path, player):
    """The final state of a run."""
    state, rng = begin(run_start("arcade", run, path)), Rng(run.seed)
    while not state.outcome:
        puzzle = state.puzzle
        effort = puzzle.rows / 5 * _LEVEL_EFFORT[puzzle.spec.level] * (50 + rng.below(101)) / 100
        at = state.at + round(1000 * player.pace * effort)
        cells = (
            wrong_pair(puzzle) if rng.below(100) < player.miss_percent else rng.choice(state.unfound).cells
        )
        state, _ = apply(state, due_move(state, at) or Select(cells, at=at))
        state = dealt(state)
    return state


def dealt(state):
    """The state with its next board, if it is waiting for one."""
    rules = rules_of(state.start)
    spec = None if state.outcome else rules.next_board(state)
    if spec is None:
        return state
    spec = spec if spec.entries else with_run_pack(spec, state.board_index + 1, state.start.seed)
    return apply(state, Deal(rules.build_board(spec), at=state.at))[0]
