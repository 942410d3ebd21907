from hypothesis import given, settings

from game.engine.search import SnakeSearch
from tests.support.snakes import first_snake, grids, words


def test_every_event_in_order():
    steps = list(SnakeSearch(["xab", " bc"], "abx").steps())
    assert [(step.event, step.cell, step.matched, step.direction) for step in steps[:10]] == [
        ("mismatch", (0, 0), 0, None),
        ("start", (0, 1), 1, None),
        ("advance", (1, 1), 2, (1, 0)),
        ("edge", (2, 1), 2, (1, 0)),
        ("visited", (0, 1), 2, (-1, 0)),
        ("mismatch", (1, 2), 2, (0, 1)),
        ("edge", (1, 0), 2, (0, -1)),
        ("dead end", (1, 1), 2, None),
        ("step back", (1, 1), 1, None),
        ("edge", (-1, 1), 1, (-1, 0)),
    ]
    assert [step.cell for step in steps if step.is_partial] == [(0, 1), (1, 1), (0, 2)]


@settings(derandomize=True, deadline=None, max_examples=200)
@given(grids(), words())
def test_ends_as_textbook_backtracking_does_and_resumes_from_any_step(grid, word):
    search = SnakeSearch(grid, word)
    steps = list(search.steps())
    assert next((step.path for step in steps if step.is_match), ()) == first_snake(grid, word)
    assert [next(search.steps(step), None) for step in steps] == [*steps, None][1:]
