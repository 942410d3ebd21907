"""The project's own randomness, the same on every platform and Python version."""

from collections.abc import Sequence
from functools import lru_cache
from struct import pack, unpack

_MASK = 0xFFFFFFFF
_MULTIPLIER = 1664525
_INCREMENT = 1013904223
# `member` halves a set until about twice this many bits are left, as it is quicker to count those as text.
_SHORT_BITS = 128


def mix(*numbers: int) -> int:
    """One 32-bit seed from several numbers, such that neighbouring inputs give unrelated seeds."""
    mixed = 0x9E3779B9
    for number in numbers:
        mixed = (mixed + number) & _MASK
        mixed = (mixed ^ mixed >> 16) * 0x85EBCA6B & _MASK
        mixed = (mixed ^ mixed >> 13) * 0xC2B2AE35 & _MASK
        mixed ^= mixed >> 16
    return mixed


@lru_cache(maxsize=16)
def _leaps(count: int) -> tuple[int, ...]:
    """The multiplier, increment and mask that take the generator 1 to `count` steps on, 64 bits apart."""
    multipliers, increments = [1], [0]
    for _ in range(count):
        multipliers.append(multipliers[-1] * _MULTIPLIER & _MASK)
        increments.append((increments[-1] * _MULTIPLIER + _INCREMENT) & _MASK)
    lanes = (multipliers[1:], increments[1:], [_MASK] * count)
    return tuple(int.from_bytes(pack(f"<{count}Q", *lane), "little") for lane in lanes)


class Rng:
    """A 32-bit linear congruential generator. Results come from its high bits: the low ones cycle quickly."""

    __slots__ = ("state",)

    def __init__(self, *seeds: int) -> None:
        self.state = mix(*seeds)

    def below(self, bound: int) -> int:
        self.state = state = (self.state * _MULTIPLIER + _INCREMENT) & _MASK
        return state * bound >> 32

    def choice[T](self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def choices[T](self, items: Sequence[T], count: int) -> list[T]:
        """The same as `count` calls of `choice`, but with every step taken at once, in one big integer."""
        multipliers, increments, masks = _leaps(count)
        states = (self.state * multipliers + increments) & masks
        if count:
            self.state = states >> 64 * (count - 1)
        lanes = (states * len(items)).to_bytes(8 * count, "little")
        picks = lanes[4::8] if len(items) <= 256 else unpack(f"<{2 * count}I", lanes)[1::2]
        return [items[pick] for pick in picks]

    def member(self, bits: int) -> int:
        """The position of one of the set bits, each as likely as any other."""
        rank, low = self.below(bits.bit_count()), 0
        while (half := bits.bit_length() >> 1) > _SHORT_BITS:
            upper = bits >> half
            if (count := upper.bit_count()) > rank:
                bits, low = upper, low + half
            else:
                bits, rank = bits ^ upper << half, rank - count
        digits = bin(bits).replace("1", "0", rank)
        return low + len(digits) - 1 - digits.find("1")

    def shuffled[T](self, items: Sequence[T]) -> list[T]:
        result = list(items)
        for last in range(len(result) - 1, 0, -1):
            other = self.below(last + 1)
            result[last], result[other] = result[other], result[last]
        return result
