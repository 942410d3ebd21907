"""How long Arcade runs last for simulated players: `python -m tools.tune_arcade`."""

from itertools import product
from statistics import median

from game.engine.directions import LEVELS, PATH_RULES
from game.engine.state import Run
from game.text.wording import clock_text
from tests.support.players import PLAYERS, play_run

SEEDS = range(1000, 1015)


def main():
    print(
        "| Player | Shortest | Median | Longest | Median boards | Median score |\n|---|---|---|---|---|---|"
    )
    for name, player in PLAYERS.items():
        runs = [
            play_run(Run(seed, level), path, player)
            for seed, level, path in product(SEEDS, LEVELS, PATH_RULES)
        ]
        times = " | ".join(clock_text(pick(run.at for run in runs) / 1000) for pick in (min, median, max))
        boards, score = median(run.board_index + 1 for run in runs), median(run.scores[0] for run in runs)
        print(f"| {name} | {times} | {boards:.0f} | {score:,.0f} |")


if __name__ == "__main__":
    main()
