"""The one place that decides what counts: (state, move) → (state, events)."""

from collections.abc import Iterable
from copy import replace

from game.engine.events import Dealt, Event, Hinted, Missed, Refused
from game.engine.limits import InputError
from game.engine.modes import RULES
from game.engine.modes.base import Result
from game.engine.moves import Deal, Finish, Hint, Lab, Move, Select, TimeOut
from game.engine.puzzle import Puzzle, Target
from game.engine.selecting import NoAttempt, attempt_cells
from game.engine.state import WHOLE_WORD, Start, State


def begin(start: Start) -> State:
    is_match = start.players > 1 or start.rival or start.turns
    if (start.run is not None) != (start.mode == "arcade") or is_match != (start.mode == "versus"):
        raise InputError(f"its set-up does not fit a game of {start.mode.title()}")
    state = State(
        start=start, puzzle=start.puzzle, targets=_by_letters(start.puzzle), scores=(0,) * start.players
    )
    return RULES[start.mode].begin(state)


def apply(state: State, move: Move) -> tuple[State, list[Event]]:
    """A move that does not count returns the very same state, with the reason."""
    try:
        _require_playable(state, move)
        return _apply(replace(state, at=move.at), move)
    except NoAttempt as refusal:
        return state, [Refused(str(refusal))]


def due_move(state: State, now: int) -> Move | None:
    """The move that the passing of time brings about, if any: a time-out or the computer's claim."""
    if state.outcome:
        return None
    if state.deadline is not None and now >= state.deadline:
        return TimeOut(at=state.deadline, player=state.turn)
    planned = RULES[state.start.mode].planned(state)
    return planned if planned and now >= planned.at else None


def replay(start: Start, moves: Iterable[Move]) -> State:
    """The state after moves that were all accepted once. Raises InputError if one no longer is."""
    state = begin(start)
    for number, move in enumerate(moves, 1):
        state, events = apply(state, move)
        if events and isinstance(events[0], Refused):
            raise InputError(f"move {number} is against the rules ({events[0].reason})")
    return state


def _require_playable(state: State, move: Move) -> None:
    if state.outcome:
        raise NoAttempt("The game is over")
    if move.player >= state.start.players:
        raise NoAttempt("There is no such player")
    if move.at < state.at:
        raise NoAttempt("The clock cannot run backwards")
    late = state.deadline is not None and move.at >= state.deadline
    if late != isinstance(move, TimeOut):
        raise NoAttempt("Time is up" if late else "Time is not up")
    if isinstance(move, Hint | Lab) and not RULES[state.start.mode].allows_help:
        raise NoAttempt("This mode is played without help")


def _apply(state: State, move: Move) -> Result:
    rules = RULES[state.start.mode]
    match move:
        case Select():
            return _select(state, move)
        case Hint():
            return _hint(state)
        case Lab():
            return replace(state, assisted=True), []
        case TimeOut():
            return rules.time_out(state)
        case Finish():
            return rules.stop(state)
        case Deal():
            return _deal(state, move.puzzle)


def _select(state: State, move: Select) -> Result:
    rules = RULES[state.start.mode]
    cells = attempt_cells(state.puzzle, move.cells)
    drawn = state.puzzle.read(cells)
    rules.require_attempt(state, move.player, drawn)
    readings = ((drawn, cells), (drawn[::-1], cells[::-1]))
    for letters, ordered in readings:
        if letters in state.targets and letters not in state.finds:
            return rules.claim(state, state.targets[letters], ordered, move.player)
    for letters, _ in readings:
        if letters in state.finds:
            raise NoAttempt(f"{letters} is already found")
    return rules.miss(replace(state, misses=state.misses + 1), Missed(cells, drawn, move.player))


def _hint(state: State) -> Result:
    if state.hint_stage == WHOLE_WORD:
        raise NoAttempt("The word is shown: now select it")
    target = state.hinted or min(state.unfound, key=lambda t: (len(t.letters), t.letters))
    stage = state.hint_stage + 1
    return replace(state, hinted=target, hint_stage=stage, assisted=True), [Hinted(target, stage)]


def _deal(state: State, puzzle: Puzzle) -> Result:
    if state.unfound:
        raise NoAttempt("This board is not finished")
    dealt = replace(
        state, puzzle=puzzle, targets=_by_letters(puzzle), finds={}, stage=state.stage + 1, dealt_at=state.at
    )
    return dealt, [Dealt()]


def _by_letters(puzzle: Puzzle) -> dict[str, Target]:
    return {target.letters: target for target in puzzle.targets}
