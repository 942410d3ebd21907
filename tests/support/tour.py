"""A walk through the game's screens, for checking and for photographing each of them."""

from copy import replace

from game.content.levels import level_ids
from game.scenes.common import launch
from game.scenes.common.launch import Choices
from game.session.awards import album_page


def begin(game, mode="classic", level="hard", path="line", seed=20417, pack="ocean", **players):
    start = Choices(mode, level, path, seed, pack).start(game.shell)
    launch.play(game.shell, replace(start, **players))
    game.finish_jobs()
    game.wait(2 if game.showing == "PlayScene" and game.scene.presenter.counts_down else 0.7)


def begin_level(game, id):
    launch.play_level(game.shell, id)
    game.finish_jobs()
    game.wait(2)


def open_targets(game, player=0):
    targets = game.scene.session.rules.open_targets(game.state, player).values()
    return [target for target in targets if not target.secret]


def find(game, hand, count, pause=0.0):
    for _ in range(count):
        while not game.state.outcome and (not open_targets(game) or game.scene.board.is_shifting):
            game.wait(0.1)
        if game.state.outcome:
            return
        fog = game.state.fog
        hand.trace(next(target for target in open_targets(game) if fog.isdisjoint(target.cells)).cells)
        game.wait(pause)


def finish(game, hand):
    while game.showing == "PlayScene" and not game.state.outcome:
        find(game, hand, 1)
    game.await_results()


def grant_levels(game, count):
    stars = {id: 3 - number % 5 // 2 for number, id in enumerate(level_ids()[:count])}
    pictures = [entry.picture.id for entry in album_page("meadow")[:13]]
    game.shell.store.progress.update(lambda progress: replace(progress, stars=stars).with_pictures(pictures))


def tour(game):
    """Yields a name at each stop."""
    mouse, keys = game.hand("mouse"), game.hand("keyboard")
    yield "menu"
    mouse.choose("free-play")
    game.wait(3.2)
    yield "free-play"
    mouse.choose("options")
    yield "options"
    mouse.choose("seed")
    yield "seed"
    mouse.choose("cancel", "back", "theme")
    yield "themes"
    begin(game)
    yield "play-first"
    find(game, mouse, 7)
    mouse.trace([(0, 0), (0, 1)])
    game.wait(3)
    word = game.state.unfound[0]
    keys.walk(keys.cursor(), word.cells[0])
    keys.press("confirm")
    keys.walk(word.cells[0], word.cells[-2])
    yield "play"
    keys.press("back")
    keys.press("hint")
    keys.press("hint")
    keys.press("+")
    keys.press("+")
    yield "hint-zoomed"
    keys.pause()
    yield "pause"
    mouse.choose("how-to-play")
    yield "how-to-play"
    mouse.choose("done", "stop")
    yield "give-up"
    mouse.choose("accept")
    game.wait(0.5)
    yield "results-lost"
    mouse.choose("board")
    yield "review"
    begin(game, path="snake", pack="dinosaurs")
    find(game, mouse, 3)
    yield "snake"
    finish(game, mouse)
    game.wait(1)
    yield "results-won"
    mouse.choose("menu")
    for name, ids in {
        "daily": ["daily-puzzle"],
        "records": ["back", "records"],
        "statistics": ["statistics"],
        "settings": ["back", "settings"],
        "credits": ["credits"],
        "controls": ["back", "keys-and-buttons"],
        "capture": ["hint-key"],
    }.items():
        mouse.choose(*ids)
        yield name


def modes_tour(game):
    mouse = game.hand("mouse")
    mouse.choose("cascade")
    game.wait(3)
    yield "cascade-picker"
    begin(game, "cascade")
    yield "cascade-first"
    find(game, mouse, 8, pause=1)
    while not game.state.own[0].queue:
        game.wait(0.5)
    yield "cascade"
    while game.showing == "PlayScene":
        game.wait(1)
    game.wait(0.5)
    yield "results-cascade"
    mouse.choose("sign")
    yield "initials"
    begin(game, "duel", rival_name="pip")
    find(game, mouse, 3, pause=2)
    yield "duel"
    begin(game, "arcade")
    find(game, mouse, 11)
    game.wait(1)
    yield "arcade"
    game.wait(game.state.time_left(game.scene.session.now) / 1000 - 5)
    yield "arcade-last-seconds"
    begin(game, "versus")
    yield "lobby"
    begin(game, "versus", players=4, turns=True)
    find(game, mouse, 5)
    game.wait(3)
    yield "versus-turns"
    begin(game, "versus", players=2, sides=True)
    yield "versus-sides"
    begin(game, "versus", players=2, rival=True, rival_name="vesper", seed=5)
    find(game, mouse, 2)
    while game.state.words_found < 3:
        game.wait(0.5)
    yield "versus"
    finish(game, mouse)
    yield "results-versus"
    begin(game, "hunt")
    find(game, mouse, 7)
    yield "hunt"
    mouse.choose("pause", "stop", "accept")
    game.wait(0.5)
    yield "results-hunt"
    mouse.choose("menu")
    yield "menu-continue"
    mouse.choose("more")
    yield "unfinished"


def journey_tour(game):
    mouse = game.hand("mouse")
    mouse.choose("play")
    game.wait(1)
    yield "first-level"
    finish(game, mouse)
    game.wait(1.2)
    yield "first-results"
    grant_levels(game, 18)
    for id in ("meadow-4", "meadow-5", "meadow-9", "reef-8", "reef-10", "jungle-5", "reef-12"):
        begin_level(game, id)
        find(game, mouse, 2, pause=0.3)
        yield id
    begin_level(game, "reef-5")
    finish(game, mouse)
    game.wait(1.2)
    yield "message"
    mouse.choose("map")
    game.wait(1)
    yield "map"
    mouse.choose("album")
    mouse.step_option("world", -1)
    mouse.choose("picture-fox")
    yield "album"
    mouse.choose("achievements")
    yield "achievements"
    mouse.choose("extras", "party")
    yield "extras"
