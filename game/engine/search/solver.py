"""The fast snake search."""

from collections.abc import Sequence

from game.engine.directions import Cells
from game.engine.pulse import Pulse, no_pulse
from game.engine.search.grid import FlatGrid, folded_rows
from game.engine.words import fold


class SnakeSolver:
    def __init__(self, grid: FlatGrid, pulse: Pulse = no_pulse) -> None:
        self.grid, self.pulse = grid, pulse

    def find(self, word: str) -> list[int]:
        text, stride = self.grid.text, self.grid.stride
        path: dict[int, None] = {}
        options = [iter([index for index, letter in enumerate(text) if letter == word[0]])]
        while options:
            for at in options[-1]:
                if text[at] == word[len(path)] and at not in path:
                    path[at] = None
                    if len(path) == len(word):
                        return list(path)
                    options.append(iter((at + stride, at - stride, at + 1, at - 1)))
                    break
            else:
                self.pulse(0)
                options.pop()
                if path:
                    path.popitem()
        return []


def word_search(grid: Sequence[str], word: str) -> bool:
    """Whether the word can be traced as a snake, comparing characters exactly."""
    wall = "\n"
    while wall in word:
        wall = chr(ord(wall) + 1)
    flat = FlatGrid(grid, wall)
    return not word or bool(SnakeSolver(flat).find(word))


def find_snake(grid: Sequence[str], word: str, pulse: Pulse = no_pulse) -> Cells:
    """The cells of a snake that spells the word, ignoring case; () if there is none."""
    flat, letters = FlatGrid(folded_rows(grid)), fold(word)
    return flat.cells(SnakeSolver(flat, pulse).find(letters)) if letters else ()
