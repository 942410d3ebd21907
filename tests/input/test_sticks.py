import math

import pytest

from game.shell.joystick_setup import PATIENCE_MS
from tests.support.games import pack_start
from tests.support.hands import ArcadeStick


@pytest.fixture
def game(launch):
    return launch(start=pack_start())


def point(pad, degrees, tilt=1):
    """0° is right, and 90° is down."""
    pad.tilt(tilt * math.cos(math.radians(degrees)), tilt * math.sin(math.radians(degrees)))


def flick(pad, *angles):
    for degrees in angles:
        point(pad, degrees)
        pad.tilt(0, 0)


def marked_in_the_middle(game):
    pad = game.hand("pad")
    pad.walk((0, 0), (7, 7))
    pad.press("confirm")
    return pad


@pytest.mark.parametrize(("tilt", "column"), [(0.55, 4), (0.8, 6), (1, 9)])
def test_the_stick_glides_faster_with_more_tilt(game, tilt, column):
    pad = game.hand("pad")
    pad.tilt(tilt, 0)
    game.wait(0.9)
    assert pad.cursor() == (0, column)


def test_a_selection_swings_round_with_the_stick(game):
    pad = marked_in_the_middle(game)
    flick(pad, 0, 0)
    point(pad, 0)
    ends = []
    for degrees in (45, 90, 135, 180):
        point(pad, degrees)
        ends.append(pad.cursor())
    assert ends == [(10, 10), (10, 7), (10, 4), (7, 4)]


def test_the_ray_does_not_flicker_at_a_boundary_or_as_the_stick_returns(game):
    pad = marked_in_the_middle(game)
    ends = set()
    for degrees, tilt in ((15, 1), (28, 1), (20, 1), (31, 1), (22, 1), (70, 0.4), (170, 0.2)):
        point(pad, degrees, tilt)
        ends.add(pad.cursor())
    assert ends == {(7, 8)}


def test_a_flick_back_shortens_the_ray(game):
    pad = marked_in_the_middle(game)
    flick(pad, 45, 45, 45, 225)
    assert pad.cursor() == (9, 9)


def test_the_ray_keeps_to_the_directions_of_the_level(launch):
    pad = marked_in_the_middle(launch(start=pack_start(level="intermediate")))
    flick(pad, 55)
    assert pad.cursor() == (8, 7)


def test_rolling_the_stick_bends_a_snake(launch):
    game = launch(start=pack_start(path="snake", level="intermediate"))
    pad = game.hand("pad")
    pad.press("confirm")
    for degrees in (0, 30, 60, 90):
        point(pad, degrees)
    assert game.scene.game.selection.cells == ((0, 0), (0, 1), (1, 1))


def test_an_unmapped_stick_and_two_buttons_play_pause_and_win(game):
    stick = game.hand("stick")
    assert stick.device in game.shell.devices.gamepads.joysticks
    stick.press("back")
    assert game.showing == "Pause"
    stick.press("back")
    stick.solve()
    assert (game.state.outcome, game.state.misses) == ("won", 0)


def test_an_unmapped_joysticks_hat_steps_and_unplugging_it_pauses(game):
    stick = game.hand("stick")
    for bits in (2, 0, 4, 0):
        stick.hat(bits)
    assert stick.cursor() == (1, 1)
    stick.put_down()
    game.frame()
    assert game.showing == "Pause"


def test_a_joystick_is_set_up_by_its_own_controls_and_remembered(launch):
    game = launch()
    stick = game.hand("stick")
    for name in ("settings", "keys-and-buttons", "set-up-joystick-1"):
        game.hand("mouse").choose(name)
    # Mounted upside down, with its buttons the other way round. The second "down" is refused.
    for control in ("down", "down", "up", "right", "left", "back", "confirm", "back"):
        assert game.showing == "JoystickSetup"
        stick.press(control)
    assert game.showing == "Controls"
    game.close()
    game = launch(start=pack_start())
    stick = game.hand("stick")
    for control in ("up", "left", "back"):
        stick.press(control)
    assert game.scene.game.selection.cells == ((1, 1),)


def test_a_control_that_does_nothing_offers_the_set_up_once(launch, monkeypatch):
    monkeypatch.setattr(ArcadeStick, "build", (3, 5, 2, 0))
    game = launch()
    home, stick = game.showing, game.hand("stick")
    for expected in ("JoystickSetup", home):
        stick.tilt(0, -1, first_axis=3)
        stick.tilt(0, 0, first_axis=3)
        assert game.showing == expected
        game.wait(PATIENCE_MS / 1000 + 0.1)
    assert game.shell.settings.joysticks == {}
