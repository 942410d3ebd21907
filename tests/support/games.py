"""Small games whose boards a test can read at a glance."""

from game.content.catalog import pack_spec
from game.engine.directions import line_between
from game.engine.generation import build
from game.engine.puzzle import Puzzle, Spec, Target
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
    return Start(mode, Puzzle(grid=GRID, targets=targets, spec=Spec(kind="imported", level=level)), **options)


def pack_start(mode="classic", seed=7, level="hard", path="line", **options):
    return Start(mode, build(pack_spec("animals", seed, level, path)), pack="animals", **options)


def wrong_pair(puzzle):
    """Two side-by-side cells: a legal attempt, and too short to be any pack's word."""
    return next(((0, col), (0, col + 1)) for col in range(puzzle.cols) if puzzle.has((0, col + 1)))
