"""Backtracking that looks ahead, for the boards on which plain backtracking explodes."""

from collections.abc import Iterator
from functools import reduce
from itertools import chain
from operator import or_

from msgspec import Struct

from game.engine.bitboard import indices
from game.engine.search.grid import FlatGrid
from game.engine.search.layers import narrow, work_per_layer
from game.engine.search.meter import Meter

# The most bits in one set of layers, and in the memory of failures: 16 MB each.
_MAX_BITS = 2**27
_BITS_PER_MEMORY = 1500
# A check costs as much as hundreds of steps, so only this many forks are checked after each dead end.
_WARY_FORKS = 8

# All that decides whether a path can be finished: its length, its head and the cells it can still use.
_Situation = tuple[int, int, int]


class _Visit(Struct):
    cell: int
    options: list[int]
    situation: _Situation | None = None


def pruned_search(grid: FlatGrid, word: str, meter: Meter) -> Iterator[list[int] | None]:
    """Yields None between spells of work, then the snake's indices, which are empty if there is none."""
    layers = _opening_layers(grid, word, meter)
    if not layers:
        yield []
        return
    # A word can be far easier from one end than from the other, so the two take turns.
    forwards = _Search(grid, layers, meter).run()
    backwards = _Search(grid, layers[::-1], meter).run()
    while True:
        yield next(forwards)
        if word != word[::-1]:
            snake = next(backwards)
            yield snake and snake[::-1]


def _horizon(grid: FlatGrid) -> int:
    """How many layers may be narrowed at once."""
    return max(2, _MAX_BITS // len(grid.text))


def _opening_layers(grid: FlatGrid, word: str, meter: Meter) -> list[int]:
    supply = {}
    for letter in dict.fromkeys(word):
        meter.spend(len(grid.text) // 10)
        supply[letter] = grid.bits[letter].bit_count()
    layers = [grid.bits[letter] for letter in word]
    first = max(0, word.index(min(supply, key=supply.__getitem__)) - _horizon(grid) // 2)
    window = slice(first if len(word) > _horizon(grid) else 0, first + _horizon(grid))
    # A snake changes colour at each step, so fixing one letter's colour fixes them all.
    dark = grid.chequers()
    by_colour = [[layers[window.start] & colour, *layers[window][1:]] for colour in (dark, ~dark)]
    possible = [each for each in by_colour if narrow(grid, each, meter)]
    if not possible:
        return []
    layers[window] = map(or_, possible[0], possible[-1], strict=False)
    return layers


class _Search:
    def __init__(self, grid: FlatGrid, layers: list[int], meter: Meter) -> None:
        self._grid, self._layers, self._meter = grid, layers, meter
        self._free = reduce(or_, {id(layer): layer for layer in layers}.values())
        self._path: list[_Visit] = []
        self._failed: set[_Situation] = set()

    def run(self) -> Iterator[list[int] | None]:
        path, wary = self._path, 0
        # A cell with one neighbour can only be an end, which makes it the likeliest start.
        roomy = self._layers[0] & self._grid.beside_two(self._free)
        for start in chain(indices(self._layers[0] ^ roomy), indices(roomy)):
            self._advance(start)
            while path:
                if len(path) == len(self._layers):
                    yield [visit.cell for visit in path]
                    return
                head = path[-1]
                if wary and len(head.options) > 1 and head.situation is None:
                    wary -= 1
                    self._check(head)
                    yield None
                if head.options:
                    self._advance(head.options.pop())
                else:
                    wary = _WARY_FORKS
                    self._step_back()
        yield []

    def _advance(self, cell: int) -> None:
        grid, depth = self._grid, len(self._path) + 1
        self._meter.steps += 1
        self._meter.spend(4 * work_per_layer(grid))
        self._free = free = self._free ^ 1 << cell
        onward = self._layers[depth] & free if depth < len(self._layers) else 0
        options = [other for other in grid.neighbours(cell) if other >= 0 and onward >> other & 1]
        if len(options) > 1:
            # Warnsdorff's rule: the most hemmed-in cell first, before it is cut off.
            options.sort(key=lambda other: -(grid.beside(1 << other) & free).bit_count())
        self._path.append(_Visit(cell, options))
        self._report_path()

    def _report_path(self) -> None:
        if self._meter.on_path:
            self._meter.on_path([visit.cell for visit in self._path])

    def _step_back(self) -> None:
        self._meter.steps += 2  # a dead end and a step back, as the plain search counts them
        visit = self._path.pop()
        self._free |= 1 << visit.cell
        self._report_path()
        if visit.situation:
            if len(self._failed) * (len(self._grid.text) + _BITS_PER_MEMORY) > _MAX_BITS:
                self._failed.clear()
            self._failed.add(visit.situation)

    def _check(self, head: _Visit) -> None:
        """Drop the options from which the word cannot be finished."""
        depth, horizon = len(self._path), _horizon(self._grid)
        layers = [1 << head.cell, *[layer & self._free for layer in self._layers[depth : depth + horizon]]]
        usable = narrow(self._grid, layers, self._meter)
        # Letters beyond the horizon may need any free cell.
        head.situation = depth, head.cell, usable if depth + horizon >= len(self._layers) else self._free
        hopeless = not usable or head.situation in self._failed
        head.options = [] if hopeless else [cell for cell in head.options if layers[1] >> cell & 1]
