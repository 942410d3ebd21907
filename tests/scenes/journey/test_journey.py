"""The Journey through real input: levels, the map, the album and extras."""

import pytest

from game.content.levels import level_ids, level_named
from tests.support.games import wrong_pair
from tests.support.tour import begin_level, find, finish, grant_levels

# The first level that has each twist.
FIRSTS = {twist: id for id in reversed(level_ids()) for twist in level_named(id).recipe.twists}


def stars(game):
    return game.shell.store.progress.value.stars


def test_play_is_one_press_from_a_level_that_teaches_and_the_next_follows(launch, device):
    game = launch()
    hand = game.hand(device)
    hand.choose("play")
    assert game.scene.presenter.extras().tutor in {target.cells for target in game.state.unfound}
    finish(game, hand)
    assert "3 stars" in game.text and "New in your album" in game.text and "First steps" in game.text
    hand.choose("next")
    assert game.state.start.journey == "meadow-2"
    game.kill()
    game = launch()
    assert "Journey · Meadow 2" in game.text and stars(game) == {"meadow-1": 3}


@pytest.mark.parametrize("twist", FIRSTS)
def test_each_twist_is_won_through_real_input(launch, twist):
    game = launch()
    begin_level(game, FIRSTS[twist])
    finish(game, game.hand("touch"))
    assert stars(game) == {FIRSTS[twist]: 3}


def test_a_teaching_level_has_no_clock_and_wastes_no_hint(launch):
    game = launch()
    mouse = game.hand("mouse")
    mouse.choose("play", "hint")
    game.wait(60)
    finish(game, mouse)
    assert stars(game) == {"meadow-1": 3}


def test_the_results_say_what_would_earn_the_next_star(launch):
    game = launch()
    mouse = game.hand("mouse")
    begin_level(game, "meadow-7")
    mouse.choose("hint")
    finish(game, mouse)
    assert "2 stars" in game.text and "No hints and no misses" in game.text
    mouse.choose("again")
    game.wait(level_named("meadow-7").recipe.par + 7.1)
    finish(game, mouse)
    assert "7 seconds faster earns the third star" in game.text


def test_a_failed_level_is_tried_again_at_once_on_a_fresh_board(launch):
    game = launch()
    mouse = game.hand("mouse")
    begin_level(game, "volcano-7")
    first = game.state.puzzle
    for _ in range(3):
        mouse.trace(wrong_pair(first))
    game.await_results()
    mouse.choose("Try again")
    assert game.state.start.journey == "volcano-7" and game.state.puzzle.grid != first.grid


@pytest.mark.parametrize("twist", ["countdown", "race", "cascade"])
def test_without_clocks_no_wait_loses_a_level_or_a_star(launch, twist):
    game = launch(journey_clocks=False)
    begin_level(game, FIRSTS[twist])
    game.scene.session.tick(600_000)
    finish(game, game.hand("mouse"))
    assert stars(game) == {FIRSTS[twist]: 3}


def test_any_open_level_is_played_from_the_map_and_a_locked_one_is_not(launch, device):
    game = launch()
    grant_levels(game, 13)
    hand = game.hand(device)
    hand.choose("map")
    land = game.scene.land
    for index, way, level in ((14, "right", "reef-2"), (12, "left", "reef-1")):
        hand.press(way) if device in ("keyboard", "pad") else hand.tap(land.stop_rect(index).center)
        assert land.level == level
    hand.choose("play")
    assert game.state.start.journey == "reef-1"


def test_after_a_boss_the_mascot_walks_to_the_next_world(launch):
    game = launch()
    grant_levels(game, 11)
    mouse = game.hand("mouse")
    mouse.choose("play")
    finish(game, mouse)
    assert game.scene.title == "You beat Queen Buzz!"
    mouse.choose("next")
    assert not game.scene.land.is_at_rest
    game.wait(2)
    assert (game.scene.land.level, game.scene.world) == ("reef-1", "reef")


def test_a_picture_is_in_the_album_as_soon_as_its_word_is_found(launch, device):
    game = launch()
    game.hand("mouse").choose("play")
    find(game, game.hand("mouse"), 1)
    (picture,) = game.shell.store.progress.value.pictures
    game.kill()
    game = launch()
    hand = game.hand(device)
    hand.choose("menu", "album")
    assert "1 of 20" in game.text and "Not found yet" not in hand.widget(f"picture-{picture}").spoken


def test_stars_open_extras_and_starting_over_takes_them_back(launch):
    game = launch()
    grant_levels(game, 9)
    mouse = game.hand("mouse")
    mouse.choose("album", "extras", "crown", "party", "candy", "neon")
    assert (game.shell.style.hat, game.shell.settings.tile_set) == ("party", "candy")
    mouse.choose("back", "settings", "start-over", "decline")
    assert stars(game)
    mouse.choose("start-over", "accept")
    assert (stars(launch()), game.shell.style.hat) == ({}, "")
