"""A plain search of every order of play in a well. It shares no code with the engine's proof."""

from functools import cache, lru_cache


@cache
def _lines(rows, cols):
    """The cells of every row, column and diagonal."""
    cells = [(row, col) for row in range(rows) for col in range(cols)]
    groupings = (lambda r, c: r, lambda r, c: c, lambda r, c: r + c, lambda r, c: r - c)
    return [
        [cell for cell in cells if group(*cell) == key]
        for group in groupings
        for key in {group(*cell) for cell in cells}
    ]


@lru_cache(maxsize=200_000)
def _within(text, words):
    """Each (word, positions) at which one of `words` can be read in a line's text, in either direction."""
    found = []
    for start in range(len(text)):
        for stop in range(start + 2, len(text) + 1):
            piece = text[start:stop]
            if " " in piece:
                break
            if piece in words:
                found.append((piece, range(start, stop)))
            if piece[::-1] in words:
                found.append((piece[::-1], range(stop - 1, start - 1, -1)))
    return found


def _texts(grid):
    return [
        ("".join([grid[row][col] for row, col in line]), line) for line in _lines(len(grid), len(grid[0]))
    ]


def _places(texts, words):
    return [(word, [line[at] for at in span]) for text, line in texts for word, span in _within(text, words)]


def places(grid, words):
    """Each (word, cells) that can be read along one of the eight directions."""
    return _places(_texts(grid), frozenset(words))


def after_taking(grid, cells):
    columns = [
        "".join(letter for row, letter in enumerate(column) if (row, col) not in cells).rjust(len(grid))
        for col, column in enumerate(zip(*grid, strict=True))
    ]
    return tuple(map("".join, zip(*columns, strict=True)))


def problems(grid, words, rude, checked=None):
    """What is wrong with any well that play can reach. Skips those in `checked`, and adds the rest."""
    checked = set() if checked is None else checked
    every_word = frozenset(words)
    waiting = [(tuple(grid), every_word)]
    if sorted("".join(grid).replace(" ", "")) != sorted("".join(words)):
        yield f"the tiles are not the words' letters: {grid} {words}"
    if any(" " in "".join(c).lstrip() for c in zip(*grid, strict=True)):
        yield f"a tile hangs in the air: {grid}"
    while waiting:
        state = grid, left = waiting.pop()
        if state in checked:
            continue
        checked.add(state)
        texts = _texts(grid)
        moves = [(word, cells) for word, cells in _places(texts, every_word) if word in left]
        if left and not moves:
            yield f"dead end: {grid} {sorted(left)}"
        for word, cells in _places(texts, rude):
            if not any(set(cells) <= set(listed) for _, listed in moves):
                yield f"rude word {word}: {grid}"
        waiting += [(after_taking(grid, cells), left - {word}) for word, cells in moves]
