"""A simulated player of the Journey, by gamepad. Its pace is a model's guess, not a measurement of people."""

import math

from game.engine.moves import Select
from game.engine.rng import Rng
from game.engine.rules import begin
from game.session.play import Play

_READING_MS, _LOOKING_MS, _PRESS_MS = 1_800, 17, 260
_SNAKE_DIRECTIONS = 14
_CLUE_EFFORT = {"words": 1, "pictures": 1.2, "first-letters": 1.7, "riddles": 1.7, "lengths": 2.2}
_TICK_MS = 500


def play_level(start, seed, slowness=1.0):
    """The state at the end. `slowness` scales the time spent looking, and not that spent steering."""
    play, rng, cursor = Play(begin(start)), Rng(seed, 11), (0, 0)
    while not play.state.outcome:
        if not (targets := _in_view(play)):
            play.tick(_TICK_MS)
            continue
        target = rng.choice(targets)
        # Most words come quickly and a few take several times as long. The mean is 1.
        luck = 0.5 - 0.5 * math.log((1 + rng.below(1000)) / 1000)
        wait = slowness * luck * _looking_ms(play.state) + _PRESS_MS * _presses(
            play.state.puzzle, cursor, target.cells
        )
        for _ in range(math.ceil(wait / _TICK_MS)):
            play.tick(_TICK_MS)
        if still_there := next((each for each in _in_view(play) if each.letters == target.letters), None):
            play.play(Select(still_there.cells, at=play.now))
            cursor = still_there.cells[-1]
    return play.state


def _in_view(play):
    if play.rules.next_board(play.state):
        return []
    return [
        each
        for each in play.rules.open_targets(play.state, 0).values()
        if play.state.fog.isdisjoint(each.cells)
    ]


def _looking_ms(state):
    puzzle = state.puzzle
    cells = sum(
        puzzle.has((r, c)) and (r, c) not in state.fog for r in range(puzzle.rows) for c in range(puzzle.cols)
    )
    directions = _SNAKE_DIRECTIONS if puzzle.spec.path == "snake" else len(puzzle.spec.permitted)
    return (_READING_MS + _LOOKING_MS * cells * math.sqrt(directions)) * _CLUE_EFFORT[state.twists.clues]


def _presses(puzzle, cursor, cells):
    sizes = puzzle.rows, puzzle.cols
    walk = sum(abs(math.remainder(a - b, size)) for a, b, size in zip(cells[0], cursor, sizes, strict=True))
    return walk + (len(cells) if puzzle.spec.path == "snake" else 3)
