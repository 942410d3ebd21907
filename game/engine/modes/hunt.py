"""Hunt: there is no list. The board's targets are all its dictionary words, the rare ones as secret words."""

from typing import override

from game.engine.directions import Cells
from game.engine.modes.classic import Classic
from game.engine.rude import rude_words
from game.engine.selecting import NoAttempt
from game.engine.state import State
from game.engine.words import HUNT_MIN_LETTERS


class Hunt(Classic):
    stopped = "finished"

    @override
    def require_attempt(self, state: State[None], player: int, cells: Cells) -> None:
        letters = state.puzzle.read(cells)
        if len(letters) < HUNT_MIN_LETTERS:
            raise NoAttempt("too_short", least=HUNT_MIN_LETTERS)
        # Rude words are real words, and can lie inside innocent ones, so they cost no life.
        is_target = letters in state.targets or letters[::-1] in state.targets
        if not is_target and letters in rude_words(state.puzzle.spec.language):
            raise NoAttempt("rude")


def progress_by_length(state: State) -> dict[int, tuple[int, int]]:
    """For each word length, shortest first: how many listed words are found, and how many there are."""
    progress: dict[int, tuple[int, int]] = {}
    for target in state.puzzle.listed:
        found, total = progress.get(len(target.letters), (0, 0))
        progress[len(target.letters)] = found + (target.letters in state.finds), total + 1
    return dict(sorted(progress.items()))
