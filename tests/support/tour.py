"""A walk through the game's screens, for checking and for photographing each of them."""

from copy import replace

from game.scenes.common import launch
from game.scenes.common.launch import Choices


def begin(game, mode="classic", level="hard", path="line", seed=20417, **players):
    start = Choices(mode, level, path, seed, "deep-space").start(game.shell)
    launch.play(game.shell, replace(start, **players))
    game.wait(0.7)


def find(game, hand, count):
    for _ in range(count):
        hand.trace(game.state.unfound[0].cells)


def tour(game):
    """Yields a name at each stop."""
    mouse, keys = game.hand("mouse"), game.hand("keyboard")
    yield "menu"
    mouse.choose("New game…")
    yield "new-game"
    mouse.choose("Seed")
    yield "seed"
    mouse.choose("Cancel", "Theme")
    yield "themes"
    begin(game)
    yield "play-first"
    find(game, mouse, 5)
    mouse.trace([(0, 0), (0, 1)])
    game.wait(42)
    word = max(
        game.state.unfound, key=lambda t: (t.cells[0][0] != t.cells[1][0]) + (t.cells[0][1] != t.cells[1][1])
    )
    keys.walk(keys.cursor(), word.cells[0])
    keys.press("confirm")
    keys.walk(word.cells[0], word.cells[-2])
    yield "play"
    keys.press("back")
    keys.press("hint")
    keys.press("hint")
    yield "hint"
    keys.pause()
    yield "pause"
    mouse.choose("Give up")
    yield "give-up"
    mouse.choose("Give up")
    yield "results-lost"
    begin(game, path="snake")
    find(game, mouse, 3)
    yield "snake"
    mouse.solve()
    game.await_results()
    yield "results-won"
    game.wait(2)
    yield from _modes(game, mouse)
    mouse.choose("Menu")
    yield "menu-continue"
    for name, keys_to_choose in {
        "unfinished": ["More"],
        "daily": ["Back", "Daily puzzle"],
        "records": ["Back", "Records"],
        "statistics": ["Statistics"],
        "settings": ["Back", "Settings"],
        "controls": ["Keys and buttons"],
        "capture": ["hint-key"],
    }.items():
        mouse.choose(*keys_to_choose)
        yield name


def _modes(game, mouse):
    begin(game, "arcade")
    find(game, mouse, 11)
    game.wait(1)
    yield "arcade"
    game.wait(68)
    yield "arcade-last-seconds"
    game.wait(9)
    yield "initials"
    mouse.choose(*"ACE", "Done")
    yield "results-arcade"
    begin(game, "versus")
    yield "lobby"
    begin(game, "versus", players=4, turns=True)
    find(game, mouse, 5)
    game.wait(3)
    yield "versus-turns"
    begin(game, "versus", players=2, rival=True)
    find(game, mouse, 2)
    game.wait(30)
    mouse.trace([(0, 0), (0, 1)])
    yield "versus"
    begin(game, "hunt")
    find(game, mouse, 7)
    yield "hunt"
    mouse.choose("Pause", "Finish", "Finish")
    yield "results-hunt"
