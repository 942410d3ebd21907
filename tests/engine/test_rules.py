from copy import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.engine.events import Ended, Found, Missed, Refused
from game.engine.limits import InputError
from game.engine.moves import Deal, Finish, Hint, Lab, Select, TimeOut
from game.engine.rules import apply, begin, replay
from game.text.reasons import reason_text
from tests.support.games import ENDS, GRID, WRONG, pack_start, small_start


def refusal(events):
    (refused,) = events
    return reason_text(refused.reason)


def select(state, *selections):
    for cells in selections:
        state, events = apply(state, Select(cells, at=state.at + 1000))
    return state, events


@pytest.mark.parametrize(
    "word", ["CAT", "RAINBOW", "NURS"], ids=["top corner", "last column", "diagonal to corner"]
)
@pytest.mark.parametrize("order", [1, -1])
def test_a_word_is_found_from_either_end(word, order):
    state, events = select(begin(small_start()), ENDS[word][::order])
    assert (list(state.finds), state.scores, state.lives) == ([word], (10,), 3)
    assert state.puzzle.read(events[0].find.cells) == word


@pytest.mark.parametrize("order", [1, -1])
def test_finding_a_word_again_scores_nothing_and_costs_nothing(order):
    once, _ = select(begin(small_start()), ENDS["CAT"])
    twice, events = select(once, ENDS["CAT"][::order])
    assert twice is once
    assert refusal(events) == "CAT is already found"


def test_letters_are_taken_as_drawn_before_they_are_reversed():
    state, _ = select(begin(small_start()), ENDS["STOP"][::-1])
    assert list(state.finds) == ["POTS"]
    state, _ = select(state, ENDS["STOP"][::-1])
    assert list(state.finds) == ["POTS", "STOP"]


def test_a_second_occurrence_counts_and_keeps_the_cells_chosen():
    state, _ = select(begin(small_start()), ((3, 0), (3, 2)))
    assert state.finds["CAT"].cells == ((3, 0), (3, 1), (3, 2))


def test_found_cells_stay_usable():
    state, _ = select(begin(small_start()), ENDS["RAINBOW"], ENDS["RAIN"], ENDS["NURS"])
    assert state.scores == (30,)


@pytest.mark.parametrize(
    ("level", "cells", "reason"),
    [
        ("hard", ((1, 1), (1, 1)), "A word needs more than one letter"),
        ("hard", ((0, 0), (1, 2)), "That is not a straight line"),
        ("hard", ((0, 0), (2, 2), (0, 3)), "That is not a straight line"),
        ("hard", ((0, 0), (0, 8)), "That is off the board"),
        ("hard", ((0, 0), (-1, 0)), "That is off the board"),
        ("easy", ((0, 0), (3, 0)), "Words run right or left"),
        ("intermediate", ((0, 0), (3, 3)), "Words run right, left, down or up"),
    ],
)
def test_no_attempt_costs_nothing_and_says_why(level, cells, reason):
    state = begin(small_start(level=level))
    after, events = select(state, cells)
    assert (after, refusal(events)) == (state, reason)


def test_a_line_may_be_drawn_against_a_forwards_only_direction():
    start = small_start()
    puzzle = replace(start.puzzle, spec=replace(start.puzzle.spec, directions=((0, 1),)))
    state, _ = select(begin(replace(start, puzzle=puzzle)), ENDS["CAT"][::-1])
    assert list(state.finds) == ["CAT"]


def test_a_line_across_a_gap_in_a_shape_is_no_attempt():
    start = small_start()
    puzzle = replace(start.puzzle, grid=(*GRID[:2], "QJU VKXQ", *GRID[3:]))
    _, events = select(begin(replace(start, puzzle=puzzle)), ((2, 0), (2, 5)))
    assert refusal(events) == "That line crosses a gap"


def test_three_misses_lose_classic_and_none_cost_relaxed():
    lost, events = select(begin(small_start()), WRONG, WRONG, WRONG)
    assert (lost.lives, lost.outcome, events[-1]) == (0, "lost", Ended("lost"))
    assert refusal(select(lost, ENDS["CAT"])[1]) == "The game is over"
    relaxed, events = select(begin(small_start("relaxed")), *[WRONG] * 9)
    assert (relaxed.lives, relaxed.outcome, type(events[0])) == (None, None, Missed)


def test_secret_words_score_but_are_not_needed_to_win():
    start = small_start(words=("CAT", "RAIN"), secret=("RAIN",))
    assert select(begin(start), ENDS["CAT"])[0].outcome == "won"
    state, _ = select(begin(start), ENDS["RAIN"])
    assert (state.scores, state.outcome) == ((10,), None)


def test_hints_give_the_first_letter_then_the_direction_then_the_word():
    state = begin(small_start(words=("RAINBOW", "RAIN")))
    shown = []
    for _ in range(4):
        state, events = apply(state, Hint(at=0))
        shown.append(state.puzzle.read(state.hint_cells))
    assert shown == ["R", "RA", "RAIN", "RAIN"]
    assert state.assisted and isinstance(events[0], Refused)
    assert select(state, ENDS["RAIN"])[0].hint_cells == ()


def test_the_lab_assists_and_giving_up_loses():
    assert apply(begin(small_start()), Lab(at=0))[0].assisted
    assert apply(begin(small_start("relaxed")), Finish(at=0))[0].outcome == "lost"


def test_snakes_take_any_chain_and_nothing_else():
    state = begin(pack_start(path="snake"))
    target = state.unfound[0]
    assert list(select(state, target.cells[::-1])[0].finds) == [target.letters]
    for broken in (((0, 0), (1, 1)), ((0, 0), (0, 2)), ((0, 0), (0, 1), (0, 0))):
        assert select(state, broken)[0] is state


@pytest.mark.parametrize(
    "move",
    [Select(WRONG, at=5, player=1), TimeOut(at=5), Deal(small_start().puzzle, at=5), Select(WRONG, at=0)],
    ids=["stranger", "time-out without a deadline", "deal in mid-board", "clock running backwards"],
)
def test_a_replay_refuses_a_move_that_could_not_have_been_made(move):
    with pytest.raises(InputError, match="move 2 is against the rules"):
        replay(small_start(), [Hint(at=1), move])


cells = st.tuples(st.integers(-1, 5), st.integers(-1, 8))


@settings(derandomize=True, deadline=None)
@given(st.lists(st.tuples(cells, cells) | st.sampled_from(list(ENDS.values())), max_size=25))
def test_score_and_lives_follow_from_the_moves_whatever_is_selected(selections):
    state, accepted, told = begin(small_start()), [], []
    for at, ends in enumerate(selections):
        before = state
        state, events = apply(state, Select(ends, at=at))
        told += events
        accepted += [Select(ends, at=at)] * (state is not before)
    assert state.scores == (10 * sum(isinstance(event, Found) for event in told),)
    assert state.lives == 3 - sum(isinstance(event, Missed) for event in told)
    assert all(state.puzzle.read(find.cells) == letters for letters, find in state.finds.items())
    assert (state.outcome == "won") == (len(state.finds) == len(ENDS))
    assert replay(small_start(), accepted) == state
