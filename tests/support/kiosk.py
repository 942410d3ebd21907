from pathlib import Path

from game.commands.window import kiosk_shell
from tests.support.tour import find

PIN = "4821"
EXAMPLE = Path(__file__).parents[2] / "examples" / "harbour-museum"
VENUE = f"venue = '{EXAMPLE / 'lists'}'\n"


def start_kiosk(launch, folder, config="", windowed=True, **options):
    path = folder / "kiosk.toml"
    path.write_text(f'pin = "{PIN}"\n{config}', encoding="utf-8")
    shell = kiosk_shell(folder / "data", path)
    # The headless screen has one size, and only a window can stand in for the others.
    shell.fullscreen &= not windowed
    return launch(shell=shell, **options)


def visit(game, device="touch"):
    hand = game.hand(device)
    hand.choose("touch-to-play")
    return hand


def press_reach(game, hand):
    hand.tap(game.shell.reach.button.rect.center)
    game.finish_jobs()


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
    """Yields a name at each stop. With a venue, "play" shows a fact. A tall screen has two more stops."""
    touch = game.hand("touch")
    game.wait(5)
    yield "attract"
    touch.choose("touch-to-play")
    yield "menu"
    earn_score(game, touch, "ZOE")
    touch.choose("play")
    find(game, touch, 1, pause=1)
    yield "play"
    if game.shell.reach.button:
        press_reach(game, touch)
        yield "lowered-play"
        touch.choose("pause", "menu")
        yield "lowered-menu"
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
