from copy import replace
from random import Random

import pytest

from game.engine.directions import line_between
from game.engine.intent import Gesture, interpret
from game.engine.moves import Bonus, Select
from game.engine.rules import apply, begin
from tests.support.games import ENDS, WRONG, pack_start, small_start
from tests.support.simulated import Player

# STOPQCAT
# XRAINBOW
# QJUZVKXQ
# CATNJQZV
# POTSVXJK
REAL = {"STOP", "RAIN", "BOW"}


def meant(kind, cells, state=None, **options):
    """The letters that would be selected, or else what becomes of the selection."""
    state = state or begin(small_start())
    intent = interpret(state, Gesture(kind, cells, **options), 0, 0, REAL.__contains__)
    if isinstance(intent, str):
        return intent
    letters = state.puzzle.read(line_between(intent.cells[0], intent.cells[-1]))
    return f"bonus {letters}" if isinstance(intent, Bonus) else letters


@pytest.mark.parametrize(
    ("cells", "letters"),
    [
        (((1, 1), (1, 4)), "RAIN"),
        (((1, 1), (1, 5)), "RAIN"),
        (((1, 0), (1, 4)), "RAIN"),
        (((1, 1), (1, 6)), "RAINBOW"),
        (((1, 7), (1, 2)), "WOBNIAR"),
        (((0, 0), (0, 2)), "STO"),
        (((4, 0), (4, 5)), "POTSVX"),
    ],
    ids=["exact", "past", "early", "short", "short backwards", "short of four letters", "two past"],
)
def test_a_drag_may_slip_by_one_cell(cells, letters):
    assert meant("drag", cells) == letters


def test_two_letters_take_a_word_from_either_end_by_keys_but_not_by_drag():
    assert meant("confirm", ((3, 3), (2, 2))) == "NURS"
    assert meant("confirm", ((1, 7), (1, 6))) == "WOBNIAR"
    assert meant("confirm", ((2, 4), (2, 5))) == "VK"
    assert meant("drag", ((1, 7), (1, 6))) == "WO"


def test_any_true_occurrence_is_completed():
    assert meant("confirm", ((3, 0), (3, 1))) == "CAT"


def test_two_letters_prefer_an_unfound_word_and_otherwise_name_the_found_one():
    state, start = begin(small_start()), ((1, 1), (1, 2))
    for expected in ("RAINBOW", "RAIN"):
        assert meant("confirm", start, state) == expected
        state = apply(state, Select(ENDS[expected], at=0))[0]
    assert meant("confirm", start, state) == "RAINBOW"


def test_a_hunt_forgives_no_slip_and_completes_nothing():
    state = begin(small_start("hunt"))
    assert meant("drag", ((1, 1), (1, 5)), state) == "RAINB"
    assert meant("confirm", ((1, 1), (1, 2)), state) == "RA"


def test_a_run_waits_while_it_begins_a_longer_word():
    assert meant("run", ENDS["RAIN"]) == "continue"
    assert meant("stop", ENDS["RAIN"]) == "RAIN"
    assert meant("run", ENDS["RAINBOW"]) == "RAINBOW"
    after_rainbow = apply(begin(small_start()), Select(ENDS["RAINBOW"], at=0))[0]
    assert meant("run", ENDS["RAIN"], after_rainbow) == "RAIN"


def test_taps_that_stop_short_are_never_a_move():
    assert meant("stop", ((1, 1), (1, 2))) == "continue"
    assert meant("ends", ((1, 1), (1, 3))) == "continue"
    assert meant("stop", WRONG) == "drop"


def test_a_real_word_of_four_letters_is_a_bonus_from_either_end():
    state = begin(small_start(words=("CAT",)))
    assert meant("drag", ((1, 4), (1, 1)), state) == "bonus RAIN"
    assert meant("drag", ((1, 5), (1, 7)), state) == "BOW"


def test_a_lapsed_selection_finds_but_never_misses():
    assert meant("ends", ENDS["CAT"], lapsed=True) == "CAT"
    assert meant("ends", WRONG, lapsed=True) == "restart"
    assert meant("ends", WRONG) == "VKXQ"


def test_an_exact_word_comes_before_a_near_one():
    assert meant("drag", ENDS["CAT"], near=(ENDS["RAIN"],)) == "CAT"
    assert meant("drag", WRONG, near=(ENDS["RAIN"],)) == "RAIN"


def test_a_snake_may_slip_by_one_cell_too():
    state = begin(pack_start(path="snake", level="intermediate"))
    cells = max(state.unfound, key=lambda target: len(target.cells)).cells
    assert interpret(state, Gesture("drag", cells[:-1]), 0, 0, REAL.__contains__) == Select(cells, at=0)


@pytest.fixture(scope="module")
def starts():
    return [pack_start("relaxed", seed) for seed in range(30)]


def test_a_word_takes_at_most_ten_presses(starts):
    players = [Player(start).play_by_keys(Random(1)) for start in starts]
    assert sum(player.presses for player in players) <= 10 * 12 * len(starts)
    assert not any(player.state.misses for player in players)


def test_a_sloppy_finger_misses_ten_times_less(starts):
    plain, helped = (
        sum(Player(start, helped).play_sloppily(Random(start.seed), 0.3).state.misses for start in starts)
        for helped in (False, True)
    )
    assert plain > 100 and helped <= plain / 10


@pytest.mark.parametrize("by_keys", [False, True])
def test_random_guessing_loses(starts, by_keys):
    ends = [
        Player(replace(start, mode="classic")).guess(Random(start.seed), by_keys).state for start in starts
    ]
    assert {end.outcome for end in ends} == {"lost"}
    assert sum(end.words_found for end in ends) < len(ends) / 2
