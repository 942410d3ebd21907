from game.commands.window import kiosk_shell
from tests.support.tour import find

PIN = "4821"


def start_kiosk(launch, folder, config="", windowed=True, **options):
    path = folder / "kiosk.toml"
    path.write_text(f'pin = "{PIN}"\n{config}', encoding="utf-8")
    shell = kiosk_shell(folder / "data", path)
    # The headless screen has one size, and only a window can stand in for the others.
    shell.fullscreen &= not windowed
    return launch(shell=shell, **options)


def earn_score(game, hand, initials):
    hand.choose("cascade", "start")
    game.wait(2)
    find(game, hand, 2)
    hand.pause()
    hand.choose("stop", "accept")
    game.wait(0.5)
    hand.choose("sign")
    hand.type(initials)
    hand.choose("done", "menu")


def kiosk_tour(game):
    touch = game.hand("touch")
    game.wait(5)
    yield "attract"
    touch.choose("touch-to-play")
    yield "menu"
    earn_score(game, touch, "ZOE")
    touch.choose("play")
    find(game, touch, 1, pause=1)
    yield "play"
    game.wait(90)
    yield "warning"
    game.wait(21)
    yield "attract-with-scores"
    touch.choose("touch-to-play", "scores")
    yield "scores"
    touch.choose("back", "operator", *PIN)
    yield "pin"
    touch.choose("done")
    yield "operator"
