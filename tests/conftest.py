import random
from functools import partial
from types import SimpleNamespace

import pytest

import tests.support.headless  # noqa: F401
from game.text.translation import use_language


@pytest.fixture
def launch(tmp_path):
    """Starts the game on this test's data folder; call it again for a restart or a second copy."""
    from tests.support.driver import Game

    games = []

    def start(**options):
        games.append(Game(options.pop("folder", tmp_path / "data"), **options))
        return games[-1]

    yield start
    for game in games:
        game.close()


@pytest.fixture(params=["mouse", "touch", "keyboard", "pad"])
def device(request):
    return request.param


@pytest.fixture(autouse=True)
def english_afterwards():
    yield
    use_language("en")


@pytest.fixture
def ship_languages(monkeypatch, tmp_path):
    from tests.support.languages import forget_catalogues, ship

    yield partial(ship, monkeypatch, tmp_path / "assets")
    forget_catalogues()


@pytest.fixture(autouse=True)
def repeatable_boards(request, monkeypatch):
    """A test's "fresh" seeds follow from its name, so that a failure can be run again."""
    entropy = SimpleNamespace(urandom=random.Random(request.node.nodeid).randbytes)
    monkeypatch.setattr("game.content.catalog.os", entropy)
