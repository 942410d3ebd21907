"""Relaxed, the mode with nothing added. Every other mode overrides some part of it."""

from copy import replace

from game.engine.directions import Cells
from game.engine.events import Ended, Event, Found, Missed
from game.engine.moves import Select
from game.engine.puzzle import Target
from game.engine.state import WORD_POINTS, Find, Outcome, State

Result = tuple[State, list[Event]]


def ended(state: State, outcome: Outcome, *events: Event) -> Result:
    return replace(state, outcome=outcome), [*events, Ended(outcome)]


def with_item(values: tuple[int, ...], player: int, value: int) -> tuple[int, ...]:
    return (*values[:player], value, *values[player + 1 :])


def with_find(state: State, find: Find) -> State:
    if find.target == state.hinted:
        state = replace(state, hinted=None, hint_stage=0)
    return replace(
        state,
        finds={**state.finds, find.target.letters: find},
        scores=with_item(state.scores, find.player, state.scores[find.player] + find.points),
        words_found=state.words_found + 1,
    )


class Relaxed:
    allows_help = True
    # The outcome when the player stops early, or time runs out.
    stopped: Outcome = "lost"

    def begin(self, state: State) -> State:
        return state

    def require_attempt(self, state: State, player: int, letters: str) -> None:
        """Raises NoAttempt if a well-formed path still does not count."""

    def claim(self, state: State, target: Target, cells: Cells, player: int) -> Result:
        find = Find(target, cells, player, WORD_POINTS)
        state = with_find(state, find)
        return (state, [Found(find)]) if state.unfound else ended(state, "won", Found(find))

    def miss(self, state: State, missed: Missed) -> Result:
        return state, [missed]

    def stop(self, state: State) -> Result:
        return ended(state, self.stopped)

    def time_out(self, state: State) -> Result:
        return self.stop(state)

    def planned(self, state: State) -> Select | None:
        """The computer's next move, if it is playing."""
        return None
