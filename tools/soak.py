"""A long crowd at a kiosk: `python -m tools.soak [GAMES] [EVENTS] [SEED]`. Memory is read on Linux only."""

import os
import sys
import tempfile
from functools import partial
from pathlib import Path

import tests.support.headless  # noqa: F401
from tests.support.driver import Game
from tests.support.kiosk import start_kiosk
from tests.support.monkey import Monkey
from tools.benchmarks.report import resident_mib

ROUNDS, WARM_UP_ROUNDS = 10, 2
MOST_GROWTH_MIB = 5


def main(games=1000, events=1_000_000, seed=1):
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        game = start_kiosk(partial(Game, folder), folder)
        monkey, memory = Monkey(game, seed), []
        for done in range(1, ROUNDS + 1):
            monkey.run(games * done // ROUNDS, events * done // ROUNDS)
            stored = sum(path.stat().st_size for path in folder.rglob("*") if path.is_file())
            # Each reading is taken in the same state, since a window's size decides most of it.
            game.resize((1280, 800))
            game.finish_jobs()
            game.shell.end_visit()
            game.wait(1)
            memory.append(resident_mib(os.getpid()))
            print(
                f"{monkey.games} games, {monkey.events:,} events: {memory[-1]:.1f} MiB,"
                f" {sys.getallocatedblocks():,} live blocks, {stored:,} bytes",
                flush=True,
            )
        game.close()
    growth = max(memory[WARM_UP_ROUNDS:]) - memory[WARM_UP_ROUNDS - 1]
    print(f"Ways out found: {dict(monkey.escaped_from)}\nGrowth after warm-up: {growth:.1f} MiB")
    return growth >= MOST_GROWTH_MIB


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
