"""The Journey's data, and every level in every language."""

import re
from itertools import pairwise

import pytest

from game.content.journey import level_start
from game.content.levels import level_ids, level_named, levels_of, read_levels
from game.content.pictures import picture_ids
from game.content.rewards import rewards
from game.content.worlds import world_ids
from game.engine.generation import build
from game.engine.limits import InputError
from game.engine.stars import stars_earned
from game.system.paths import ASSETS
from game.text.languages import languages
from game.text.twists import TWIST_TEXTS
from tests.support.journey_player import play_level
from tests.support.naive import problems, rude_list

LEVELS = [level_named(id) for id in level_ids()]


def test_there_are_twelve_named_levels_a_world_and_each_ends_in_a_boss():
    assert len({level.recipe.name for level in LEVELS}) == 120
    assert [level.number for level in LEVELS if level.recipe.rounds] == [12] * 10
    assert {len(level.recipe.rounds) for level in LEVELS} == {0, 3}


def test_every_twist_is_used_and_neighbours_share_none():
    used = {twist for level in LEVELS for twist in level.recipe.twists}
    assert used == set(TWIST_TEXTS) - {"words", "translations"}
    assert [b.id for a, b in pairwise(LEVELS) if set(a.recipe.twists) & set(b.recipe.twists)] == []


def test_the_first_level_is_three_pictured_words_forwards_on_five_by_five():
    puzzle = level_start(LEVELS[0]).puzzle
    assert (puzzle.rows, puzzle.cols, len(puzzle.targets), puzzle.spec.directions) == (5, 5, 3, ((0, 1),))


@pytest.mark.parametrize("world", world_ids())
def test_a_quick_player_earns_three_stars_on_every_level(world):
    ends = {level.id: play_level(level_start(level), 0, slowness=0.1) for level in levels_of(world)}
    assert [id for id, state in ends.items() if not all(stars_earned(state))] == []


@pytest.mark.parametrize("language", languages())
def test_every_level_is_whole_and_sound_in_every_language(language):
    for level in (level for level in LEVELS if not level.recipe.cascade):
        start = level_start(level, language)
        assert start == level_start(level, language), level.id
        for puzzle in (start.puzzle, *map(build, start.more_boards)):
            assert (puzzle.unplaced, problems(puzzle, rude_list(language))) == ((), []), level.id


@pytest.mark.parametrize(
    ("line", "named"),
    [
        ('shape = "blob"', "level[0].shape"),
        ("size = 99", "level[0].size"),
        ("colour = 1", "colour"),
        ('rival = "x"', "level[0].rival"),
    ],
)
def test_a_mistake_is_named_by_file_and_field(tmp_path, line, named):
    path = tmp_path / "levels.toml"
    path.write_text(f'[[level]]\nname = "A"\nseed = 1\npar = 9\n{line}\n')
    with pytest.raises(InputError, match=f"levels.toml.*{re.escape(named)}"):
        read_levels(path)


def test_every_reward_has_its_art_and_can_be_afforded():
    assert len(rewards().achievements) >= 30
    assert {each.picture for each in (*rewards().achievements, *TWIST_TEXTS.values())} <= set(picture_ids())
    assert all((ASSETS / "mascot" / "hats" / f"{hat.id}.svg").exists() for hat in rewards().hats)
    assert max(extra.stars for extra in (*rewards().hats, *rewards().tile_sets)) <= 3 * len(LEVELS)
