"""From the menu to the results, on each device alone."""

import pytest

from tests.support.games import pack_start, wrong_pair


def finish(game, hand):
    hand.solve()
    game.await_results()


def test_a_first_game_is_one_press_away_and_teaches_its_controls(launch, device):
    game = launch()
    hand = game.hand(device)
    hand.choose("Play")
    lesson = {
        "mouse": "click its letters",
        "touch": "tap its letters",
        "keyboard": "press Enter",
        "pad": "press A",
    }
    assert lesson[device] in game.scene.status().words
    finish(game, hand)
    assert "Solved!" in game.text and "A new local best!" in game.text
    (record,) = game.shell.store.records.all()
    assert (record.score, record.won, record.assisted) == (120, True, False)
    hand.choose("next")
    assert game.scene.status().words == "Words run right, left, down or up"
    assert game.state.start.seed != record.seed


@pytest.mark.parametrize("level", ["Easy", "Intermediate", "Hard"])
def test_snakes(launch, device, level):
    game = launch()
    hand = game.hand(device)
    hand.choose("Snake")
    hand.set("Level", level)
    hand.choose("Start")
    finish(game, hand)
    assert (game.scene.record.path, game.scene.record.level, game.scene.record.won) == (
        "snake",
        level.lower(),
        True,
    )
    hand.choose("Menu")
    assert "Snakes" not in game.text


def test_a_seed_is_typed_and_changing_it_back_brings_the_board_back(launch, device):
    game = launch()
    hand = game.hand(device)
    hand.choose("New game…", "Seed")
    hand.type("407")
    hand.choose("Done")
    board = game.scene.board.grid
    hand.step_option("Seed", 1)
    assert game.scene.board.grid != board
    hand.step_option("Seed", -1)
    assert game.scene.board.grid == board
    hand.choose("Start")
    assert (game.state.puzzle.grid, game.state.start.seed) == (board, 407)


def test_choosing_a_mode_and_a_theme_then_giving_up_and_replaying(launch, device):
    game = launch()
    hand = game.hand(device)
    hand.choose("New game…")
    hand.set("Mode", "Relaxed")
    hand.choose("Theme", "Weather", "Start")
    puzzle = game.state.puzzle
    assert (game.state.start.mode, puzzle.spec.title) == ("relaxed", "Weather")
    hand.trace(puzzle.targets[0].cells)
    hand.pause()
    hand.choose("Give up", "Give up")
    outlined = {ribbon.cells for ribbon in game.scene.board.ribbons if ribbon.hollow}
    assert outlined == {target.cells for target in puzzle.targets[1:]}
    hand.choose("Same board again")
    assert game.state.puzzle == puzzle
    finish(game, hand)
    assert "Assisted" in game.text


@pytest.mark.parametrize("path", ["Lines", "Snakes"])
def test_arcade_ends_in_a_top_ten_with_initials(launch, device, path):
    game = launch()
    hand = game.hand(device)
    hand.choose("Arcade")
    hand.set("Words are", path)
    hand.choose("Start")
    hand.solve()
    hand.solve()
    assert game.state.board_index == 2
    score = game.state.scores[0]
    game.wait(78)
    hand.choose("Done")
    hand.type("AZZ")
    hand.choose("Done")
    assert "Please choose other initials" in game.text
    hand.choose("Erase", "Erase")
    hand.type("DA")
    hand.choose("Done")
    assert f"1. ADA {score:,}" in game.text
    assert [record.initials for record in launch().shell.store.records.all()] == ["ADA"]


@pytest.mark.parametrize("path", ["Lines", "Snakes"])
def test_a_hunt_may_be_finished_at_any_time(launch, device, path):
    game = launch()
    hand = game.hand(device)
    hand.choose("Hunt")
    hand.set("Words are", path)
    hand.choose("Start")
    found, *missed = game.state.unfound
    assert f"{missed[0].letters.lower()}," not in game.text
    hand.trace(found.cells)
    hand.pause()
    hand.choose("Finish", "Finish")
    assert game.scene.record.score >= 10 and game.scene.title == "Hunt over"
    assert game.scene.board.live[0].cells in {target.cells for target in missed}


def test_one_person_plays_the_computer_and_has_a_rematch(launch, device):
    game = launch()
    hand = game.hand(device)
    hand.choose("Versus", "Start", "Start")
    game.wait(25)
    assert game.state.scores[1] > 0
    finish(game, hand)
    assert game.scene.title == "Player 1 wins!"
    hand.choose("next")
    assert (game.state.start.rival, game.state.scores) == (True, (0, 0))


def test_records_statistics_and_progress(launch, device):
    game = launch(level="easy", path="snake")
    hand = game.hand(device)
    hand.choose("Play")
    title, score = game.state.puzzle.spec.title, 10 * len(game.state.unfound)
    finish(game, hand)
    hand.choose("Menu", "Records")
    assert f"1. {score}" in game.text and "Local records" in game.text
    hand.set("Level", "Hard")
    assert "Nothing here yet" in game.text
    hand.set("Level", "Easy")
    hand.choose("Statistics")
    assert "Played 1. Won 1" in game.text and "Times of the latest wins, oldest first. 0:0" in game.text
    hand.choose("Themes")
    assert f"{title}, solved on easy" in game.text


def test_settings_change_at_once_and_last(launch, device):
    game = launch()
    hand = game.hand(device)
    hand.choose("Settings", "Show the clock")
    for name, value in {
        "Colours": "High contrast",
        "Text size": "200%",
        "Reduced motion": "On",
        "Volume": "90%",
    }.items():
        hand.set(name, value)
    hand.choose("Back", "Play")
    assert "Time" not in game.text
    style = launch().shell.style
    assert (bool(style.palette.outline), style.text_scale, style.motion) == (True, 2, False)


def test_losing_the_last_life_reveals_the_board(launch, device):
    game = launch()
    hand = game.hand(device)
    hand.choose("Play")
    for _ in range(3):
        hand.trace(wrong_pair(game.state.puzzle))
    game.await_results()
    assert (game.scene.title, len(game.scene.board.ribbons)) == ("Out of lives", 12)


def test_every_unfinished_game_can_be_continued(launch, device):
    game = launch()
    hand = game.hand(device)
    seeds = []
    for _ in range(3):
        hand.choose("Play")
        seeds.append(game.state.start.seed)
        hand.choose("Hint")
        hand.pause()
        hand.choose("Menu")
    hand.choose("More")
    hand.choose(next(f"game {n}" for n in range(3) if f"Seed {seeds[0]} " in hand.widget(f"game {n}").spoken))
    assert (game.state.start.seed, game.state.hint_stage) == (seeds[0], 1)
    hand.pause()
    hand.choose("Menu", "Quit")
    assert not game.shell.running


def test_a_long_row_of_unfinished_games_is_paged_and_reaches_the_last(launch, device):
    game = launch()
    for seed in range(14):
        game.shell.games.begin(pack_start(seed=seed))
    game.shell.scenes.reset()
    hand = game.hand(device)
    hand.choose("More")
    first_page = game.text
    hand.step_option("Page", 1)
    assert all((f"Seed {seed} " in first_page) != (f"Seed {seed} " in game.text) for seed in range(14))
    hand.choose("game 1")
    assert f"Seed {game.state.start.seed} " not in first_page
