"""Cascade: waves of words land in a well until one does not fit. With two players, it is the duel."""

from copy import replace
from typing import override

from game.engine.cascade import pace
from game.engine.cascade.setup import Options, Setup
from game.engine.cascade.stack import HEIGHT
from game.engine.cascade.well import grid_of, slots_of
from game.engine.events import Event, Found, Missed, Reason
from game.engine.limits import InputError
from game.engine.modes.base import (
    BaseRules,
    Preparation,
    Result,
    by_letters,
    ended,
    with_find,
    with_item,
    with_points,
)
from game.engine.modes.cascade import finds, supply
from game.engine.modes.cascade.computer import planned_find, planned_rescue
from game.engine.modes.cascade.side import (
    AllClear,
    Burst,
    Drop,
    Land,
    Landed,
    Overflowed,
    Power,
    PowerUp,
    Queued,
    Sent,
    Side,
    Sides,
    Used,
    Wave,
    board_of,
)
from game.engine.moves import Move
from game.engine.puzzle import Puzzle, Spec, Target
from game.engine.selecting import NoAttempt
from game.engine.state import Find, Start, State


def setup_of(start: Start) -> Setup:
    if start.cascade is None:
        raise InputError("its set-up does not fit the mode {mode}", mode=start.mode)
    return start.cascade


class Cascade(BaseRules[Sides]):
    own_moves = (Wave, Land, Power)

    @override
    def begin(self, start: Start) -> Sides:
        first = setup_of(start).first
        if not (first.words and first.is_consistent and grid_of(first) == start.puzzle.grid):
            raise InputError("its first well does not hold the letters of its words")
        side = Side(stack=first, board=board_of(first, start.puzzle.spec))
        return (_waiting(side, start, len(first.words), 0),) * start.players

    @override
    def board_of(self, state: State[Sides], player: int) -> Puzzle:
        return state.own[player].board

    @override
    def open_targets(self, state: State[Sides], player: int) -> dict[str, Target]:
        return by_letters(state.own[player].board)

    @override
    def next_board(self, state: State[Sides]) -> Spec | None:
        return None

    @override
    def claim(self, state: State[Sides], find: Find) -> Result[Sides]:
        player, timed = find.player, setup_of(state.start).options.timed
        side, events = finds.credited(state.own[player], find, state.at, timed)
        find = replace(find, points=finds.points_for(find.target.letters, side.combo, side.chain))
        if side.chain and state.start.players > 1:
            other = state.own[1 - player]
            state = _with_side(state, 1 - player, replace(other, owed=other.owed + 1))
            events.append(Sent(player))
        burst = Burst(player, find.cells, side.combo, side.chain, blasted=False)
        return _take(state, side, find, [Found(find), burst, *events])

    @override
    def miss(self, state: State[Sides], missed: Missed) -> Result[Sides]:
        side = state.own[missed.player]
        cost = Reason("combo_lost") if side.combo_at(state.at) > 1 else None
        return _with_side(state, missed.player, replace(side, combo=0, chain=0)), [replace(missed, cost=cost)]

    @override
    def stop(self, state: State[Sides]) -> Result[Sides]:
        options = setup_of(state.start).options
        return ended(state, "lost" if options.goal_words or options.goal_waves else "finished")

    @override
    def is_standard(self, start: Start) -> bool:
        setup = setup_of(start)
        return setup.options == Options() and len(setup.pools) > 1

    @override
    def winners(self, state: State[Sides]) -> list[int]:
        return [player for player, side in enumerate(state.own) if not side.overflowed]

    @override
    def feats(self, state: State[Sides]) -> dict[str, int]:
        side = state.own[0]
        return {
            "combo": side.best_combo,
            "chain": side.best_chain,
            "all-clears": side.all_clears,
            "wave": side.wave,
        }

    @override
    def prepare(self, state: State[Sides], now: int) -> Preparation | None:
        return supply.next_work(state, setup_of(state.start), now)

    @override
    def due(self, state: State[Sides], now: int) -> Move | None:
        moves: list[Move | None] = []
        if (player := state.start.computer) is not None:
            side = state.own[player]
            moves += [planned_find(state.start, side, player), planned_rescue(side, player, state.at)]
        moves += [
            Land(at=side.lands_at, player=player) for player, side in enumerate(state.own) if side.lands_at
        ]
        first = min(filter(None, moves), key=lambda move: move.at, default=None)
        return replace(first, at=max(first.at, state.at)) if first and first.at <= now else None

    @override
    def play_own(self, state: State[Sides], move: Move) -> Result[Sides]:
        match move:
            case Wave():
                return _queue(state, move)
            case Land():
                return self._land(state, move.player)
            case Power():
                return _use(state, move.player, move.name)
        return super().play_own(state, move)

    def _land(self, state: State[Sides], player: int) -> Result[Sides]:
        side, now = state.own[player], state.at
        if side.lands_at is None or now < side.lands_at:
            raise NoAttempt("time_not_up")
        drop = side.queue[0]
        stack = side.stack.under(drop.stack)
        if stack.height > HEIGHT:
            state = _with_side(state, player, replace(side, overflowed=True))
            state, events = (
                self.stop(state) if len(state.own) == 1 else ended(state, "won" if player else "lost")
            )
            return state, [Overflowed(player, drop), *events]
        if not side.stack.words:
            side = replace(
                side, active_at=now, combo_until=side.combo_until and now + pace.combo_ms(side.combo)
            )
        side = replace(side.holding(stack), queue=side.queue[1:])
        if not drop.sent:
            side = _waiting(replace(side, wave=side.wave + 1), state.start, len(drop.stack.words), now)
        return _with_side(state, player, side), [Landed(player, drop)]


def _with_side(state: State[Sides], player: int, side: Side) -> State[Sides]:
    sides = with_item(state.own, player, side)
    return replace(state, own=sides, puzzle=sides[0].board, targets=by_letters(sides[0].board))


def _waiting(side: Side, start: Start, words: int, now: int) -> Side:
    """The side at the start of its wait for the next wave."""
    options = setup_of(start).options
    if options.timed:
        step, patience = side.wave + side.all_clears, options.patience
        if start.players > 1:
            step, patience = side.wave, pace.DUEL_PATIENCE
        wait = pace.wait_ms(step, words, start.level) * patience // 100
        return replace(side, wait=wait, wave_at=now + wait)
    wait = pace.wait_finds(side.wave)
    return replace(side, wait=wait, finds_left=wait, wave_at=None)


def _queue(state: State[Sides], move: Wave) -> Result[Sides]:
    side = state.own[move.player]
    wanted = side.owed if move.sent else not side.has_own_wave_queued
    if not (wanted and side.with_queue.under(move.stack).is_consistent):
        raise NoAttempt("no_such_move")
    drop = Drop(
        move.stack, move.sent, state.at + (pace.SENT_WARNING_MS if move.sent else pace.SHORTEST_WARNING_MS)
    )
    owed = max(0, side.owed - max(1, len(move.stack.words))) if move.sent else side.owed
    side = replace(side, queue=(*side.queue, drop), owed=owed)
    return _with_side(state, move.player, side), [Queued(move.player, drop)]


def _take(state: State[Sides], side: Side, find: Find, events: list[Event]) -> Result[Sides]:
    """Removes a word. An empty well earns its bonus, and calls the next wave at once."""
    setup, player = setup_of(state.start), find.player
    state, side = with_find(state, find), finds.fallen(side, find, state.at)
    is_empty = not side.stack.words
    if is_empty:
        points = pace.ALL_CLEAR_POINTS * max(1, side.combo_at(state.at))
        state, events = with_points(state, player, points), [*events, AllClear(player, points)]
        side = replace(side, all_clears=side.all_clears + 1, wave_at=state.at + pace.SHORTEST_WARNING_MS)
        side = replace(side, finds_left=0, frozen_until=0)
    elif setup.options.timed and side.wave_at and len(side.stack.words) <= pace.FEW_WORDS:
        side = replace(side, wave_at=min(side.wave_at, max(state.at, side.frozen_until) + pace.HURRIED_MS))
    state = _with_side(state, player, side)
    if side.words == setup.options.goal_words or (is_empty and not supply.has_more_waves(setup, side)):
        return ended(state, "won", *events)
    return state, events


def _use(state: State[Sides], player: int, power: PowerUp) -> Result[Sides]:
    side, now = state.own[player], state.at
    if power not in side.held:
        raise NoAttempt("power_not_held")
    if not side.can_use(power, now):
        raise NoAttempt("power_not_now")
    at = side.held.index(power)
    side, used = replace(side, held=side.held[:at] + side.held[at + 1 :]), Used(player, power)
    if power == "blast":
        target = min(side.board.targets, key=lambda target: _heights_without(side, target))
        find = Find(target, target.cells, player, finds.points_for(target.letters, 1, 0))
        side = replace(side, combo=side.combo_at(now))
        return _take(state, side, find, [used, Found(find), Burst(player, find.cells, 0, 0, blasted=True)])
    if power == "torch":
        side = replace(side, torch_finds=pace.TORCH_FINDS)
    elif setup_of(state.start).options.timed:
        side = replace(side, frozen_until=now + pace.FREEZE_MS, wave_at=(side.wave_at or 0) + pace.FREEZE_MS)
    else:
        left = side.finds_left + pace.FREEZE_FINDS
        side = replace(side, finds_left=left, wait=max(side.wait, left), wave_at=None)
    return _with_side(state, player, side), [used]


def _heights_without(side: Side, target: Target) -> list[int]:
    """The columns' heights, tallest first, if the word were taken and the queue had landed."""
    columns = side.with_queue.without(target.letters, slots_of(target.cells)).columns
    return sorted(map(len, columns), reverse=True)
