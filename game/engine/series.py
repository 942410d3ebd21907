"""A set of different boards from one spec, such as a worksheet for each pupil."""

from copy import replace

from game.engine.checking import check_has_words
from game.engine.generation import build
from game.engine.limits import InputError
from game.engine.progress import OnProgress, ignore_progress
from game.engine.puzzle import Puzzle, Spec
from game.engine.rng import mix

MAX_COUNT = 1000

# After this many repeats in a row, a board that has not come up yet is too rare to wait for.
_PATIENCE = 200


def build_series(spec: Spec, count: int, on_progress: OnProgress = ignore_progress) -> list[Puzzle]:
    """Boards whose grids all differ. The first is the spec's own; each carries the seed that rebuilds it."""
    if not 1 <= count <= MAX_COUNT:
        raise InputError("the number of boards must be from 1 to {limit:,}", limit=MAX_COUNT)
    boards: dict[tuple[str, ...], Puzzle] = {}
    attempt = repeats = 0
    while len(boards) < count:
        seed = mix(spec.seed, attempt) if attempt else spec.seed
        puzzle = build(replace(spec, seed=seed), lambda _: on_progress(len(boards) / count))
        check_has_words(puzzle)
        attempt += 1
        repeats = repeats + 1 if puzzle.grid in boards else 0
        if repeats == _PATIENCE:
            raise InputError(
                "these words gave only {made} of {count} different boards: choose a larger size",
                made=len(boards),
                count=count,
            )
        boards.setdefault(puzzle.grid, puzzle)
        on_progress(len(boards) / count)
    return list(boards.values())
