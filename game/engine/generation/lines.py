"""Placing straight words, and finding their copies."""

from collections.abc import Iterator

from game.engine.bitboard import Path, bits_of, lowest
from game.engine.generation.board import Board, Fault
from game.engine.generation.frame import Frame, Lines
from game.engine.generation.request import Request
from game.engine.generation.steps import Cause, Watch
from game.engine.rng import Rng
from game.engine.scanner import ShortList
from game.engine.words import SHORTEST_UNIQUE

_NO_WORDS = ShortList([])
# How many placements in one direction are weighed against each other on a tight board.
_FEW_HEADS = 4


class LineBoard(Board):
    """A placement is a step between indices and a `head`: the word's first cell in reading order."""

    def __init__(self, frame: Frame, request: Request, rng: Rng, watch: Watch | None) -> None:
        super().__init__(frame, request, rng, watch)
        # The step that has waited longest is tried first, so that directions are used evenly.
        self._queue = rng.shuffled([frame.offset(direction) for direction in request.spec.permitted])
        # Words may cross but not run along each other, so RAIN cannot hide inside RAINBOW.
        self._open_along = dict.fromkeys(frame.steps, frame.bits)
        self._closed_by: dict[str, int] = {}
        self._sought: set[str] = set()
        self._finder = _NO_WORDS

    def choose(self, word: str) -> Path:
        step, head = self._tightest(word) if self.tight else self._fairest(word)
        if not step:
            return ()
        self._queue.remove(step)
        self._queue.append(step)
        start = head if step > 0 else head - step * (len(word) - 1)
        return tuple(range(start, start + step * len(word), step))

    def starts(self, word: str) -> int:
        starts = 0
        for step in self._queue:
            starts |= self._heads(word, step) << max(0, -step) * (len(word) - 1)
        return starts

    def lay(self, word: str, path: Path) -> None:
        super().lay(word, path)
        closed = self.covers[word]
        # On a tight board, two words in one line may share an end.
        if self.tight and len(word) >= SHORTEST_UNIQUE:
            closed ^= 1 << path[0] | 1 << path[-1]
        self._closed_by[word] = closed
        self._open_along[abs(path[1] - path[0])] &= ~closed

    def lift(self, word: str, cause: Cause = "") -> None:
        path = self.paths[word]
        super().lift(word, cause)
        size = abs(path[1] - path[0])
        opened = self._closed_by.pop(word)
        # The beam overlaps words along a line, and what another word closed must stay closed.
        for index in path:
            for other in self.owners[index]:
                if abs(self.paths[other][1] - self.paths[other][0]) == size:
                    opened &= ~self._closed_by[other]
        self._open_along[size] |= opened

    def copies(self, sheet: str, lines: Lines) -> Iterator[Fault]:
        text, coded, cells = lines
        owners, paths = self.owners, self.paths
        if not self._sought.issuperset(paths):
            self._sought.update(paths)
            self._finder = ShortList([word for word in self._sought if len(word) >= SHORTEST_UNIQUE])
        for at, word in self._finder.find(text, coded):
            # A straight word that holds both ends holds all of it: this is the word itself, or excused.
            first, last = owners[cells[at]], owners[cells[at + len(word) - 1]]
            if not (word in first and word in last) and word in paths and set(first).isdisjoint(last):
                yield Fault(bits_of(cells[at : at + len(word)]), "copy", word)

    def _heads(self, word: str, step: int) -> int:
        """Every head from which the word fits with this step."""
        size, free, holding = abs(step), self.free, self.holding
        heads = along = (
            self._open_along[size] & ~self.banned[word] if word in self.banned else self._open_along[size]
        )
        heads <<= size
        for letter in word[::-1] if step > 0 else word:
            heads = heads >> size & (free | holding[letter]) & along
        return heads

    def _fairest(self, word: str) -> tuple[int, int]:
        """A step and a head, in the first direction that has room; step 0 if none has."""
        for step in self._queue:
            if heads := self._heads(word, step):
                return step, self.rng.member(self._best_spread(heads, abs(step), len(word)))
        return 0, 0

    def _best_spread(self, heads: int, size: int, length: int) -> int:
        """The heads that reach into empty parts of the board. More often than not, those that also cross."""
        frame = self.frame
        taken = frame.bits ^ self.free
        if taken.bit_count() * 3 > frame.area:
            return self._most_crossed(heads, size, length)
        remote = self.free & ~frame.beside(frame.beside(taken) & frame.bits)
        first, last = heads & remote, heads & remote >> size * (length - 1)
        heads, spread = first | last or heads, first & last
        if self.rng.below(3):
            crossing = 0
            for shift in range(0, size * length, size):
                crossing |= taken >> shift
            spread = heads & crossing or spread
        return spread or heads

    def _tightest(self, word: str) -> tuple[int, int]:
        """The step and head of most merit; step 0 if there is none."""
        best, best_merit, length = (0, 0), None, len(word)
        for step in self._queue:
            if not (heads := self._heads(word, step)):
                continue
            size = abs(step)
            if heads.bit_count() > _FEW_HEADS:
                heads = self._most_crossed(heads, size, length)
            line = ((1 << size * length) - 1) // ((1 << size) - 1)
            for _ in range(min(_FEW_HEADS, heads.bit_count())):
                head = lowest(heads)
                heads ^= 1 << head
                merit = self.merit(line << head)
                if best_merit is None or merit > best_merit:
                    best, best_merit = (step, head), merit
        return best

    def _most_crossed(self, heads: int, size: int, length: int) -> int:
        """Those of the heads that give most crossings, counted up to three for all of them at once."""
        taken = self.frame.bits ^ self.free
        once = twice = thrice = 0
        for shift in range(0, size * length, size):
            if crossing := taken >> shift & heads:
                thrice |= twice & crossing
                twice |= once & crossing
                once |= crossing
        return thrice or twice or once or heads
