import errno
import json
from copy import replace
from pathlib import Path

import pytest

from game.content.catalog import dictionary_start, run_start
from game.engine import generate
from game.engine.moves import Finish, Hint, Select
from game.engine.puzzle import Spec, Unplaced
from game.engine.state import Run, Start
from game.session.games import Games
from game.storage.durable import WORKER
from game.storage.store import Store
from tests.support.games import pack_start, wrong_pair


def find(session, count=1):
    for _ in range(count):
        session.tick(1000)
        session.play(Select(session.state.unfound[0].cells, at=session.now))


def reopen(folder):
    store = Store(folder)
    return store, list(map(Games(store).resume, Games(store).unfinished()))


def files_in(folder):
    WORKER.wait()
    return list(folder.iterdir())


@pytest.fixture
def save_file(tmp_path):
    session = Games(Store(tmp_path)).begin(pack_start())
    find(session, 2)
    (path,) = files_in(tmp_path / "games")
    return path


STARTS = {
    "classic": pack_start,
    "snake": lambda: pack_start("relaxed", path="snake"),
    "arcade": lambda: run_start("arcade", Run(3, "hard"), "line"),
    "versus": lambda: pack_start("versus", players=2, rival=True),
    "hunt": lambda: dictionary_start("hunt", Spec(seed=4, level="easy")),
}


@pytest.mark.parametrize("kind", STARTS)
def test_every_move_is_on_disk_as_soon_as_it_is_accepted(tmp_path, kind):
    session = Games(Store(tmp_path)).begin(STARTS[kind]())
    for _ in range(5):
        find(session)
        _, (resumed,) = reopen(tmp_path)
        assert (resumed.state, resumed.now) == (session.state, session.now)


def test_the_clock_on_disk_is_never_five_seconds_behind(tmp_path):
    session = Games(Store(tmp_path)).begin(pack_start())
    for _ in range(60):
        session.tick(250)
        assert session.now - Games(Store(tmp_path)).unfinished()[0].save.clock_ms < 5000


def test_another_game_leaves_the_first_and_the_same_game_resumes_it(tmp_path):
    store = Store(tmp_path)
    Games(store).begin(pack_start(seed=1)).play(Hint(at=0))
    Games(store).begin(pack_start(seed=2))
    assert Games(store).begin(pack_start(seed=1)).assisted
    assert len(Games(store).unfinished()) == 2


def test_two_copies_with_one_game_open_keep_both_lines_of_play(tmp_path):
    first = Games(Store(tmp_path)).begin(pack_start())
    _, (second,) = reopen(tmp_path)
    find(first, 1)
    find(second, 3)
    find(first, 1)
    assert sorted(session.state.words_found for session in reopen(tmp_path)[1]) == [2, 3]


def test_a_stop_between_the_last_move_and_the_record_is_recorded_once(tmp_path, monkeypatch):
    store = Store(tmp_path)
    session = Games(store).begin(pack_start())
    find(session, 11)
    monkeypatch.setattr(store.records, "add", lambda record: False)
    find(session)
    (finished,) = files_in(tmp_path / "games")
    content = finished.read_bytes()
    for _ in ("before the record", "before the save is removed"):
        finished.write_bytes(content)
        store, sessions = reopen(tmp_path)
        assert [(r.score, r.won, r.assisted) for r in store.records.all()] == [(120, True, False)]
        assert sessions == files_in(tmp_path / "games") == []


def test_a_board_from_another_generator_version_is_checked_and_kept(save_file, tmp_path):
    save = json.loads(save_file.read_text())
    save["start"]["puzzle"]["generator"] = 999
    save_file.write_text(json.dumps(save))
    assert reopen(tmp_path)[1][0].state.words_found == 2


def test_a_save_outlives_a_change_in_the_wording_of_a_reason(tmp_path):
    puzzle = generate(["cat", "brave (adj.)"])
    earlier = replace(puzzle, unplaced=(Unplaced("brave (adj.)", "it has a symbol (()"),))
    Games(Store(tmp_path)).begin(Start("classic", earlier))
    store, (session,) = reopen(tmp_path)
    assert (session.state.puzzle, store.disk.notices) == (earlier, [])


def changed(*path_and_value):
    *path, last, value = path_and_value

    def change(content):
        save = part = json.loads(content)
        for key in path:
            part = part[key]
        part[last] = value
        return json.dumps(save).encode()

    return change


DAMAGE = {
    "empty": (lambda content: b"", "damaged"),
    "cut short": (lambda content: content[:-40], "damaged"),
    "binary": (lambda content: b"\xff\xfe" + bytes(50), "damaged"),
    "not an object": (lambda content: b"[]", "damaged"),
    "deeply nested": (lambda content: b'{"x":' + b"[" * 100_000, "damaged"),
    "newer": (changed("format", 99), "newer version"),
    "newer rules": (changed("start", "rules", 99), "made by a newer version. The file"),
    "negative clock": (changed("clock_ms", -1), "damaged"),
    "clock behind": (changed("clock_ms", 5), "clock is behind"),
    "unknown mode": (changed("start", "mode", "zen"), "damaged"),
    "arcade without a run": (changed("start", "mode", "arcade"), "damaged"),
    "a rival in classic": (changed("start", "rival", True), "damaged"),
    "players in classic": (changed("start", "players", 3), "does not fit"),
    "a run in classic": (changed("start", "run", {"seed": 1, "level": "easy"}), "damaged"),
    "another seed": (changed("start", "puzzle", "spec", "seed", 8), "has changed since it was saved"),
    "a word that is no target": (changed("found", 0, "UNICORN"), "do not follow from its moves"),
    "a raised score": (changed("scores", [9000]), "do not follow from its moves"),
    "a cell off the board": (changed("moves", 0, "cells", [[0, 0], [0, 99]]), "move 1 is against the rules"),
    "a find turned into a miss": (changed("moves", 0, "cells", [[0, 0], [0, 1]]), "do not follow"),
    "an empty grid": (changed("start", "puzzle", "grid", []), "damaged"),
}


@pytest.mark.parametrize("kind", DAMAGE)
def test_a_bad_save_is_kept_aside_unchanged_and_the_player_is_told(save_file, tmp_path, kind):
    change, cause = DAMAGE[kind]
    content = change(save_file.read_bytes())
    save_file.write_bytes(content)
    store, sessions = reopen(tmp_path)
    (kept,), (notice,) = (tmp_path / "kept").iterdir(), store.disk.notices
    assert (sessions, kept.read_bytes(), save_file.exists()) == ([], content, False)
    assert cause in notice and str(kept) in notice


def test_play_goes_on_through_a_full_disk_and_saving_picks_up_after(tmp_path, monkeypatch):
    def full(path, content):
        path.write_text("")
        raise OSError(errno.ENOSPC, "No space left on device")

    store = Store(tmp_path)
    session = Games(store).begin(pack_start())
    find(session)
    with monkeypatch.context() as patch:
        patch.setattr(Path, "write_bytes", full)
        find(session)
    assert (store.disk.trouble, session.state.words_found) == ("the disk is full", 2)
    assert [path.suffix for path in files_in(tmp_path / "games")] == [".json"]
    assert Games(Store(tmp_path)).unfinished()[0].state.words_found == 1
    session.save()
    assert (store.disk.trouble, Games(Store(tmp_path)).unfinished()[0].state.words_found) == ("", 2)


@pytest.mark.parametrize("ending", ["won", "given up", "out of lives"])
def test_a_board_that_was_finished_or_revealed_is_assisted_next_time(tmp_path, ending):
    store = Store(tmp_path)
    first, waiting = Games(store).begin(pack_start()), Games(store).begin(pack_start("relaxed"))
    find(first, 12 if ending == "won" else 0)
    for _ in range(3):
        first.play(
            Finish(at=first.now) if ending == "given up" else Select(wrong_pair(first.state.puzzle), at=0)
        )
    find(waiting, 12)
    assert (first.record.assisted, waiting.record.assisted) == (False, True)
    assert Games(store).begin(pack_start()).assisted and not Games(store).begin(pack_start(seed=8)).assisted


def test_hints_are_not_shed_by_starting_the_same_board_in_another_mode(tmp_path):
    store = Store(tmp_path)
    Games(store).begin(pack_start("relaxed")).play(Hint(at=0))
    classic = Games(store).begin(pack_start())
    find(classic, 12)
    assert classic.record.assisted


def test_on_a_read_only_disk_a_game_is_kept_for_as_long_as_the_program_runs(save_file, tmp_path, monkeypatch):
    def read_only(*_, **__):
        raise OSError(errno.EROFS, "Read-only file system")

    for change in ("write_bytes", "rename", "unlink"):
        monkeypatch.setattr(Path, change, read_only)
    store, (session,) = reopen(tmp_path)
    find(session, 3)
    (saved,) = Games(store).unfinished()
    assert saved.state.words_found == 5
    find(Games(store).resume(saved), 7)
    assert (Games(store).unfinished(), [record.score for record in store.records.all()]) == ([], [120])


def test_a_save_is_read_again_once_another_copy_has_changed_it(tmp_path):
    playing, watching = Games(Store(tmp_path)).begin(pack_start()), Store(tmp_path)
    for found in range(3):
        (saved,) = Games(watching).unfinished()
        assert len(saved.state.finds) == found
        assert Games(watching).unfinished()[0] is saved
        find(playing)


def test_resuming_keeps_the_moves_that_another_copy_made_meanwhile(tmp_path):
    first = Games(Store(tmp_path)).begin(pack_start())
    store, (paused,) = reopen(tmp_path)
    find(first, 5)
    store.saves.all()
    find(paused, 1)
    assert sorted(session.state.words_found for session in reopen(tmp_path)[1]) == [1, 5]


def test_a_changed_filler_letter_is_damage(save_file, tmp_path):
    save = json.loads(save_file.read_text())
    puzzle = save["start"]["puzzle"]
    used = {tuple(cell) for target in puzzle["targets"] for cell in target["cells"]}
    col = next(col for col in range(15) if (0, col) not in used)
    puzzle["grid"][0] = f"{puzzle['grid'][0][:col]}Ж{puzzle['grid'][0][col + 1 :]}"
    save_file.write_text(json.dumps(save))
    store, sessions = reopen(tmp_path)
    assert sessions == [] and "has changed since it was saved" in store.disk.notices[0]
