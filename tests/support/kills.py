"""A game that plays flat out and reports what it has shown the player, and a killer that holds it to that."""

import json
import random
import subprocess
import sys
import time
from pathlib import Path

import tests.support.headless  # noqa: F401
from game.content.levels import level_ids
from game.session.games import Games
from game.session.session import fingerprint
from game.storage.store import Store

_ROOT = Path(__file__).parents[2]


def kill_repeatedly(folder, kills):
    """Returns how many accepted moves and records were checked."""
    rng, shown, moves = random.Random(0), {}, 0
    for _ in range(kills):
        command = [sys.executable, "-m", "tests.support.kills", folder]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, cwd=_ROOT) as player:
            # Mostly in play, and sometimes while it is still starting and resuming.
            lines = [player.stdout.readline(), player.stdout.readline()] if rng.random() < 0.85 else []
            time.sleep(rng.uniform(0, 0.3))
            assert player.poll() is None, "the game ended by itself"
            player.kill()
            lines += player.stdout.readlines()
        reports = [json.loads(line) for line in lines if line.startswith("{") and line.endswith("}\n")]
        shown |= {report["board"]: report for report in reports}
        moves += len(reports)
        records = _require_all_kept(folder, shown)
    return moves, records


def _require_all_kept(folder, shown):
    store = Store(folder)
    saves = Games(store).unfinished()
    records = store.records.all()
    assert store.disk.notices == []
    assert len({record.board for record in records}) == len(records), "a game was recorded twice"
    kept = {record.board: (record.words, record.seconds * 1000) for record in records}
    for board, report in shown.items():
        assert board in kept or not report["recorded"], f"a record was lost: {report}"
    for record in records:
        assert not record.journey or store.progress.value.stars[record.journey] >= record.stars
    kept |= {fingerprint(s.save.start.puzzle): (s.state.words_found, s.save.clock_ms) for s in saves}
    for board, report in shown.items():
        words, clock = kept[board]
        assert words >= report["words"] and clock > report["clock"] - 5000, f"progress was lost: {report}"
    return len(records)


def _play_for_ever(folder):
    from game.scenes.common import launch
    from tests.support.driver import Game
    from tests.support.tour import begin, find

    game = Game(folder, (800, 600))
    mouse = game.hand("mouse")
    while True:
        if game.showing == "Pause":
            mouse.choose("resume")
        elif game.showing != "PlayScene" and random.random() < 0.3:
            begin(game, "cascade", seed=random.getrandbits(30))
        elif game.showing != "PlayScene":
            launch.play_level(game.shell, random.choice(level_ids()))
        game.wait(random.choice([0.1, 0.1, 0.5, 3]))
        if game.showing != "PlayScene" or game.state.outcome:
            continue
        session = game.scene.session
        # A run would otherwise never end.
        if session.state.words_found > 12 and session.mode.is_run:
            game.scene.give_up()
        else:
            find(game, mouse, 1)
        board, recorded = fingerprint(session.state.start.puzzle), session.record is not None
        report = {
            "board": board,
            "words": session.state.words_found,
            "clock": session.now,
            "recorded": recorded,
        }
        print(json.dumps(report), flush=True)
        game.await_results()


if __name__ == "__main__":
    _play_for_ever(Path(sys.argv[1]))
