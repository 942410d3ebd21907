"""An independent snake search, and boards crowded enough to make searches disagree."""

from itertools import pairwise

from hypothesis import strategies as st


def first_snake(grid, word):
    """The textbook recursion, trying down, up, right, left."""
    board = {(row, col): char for row, text in enumerate(grid) for col, char in enumerate(text)}

    def extend(path, options):
        if len(path) == len(word):
            return path
        for row, col in options:
            if board.get((row, col)) == word[len(path)] and (row, col) not in path:
                beside = [(row + 1, col), (row - 1, col), (row, col + 1), (row, col - 1)]
                if found := extend((*path, (row, col)), beside):
                    return found
        return ()

    return extend((), board)


def spells(grid, cells, word):
    """Whether the cells are a snake on the grid that reads as the word."""
    joined = all(abs(a - c) + abs(b - d) == 1 for (a, b), (c, d) in pairwise(cells))
    inside = all(row >= 0 and col >= 0 for row, col in cells)
    return (
        joined and inside and len(set(cells)) == len(cells) and "".join(grid[r][c] for r, c in cells) == word
    )


@st.composite
def grids(draw, letters="AAABBC ", side=4):
    cols = draw(st.integers(1, side))
    row = st.lists(st.sampled_from(letters), min_size=cols, max_size=cols).map("".join)
    return draw(st.lists(row, min_size=1, max_size=side))


def words(longest=7):
    return st.lists(st.sampled_from("AAABBC"), min_size=1, max_size=longest).map("".join)
