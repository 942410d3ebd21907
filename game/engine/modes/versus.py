"""Versus: players race on one board, or take timed turns, with or without a computer rival."""

from copy import replace

from game.engine.directions import Cells, Level
from game.engine.events import Event, Missed, TurnBegan
from game.engine.modes.base import Relaxed, Result, with_item
from game.engine.moves import Select
from game.engine.puzzle import Target
from game.engine.rng import Rng
from game.engine.selecting import NoAttempt
from game.engine.state import State

FREEZE_MS = 3_000
TURN_MS = 20_000
# The rival's mean time for a word; each one takes from 60% to 140% of it.
RIVAL_PACE_MS: dict[Level, int] = {"easy": 24_000, "intermediate": 17_000, "hard": 12_000}
# How long the rival is seen drawing a word. A player who is quick enough may still take it.
RIVAL_DRAWS_MS = 1_200


def _rival_thinks(state: State) -> State:
    percent = 60 + Rng(state.start.seed, state.words_found).below(81)
    return replace(state, rival_at=state.at + RIVAL_PACE_MS[state.start.level] * percent // 100)


def _next_turn(state: State, events: list[Event]) -> Result:
    turn = (state.turn + 1) % state.start.players
    return replace(state, turn=turn, deadline=state.at + TURN_MS), [*events, TurnBegan(turn)]


class Versus(Relaxed):
    allows_help = False
    stopped = "finished"

    def begin(self, state: State) -> State:
        state = replace(state, frozen_until=(0,) * state.start.players)
        return replace(state, deadline=TURN_MS) if state.start.turns else _rival_thinks(state)

    def require_attempt(self, state: State, player: int, letters: str) -> None:
        if state.start.turns and player != state.turn:
            raise NoAttempt(f"It is player {state.turn + 1}'s turn")
        if state.at < state.frozen_until[player]:
            raise NoAttempt(f"Player {player + 1} is frozen")

    def claim(self, state: State, target: Target, cells: Cells, player: int) -> Result:
        state, events = super().claim(state, target, cells, player)
        if state.start.turns and not state.outcome:
            return _next_turn(state, events)
        if state.start.rival and player == state.start.players - 1:
            return _rival_thinks(state), events
        # The rival may have lost the word that it was drawing, so it gets no word out of thin air.
        return replace(state, rival_at=max(state.rival_at, state.at + RIVAL_DRAWS_MS)), events

    def miss(self, state: State, missed: Missed) -> Result:
        if state.start.turns:
            return _next_turn(state, [replace(missed, cost="turn lost")])
        frozen = with_item(state.frozen_until, missed.player, state.at + FREEZE_MS)
        return replace(state, frozen_until=frozen), [
            replace(missed, cost=f"player {missed.player + 1} is frozen")
        ]

    def time_out(self, state: State) -> Result:
        return _next_turn(state, [])

    def planned(self, state: State) -> Select | None:
        if not state.start.rival or state.start.turns or state.outcome:
            return None
        target = Rng(state.start.seed, state.words_found, 1).choice(state.unfound)
        return Select(target.cells, at=max(state.rival_at, state.at), player=state.start.players - 1)
