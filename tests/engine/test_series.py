import pytest

from game.engine.generation import build
from game.engine.limits import InputError
from game.engine.puzzle import Entry, Spec
from game.engine.series import build_series

SPEC = Spec(entries=(Entry("otter"), Entry("heron"), Entry("newt")), seed=5)


def test_the_boards_differ_and_each_can_be_rebuilt_from_its_own_spec():
    boards = build_series(SPEC, 30)
    assert len({board.grid for board in boards}) == 30
    assert boards[0] == build(SPEC)
    assert all(build(board.spec) == board for board in boards)


def test_a_longer_series_starts_with_the_shorter_one():
    assert build_series(SPEC, 8)[:3] == build_series(SPEC, 3)


def test_every_possible_board_is_found_before_giving_up():
    tiny = Spec(entries=(Entry("cat"),), rows=1, cols=3, level="easy")
    assert {board.grid for board in build_series(tiny, 2)} == {("CAT",), ("TAC",)}
    with pytest.raises(InputError, match="only 2 of 3 different boards"):
        build_series(tiny, 3)


def test_progress_rises_to_one():
    seen = []
    build_series(SPEC, 4, seen.append)
    assert seen == sorted(seen)
    assert seen[-1] == 1


@pytest.mark.parametrize("count", [0, 1001])
def test_a_count_past_the_limits_is_refused(count):
    with pytest.raises(InputError, match="1 to 1,000"):
        build_series(SPEC, count)
