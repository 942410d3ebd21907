from copy import replace

import pytest

from game.content.catalog import run_start
from game.engine.events import Dealt
from game.engine.moves import Finish, Select
from game.engine.puzzle import Entry, Spec
from game.engine.state import Run
from game.session.games import Games
from game.session.session import Session
from game.storage.standings import place_of, top_ten
from game.storage.store import Store
from game.system.jobs import Jobs
from tests.support.games import small_start


def clear_board(session):
    for target in session.state.unfound:
        session.play(Select(target.cells, at=session.now))


def test_the_clock_stands_while_the_next_board_is_made_off_the_frame(tmp_path):
    jobs = Jobs()
    session = Games(Store(tmp_path), jobs=jobs).begin(run_start("arcade", Run(3, "easy"), "line"))
    clear_board(session)
    assert (session.tick(5000), session.now, session.is_preparing) == ([], 0, True)
    jobs.wait()
    assert (session.tick(10), session.now, session.state.board_index) == ([Dealt()], 10, 1)


def test_a_game_that_is_stopped_between_boards_resumes_with_the_next(tmp_path):
    clear_board(Games(Store(tmp_path)).begin(run_start("arcade", Run(3, "easy"), "line")))
    games = Games(Store(tmp_path))
    assert games.resume(games.unfinished()[0]).tick(0) == [Dealt()]


@pytest.mark.parametrize("jobs", [None, Jobs()], ids=["at once", "in a job"])
def test_a_board_that_cannot_be_made_ends_the_game_with_its_score(tmp_path, jobs):
    hopeless = Spec(entries=(Entry("elephant"),), rows=3, cols=3)
    session = Games(Store(tmp_path), jobs=jobs).begin(small_start(words=("CAT",), more_boards=(hopeless,)))
    clear_board(session)
    session.tick(0)
    if jobs:
        jobs.wait()
        session.tick(0)
    assert (session.state.outcome, session.record.score) == ("lost", 10)


def test_records_under_older_rules_keep_a_table_of_their_own(tmp_path):
    store = Store(tmp_path)
    old_start, new_start = (
        replace(run_start("arcade", Run(seed, "easy"), "line"), rules=1) for seed in (1, 2)
    )
    sessions = Session(store, old_start), Games(store).begin(new_start)
    for session in sessions:
        clear_board(session)
        session.play(Finish(at=0))
    old, new = records = Store(tmp_path).records.all()
    assert (old.rules, new.rules, place_of(old, records), place_of(new, records)) == (1, 2, 1, 1)
    assert top_ten(records, "arcade", "line", "easy") == [new]
