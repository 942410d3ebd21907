import itertools

import pytest

from game.scenes.studio import library, preview
from tests.support.studio_tour import Desk


@pytest.fixture(autouse=True)
def desk(monkeypatch, tmp_path):
    return Desk(monkeypatch, tmp_path / "home")


@pytest.fixture(autouse=True)
def _repeatable_seeds(monkeypatch):
    seeds = itertools.count(1)
    for module in (library, preview):
        monkeypatch.setattr(module, "fresh_seed", lambda: next(seeds))
