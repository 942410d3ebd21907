"""How far a snake can get through cells that narrow doorways divide into rooms.

A doorway is a cell whose loss would split the rest (a cut vertex), and rooms are what doorways separate
(biconnected components). A snake cannot pass a doorway twice, so it can use only one chain of rooms.
"""

from collections.abc import Iterator

from game.engine.bitboard import Layout


def longest_chain(layout: Layout, cells: set[int], start: int | None = None) -> int:
    """The most cells in one chain of rooms, from a given cell or from anywhere. No snake is longer."""
    longest = min(len(cells), 1)
    order: dict[int, int] = {}
    beyond = dict.fromkeys(cells, 0)  # the best chain so far that leads on from each doorway
    for root in cells if start is None else [start]:
        if root in order:
            continue
        for doorway, room in _rooms(layout, cells, root, order):
            second, first = sorted([0, *[beyond[cell] for cell in room]])[-2:]
            longest = max(longest, 1 + len(room) + first + max(second, beyond[doorway]))
            beyond[doorway] = max(beyond[doorway], len(room) + first)
    return longest if start is None else 1 + beyond[start]


def _rooms(
    layout: Layout, cells: set[int], root: int, order: dict[int, int]
) -> Iterator[tuple[int, list[int]]]:
    """Each room's doorway and its other cells, furthest rooms first (Hopcroft and Tarjan's algorithm)."""
    order[root] = len(order)
    earliest = {root: order[root]}  # the first-visited cell that each cell's subtree touches
    unassigned: list[int] = []
    stack = [(root, iter(layout.neighbours(root)), 0)]
    while stack:
        cell, neighbours, mark = stack[-1]
        for other in neighbours:
            if other in order:
                if order[other] < earliest[cell]:
                    earliest[cell] = order[other]
            elif other in cells:
                order[other] = earliest[other] = len(order)
                stack.append((other, iter(layout.neighbours(other)), len(unassigned)))
                unassigned.append(other)
                break
        else:
            stack.pop()
            if stack:
                parent = stack[-1][0]
                if earliest[cell] >= order[parent]:
                    yield parent, unassigned[mark:]
                    del unassigned[mark:]
                elif earliest[cell] < earliest[parent]:
                    earliest[parent] = earliest[cell]
