"""Places a list of words, and reshuffles them if the board is crowded."""

from game.engine.bitboard import Path, bits_of
from game.engine.generation.beam import Beam
from game.engine.generation.board import Board
from game.engine.progress import OnProgress

# On a tight board, the next word is the one of this many that fits best, with a bonus for each letter.
_SHORTLIST = 20
_LETTER_BONUS = 3
# One reshuffle lifts up to so many words, and offers the room to up to so many that are waiting.
_MOST_LIFTED = 8
_MOST_OFFERED = 5
# A reshuffle is judged by the letters that it leaves off the board, less the cells that it leaves free.
_LETTER_COST = 10
_CELL_WORTH = 7
# Accepting a slightly worse board now and then lets the search leave a local optimum.
_TOLERANCE = 8


class Packer:
    def __init__(self, board: Board, words: list[str], reshuffles: int, on_progress: OnProgress) -> None:
        self.board, self.on_progress = board, on_progress
        self.words = sorted(words, key=len, reverse=True)
        self._reshuffles_left = reshuffles

    def place_all(self, beam_width: int) -> None:
        """Places the words, longest first, then reshuffles to fit any that are left."""
        board = self.board
        if beam_width:
            for word, path in Beam(board, self.words).search(beam_width, self.on_progress).items():
                board.consider(word)
                board.lay(word, path)
        elif board.tight and self._reshuffles_left:
            self._place_best_first()
        else:
            for done, word in enumerate(self.words):
                self.on_progress(done / len(self.words))
                board.place(word)
        if len(board.paths) < len(self.words):
            self.squeeze_in([word for word in self.words if word not in board.paths])

    def squeeze_in(self, waiting: list[str]) -> None:
        """Move words about to make room for more. The board never ends with fewer words than it had."""
        board = self.board
        board.tight = True
        before, touched, watch = dict(board.paths), board.touched, board.watch
        # A watcher is shown the outcome, not the thousands of trials.
        board.watch = None
        best = self._search(waiting)
        board.adopt(before)
        board.touched, board.watch = touched, watch
        board.adopt(best)
        for word in (*waiting, *before):
            if word not in best:
                board.tell("give_up", word)

    def _place_best_first(self) -> None:
        board, waiting = self.board, self.words.copy()
        # Weighing up a shortlist for every word would take too long on a long list.
        shortlist = max(1, min(_SHORTLIST, 2 * _SHORTLIST**2 // max(1, len(waiting))))
        while waiting:
            self.on_progress(1 - len(waiting) / len(self.words))
            offers = []
            for word in waiting[:shortlist]:
                if path := board.offer(word):
                    offers.append((board.merit(bits_of(path)) + _LETTER_BONUS * len(word), word, path))
                else:
                    waiting.remove(word)
            if offers:
                _, word, path = max(offers, key=lambda offer: offer[0])
                waiting.remove(word)
                board.consider(word)
                board.lay(word, path)

    def _search(self, waiting: list[str]) -> dict[str, Path]:
        """Ruin and recreate: lift the words round one spot, put them back anew, and keep what is no worse."""
        board, rng = self.board, self.board.rng
        best = dict(board.paths)
        while waiting and board.paths and self._reshuffles_left:
            self._reshuffles_left -= 1
            self.on_progress(0)
            before, bar = dict(board.paths), self._cost(waiting) + rng.below(_TOLERANCE)
            offered = rng.shuffled(waiting)
            words, left = self._lift_some() + offered[:_MOST_OFFERED], offered[_MOST_OFFERED:]
            words.sort(key=lambda word: -2 * len(word) - rng.below(7))
            left += [word for word in words if not board.place(word)]
            if (not left or self._cost(left) <= bar) and not self._spoils(before):
                waiting = left
                if len(board.paths) > len(best):
                    best = dict(board.paths)
            else:
                board.adopt(before)
        return best

    def _lift_some(self) -> list[str]:
        board, rng = self.board, self.board.rng
        count = min(len(board.paths), 2 + rng.below(_MOST_LIFTED - 1))
        around = board.frame.beside(board.covers[rng.choice(list(board.paths))])
        near = rng.shuffled(board.words_on(around))[:count]
        for word in near:
            board.lift(word)
        return near

    def _cost(self, waiting: list[str]) -> int:
        return _LETTER_COST * sum(map(len, waiting)) - _CELL_WORTH * self.board.free.bit_count()

    def _spoils(self, before: dict[str, Path]) -> bool:
        """Whether the words that have moved make a fault that no change of filler could mend."""
        board, moved = self.board, 0
        for word, path in board.paths.items():
            if path != before.get(word):
                moved |= board.covers[word]
        board.touched = moved
        return bool(moved) and any(
            fault.bits & moved and not fault.bits & board.free for fault in board.faults()
        )
