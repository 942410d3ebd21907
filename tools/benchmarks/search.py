"""The solvers against the plain methods that anyone would write first."""

import random
from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

from game.content.dictionary import load_dictionary
from game.engine.directions import DIRECTIONS, PATH_RULES, SNAKE_STEPS, Cell, PathRule
from game.engine.search import find_all, word_search
from tools.benchmarks.report import Row, duration, race, seconds

Case = tuple[list[str], str]

# None of these words is there, and plain backtracking needs seconds to say so.
HARD_CASES: dict[str, Case] = {
    "near-uniform, one B short": (["AAAAA"] * 5 + ["AAAAB"], "A" * 19 + "BB"),
    "rare letters at the end": (["BAAAAA", *["AAAAAA"] * 4, "AAAAAC"], "A" * 16 + "BC"),
    "rare letter in the middle": ([*["AAAAAA"] * 4, "AAAAAC", "AAAAAB"], "A" * 16 + "B" + "A" * 6),
    "wrong parity": (["BAAAAAA", *["AAAAAAA"] * 5, "AAAAAAC"], "B" + "A" * 20 + "C"),
    "too few of one colour": (["XAAAAA", "AAAAAA", "AAAAAA", "AAAAAA", "XAAAAA"], "A" * 28),
    "walled-off regions": (["AAAAAXAAAAA"] * 5, "A" * 26),
    "three rooms off a corridor": ([*["AAAXAAAXAAA"] * 5, "XAXXXAXXXAX", "XAAAAAAAAAX"], "A" * 43),
}


def run() -> Iterator[Row]:
    rng = random.Random(11)
    dictionary = load_dictionary()
    words = [*dictionary.common, *dictionary.rare]
    yield from _hard_rows()
    for name, cases in _ordinary_cases(rng, dictionary.common).items():
        yield _ordinary_row(name, cases)
    for path in PATH_RULES:
        yield _dictionary_row(_grid(rng, 15, "".join(words)), rng.sample(words, 50_000), path)


def _hard_rows() -> Iterator[Row]:
    for name, case in HARD_CASES.items():
        plain = seconds(partial(plain_backtracking, *case))
        (ours,) = race(partial(word_search, *case))
        measured = f"{plain / ours:,.0f}× ({duration(ours)} against {duration(plain)})"
        yield Row(f"word_search, {name}", measured, "1,000× plain backtracking", plain >= 1000 * ours)


def _ordinary_row(name: str, cases: list[Case]) -> Row:
    def answers(search: Any) -> list[bool]:
        return [search(grid, word) for grid, word in cases]

    ours, plain = race(partial(answers, word_search), partial(answers, plain_backtracking), rounds=7)
    agreed = answers(word_search) == answers(plain_backtracking)
    measured = f"{plain / ours:.1f}× ({duration(ours / len(cases))} a word)"
    return Row(f"word_search, {name}", measured, "no slower than plain", agreed and ours <= plain)


def _dictionary_row(grid: list[str], words: list[str], path: PathRule) -> Row:
    # Order matters to both sides, so the poorer ratio of the two is the one reported.
    timings = [
        race(partial(find_all, grid, listed, path=path), partial(trie_search, grid, listed, path))
        for listed in (words, sorted(words))
    ]
    ours, plain = min(timings, key=lambda pair: pair[1] / pair[0])
    agreed = set(find_all(grid, words, path=path)) == trie_search(grid, words, path)
    measured = f"{plain / ours:.1f}× ({duration(ours)} against {duration(plain)})"
    work = f"find_all, {len(words):,} words on 15×15, {path}"
    return Row(work, measured, "2× a dict trie", agreed and plain >= 2 * ours)


def _ordinary_cases(rng: random.Random, words: Sequence[str]) -> dict[str, list[Case]]:
    """Half of the words are traced on their grids; the rest are mostly absent."""

    def cases(side: int, letters: str, length: int, count: int) -> list[Case]:
        grids = [_grid(rng, side, letters) for _ in range(count)]
        return [
            (grid, _wander(rng, grid, length) if number % 2 else "".join(rng.choices(letters, k=length)))
            for number, grid in enumerate(grids)
        ]

    english = "".join(words)
    large = _grid(rng, 30, english)
    return {
        "4×4, 5 letters": cases(4, english, 5, 500),
        "15×15, 8 letters": cases(15, english, 8, 300),
        "100×100, 10 letters": cases(100, english, 10, 20),
        "6×6 of ABC, 12 letters": cases(6, "ABC", 12, 300),
        "8×8 of AB, 20 letters": cases(8, "AB", 20, 100),
        "10×10 of AB, 30 letters": cases(10, "AB", 30, 60),
        "30×30, 900 letters": [(large, "".join(row[:: -1 if n % 2 else 1] for n, row in enumerate(large)))]
        * 9,
    }


def _grid(rng: random.Random, side: int, letters: str) -> list[str]:
    return ["".join(rng.choices(letters, k=side)) for _ in range(side)]


def _wander(rng: random.Random, grid: list[str], length: int) -> str:
    """The letters of a random snake, which is shorter if it traps itself."""
    side = range(len(grid))
    path = [(rng.choice(side), rng.choice(side))]
    while len(path) < length:
        beside = [(path[-1][0] + down, path[-1][1] + right) for down, right in SNAKE_STEPS]
        free = [cell for cell in beside if cell[0] in side and cell[1] in side and cell not in path]
        if not free:
            break
        path.append(rng.choice(free))
    return "".join(grid[row][col] for row, col in path)


def plain_backtracking(grid: Sequence[str], word: str) -> bool:
    """The textbook method in its quick form: cells are marked in place, and a wrong start costs no call."""
    board = [list(row) for row in grid]
    rows, cols, last = len(board), len(board[0]), len(word) - 1

    def extend(row: int, col: int, at: int) -> bool:
        if not (0 <= row < rows and 0 <= col < cols) or board[row][col] != word[at]:
            return False
        if at == last:
            return True
        board[row][col] = ""
        found = (
            extend(row + 1, col, at + 1)
            or extend(row - 1, col, at + 1)
            or extend(row, col + 1, at + 1)
            or extend(row, col - 1, at + 1)
        )
        board[row][col] = word[at]
        return found

    return any(
        extend(row, col, 0) for row in range(rows) for col in range(cols) if board[row][col] == word[0]
    )


def trie_search(grid: Sequence[str], words: Sequence[str], path: PathRule) -> set[str]:
    """Build a trie of nested dicts, then follow it from every cell."""
    root: dict[str, Any] = {}
    for word in words:
        node = root
        for letter in word:
            node = node.setdefault(letter, {})
        node[""] = word
    board = {(row, col): letter for row, text in enumerate(grid) for col, letter in enumerate(text)}
    found = set()

    def follow(node: dict[str, Any], cell: Cell, steps: Sequence[Cell]) -> None:
        letter = board.pop(cell)
        node = node[letter]
        if "" in node:
            found.add(node[""])
        for down, right in steps:
            onward = cell[0] + down, cell[1] + right
            if board.get(onward) in node:
                follow(node, onward, steps)
        board[cell] = letter

    ways = [SNAKE_STEPS] if path == "snake" else [(direction,) for direction in DIRECTIONS]
    for cell in [cell for cell, letter in board.items() if letter in root]:
        for steps in ways:
            follow(root, cell, steps)
    return found
