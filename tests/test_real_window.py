"""Real X events, in a real window. A headless twin gets the same input, and says what should be on screen."""

import json
import subprocess
import sys

import pytest

from game.storage.store import Store
from tests.support.x11 import GAME, SCREEN, Display, RealKeyboard, RealMouse, RealTouch, wait_for

PUZZLE = ("--pack", "animals", "--seed", "7", "--level", "hard")
# ALSA with no configuration has no devices, whatever sound card is fitted.
NO_AUDIO = {"SDL_AUDIODRIVER": "alsa", "ALSA_CONFIG_PATH": "/dev/null"}


@pytest.fixture
def display(tmp_path):
    with Display(tmp_path) as display:
        display.start()
        yield display


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "real"


@pytest.fixture
def play(display, folder, launch):
    """Opens a board in a real window, and its twin."""

    def start(**env):
        window = display.open("play", *PUZZLE, "--data-dir", folder, **env)
        (saved,) = wait_for(Store(folder).saves.all, "the first save")
        twin = launch(start=saved.save.start, size=window.rect.size)
        expect_board(window, twin)
        return window, twin

    return start


def expect_board(window, twin):
    window.expect(twin, twin.scene.board.frame)


def expect_pause(window, twin):
    window.expect(twin, twin.find("Resume").rect)


def expect_saved_words(folder, count):
    wait_for(lambda: [len(saved.save.found) for saved in Store(folder).saves.all()] == [count], "the save")


def find_one(hand, folder):
    state = hand.game.state
    hand.trace(state.unfound[0].cells)
    expect_saved_words(folder, state.words_found + 1)
    expect_board(hand.window, hand.game)


def finish(hand, folder):
    hand.solve()
    hand.game.wait(3)
    assert hand.game.showing == "Results"
    hand.window.expect(hand.game, hand.game.scene.page.focus.rect)
    (record,) = json.loads(subprocess.check_output([*GAME, "records", "--format=json", "--data-dir", folder]))
    assert (record["won"], record["score"], record["assisted"]) == (True, 120, False)


@pytest.mark.parametrize("kind", [RealMouse, RealKeyboard, RealTouch])
def test_a_whole_game_ends_in_its_record(play, folder, kind):
    window, twin = play(SDL_MOUSE_TOUCH_EVENTS=str(int(kind is RealTouch)))
    hand = kind(twin, window)
    # A finger leaves no cursor on the board, so the picture also shows which device the game saw.
    find_one(hand, folder)
    finish(hand, folder)


def test_a_resized_window_is_redrawn_and_takes_drags(play, folder):
    window, twin = play()
    for size in [(800, 600), (700, 980)]:
        window.resize(size)
        twin.resize(size)
        expect_board(window, twin)
        find_one(RealMouse(twin, window), folder)


def test_f11_fills_the_screen_and_comes_back(play, folder):
    window, twin = play()
    for size in [SCREEN, window.rect.size]:
        window.press("F11")
        twin.resize(size)
        expect_board(window, twin)
        find_one(RealKeyboard(twin, window), folder)


def test_a_small_screen_is_filled_and_not_overrun(tmp_path, folder):
    with Display(tmp_path, (800, 480)) as display:
        display.start()
        window = display.open("--data-dir", folder)
        wait_for(lambda: window.rect == (0, 0, 800, 480), "the window to fill the screen")


def test_losing_the_focus_pauses(play, display, folder, tmp_path):
    window, twin = play()
    other = display.open("--data-dir", tmp_path / "other")
    display.xdotool("windowminimize", other.number, "windowactivate", "--sync", window.number)
    twin.scene.interrupt()
    twin.frame()
    expect_pause(window, twin)
    keys = RealKeyboard(twin, window)
    keys.press("confirm")
    find_one(keys, folder)


def test_a_killed_game_opens_paused_and_enter_continues_it(play, display, folder, launch):
    window, twin = play()
    for _ in range(2):
        find_one(RealMouse(twin, window), folder)
    window.process.kill()
    twin.kill()
    wait_for(lambda: not display.xdotool("getwindowname", window.number, check=False), "the window to go")

    window, twin = display.open("--data-dir", folder), launch()
    expect_pause(window, twin)
    RealKeyboard(twin, window).press("confirm")
    assert twin.state.words_found == 2
    expect_board(window, twin)
    finish(RealMouse(twin, window), folder)


def test_it_plays_and_quits_cleanly_with_no_audio_device(play, display, folder):
    probe = [sys.executable, "-c", "import pygame; pygame.mixer.init()"]
    assert b"pygame.error" in subprocess.run(probe, env=display.env | NO_AUDIO, capture_output=True).stderr
    window, twin = play(**NO_AUDIO)
    find_one(RealMouse(twin, window), folder)
    window.process.terminate()
    assert window.process.wait(60) == 0
