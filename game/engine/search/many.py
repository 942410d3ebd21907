"""Finding many words on one grid."""

from collections.abc import Iterable, Sequence

from game.engine.bitboard import lowest, shifted
from game.engine.directions import PATH_RULES, SNAKE_STEPS, Cells, Direction, Level, PathRule, line_from
from game.engine.limits import InputError
from game.engine.pulse import Pulse, no_pulse
from game.engine.search.grid import FlatGrid, folded_rows
from game.engine.search.line import directions_to_try
from game.engine.search.prefixes import places_by_letter, spell
from game.engine.search.solver import SnakeSolver
from game.engine.words import fold

# Up to this many words, searching for each is quicker than one walk over every cell.
FEW_WORDS = 300


def find_all(
    grid: Sequence[str],
    words: Iterable[str],
    level: Level = "hard",
    path: PathRule = "line",
    *,
    directions: Sequence[Direction] = (),
    pulse: Pulse = no_pulse,
) -> dict[str, Cells]:
    """The cells of each word that is there, ignoring case. A line is the one that `find_word` gives."""
    if path not in PATH_RULES:
        raise InputError(f"unknown path rule {path!r}: choose from {', '.join(PATH_RULES)}")
    if isinstance(words, str):
        raise InputError("the words must be a list, not one string")
    permitted = directions_to_try(level, directions)
    flat = FlatGrid(folded_rows(grid))
    given = list(words)
    folded = list(map(fold, given))
    wanted = sorted(filter(None, folded))
    found = _snakes(flat, wanted, pulse) if path == "snake" else _lines(flat, wanted, permitted, pulse)
    return {word: found[letters] for word, letters in zip(given, folded, strict=True) if letters in found}


def _lines(
    grid: FlatGrid, words: list[str], directions: Sequence[Direction], pulse: Pulse
) -> dict[str, Cells]:
    places = places_by_letter(grid.text, pulse) if len(words) > FEW_WORDS else None
    best: dict[str, tuple[int, Direction]] = {}
    for direction in directions:
        offset = grid.offset(direction)
        if places:
            spelt = spell(words, grid.text, places, [offset], pulse)
            starts = {word: min(ends) - offset * (len(word) - 1) for word, ends in spelt}
        else:
            starts = {word: lowest(bits) for word in words if (bits := _line_starts(grid, word, offset))}
        for word, start in starts.items():
            if word not in best or start < best[word][0]:
                best[word] = start, direction
    return {
        word: line_from(divmod(start, grid.stride), way, len(word)) for word, (start, way) in best.items()
    }


def _line_starts(grid: FlatGrid, word: str, offset: int) -> int:
    starts = grid.bits[word[-1]]
    for letter in word[-2::-1]:
        starts = shifted(starts, -offset) & grid.bits[letter]
        if not starts:
            break
    return starts


def _snakes(grid: FlatGrid, words: list[str], pulse: Pulse) -> dict[str, Cells]:
    solver = SnakeSolver(grid, pulse)
    if len(words) > FEW_WORDS:
        offsets = [grid.offset(step) for step in SNAKE_STEPS]
        words = [
            word for word, _ in spell(words, grid.text, places_by_letter(grid.text, pulse), offsets, pulse)
        ]
    return {word: grid.cells(snake) for word in words if (snake := solver.find(word))}
