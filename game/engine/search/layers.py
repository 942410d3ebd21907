"""Reasoning about where a snake can lie, without trying any path.

A word's layers are one bit set for each of its letters: the cells that could still hold that letter.
Each test here only rules out what no snake could do, so the search stays exact.
"""

from functools import reduce
from operator import or_

from game.engine.bitboard import Layout, indices, lowest
from game.engine.search.meter import Meter
from game.engine.search.rooms import longest_chain

# With this many cells to spare for each letter, a snake is not short of room.
_ROOMY = 8
_WORK_PER_ROOM_CELL = 25


def narrow(layout: Layout, layers: list[int], meter: Meter) -> int:
    """Shrink the layers in place. Returns the cells left in any of them, or 0 if no snake can fit."""
    meter.checks += 1
    if not (_link(layout, layers, meter) and _one_cell_each(layout, layers, meter)):
        return 0
    usable = reduce(or_, layers)
    if usable.bit_count() < _ROOMY * len(layers):
        meter.spend(_WORK_PER_ROOM_CELL * usable.bit_count())
        start = lowest(layers[0]) if layers[0].bit_count() == 1 else None
        if longest_chain(layout, set(indices(usable)), start) < len(layers):
            return 0
    return usable


def work_per_layer(layout: Layout) -> int:
    return 10 + layout.rows * layout.stride // 200


def _link(layout: Layout, layers: list[int], meter: Meter) -> bool:
    """Keep the cells that have a neighbour for the letter before and another for the letter after."""
    work, last = work_per_layer(layout), len(layers) - 1
    for sweep in (range(1, last + 1), range(last - 1, -1, -1)):
        unclaimed = -1
        for position in sweep:
            meter.spend(work)
            previous = layers[position - sweep.step]
            if previous.bit_count() == 1:
                unclaimed &= ~previous
            layer = layers[position] & layout.beside(previous) & unclaimed
            if 0 < position < last:
                layer &= layout.beside_two(previous | layers[position + sweep.step])
            if not layer:
                return False
            layers[position] = layer
    return True


def _one_cell_each(layout: Layout, layers: list[int], meter: Meter) -> bool:
    """Whether every letter can have a cell to itself: bipartite matching, by augmenting paths.

    This is what notices too few of a letter, of one chessboard colour, or within reach.
    """
    work = work_per_layer(layout)
    holder: dict[int, int] = {}
    held: dict[int, int] = {}
    vacant = -1
    for newcomer in range(len(layers)):
        asked_by, queue, unasked = {}, [newcomer], -1
        for position in queue:
            meter.spend(work)
            if layers[position] & vacant:
                break
            for cell in indices(layers[position] & unasked):
                asked_by[holder[cell]] = position
                queue.append(holder[cell])
            unasked &= ~layers[position]
        else:
            return False
        cell = lowest(layers[position] & vacant)
        vacant ^= 1 << cell
        while position != newcomer:
            holder[cell] = position
            held[position], cell = cell, held[position]
            position = asked_by[position]
        holder[cell], held[newcomer] = newcomer, cell
    return True
