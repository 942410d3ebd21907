from game.commands.window import kiosk_shell

PIN = "4821"


def start_kiosk(launch, folder, config="", windowed=True, **options):
    path = folder / "kiosk.toml"
    path.write_text(f'pin = "{PIN}"\n{config}', encoding="utf-8")
    shell = kiosk_shell(folder / "data", path)
    # The headless screen has one size, and only a window can stand in for the others.
    shell.fullscreen &= not windowed
    return launch(shell=shell, **options)


def earn_score(game, hand, initials):
    hand.choose("Arcade", "Start")
    hand.solve()
    game.wait(78)
    hand.type(initials)
    hand.choose("Done", "Menu")


def kiosk_tour(game):
    touch = game.hand("touch")
    game.wait(9)
    yield "attract"
    touch.choose("Touch to play")
    yield "menu"
    earn_score(game, touch, "ZOE")
    touch.choose("Play")
    touch.trace(game.state.unfound[0].cells)
    game.wait(1)
    yield "play"
    game.wait(92)
    yield "warning"
    game.wait(20)
    yield "attract-with-scores"
    touch.choose("Touch to play", "Scores")
    yield "scores"
    touch.choose("Back", "Operator", *PIN)
    yield "pin"
    touch.choose("Done")
    yield "operator"
