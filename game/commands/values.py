"""Turning what was typed after an option into a value, or into a message that says what is wanted."""

import re
from argparse import ArgumentTypeError
from collections.abc import Callable
from datetime import date

from game.engine.directions import DIRECTION_NAMES, FORWARDS, Direction
from game.engine.limits import MAX_SIDE, InputError, check_length, quoted


def text(typed: str) -> str:
    try:
        typed.encode()
        check_length(typed, "it")
    except UnicodeError:
        raise ArgumentTypeError(f"{quoted(typed)} is not valid text") from None
    except InputError as error:
        raise ArgumentTypeError(str(error)) from None
    return typed


def number_from(least: int, most: int) -> Callable[[str], int]:
    def number(typed: str) -> int:
        if not re.fullmatch("[0-9]{1,20}", typed) or not least <= int(typed) <= most:
            raise ArgumentTypeError(f"{quoted(typed)} is not a whole number from {least} to {most:,}")
        return int(typed)

    return number


def size(typed: str) -> tuple[int, int]:
    match = re.fullmatch(r"([0-9]{1,20})(?: ?[xX×] ?([0-9]{1,20}))?", typed)
    if not match:
        raise ArgumentTypeError(f"{quoted(typed)} is not a size such as 15 or 10x20")
    rows, cols = int(match[1]), int(match[2] or match[1])
    if not (1 <= rows <= MAX_SIDE and 1 <= cols <= MAX_SIDE):
        raise ArgumentTypeError(f"{rows}×{cols} is outside the limits of 1×1 to {MAX_SIDE}×{MAX_SIDE}")
    return rows, cols


def day(typed: str) -> date:
    try:
        return date.fromisoformat(typed)
    except ValueError:
        raise ArgumentTypeError(f"{quoted(typed)} is not a date written as YYYY-MM-DD") from None


def directions(typed: str) -> tuple[Direction, ...]:
    """In the table's order, so that the order in which they were typed does not change the board."""
    names: set[str] = set()
    for name in typed.lower().replace(",", " ").split() or [typed]:
        if name != "forwards" and name not in DIRECTION_NAMES.values():
            choices = ", ".join(DIRECTION_NAMES.values())
            raise ArgumentTypeError(f"{quoted(name)} is not a direction: choose forwards, or from {choices}")
        names.update(map(DIRECTION_NAMES.__getitem__, FORWARDS) if name == "forwards" else [name])
    return tuple(direction for direction, name in DIRECTION_NAMES.items() if name in names)
