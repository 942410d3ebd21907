"""Checks Cascade runs with a plain search of every order of play, rude words included.

Usage: python -m tools.check_cascade [--runs 10000] [--seed 0]

Each run is played until a wave does not fit. Most go through the public `Well`. One in five is a real game or
duel, whose waves are proved before the player's last finds. Every well is searched as each wave lands.
"""

import argparse
import random
import sys
from collections import Counter

from game.content.cascade import cascade_start
from game.content.data_files import WORDS
from game.content.world_words import world_words, worlds_with_words
from game.engine import Well
from game.engine.cascade.well import grid_of
from game.engine.directions import LEVELS
from game.engine.rude import rude_words
from game.engine.state import Run
from tests.support.cascade_players import Game
from tests.support.naive_well import places, problems

LANGUAGES = sorted(folder.name for folder in WORDS.iterdir() if worlds_with_words(folder.name))


def public_wells(dice, run, language):
    entries = world_words(dice.choice(worlds_with_words(language)), language).entries
    well = Well.start([entry.word for entry in entries], run.level, run.seed, language)
    while well:
        yield well.grid, well.words
        for _ in range(dice.randint(0, 2)):
            if choices := places(well.grid, well.words):
                well = well.take(dice.choice(choices)[1])
        well = well.wave()


def game_wells(dice, run, language):
    game = Game(cascade_start(run, language, mode=dice.choice(["cascade", "duel"])))
    while not game.state.outcome:
        for side in game.state.own:
            yield grid_of(side.stack), [word.letters for word in side.stack.words]
        game.wait(dice.randint(500, 3_000))
        if game.side.board.targets and dice.random() < 0.15:
            game.take(dice.choice(game.side.board.targets))


def main():
    parser = argparse.ArgumentParser(description="Check that Cascade has no dead end and no rude word.")
    parser.add_argument("--runs", type=int, default=10_000)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    dice, tally = random.Random(options.seed), Counter()
    for number in range(options.runs):
        run, language = Run(dice.getrandbits(32), dice.choice(LEVELS)), dice.choice(LANGUAGES)
        checked, wells = set(), public_wells if number % 5 else game_wells
        for grid, words in wells(dice, run, language):
            for problem in problems(grid, words, rude_words(language), checked):
                tally["problems"] += 1
                print(f"{problem}: {run} {language}", file=sys.stderr)
        tally["wells"] += len(checked)
    print(
        f"{options.runs:,} runs in {', '.join(LANGUAGES)}, {tally['wells']:,} reachable wells:"
        f" {tally['problems']:,} problems."
    )
    return 1 if tally["problems"] else 0


if __name__ == "__main__":
    sys.exit(main())
