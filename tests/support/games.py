"""Small games whose boards a test can read at a glance."""

from game.content.catalog import pack_spec
from game.engine.directions import line_between
from game.engine.generation import build
from game.engine.modes import MODES, with_newest_rules
from game.engine.moves import Select
from game.engine.puzzle import Puzzle, Spec, Target
from game.engine.rules import apply
from game.engine.state import Start

GRID = (
    "STOPQCAT",
    "XRAINBOW",
    "QJUZVKXQ",
    "CATNJQZV",
    "POTSVXJK",
)
ENDS = {
    "STOP": ((0, 0), (0, 3)),
    "POTS": ((4, 0), (4, 3)),
    "CAT": ((0, 5), (0, 7)),
    "RAIN": ((1, 1), (1, 4)),
    "RAINBOW": ((1, 1), (1, 7)),
    "NURS": ((3, 3), (0, 0)),
}
# Straight, and no word.
WRONG = ((2, 4), (2, 7))


def small_start(mode="classic", level="hard", words=tuple(ENDS), secret=(), **options):
    targets = tuple(
        Target(word.lower(), word, line_between(*ENDS[word]), secret=word in secret) for word in words
    )
    puzzle = Puzzle(grid=GRID, targets=targets, spec=Spec(kind="imported", level=level))
    return Start(mode, puzzle, **{"rules": MODES[mode].version} | options)


def pack_start(mode="classic", seed=7, level="hard", path="line", **options):
    return with_newest_rules(
        Start(mode, build(pack_spec("animals", seed, level, path)), "animals", **options)
    )


def select(state, cells, at, player=0):
    """`cells` may be one of the words on the small board."""
    return apply(state, Select(ENDS.get(cells, cells), at=at, player=player))


def wrong_pair(puzzle):
    """Two side-by-side cells: a legal attempt, and too short to be any pack's word."""
    return next(((0, col), (0, col + 1)) for col in range(puzzle.cols) if puzzle.has((0, col + 1)))
