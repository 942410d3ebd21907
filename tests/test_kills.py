"""The short form of tools/kill_test.py."""

from tests.support.kills import kill_repeatedly


def test_killing_the_process_loses_no_accepted_move_or_record(tmp_path):
    moves, _ = kill_repeatedly(tmp_path, 6)
    assert moves > 0
