"""Columns of tiles and the words that they spell, with no limit on height."""

from collections.abc import Iterable, Iterator
from functools import cache
from itertools import count
from math import gcd
from typing import Annotated, Self

from msgspec import Meta, Struct

from game.engine.puzzle import BLANK

WIDTH = 7
HEIGHT = 10

# Each column's letters, lowest first.
Columns = Annotated[tuple[str, ...], Meta(min_length=WIDTH, max_length=WIDTH)]
# A tile's column and its height above the floor. A wave that lands changes neither.
type Slot = tuple[int, int]
type Slots = tuple[Slot, ...]


class Word(Struct, frozen=True, array_like=True):
    word: str
    letters: str


class Stack(Struct, frozen=True):
    """The contents of a well, or of a wave. It holds exactly the letters of its words."""

    columns: Columns = ("",) * WIDTH
    words: tuple[Word, ...] = ()

    @property
    def height(self) -> int:
        return max(map(len, self.columns))

    @property
    def is_consistent(self) -> bool:
        spellings = [word.letters for word in self.words]
        return (
            sorted("".join(self.columns)) == sorted("".join(spellings))
            and len(set(spellings)) == len(spellings)
            and all(letters.isalpha() and 1 < len(letters) <= WIDTH for letters in spellings)
        )

    def under(self, wave: Stack) -> Self:
        """This stack with `wave` on top."""
        return type(self)(
            tuple(map(str.__add__, self.columns, wave.columns, strict=True)), self.words + wave.words
        )

    def without(self, letters: str, slots: Slots) -> Self:
        return type(self)(fallen(self.columns, slots), tuple(w for w in self.words if w.letters != letters))

    def readings(self) -> list[tuple[str, Slots]]:
        """Every place where a word can be read, from its first letter."""
        lines = Lines(self.height)
        return list(lines.readings(lines.text(self.columns), [word.letters for word in self.words]))


def fallen(columns: Columns, gone: Slots) -> Columns:
    result = list(columns)
    for col, height in sorted(gone, reverse=True):
        result[col] = result[col][:height] + result[col][height + 1 :]
    return tuple(result)


@cache
class Lines:
    """Writes out every column, row and diagonal of a stack as one text, so that `str.find` can search it.

    The columns are padded to one length and joined into a ring. Stepping round the ring by a fixed stride
    then follows one direction, and visits every slot once if the stride and the ring's length are coprime.
    """

    def __init__(self, height: int) -> None:
        self._column = column = max(height, 2) + 1
        self._strides = (1, column, column + 1, column - 1)
        # The spare column keeps a line from running off one side and on at the other.
        lengths = count((WIDTH + 1) * column + 1)
        self._ring = next(n for n in lengths if all(gcd(n, stride) == 1 for stride in self._strides))
        self._slots = tuple(
            divmod(step * stride % self._ring, column)
            for stride in self._strides
            for step in range(self._ring)
        )

    def text(self, columns: Columns) -> str:
        ring = "".join([column.ljust(self._column, BLANK) for column in columns]).ljust(self._ring, BLANK)
        return "".join([(ring * stride)[::stride] for stride in self._strides])

    def readings(self, text: str, words: Iterable[str]) -> Iterator[tuple[str, Slots]]:
        for letters in words:
            for spelling, step in ((letters, 1), (letters[::-1], -1)):
                at = text.find(spelling)
                while at >= 0:
                    yield letters, self._slots[at : at + len(letters)][::step]
                    at = text.find(spelling, at + 1)
