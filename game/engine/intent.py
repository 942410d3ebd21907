"""Decides what a player meant by a gesture, for every device and mode.

Only the resulting move is stored, so a change here never alters how a save replays.
"""

from collections.abc import Callable, Iterator
from typing import Literal

from msgspec import Struct

from game.engine.directions import SNAKE_STEPS, Cells, line_between, line_from, step_between
from game.engine.puzzle import Puzzle
from game.engine.selecting import NoAttempt, attempt_cells
from game.engine.state import State

# A selection may stop one letter short of a word that is at least this long.
SHORT_SLIP_LETTERS = 5
BONUS_MIN_LETTERS = 4


class Gesture(Struct, frozen=True):
    """What the player did.

    drag: let go after a drag.  ends: tapped a line's second end.  confirm: pressed a key or button.
    run: added one more letter by a tap or a step.  stop: tapped a run's last letter again.
    """

    kind: Literal["drag", "ends", "confirm", "run", "stop"]
    # A line's two ends, or all of a snake's cells.
    cells: Cells
    # Other paths that an imprecise finger may have meant. They can find a word, but never miss.
    near: tuple[Cells, ...] = ()
    # The player may have forgotten that the selection was begun.
    lapsed: bool = False


class Intent(Struct, frozen=True):
    """select and bonus are moves to play. The others cost nothing and change only the selection."""

    kind: Literal["select", "bonus", "continue", "restart", "drop"]
    # In the order drawn, so the last is the far end.
    cells: Cells = ()


def interpret(state: State, gesture: Gesture, is_word: Callable[[str], bool]) -> Intent:
    """`is_word` says whether board letters are a real word in the puzzle's language."""
    puzzle = state.puzzle
    drawn = _path(puzzle, gesture.cells)
    if gesture.kind == "run":
        done = _first_word(state, [drawn]) and not _begins_another(state, puzzle.read(drawn))
        return Intent("select", drawn) if done else Intent("continue")
    paths = [path for path in (drawn, *(_path(puzzle, cells) for cells in gesture.near)) if path]
    if word := _first_word(state, [drawn]) or _first_word(state, paths):
        return Intent("select", word)
    if _forgives(state):
        longer = list(_completions(state, drawn))
        guesses = [slip for path in paths for slip in _slips(puzzle, path)]
        if word := _first_word(state, longer + guesses if gesture.kind == "confirm" else guesses):
            return Intent("select", word)
        if gesture.kind in ("ends", "stop") and not gesture.lapsed and _first_word(state, longer):
            return Intent("continue")
        letters = puzzle.read(drawn)
        if len(letters) >= BONUS_MIN_LETTERS and not gesture.lapsed:
            for spelled, cells in ((letters, drawn), (letters[::-1], drawn[::-1])):
                if is_word(spelled):
                    return Intent("bonus", cells)
    if gesture.kind == "stop":
        return Intent("drop")
    crooked = gesture.kind == "ends" and not line_between(gesture.cells[0], gesture.cells[-1])
    if gesture.lapsed or crooked:
        return Intent("drop" if gesture.kind == "drag" else "restart")
    return Intent("select", gesture.cells)


def _forgives(state: State) -> bool:
    """Where nearly anything may be a word, a near miss is more likely another word than a slip."""
    return state.start.mode != "hunt"


def _path(puzzle: Puzzle, cells: Cells) -> Cells:
    """Every cell of a selection, or () if the rules would not count it."""
    try:
        return attempt_cells(puzzle, cells)
    except NoAttempt:
        return ()


def _first_word(state: State, paths: list[Cells]) -> Cells:
    """The first path that spells an unfound word from either end, or else the first that spells a found one."""
    found: Cells = ()
    for path in paths:
        letters = state.puzzle.read(path)
        for spelled in (letters, letters[::-1]):
            if spelled in state.finds:
                found = found or path
            elif spelled in state.targets:
                return path
    return found


def _begins_another(state: State, letters: str) -> bool:
    return any(
        len(word) > len(letters) and (word.startswith(letters) or word[::-1].startswith(letters))
        for word in state.targets
        if word not in state.finds
    )


def _completions(state: State, path: Cells) -> Iterator[Cells]:
    """Each longer line that begins with this one, longest first."""
    if not path or state.puzzle.spec.path == "snake":
        return
    direction = step_between(*path[:2])
    for length in sorted({len(word) for word in state.targets if len(word) > len(path)}, reverse=True):
        if longer := _path(state.puzzle, line_from(path[0], direction, length)):
            yield longer


def _slips(puzzle: Puzzle, path: Cells) -> Iterator[Cells]:
    """The path with one cell fewer or one more, at either end."""
    slips = [path[:-1], path[1:]]
    if len(path) + 1 >= SHORT_SLIP_LETTERS:
        slips += _extensions(puzzle, path)
        slips += (longer[::-1] for longer in _extensions(puzzle, path[::-1]))
    return filter(None, (_path(puzzle, slip) for slip in slips))


def _extensions(puzzle: Puzzle, path: Cells) -> list[Cells]:
    steps = SNAKE_STEPS if puzzle.spec.path == "snake" else (step_between(*path[-2:]),)
    return [(*path, line_from(path[-1], step, 2)[1]) for step in steps]
