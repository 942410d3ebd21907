import pygame
import pytest

from game.commands.recovery import keep_running
from game.scenes.play.scene import PlayScene
from game.shell.shell import Shell
from tests.support.games import pack_start
from tests.support.kiosk import start_kiosk


def run_into_an_error(game, monkeypatch):
    """Runs the real loop until the first frame after the play screen has failed."""
    paint = Shell.paint

    def paint_and_stop(shell, canvas):
        paint(shell, canvas)
        shell.running = isinstance(shell.scene, PlayScene)

    monkeypatch.setattr(PlayScene, "update", lambda *_: 1 / 0)
    monkeypatch.setattr(Shell, "paint", paint_and_stop)
    return keep_running(game.app, lambda: None)


def test_an_error_saves_the_game_writes_a_log_and_says_where(launch, monkeypatch):
    game = launch(start=pack_start())
    game.wait(2)
    clock, log = game.scene.session.now, game.folder / "errors.log"
    assert run_into_an_error(game, monkeypatch) == 0
    assert str(log) in game.text and "ZeroDivisionError" in log.read_text()
    assert game.shell.games.unfinished()[0].save.clock_ms == clock


def test_a_kiosk_recovers_by_itself(launch, monkeypatch, tmp_path):
    game = start_kiosk(launch, tmp_path)
    game.hand("touch").choose("Touch to play", "Play")
    assert run_into_an_error(game, monkeypatch) == 0
    assert game.showing == "Attract" and (tmp_path / "data" / "kiosk" / "errors.log").exists()


@pytest.mark.parametrize("writable", [True, False])
def test_an_error_that_keeps_coming_ends_the_program_with_a_message(launch, monkeypatch, tmp_path, writable):
    (tmp_path / "file").write_text("")
    game, messages = launch(folder=tmp_path / ("folder" if writable else "file") / "data"), []
    monkeypatch.setattr(Shell, "update", lambda *_: 1 / 0)
    monkeypatch.setattr(pygame.display, "message_box", lambda title, message, **_: messages.append(message))
    assert keep_running(game.app, lambda: None) == 3
    (message,) = messages
    assert ("The details are in" if writable else "No log could be written") in message
