"""The computer's players in Versus: their habits, and the word that one goes for next.

A rival's selections are saved like anyone's, so its habits can change without a new version of the rules.
"""

from collections.abc import Callable

from msgspec import Struct

from game.engine.directions import Cell, Cells, Level
from game.engine.puzzle import Target
from game.engine.rng import Rng
from game.engine.state import Start, State

# The mean time for a word on a board of 15 rows. Smaller boards take less.
PACE_MS: dict[Level, int] = {"easy": 24_000, "intermediate": 17_000, "hard": 12_000}
# How long a rival is seen drawing a word. A player who is quick enough may still take it.
DRAWS_MS = 1_200


class Habits(Struct, frozen=True, kw_only=True):
    # It goes for the word with the least value.
    prefers: Callable[[Target], int | Cell]
    # Its time for a word, as percentages of the level's pace: the least and most, and when it is losing.
    pace_percent: tuple[int, int]
    losing_percent: int = 100
    # How often it stops a letter short, which freezes it and shows everyone the word.
    slip_percent: int = 0

    def draw_pace(self, rng: Rng) -> int:
        """A random percentage within `pace_percent`."""
        least, most = self.pace_percent
        return least + rng.below(most - least + 1)


RIVALS = {
    "pip": Habits(prefers=lambda word: len(word.letters), pace_percent=(60, 170), slip_percent=40),
    "bruno": Habits(prefers=lambda word: min(word.cells), pace_percent=(75, 95)),
    "vesper": Habits(prefers=lambda word: -len(word.letters), pace_percent=(50, 90), losing_percent=50),
}


class Plan(Struct, frozen=True):
    """A rival hunts for `target` from `since`, and selects `cells` at `at`."""

    target: Target
    cells: Cells
    since: int
    at: int


def rival_name(start: Start) -> str:
    return start.rival_name if start.rival_name in RIVALS else "bruno"


def next_plan(state: State, losing: bool, head_start_percent: int = 0) -> Plan:
    habits, rng = RIVALS[rival_name(state.start)], Rng(state.puzzle.spec.seed, state.words_found)
    target = min(rng.shuffled(state.unfound), key=habits.prefers)
    ms = PACE_MS[state.start.level] * (state.puzzle.rows + 5) // 20
    for percent in (habits.draw_pace(rng), habits.losing_percent if losing else 100):
        ms = ms * percent // 100
    ms = max(2 * DRAWS_MS, ms * (100 - head_start_percent) // 100)
    short = target.letters[:-1]
    can_slip = len(short) > 1 and not {short, short[::-1]} & state.targets.keys()
    slips = rng.below(100) < habits.slip_percent and can_slip
    return Plan(target, target.cells[:-1] if slips else target.cells, state.at, state.at + ms)
