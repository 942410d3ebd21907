import pytest

from game.app import App
from tests.support.driver import Game
from tests.support.studio_tour import Desk


@pytest.fixture(autouse=True)
def desk(monkeypatch, tmp_path):
    return Desk(monkeypatch, tmp_path / "home")


@pytest.fixture(autouse=True)
def _only_settled_screens_are_drawn(monkeypatch):
    """Drawing every key stroke and pointer move on the way would take most of these tests' time."""
    draw, finish_jobs = App._draw, Game.finish_jobs

    def settle(game):
        finish_jobs(game)
        draw(game.app)

    monkeypatch.setattr(App, "_draw", lambda app: None)
    monkeypatch.setattr(Game, "finish_jobs", settle)
