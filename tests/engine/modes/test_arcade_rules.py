from itertools import pairwise
from statistics import median

import pytest

from game.content.catalog import run_start
from game.engine.events import Cleared, Reason, Refused
from game.engine.modes import MODES
from game.engine.modes.arcade import gold_word, multiplier
from game.engine.moves import Hint, Lab, TimeOut
from game.engine.rules import apply, begin, due_move
from game.engine.state import Run
from tests.support.games import WRONG, select, small_start
from tests.support.players import PLAYERS, play

AFTER_GOLD = 20_000


def arcade(**options):
    return begin(small_start("arcade", run=Run(1, "easy"), **options))


def test_a_find_adds_time_and_scores_by_letter_and_quick_finds_multiply():
    state, events = select(arcade(), "CAT", AFTER_GOLD)
    assert state.time_left(AFTER_GOLD) == 10_000 + events[0].added_ms > 12_000
    state, _ = select(state, "RAIN", AFTER_GOLD + 6_999)
    assert (state.scores, multiplier(state, state.at)) == ((60 + 2 * 80,), 3)
    assert multiplier(state, state.at + 7_000) == 1


def test_the_clock_never_holds_more_than_it_began_with():
    assert select(arcade(), "CAT", 500)[0].time_left(500) == 30_000


def test_a_miss_breaks_the_combo_and_costs_seconds():
    found, _ = select(arcade(), "CAT", AFTER_GOLD)
    missed, _ = select(found, WRONG, AFTER_GOLD)
    assert (multiplier(missed, AFTER_GOLD), found.deadline - missed.deadline) == (1, 3_000)
    assert select(arcade(), WRONG, 27_000)[0].outcome == "finished"


def test_the_gold_word_is_worth_triple_for_a_short_while():
    gold = gold_word(arcade(), 0)
    early, late = (select(arcade(), gold.cells, at)[0].scores[0] for at in (11_999, 12_000))
    assert early == 3 * late > 0


def test_a_cleared_board_pays_for_the_seconds_left_and_does_not_end_the_run():
    state, events = select(arcade(words=("CAT",)), "CAT", AFTER_GOLD)
    assert (state.scores, state.outcome, type(events[-1])) == ((60 + 250 + 12 * 20,), None, Cleared)
    assert select(state, WRONG, AFTER_GOLD)[1] == [Refused(Reason("between_boards"))]


def test_the_first_rules_keep_their_numbers():
    state, _ = select(arcade(words=("CAT", "RAIN"), rules=1), WRONG, AFTER_GOLD)
    assert state.deadline == 71_000
    state, _ = select(select(state, "CAT", AFTER_GOLD)[0], "RAIN", AFTER_GOLD)
    assert (state.scores, state.deadline) == ((10 + 20 + 50,), 71_000 + 2 * 6_508 + 7_438)


def test_nothing_counts_once_time_is_up():
    assert due_move(arcade(), 29_999) is None
    assert due_move(arcade(), 80_000) == TimeOut(at=30_000)
    assert select(arcade(), "CAT", 30_000)[1] == [Refused(Reason("time_up"))]


@pytest.mark.parametrize("move", [Hint(at=0), Lab(at=0)])
def test_arcade_and_versus_take_no_help(move):
    for state in (arcade(), begin(small_start("versus", players=2))):
        assert apply(state, move)[0] is state


def test_boards_start_tiny_and_easy_and_grow():
    specs = [MODES["arcade"].rules.board_spec(Run(5, "intermediate"), "line", n) for n in (0, 2, 4, 30)]
    assert [(s.rows, s.level) for s in specs] == [(5, "easy"), (7, "intermediate"), (9, "hard"), (12, "hard")]
    assert len({spec.seed for spec in specs}) == 4


def runs(player, path="line", count=5):
    return [list(play(run_start("arcade", Run(seed, "intermediate"), path), player)) for seed in range(count)]


@pytest.mark.parametrize("path", ["line", "snake"])
def test_better_players_last_longer_and_nobody_outlasts_six_minutes(path):
    minutes = [median(run[-1].at / 60_000 for run in runs(player, path, 3)) for player in PLAYERS.values()]
    assert minutes == sorted(minutes) and minutes[0] > 0.6 and minutes[-1] <= 6


def test_a_slow_player_is_short_of_time_on_the_second_board():
    def least_left(run):
        return min(was.time_left(now.at) for was, now in pairwise(run) if was.board_index <= 1)

    assert median(map(least_left, runs(PLAYERS["slow"]))) < 10_000
