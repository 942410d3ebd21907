import random
from copy import replace

import pytest

from game.content.catalog import pack_spec
from game.engine.generation import build
from game.engine.moves import Hint, Select
from game.engine.rules import apply, begin
from game.engine.stars import Stars, par_ms, stars_earned
from game.engine.state import Start
from game.engine.twists import Twists
from tests.support.games import WRONG, select, small_start


@pytest.mark.parametrize(("path", "shape"), [("line", ""), ("line", "ring"), ("snake", "")])
def test_fog_only_clears_and_always_leaves_a_whole_word_in_view(path, shape):
    for seed in range(25):
        spec = replace(pack_spec("animals", seed, "intermediate", path), shape=shape)
        state, dice = begin(Start("classic", build(spec), twists=(Twists(fog=True),))), random.Random(seed)
        assert state.fog
        while not state.outcome:
            fog, hinted = state.fog, apply(state, Hint(at=0))[0].hinted
            in_view = [target for target in state.unfound if fog.isdisjoint(target.cells)]
            assert hinted in in_view
            state = apply(state, Select(dice.choice(in_view).cells, at=0))[0]
            assert state.fog <= fog


@pytest.mark.parametrize(
    ("slip", "late_ms", "stars"),
    [
        (None, 999, Stars(True, True, True)),
        (None, 1000, Stars(True, True, False)),
        (Hint(at=0), 0, Stars(True, False, True)),
        (Select(WRONG, at=0), 0, Stars(True, False, True)),
    ],
)
def test_stars_are_for_finishing_for_a_clean_game_and_for_par(slip, late_ms, stars):
    state = begin(small_start(words=("CAT",)))
    state = apply(state, slip)[0] if slip else state
    assert not any(stars_earned(state))
    assert stars_earned(select(state, "CAT", par_ms(state.start) + late_ms)[0]) == stars
