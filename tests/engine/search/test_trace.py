import random

import pytest

from game.engine.search import LineSearch, SnakeSearch, Trace
from game.engine.search import trace as trace_module

SEARCH = SnakeSearch(["AAA", "AAA", "ABA"], "AAAAABB")
STEPS = list(SEARCH.steps())


def arrive(trace):
    while not trace.work(37):
        assert trace.busy
    return trace.index, trace.step


@pytest.mark.parametrize("source", [SEARCH.steps, STEPS], ids=["search", "list"])
def test_any_sequence_of_seeks_lands_on_the_right_steps(source, monkeypatch):
    monkeypatch.setattr(trace_module, "MAX_CHECKPOINTS", 8)
    trace, rng, last = Trace(source), random.Random(3), len(STEPS) - 1
    for reach in range(0, 2 * last, 7):
        trace.aim(rng.randint(0, reach))
        trace.work(3)  # an aim may be replaced half-way
        if rng.random() < 0.3:
            expected = next((n for n in range(trace.index + 1, last) if STEPS[n].is_partial), last)
            trace.aim_at(lambda step: step.is_partial)
        else:
            goal = rng.choice([trace.index - 1, trace.index + 1, rng.randint(-5, reach)])
            expected = min(max(goal, 0), last)
            trace.aim(goal)
        assert arrive(trace) == (expected, STEPS[expected])
        assert trace.at_end == (expected == last)
    assert trace.total == trace.known == len(STEPS)


def test_work_is_lazy_and_going_back_replays_little():
    taken = 0

    def count_up(after):
        nonlocal taken
        for number in range(0 if after is None else after + 1, 300_000):
            taken += 1
            yield number

    trace = Trace(count_up)
    trace.aim_at_end()
    assert not trace.work(1000)
    assert (trace.index, trace.known, trace.total) == (1000, 1001, None)
    assert taken < 1010
    assert trace.work(10**6) and trace.total == 300_000
    assert len(trace._checkpoints) <= trace_module.MAX_CHECKPOINTS
    trace.aim(123_456)
    assert trace.work(150) and trace.step == 123_456


def test_a_scouts_checkpoints_shorten_a_jump_that_is_under_way_and_change_no_step():
    trace, scout = Trace(SEARCH.steps), Trace(SEARCH.steps)
    scout.aim_at_end()
    arrive(scout)
    trace.aim_at_end()
    trace.work(5)
    trace.learn_from(scout)
    assert trace.work(40) and (trace.step, trace.total) == (STEPS[-1], len(STEPS))
    trace.aim(500)
    assert arrive(trace) == (500, STEPS[500])


def test_stopping_leaves_the_cursor_where_it_is():
    trace = Trace(SEARCH.steps)
    trace.aim_at_end()
    trace.work(10)
    trace.stop()
    assert arrive(trace) == (10, STEPS[10])


@pytest.mark.parametrize("source", [[], LineSearch(["A"], "").steps, SnakeSearch([" "], "A").steps])
def test_a_trace_may_be_empty(source):
    trace = Trace(source)
    trace.aim(5)
    assert arrive(trace) == (0, None)
    trace.aim_at(bool)
    assert arrive(trace) == (0, None)
    assert trace.total == 0 and trace.at_end
