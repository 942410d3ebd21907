"""A data folder as each released format left it. These files never change, and must always open whole."""

import shutil
from datetime import date
from pathlib import Path

from game.session.games import Games
from game.storage.store import Store


def test_format_1(tmp_path):
    store = Store(shutil.copytree(Path(__file__).parent / "released" / "format-1", tmp_path / "data"))
    sessions = [Games(store).resume(saved) for saved in Games(store).unfinished()]
    assert {s.state.start.mode: (s.state.scores, s.state.lives, s.now, s.assisted) for s in sessions} == {
        "classic": ((20,), 2, 3_000, True),
        "relaxed": ((10,), None, 1_500, False),
        "arcade": ((210,), None, 6_000, False),
        "versus": ((10, 0, 0), None, 22_500, False),
        "hunt": ((30,), 3, 4_500, False),
    }
    assert [(r.mode, r.score, r.initials, r.daily) for r in store.records.all()] == [
        ("classic", 120, "", date(2027, 1, 2)),
        ("arcade", 190, "ADA", None),
    ]
    (own,) = (shelved.pack for shelved in store.lists.all())
    assert (own.spec.title, own.spec.entries[0].clue, own.printing.count) == ("Ζώα", "a pet", 30)
    settings = store.settings
    assert (settings.theme, settings.text_percent, settings.keys) == ("light", 150, {"hint": "J"})
    assert store.disk.notices == []
