"""The short form of tools/soak.py."""

import pytest

from tests.support.kiosk import start_kiosk
from tests.support.monkey import Monkey


@pytest.mark.parametrize("seed", [1, 2])
def test_a_kiosk_outlasts_a_crowd(launch, tmp_path, seed):
    game = start_kiosk(launch, tmp_path, size=(800, 600))
    monkey = Monkey(game, seed)
    try:
        monkey.run(games=10, events=8_000)
    finally:
        monkey.put_down()
    assert len(monkey.escaped_from) >= 5
    assert sum(path.stat().st_size for path in (tmp_path / "data").rglob("*")) < 500_000
