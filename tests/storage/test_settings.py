import json
from copy import replace
from pathlib import Path

import pytest

from game.storage.settings import Settings
from game.storage.store import Store


def change(store, **fields):
    store.change(replace(store.settings, **fields))


def test_a_change_outlasts_a_restart_and_only_it_is_stored(tmp_path):
    change(Store(tmp_path), volume=20, keys={"hint": "J"})
    assert Store(tmp_path).settings == Settings(volume=20, keys={"hint": "J"})
    assert json.loads((tmp_path / "settings.json").read_text()).keys() == {"format", "volume", "keys"}


def test_two_copies_keep_each_others_changes(tmp_path):
    first, second = Store(tmp_path), Store(tmp_path)
    change(first, theme="dark")
    change(second, volume=10)
    assert Store(tmp_path).settings == Settings(theme="dark", volume=10)


@pytest.mark.parametrize(
    ("stored", "theme"), [("dark", "light"), ("light", "light"), ("contrast", "contrast")]
)
def test_the_colours_of_format_1(tmp_path, stored, theme):
    (tmp_path / "settings.json").write_text(json.dumps({"format": 1, "theme": stored, "volume": 30}))
    assert Store(tmp_path).settings == Settings(theme=theme, volume=30)
    change(Store(tmp_path), theme="dark")
    assert Store(tmp_path).settings == Settings(theme="dark", volume=30)


@pytest.mark.parametrize("content", ["", '{"format": 1, "volume": 900}', '{"format": 7, "volume": "loud"}'])
def test_bad_settings_are_kept_aside_and_never_written_over(tmp_path, content):
    (tmp_path / "settings.json").write_text(content)
    store = Store(tmp_path)
    assert store.settings == Settings() and len(store.disk.notices) == 1
    change(store, volume=10)
    assert [path.read_text() for path in (tmp_path / "kept").iterdir()] == [content]


def test_a_bad_file_that_cannot_be_moved_is_left_until_it_can(tmp_path, monkeypatch):
    def refuse(*_):
        raise PermissionError(13, "Permission denied")

    (tmp_path / "settings.json").write_text("{")
    with monkeypatch.context() as patch:
        patch.setattr(Path, "rename", refuse)
        store = Store(tmp_path)
        change(store, volume=10)
        store.disk.close()
    assert (tmp_path / "settings.json").read_text() == "{"
    assert (store.settings.volume, store.disk.trouble, len(store.disk.notices)) == (
        10,
        "Permission denied",
        1,
    )
    store.disk.close()
    assert (Store(tmp_path).settings.volume, store.disk.trouble) == (10, "")
