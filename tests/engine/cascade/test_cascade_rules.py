from copy import replace

import msgspec
import pytest

from game.content.cascade import cascade_start
from game.engine.cascade import pace
from game.engine.cascade.setup import Options
from game.engine.cascade.stack import Stack, Word
from game.engine.cascade.well import grid_of
from game.engine.events import Refused
from game.engine.limits import InputError
from game.engine.modes import any_move, rules_of
from game.engine.modes.cascade.side import (
    AllClear,
    Burst,
    Earned,
    Land,
    Landed,
    Overflowed,
    Queued,
    Sent,
    Wave,
    board_of,
)
from game.engine.moves import Select
from game.engine.rude import rude_words
from game.engine.rules import begin, replay
from game.engine.state import Run, Start
from tests.support.cascade_players import PLAYERS, Game, play_run
from tests.support.naive_well import problems

RUN = Run(7, "intermediate")
# OWL stands in the middle of CAT. PIG and HEN are whole.
SPLIT = Stack(
    ("C", "LWOA", "T", "", "PH", "IE", "GN"), tuple(Word(w.lower(), w) for w in ("CAT", "OWL", "PIG", "HEN"))
)


def split_game(mode="cascade", rival=False, **options):
    start = cascade_start(RUN, options=Options(**options), mode=mode)
    setup = replace(start.cascade, first=SPLIT)
    return Game(replace(start, cascade=setup, puzzle=board_of(SPLIT, start.puzzle.spec), rival=rival))


def take(game, letters, player=0):
    board = game.state.own[player].board
    return game.take(next(target for target in board.targets if target.letters == letters), player)


def hold(game, *powers):
    game.state = replace(game.state, own=(replace(game.side, held=powers), *game.state.own[1:]))


def of_type(events, kind):
    return [event for event in events if isinstance(event, kind)]


def test_a_fall_joins_a_waiting_word_and_taking_it_is_a_chain():
    game = split_game()
    assert game.side.readable == {"OWL", "PIG", "HEN"}
    take(game, "OWL")
    (burst,) = of_type(take(game, "CAT"), Burst)
    assert (burst.combo, burst.chain) == (2, 1)
    assert game.state.scores == (150 + (150 + 100) * 2,)


def test_a_word_joined_by_an_earlier_fall_is_no_chain():
    game = split_game()
    take(game, "OWL")
    take(game, "PIG")
    assert of_type(take(game, "CAT"), Burst)[0].chain == 0


def test_a_word_is_taken_along_any_direction_even_on_easy():
    game = Game(cascade_start(Run(1, "easy")))
    assert len(game.side.board.spec.permitted) == 8
    cells = game.side.board.targets[0].cells
    assert of_type(game.play(Select((cells[-1], cells[0]), at=0)), Burst)


def test_a_slow_find_or_a_miss_ends_the_combo():
    game = split_game()
    take(game, "PIG")
    game.wait(pace.combo_ms(game.side.combo))
    assert of_type(take(game, "HEN"), Burst)[0].combo == 1
    game.miss()
    assert of_type(take(game, "OWL"), Burst)[0].combo == 1


def test_an_empty_well_pays_a_bonus_keeps_the_combo_and_is_refilled_at_once():
    game = split_game()
    events = [event for word in ("PIG", "HEN", "OWL", "CAT") for event in take(game, word)]
    assert of_type(events, AllClear) == [AllClear(0, 4_000)]
    game.wait(1_500)
    assert (len(game.side.stack.words), game.side.wave) == (pace.REFILL_WORDS, 2)
    game.wait(pace.combo_ms(game.side.combo) - 1_000)
    assert game.side.combo_at(game.now) == 4


def test_a_wave_is_shown_five_seconds_before_it_lands():
    game = split_game()
    lands_at = game.side.wave_at
    game.wait(lands_at - 5_300)
    assert not game.side.queue
    game.wait(5_299)
    assert game.side.queue
    assert isinstance(game.play(Land(at=game.now))[0], Refused)
    game.wait(1)
    assert len(game.side.stack.words) == 7


def test_an_idle_run_ends_when_a_wave_does_not_fit():
    game = Game(cascade_start(RUN))
    game.wait(600_000)
    assert game.state.outcome == "finished"
    assert game.side.stack.under(of_type(game.events, Overflowed)[0].drop.stack).height > 10


def test_freeze_holds_the_wave_and_is_not_wasted_while_frozen():
    game = split_game()
    hold(game, "freeze", "freeze")
    lands_at = game.side.wave_at
    game.use("freeze")
    assert game.use("freeze")[0].reason.code == "power_not_now"
    game.wait(lands_at + pace.FREEZE_MS - 1)
    assert (game.side.wave, game.side.held) == (1, ("freeze",))
    game.wait(1)
    assert game.side.wave == 2


def test_the_torch_lasts_three_finds():
    game = split_game()
    game.use("torch")
    lit = []
    for word in ("PIG", "HEN", "OWL"):
        lit.append(game.side.torch_finds > 0)
        take(game, word)
    assert (lit, game.side.torch_finds) == ([True] * 3, 0)
    assert game.use("torch")[0].reason.code == "power_not_held"


def test_blast_takes_the_word_that_lowers_the_stack_most():
    game = split_game()
    hold(game, "blast")
    game.use("blast")
    assert list(game.state.finds) == ["OWL"]
    assert (game.state.scores, game.side.combo) == ((150,), 0)


def test_combos_earn_each_power_up_in_turn():
    game = Game(cascade_start(RUN))
    while game.side.words < 19:
        game.take() if game.side.board.targets else game.wait(250)
    assert [event.power for event in of_type(game.events, Earned)] == ["freeze", "blast", "torch"]


def test_without_a_clock_a_wave_comes_after_three_finds_that_are_not_chains():
    game = split_game(timed=False)
    game.wait(600_000)
    game.miss()
    for word in ("OWL", "CAT", "PIG"):
        take(game, word)
        game.wait(20_000)
    assert (game.side.wave, game.side.finds_left, game.side.combo_at(game.now)) == (1, 1, 3)
    take(game, "HEN")
    game.wait(2_000)
    assert game.side.wave == 2


@pytest.mark.parametrize("goal", [{"goal_words": 9}, {"goal_waves": 3}])
def test_a_goal_is_won_with_one_worlds_words_and_lost_by_overflow(goal):
    start = cascade_start(RUN, options=Options(**goal), worlds=["reef"])
    game = play_run(start, PLAYERS["average"])
    assert game.state.outcome == "won"
    assert game.side.words == 9 if "goal_words" in goal else (game.side.wave, game.side.stack) == (3, Stack())
    assert set(game.state.finds) <= {word.letters for word in start.cascade.pools[0].words}
    assert not rules_of(start).is_standard(start)
    idle = Game(cascade_start(RUN, options=Options(goal_waves=30)))
    idle.wait(600_000)
    assert idle.state.outcome == "lost"


def test_the_world_changes_every_three_waves():
    start = cascade_start(RUN)
    game = play_run(start, PLAYERS["slow"])
    waves = [event.drop.stack for event in of_type(game.events, Landed)]
    assert len(waves) >= 3
    for number, wave in enumerate(waves, 2):
        assert set(wave.words) <= set(start.cascade.pools[(number - 1) // 3].words)


def test_a_chain_sends_a_word_to_the_other_well():
    game = split_game("duel")
    take(game, "OWL", 1)
    assert of_type(take(game, "CAT", 1), Sent) == [Sent(1)]
    game.wait(pace.SENT_WARNING_MS)
    assert [len(side.stack.words) for side in game.state.own] == [5, 2]
    assert [side.wave for side in game.state.own] == [1, 1]


def test_the_duel_goes_to_whoever_lasts():
    game = Game(cascade_start(RUN, mode="duel"))
    game.wait(600_000)
    assert (game.state.outcome, rules_of(game.state.start).winners(game.state)) == ("lost", [1])
    assert not of_type(game.events, Refused)


@pytest.mark.parametrize("choices", [{}, {"mode": "duel"}, {"options": Options(timed=False, goal_words=15)}])
def test_a_whole_game_has_no_dead_end_and_replays_from_json(choices):
    start, checked = cascade_start(RUN, **choices), set()

    def check(game):
        for stack in (side.stack for side in game.state.own):
            words = [word.letters for word in stack.words]
            assert not list(problems(grid_of(stack), words, rude_words("en"), checked))

    game = play_run(start, PLAYERS["slow"], check)
    assert of_type(game.events, Queued)
    stored = msgspec.json.encode((start, game.moves))
    assert replay(*msgspec.json.decode(stored, type=tuple[Start, list[any_move()]])) == game.state


@pytest.mark.parametrize(
    "wave",
    [
        Wave(Stack(("A",) * 7, (Word("dog", "DOG"),)), at=0),
        Wave(Stack(("C", "A", "T", "", "", "", ""), (Word("cat", "CAT"),)), at=0),
        Wave(Stack(("D", "O", "G", "", "", "", ""), (Word("dog", "DOG"),)), sent=True, at=0),
    ],
)
def test_a_damaged_wave_is_refused(wave):
    assert isinstance(split_game().play(wave)[0], Refused)


def test_a_damaged_start_is_refused():
    start = cascade_start(RUN)
    for setup in (None, replace(start.cascade, first=SPLIT), replace(start.cascade, first=Stack())):
        with pytest.raises(InputError):
            begin(replace(start, cascade=setup))


def test_a_well_that_runs_low_is_soon_topped_up():
    game = Game(cascade_start(Run(5, "easy")))
    while len(game.side.stack.words) > pace.FEW_WORDS:
        game.play(Select(game.side.board.targets[0].cells, at=game.now))
    game.wait(pace.HURRIED_MS)
    assert len(game.side.stack.words) == pace.REFILL_WORDS
