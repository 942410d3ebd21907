from tests.support.games import small_start
from tests.support.records import record


def test_a_rival_is_chosen_by_its_card(launch, device):
    game = launch(start=small_start("versus"))
    hand = game.hand(device)
    if device == "pad":
        game.shell.device = hand.device
        game.shell.scenes.reset(game.shell.navigator.lobby(small_start("versus")))
    hand.choose("vesper")
    hand.set("rounds", "One round")
    hand.choose("start")
    start = game.state.start
    assert (start.players, start.rival, start.rival_name, start.rounds) == (2, True, "vesper", 1)


def test_the_first_rival_not_yet_beaten_is_offered(launch):
    launch().shell.store.records.add(record("won", mode="versus", rival="pip"))
    game = launch(start=small_start("versus"))
    assert "Pip, Beaten" in game.text and "Bruno, chosen" in game.text


def test_two_people_play_without_a_rival_unless_they_choose_one(launch):
    game = launch(start=small_start("versus"))
    keys = game.hand("keyboard")
    game.hand("pad").press("confirm")
    assert "Computer" not in game.text
    keys.choose("bruno")
    assert "Bruno, Computer" in game.text
    keys.choose("bruno", "start")
    assert (game.state.start.players, game.state.start.rival, game.state.start.rounds) == (2, False, 3)
