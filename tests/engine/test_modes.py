"""What Arcade, Versus and Hunt add to the rules."""

from copy import replace
from statistics import median

import pytest

from game.content.catalog import dictionary_start
from game.engine.events import Cleared, Reason, Refused
from game.engine.modes.arcade import Arcade, gold_word, multiplier
from game.engine.modes.hunt import progress_by_length
from game.engine.moves import Finish, Hint, Lab, Select, TimeOut
from game.engine.puzzle import Spec
from game.engine.rules import apply, begin, due_move
from game.engine.state import Run
from tests.support.games import ENDS, GRID, WRONG, small_start
from tests.support.players import PLAYERS, play_run

AFTER_GOLD = 20_000


def arcade(**options):
    return begin(small_start("arcade", run=Run(1, "easy"), **options))


def select(state, cells, at, player=0):
    return apply(state, Select(ENDS.get(cells, cells), at=at, player=player))


def test_a_find_adds_time_and_quick_finds_multiply():
    state, events = select(arcade(), "CAT", AFTER_GOLD)
    assert state.time_left(AFTER_GOLD) == 55_000 + events[0].added_ms > 60_000
    state, _ = select(state, "RAIN", AFTER_GOLD + 6_999)
    assert (state.scores, multiplier(state, state.at)) == ((10 + 20,), 3)
    state, _ = select(state, "STOP", state.at + 7_000)
    assert state.scores == (10 + 20 + 10,)


def test_a_miss_breaks_the_combo_and_costs_seconds():
    found, _ = select(arcade(), "CAT", AFTER_GOLD)
    missed, _ = select(found, WRONG, AFTER_GOLD)
    assert (multiplier(missed, AFTER_GOLD), found.deadline - missed.deadline) == (1, 4_000)
    assert select(arcade(), WRONG, 72_000)[0].outcome == "finished"


def test_the_gold_word_is_worth_triple_for_a_short_while():
    gold = gold_word(arcade(), 0)
    assert select(arcade(), gold.cells, 11_999)[0].scores == (30,)
    assert select(arcade(), gold.cells, 12_000)[0].scores == (10,)


def test_clearing_a_board_pays_a_bonus_and_does_not_end_the_run():
    state, events = select(arcade(words=("CAT",)), "CAT", AFTER_GOLD)
    assert (state.scores, state.outcome, type(events[-1])) == ((60,), None, Cleared)


def test_nothing_counts_once_time_is_up():
    assert due_move(arcade(), 74_999) is None
    assert due_move(arcade(), 80_000) == TimeOut(at=75_000)
    assert select(arcade(), "CAT", 75_000)[1] == [Refused(Reason("time_up"))]


@pytest.mark.parametrize("move", [Hint(at=0), Lab(at=0)])
def test_arcade_and_versus_take_no_help(move):
    for state in (arcade(), begin(small_start("versus", players=2))):
        assert apply(state, move)[0] is state


def test_boards_start_tiny_and_easy_and_grow_from_the_seed():
    run = Run(5, "intermediate")
    specs = [Arcade().board_spec(run, "line", stage) for stage in (0, 2, 4, 30)]
    assert [(s.rows, s.level) for s in specs] == [(5, "easy"), (7, "intermediate"), (9, "hard"), (12, "hard")]
    assert len({spec.seed for spec in specs}) == 4


@pytest.mark.parametrize("path", ["line", "snake"])
def test_a_run_lasts_two_to_six_minutes_and_better_players_last_longer(path):
    minutes = [
        median(play_run(Run(seed, "intermediate"), path, player).at / 60_000 for seed in range(3))
        for player in PLAYERS.values()
    ]
    assert minutes == sorted(minutes) and minutes[0] >= 2 and minutes[-1] <= 6


def test_the_first_to_submit_claims_the_word():
    state, _ = select(begin(small_start("versus", players=3)), "CAT", 10, player=2)
    state, events = select(state, "CAT", 10, player=0)
    assert (state.scores, state.leaders, type(events[0])) == ((0, 0, 10), [2], Refused)


def test_a_miss_freezes_that_player_alone_and_briefly():
    state, _ = select(begin(small_start("versus", players=2)), WRONG, 1000)
    assert select(state, "CAT", 3999)[1] == [Refused(Reason("frozen", {"player": 1}))]
    assert select(state, "CAT", 3999, player=1)[0].scores == (0, 10)
    assert select(state, "CAT", 4000)[0].scores == (10, 0)


def test_a_find_a_miss_or_the_clock_ends_a_turn():
    state = begin(small_start("versus", players=3, turns=True))
    assert select(state, "CAT", 0, player=1)[1] == [Refused(Reason("not_your_turn", {"player": 1}))]
    state, _ = select(state, "CAT", 1000)
    state, _ = select(state, WRONG, 2000, player=1)
    assert (state.turn, due_move(state, 21_999)) == (2, None)
    assert apply(state, due_move(state, 22_000))[0].turn == 0


def test_the_rival_finishes_a_board_alone_and_sooner_on_a_harder_level():
    def finish(level):
        state = begin(small_start("versus", level, words=("CAT", "RAIN", "RAINBOW"), players=2, rival=True))
        while move := due_move(state, 10**6):
            state, _ = apply(state, move)
        assert (state.outcome, state.scores) == ("won", (0, 30))
        return state.at

    assert finish("hard") < finish("intermediate") < finish("easy")


def test_a_hunt_counts_common_words_by_length_and_rare_ones_as_a_bonus():
    state = begin(dictionary_start("hunt", Spec(level="hard"), fixed=True))
    rare = next(target for target in state.puzzle.targets if target.secret)
    common = next(target for target in state.unfound if len(target.letters) == 5)
    state, _ = select(select(state, rare.cells, 0)[0], common.cells, 0)
    assert (state.scores, state.lives) == ((20,), 3)
    assert [found for length, (found, _) in progress_by_length(state).items() if found or length == 5] == [1]
    assert apply(state, Finish(at=0))[0].outcome == "finished"


def test_a_hunt_takes_a_life_for_a_non_word_but_not_for_a_short_or_rude_one():
    start = small_start("hunt", words=("RAINBOW",))
    state = begin(replace(start, puzzle=replace(start.puzzle, grid=(*GRID[:4], "BUTTERJK"))))
    assert select(state, WRONG, 0)[0].lives == 2
    assert select(state, "CAT", 0)[0] is state
    assert select(state, ((4, 0), (4, 3)), 0)[0] is state
