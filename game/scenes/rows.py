"""Option rows that several scenes offer."""

from collections.abc import Callable

from game.engine.directions import LEVELS, Level, PathRule
from game.engine.limits import MAX_SEED, InputError
from game.scenes.stage import Stage
from game.ui.widgets.base import Widget
from game.ui.widgets.options import Stepper, choice
from game.wording import PATH_NAMES


def level_row(level: Level, on_change: Callable[[Level], object]) -> Widget:
    return choice("Level", {name: name.title() for name in LEVELS}, level, on_change)


def path_row(path: PathRule, on_change: Callable[[PathRule], object]) -> Widget:
    return choice("Words are", PATH_NAMES, path, on_change)


def seed_row(stage: Stage, seed: int, on_change: Callable[[int], object]) -> Widget:
    def check(digits: str) -> None:
        if not digits or int(digits) > MAX_SEED:
            raise InputError(f"A seed runs from 0 to {MAX_SEED}")

    def type_one() -> None:
        from game.scenes.text_entry import TextEntry

        entry = TextEntry(
            stage,
            "Seed",
            lambda digits: on_change(int(digits)),
            value=str(seed),
            keys="digits",
            limit=len(str(MAX_SEED)),
            note="The same seed gives the same board",
            check=check,
            replacing=True,
        )
        stage.push(entry)

    return Stepper("Seed", str(seed), lambda sign: on_change((seed + sign) % (MAX_SEED + 1)), type_one)
