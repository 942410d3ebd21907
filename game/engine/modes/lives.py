"""The modes that are played with three lives."""

from copy import replace

from game.engine.events import Missed
from game.engine.modes.base import Relaxed, Result, ended
from game.engine.rude import rude_words
from game.engine.selecting import NoAttempt
from game.engine.state import LIVES, State
from game.engine.words import HUNT_MIN_LETTERS


class Classic(Relaxed):
    def begin(self, state: State) -> State:
        return replace(state, lives=LIVES)

    def miss(self, state: State, missed: Missed) -> Result:
        state = replace(state, lives=LIVES - state.misses)
        missed = replace(missed, cost="one life lost")
        return (state, [missed]) if state.lives else ended(state, "lost", missed)


class Hunt(Classic):
    """Its board's targets are all the dictionary words on it, the rare ones as secret words."""

    stopped = "finished"

    def require_attempt(self, state: State, player: int, letters: str) -> None:
        if len(letters) < HUNT_MIN_LETTERS:
            raise NoAttempt("Words need four letters or more")
        # They are real words, and can lie inside innocent ones, so they cost no life.
        if not {letters, letters[::-1]} & state.targets.keys() and letters in rude_words(
            state.puzzle.spec.language
        ):
            raise NoAttempt("Not that one, please")


def progress_by_length(state: State) -> dict[int, tuple[int, int]]:
    """For each word length, shortest first: how many listed words are found, and how many there are."""
    progress: dict[int, tuple[int, int]] = {}
    for target in state.puzzle.listed:
        found, total = progress.get(len(target.letters), (0, 0))
        progress[len(target.letters)] = found + (target.letters in state.finds), total + 1
    return dict(sorted(progress.items()))
