"""Placing snakes, and finding their copies."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from game.engine.bitboard import Path, cells_by_letter, indices, shifted
from game.engine.directions import SNAKE_STEPS
from game.engine.generation.board import Board, Fault
from game.engine.generation.frame import Lines
from game.engine.rude import rude_snakes
from game.engine.words import SHORTEST_UNIQUE

_WALKS = 12
# Past this many steps a word is taken to have a copy, which is the safe mistake.
_COPY_STEPS = 2000

# Each round of repairs asks twice about the same sheet.
_cells_by_letter = lru_cache(maxsize=1)(cells_by_letter)


class SnakeBoard(Board):
    """A snake crosses others one cell at a time, so that none can lie inside another."""

    def choose(self, word: str) -> Path:
        ways = self._ways(word)
        for _ in range(_WALKS if ways[0] else 0):
            path = [self._pick(ways[0], 0)]
            used = 1 << path[0]
            for cells in ways[1:]:
                last = 1 << path[-1]
                onward = self.frame.beside(last) & cells & ~used
                if not last & self.free:
                    onward &= self.free
                if not onward:
                    break
                path.append(self._pick(onward, used))
                used |= 1 << path[-1]
            else:
                return tuple(path)
        return ()

    def starts(self, word: str) -> int:
        return self._ways(word)[0]

    def rude_paths(self, sheet: str, lines: Lines) -> Iterable[Path]:
        snakes = rude_snakes(self.frame, _cells_by_letter(sheet), self.request.spec.language)
        return [*super().rude_paths(sheet, lines), *snakes]

    def copies(self, sheet: str, lines: Lines) -> Iterator[Fault]:
        holding = _cells_by_letter(sheet)
        for word in self.paths:
            yield from self.copies_of(word, holding)

    def copies_of(self, word: str, holding: dict[str, int]) -> Iterator[Fault]:
        """At most one copy from each starting cell."""
        if len(word) < SHORTEST_UNIQUE:
            return
        beside = self.frame.beside
        # Narrow each letter to the cells that the rest of the word can follow.
        ways = [holding[word[-1]]]
        for letter in word[-2::-1]:
            ways.append(beside(ways[-1]) & holding[letter])
        ways.reverse()
        reached = anywhere = ways[0]
        for cells in ways[1:]:
            reached = beside(reached) & cells
            anywhere |= reached
        if anywhere == self.covers[word]:
            return
        steps = _COPY_STEPS + 2 * len(word)
        for start in indices(ways[0]):
            stack = [(1 << start, 1 << start, 1)]
            while stack:
                last, used, length = stack.pop()
                if (steps := steps - 1) < 0:
                    yield Fault(anywhere, "copy", word)
                    return
                if length < len(word):
                    onward = beside(last) & ways[length] & ~used
                    while onward:
                        cell = onward & -onward
                        onward ^= cell
                        stack.append((cell, used | cell, length + 1))
                elif self.is_copy(word, used):
                    yield Fault(used, "copy", word)
                    break

    def is_copy(self, word: str, bits: int) -> bool:
        return not self.is_inside_word(bits)

    def crossable(self, word: str, letter: str) -> int:
        return self.holding[letter] & ~self.banned.get(word, 0)

    def _ways(self, word: str) -> list[int]:
        """For each letter, the cells from which the word could be finished, were it free to cross itself."""
        free, beside = self.free & ~self.banned.get(word, 0), self.frame.beside
        ways = [free | self.crossable(word, word[-1])]
        for letter in word[-2::-1]:
            ways.append(beside(ways[-1]) & free | beside(ways[-1] & free) & self.crossable(word, letter))
        return ways[::-1]

    def _pick(self, cells: int, used: int) -> int:
        """A crossing half of the time; else, on a tight board, a cell that hugs what is already there."""
        if (crossings := cells & ~self.free) and self.rng.below(2):
            return self.rng.member(crossings)
        hugging = cells & self.frame.beside(~self.free | used & used - 1) if self.tight else 0
        return self.rng.member(hugging or cells)


class BendBoard(SnakeBoard):
    """Easy snakes, which bend exactly once. A word of two letters cannot, and lies straight."""

    def choose(self, word: str) -> Path:
        for offsets in self._bends(word):
            if starts := self._starts_for(word, offsets):
                crossing = 0
                for offset in offsets:
                    crossing |= starts & ~shifted(self.free, -offset)
                start = self.rng.member(crossing if crossing and self.rng.below(2) else starts)
                return tuple([start + offset for offset in offsets])
        return ()

    def starts(self, word: str) -> int:
        starts = 0
        for bend in range(self._bend_count(word)):
            starts |= self._starts_for(word, self._offsets(word, bend))
        return starts

    def _bends(self, word: str) -> Iterator[list[int]]:
        """Every way to bend a word, in a random order."""
        bends = list(range(self._bend_count(word)))
        while bends:
            yield self._offsets(word, bends.pop(self.rng.below(len(bends))))

    @staticmethod
    def _bend_count(word: str) -> int:
        return 8 * max(1, len(word) - 2)

    def _offsets(self, word: str, bend: int) -> list[int]:
        """Each letter's distance from the first. A bend's number gives its corner, heading and turn."""
        corner, (down, right), turn = bend // 8 + 1, SNAKE_STEPS[bend % 4], 1 if bend & 4 else -1
        first, second = self.frame.offset((down, right)), turn * self.frame.offset((right, down))
        return [first * min(n, corner) + second * max(0, n - corner) for n in range(len(word))]

    def _starts_for(self, word: str, offsets: list[int]) -> int:
        free = self.free & ~self.banned.get(word, 0)
        starts = was_free = -1
        for letter, offset in zip(word, offsets, strict=True):
            is_free = shifted(free, -offset)
            starts &= is_free | was_free & shifted(self.crossable(word, letter), -offset)
            if not starts:
                break
            was_free = is_free
        return starts
