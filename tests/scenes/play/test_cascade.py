"""Cascade and its duel, through real input."""

from copy import replace

import pytest

from game.content.cascade import cascade_start
from game.engine.cascade.setup import Options
from game.engine.state import Run
from tests.support.tour import begin, find, open_targets


def test_a_run_goes_from_the_title_to_a_full_well_and_its_score(launch, device):
    game = launch()
    hand = game.hand(device)
    hand.choose("cascade", "start")
    game.wait(2)
    find(game, hand, 4)
    assert (game.state.words_found, game.state.misses) == (4, 0)
    while game.showing == "PlayScene":
        game.wait(2)
    assert game.scene.title == "The well is full!" and game.scene.record.ranked
    assert "Words 4" in game.text


@pytest.mark.parametrize("device", ["mouse", "touch", "keyboard", "pad", "stick"])
def test_every_device_can_use_a_power_up(launch, device):
    game = launch()
    hand = game.hand(device)
    begin(game, "cascade")
    if device == "stick":
        hand.pause()
        hand.choose("torch")
    elif device in ("mouse", "touch"):
        hand.choose("torch-0")
    else:
        hand.press("2" if device == "keyboard" else "hint")
    assert game.state.own[0].torch_finds > 0


def test_a_drag_over_tiles_that_are_still_falling_never_misses(launch):
    game = launch()
    mouse = game.hand("mouse")
    begin(game, "cascade")
    find(game, mouse, 1)
    assert game.scene.board.is_shifting
    mouse.trace([(9, 0), (9, 1)])
    assert game.state.misses == 0
    game.wait(2)
    mouse.trace([(9, 0), (9, 1)])
    assert game.state.misses == 1


def test_a_run_is_resumed_after_a_kill(launch):
    game = launch()
    begin(game, "cascade")
    find(game, game.hand("mouse"), 7, pause=1)
    state = game.state
    game.kill()
    game = launch()
    game.hand("keyboard").press("confirm")
    assert (game.state.own[0].stack, game.state.scores) == (state.own[0].stack, state.scores)


def test_without_a_clock_no_wave_comes_until_words_are_found(launch):
    game = launch(start=cascade_start(Run(3, "easy"), options=Options(timed=False)))
    game.wait(70)
    assert game.state.own[0].wave == 1 and not game.shell.needs_drawing


def test_two_people_duel_at_once_on_one_touch_screen(launch):
    start = replace(cascade_start(Run(3, "easy"), mode="duel"), rival=False, sides=True)
    game = launch(start=start)
    game.wait(2)
    touch = game.hand("touch")
    paths = [
        [board.lattice.centre(cell) for cell in open_targets(game, player)[0].cells]
        for player, board in enumerate(game.scene.presenter.boards)
    ]
    for act, at in ((touch.down, 0), (touch.move, -1), (touch.up, -1)):
        for finger, path in enumerate(paths):
            act(path[at], finger)
    assert [side.words for side in game.state.own] == [1, 1]
