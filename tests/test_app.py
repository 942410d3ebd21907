"""The loop, the window, and what survives a stop."""

import gc
import weakref
from types import SimpleNamespace
from unittest.mock import patch

import pygame
import pytest

from game.app import App
from game.ui.draw.canvas import Canvas, PaintCache
from game.ui.draw.compositor import Compositor
from game.ui.window_size import first_size, holds_the_game
from tests.support.games import pack_start
from tests.support.tour import tour


def test_after_a_kill_the_game_opens_paused_and_enter_continues_it(launch):
    game = launch(start=pack_start())
    game.hand("mouse").trace(game.state.unfound[0].cells)
    game.wait(13)
    state, clock = game.state, game.scene.session.now
    game.kill()
    game = launch()
    assert game.showing == "Pause"
    game.hand("keyboard").press("confirm")
    assert game.state == state and clock - game.scene.session.now < 5000


@pytest.mark.parametrize("event", [pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED])
def test_losing_focus_hides_the_board_and_stops_the_clock(launch, event):
    game = launch(start=pack_start())
    session, board = game.scene.session, game.scene.board
    game.wait(2)
    game.send(event)
    clock = session.now
    game.wait(5)
    assert session.now == clock == game.shell.games.unfinished()[0].save.clock_ms
    assert board not in game.scene.page.root.walk()


def test_a_stall_adds_little_play_time_and_sleep_adds_none(launch):
    game = launch(start=pack_start())
    session, before = game.scene.session, game.scene.session.now
    game.app.frame(2_000)
    stalled = session.now
    game.app.frame(3_600_000)
    assert 230 <= stalled - before <= 270
    assert (session.now, game.showing) == (stalled, "Pause")


def test_closing_the_window_saves_the_clock(launch):
    game = launch(start=pack_start())
    game.wait(1.5)
    game.send(pygame.QUIT)
    clock = game.scene.session.now
    game.close()
    assert not game.shell.running and game.shell.games.unfinished()[0].save.clock_ms == clock


def test_a_damaged_save_is_told_of_and_the_game_starts(launch, tmp_path):
    (tmp_path / "data" / "games").mkdir(parents=True)
    (tmp_path / "data" / "games" / "old.json").write_text("{oops")
    game = launch()
    assert "A saved game: damaged" in game.text
    game.hand("pad").choose("OK", "Play")
    assert game.showing == "PlayScene"


def test_where_nothing_can_be_written_play_goes_on_under_a_notice(launch, tmp_path):
    (tmp_path / "file").write_text("")
    game = launch(folder=tmp_path / "file" / "data", start=pack_start())
    assert game.app.window.get_surface().get_at((2, 2))[:3] == game.shell.style.palette.alarm
    game.hand("mouse").solve()
    game.await_results()
    assert "Solved!" in game.text and game.shell.store.disk.notices == []


def test_with_no_audio_device_the_game_is_silent(launch, monkeypatch):
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    game = launch()
    game.hand("keyboard").choose("Settings")
    assert "No audio device" in game.text


def test_the_display_stays_awake_during_a_game_and_not_while_it_is_paused(launch):
    game = launch(start=pack_start())
    assert not pygame.display.get_allow_screensaver()
    game.hand("keyboard").press("pause")
    assert pygame.display.get_allow_screensaver()


def test_a_pad_keeps_a_menu_awake_for_five_minutes(launch):
    game = launch()
    game.hand("pad").press("down")
    game.app.frame(290_000)
    assert not pygame.display.get_allow_screensaver()
    game.app.frame(11_000)
    assert pygame.display.get_allow_screensaver()


@pytest.mark.parametrize(
    ("screen", "size", "fullscreen"),
    [
        ((1920, 1080), (1280, 800), False),
        ((1280, 672), (1177, 618), False),
        ((800, 600), (800, 552), False),
        ((800, 480), (800, 440), True),
        ((480, 800), (480, 736), True),
    ],
)
def test_the_first_window_fits_the_screen(screen, size, fullscreen):
    assert (first_size(screen), not holds_the_game(size)) == (size, fullscreen)


def test_each_frame_gets_one_update_however_long_it_takes_to_draw(launch, monkeypatch):
    clock, updates = SimpleNamespace(now=5.0), []

    def sleep(seconds):
        clock.now += seconds + 0.0007

    def frame(elapsed_ms):
        updates.append(0)
        App.frame(game.app, elapsed_ms)
        clock.now += 0.075 if len(updates) == 200 else len(updates) % 13 / 1000
        game.shell.running = len(updates) < 300

    game = launch()
    monkeypatch.setattr(
        "game.system.pacing.time", SimpleNamespace(perf_counter=lambda: clock.now, sleep=sleep)
    )
    monkeypatch.setattr(game.app, "frame", frame)
    monkeypatch.setattr(game.shell, "update", lambda ms: updates.append(updates.pop() + 1))
    game.app.run()
    assert updates == [1] * 200 + [4] + [1] * 99
    assert clock.now - 5 == pytest.approx(303 / 60, abs=0.005)


def test_nothing_is_drawn_after_a_minute_without_input(launch, monkeypatch):
    game = launch()
    game.wait(61)
    monkeypatch.setattr(Compositor, "present", lambda *_: pytest.fail("drew an unchanged menu"))
    game.wait(3)
    assert not game.shell.needs_drawing


def test_collections_pass_over_what_was_loaded_at_the_start(launch):
    launch()
    assert id(vars(pygame)) not in map(id, gc.get_objects())


def test_garbage_waits_for_a_frame_with_nothing_to_draw(launch):
    game = launch(reduced_motion=True)
    game.wait(1)
    knots = [lambda: None for _ in range(2000)]
    for knot in knots:
        knot.itself = knot
    last = weakref.ref(knot)
    del knots, knot
    game.shell.redraw()
    game.frame()
    assert last()
    game.frame()
    assert not last()


@pytest.mark.parametrize("reduced", [False, True])
def test_reduced_motion_turns_decoration_off(launch, reduced):
    game = launch(start=pack_start(), reduced_motion=reduced, show_clock=False)
    game.wait(1)
    game.hand("mouse").trace(game.state.unfound[0].cells)
    frames = set()
    for _ in range(8):
        frames.add(game.app.window.get_surface().get_buffer().raw)
        game.frame()
    assert (len(frames) == 1) == reduced
    assert game.news == next(iter(game.state.finds))


def test_reduced_motion_starts_from_the_systems_preference(launch, monkeypatch):
    monkeypatch.setattr("game.shell.shell.prefers_reduced_motion", lambda: True)
    assert not launch().shell.style.motion
    assert launch(reduced_motion=False).shell.style.motion


def test_repainting_only_what_changed_gives_the_same_pixels_as_painting_everything(launch):
    game = launch(size=(800, 600))
    for stop in tour(game):
        game.wait(0.2)
        shown = game.app.window.get_surface()
        canvas, whole = Canvas(shown.get_rect()), shown.copy()
        with patch.object(PaintCache, "paint", lambda cache, canvas, key, painter: painter(canvas)):
            game.shell.paint(canvas)
        Compositor().present(canvas.ops, whole)
        assert pygame.image.tobytes(whole, "RGB") == pygame.image.tobytes(shown, "RGB"), stop


def test_a_resize_in_mid_drag_keeps_the_game(launch):
    game = launch(start=pack_start())
    mouse, target = game.hand("mouse"), game.state.unfound[0]
    mouse.down(mouse.centre(target.cells[0]))
    game.resize((900, 1500))
    mouse.up(mouse.centre(target.cells[-1]))
    assert list(game.state.finds) == [target.letters]
    assert game.scene.board.rect.bottom < game.scene.presenter.habitat.rect.top
