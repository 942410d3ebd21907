"""Finding many words on one grid."""

from collections.abc import Iterable, Iterator, Sequence

from game.engine.bitboard import lowest, shifted
from game.engine.directions import SNAKE_STEPS, Cells, Direction, Level, PathRule, check_path, line_from
from game.engine.limits import InputError
from game.engine.progress import OnProgress, ignore_progress
from game.engine.search.grid import FlatGrid, Grid, folded_rows
from game.engine.search.line import directions_to_try
from game.engine.search.meter import Meter
from game.engine.search.prefixes import places_by_letter, spell
from game.engine.search.solver import solve
from game.engine.words import fold

# Up to this many words, searching for each is quicker than one walk over every cell.
FEW_LINES = 300
FEW_SNAKES = 50


def find_all(
    grid: Grid,
    words: Iterable[str],
    level: Level = "hard",
    path: PathRule = "line",
    *,
    directions: Sequence[Direction] = (),
    on_progress: OnProgress = ignore_progress,
) -> dict[str, Cells]:
    """The cells of each word that is there, ignoring case. A line is the one that `find_word` gives."""
    check_path(path)
    if isinstance(words, str):
        raise InputError("the words must be a list, not one string")
    permitted = directions_to_try(level, directions)
    flat, meter = FlatGrid(folded_rows(grid)), Meter(on_progress)
    given = list(words)
    folded = list(map(fold, given))
    wanted = sorted(filter(None, folded))
    on_progress(0)
    found = dict(_snakes(flat, wanted, meter)) if path == "snake" else _lines(flat, wanted, permitted, meter)
    return {word: found[letters] for word, letters in zip(given, folded, strict=True) if letters in found}


def _lines(
    grid: FlatGrid, words: list[str], directions: Sequence[Direction], meter: Meter
) -> dict[str, Cells]:
    places = places_by_letter(grid.text, meter) if len(words) > FEW_LINES else None
    best: dict[str, tuple[int, Direction]] = {}
    for done, direction in enumerate(directions):
        meter.done = done / len(directions)
        offset = grid.offset(direction)
        if places:
            spelt = spell(words, grid.text, places, [offset], meter)
            starts = {word: ends[0] - offset * (len(word) - 1) for word, ends in spelt}
        else:
            starts = {
                word: lowest(bits) for word in words if (bits := _line_starts(grid, word, offset, meter))
            }
        for word, start in starts.items():
            if word not in best or start < best[word][0]:
                best[word] = start, direction
    return {
        word: line_from(divmod(start, grid.stride), way, len(word)) for word, (start, way) in best.items()
    }


def _line_starts(grid: FlatGrid, word: str, offset: int, meter: Meter) -> int:
    """The set of cells from which the word reads in one direction."""
    meter.spend(len(word) * (1 + len(grid.text) // 2000))
    starts = grid.bits[word[-1]]
    for letter in word[-2::-1]:
        starts = shifted(starts, -offset) & grid.bits[letter]
        if not starts:
            break
    return starts


def _snakes(grid: FlatGrid, words: list[str], meter: Meter) -> Iterator[tuple[str, Cells]]:
    if len(words) <= FEW_SNAKES:
        for done, word in enumerate(words):
            meter.done = done / len(words)
            if snake := solve(grid, word, meter):
                yield word, grid.cells(snake)
        return
    offsets = [grid.offset(step) for step in SNAKE_STEPS]
    for word, ends in spell(words, grid.text, places_by_letter(grid.text, meter), offsets, meter):
        if snake := solve(grid, word[::-1], meter, ends):
            yield word, grid.cells(reversed(snake))
