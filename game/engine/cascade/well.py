"""The public `Well`, and the link between a stack's slots and a board's cells."""

from collections.abc import Iterable, Sequence
from copy import replace
from typing import Self

from msgspec import Struct

from game.engine.cascade.stack import HEIGHT, WIDTH, Slot, Slots, Stack, Word
from game.engine.cascade.waves import SHORTEST_WORD, WaveOrder, build_wave
from game.engine.directions import Cell, Cells, Level, check_level, line_between
from game.engine.languages import check_language
from game.engine.limits import MAX_WORDS, InputError, check_length, quoted
from game.engine.puzzle import BLANK
from game.engine.rng import mix
from game.engine.words import letters_of

FIRST_WORDS = 6
WAVE_WORDS = 3
# The first stack leaves room for a wave.
FIRST_HEIGHT = 7


def cell_of(slot: Slot) -> Cell:
    col, height = slot
    return HEIGHT - 1 - height, col


def slots_of(cells: Cells) -> Slots:
    return tuple((col, HEIGHT - 1 - row) for row, col in cells)


def grid_of(stack: Stack) -> tuple[str, ...]:
    rows = zip(*(column.ljust(HEIGHT, BLANK) for column in stack.columns), strict=True)
    return tuple(map("".join, rows))[::-1]


def pool_of(words: Iterable[str], language: str = "") -> tuple[Word, ...]:
    """The words that a well can hold, each once. Raises InputError for one that is not made of letters."""
    pool: dict[str, Word] = {}
    for number, word in enumerate(words):
        if number == MAX_WORDS:
            raise InputError("there are too many words; the limit is {limit:,}", limit=MAX_WORDS)
        check_length(word)
        try:
            letters = letters_of(word, language=language)
        except InputError as reason:
            raise InputError(
                "{word} cannot be on a board: {reason}", word=quoted(word), reason=reason
            ) from None
        if SHORTEST_WORD <= len(letters) <= WIDTH:
            pool.setdefault(letters, Word(word, letters))
    return tuple(pool.values())


class Well(Struct, frozen=True):
    """Tiles that spell a few words. In whatever order those are taken, the well can be emptied."""

    stack: Stack
    pool: tuple[Word, ...]
    level: Level
    seed: int
    language: str
    waves: int = 0

    @classmethod
    def start(cls, words: Iterable[str], level: Level = "hard", seed: int = 0, language: str = "") -> Self:
        """A well with up to six of `words`. Waves draw on them too. Only those of 3 to 7 letters are used.

        `language` chooses the casing and the rude list. Without it, every rude list applies.
        """
        check_level(level)
        check_language(language)
        if isinstance(words, str):
            raise InputError("give the words as a list, not as one text")
        pool = pool_of(words, language)
        if not pool:
            raise InputError(
                "a well needs words of {least} to {most} letters", least=SHORTEST_WORD, most=WIDTH
            )
        return cls(first_stack(pool, level, seed, language), pool, level, seed, language)

    @property
    def grid(self) -> tuple[str, ...]:
        """Row strings, top first. A space is empty."""
        return grid_of(self.stack)

    @property
    def words(self) -> tuple[str, ...]:
        """The letters of each word in the well, oldest first."""
        return tuple(word.letters for word in self.stack.words)

    @property
    def readable(self) -> dict[str, Cells]:
        """One place for each word that can be taken now."""
        return {letters: tuple(map(cell_of, slots)) for letters, slots in self.stack.readings()}

    def take(self, cells: Iterable[Sequence[int]]) -> Well:
        """The well after a word is gone and the rest has fallen. Give all its cells, or its two ends."""
        chosen = tuple((row, col) for row, col in cells)
        if not chosen or not all(0 <= row < HEIGHT and 0 <= col < WIDTH for row, col in chosen):
            raise InputError("those cells are not in the well")
        slots = slots_of(line_between(*chosen) if len(chosen) == 2 else chosen)
        for letters, place in self.stack.readings():
            if slots in (place, place[::-1]):
                return replace(self, stack=self.stack.without(letters, place))
        raise InputError("those cells do not spell one of the well's words along a line")

    def wave(self) -> Well | None:
        """The well with the next wave on top. None if none fits, or if every word is in the well already."""
        seed = mix(self.seed, self.waves + 1)
        wave = build_wave(
            WaveOrder(self.stack, self.pool, WAVE_WORDS, self.level, seed, self.language, HEIGHT)
        )
        return replace(self, stack=self.stack.under(wave), waves=self.waves + 1) if wave else None


def first_stack(pool: Sequence[Word], level: Level, seed: int, language: str) -> Stack:
    stack = build_wave(WaveOrder(Stack(), pool, FIRST_WORDS, level, mix(seed, 0), language, FIRST_HEIGHT))
    if stack is None:
        raise InputError("these words cannot be stacked without spelling a rude word")
    return stack
