import pygame
import pytest

from game.input.gamepads import style_of
from game.ui.prompts import button_glyph
from tests.support.games import pack_start


@pytest.fixture
def game(launch):
    return launch(start=pack_start())


@pytest.fixture(params=["keyboard", "pad"])
def hand(request, game):
    return game.hand(request.param)


def test_a_fresh_press_at_the_edge_wraps_round(hand):
    assert hand.cursor() == (0, 0)
    hand.press("up")
    hand.press("left")
    assert hand.cursor() == (14, 14)
    hand.press("right")
    assert hand.cursor() == (14, 0)


def test_a_held_direction_stops_at_the_edge_and_so_does_a_selection(hand, game):
    hand.hold("right")
    game.wait(2)
    hand.let_go("right")
    assert hand.cursor() == (0, 14)
    hand.press("confirm")
    hand.press("right")
    assert hand.cursor() == (0, 14)


def test_a_held_direction_repeats_after_a_delay_until_it_is_let_go(hand, game):
    hand.hold("right")
    game.wait(0.2)
    assert hand.cursor() == (0, 1)
    game.wait(0.5)
    hand.let_go("right")
    game.wait(1)
    assert hand.cursor() == (0, 6)


def test_two_held_directions_repeat_as_a_diagonal(hand, game):
    hand.hold("right")
    hand.hold("down")
    game.wait(0.5)
    assert hand.cursor() == (4, 4)


def test_tab_leaves_the_board_and_comes_back(hand, game):
    visited = []
    for _ in range(3):
        hand.press("next")
        visited.append(game.scene.page.focus.id)
    assert visited == ["hint", "pause", "board"]


def test_escape_cancels_a_selection_and_otherwise_pauses(game):
    keys = game.hand("keyboard")
    keys.press("space")
    keys.press("right")
    keys.press("back")
    assert (game.showing, game.scene.game.selection.cells) == ("PlayScene", ())
    keys.press("back")
    assert game.showing == "Pause"


def test_stepping_back_shortens_a_snake(launch):
    keys = launch(start=pack_start(path="snake")).hand("keyboard")
    for command in ("confirm", "right", "down", "right", "left"):
        keys.press(command)
    assert keys.game.scene.game.selection.cells == ((0, 0), (0, 1), (1, 1))


def test_the_stick_has_a_dead_zone_steps_once_a_flick_and_repeats(game):
    pad = game.hand("pad")
    pad.tilt(0.3, 0.3)
    game.wait(1)
    assert pad.cursor() == (0, 0)
    for wobble in (0.6, 0.5, 0.6, 0.5, 0):
        pad.tilt(wobble, 0)
    assert pad.cursor() == (0, 1)
    pad.tilt(0.7, 0.7)
    game.wait(0.5)
    assert pad.cursor() == (4, 5)


def test_unplugging_pauses_and_another_pad_carries_on(game):
    pad = game.hand("pad")
    pad.hold("right")
    pad.put_down()
    game.frame()
    assert game.showing == "Pause"
    other = game.hand("pad")
    other.press("confirm")
    game.wait(1)
    assert other.cursor() == (0, 1)


def test_prompts_follow_the_device_last_used(game):
    for device, name in (("pad", "A"), ("keyboard", "Enter")):
        game.hand(device).press("right")
        assert game.scene.glyph("confirm").name == name


@pytest.mark.parametrize(
    ("name", "confirm", "pause"),
    [
        ("Xbox Series X Controller", "A", "Menu"),
        ("PS5 Controller", "Cross", "Options"),
        ("Nintendo Switch Pro", "A", "+"),
    ],
)
def test_prompts_match_the_make_of_pad(name, confirm, pause):
    assert [button_glyph(button, style_of(name)).name for button in (0, 6)] == [confirm, pause]


def test_keys_are_remapped_by_swapping_so_that_none_is_lost(launch):
    game = launch()
    keys = game.hand("keyboard")
    keys.choose("Settings", "Keys and buttons", "hint-key")
    keys.press("p")
    game.close()
    game = launch(start=pack_start())
    keys = game.hand("keyboard")
    keys.press("p")
    assert (game.state.hint_stage, game.scene.glyph("pause").name) == (1, "H")
    keys.press("h")
    assert game.showing == "Pause"


def test_buttons_are_remapped_and_restored(launch):
    game = launch()
    pad = game.hand("pad")
    pad.choose("Settings", "Keys and buttons", "back-button")
    pad.press(0)
    assert game.shell.settings.buttons == {"confirm": 1, "back": 0}
    pad.reach("Restore the defaults")
    pad.press(1)
    assert game.shell.settings.buttons == {}


@pytest.mark.parametrize("device", ["keyboard", "pad"])
@pytest.mark.parametrize("binding", ["up-key", "up-button"])
def test_back_keeps_a_binding_as_it_is(launch, device, binding):
    game = launch()
    hand = game.hand(device)
    hand.choose("Settings", "Keys and buttons", binding)
    hand.press("back")
    assert (game.showing, game.shell.settings.keys, game.shell.settings.buttons) == ("Controls", {}, {})


def test_a_key_held_as_focus_is_lost_does_not_stay_down(game):
    keys = game.hand("keyboard")
    keys.hold("right")
    game.send(pygame.WINDOWFOCUSLOST)
    keys.press("confirm")
    game.wait(1)
    assert keys.cursor() == (0, 1)


@pytest.mark.parametrize(("key", "held"), [("left ctrl", pygame.KMOD_LCTRL), ("left alt", pygame.KMOD_LALT)])
def test_a_modifier_key_works_when_it_is_bound(launch, key, held):
    game = launch()
    keys = game.hand("keyboard")
    keys.choose("Settings", "Keys and buttons", "confirm-key")
    keys.press(key, held)
    keys.reach("Restore the defaults")
    keys.press(key, held)
    assert game.shell.settings.keys == {}
