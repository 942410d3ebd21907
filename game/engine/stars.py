"""A game's three stars: for finishing, for needing no hint and making no miss, and for beating par."""

from typing import NamedTuple

from game.engine.modes import rules_of
from game.engine.state import Start, State
from game.engine.twists import NO_TWISTS

# Par for one word: the time to select it, and to look at each cell along each direction.
_SELECTING_MS = 3_500
_LOOKING_MS = 22
_SNAKE_DIRECTIONS = 16
_TWIST_FACTOR = 1.4
_ROUNDED_TO_MS = 5_000


class Stars(NamedTuple):
    finished: bool
    clean: bool
    quick: bool


def par_ms(start: Start) -> int | None:
    """The time to beat: a level's own, or else one that suits the board. None in a game without clocks."""
    if start.clockless or start.par_ms:
        return None if start.clockless else start.par_ms
    puzzle = start.puzzle
    directions = _SNAKE_DIRECTIONS if puzzle.spec.path == "snake" else len(puzzle.spec.permitted)
    word_ms = _SELECTING_MS + _LOOKING_MS * puzzle.rows * puzzle.cols * directions**0.5
    ms = len(puzzle.listed) * word_ms * (1 if start.twists_on(0) == NO_TWISTS else _TWIST_FACTOR)
    return int(ms // _ROUNDED_TO_MS + 1) * _ROUNDED_TO_MS


def stars_in_reach(state: State, now: int) -> Stars:
    """The stars that winning now would earn. Par counts in whole seconds, as the clock shows them."""
    par = par_ms(state.start)
    return Stars(True, not (state.misses or state.assisted), par is None or now < par + 1000)


def has_won(state: State) -> bool:
    """Whether the first player has won, alone."""
    return state.outcome == "won" and rules_of(state.start).winners(state) == [0]


def stars_earned(state: State) -> Stars:
    return stars_in_reach(state, state.at) if has_won(state) else Stars(False, False, False)
