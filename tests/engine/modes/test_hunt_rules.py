from copy import replace

from game.content.catalog import dictionary_start
from game.engine.events import Found
from game.engine.modes import with_newest_rules
from game.engine.modes.hunt import AlsoFound, RankReached, progress_by_length, rank_of
from game.engine.moves import Finish
from game.engine.puzzle import Spec
from game.engine.rules import apply, begin
from tests.support.games import GRID, WRONG, select, small_start


def fixed_hunt():
    return dictionary_start("hunt", Spec(level="hard"), fixed=True)


def test_common_words_count_by_length_and_rare_ones_as_a_bonus():
    state = begin(replace(fixed_hunt(), rules=1))
    rare = next(target for target in state.puzzle.targets if target.secret)
    common = next(target for target in state.unfound if len(target.letters) == 5)
    state, _ = select(select(state, rare.cells, 0)[0], common.cells, 0)
    assert (state.scores, state.lives) == ((20,), 3)
    assert [found for length, (found, _) in progress_by_length(state).items() if found or length == 5] == [1]
    assert apply(state, Finish(at=0))[0].outcome == "finished"


def test_a_non_word_takes_a_life_but_a_short_or_rude_one_does_not():
    start = small_start("hunt", words=("RAINBOW",))
    state = begin(replace(start, puzzle=replace(start.puzzle, grid=(*GRID[:4], "BUTTERJK"))))
    assert select(state, WRONG, 0)[0].lives == 2
    assert select(state, "CAT", 0)[0] is state
    assert select(state, ((4, 0), (4, 3)), 0)[0] is state


def test_a_word_credits_the_shorter_words_inside_it_once():
    start = small_start("hunt", words=("RAINBOW", "RAIN", "STOP", "POTS"))
    state, (found, also, _) = select(begin(start), "RAINBOW", 0)
    assert (type(found), type(also), state.scores) == (Found, AlsoFound, (20,))
    assert [state.puzzle.read(find.cells) for find in also.finds] == ["RAIN"]
    assert select(select(begin(start), "RAIN", 0)[0], "RAINBOW", 0)[0].scores == (20,)
    assert list(select(begin(start), "STOP", 0)[0].finds) == ["STOP"]
    assert list(select(begin(replace(start, rules=1)), "RAINBOW", 0)[0].finds) == ["RAINBOW"]


def test_every_rank_is_climbed_in_order_and_the_last_takes_every_word():
    state, reached = begin(with_newest_rules(fixed_hunt())), []
    assert rank_of(state) == 0
    while not state.outcome:
        assert rank_of(state) < 6
        state, events = select(state, min(state.unfound, key=lambda t: len(t.letters)).cells, 0)
        reached += [event.rank for event in events if isinstance(event, RankReached)]
    assert reached == [1, 2, 3, 4, 5, 6]
