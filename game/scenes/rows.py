"""Option rows that several scenes offer."""

from collections.abc import Callable

from game.engine.directions import LEVELS, Level, PathRule
from game.engine.limits import MAX_SEED
from game.scenes.stage import Stage
from game.ui.widgets.base import Widget
from game.ui.widgets.options import Stepper, choice
from game.wording import PATH_NAMES


def level_row(level: Level, on_change: Callable[[Level], object]) -> Widget:
    return choice("Level", {name: name.title() for name in LEVELS}, level, on_change)


def path_row(path: PathRule, on_change: Callable[[PathRule], object]) -> Widget:
    return choice("Words are", PATH_NAMES, path, on_change)


def seed_row(stage: Stage, seed: int, on_change: Callable[[int], object]) -> Widget:
    def type_one() -> None:
        from game.scenes.text_entry import number_entry

        note, refusal = "The same seed gives the same board", f"A seed runs from 0 to {MAX_SEED}"
        stage.push(number_entry(stage, "Seed", seed, range(MAX_SEED + 1), on_change, note, refusal))

    return Stepper("Seed", str(seed), lambda sign: on_change((seed + sign) % (MAX_SEED + 1)), type_one)
