"""Simulated players who work the real selections and rules, without a window.

`forgiving=False` plays each gesture exactly as it was made, and never wraps or completes a word.
"""

import math
from functools import partial

from game.content.bonus_words import is_real_word
from game.engine.directions import DIRECTIONS, line_from, step_between
from game.engine.intent import interpret
from game.engine.moves import Move, Select
from game.engine.rules import apply, begin
from game.input.actions import KEYBOARD, Step
from game.input.seeking import Seeker
from game.input.selection import selection_for


class Player:
    def __init__(self, start, forgiving=True):
        self.state, self.forgiving = begin(start), forgiving
        self.puzzle = start.puzzle
        self.selection = selection_for(self.puzzle)
        self.presses = 0

    def make(self, gesture):
        if gesture is None:
            return
        is_word = partial(is_real_word, self.puzzle.spec)
        literal = Select(gesture.cells, at=0)
        intent = interpret(self.state, gesture, 0, 0, is_word) if self.forgiving else literal
        self.selection.settle(intent)
        if isinstance(intent, Move):
            self.state = apply(self.state, intent)[0]

    def drag(self, first, last):
        self.selection.press(first)
        self.make(self.selection.release(last))

    def confirm(self):
        self.presses += 1
        self.make(self.selection.mark())

    def route(self, cell):
        """The shortest way to a cell by four arrows."""
        steps = []
        for axis, size in enumerate((self.puzzle.rows, self.puzzle.cols)):
            gap = cell[axis] - self.selection.cursor[axis]
            if self.forgiving and not self.selection.chosen:
                gap = round(math.remainder(gap, size))
            sign = 1 if gap > 0 else -1
            steps += [(0, sign) if axis else (sign, 0)] * abs(gap)
        return steps

    def walk(self, cell):
        for direction in self.route(cell):
            self.presses += 1
            self.make(self.selection.step(Step(KEYBOARD, direction, direction)))

    def take(self, cells):
        self.walk(cells[0])
        self.confirm()
        self.walk(cells[1 if self.forgiving else -1])
        self.confirm()

    def play_by_keys(self, rng):
        """Spots the words in a random order, and goes to the nearer end of each."""
        while self.state.unfound:
            cells = rng.choice(self.state.unfound).cells
            self.take(min(cells, cells[::-1], key=lambda way: len(self.route(way[0]))))
        return self

    def play_sloppily(self, rng, scatter):
        """Drags each word until it is found. `scatter` is the finger's standard deviation, in cells.

        The lift scatters half as much again along the word, since the finger is moving and hides the end.
        """
        while self.state.unfound:
            cells = rng.choice(self.state.unfound).cells
            first, last = ([at + rng.gauss(0, scatter) for at in cell] for cell in (cells[0], cells[-1]))
            (down, right), extra = step_between(*cells[:2]), rng.gauss(0, scatter * math.sqrt(1.5**2 - 1))
            extra /= math.hypot(down, right)
            self.drag(tuple(first), (last[0] + down * extra, last[1] + right * extra))
        return self

    def guess(self, rng, by_keys):
        """Selects random pairs by keys, or drags random lines, until the game ends."""
        while not self.state.outcome:
            cell = rng.randrange(self.puzzle.rows), rng.randrange(self.puzzle.cols)
            cells = line_from(cell, rng.choice(DIRECTIONS), 2 if by_keys else rng.randint(3, 9))
            if not self.puzzle.has(cells[-1]):
                continue
            if by_keys:
                self.take(cells)
            else:
                self.drag(
                    *((r + rng.uniform(-0.5, 0.5), c + rng.uniform(-0.5, 0.5)) for r, c in (cell, cells[-1]))
                )
        return self

    def listen_by_rows(self):
        """Seeks one word at a time: hears each row, and the rows round each cell with the first letter."""
        while self.state.unfound:
            target = self.state.unfound[0]
            self.presses += 1  # The words left.
            top, last = self.selection.cursor[0], self.puzzle.rows - 1
            for row in (*range(top, last + 1), *range(top - 1, -1, -1)):
                self.walk((row, self.selection.cursor[1]))
                self.presses += 1  # The row.
                if self._visit_row(row, target):
                    break
            self.take(target.cells)
        return self

    def listen_by_jumps(self, by_pad=False):
        """Seeks one word at a time: jumps between its first letters, and hears the neighbours of each."""
        seeker = Seeker()
        while self.state.unfound:
            target = self.state.unfound[0]
            self.presses += 1  # The words left.
            while by_pad and seeker.letter != target.letters[0]:
                self.presses += 1
                sign = 1 if (ord(target.letters[0]) - ord(seeker.letter or "@")) % 26 <= 13 else -1
                seeker.choose_next(self.puzzle, self.selection.cursor, sign)
            seeker.choose(target.letters[0], self.selection.cursor)
            while self.selection.cursor != target.cells[0]:
                self.presses += 1
                self.selection.go_to(seeker.jump(self.puzzle))
                self._check_false_starts(target)
            self.take(target.cells)
        return self

    def _visit_row(self, row, target):
        for col, letter in enumerate(self.puzzle.grid[row]):
            if letter == target.letters[0]:
                self.walk((row, col))
                self.presses += 6  # Up, the row, down twice, the row, and up again.
                if (row, col) == target.cells[0]:
                    return True
        return False

    def _check_false_starts(self, target):
        """Steps to each neighbour that holds the second letter, to hear whether the third follows."""
        cell = self.selection.cursor
        for direction in DIRECTIONS:
            pair = line_from(cell, direction, 2)
            if self.puzzle.has(pair[1]) and self.puzzle.read(pair) == target.letters[:2]:
                self.walk(pair[1])
                self.walk(cell)
