"""Versus: players race on one board or take timed turns, over one round or the best of three."""

from copy import replace
from typing import override

from msgspec import Struct

from game.engine.directions import Cells
from game.engine.events import Event, Found, Missed, Reason, TurnBegan
from game.engine.modes.base import BaseRules, Result, ended, with_find, with_item
from game.engine.modes.rivals import DRAWS_MS, Plan, next_plan
from game.engine.moves import Select
from game.engine.puzzle import Entry, Puzzle, Spec
from game.engine.rng import Rng, mix
from game.engine.selecting import NoAttempt
from game.engine.state import Find, Start, State

FREEZE_MS = 3_000
TURN_MS = 20_000
SUDDEN_DEATH_TURN_MS = 6_000
_PACK_SIDE = 10
_SUDDEN_DEATH_SIDE = {"line": 8, "snake": 6}
# A rival whose word is taken has already seen some of the board.
_HEAD_START_PERCENT = 40


class Match(Struct, frozen=True, kw_only=True):
    frozen_until: tuple[int, ...]
    # The winner of each round so far. After rounds that leave the match level, sudden death adds one more.
    round_winners: tuple[int, ...] = ()
    # The players in the sudden death that is under way or comes next.
    tied: tuple[int, ...] = ()
    board_over: bool = False
    # The rival's next selection. None means the first of a board, which `rival_plan` works out.
    plan: Plan | None = None


class RoundWon(Event, frozen=True):
    player: int


class Tied(Event, frozen=True):
    """The next board holds one word, and the first of these players to find it wins."""

    players: tuple[int, ...]


def words_this_board(state: State[Match]) -> list[int]:
    finders = [find.player for find in state.finds.values()]
    return [finders.count(player) for player in range(state.start.players)]


def rounds_won(state: State[Match]) -> list[int]:
    return [state.own.round_winners.count(player) for player in range(state.start.players)]


def rival_plan(state: State[Match]) -> Plan | None:
    """What the rival is hunting for, if it is playing now."""
    match, rival = state.own, state.start.computer
    if rival is None or state.start.turns or state.outcome or match.board_over:
        return None
    if match.tied and rival not in match.tied:
        return None
    return match.plan or next_plan(replace(state, at=state.dealt_at), losing=False)


def turn_ms(state: State[Match]) -> int:
    return SUDDEN_DEATH_TURN_MS if state.own.tied else TURN_MS


class Versus(BaseRules[Match]):
    stopped = "finished"

    def __init__(self, sudden_death: bool) -> None:
        self._sudden_death = sudden_death

    @override
    def begin(self, start: Start) -> Match:
        return Match(frozen_until=(0,) * start.players)

    @override
    def time_limit(self, start: Start) -> int | None:
        return TURN_MS if start.turns else None

    @override
    def pack_board(self, spec: Spec) -> Spec:
        return replace(spec, rows=_PACK_SIDE, cols=_PACK_SIDE) if spec.path == "line" else spec

    @override
    def require_attempt(self, state: State[Match], player: int, cells: Cells) -> None:
        if state.start.turns and player != state.turn:
            raise NoAttempt("not_your_turn", player=state.turn + 1)
        if state.own.tied and player not in state.own.tied:
            raise NoAttempt("sitting_out", player=player + 1)
        if state.at < state.own.frozen_until[player]:
            raise NoAttempt("frozen", player=player + 1)

    @override
    def claim(self, state: State[Match], find: Find) -> Result[Match]:
        plan, state = rival_plan(state), with_find(state, find)
        words = words_this_board(state)
        # A match of several rounds moves on as soon as a round cannot be lost.
        out_of_reach = state.start.rounds > 1 and _lead(words) > len(state.targets) - len(state.finds)
        if out_of_reach or not state.unfound:
            return self._end_board(state, _leaders(words), Found(find))
        if state.start.turns:
            return _next_turn(state, Found(find))
        rival = state.start.players - 1
        if plan and (find.player == rival or find.target == plan.target):
            head_start = 0 if find.player == rival else _HEAD_START_PERCENT
            plan = next_plan(state, words[rival] < max(words), head_start)
        return replace(state, own=replace(state.own, plan=plan)), [Found(find)]

    @override
    def miss(self, state: State[Match], missed: Missed) -> Result[Match]:
        if state.start.turns:
            return _next_turn(state, replace(missed, cost=Reason("turn_lost")))
        thaw, plan = state.at + FREEZE_MS, rival_plan(state)
        if plan and missed.player == state.start.computer:
            plan = replace(plan, cells=plan.target.cells, at=thaw + DRAWS_MS)
        frozen_until = with_item(state.own.frozen_until, missed.player, thaw)
        cost = Reason("player_frozen", {"player": missed.player + 1})
        state = replace(state, own=replace(state.own, frozen_until=frozen_until, plan=plan))
        return state, [replace(missed, cost=cost)]

    @override
    def time_out(self, state: State[Match]) -> Result[Match]:
        return _next_turn(state)

    @override
    def due(self, state: State[Match], now: int) -> Select | None:
        plan = rival_plan(state)
        if plan is None or now < (at := max(plan.at, state.at)):
            return None
        return Select(plan.cells, at=at, player=state.start.players - 1)

    @override
    def next_board(self, state: State[Match]) -> Spec | None:
        if not state.own.board_over:
            return None
        spec = replace(
            _repeatable_spec(state.start.puzzle), seed=mix(state.start.seed, state.board_index + 1)
        )
        return _sudden_death_spec(spec, state.puzzle) if state.own.tied else spec

    @override
    def deal(self, state: State[Match], puzzle: Puzzle) -> Result[Match]:
        state, events = super().deal(state, puzzle)
        match = replace(self.begin(state.start), round_winners=state.own.round_winners, tied=state.own.tied)
        state = replace(state, own=match)
        return _next_turn(state, *events) if state.start.turns else (state, events)

    @override
    def winners(self, state: State[Match]) -> list[int]:
        """The players who are ahead on rounds, and then on this board's words."""
        standings = list(zip(rounds_won(state), words_this_board(state), strict=True))
        return [player for player, standing in enumerate(standings) if standing == max(standings)]

    def _end_board(self, state: State[Match], leaders: tuple[int, ...], found: Found) -> Result[Match]:
        if len(leaders) > 1:
            return _tie(state, leaders, found) if self._sudden_death else ended(state, "won", found)
        winners = (*state.own.round_winners, *leaders)
        state = replace(state, own=replace(state.own, round_winners=winners, tied=()))
        wins, rounds_left = rounds_won(state), max(0, state.start.rounds - len(winners))
        if _lead(wins) > rounds_left:
            return ended(state, "won", found)
        if not rounds_left:
            return _tie(state, _leaders(wins), found, RoundWon(*leaders))
        return replace(state, own=replace(state.own, board_over=True)), [found, RoundWon(*leaders)]


def _leaders(counts: list[int]) -> tuple[int, ...]:
    return tuple(player for player, count in enumerate(counts) if count == max(counts))


def _lead(counts: list[int]) -> int:
    first, second = sorted(counts, reverse=True)[:2]
    return first - second


def _tie(state: State[Match], players: tuple[int, ...], *events: Event) -> Result[Match]:
    return replace(state, own=replace(state.own, tied=players, board_over=True)), [*events, Tied(players)]


def _next_turn(state: State[Match], *events: Event) -> Result[Match]:
    playing = state.own.tied or range(state.start.players)
    turn = next((player for player in playing if player > state.turn), playing[0])
    return replace(state, turn=turn, deadline=state.at + turn_ms(state)), [*events, TurnBegan(turn)]


def _repeatable_spec(puzzle: Puzzle) -> Spec:
    """A spec for more boards like this one. An imported or shared board has only its own words to offer."""
    spec = replace(puzzle.spec, rows=puzzle.rows, cols=puzzle.cols, message="")
    if spec.kind in ("list", "pack") and spec.entries:
        return spec
    entries = tuple(Entry(target.word, target.clue, target.secret) for target in puzzle.targets)
    level = "intermediate" if spec.path == "snake" else spec.level
    return replace(spec, kind="list", entries=entries, draw=None, level=level)


def _sudden_death_spec(spec: Spec, last_board: Puzzle) -> Spec:
    """A small board that hides one of the last board's words in a new place."""
    target = Rng(spec.seed).choice(last_board.listed)
    side = max(_SUDDEN_DEATH_SIDE[spec.path], len(target.letters) if spec.path == "line" else 0)
    level = "intermediate" if spec.path == "snake" else spec.level
    spec = replace(spec, kind="list", entries=(Entry(target.word, target.clue),), draw=None, level=level)
    return replace(spec, rows=side, cols=side, shape="", mask=())
