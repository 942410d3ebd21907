from pathlib import Path

import pytest

from game.storage.settings import Settings
from game.storage.store import Store


def test_a_change_outlasts_a_restart(tmp_path):
    Store(tmp_path).change(volume=20, keys={"hint": "J"})
    assert Store(tmp_path).settings == Settings(volume=20, keys={"hint": "J"})


@pytest.mark.parametrize("content", ["", '{"format": 1, "volume": 900}', '{"format": 7, "volume": "loud"}'])
def test_bad_settings_are_kept_aside_and_never_written_over(tmp_path, content):
    (tmp_path / "settings.json").write_text(content)
    store = Store(tmp_path)
    assert store.settings == Settings() and len(store.disk.notices) == 1
    store.change(volume=10)
    assert [path.read_text() for path in (tmp_path / "kept").iterdir()] == [content]


def test_a_bad_file_that_cannot_be_moved_is_left_where_it_is(tmp_path, monkeypatch):
    def refuse(*_):
        raise PermissionError

    (tmp_path / "settings.json").write_text("{")
    monkeypatch.setattr(Path, "rename", refuse)
    store = Store(tmp_path)
    store.change(volume=10)
    assert (tmp_path / "settings.json").read_text() == "{"
    assert (store.settings.volume, store.disk.trouble) == (10, "settings.json is in the way")
