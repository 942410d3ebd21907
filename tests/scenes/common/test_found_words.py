from itertools import combinations

import pytest

from game.engine.moves import Select
from game.engine.rules import apply, begin
from game.scenes.common.found_words import found_ribbons
from game.ui.palette import PALETTES
from tests.support.games import pack_start


@pytest.mark.parametrize("path", ["line", "snake"])
def test_words_that_cross_never_share_a_colour(path):
    crossings = []
    for seed in range(60):
        state = begin(pack_start(seed=seed, level="intermediate", path=path))
        for target in state.unfound:
            state, _ = apply(state, Select(target.cells, at=0))
        pairs = combinations(found_ribbons(state, PALETTES["dark"]), 2)
        crossings += [(a.colour, b.colour) for a, b in pairs if set(a.cells) & set(b.cells)]
    assert len(crossings) > 50 and all(a != b for a, b in crossings)
