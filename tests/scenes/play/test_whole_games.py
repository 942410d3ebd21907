"""From the menu to the results, on each device alone."""

import pytest

from tests.support.games import pack_start, wrong_pair
from tests.support.tour import begin, find, finish


def start_with(hand, *path, **options):
    hand.choose(*path, "options")
    for id, value in options.items():
        hand.set(id.replace("_", "-"), value)
    hand.choose("start")


def stop(game, hand):
    hand.pause()
    hand.choose("stop", "accept")
    game.await_results()


def test_classic_scores_ten_a_word_and_shows_how_to_play_only_at_first(launch, device):
    game = launch()
    hand = game.hand(device)
    hand.choose("free-play", "start")
    shown = {
        "mouse": "click its letters",
        "touch": "tap its letters",
        "keyboard": "Press Enter",
        "pad": "Press A",
    }
    assert shown[device] in game.text
    finish(game, hand)
    assert "Solved!" in game.text and "A new best!" in game.text
    (record,) = game.shell.store.records.all()
    assert (record.score, record.won, record.assisted) == (120, True, False)
    hand.choose("next")
    assert game.scene.presenter.advice() == "Words run right, left, down or up"
    assert shown[device] not in game.text and game.state.start.seed != record.seed


@pytest.mark.parametrize("level", ["Easy", "Hard"])
def test_snakes(launch, device, level):
    game = launch()
    hand = game.hand(device)
    start_with(hand, "free-play", words_are="Snakes", level=level)
    finish(game, hand)
    record = game.scene.record
    assert (record.path, record.level, record.won) == ("snake", level.lower(), True)


def test_a_typed_seed_gives_its_board_which_the_preview_never_showed(launch, device):
    game = launch()
    hand = game.hand(device)
    hand.choose("free-play")
    previewed = game.scene.page.root.children[1].game.state.puzzle
    hand.choose("options", "seed")
    hand.type("407")
    hand.choose("done", "start")
    assert game.state.start.seed == 407 and game.state.puzzle.grid != previewed.grid


def test_a_small_board_for_young_readers_runs_forwards_and_the_next_is_like_it(launch):
    game = launch()
    hand = game.hand("touch")
    hand.choose("free-play", "options", "forwards")
    hand.set("size", "Small")
    hand.choose("start")
    for _ in range(2):
        puzzle = game.state.puzzle
        assert puzzle.rows == 7 and all(target.cells[0] < target.cells[1] for target in puzzle.targets)
        finish(game, hand)
        hand.choose("next")


def test_choosing_a_mode_and_a_theme_then_giving_up_and_replaying(launch, device):
    game = launch()
    hand = game.hand(device)
    hand.choose("free-play", "relaxed", "theme", "ocean", "start")
    puzzle = game.state.puzzle
    assert (game.state.start.mode, puzzle.spec.title, game.scene.world) == ("relaxed", "Ocean", "reef")
    hand.trace(puzzle.targets[0].cells)
    stop(game, hand)
    hand.choose("board")
    outlined = {ribbon.cells for ribbon in game.scene.board.ribbons if ribbon.hollow}
    assert outlined == {target.cells for target in puzzle.targets[1:]}
    hand.choose("back", "again")
    assert game.state.puzzle == puzzle
    finish(game, hand)
    assert game.scene.record.assisted


def test_arcade_ends_in_a_top_ten_that_is_signed_from_the_results(launch, device):
    game = launch()
    hand = game.hand(device)
    hand.choose("free-play", "arcade", "start")
    game.wait(1)
    assert game.scene.session.now == 0, "the clock waits for the 3-2-1"
    game.wait(1)
    worlds = set()
    while game.state.board_index < 2:
        worlds.add(game.scene.world)
        find(game, hand, 1)
    score = game.state.scores[0]
    assert len(worlds) == 2
    game.wait(33)
    hand.choose("sign", "done")
    hand.type("AZZ")
    hand.choose("done")
    assert "Please choose other initials" in game.text
    hand.choose("erase", "erase")
    hand.type("DA")
    hand.choose("done")
    assert f"1. ADA {score:,}" in game.text
    hand.choose("next")
    assert f"{score:,} behind ADA" in game.text
    assert [record.initials for record in launch().shell.store.records.all()] == ["ADA"]


def test_late_presses_neither_skip_the_last_moment_nor_dismiss_the_results(launch):
    game = launch(start=pack_start())
    mouse, keys = game.hand("mouse"), game.hand("keyboard")
    mouse.solve()
    keys.press("confirm")
    assert game.showing == "PlayScene"
    game.wait(0.5)
    for _ in range(4):
        keys.press("confirm")
    assert game.showing == "Results"


@pytest.mark.parametrize("path", ["Lines", "Snakes"])
def test_a_hunt_may_be_finished_at_any_time(launch, device, path):
    game = launch()
    hand = game.hand(device)
    start_with(hand, "free-play", "hunt", words_are=path)
    found, *missed = game.state.unfound
    assert f"{missed[-1].letters.lower()} is" not in game.text
    hand.trace(found.cells)
    stop(game, hand)
    assert game.scene.record.score >= 10 and game.scene.title == "Hunt over"
    hand.choose("board")
    assert game.scene.board.live[0].cells in {target.cells for target in missed}


def test_one_person_plays_the_computer_and_has_a_rematch(launch, device):
    game = launch()
    hand = game.hand(device)
    hand.choose("together", "versus", "start", "bruno", "start")
    game.wait(14)
    assert game.state.scores[1] > 0
    assert {ribbon.badge for ribbon in game.scene.board.ribbons} == {"player-2"}
    finish(game, hand)
    assert game.scene.title == "You win!"
    hand.choose("next")
    assert (game.state.start.rival_name, game.state.scores) == ("bruno", (0, 0))


def test_records_statistics_and_progress(launch, device):
    game = launch(level="easy", path="snake")
    hand = game.hand(device)
    hand.choose("free-play", "start")
    title, score = game.state.puzzle.spec.title, 10 * len(game.state.unfound)
    finish(game, hand)
    hand.choose("menu", "records")
    assert f"1. {score}" in game.text and "Local records" in game.text
    hand.set("level", "Hard")
    assert "Nothing here yet" in game.text
    hand.set("level", "Easy")
    hand.choose("statistics")
    assert "Played 1. Won 1" in game.text and "Times of the latest wins. 0:0" in game.text
    hand.choose("themes")
    assert f"{title}, solved on Easy" in game.text


def test_settings_change_at_once_and_last(launch, device):
    game = launch()
    hand = game.hand(device)
    hand.choose("settings", "show-the-clock")
    values = {"colours": "High contrast", "text-size": "200%", "reduced-motion": "On", "music": "90%"}
    for id, value in values.items():
        hand.set(id, value)
    hand.choose("back", "play")
    assert "Time" not in game.text
    style = launch().shell.style
    assert (bool(style.palette.outline), style.text_scale, style.motion) == (True, 2, False)


def test_losing_the_last_life_ends_the_game(launch, device):
    game = launch(start=pack_start())
    hand = game.hand(device)
    for _ in range(3):
        hand.trace(wrong_pair(game.state.puzzle))
    game.await_results()
    assert game.scene.title == "Out of lives"


def test_every_unfinished_game_can_be_continued(launch, device):
    game = launch()
    hand = game.hand(device)
    for seed in range(3):
        begin(game, seed=seed)
        hand.pause()
        hand.choose("hint")
        hand.pause()
        hand.choose("menu")
    hand.choose("more")
    hand.choose(next(f"game {n}" for n in range(3) if "Seed 0 " in hand.widget(f"game {n}").spoken))
    assert (game.state.start.seed, game.state.hint_stage) == (0, 1)
    hand.pause()
    hand.choose("menu", "quit")
    assert not game.shell.running


def test_a_long_row_of_unfinished_games_is_paged_and_reaches_the_last(launch, device):
    game = launch()
    for seed in range(14):
        game.shell.games.begin(pack_start(seed=seed))
    game.shell.scenes.reset()
    hand = game.hand(device)
    hand.choose("more")
    first_page = game.text
    hand.step_option("page", 1)
    assert all((f"Seed {seed} " in first_page) != (f"Seed {seed} " in game.text) for seed in range(14))
    hand.choose("game 1")
    assert f"Seed {game.state.start.seed} " not in first_page
