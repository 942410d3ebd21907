"""Decides what a player meant by a gesture, for every device and mode.

Only the resulting move is stored, so a change here never alters how a save replays.
"""

from collections.abc import Callable, Collection, Iterable, Iterator
from typing import Literal

from msgspec import Struct

from game.engine.directions import SNAKE_STEPS, Cells, line_between, line_from, step_between
from game.engine.modes import mode_named, rules_of
from game.engine.moves import Bonus, Select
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


# A move to play, or what becomes of the selection when there is none.
type Intent = Select | Bonus | Literal["continue", "restart", "drop"]


def interpret(state: State, gesture: Gesture, player: int, at: int, is_word: Callable[[str], bool]) -> Intent:
    """A Select's cells are in the order drawn. `is_word` says whether board letters are a real word."""
    rules = rules_of(state.start)
    board = _Board(rules.board_of(state, player), rules.open_targets(state, player), state.finds)
    drawn = board.path(gesture.cells)
    letters = board.puzzle.read(drawn)
    if gesture.kind == "run":
        done = board.first_word([drawn]) and not board.begins_a_word(letters)
        return Select(drawn, at=at, player=player) if done else "continue"
    # Where nearly anything may be a word, a near miss is as likely to be another word as a slip.
    forgiving = mode_named(state.start.mode).words != "dictionary"
    paths = list(filter(None, (drawn, *map(board.path, gesture.near))))
    completions = list(board.completions(drawn)) if forgiving else []
    guesses = [slip for path in paths for slip in board.slips(path)] if forgiving else []
    if gesture.kind == "confirm":
        guesses = completions + guesses
    if word := board.first_word([drawn]) or board.first_word(paths + guesses):
        return Select(word, at=at, player=player)
    if forgiving and len(letters) >= BONUS_MIN_LETTERS:
        for spelled, cells in ((letters, drawn), (letters[::-1], drawn[::-1])):
            if is_word(spelled):
                return Bonus(cells, at=at, player=player)
    if gesture.kind in ("ends", "stop") and board.first_word(completions):
        return "continue"
    crooked = gesture.kind == "ends" and not line_between(gesture.cells[0], gesture.cells[-1])
    if gesture.kind == "stop" or (gesture.lapsed and gesture.kind == "drag"):
        return "drop"
    return "restart" if gesture.lapsed or crooked else Select(gesture.cells, at=at, player=player)


class _Board(Struct, frozen=True):
    """A player's board, with the letters of the words that are still open and of those that are found."""

    puzzle: Puzzle
    unfound: Collection[str]
    found: Collection[str]

    def path(self, cells: Cells) -> Cells:
        """Every cell of a selection, or () if the rules would not count it."""
        try:
            return attempt_cells(self.puzzle, cells)
        except NoAttempt:
            return ()

    def first_word(self, paths: Iterable[Cells]) -> Cells:
        """The first path that spells an unfound word from either end, or else the first found word."""
        readings = [(path, self.puzzle.read(path)) for path in paths]
        for words in (self.unfound, self.found):
            for path, letters in readings:
                if letters in words or letters[::-1] in words:
                    return path
        return ()

    def begins_a_word(self, letters: str) -> bool:
        """Whether a longer unfound word begins with these letters, read from either end."""
        longer = (word for word in self.unfound if len(word) > len(letters))
        return any(word.startswith(letters) or word[::-1].startswith(letters) for word in longer)

    def completions(self, path: Cells) -> Iterator[Cells]:
        """Each longer line that begins with this one and is as long as some word, longest first."""
        if not path or self.puzzle.spec.path == "snake":
            return
        for length in sorted(set(map(len, (*self.unfound, *self.found))), reverse=True):
            if length > len(path) and (
                line := self.path(line_from(path[0], step_between(*path[:2]), length))
            ):
                yield line

    def slips(self, path: Cells) -> Iterator[Cells]:
        """The path with one cell fewer or one more, at either end."""
        slips = [path[:-1], path[1:]]
        if len(path) + 1 >= SHORT_SLIP_LETTERS:
            slips += self._extensions(path)
            slips += (longer[::-1] for longer in self._extensions(path[::-1]))
        return filter(None, map(self.path, slips))

    def _extensions(self, path: Cells) -> list[Cells]:
        steps = SNAKE_STEPS if self.puzzle.spec.path == "snake" else (step_between(*path[-2:]),)
        return [(*path, line_from(path[-1], step, 2)[1]) for step in steps]
