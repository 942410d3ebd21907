"""Drawing words from a pack, so that their letters suit the board."""

from bisect import bisect_right
from itertools import accumulate

from game.engine.rng import Rng


def draw_within(pool: list[str], count: int, letters: int, rng: Rng) -> list[str]:
    """Up to `count` words, but at least one, with no more than so many letters in all."""
    shortest_totals = list(accumulate(sorted(map(len, pool))))
    count = max(1, min(count, bisect_right(shortest_totals, letters)))
    return _swap_towards(rng.shuffled(pool), count, range(letters + 1))


def draw_exactly(pool: list[str], count: int, letters: int, rng: Rng, any_count: bool) -> list[str]:
    """`count` words with exactly so many letters in all, or else with fewer.

    With `any_count`, another number of words is preferred to fewer letters.
    """
    lengths = sorted(map(len, pool))
    least, most = list(accumulate(lengths)), list(accumulate(reversed(lengths)))
    counts = [
        n + 1 for n in range(len(pool)) if least[n] <= letters <= most[n] and (any_count or n + 1 == count)
    ]
    for possible in sorted(counts, key=lambda n: abs(n - count)):
        words = _swap_towards(rng.shuffled(pool), possible, range(letters, letters + 1))
        if sum(map(len, words)) == letters:
            return words
    return draw_within(pool, len(pool) if any_count else count, letters, rng)


def _swap_towards(pool: list[str], count: int, totals: range) -> list[str]:
    """The first words of a pool, swapped for later ones while that brings their length nearer the range."""
    chosen, spare = pool[:count], pool[count:]
    total, swapped = sum(map(len, chosen)), True
    while swapped and total not in totals:
        swapped = False
        for at, word in enumerate(spare):
            if total in totals:
                break
            misses = [_distance(total + len(word) - len(other), totals) for other in chosen]
            if (miss := min(misses)) < _distance(total, totals):
                out = misses.index(miss)
                total += len(word) - len(chosen[out])
                chosen[out], spare[at], swapped = word, chosen[out], True
    return chosen


def _distance(number: int, span: range) -> int:
    return max(span.start - number, 0, number + 1 - span.stop)
