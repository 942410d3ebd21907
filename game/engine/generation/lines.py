"""Placing straight words, and finding their copies."""

from collections.abc import Iterator

from game.engine.generation.board import SHORTEST_UNIQUE, Board, Fault
from game.engine.generation.frame import Frame, Path, bits_of
from game.engine.generation.request import Request
from game.engine.generation.steps import Cause, Watch
from game.engine.rng import Rng


class LineBoard(Board):
    """A placement is a step between indices and a `head`: the word's first cell in reading order."""

    def __init__(self, frame: Frame, request: Request, rng: Rng, watch: Watch | None) -> None:
        super().__init__(frame, request, rng, watch)
        # The step that has waited longest is tried first, so that directions are used evenly.
        self._queue = rng.shuffled([frame.offset(direction) for direction in request.spec.permitted])
        # Words may cross but never run along each other, so RAIN cannot hide inside RAINBOW.
        self._open_along = dict.fromkeys(frame.steps, frame.bits)

    def choose(self, word: str) -> Path:
        fits = self._fits(word)
        best_score, best_step, best_heads = -1, 0, 0
        for step in self._queue:
            if heads := self._heads(fits, step):
                score, heads = self._preferred(heads, abs(step), len(word))
                if score > best_score:
                    best_score, best_step, best_heads = score, step, heads
                if not self.tight:
                    break
        if not best_heads:
            return ()
        self._queue.remove(best_step)
        self._queue.append(best_step)
        head, size = self.rng.member(best_heads), abs(best_step)
        path = tuple(range(head, head + size * len(word), size))
        return path if best_step > 0 else path[::-1]

    def starts(self, word: str) -> int:
        fits, starts = self._fits(word), 0
        for step in self._queue:
            starts |= self._heads(fits, step) << max(0, -step) * (len(word) - 1)
        return starts

    def lay(self, word: str, path: Path) -> None:
        super().lay(word, path)
        self._open_along[abs(path[1] - path[0])] ^= self.covers[word]

    def lift(self, word: str, cause: Cause = "") -> Path:
        path = self.paths[word]
        self._open_along[abs(path[1] - path[0])] ^= self.covers[word]
        return super().lift(word, cause)

    def copies(self, sheet: str, lines: str, cells: Path) -> Iterator[Fault]:
        both_ways, size = lines + lines[::-1], len(lines)
        for word, path in self.paths.items():
            at = both_ways.find(word) if len(word) >= SHORTEST_UNIQUE else -1
            while at >= 0:
                start = at if at < size else 2 * size - at - len(word)
                found = cells[start : start + len(word)]
                if found != path and found[::-1] != path and not self.is_meant(bits := bits_of(found)):
                    yield Fault(bits, "copy", word)
                at = both_ways.find(word, at + 1)

    def _fits(self, word: str) -> list[int]:
        """For each letter, the cells that could take it."""
        free, holding = self.free, self.holding
        fits = [free | holding.get(letter, 0) for letter in word]
        return [cells & ~self.banned[word] for cells in fits] if word in self.banned else fits

    def _heads(self, fits: list[int], step: int) -> int:
        size = abs(step)
        along, heads = self._open_along[size], -1
        for cells in reversed(fits) if step > 0 else fits:
            heads = heads >> size & cells & along
            if not heads:
                break
        return heads

    def _preferred(self, heads: int, size: int, length: int) -> tuple[int, int]:
        """The best of some placements, and how many crossings each of them has."""
        # Crossing at every chance would huddle the words of a roomy board in one corner.
        if not self.tight and self.free.bit_count() * 4 > self.frame.area * 3 and self.rng.below(2):
            return 0, heads
        taken = self.frame.bits ^ self.free
        once = twice = thrice = 0
        for shift in range(0, size * length, size):
            if crossing := taken >> shift & heads:
                thrice |= twice & crossing
                twice |= once & crossing
                once |= crossing
        if once:
            return (3, thrice) if thrice else (2, twice) if twice else (1, once)
        # With nothing to cross, a word that lies against an edge or another word wastes least room.
        snug = heads & ~(self.free << size) if self.tight else 0
        return 0, snug or heads
