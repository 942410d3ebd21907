"""Photographs every screen: `python -m tools.screenshots FOLDER [WIDTHxHEIGHT] [THEME] [TEXT_PERCENT]`."""

import sys
import tempfile
from pathlib import Path

import tests.support.headless  # noqa: F401
from tests.support.driver import Game
from tests.support.tour import tour


def main(folder, size="1280x800", theme="dark", text_percent="100"):
    Path(folder).mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as data:
        game = Game(Path(data), tuple(map(int, size.split("x"))), theme=theme, text_percent=int(text_percent))
        for number, name in enumerate(tour(game)):
            game.wait(0.3)
            game.screenshot(Path(folder) / f"{number:02}-{name}.png")
        game.close()


if __name__ == "__main__":
    main(*sys.argv[1:])
