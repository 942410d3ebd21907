"""Jumps between the cells that hold a letter, for playing by speech."""

from game.engine.directions import Cell
from game.engine.puzzle import BLANK, Puzzle


class Seeker:
    def __init__(self) -> None:
        self.letter = ""
        # Jumps go on from here and not from the cursor, so that a look round a match skips no other.
        self._match: Cell = (0, 0)

    def matches(self, puzzle: Puzzle) -> list[Cell]:
        """In reading order."""
        rows = enumerate(puzzle.grid)
        return [(row, col) for row, text in rows for col, letter in enumerate(text) if letter == self.letter]

    def choose(self, letter: str, cursor: Cell) -> None:
        if letter != self.letter:
            self.letter, self._match = letter, cursor

    def choose_next(self, puzzle: Puzzle, cursor: Cell, sign: int) -> None:
        """Chooses the next or the previous of the board's letters, in alphabetical order."""
        letters = sorted(set("".join(puzzle.grid)) - {BLANK})
        self.choose(_after(letters, self.letter, sign) or "", cursor)

    def jump(self, puzzle: Puzzle, sign: int = 1) -> Cell | None:
        """The next or the previous match, going round the board. None if there is none."""
        match = _after(self.matches(puzzle), self._match, sign)
        self._match = match or self._match
        return match


def _after[T: (str, Cell)](ordered: list[T], here: T, sign: int) -> T | None:
    ahead = [item for item in ordered if (item > here if sign > 0 else item < here)] or ordered
    return ahead[0 if sign > 0 else -1] if ahead else None
