import pytest

from game.engine.rng import Rng


@pytest.mark.parametrize("count", [0, 1, 300])
def test_many_choices_at_once_are_the_same_as_one_at_a_time(count):
    together, singly = Rng(7), Rng(7)
    assert together.choices(range(1000), count) == [singly.choice(range(1000)) for _ in range(count)]
    assert together.state == singly.state


def test_every_member_of_a_bit_set_can_be_drawn():
    rng = Rng(1)
    assert {rng.member(1 | 1 << 5 | 1 << 6 | 1 << 300) for _ in range(60)} == {0, 5, 6, 300}
