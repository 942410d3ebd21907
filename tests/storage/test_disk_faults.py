"""A full disk, read errors, power cuts and Windows' rules for open files lose nothing."""

import errno
import os
import shutil
import threading
from contextlib import contextmanager
from copy import replace
from pathlib import Path

import pytest

from game.engine.moves import Select
from game.engine.puzzle import Spec
from game.session.games import Games
from game.storage import durable
from game.storage.disk import RETRY_MS, Disk
from game.storage.store import Store
from game.storage.user_lists import UserList
from tests.support.games import pack_start
from tests.support.records import record

RELEASED = Path(__file__).parent / "released" / "1.1.0"


@contextmanager
def failing(code, *targets):
    def fail(*_, **__):
        raise OSError(code, os.strerror(code))

    with pytest.MonkeyPatch.context() as patch:
        for target in targets:
            patch.setattr(target, fail)
        yield
        durable.WORKER.wait()


def full_disk():
    return failing(errno.ENOSPC, "pathlib.Path.write_bytes", "game.storage.records.append_lines")


@contextmanager
def slow_syncs():
    """Holds the disk's thread, as a slow drive would."""
    released = threading.Event()
    durable.WORKER.submit(released.wait)
    try:
        yield
    finally:
        released.set()


def find(session, count):
    for _ in range(count):
        session.play(Select(session.state.unfound[0].cells, at=session.now))


def summary(store):
    return (
        sorted(saved.state.words_found for saved in store.saves.all()),
        [record.score for record in store.records.all()],
        sorted(stored.pack.spec.title for stored in store.lists.all()),
        store.settings.volume,
    )


def use_everything(store):
    find(Games(store).begin(pack_start(seed=1)), 3)
    find(Games(store).begin(pack_start(seed=2)), 12)
    store.lists.save(store.lists.new(UserList(spec=Spec(title="Pets"))))
    store.change(replace(store.settings, volume=10))


@pytest.mark.parametrize("then", [Disk.close, lambda disk: disk.update(RETRY_MS)], ids=["exit", "wait"])
def test_what_a_full_disk_refused_is_written_once_there_is_room(tmp_path, then):
    store = Store(tmp_path)
    with full_disk():
        use_everything(store)
    store.change(replace(store.settings, volume=20))
    assert store.disk.trouble == "the disk is full"
    then(store.disk)
    assert store.disk.trouble == ""
    later = Store(tmp_path)
    Games(later).unfinished()
    assert summary(later) == ([3], [120], ["Pets"], 20)


def test_the_banner_stays_until_everything_is_written(launch):
    game = launch(start=pack_start())
    with full_disk():
        game.hand("mouse").trace(game.state.unfound[0].cells)
        game.wait(3)
        top = game.shell.bounds.top
    game.wait(3)
    assert game.shell.bounds.top < top
    game.kill()
    assert summary(Store(game.folder))[0] == [1]


@pytest.mark.parametrize("call", ["os.fsync", "pathlib.Path.replace"])
def test_a_write_that_fails_late_leaves_the_old_file_and_is_tried_again(tmp_path, call):
    disk, path = Disk(tmp_path), tmp_path / "a.json"
    path.write_bytes(b"1")
    with failing(errno.EIO, call):
        disk.write(path, b"2")
        disk.close()
        disk.update(RETRY_MS)
        assert disk.trouble
    assert (path.read_bytes(), disk.read(path)) == (b"1", b"2")
    disk.close()
    assert (path.read_bytes(), disk.trouble, list(tmp_path.iterdir())) == (b"2", "", [path])


@pytest.mark.parametrize("call", ["read_bytes", "iterdir"])
def test_a_passing_read_error_moves_nothing_and_everything_comes_back(tmp_path, call):
    folder = shutil.copytree(RELEASED, tmp_path / "data")
    saves, scores, lists, volume = summary(Store(folder))
    with failing(errno.EIO, f"pathlib.Path.{call}"):
        store = Store(folder)
        assert summary(store)[0] == []
        told = list(store.disk.notices)
        store.change(replace(store.settings, text_percent=150))
        store.records.add(record("meanwhile", score=7))
        summary(store)
    assert told == store.disk.notices and all("could not be read" in notice for notice in told)
    store.disk.close()
    assert summary(store) == summary(Store(folder)) == (saves, [*scores, 7], lists, volume)
    assert Store(folder).settings.text_percent == 150 and not (folder / "kept").exists()


def test_a_bad_record_on_a_full_disk_costs_no_other_record(tmp_path):
    Store(tmp_path).records.add(record("first"))
    with (tmp_path / "records.jsonl").open("ab") as file:
        file.write(b'{"format":1,"id')
    with failing(errno.ENOSPC, "pathlib.Path.write_bytes"):
        Store(tmp_path).records.add(record("second"))
    assert [r.id for r in Store(tmp_path).records.all()] == ["first", "second"]


@pytest.fixture
def calls(monkeypatch):
    """The syncs, renames and deletes that succeed, in order, each with the inode that it concerns."""
    made = []

    def watch(name, inode):
        def call(target, *rest):
            number = inode(target).st_ino
            real(target, *rest)
            made.append((name, number))

        real = getattr(os, name)
        monkeypatch.setattr(os, name, call)

    durable.WORKER.wait()
    watch("fsync", os.fstat)
    for name in ("replace", "rename", "unlink"):
        watch(name, os.stat)
    return made


@pytest.mark.skipif(os.name == "nt", reason="Windows cannot sync a folder")
def test_a_file_is_synced_then_renamed_then_its_folder_is_synced(tmp_path, calls):
    disk, path = Disk(tmp_path), tmp_path / "a.json"
    disk.write(path, b"1")
    disk.close()
    file, folder = path.stat().st_ino, tmp_path.stat().st_ino
    assert calls == [("fsync", file), ("replace", file), ("fsync", folder)]


def test_a_finished_game_is_deleted_only_after_its_record_is_synced(tmp_path, calls):
    store = Store(tmp_path)
    find(Games(store).begin(pack_start()), 12)
    store.disk.close()
    assert calls[-1][0] == "unlink" and ("fsync", (tmp_path / "records.jsonl").stat().st_ino) in calls
    assert list((tmp_path / "games").iterdir()) == []


def test_play_never_waits_for_a_sync_and_a_kill_before_it_loses_nothing(tmp_path):
    store = Store(tmp_path / "data")
    with slow_syncs():
        use_everything(store)
        killed = shutil.copytree(tmp_path / "data", tmp_path / "killed")
    (killed / "settings.json.9-0-0.draft").write_bytes(b'{"format": 2, "vol')
    later = Store(killed)
    Games(later).unfinished()
    assert (summary(later), later.disk.notices) == (([3], [120], ["Pets"], 10), [])


def test_a_list_deleted_while_it_is_being_synced_stays_deleted(tmp_path):
    store = Store(tmp_path)
    with slow_syncs():
        stored = store.lists.new(UserList(spec=Spec(title="Pets")))
        store.lists.save(stored)
        store.lists.delete(stored)
        assert store.lists.all() == []
    store.disk.close()
    assert (list((tmp_path / "lists").iterdir()), store.disk.trouble) == ([], "")
