"""Renders scores and sound effects to Ogg, and prints each piece's length, loudness, peak and seam."""

import argparse
import sys

import msgspec

from game.system.paths import ASSETS
from tools.music.effects import build_effects
from tools.music.notation import ScoreError
from tools.music.pieces import build_piece, measure_piece


def main() -> None:
    folders = {path.parent.name: path.parent for path in sorted(ASSETS.glob("*/*/score.toml"))}
    names = [*folders, "effects"]
    parser = argparse.ArgumentParser(prog="python -m tools.music", description=__doc__)
    parser.add_argument("names", nargs="*", choices=names, help="what to render (default: everything)")
    for name in parser.parse_args().names or names:
        try:
            if name == "effects":
                build_effects(ASSETS / "sounds")
            else:
                build_piece(folders[name])
                print(measure_piece(folders[name]), flush=True)
        except (ScoreError, msgspec.DecodeError) as error:
            sys.exit(f"{name}: {error}")


if __name__ == "__main__":
    main()
