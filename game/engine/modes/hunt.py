"""Hunt: there is no list. The board's targets are all its dictionary words, the rare ones as secret words."""

from bisect import bisect_right
from copy import replace
from typing import override

from game.engine.directions import Cells
from game.engine.events import Event, Found
from game.engine.modes.base import Result, ended, with_find
from game.engine.modes.classic import Classic
from game.engine.rude import rude_words
from game.engine.selecting import NoAttempt
from game.engine.state import Find, State
from game.engine.words import HUNT_MIN_LETTERS

# The share of a board's common words that each rank takes. Rare words count towards all but the top one.
RANK_PERCENTS = 0, 4, 12, 25, 45, 70, 100


class AlsoFound(Event, frozen=True):
    """Shorter words inside the word just found, which are credited with it."""

    finds: tuple[Find, ...]


class RankReached(Event, frozen=True):
    rank: int


def rank_thresholds(state: State) -> list[int]:
    """How many words each rank takes on this board."""
    listed = len(state.puzzle.listed)
    return [-(-listed * percent // 100) for percent in RANK_PERCENTS]


def rank_of(state: State) -> int:
    top = len(RANK_PERCENTS) - 1
    return bisect_right(rank_thresholds(state), len(state.finds), hi=top) - 1 if state.unfound else top


class Hunt(Classic):
    stopped = "finished"

    def __init__(self, credits_shorter: bool) -> None:
        self._credits_shorter = credits_shorter

    @override
    def claim(self, state: State[None], find: Find) -> Result[None]:
        shorter = _unfound_inside(state, find) if self._credits_shorter else ()
        rank_before = rank_of(state)
        # The word itself goes last, so that it is the latest find.
        for each in (*shorter, find):
            state = with_find(state, each)
        events: list[Event] = [Found(find), AlsoFound(shorter)] if shorter else [Found(find)]
        if rank_of(state) > rank_before:
            events.append(RankReached(rank_of(state)))
        return (state, events) if state.unfound else ended(state, "won", *events)

    @override
    def feats(self, state: State[None]) -> dict[str, int]:
        return {"hunt-rank": rank_of(state)}

    @override
    def require_attempt(self, state: State[None], player: int, cells: Cells) -> None:
        letters = state.puzzle.read(cells)
        if len(letters) < HUNT_MIN_LETTERS:
            raise NoAttempt("too_short", least=HUNT_MIN_LETTERS)
        # Rude words are real words, and can lie inside innocent ones, so they cost no life.
        is_target = letters in state.targets or letters[::-1] in state.targets
        if not is_target and letters in rude_words(state.puzzle.spec.language):
            raise NoAttempt("rude")


def _unfound_inside(state: State[None], find: Find) -> tuple[Find, ...]:
    letters = find.target.letters
    inside = {
        letters[first : first + length]: find.cells[first : first + length]
        for length in range(HUNT_MIN_LETTERS, len(letters))
        for first in range(len(letters) - length + 1)
    }
    return tuple(
        replace(find, target=state.targets[word], cells=cells)
        for word, cells in inside.items()
        if word in state.targets and word not in state.finds
    )


def progress_by_length(state: State) -> dict[int, tuple[int, int]]:
    """For each word length, shortest first: how many listed words are found, and how many there are."""
    progress: dict[int, tuple[int, int]] = {}
    for target in state.puzzle.listed:
        found, total = progress.get(len(target.letters), (0, 0))
        progress[len(target.letters)] = found + (target.letters in state.finds), total + 1
    return dict(sorted(progress.items()))
