"""Data folders written by released versions. These files never change, and must always open whole."""

import json
import shutil
from datetime import date
from pathlib import Path

import pytest

from game.engine.moves import Finish, Select
from game.session.games import Games
from game.storage.store import Store

RELEASED = Path(__file__).parent / "released"
# Where each game stood, according to the version that saved it.
STATES = json.loads((RELEASED / "1.1.0-states.json").read_text(encoding="utf-8"))


def resume_only(name, folder):
    (folder / "games").mkdir()
    shutil.copy(RELEASED / "1.1.0" / "games" / f"{name}.json", folder / "games")
    store = Store(folder)
    saves = Games(store).unfinished()
    assert store.disk.notices == []
    return store, Games(store).resume(*saves)


@pytest.mark.parametrize("name", STATES)
def test_a_game_resumes_where_it_stood(tmp_path, name):
    _, session = resume_only(name, tmp_path)
    state = session.state
    assert STATES[name] == {
        "mode": state.start.mode,
        "scores": list(state.scores),
        "found": list(state.finds),
        "misses": state.misses,
        "assisted": state.assisted,
        "clock_ms": session.now,
        "grid": list(state.puzzle.grid),
    }


@pytest.mark.parametrize("name", STATES)
def test_a_game_can_be_played_on_saved_again_and_finished(tmp_path, name):
    _, session = resume_only(name, tmp_path)
    found = session.state.words_found
    player = 1 if name == "versus-turns" else 0
    session.play(Select(session.state.unfound[0].cells, at=session.now, player=player))
    assert session.state.words_found == found + 1
    store = Store(tmp_path)
    (again,) = map(Games(store).resume, Games(store).unfinished())
    assert again.state == session.state
    again.play(Finish(at=again.now))
    assert ([record.mode for record in store.records.all()], store.disk.notices) == (
        [STATES[name]["mode"]],
        [],
    )


def test_records_lists_and_settings(tmp_path):
    store = Store(shutil.copytree(RELEASED / "1.1.0", tmp_path / "data"))
    assert [(record.mode, record.score) for record in store.records.all()] == [
        ("classic", 120),
        ("relaxed", 50),
        ("versus", 120),
        ("hunt", 30),
        ("arcade", 150),
    ]
    lists = {stored.path.stem: stored.pack for stored in store.lists.all()}
    printing = lists["words"].printing
    assert (printing.paper, printing.large_print, printing.key, printing.count) == ("letter", True, False, 3)
    assert (len(lists["words"].spec.entries), lists["words"].spec.message) == (11, "well done")
    assert lists["grid"].grid == ("STOPQCAT", "XRAINBOW")
    assert lists["drawing"].spec.mask == (".###.", "#####", "#####")
    assert (store.settings.volume, store.settings.level, store.disk.notices) == (35, "easy", [])


def test_format_1(tmp_path):
    store = Store(shutil.copytree(RELEASED / "format-1", tmp_path / "data"))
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
