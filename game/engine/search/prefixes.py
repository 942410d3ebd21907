"""Following a whole dictionary across a grid at once."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence

from game.engine.pulse import Pulse

_CELLS_PER_PULSE = 10_000


def places_by_letter(text: str, pulse: Pulse) -> dict[str, list[int]]:
    places = defaultdict(list)
    for first in range(0, len(text), _CELLS_PER_PULSE):
        pulse(0)
        for index, letter in enumerate(text[first : first + _CELLS_PER_PULSE], first):
            places[letter].append(index)
    return places


def spell(
    words: Sequence[str], text: str, places: dict[str, list[int]], offsets: Sequence[int], pulse: Pulse
) -> Iterator[tuple[str, Collection[int]]]:
    """Each of the sorted words that steps of these offsets can spell, with the indices where it can end.

    The sorted list serves as a trie that costs nothing to build: a prefix is a range, found by bisection.
    Each prefix is visited once, with all the places that it reaches, so the work cannot explode. The
    price is that a walk may use a cell twice, which a caller with several offsets has to rule out.
    """
    pending = [("", 0, len(words), places)]
    unreported = 0
    while pending:
        stem, low, high, branches = pending.pop()
        for letter, ends in branches.items():
            prefix = stem + letter
            first = bisect_left(words, prefix, low, high)
            if first == high or not words[first].startswith(prefix):
                continue
            if len(offsets) > 1:
                ends = list(set(ends))
            if words[first] == prefix:
                yield prefix, ends
            onward = defaultdict(list)
            for end in ends:
                for offset in offsets:
                    onward[text[end + offset]].append(end + offset)
            unreported += len(ends)
            if unreported > _CELLS_PER_PULSE:
                unreported = 0
                pulse(0)
            pending.append((prefix, first, bisect_left(words, prefix + "\U0010ffff", first, high), onward))
