from copy import replace

import pytest

from game.engine.checking import check_puzzle
from game.engine.events import Missed, Reason, Refused
from game.engine.modes import MODES
from game.engine.modes.rivals import RIVALS
from game.engine.modes.versus import RoundWon, Tied, rival_plan
from game.engine.moves import Finish
from game.engine.rules import apply, begin, due_move
from tests.support.games import WRONG, pack_start, select, small_start
from tests.support.players import PLAYERS, dealt, play

RULES = MODES["versus"].rules


def claim(state, *players):
    """Each of these players in turn finds the next word."""
    for player in players:
        state, events = select(state, state.unfound[0].cells, state.at + 1, player)
    return state, events


def alone(state):
    """The end of a match in which only the rival moves, and all that it did."""
    events = []
    while move := due_move(state, 10**7):
        state, more = apply(state, move)
        state, events = dealt(state), events + more
    return state, events


def test_the_first_to_submit_claims_the_word():
    state, _ = select(begin(small_start("versus", players=3)), "CAT", 10, player=2)
    state, events = select(state, "CAT", 10, player=0)
    assert (state.scores, RULES.winners(state), type(events[0])) == ((0, 0, 10), [2], Refused)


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


def test_a_round_ends_once_it_cannot_be_lost_and_two_rounds_win_the_match():
    state, events = claim(begin(pack_start("versus", players=2, rounds=3)), *[1] * 7)
    assert (events[-1], len(state.unfound), state.outcome) == (RoundWon(1), 5, None)
    state = dealt(claim(dealt(state), *[0] * 7)[0])
    assert (state.board_index, state.own.round_winners) == (2, (1, 0))
    state, _ = claim(state, *[1] * 5, *[0] * 7)
    assert (state.outcome, RULES.winners(state)) == ("won", [0])


def test_the_third_round_is_not_played_after_two_wins():
    state, _ = claim(dealt(claim(begin(pack_start("versus", players=2, rounds=3)), *[0] * 7)[0]), *[0] * 7)
    assert (state.outcome, state.board_index) == ("won", 1)


@pytest.mark.parametrize("path", ["line", "snake"])
@pytest.mark.parametrize("level", ["easy", "intermediate", "hard"])
def test_a_tie_goes_to_one_more_word_among_the_tied(path, level):
    start = pack_start("versus", level=level, path=path, players=3)
    start = replace(start, puzzle=replace(start.puzzle, targets=start.puzzle.targets[:4]))
    state, events = claim(begin(start), 0, 2, 0, 2)
    assert events[-1] == Tied((0, 2))
    state = dealt(state)
    check_puzzle(state.puzzle)
    (word,) = state.unfound
    assert select(state, word.cells, state.at, 1)[1] == [Refused(Reason("sitting_out", {"player": 2}))]
    state, _ = claim(state, 2)
    assert (state.outcome, RULES.winners(state)) == ("won", [2])


def test_three_rounds_with_three_winners_go_to_sudden_death():
    state = begin(pack_start("versus", players=3, rounds=3))
    for player in range(3):
        state, events = claim(state, *[player] * 7)
        state = dealt(state)
    assert (events[-1], len(state.unfound)) == (Tied((0, 1, 2)), 1)
    state, _ = claim(state, 1)
    assert (state.outcome, RULES.winners(state)) == ("won", [1])


def test_an_imported_board_gives_later_rounds_its_own_words():
    state = dealt(claim(begin(small_start("versus", words=("CAT",), players=2, rounds=3)), 0)[0])
    assert (state.board_index, list(state.targets)) == (1, ["CAT"])


def test_under_the_first_rules_a_tie_stands():
    state, _ = claim(begin(small_start("versus", words=("CAT", "RAIN"), players=2, rules=1)), 0, 1)
    assert (state.outcome, RULES.winners(state)) == ("won", [0, 1])


def test_a_match_that_is_stopped_goes_to_whoever_has_more_rounds():
    state, _ = claim(dealt(claim(begin(pack_start("versus", players=2, rounds=3)), *[1] * 7)[0]), 0, 0)
    assert RULES.winners(apply(state, Finish(at=state.at))[0]) == [1]


@pytest.mark.parametrize("name", RIVALS)
def test_a_rival_keeps_its_word_unless_that_word_is_taken(name):
    state = begin(pack_start("versus", players=2, rival=True, rival_name=name))
    plan = rival_plan(state)
    for other in [target for target in state.unfound if target != plan.target][:5]:
        state, _ = select(state, other.cells, plan.at - 500)
        assert rival_plan(state) == plan
    state, _ = select(state, plan.target.cells, plan.at - 1)
    assert rival_plan(state).target != plan.target and due_move(state, plan.at + 2000) is None


def test_each_rival_has_its_habits():
    def match(name):
        state, events = alone(begin(pack_start("versus", players=2, rival=True, rival_name=name)))
        assert state.scores == (0, 120)
        finds = list(state.finds.values())
        return [len(f.cells) for f in finds], [min(f.cells) for f in finds], Missed in map(type, events)

    (pip, _, pip_slips), (_, bruno, bruno_slips), (vesper, _, vesper_slips) = map(match, RIVALS)
    assert (pip, bruno, vesper) == (sorted(pip), sorted(bruno), sorted(vesper, reverse=True))
    assert (pip_slips, bruno_slips, vesper_slips) == (True, False, False)


def test_a_rival_is_quicker_on_a_harder_level():
    def finish(level):
        return alone(begin(small_start("versus", level, ("CAT", "RAIN", "RAINBOW"), players=2, rival=True)))[
            0
        ].at

    assert finish("hard") < finish("intermediate") < finish("easy")


def test_the_rivals_are_ever_harder_to_beat_and_no_match_is_tied():
    starts = [
        pack_start("versus", seed, "intermediate", players=2, rival=True, rounds=3) for seed in range(8)
    ]

    def wins(name):
        ends = [[*play(replace(start, rival_name=name), PLAYERS["average"])][-1] for start in starts]
        assert all(len(RULES.winners(end)) == 1 for end in ends)
        return sum(RULES.winners(end) == [0] for end in ends)

    assert wins("pip") > wins("bruno") > wins("vesper")
