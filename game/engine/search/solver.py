"""The fast snake search: plain backtracking, raced against a pruned search once it runs into trouble.

Plain steps are so cheap that they settle ordinary words before any reasoning could pay for itself.
Both searches are exact, so whichever ends first has the answer.
"""

from collections.abc import Iterable, Iterator, Sequence

from msgspec import Struct

from game.engine.directions import Cells
from game.engine.progress import OnProgress, ignore_progress
from game.engine.search.grid import WALL, FlatGrid, Grid, folded_rows
from game.engine.search.meter import Meter
from game.engine.search.pruned import pruned_search
from game.engine.words import fold

# From this length, counting a word's letters costs little beside searching for it.
_LONG_WORD = 12
_STEPS_PER_DEAD_END = 6  # four neighbours, the dead end itself and the step back
_STEPS_PER_TURN = 200
_MOST_PATHS_KEPT = 2_000
_HEAD_START = 6000
# The longer a word takes, the less likely plain steps are to settle it. The two searches get equal
# shares after this much work, and the pruned one's share goes on growing up to a limit.
_EVEN_SHARES_AT = 200_000
_MAX_PRUNED_SHARE = 4


class Effort(Struct, frozen=True):
    """What the fast search did. A step is as in the plain trace; a check is one look ahead."""

    found: bool
    steps: int
    checks: int

    @property
    def total(self) -> int:
        return self.steps + self.checks


def word_search(grid: Grid, word: str) -> bool:
    """Whether the word can be traced as a snake, comparing characters exactly."""
    wall = WALL
    while wall in word:
        wall = chr(ord(wall) + 1)
    return bool(solve(FlatGrid(grid, wall), word, Meter(ignore_progress))) or not word


def find_snake(grid: Sequence[str], word: str, on_progress: OnProgress = ignore_progress) -> Cells:
    """The cells of a snake that spells the word, ignoring case; () if there is none."""
    flat = FlatGrid(folded_rows(grid))
    return flat.cells(solve(flat, fold(word), Meter(on_progress)))


def pruned_effort(
    grid: Sequence[str],
    word: str,
    on_progress: OnProgress = ignore_progress,
    paths: list[tuple[int, Cells]] | None = None,
) -> Effort:
    """Runs the pruned search alone. `paths` gets its first paths and its match, with the effort so far."""
    flat, meter, letters = FlatGrid(folded_rows(grid)), Meter(on_progress), fold(word)
    if not letters or _short_of_letters(flat, letters, meter):
        return Effort(False, meter.steps, meter.checks)

    def keep(path: list[int]) -> None:
        if paths is not None and (len(paths) < _MOST_PATHS_KEPT or len(path) == len(letters)):
            paths.append((meter.steps + meter.checks, flat.cells(path)))

    meter.on_path = keep
    snake = next(snake for snake in pruned_search(flat, letters, meter) if snake is not None)
    return Effort(bool(snake), meter.steps, meter.checks)


def solve(grid: FlatGrid, word: str, meter: Meter, starts: Iterable[int] | None = None) -> list[int]:
    """The indices of a snake, or none. `starts` may say where to begin, if every snake begins there."""
    if starts is None:
        if not word or (len(word) >= _LONG_WORD and _short_of_letters(grid, word, meter)):
            return []
        starts = _places(grid.text, word[0])
    # The plain search's head start is about what the pruned one would need for an easy case.
    lead = -(_HEAD_START + 20 * len(word) + 4 * len(grid.text))
    pruned, began = None, meter.work
    for steps, snake in _backtrack(grid, word, starts):
        meter.steps += steps
        meter.spend(steps)
        lead += steps
        while snake is None and lead > 0:
            pruned = pruned or pruned_search(grid, word, meter)
            before = meter.work
            snake = next(pruned)
            share = min(_MAX_PRUNED_SHARE, (meter.work - began) / _EVEN_SHARES_AT)
            lead -= int((meter.work - before) / share)
        if snake is not None:
            break
    return snake or []


def _short_of_letters(grid: FlatGrid, word: str, meter: Meter) -> bool:
    meter.checks += 1
    meter.spend(len(grid.text) // 10)
    return any(grid.text.count(letter) < word.count(letter) for letter in set(word))


def _places(text: str, letter: str) -> Iterator[int]:
    index = -1
    while (index := text.find(letter, index + 1)) >= 0:
        yield index


def _backtrack(grid: FlatGrid, word: str, starts: Iterable[int]) -> Iterator[tuple[int, list[int] | None]]:
    """Yields the steps taken since it last did, with None until it has the answer."""
    text, stride, length = grid.text, grid.stride, len(word)
    path: dict[int, None] = {}  # a stack that can also say at once what it holds
    pending: list[int | None] = []  # cells to enter; None means step back
    steps = 0
    for start in starts:
        pending.append(start)
        steps += 1
        while pending:
            cell = pending.pop()
            if cell is None:
                path.popitem()
                steps += _STEPS_PER_DEAD_END
                if steps >= _STEPS_PER_TURN:
                    yield steps, None
                    steps = 0
                continue
            path[cell] = None
            if len(path) == length:
                yield steps + length, list(path)
                return
            # Written out, since this is the hottest code of all. Down is popped first.
            letter = word[len(path)]
            pending.append(None)
            if text[cell - 1] == letter and cell - 1 not in path:
                pending.append(cell - 1)
            if text[cell + 1] == letter and cell + 1 not in path:
                pending.append(cell + 1)
            if text[cell - stride] == letter and cell - stride not in path:
                pending.append(cell - stride)
            if text[cell + stride] == letter and cell + stride not in path:
                pending.append(cell + stride)
    yield steps, []
