"""A board with a cursor, for choosing which letters to change."""

from game.engine.directions import Cell, Direction
from game.engine.puzzle import BLANK
from game.input.actions import Point
from game.text.translation import _
from game.text.wording import cell_text
from game.ui.board import BoardView, Cursor
from game.ui.draw.canvas import Canvas
from game.ui.widgets.buttons import Press


class EditorBoard(BoardView):
    focusable = True

    def __init__(self, on_choose: Press) -> None:
        super().__init__()
        self._on_choose = on_choose
        self._cursor: Cell = (0, 0)

    @property
    def cursor(self) -> Cell:
        """On the board, even if that has shrunk."""
        return self._clamped(self._cursor)

    @property
    def letter(self) -> str:
        return self.grid[self.cursor[0]][self.cursor[1]]

    @property
    def spoken(self) -> str:
        return f"{_('gap') if self.letter == BLANK else self.letter}, {cell_text(self.cursor)}"

    def write(self, letters: str) -> dict[Cell, str]:
        """Where letters fall, in reading order from the cursor, which moves on past them."""
        rows, cols = len(self.grid), len(self.grid[0])
        first = self.cursor[0] * cols + self.cursor[1]
        self._cursor = divmod((first + len(letters)) % (rows * cols), cols)
        return {divmod(index % (rows * cols), cols): letter for index, letter in enumerate(letters, first)}

    def step_back(self) -> Cell:
        """To where the last letter was written."""
        rows, cols = len(self.grid), len(self.grid[0])
        self._cursor = divmod((self.cursor[0] * cols + self.cursor[1] - 1) % (rows * cols), cols)
        return self._cursor

    def activate(self) -> None:
        self._on_choose()

    def tap(self, position: Point) -> None:
        if self.frame.collidepoint(position):
            row, col = self.spot(position)
            self._cursor = round(row), round(col)
            self.activate()

    def step(self, direction: Direction) -> bool:
        before = self.cursor
        self._cursor = self._clamped((before[0] + direction[0], before[1] + direction[1]))
        return self.cursor != before

    def paint_focus(self, canvas: Canvas) -> None:
        self._paint_cursor(canvas, self.lattice, Cursor(self.cursor, self.style.palette.accent), 0)

    def _clamped(self, cell: Cell) -> Cell:
        return max(0, min(cell[0], len(self.grid) - 1)), max(0, min(cell[1], len(self.grid[0]) - 1))
