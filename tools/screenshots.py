"""Photographs every screen: `python -m tools.screenshots FOLDER [WIDTHxHEIGHT] [THEME] [TEXT_PERCENT]`."""

import sys
import tempfile
from pathlib import Path

import tests.support.headless  # noqa: F401
from tests.support.tours import every_tour


def main(folder, size="1280x800", theme="light", text_percent="100"):
    Path(folder).mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        window = tuple(map(int, size.split("x")))
        for part, game, stops in every_tour(
            Path(scratch), window, theme=theme, text_percent=int(text_percent)
        ):
            for number, name in enumerate(stops):
                game.finish_jobs()
                game.wait(0.6)
                game.screenshot(Path(folder) / f"{part}-{number:02}-{name}.png")


if __name__ == "__main__":
    main(*sys.argv[1:])
