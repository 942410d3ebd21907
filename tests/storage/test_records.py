import subprocess
import sys
from copy import replace
from datetime import UTC, date, datetime, timedelta

import pytest

from game.engine.generation import build
from game.engine.moves import Finish
from game.session.games import Games
from game.storage.standings import streak, top_ten
from game.storage.store import Store
from tests.support.games import pack_start, small_start
from tests.support.records import record


def test_running_copies_lose_none_of_each_others_records(tmp_path):
    script = (
        "import sys, pathlib; from game.storage.store import Store\n"
        "from tests.support.records import record\n"
        "store = Store(pathlib.Path(sys.argv[1]))\n"
        "for n in range(60): assert store.records.add(record(f'{sys.argv[2]}{n}'))"
    )
    watcher = Store(tmp_path)
    assert watcher.records.all() == []
    copies = [subprocess.Popen([sys.executable, "-c", script, tmp_path, name]) for name in "abc"]
    assert [copy.wait() for copy in copies] == [0, 0, 0]
    assert (len(watcher.records.all()), watcher.disk.notices) == (180, [])


@pytest.mark.parametrize(
    ("line", "cause"),
    [(b'{"format":1,"id":"x","sco', "damaged"), (b'{"format":2}\n', "newer"), (b"\xff\n", "damaged")],
)
def test_a_bad_line_costs_no_other_record_and_the_file_is_kept(tmp_path, line, cause):
    Store(tmp_path).records.add(record("sound"))
    path = tmp_path / "records.jsonl"
    path.write_bytes(content := path.read_bytes() + line)
    store = Store(tmp_path)
    store.records.add(record("later"))
    (kept,), (notice,) = (tmp_path / "kept").iterdir(), store.disk.notices
    assert kept.read_bytes() == content and cause in notice
    assert [r.id for r in Store(tmp_path).records.all()] == ["sound", "later"]


def test_a_file_whose_last_line_ending_was_trimmed_still_takes_records(tmp_path):
    Store(tmp_path).records.add(record("first"))
    path = tmp_path / "records.jsonl"
    path.write_bytes(path.read_bytes().rstrip())
    Store(tmp_path).records.add(record("second"))
    assert [r.id for r in Store(tmp_path).records.all()] == ["first", "second"]


def test_a_record_that_could_not_be_written_goes_with_the_next(tmp_path):
    folder = tmp_path / "data"
    folder.write_text("a file in the folder's place")
    store = Store(folder)
    assert not store.records.add(record("first")) and store.disk.trouble
    folder.unlink()
    assert store.records.add(record("second"))
    assert [r.id for r in Store(folder).records.all()] == ["first", "second"]


def test_best_is_score_then_time_among_unassisted_standard_games_of_one_kind():
    records = [
        record("slow", seconds=90),
        record("quick", seconds=60),
        record("lower", score=110, seconds=10),
        record("assisted", seconds=1, assisted=True),
        record("odd size", score=500, ranked=False),
        record("other level", level="easy"),
        record("other path", path="snake"),
        record("other mode", mode="relaxed"),
    ]
    assert [r.id for r in top_ten(records, "classic", "line", "hard")] == ["quick", "slow", "lower"]


def test_only_standard_pack_boards_are_ranked(tmp_path):
    def ranked(start):
        session = Games(Store(tmp_path)).begin(start)
        session.play(Finish(at=0))
        return session.record.ranked

    def variant(**options):
        return replace(pack_start(), puzzle=build(replace(pack_start().puzzle.spec, **options)))

    assert ranked(pack_start()) and ranked(pack_start(path="snake")) and ranked(variant(rows=15, cols=15))
    assert not any(
        map(ranked, [small_start(), variant(rows=10, cols=10), variant(draw=20), variant(shape="heart")])
    )


TODAY = date(2027, 3, 10)


def daily(days_ago, late=0, won=True):
    day = TODAY - timedelta(days_ago)
    return record(
        f"{day}", daily=day, won=won, finished=datetime(*day.timetuple()[:3], tzinfo=UTC) + timedelta(late)
    )


@pytest.mark.parametrize(
    ("records", "days"),
    [
        ([], 0),
        ([daily(0), daily(1), daily(2), daily(4)], 3),
        ([daily(1), daily(2)], 2),
        ([daily(2), daily(3)], 0),
        ([daily(0), daily(1, won=False), daily(2)], 1),
        ([daily(0), daily(1, late=1)], 2),
        ([daily(0), daily(1), daily(2, late=2)], 2),
    ],
)
def test_the_streak(records, days):
    assert streak(records, TODAY) == days


def test_a_win_ahead_of_the_day_does_not_hide_the_win_on_it():
    early, in_time = daily(0, late=-1), replace(daily(0), id="again")
    assert (streak([daily(1), early], TODAY), streak([daily(1), early, in_time], TODAY)) == (1, 2)
