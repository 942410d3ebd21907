"""Hard snakes: words that cover a board with no filler and no crossings."""

from collections import deque
from collections.abc import Iterator

from game.engine.bitboard import Path, bits_of, indices, lowest
from game.engine.generation.board import Board, Fault
from game.engine.generation.snakes import SnakeBoard
from game.engine.progress import OnProgress
from game.engine.rude import rude_snakes

_TRIES_PER_GAP = 6
_TURNS_PER_WORD = 6
_SCATTERINGS = 12
# A gap that reaches further than this from a word is taken to be fillable without measuring it.
_REACH = 12


class TileBoard(SnakeBoard):
    """Cells that no word takes are left blank, so the board is a tiling whichever words it ends with."""

    def is_copy(self, word: str, bits: int) -> bool:
        return bits != self.covers[word]

    def crossable(self, word: str, letter: str) -> int:
        return 0

    def faults_near(self, word: str) -> Iterator[Fault]:
        """Most of the faults that a word has a part in, found without searching for every other word."""
        cover, beside = self.covers[word], self.frame.beside
        near = beside(beside(cover) | cover) | cover
        copies = (fault for other in self.words_on(near) for fault in self.copies_of(other, self.holding))
        yield from (fault for fault in copies if fault.bits & cover)
        near |= beside(near)
        holding = {letter: cells & near for letter, cells in self.holding.items()}
        snakes = rude_snakes(self.frame, holding, self.request.spec.language)
        yield from (fault for fault in self.rude_faults(snakes) if fault.bits & cover)
        sheet = self.sheet()
        lines = Board.rude_paths(self, sheet, self.frame.lines(sheet, cover))
        yield from sorted(fault for fault in self.rude_faults(lines) if fault.bits & cover)


class Tiler:
    """Fills the most cramped corner first. Where nothing fits, it lifts a neighbour and tries again."""

    def __init__(self, board: TileBoard, words: list[str], on_progress: OnProgress) -> None:
        self._board, self._on_progress = board, on_progress
        self._waiting: list[str] = []
        room = board.frame.area
        for word in sorted(words, key=len, reverse=True):
            if len(word) <= room:
                self._waiting.append(word)
                room -= len(word)
            else:
                board.tell("give_up", word)
        self._count = len(self._waiting)

    def tile(self) -> bool:
        """Try to cover a compact patch of just the size that the words need."""
        board = self._board
        board.free = self._patch(sum(map(len, self._waiting)))
        for _ in range(_TURNS_PER_WORD * self._count):
            self._on_progress(len(board.paths) / self._count)
            self._fill_corner()
            if not self._waiting:
                if self._lift_faults():
                    return True
                # Else a word lifted for a fault might have no way to lie but the same one.
                self._lift_beside(board.free)
        return not self._count

    def scatter(self) -> None:
        """Put the words that are left wherever they will go, blanks or no blanks."""
        board = self._board
        self._lift_faults()
        board.free = board.frame.bits & ~sum(board.covers.values())
        board.tight = True
        for _ in range(_SCATTERINGS):
            self._on_progress(0)
            longest_first = sorted(self._waiting, key=len, reverse=True)
            self._waiting = [word for word in longest_first if not board.place(word)]
            if self._lift_faults():
                break
        board.free = 0
        for word in self._waiting:
            board.tell("give_up", word)

    def _patch(self, size: int) -> int:
        """The cells nearest the middle. Snakes alternate chessboard colours, so the two are kept level."""
        frame = self._board.frame
        if size == frame.area:
            return frame.bits

        def remoteness(index: int) -> int:
            row, col = divmod(index, frame.stride)
            down = abs(2 * row + 1 - frame.rows) * frame.cols
            across = abs(2 * col + 1 - frame.cols) * frame.rows
            return 8 * max(down, across) + min(down, across)

        black = frame.chequers()
        colours = [sorted(indices(frame.bits & colour), key=remoteness) for colour in (black, ~black)]
        for _ in range(frame.area - size):
            max(colours, key=lambda cells: (len(cells), remoteness(cells[-1]) if cells else 0)).pop()
        return bits_of((*colours[0], *colours[1]))

    def _fill_corner(self) -> None:
        board, rng = self._board, self._board.rng
        dead_ends = board.free & ~board.frame.beside_two(board.free)
        corner = lowest(dead_ends or board.free)
        gap = self._gap(1 << corner, board.free)
        fitting = [word for word in self._waiting if not gap or len(word) <= gap.bit_count()]
        for _ in range(_TRIES_PER_GAP if fitting else 0):
            # The longer of two, as short words are the more use at the end.
            word = max(rng.choice(fitting), rng.choice(fitting), key=len)
            path = self._walk(corner, len(word))
            if path and self._leaves_room(word, bits_of(path)) and self._try(word, path):
                self._waiting.remove(word)
                return
        self._lift_beside(gap or 1 << corner)

    def _lift_beside(self, gap: int) -> None:
        board, rng = self._board, self._board.rng
        neighbours = board.words_on(board.frame.beside(gap))
        for word in rng.shuffled(neighbours or list(board.paths))[: 1 + rng.below(2)]:
            board.lift(word)
            self._waiting.append(word)

    def _gap(self, seed: int, free: int) -> int:
        """The free cells that are joined to a seed; 0 if they are too many to matter."""
        for _ in range(_REACH):
            grown = seed | self._board.frame.beside(seed) & free
            if grown == seed:
                return seed
            seed = grown
        return 0

    def _walk(self, start: int, length: int) -> Path:
        """A random path through a cell. It takes in any cell that it would otherwise cut off."""
        frame, rng = self._board.frame, self._board.rng
        path = deque([start])
        free = self._board.free ^ 1 << start
        while len(path) < length:
            if not frame.beside(1 << path[-1]) & free or not rng.below(5):
                path.reverse()
            onward = frame.beside(1 << path[-1]) & free
            if not onward:
                path.reverse()
                if not (onward := frame.beside(1 << path[-1]) & free):
                    return ()
            path.append(rng.member(onward & ~frame.beside_two(free) or onward))
            free ^= 1 << path[-1]
        return tuple(path)

    def _leaves_room(self, word: str, cover: int) -> bool:
        """Whether each gap beside a placement is as large as some of the other words put together."""
        free = self._board.free ^ cover
        totals = 1
        for other in self._waiting:
            if other != word:
                totals |= totals << len(other)
        edge = self._board.frame.beside(cover) & free
        while edge:
            seed = edge & -edge
            gap = self._gap(seed, free)
            if not totals >> gap.bit_count() & 1:
                return False
            edge &= ~(gap | seed)
        return True

    def _try(self, word: str, path: Path) -> bool:
        """Lay a word one way round or the other, unless both make a fault close by."""
        board = self._board
        for way in board.rng.shuffled([path, path[::-1]]):
            board.tell("consider", word, (path[0], path[-1]))
            board.lay(word, way)
            fault = next(board.faults_near(word), None)
            if fault is None:
                return True
            board.tell("fault", fault.word, indices(fault.bits), cause=fault.cause)
            board.lift(word, fault.cause)
        return False

    def _lift_faults(self) -> bool:
        """Lift a word from each fault, until there is none. Returns whether there was none to begin with."""
        board, before = self._board, len(self._waiting)
        while faults := board.faults():
            for fault in faults:
                if not fault.bits & board.touched and (not fault.word or fault.word in board.paths):
                    board.tell("fault", fault.word, indices(fault.bits), cause=fault.cause)
                    word = board.rng.choice(board.words_on(fault.bits))
                    board.lift(word, fault.cause)
                    self._waiting.append(word)
        return len(self._waiting) == before
