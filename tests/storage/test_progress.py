from contextlib import closing
from datetime import UTC, datetime

import pytest

from game.content.journey import level_start
from game.content.levels import level_named
from game.engine.moves import Select
from game.session.games import Games
from game.storage.progress import ProgressFile
from game.storage.store import Store


def win(store, id):
    session = Games(store).begin(level_start(level_named(id)))
    for target in session.state.unfound:
        session.play(Select(target.cells, at=0))


@pytest.mark.parametrize("damage", [b"", b"{oops", b'{"format": 1, "stars": {"meadow-1": 9}}'])
def test_a_damaged_file_is_kept_aside_and_rebuilt_from_the_records(tmp_path, damage):
    with closing((store := Store(tmp_path)).disk):
        win(store, "meadow-1")
        win(store, "meadow-2")
        before = store.progress.value
    (tmp_path / "progress.json").write_bytes(damage)
    with closing((store := Store(tmp_path)).disk):
        assert store.progress.value == before and before.stars == {"meadow-1": 3, "meadow-2": 3}
    assert damage in [path.read_bytes() for path in tmp_path.glob("kept/progress-*.json")]


def test_a_stop_between_the_record_and_the_progress_loses_no_star(tmp_path, monkeypatch):
    def stop_at_the_end(progress, change):
        if change(progress.value).stars != progress.value.stars or store.records.all()[1:]:
            raise KeyboardInterrupt

    with closing((store := Store(tmp_path)).disk):
        win(store, "meadow-1")
        with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
            patch.setattr(ProgressFile, "update", stop_at_the_end)
            win(store, "meadow-2")
    with closing((store := Store(tmp_path)).disk):
        assert Games(store).unfinished() == []
        assert store.progress.value.stars == {"meadow-1": 3, "meadow-2": 3}


def test_starting_over_keeps_the_records_and_lasts(tmp_path):
    with closing((store := Store(tmp_path)).disk):
        win(store, "meadow-1")
        store.progress.start_over()
    with closing((store := Store(tmp_path)).disk):
        progress = store.progress.value
        assert (progress.stars, progress.pictures, len(store.records.all())) == ({}, (), 1)
        assert progress.since <= datetime.now(UTC)
