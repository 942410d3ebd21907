"""How a game went, as a row of marks that gives away no word and no place on the board."""

from collections.abc import Iterable

from game.engine.events import Found, Hinted, Missed
from game.engine.moves import Move
from game.engine.rules import apply, begin
from game.engine.state import FIRST_LETTER, Start

# Records store these, one character a mark.
QUICK, STEADY, SLOW, MISS, HINT = "qslxh"
QUICK_MS = 10_000
STEADY_MS = 30_000


def timeline(start: Start, moves: Iterable[Move]) -> str:
    """In order: each find by the time since the one before, each miss, and each word that was hinted at."""
    state, marks, last_find = begin(start), [], 0
    for move in moves:
        state, events = apply(state, move)
        for event in events:
            match event:
                case Found():
                    took, last_find = move.at - last_find, move.at
                    marks.append(QUICK if took < QUICK_MS else STEADY if took < STEADY_MS else SLOW)
                case Missed():
                    marks.append(MISS)
                case Hinted(stage=stage) if stage == FIRST_LETTER:
                    marks.append(HINT)
    return "".join(marks)
