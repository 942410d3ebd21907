"""Getting a list of words on to a board that may be too small for comfort."""

from game.engine.generation.board import Board
from game.engine.pulse import Pulse

# Even with every crossing there is, a board holds about this many letters for each hundred cells.
_HOPELESS = 150
_SHAKES = 400


class Packer:
    def __init__(self, board: Board, words: list[str], pulse: Pulse) -> None:
        self.board, self.pulse = board, pulse
        self.words = sorted(words, key=len, reverse=True)
        self.hopeless = sum(map(len, words)) * 100 > board.frame.area * _HOPELESS
        self._shakes_left = 0 if self.hopeless else _SHAKES

    def place_all(self) -> None:
        """Longer words go first, while there is most room."""
        stuck = []
        for done, word in enumerate(self.words):
            self.pulse(done / len(self.words))
            if not self.board.place(word):
                stuck.append(word)
        for word in stuck:
            self.squeeze_in(word)

    def squeeze_in(self, word: str) -> None:
        """Move other words about until one more fits. The board never ends with fewer words than it had."""
        board = self.board
        while self._shakes_left and board.paths:
            self._shakes_left -= 1
            self.pulse(0)
            board.tight = True
            # The shorter of two, as it will be the easier to put back.
            placed = list(board.paths)
            other = min(board.rng.choice(placed), board.rng.choice(placed), key=len)
            path = board.lift(other)
            if board.place(word):
                if board.place(other):
                    return
                word = other
            elif not board.place(other):
                board.lay(other, path)
        board.tell("give_up", word)
