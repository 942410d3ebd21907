"""How Arcade runs and Versus matches go for simulated players: `python -m tools.tune_arcade`."""

from copy import replace
from itertools import pairwise, product
from statistics import mean, median

from game.content.catalog import pack_spec, run_start
from game.engine.directions import LEVELS, PATH_RULES
from game.engine.generation import build
from game.engine.modes import MODES, with_newest_rules
from game.engine.modes.arcade import LAST_SECONDS_MS
from game.engine.modes.rivals import RIVALS
from game.engine.state import Run, Start
from game.text.wording import clock_text
from tests.support.players import PLAYERS, play

SEEDS = range(1000, 1015)


def first_scare(states):
    """The number of the board on which the clock first came down to its last seconds."""
    scares = (was for was, now in pairwise(states) if was.time_left(now.at) <= LAST_SECONDS_MS)
    return next(scares, states[-1]).board_index + 1


def arcade_table():
    print("| Player | Shortest | Median | Longest | Boards | Score | Board of the first last seconds |")
    print("|---|---|---|---|---|---|---|")
    starts = [
        run_start("arcade", Run(seed, lv), path) for seed, lv, path in product(SEEDS, LEVELS, PATH_RULES)
    ]
    for name, player in PLAYERS.items():
        runs = [list(play(start, player)) for start in starts]
        ends = [run[-1] for run in runs]
        times = " | ".join(clock_text(pick(end.at for end in ends) / 1000) for pick in (min, median, max))
        boards, score = median(end.board_index + 1 for end in ends), median(end.scores[0] for end in ends)
        print(f"| {name} | {times} | {boards:.0f} | {score:,.0f} | {median(map(first_scare, runs)):.0f} |")


def versus_table():
    print(f"| Matches won on Intermediate | {' | '.join(RIVALS)} | Median length |\n|---|---|---|---|---|")
    rules = MODES["versus"].rules
    specs = [rules.pack_board(pack_spec("animals", seed, "intermediate", "line")) for seed in range(40)]
    starts = [
        with_newest_rules(Start("versus", build(spec), players=2, rival=True, rounds=3)) for spec in specs
    ]
    for name, player in PLAYERS.items():
        ends = [[[*play(replace(s, rival_name=rival), player)][-1] for s in starts] for rival in RIVALS]
        shares = " | ".join(f"{mean(rules.winners(end) == [0] for end in each):.0%}" for each in ends)
        print(f"| {name} | {shares} | {clock_text(median(end.at for each in ends for end in each) / 1000)} |")


if __name__ == "__main__":
    arcade_table()
    print()
    versus_table()
