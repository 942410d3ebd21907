from tests.support.games import WRONG, small_start

FOUR_WORDS = ("CAT", "RAIN", "RAINBOW", "NURS")


def race(launch):
    game = launch(start=small_start("versus", words=FOUR_WORDS))
    keys, first, second, mouse = map(game.hand, ("keyboard", "pad", "pad", "mouse"))
    first.press("confirm")
    second.press("confirm")
    mouse.choose("join-mouse")
    keys.set("rounds", "One round")
    keys.reach("start")
    keys.press("confirm")
    return game, [keys, first, second, mouse]


def test_four_players_join_each_with_a_cursor_and_a_tie_goes_to_sudden_death(launch):
    game, hands = race(launch)
    cursors = game.scene.board.cursors
    assert [len({getattr(c, part) for c in cursors}) for part in ("cell", "colour", "badge")] == [4, 4, 4]
    for hand, target in zip(hands, game.state.unfound, strict=True):
        hand.trace(target.cells)
    assert game.state.scores == (10, 10, 10, 10)
    game.wait(6)
    (word,) = game.state.unfound
    hands[2].trace(word.cells)
    assert (game.state.outcome, game.state.own.round_winners) == ("won", (2,))


def test_selections_under_way_do_not_disturb_each_other(launch):
    game, (keys, pad, _, mouse) = race(launch)
    keys.walk((0, 0), (0, 5))
    keys.press("confirm")
    mouse.down(mouse.centre((1, 1)))
    pad.trace(WRONG)
    mouse.up(mouse.centre((1, 7)))
    keys.walk((0, 5), (0, 7))
    keys.press("confirm")
    assert game.state.scores == (10, 0, 0, 10)
    assert [cursor.badge == "snow" for cursor in game.scene.board.cursors] == [False, True, False, False]


def test_a_pad_that_drops_out_pauses_the_match_and_rejoins_as_the_same_player(launch):
    game, (_, pad, *_) = race(launch)
    pad.put_down()
    game.frame()
    assert game.showing == "Pause" and "Player 2: to rejoin" in game.text
    again = game.hand("pad")
    again.press("confirm")
    again.choose("Resume")
    again.trace(game.state.unfound[0].cells)
    assert game.state.scores == (0, 10, 0, 0)


def test_a_device_that_is_not_playing_changes_nothing(launch):
    game, _ = race(launch)
    stranger = game.hand("pad")
    for command in ("confirm", "right", "confirm"):
        stranger.press(command)
    stranger.put_down()
    game.frame()
    assert (game.showing, game.state.misses) == ("PlayScene", 0)


def test_a_match_resumes_after_a_stop_as_players_rejoin(launch):
    game, (keys, *_) = race(launch)
    keys.trace(game.state.unfound[0].cells)
    game.kill()
    game = launch()
    keys, pad = game.hand("keyboard"), game.hand("pad")
    keys.press("confirm")
    pad.press("confirm")
    keys.press("confirm")
    pad.trace(game.state.unfound[0].cells)
    assert game.state.scores == (10, 10, 0, 0)


def test_players_on_one_touch_screen_take_timed_turns(launch):
    game = launch(start=small_start("versus", words=FOUR_WORDS))
    touch = game.hand("touch")
    touch.set("take-turns", "3 players")
    touch.choose("Start")
    touch.trace(game.state.unfound[0].cells)
    game.wait(20.5)
    assert game.news.startswith("Player 3 to play")
    touch.trace(game.state.unfound[0].cells)
    assert game.state.scores == (10, 0, 10)


def test_the_keyboard_resumes_a_match_of_pads_without_taking_a_seat(launch):
    game = launch()
    keys, first, second = map(game.hand, ("keyboard", "pad", "pad"))
    first.choose("together", "versus", "start")
    second.press("confirm")
    first.press("confirm")
    second.put_down()
    game.frame()
    keys.press("confirm")
    assert (game.showing, game.scene.seats.vacant) == ("PlayScene", 1)
    keys.press("back")
    assert game.showing == "Pause"


def test_one_player_goes_to_the_buttons_while_another_plays_on(launch):
    game, (keys, pad, *_) = race(launch)
    pad.press("next")
    keys.press("right")
    assert keys.cursor() == (0, 1)
    pad.press("confirm")
    assert game.showing == "Pause"
