"""How Cascade goes for simulated players: `python -m tools.tune_cascade [RUNS]`."""

import sys
from statistics import mean, median

from game.content.cascade import cascade_start
from game.engine.cascade.setup import Options
from game.engine.directions import LEVELS
from game.engine.modes.cascade.side import Burst, Earned
from game.engine.state import Run
from game.text.wording import clock_text
from tests.support.cascade_players import PLAYERS, play_run

KINDS = {
    "Cascade": {},
    "Untimed": {"options": Options(timed=False)},
    "Duel": {"mode": "duel"},
}
COLUMNS = "Game, Level, Player, Shortest, Median, Longest, Waves, Score, Chains, All-clears, Power-ups, Won"


def row(games):
    bursts = [event for game in games for event in game.events if isinstance(event, Burst)]
    return [
        *(clock_text(pick(game.state.at for game in games) / 1000) for pick in (min, median, max)),
        f"{median(game.side.wave for game in games):.0f}",
        f"{median(game.state.scores[0] for game in games):,.0f}",
        f"{mean(burst.chain > 0 for burst in bursts):.0%}",
        f"{mean(game.side.all_clears for game in games):.1f}",
        f"{mean(sum(isinstance(e, Earned) and not e.player for e in game.events) for game in games):.1f}",
        f"{mean(game.state.outcome == 'won' for game in games):.0%}",
    ]


def main(runs=20):
    columns = COLUMNS.split(", ")
    print("|", " | ".join(columns), "|\n" + "|---" * len(columns) + "|")
    for kind, choices in KINDS.items():
        for level in LEVELS:
            starts = [cascade_start(Run(1000 + seed, level), **choices) for seed in range(runs)]
            for name, player in PLAYERS.items():
                games = [play_run(start, player) for start in starts]
                print("|", " | ".join([kind, level, name, *row(games)]), "|", flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
