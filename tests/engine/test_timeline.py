from game.engine.moves import Hint, Select
from game.engine.timeline import timeline
from tests.support.games import ENDS, WRONG, small_start


def test_finds_are_marked_by_how_long_they_took_among_the_misses_and_hints():
    moves = [
        Select(ENDS["CAT"], at=9_999),
        Select(WRONG, at=15_000),
        Select(ENDS["RAIN"], at=19_999),
        Hint(at=30_000),
        Hint(at=31_000),
        Select(ENDS["NURS"], at=49_999),
    ]
    assert timeline(small_start(), moves) == "qxshl"
