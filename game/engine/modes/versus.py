"""Versus: players race on one board, or take timed turns, with or without a computer rival."""

from copy import replace
from typing import override

from msgspec import Struct

from game.engine.directions import Cells, Level
from game.engine.events import Event, Missed, Reason, TurnBegan
from game.engine.modes.base import BaseRules, Result, with_item
from game.engine.moves import Select
from game.engine.rng import Rng
from game.engine.selecting import NoAttempt
from game.engine.state import Find, Start, State

FREEZE_MS = 3_000
TURN_MS = 20_000
# The rival's mean time for a word; each one takes from 60% to 140% of it.
RIVAL_PACE_MS: dict[Level, int] = {"easy": 24_000, "intermediate": 17_000, "hard": 12_000}
# How long the rival is seen drawing a word. A player who is quick enough may still take it.
RIVAL_DRAWS_MS = 1_200


class Match(Struct, frozen=True):
    frozen_until: tuple[int, ...]
    rival_at: int


def _thinking_ms(start: Start, words_found: int) -> int:
    return RIVAL_PACE_MS[start.level] * (60 + Rng(start.seed, words_found).below(81)) // 100


def _next_turn(state: State[Match], events: list[Event]) -> Result[Match]:
    turn = (state.turn + 1) % state.start.players
    return replace(state, turn=turn, deadline=state.at + TURN_MS), [*events, TurnBegan(turn)]


class Versus(BaseRules[Match]):
    stopped = "finished"

    @override
    def begin(self, start: Start) -> Match:
        return Match((0,) * start.players, _thinking_ms(start, 0))

    @override
    def time_limit(self, start: Start) -> int | None:
        return TURN_MS if start.turns else None

    @override
    def require_attempt(self, state: State[Match], player: int, cells: Cells) -> None:
        if state.start.turns and player != state.turn:
            raise NoAttempt("not_your_turn", player=state.turn + 1)
        if state.at < state.own.frozen_until[player]:
            raise NoAttempt("frozen", player=player + 1)

    @override
    def claim(self, state: State[Match], find: Find) -> Result[Match]:
        state, events = super().claim(state, find)
        if state.start.turns and not state.outcome:
            return _next_turn(state, events)
        # The rival may have lost the word that it was drawing, so it gets no word out of thin air.
        rival_at = max(state.own.rival_at, state.at + RIVAL_DRAWS_MS)
        if state.start.rival and find.player == state.start.players - 1:
            rival_at = state.at + _thinking_ms(state.start, state.words_found)
        return replace(state, own=replace(state.own, rival_at=rival_at)), events

    @override
    def miss(self, state: State[Match], missed: Missed) -> Result[Match]:
        if state.start.turns:
            return _next_turn(state, [replace(missed, cost=Reason("turn_lost"))])
        frozen = with_item(state.own.frozen_until, missed.player, state.at + FREEZE_MS)
        cost = Reason("player_frozen", {"player": missed.player + 1})
        return replace(state, own=replace(state.own, frozen_until=frozen)), [replace(missed, cost=cost)]

    @override
    def time_out(self, state: State[Match]) -> Result[Match]:
        return _next_turn(state, [])

    @override
    def due(self, state: State[Match], now: int) -> Select | None:
        if not state.start.rival or state.start.turns or not state.unfound:
            return None
        at = max(state.own.rival_at, state.at)
        target = Rng(state.start.seed, state.words_found, 1).choice(state.unfound)
        return Select(target.cells, at=at, player=state.start.players - 1) if now >= at else None
