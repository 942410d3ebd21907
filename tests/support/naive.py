"""The board guarantees, checked in the slowest and plainest way. This shares no code with the engine."""

import tomllib
import unicodedata
from functools import cache, lru_cache
from itertools import pairwise
from pathlib import Path

EIGHT = [(down, right) for down in (-1, 0, 1) for right in (-1, 0, 1) if down or right]
FOUR = [(0, 1), (0, -1), (1, 0), (-1, 0)]
PERMITTED = {"easy": [(0, 1), (0, -1)], "intermediate": FOUR, "hard": EIGHT}
LANGUAGE_FILES = Path(__file__).parents[2] / "game" / "engine" / "languages"


@cache
def rude_list(language):
    """English and the language's rude words, or every language's for "", with and without accents."""
    words = set()
    for path in LANGUAGE_FILES.glob("*.toml"):
        if not language or path.stem in ("en", language):
            file = tomllib.loads(path.read_text(encoding="utf-8"))
            for word in f"{file['rude']} {file['childish']}".split():
                capitals = "".join(file.get("capitals", {}).get(char, char.upper()) for char in word)
                respelt = "".join(file.get("plain", {}).get(char, char) for char in capitals)
                # Greek capitals take no accents, and Cyrillic letters keep their marks.
                words |= set() if file["script"] == "Greek" else {capitals, respelt}
                words |= set() if file["script"] == "Cyrillic" else {_bare(capitals)}
    return frozenset(words)


@lru_cache(maxsize=16)
def _beginnings(words):
    return {word[:length] for word in words for length in range(len(word) + 1)}


def letters_by_cell(grid):
    return {(r, c): char for r, row in enumerate(grid) for c, char in enumerate(row) if char != " "}


def steps_of(cells):
    return [(b[0] - a[0], b[1] - a[1]) for a, b in pairwise(cells)]


def straight_readings(board, words):
    """Each (word, cells) that can be read along a line in any of the eight directions."""
    beginnings = _beginnings(frozenset(words))
    for start in board:
        for down, right in EIGHT:
            cell, cells, text = start, [], ""
            while cell in board and text in beginnings:
                cells.append(cell)
                text += board[cell]
                if text in words:
                    yield text, set(cells)
                cell = (cell[0] + down, cell[1] + right)


def snake_readings(board, words):
    """Each (word, cells) that can be traced through side-by-side cells."""
    beginnings = _beginnings(frozenset(words))
    paths = [([cell], letter) for cell, letter in board.items()]
    while paths:
        path, text = paths.pop()
        if text in words:
            yield text, set(path)
        for down, right in FOUR:
            cell = (path[-1][0] + down, path[-1][1] + right)
            if cell in board and cell not in path and text + board[cell] in beginnings:
                paths.append(([*path, cell], text + board[cell]))


def problems(puzzle, rude):
    """Everything that is wrong with a puzzle, given the rude words of its language."""
    board = letters_by_cell(puzzle.grid)
    return [
        *_outline(puzzle, board),
        *_findable(puzzle, board),
        *rudeness(puzzle, rude),
        *_once(puzzle, board),
        *_message(puzzle, board),
        *_accounted_for(puzzle),
    ]


def rudeness(puzzle, rude):
    meant = [set(target.cells) for target in puzzle.targets]
    message = list(puzzle.message_cells)
    for word in puzzle.spec.message.split():
        length = len(_bare(word))
        meant.append(set(message[:length]))
        del message[:length]
    board = letters_by_cell(puzzle.grid)
    snakes = snake_readings(board, rude) if puzzle.spec.path == "snake" else ()
    for _, cells in (*straight_readings(board, rude), *snakes):
        if not any(cells <= inside for inside in meant):
            yield f"a rude word lies on {sorted(cells)}"


def _is_tiled(puzzle):
    return (puzzle.spec.path, puzzle.spec.level) == ("snake", "hard")


def _outline(puzzle, board):
    spec, rows, cols = puzzle.spec, len(puzzle.grid), len(puzzle.grid[0])
    if (
        any(len(row) != cols for row in puzzle.grid)
        or spec.rows not in (None, rows)
        or spec.cols not in (None, cols)
    ):
        yield "the grid is the wrong size"
    if not all(letter.isalpha() and letter == letter.upper() for letter in board.values()):
        yield "the grid holds something other than capitals"
    if _is_tiled(puzzle):
        if sorted(cell for target in puzzle.targets for cell in target.cells) != sorted(board):
            yield "the words do not tile the board"
    elif not spec.shape and not spec.mask and len(board) != rows * cols:
        yield "the grid has holes"


def _findable(puzzle, board):
    spec = puzzle.spec
    for target in puzzle.targets:
        steps = steps_of(target.cells)
        bends = sum(a != b for a, b in pairwise(steps))
        if "".join(board.get(cell, "?") for cell in target.cells) != target.letters:
            yield f"{target.letters} is not on its cells"
        if spec.path == "line":
            if bends or steps[0] not in (spec.directions or PERMITTED[spec.level]):
                yield f"{target.letters} is not on a permitted line"
        elif len(set(target.cells)) < len(target.cells) or any(step not in FOUR for step in steps):
            yield f"{target.letters} is not a snake"
        elif spec.level == "easy" and len(steps) > 1 and bends != 1:
            yield f"{target.letters} bends {bends} times"


def _once(puzzle, board):
    own = {target.letters: set(target.cells) for target in puzzle.targets}
    long_enough = {letters for letters in own if len(letters) >= 3}
    for word in long_enough:
        if any(other != word and own[word] <= cells for other, cells in own.items()):
            yield f"{word} has no placement of its own"
    exempt = [] if _is_tiled(puzzle) else own.values()
    readings = straight_readings if puzzle.spec.path == "line" else snake_readings
    for word, cells in readings(board, long_enough):
        if cells != own[word] and not any(cells <= inside for inside in exempt):
            yield f"{word} has a copy on {sorted(cells)}"


def _bare(text):
    return "".join(char for char in unicodedata.normalize("NFD", text.upper()) if char.isalpha())


def _message(puzzle, board):
    used = {cell for target in puzzle.targets for cell in target.cells}
    wanted = _bare(puzzle.spec.message)
    unused = sorted(set(board) - used)
    step = min(20, len(unused) // len(wanted)) if wanted else 1
    cells = unused[step - 1 :: step][: len(wanted)]
    if list(puzzle.message_cells) != cells or _bare("".join(board[cell] for cell in cells)) != wanted:
        yield "the message is not spread evenly over the leftover cells"


def _accounted_for(puzzle):
    spec = puzzle.spec
    if len({target.letters for target in puzzle.targets}) < len(puzzle.targets):
        yield "a word is a target twice"
    if any(not unplaced.reason for unplaced in puzzle.unplaced):
        yield "an unplaced word has no reason"
    if (
        spec.draw
        and spec.kind != "hunt"
        and not puzzle.unplaced
        and len(puzzle.listed) != min(spec.draw, len(spec.entries))
    ):
        yield "the wrong number of words was drawn"
    if spec.kind == "pack" and puzzle.unplaced and not spec.draw:
        yield "a pack has unplaced words"
    if spec.kind == "list" and spec.draw is None:
        mentioned = {_bare(each.word) for each in (*puzzle.targets, *puzzle.unplaced)}
        for entry in spec.entries:
            if _bare(entry.word) not in mentioned:
                yield f"{entry.word} was dropped in silence"
