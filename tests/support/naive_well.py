"""A plain search of every order of play in a well. It shares no code with the engine's proof.

A well is a tuple of columns, each a text from the floor upwards.
"""

from functools import lru_cache
from itertools import zip_longest


def _columns(grid):
    return tuple("".join(column)[::-1].rstrip() for column in zip(*grid, strict=True))


def _lines(columns):
    """Every column, row and diagonal: its text, its first column and height, and its step in each."""
    for col, text in enumerate(columns):
        yield text, col, 0, 0, 1
    last = len(columns) - 1
    for rise in (0, 1, -1):
        # Raising each column by its own amount lines the diagonals up as rows.
        lift = last if rise == 1 else 0
        raised = [" " * (lift - rise * col) + text for col, text in enumerate(columns)]
        for height, letters in enumerate(zip_longest(*raised, fillvalue=" ")):
            yield "".join(letters), 0, height - lift, 1, rise


@lru_cache(maxsize=100_000)
def _within(text, words, rude):
    """Each (word, positions) at which a listed or a rude word can be read in a line, in either direction."""
    found = []
    for start in range(len(text) - 1):
        for stop in range(start + 2, len(text) + 1):
            piece = text[start:stop]
            if " " in piece:
                break
            if piece in words or piece in rude:
                found.append((piece, range(start, stop)))
            if (backwards := piece[::-1]) in words or backwards in rude:
                found.append((backwards, range(stop - 1, start - 1, -1)))
    return found


def _readings(columns, words, rude=frozenset()):
    return [
        (word, [(col + across * at, height + up * at) for at in span])
        for text, col, height, across, up in _lines(columns)
        for word, span in _within(text, words, rude)
    ]


def _without(columns, slots):
    columns = list(columns)
    for col, height in slots:
        columns[col] = f"{columns[col][:height]}*{columns[col][height + 1 :]}"
    return tuple([column.replace("*", "") for column in columns])


def places(grid, words):
    """Each (word, cells) that can be read along one of the eight directions."""
    return [
        (word, [(len(grid) - 1 - height, col) for col, height in slots])
        for word, slots in _readings(_columns(grid), frozenset(words))
    ]


def after_taking(grid, cells):
    columns = _without(_columns(grid), [(col, len(grid) - 1 - row) for row, col in cells])
    return tuple(map("".join, zip(*(column.ljust(len(grid)) for column in columns), strict=True)))[::-1]


def problems(grid, words, rude, checked=None):
    """What is wrong with any well that play can reach. Skips those in `checked`, and adds the rest."""
    checked = set() if checked is None else checked
    every_word, columns = frozenset(words), _columns(grid)
    if sorted("".join(columns)) != sorted("".join(words)):
        yield f"a tile hangs in the air, or the tiles are not the words' letters: {grid} {words}"
    waiting = [(columns, every_word)]
    while waiting:
        state = columns, left = waiting.pop()
        if state in checked:
            continue
        checked.add(state)
        readings = _readings(columns, every_word, rude)
        moves = [(word, slots) for word, slots in readings if word in left]
        if left and not moves:
            yield f"dead end: {columns} {sorted(left)}"
        for word, slots in readings:
            if word in rude and not any(set(slots) <= set(listed) for _, listed in moves):
                yield f"rude word {word}: {columns}"
        waiting += [(_without(columns, slots), left - {word}) for word, slots in moves]
