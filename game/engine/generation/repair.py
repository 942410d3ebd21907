"""Filling a board, then removing every rude word and every copy of a target."""

from game.engine.bitboard import bits_of, indices
from game.engine.generation.board import Fault
from game.engine.generation.filler import Filler
from game.engine.generation.packing import Packer

_REFILLS_PER_CELL = 30
_MOVES_PER_WORD = 12
# After this many rounds of repairs, a word that is still part of a fault is given up.
_ROUNDS = 40


class Repairer:
    """Every repair uses up a refill of a cell or a move of a word, so the work is bounded by count."""

    def __init__(self, packer: Packer) -> None:
        self._packer = packer
        self._board = board = packer.board
        letters = "".join(board.paths or packer.words) + board.request.message
        self._filler = Filler(letters, board.request.spec.language, board.rng)
        self._refills: dict[int, int] = {}
        self._worn_out = 0
        self._rounds = 0

    def fill_and_repair(self) -> bool:
        """False if a fault cannot be mended, as when it lies wholly in the hidden message."""
        board = self._board
        board.fill(self._filler.letters(board.frame.length))
        while board.touched:
            self._rounds += 1
            for fault in board.faults():
                # An earlier repair may have mended this one too. If not, the next round finds it again.
                if fault.bits & board.touched or (fault.word and fault.word not in board.paths):
                    continue
                self._packer.on_progress(0)
                message = board.message_path()
                if not self._mend(fault, bits_of(message)):
                    return False
                if board.message_path() != message:
                    board.touched |= bits_of(message + board.message_path())
        return True

    def _mend(self, fault: Fault, message: int) -> bool:
        board = self._board
        if board.watch:
            board.tell("fault", fault.word, indices(fault.bits), cause=fault.cause)
        loose = fault.bits & board.free & ~self._worn_out & ~message
        if fault.word and self._rounds > _ROUNDS:
            self._give_up(fault.word, fault)
        elif loose:
            self._refill(board.rng.member(loose), fault)
        elif culprits := board.words_on(fault.bits):
            self._move(min(board.rng.shuffled(culprits), key=len), fault)
        elif fault.word and fault.bits & ~message:
            self._give_up(fault.word, fault)
        else:
            return False
        return True

    def _refill(self, index: int, fault: Fault) -> None:
        board, failures = self._board, self._refills.get(index, 0)
        board.refill(index, self._filler.replacement(board.letter_at(index), failures))
        self._refills[index] = failures + 1
        if failures == _REFILLS_PER_CELL:
            self._worn_out |= 1 << index
        if board.watch:
            board.tell("repair", fault.word, (index,), cause=fault.cause)

    def _move(self, word: str, fault: Fault) -> None:
        board = self._board
        banned = board.banned.get(word, 0)
        if banned.bit_count() >= _MOVES_PER_WORD or self._rounds > _ROUNDS:
            self._give_up(word, fault)
            return
        at_fault = board.covers[word] & fault.bits
        board.lift(word, fault.cause)
        board.banned[word] = banned | 1 << board.rng.member(at_fault & board.free or at_fault)
        if not board.place(word):
            self._packer.squeeze_in([word])

    def _give_up(self, word: str, fault: Fault) -> None:
        board = self._board
        board.lift(word, fault.cause)
        board.banned[word] = board.frame.bits
        board.tell("give_up", word)
