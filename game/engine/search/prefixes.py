"""Following a whole dictionary across a grid at once."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator, Sequence

from game.engine.search.meter import Meter

_CHUNK = 5000
_WORK_PER_PREFIX = 30
_LAST_CHARACTER = "\U0010ffff"

Places = dict[str, list[int]]


def places_by_letter(text: str, meter: Meter) -> Places:
    return _step(text, range(len(text)), [0], meter)


def spell(
    words: Sequence[str], text: str, places: Places, offsets: Sequence[int], meter: Meter
) -> Iterator[tuple[str, list[int]]]:
    """Each of the sorted words that steps of these offsets can spell, with the indices where it can end.

    The sorted list serves as a trie that costs nothing to build: a prefix is a range, found by bisection.
    Each prefix is visited once, with all the places that it reaches, so the work cannot explode. The
    price is that a walk may use a cell twice, which a caller with several offsets has to rule out.
    """
    pending = [("", 0, len(words), places)]
    while pending:
        stem, low, high, branches = pending.pop()
        for letter, ends in branches.items():
            prefix = stem + letter
            first = bisect_left(words, prefix, low, high)
            if first == high or not words[first].startswith(prefix):
                continue
            if len(offsets) > 1 and len(ends) > 1:
                ends = list(dict.fromkeys(ends))
            if words[first] == prefix:
                yield prefix, ends
                first += 1
            last = bisect_left(words, prefix + _LAST_CHARACTER, first, high)
            if first < last:
                pending.append((prefix, first, last, _step(text, ends, offsets, meter)))


def _step(text: str, ends: Sequence[int], offsets: Sequence[int], meter: Meter) -> Places:
    """The places one step on, by their letters."""
    onward = defaultdict(list)
    for first in range(0, len(ends), _CHUNK):
        chunk = ends[first : first + _CHUNK]
        meter.spend(_WORK_PER_PREFIX + 2 * len(chunk) * len(offsets))
        for offset in offsets:
            for end in chunk:
                onward[text[end + offset]].append(end + offset)
    return onward
