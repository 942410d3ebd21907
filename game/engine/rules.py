"""The one place that decides what counts: (state, move) → (state, events)."""

from collections.abc import Iterable
from copy import replace

from game.engine.events import Refused
from game.engine.limits import InputError
from game.engine.modes import mode_named, rules_of
from game.engine.modes.base import Result, by_letters
from game.engine.moves import Bonus, Deal, Finish, Hint, Lab, Move, Select, TimeOut
from game.engine.selecting import NoAttempt
from game.engine.state import Start, State


def begin(start: Start) -> State:
    """Raises InputError if the start does not fit its mode."""
    mode, rules = mode_named(start.mode), rules_of(start)
    needs_company = start.rival or start.turns
    if (
        (start.run is not None) != mode.is_run
        or start.players not in mode.players
        or (needs_company and start.players == 1)
    ):
        raise InputError("its set-up does not fit the mode {mode}", mode=start.mode)
    return State(
        start=start,
        own=rules.begin(start),
        puzzle=start.puzzle,
        targets=by_letters(start.puzzle),
        scores=(0,) * start.players,
        lives=rules.lives,
        deadline=rules.time_limit(start),
    )


def apply(state: State, move: Move) -> Result:
    """A move that does not count returns the very same state, with the reason."""
    try:
        _require_playable(state, move)
        return _apply(replace(state, at=move.at), move)
    except NoAttempt as refusal:
        return state, [Refused(refusal.reason)]


def due_move(state: State, now: int) -> Move | None:
    """The earliest move that time alone has brought about by `now`: the mode's own, or a time-out."""
    if state.outcome:
        return None
    if state.deadline is None or now < state.deadline:
        return rules_of(state.start).due(state, now)
    earlier = rules_of(state.start).due(state, state.deadline - 1)
    return earlier or TimeOut(at=state.deadline, player=state.turn)


def replay(start: Start, moves: Iterable[Move]) -> State:
    """The state after moves that were all accepted once. Raises InputError if one no longer is."""
    state = begin(start)
    for number, move in enumerate(moves, 1):
        state, events = apply(state, move)
        if events and isinstance(events[0], Refused):
            raise InputError("move {number} is against the rules", number=number)
    return state


def _require_playable(state: State, move: Move) -> None:
    if state.outcome:
        raise NoAttempt("game_over")
    if move.player >= state.start.players:
        raise NoAttempt("no_such_player")
    if move.at < state.at:
        raise NoAttempt("clock_backwards")
    late = state.deadline is not None and move.at >= state.deadline
    if late and not isinstance(move, TimeOut):
        raise NoAttempt("time_up")
    if not late and isinstance(move, TimeOut):
        raise NoAttempt("time_not_up")
    if isinstance(move, Hint | Lab) and not mode_named(state.start.mode).allows_help:
        raise NoAttempt("no_help")
    if isinstance(move, Select | Bonus | Hint) and rules_of(state.start).next_board(state):
        raise NoAttempt("between_boards")


def _apply(state: State, move: Move) -> Result:
    rules = rules_of(state.start)
    match move:
        case Select():
            return rules.select(state, move)
        case Bonus():
            return rules.bonus(state, move)
        case Hint():
            return rules.hint(state)
        case Lab():
            return replace(state, assisted=True), []
        case TimeOut():
            return rules.time_out(state)
        case Finish():
            return rules.stop(state)
        case Deal():
            return rules.deal(state, move.puzzle)
        case _:
            return rules.play_own(state, move)
