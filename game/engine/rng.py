"""The project's own randomness, the same on every platform and Python version."""

from collections.abc import Sequence
from typing import TypeVar

T = TypeVar("T")

_MASK = 0xFFFFFFFF
_MULTIPLIER = 1664525
_INCREMENT = 1013904223


def mix(*numbers: int) -> int:
    """One 32-bit seed from several numbers, such that neighbouring inputs give unrelated seeds."""
    mixed = 0x9E3779B9
    for number in numbers:
        mixed = (mixed + number) & _MASK
        mixed = (mixed ^ mixed >> 16) * 0x85EBCA6B & _MASK
        mixed = (mixed ^ mixed >> 13) * 0xC2B2AE35 & _MASK
        mixed ^= mixed >> 16
    return mixed


class Rng:
    """A 32-bit linear congruential generator. Results come from its high bits: the low ones cycle quickly."""

    __slots__ = ("state",)

    def __init__(self, *seeds: int) -> None:
        self.state = mix(*seeds)

    def below(self, bound: int) -> int:
        self.state = state = (self.state * _MULTIPLIER + _INCREMENT) & _MASK
        return state * bound >> 32

    def choice(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def choices(self, items: Sequence[T], count: int) -> list[T]:
        """The same as `count` calls of `choice`, in a third of the time."""
        state, bound = self.state, len(items)
        picks = [
            items[(state := (state * _MULTIPLIER + _INCREMENT) & _MASK) * bound >> 32] for _ in range(count)
        ]
        self.state = state
        return picks

    def member(self, bits: int) -> int:
        """The position of one of the set bits, each as likely as any other."""
        rank, low, high = self.below(bits.bit_count()), 0, bits.bit_length()
        while high - low > 1:
            middle = (low + high) >> 1
            if (bits >> middle).bit_count() > rank:
                low = middle
            else:
                high = middle
        return low

    def shuffled(self, items: Sequence[T]) -> list[T]:
        result = list(items)
        for last in range(len(result) - 1, 0, -1):
            other = self.below(last + 1)
            result[last], result[other] = result[other], result[last]
        return result
