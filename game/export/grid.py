"""The board on paper: its letters and border and, on a key, the outlines of its words."""

from collections.abc import Iterator
from itertools import cycle

from game.engine.directions import Cell
from game.engine.puzzle import BLANK, Puzzle, Target
from game.export.outlines import around_loop, around_path, board_edges, circle
from game.export.page_elements import INK, SOFT_INK, Band, Fill, Line, PageElement, Text, centred
from game.export.paths import Point
from game.export.style import Style
from game.export.typeface import CAP_HEIGHT, X_HEIGHT

# Lengths here are in cells.
_BORDER = 0.16
_RULER = 0.7
# Words that run along one another take different radii, so that neither outline hides the other.
# The first lets neighbouring diagonals pass without touching.
_RADII = {"line": (0.35, 0.44, 0.29), "snake": (0.41, 0.33, 0.47)}
_SMALLEST_RULER = 5.0

# The share of its cell that a letter's font size takes.
_KEY_LETTER, _ROOMY_LETTER, _TIGHT_LETTER = 0.54, 0.62, 0.72
_LARGE_PRINT_LETTER = 0.78
# In points: the smallest cell whose letters are 28 points.
LARGE_PRINT_CELL = 36.0

# A key's shading of a word and of its first letter. Each pair stays distinct on a printer with no colour.
_GREY_SHADES = (("#ebebeb", "#bdbdbd"),)
_COLOURED_SHADES = (
    ("#d9eeff", "#7fbdf2"),
    ("#ffe2ea", "#f59ab5"),
    ("#d8f6e8", "#6fcfa6"),
    ("#fff1c4", "#ecb93c"),
    ("#ece2ff", "#bfa3f5"),
    ("#ffe6d2", "#f7a869"),
)
_FILLER = "#737373"


def extent(puzzle: Puzzle, rulers: bool) -> tuple[float, float]:
    """The board's width and height in cells, with its border and any row and column numbers."""
    ruler = _ruler_room(puzzle) if rulers else 0
    # The row numbers are matched by space on the right, which keeps the board in the middle.
    return puzzle.cols + 2 * (_BORDER + ruler), puzzle.rows + 2 * _BORDER + ruler


def _ruler_room(puzzle: Puzzle) -> float:
    return max(_RULER, max(puzzle.rows, puzzle.cols) / 35)


class Board:
    """A puzzle at a given cell size, in the middle of the page."""

    def __init__(self, puzzle: Puzzle, style: Style, cell: float, key: bool, rulers: bool) -> None:
        self._puzzle, self._style, self._cell, self._key = puzzle, style, cell, key
        self._left = (style.width - puzzle.cols * cell) / 2
        self._has_rulers = rulers
        self._top = (_BORDER + (_ruler_room(puzzle) if rulers else 0)) * cell

    def band(self) -> Band:
        marks: list[PageElement] = [*self._border()]
        if self._key:
            marks += self._answers()
        if self._has_rulers:
            marks += self._rulers()
        marks += self._letters()
        return Band(extent(self._puzzle, self._has_rulers)[1] * self._cell, marks)

    def _at(self, row: float, col: float) -> Point:
        return self._left + col * self._cell, self._top + row * self._cell

    def _centre(self, cell: Cell) -> Point:
        return self._at(cell[0] + 0.5, cell[1] + 0.5)

    def _border(self) -> Iterator[Line]:
        for loop in board_edges(self._puzzle):
            path = around_loop([self._at(*corner) for corner in loop], _BORDER * self._cell)
            yield Line(path, min(1.6, self._cell / 12), self._style.line)

    def _letters(self) -> Iterator[Text]:
        puzzle, style = self._puzzle, self._style
        answers = {cell for target in puzzle.targets for cell in target.cells}.union(puzzle.message_cells)
        face = style.bold if style.large_print and not self._key else style.regular
        rows = puzzle.shown_grid
        # A key's letters stay inside the outlines. Tight cells give up white space to keep letters legible.
        share = (
            _LARGE_PRINT_LETTER if style.large_print else _TIGHT_LETTER if self._cell < 20 else _ROOMY_LETTER
        )
        widest = max(face.width(char, 1) for char in set("".join(rows)))
        size = self._cell * min(_KEY_LETTER if self._key else share, 0.95 / widest)
        drop = size * (X_HEIGHT if puzzle.spec.lower_case else CAP_HEIGHT) / 2
        for row, letters in enumerate(rows):
            for col, char in enumerate(letters):
                if char != BLANK:
                    x, y = self._centre((row, col))
                    faint = self._key and (row, col) not in answers
                    yield centred(x, y + drop, char, face, size, _FILLER if faint else INK)

    def _answers(self) -> list[PageElement]:
        """Shading, then first letters, then outlines, so that no word covers another."""
        cell, width = self._cell, min(1.2, self._cell / 22)
        shades: list[PageElement] = []
        starts: list[PageElement] = []
        lines: list[PageElement] = []
        colours = cycle(_GREY_SHADES if self._style.dark == INK else _COLOURED_SHADES)
        for (target, radius), (shade, start) in zip(self._radii(), colours, strict=False):
            path = around_path([self._centre(each) for each in target.cells], radius * cell)
            shades.append(Fill(path, shade))
            starts.append(Fill(circle(self._centre(target.cells[0]), radius * cell), start))
            lines.append(Line(path, width, dash=width * 3 if target.secret else 0))
        for row, col in self._puzzle.message_cells:
            ends = self._at(row + 0.82, col + 0.28), self._at(row + 0.82, col + 0.72)
            lines.append(Line([(end,) for end in ends], width))
        return shades + starts + lines

    def _radii(self) -> Iterator[tuple[Target, float]]:
        radii = _RADII[self._puzzle.spec.path]
        taken: dict[frozenset[Cell], set[float]] = {}
        for target in self._puzzle.targets:
            # Straight words that merely cross are easy to tell apart; snakes that share a cell are not.
            span = 2 if self._puzzle.spec.path == "line" else 1
            parts = [frozenset(target.cells[at : at + span]) for at in range(len(target.cells) - span + 1)]
            clashes = {radius for part in parts for radius in taken.get(part, ())}
            radius = next((radius for radius in radii if radius not in clashes), radii[0])
            for part in parts:
                taken.setdefault(part, set()).add(radius)
            yield target, radius

    def _rulers(self) -> Iterator[Text]:
        """Row and column numbers from 1: all of them, or every fifth where they would crowd."""
        face, cell = self._style.regular, self._cell
        size = min(self._style.small * 0.8, max(cell * 0.36, _SMALLEST_RULER))
        every = 1 if cell >= 2 * size else 5
        gap = _BORDER * cell + size / 2
        for col in range(every, self._puzzle.cols + 1, every):
            yield centred(self._centre((0, col - 1))[0], self._top - gap, str(col), face, size, SOFT_INK)
        for row in range(every, self._puzzle.rows + 1, every):
            x = self._left - gap - face.width(str(row), size)
            yield Text(
                x, self._centre((row - 1, 0))[1] + size * CAP_HEIGHT / 2, str(row), face, size, SOFT_INK
            )
