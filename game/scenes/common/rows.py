"""Option rows that several scenes offer."""

from collections.abc import Callable

from game.engine.directions import LEVELS, Level, PathRule
from game.engine.limits import MAX_SEED
from game.shell.shell import Shell
from game.text.translation import _
from game.text.wording import PATH_NAMES
from game.ui.widgets.base import Widget
from game.ui.widgets.options import Stepper, choice


def level_row(level: Level, on_change: Callable[[Level], object]) -> Widget:
    return choice("level", _("Level"), {name: name.title() for name in LEVELS}, level, on_change)


def path_row(path: PathRule, on_change: Callable[[PathRule], object]) -> Widget:
    return choice("words-are", _("Words are"), PATH_NAMES, path, on_change)


def seed_row(shell: Shell, seed: int, on_change: Callable[[int], object]) -> Widget | None:
    """None on a kiosk, whose visitors see no seeds."""
    if shell.kiosk:
        return None

    def type_one() -> None:
        from game.shell.text_entry import number_entry

        note, refusal = "The same seed gives the same board", f"A seed runs from 0 to {MAX_SEED}"
        shell.scenes.push(number_entry(shell, "Seed", seed, range(MAX_SEED + 1), on_change, note, refusal))

    return Stepper(
        "seed", _("Seed"), str(seed), lambda sign: on_change((seed + sign) % (MAX_SEED + 1)), type_one
    )
