"""Builds a wave by inserting its words in reverse order of play, and keeps it only if it is proved."""

from collections.abc import Iterator, Sequence

from msgspec import Struct

from game.engine.cascade.proof import Prover
from game.engine.cascade.stack import HEIGHT, WIDTH, Slots, Stack, Word
from game.engine.directions import Level
from game.engine.progress import OnProgress, ignore_progress
from game.engine.rng import Rng

SHORTEST_WORD = 3

# The search is bounded by counts, never by time, so that a seed gives the same wave on every machine.
_ATTEMPTS_PER_SIZE = 25
_STATES_PER_SIZE = 1_500
_MOST_STATES = 2_500
_PLACES_TRIED = 4
_CANDIDATES_NEAR_THE_TOP = 4
_LONGEST_UPRIGHT = 5

# A step from one letter to the next, in columns and in height.
type _Step = tuple[int, int]
_ACROSS, _DOWN, _RISING, _FALLING = (1, 0), (0, -1), (1, 1), (1, -1)


class _Style(Struct, frozen=True):
    """How often, in percent, a word is laid each way."""

    backwards: int
    diagonal: int
    splitting: int
    upright: int = 35


_STYLES: dict[Level, _Style] = {
    "easy": _Style(backwards=0, diagonal=0, splitting=15),
    "intermediate": _Style(backwards=40, diagonal=0, splitting=40),
    "hard": _Style(backwards=45, diagonal=75, splitting=75),
}


class WaveOrder(Struct, frozen=True):
    """Everything that decides a wave."""

    below: Stack
    pool: Sequence[Word]
    size: int
    level: Level
    seed: int
    language: str
    # With it, only a wave that leaves the whole stack no taller is considered.
    ceiling: int | None = None


def build_wave(order: WaveOrder, on_progress: OnProgress = ignore_progress) -> Stack | None:
    """A wave that is proved on top of `order.below`, or None if no attempt gave one.

    Taking a word moves no tile of a wave that has yet to land. So the proof also holds for every well that
    the player can reach from `order.below` before it does.
    """
    builder = _Builder(order, on_progress)
    prover = builder.prover
    # A smaller wave is easier to prove.
    for size in range(order.size, 0, -1):
        states_before, any_fitted = prover.states, False
        for _ in range(_ATTEMPTS_PER_SIZE):
            if wave := builder.lowest_candidate(size):
                if prover.proves(order.below.under(wave), _MOST_STATES):
                    return wave
                any_fitted = True
            if size > 1 and prover.states - states_before > _STATES_PER_SIZE:
                break
        if order.below.words and not any_fitted:
            break
    return None


class _Builder:
    def __init__(self, order: WaveOrder, on_progress: OnProgress) -> None:
        self.prover = Prover(order.language, on_progress)
        self._order, self._on_progress = order, on_progress
        self._style, self._rng = _STYLES[order.level], Rng(order.seed)
        self._below = [len(column) for column in order.below.columns]
        self._pool = [word for word in order.pool if not _clashes(word, order.below.words)]

    def lowest_candidate(self, size: int) -> Stack | None:
        """Near the top, the lowest of several candidates."""
        below = self._order.below
        waves = []
        for _ in range(_CANDIDATES_NEAR_THE_TOP):
            if wave := self._candidate(size):
                waves.append(wave)
                if below.under(wave).height < HEIGHT - 1:
                    break
        return min(waves, key=lambda wave: below.under(wave).height, default=None)

    def _candidate(self, size: int) -> Stack | None:
        """A wave that is proved on an empty floor, or None if one of its words found no place."""
        wave: Stack | None = None
        # Short words go in last, when there are tiles to hold up a diagonal.
        for word in sorted(self._draw(size), key=lambda word: -len(word.letters)):
            self._on_progress(0)
            tries = self._insertions(wave or Stack(), word)
            wave = next((stack for stack in tries if self.prover.proves(stack, _MOST_STATES)), None)
            if wave is None:
                break
        return wave

    def _draw(self, size: int) -> list[Word]:
        drawn: list[Word] = []
        left = self._pool.copy()
        while left and len(drawn) < size:
            word = left.pop(self._rng.below(len(left)))
            if not _clashes(word, drawn):
                drawn.append(word)
        return drawn

    def _insertions(self, wave: Stack, word: Word) -> Iterator[Stack]:
        style, heights = self._style, [len(column) for column in wave.columns]
        letters = word.letters[::-1] if self._chance(style.backwards) else word.letters
        steps = [_ACROSS]
        if len(letters) <= _LONGEST_UPRIGHT:
            steps.insert(0 if self._chance(style.upright) else 1, _DOWN)
        if self._chance(style.diagonal):
            steps = [*self._rng.shuffled([_RISING, _FALLING]), *steps]
        splits = self._chance(style.splitting)
        for step in steps:
            places = [slots for slots in _places(heights, len(letters), step) if self._fits(heights, slots)]
            places.sort(key=lambda slots: self._cost(heights, slots, splits))
            for slots in places[:_PLACES_TRIED]:
                yield _inserted(wave, word, letters, slots)

    def _tops(self, heights: list[int], slots: Slots) -> list[int]:
        """The height of the whole stack in each column that a word goes into."""
        added = len(slots) if slots[0][0] == slots[1][0] else 1
        return [self._below[col] + heights[col] + added for col, _ in slots]

    def _fits(self, heights: list[int], slots: Slots) -> bool:
        return self._order.ceiling is None or max(self._tops(heights, slots)) <= self._order.ceiling

    def _cost(self, heights: list[int], slots: Slots, splits: bool) -> float:
        """Lower for low columns, so that a run ends on a full well and not on one tall column."""
        tops = self._tops(heights, slots)
        pushes_up = any(height < heights[col] for col, height in slots)
        return (
            max(tops) + sum(tops) / len(tops) + (0 if pushes_up == splits else 3) + self._rng.below(20) / 10
        )

    def _chance(self, percent: int) -> bool:
        return self._rng.below(100) < percent


def _clashes(word: Word, others: Sequence[Word]) -> bool:
    """Whether it could be read inside another word or another inside it, like ASH and SPLASH."""
    spellings = (word.letters, word.letters[::-1])
    return any(s in other.letters or other.letters in s for other in others for s in spellings)


def _places(heights: list[int], length: int, step: _Step) -> Iterator[Slots]:
    """Every line in one direction along which a word would rest on the floor or on other tiles."""
    across, up = step
    for col in range(WIDTH - across * (length - 1)):
        lowest = length - 1 if up < 0 else 0
        if across:
            highest = min([heights[col + n] - up * n for n in range(length)])
        else:
            highest = heights[col] + length - 1
        for height in range(lowest, highest + 1):
            yield tuple([(col + across * n, height + up * n) for n in range(length)])


def _inserted(wave: Stack, word: Word, letters: str, slots: Slots) -> Stack:
    columns = list(wave.columns)
    for (col, height), letter in sorted(zip(slots, letters, strict=True)):
        columns[col] = columns[col][:height] + letter + columns[col][height:]
    return Stack(tuple(columns), (*wave.words, word))
