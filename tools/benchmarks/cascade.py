"""How long Cascade's waves take to build and prove, in the wells that simulated players reach."""

import time
from itertools import product
from unittest.mock import patch

from game.content.cascade import cascade_start
from game.engine.cascade.waves import build_wave
from game.engine.directions import LEVELS
from game.engine.modes.cascade import supply
from game.engine.state import Run
from tests.support.cascade_players import PLAYERS, play_run
from tools.benchmarks.report import Row, duration, percentile

SEEDS = range(15)


def run():
    times = []

    def timed_build(order, on_progress):
        start = time.process_time()
        wave = build_wave(order, on_progress)
        times.append(time.process_time() - start)
        return wave

    with patch.object(supply, "build_wave", timed_build):
        for seed, level, player in product(SEEDS, LEVELS, PLAYERS.values()):
            play_run(cascade_start(Run(seed, level)), player)
    slow = percentile(times, 99)
    yield Row(f"Prove a wave, median of {len(times):,}", duration(percentile(times, 50)))
    yield Row("Prove a wave, 99th percentile", duration(slow), "under 250 ms", slow < 0.25)
    yield Row("Prove a wave, slowest", duration(max(times)))
